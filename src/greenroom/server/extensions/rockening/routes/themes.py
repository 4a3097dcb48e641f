"""How a lobby's theme was read, and how many of its cards fit."""

from collections import defaultdict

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
    caller = authenticate(runtime, token)
    table.check_lobby()
    options = table.catalog.game_options(setup.game, setup.options)
    theme = read_theme(options["theme"].strip(), options["theme_genres"].strip())
    lobby, hosting = LobbyContext(runtime.id, setup, table.game), caller is not None and caller == setup.host

    def job(connection: Connection) -> m.TableTheme:
        copies, exact = expected_cards(connection, lobby)
        cards = round(sum(copies.values()))
        fitting = sum(number for band, number in copies.items() if theme.fit(band) > 0)
        return m.TableTheme(
            reading=reading_of(theme),
            cards=cards,
            # Zero is kept for when no card can fit.
            fitting=max(round(fitting), int(fitting > 0)),
            exact=exact,
            few=bool(theme.text or theme.liked or theme.disliked) and fitting < _FEW * cards,
            genres=_genres_among(copies) if hosting else (),
            ready=tuple(m.ReadyThemes(heading, tuple(texts)) for heading, texts in ready_themes().items()),
        )

    return await server.store.read(job)


def _genres_among(copies: dict[Band, float]) -> tuple[str, ...]:
    """The commonest first."""
    counts: defaultdict[str, float] = defaultdict(float)
    for band, number in copies.items():
        for genre in genres_of(band):
            counts[genre] += number
    return tuple(sorted(counts, key=lambda genre: (-round(counts[genre], 6), genre)))
