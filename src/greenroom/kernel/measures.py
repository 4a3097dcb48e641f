"""What the lab measures of a game, beyond what it measures of all."""


class Measures:
    pass
