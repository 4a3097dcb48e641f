"""How a lobby's theme was read, and how many of its cards fit."""

from collections import defaultdict
from collections.abc import Sequence

from fastapi import APIRouter
from sqlalchemy import Connection

from greenroom.games.rockening.display.theme import reading_of
from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.themes import genres_of, read_theme, ready_themes
from greenroom.server.api.dependencies import RequestedTable, Server, Token, authenticate
from greenroom.server.api.openapi import OPTIONAL_TOKEN
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.extensions.rockening import messages as m
from greenroom.server.extensions.rockening.table.decks import expected_cards
from greenroom.server.tables.hooks import LobbyContext

router = APIRouter(prefix="/api")

_FEW = 0.1
"""Below this share of the cards, most players never hold one that fits."""


@router.get("/tables/{table_id}/rockening/theme", openapi_extra=OPTIONAL_TOKEN)
async def get_table_theme(runtime: RequestedTable, token: Token, server: Server) -> m.TableTheme:
    table, setup = runtime.table, runtime.table.setup
    if setup.game != "rockening":
        raise Refusal(ErrorCode.NOT_FOUND, "This table plays another game.")
    caller = (await authenticate(server, runtime, token)).token_hash
    table.check_lobby()
    lobby, hosting = LobbyContext(runtime.id, setup, table.game), caller is not None and caller == setup.host
    return await server.store.read(lambda connection: theme_at(connection, [lobby], hosting))


def theme_at(connection: Connection, lobbies: Sequence[LobbyContext], hosting: bool) -> m.TableTheme:
    """The tables share their options."""
    options = lobbies[0].setup.options
    theme = read_theme(options.get("theme", "").strip(), options.get("theme_genres", "").strip())
    expected = [expected_cards(connection, lobby) for lobby in lobbies]
    copies: defaultdict[Band, float] = defaultdict(float)
    for at_table, _ in expected:
        for band, number in at_table.items():
            copies[band] += number
    cards = round(sum(copies.values()))
    fitting = sum(number for band, number in copies.items() if theme.fit(band) > 0)
    return m.TableTheme(
        reading=reading_of(theme),
        cards=cards,
        # Zero is kept for when no card can fit.
        fitting=max(round(fitting), int(fitting > 0)),
        exact=all(exact for _, exact in expected),
        few=bool(theme.text or theme.liked or theme.disliked) and fitting < _FEW * cards,
        genres=_genres_among(copies) if hosting else (),
        ready=tuple(m.ReadyThemes(heading, tuple(texts)) for heading, texts in ready_themes().items()),
    )


def _genres_among(copies: dict[Band, float]) -> tuple[str, ...]:
    """The commonest first."""
    counts: defaultdict[str, float] = defaultdict(float)
    for band, number in copies.items():
        for genre in genres_of(band):
            counts[genre] += number
    return tuple(sorted(counts, key=lambda genre: (-round(counts[genre], 6), genre)))
