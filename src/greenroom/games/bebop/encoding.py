"""This game in numbers."""

from greenroom.kernel.encoding import Encoding


class BebopEncoding(Encoding):
    pass
