"""The registry of table extensions, by the name of their game."""

from greenroom.server.extension import Extension

EXTENSIONS: dict[str, Extension] = {}

_PLAIN = Extension()


def extension_of(game: str) -> Extension:
    return EXTENSIONS.get(game, _PLAIN)
