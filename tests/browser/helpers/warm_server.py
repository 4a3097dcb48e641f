"""What the process that forks servers imports."""

import gc
import mimetypes
from functools import partial
from importlib import import_module
from typing import get_args

import greenroom
import greenroom.server.extensions
import greenroom.server.running
import tests.browser.helpers.forked_server
import tests.skipping_server  # noqa: F401
from greenroom.kernel.codec import adapter
from greenroom.kernel.game import rules_of
from greenroom.kernel.records.replay import read_record
from greenroom.server.api.messages.live import Hello, LiveMessage
from greenroom.server.api.states.view_json import ViewWriter
from greenroom.server.bots.parcels import build_game, kept
from greenroom.server.tables.core.editions.text import TableEdition, edition_text
from greenroom.server.tables.core.entries import Entry

# A server imports these as it starts, or at its first call.
for module in (
    "anyio._backends._asyncio",
    "anyio.streams.tls",
    "confusable_homoglyphs.confusables",
    "filelock",
    "greenroom.server.alerts.sender",
    "PIL.Image",
    "precis_i18n",
    "segno",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.auto",
    "uvloop",
):
    import_module(module)
mimetypes.init()

for game in map(greenroom.load, greenroom.GAMES):
    shapes, match = rules_of(game).shapes, game.start(seed=1)
    for shape in (
        shapes.action,
        *get_args(shapes.action),
        *get_args(shapes.event),
        Entry,
        Hello,
        LiveMessage,
    ):
        adapter(shape)
    ViewWriter(type(view := match.view(0)))
    greenroom.to_json([rules_of(game).preview(view), rules_of(game).components(view)])
    read_record(match.record())
    rules = rules_of(game)
    edition = TableEdition(type(rules), rules.version, edition_text(rules))
    kept(edition.key, edition.size, partial(build_game, edition.kind, edition.version, edition.text))
gc.freeze()
