"""This game in numbers."""

from greenroom.kernel.encoding import Encoding


class RockEncoding(Encoding):
    pass
