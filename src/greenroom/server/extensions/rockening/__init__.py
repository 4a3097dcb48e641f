"""The Rockening's collections: cards and promises that outlive a game."""

from greenroom.server.api.extension import Extension
from greenroom.server.extensions.rockening import damage
from greenroom.server.extensions.rockening.bulk import journal
from greenroom.server.extensions.rockening.collection import owners
from greenroom.server.extensions.rockening.messages import SHAPES
from greenroom.server.extensions.rockening.options import CollectionOptions
from greenroom.server.extensions.rockening.routes import cards, files, profiles, rooms, themes
from greenroom.server.extensions.rockening.table.hooks import CollectionHooks

COLLECTIONS = Extension(
    game="rockening",
    hooks=CollectionHooks(),
    options=CollectionOptions,
    routers=(profiles.router, rooms.router, themes.router, cards.router, files.router),
    shapes=SHAPES,
    chores=(journal.keep_tidy,),
    people=owners.CollectorHooks(),
    kinds={"collections": owners.COLLECTIONS},
    unreadable=damage.unreadable_cards,
)
