"""What outlives a game. The command hands these to the server, and nothing in the server imports them."""

from greenroom.server.extensions.rockening import COLLECTIONS

EXTENSIONS = (COLLECTIONS,)
