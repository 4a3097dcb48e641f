"""The registry of table extensions, by the name of their game."""

from greenroom.server.extension import Extension
from greenroom.server.extensions.rockening import Collections

EXTENSIONS: dict[str, Extension] = {"rockening": Collections()}

_PLAIN = Extension()


def extension_of(game: str) -> Extension:
    return EXTENSIONS.get(game, _PLAIN)
