"""A game in numbers, for the research interfaces."""


class Encoding:
    pass
