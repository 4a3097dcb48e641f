"""What the workers do. Answers are JSON already, as writing a long one would stop the server."""

import zlib
from collections.abc import Mapping
from itertools import islice
from typing import Any, NamedTuple

from pydantic_core import to_json as dump

from greenroom.kernel.codec import to_json
from greenroom.kernel.editions.files import parse_edition
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.match import Match, last_move, opening_events
from greenroom.kernel.records.files import parse_record
from greenroom.kernel.records.replay import player_names, read_record, replay_record, retrace
from greenroom.kernel.rules import AnyRules
from greenroom.server.api.messages.answers import Frame, Replay, Step
from greenroom.server.api.messages.table_state import SeatState
from greenroom.server.bots.parcels import kept
from greenroom.server.errors import ErrorCode, Refusal
from greenroom.server.tables.core.editions.text import edition_text
from greenroom.server.tables.core.setup import BADGES, HUMAN

_MOVE_BYTES = 100
"""About what a move takes in a record."""


class Viewpoint(NamedTuple):
    seat: int | None
    open_hands: bool


class Index(NamedTuple):
    """A request for a replay's steps and events."""

    seen: Viewpoint
    seats: list[SeatState] | None = None
    """Without them, the record's names are shown."""
    public: bool = True
    own_seat: int | None = None


class Position(NamedTuple):
    """A request for one frame."""

    seen: Viewpoint
    move: int


class Upload(NamedTuple):
    game: Game
    match: Match
    names: tuple[str, ...]
    encoding: str | None


def read_edition(kind: type[AnyRules], raw: bytes, version: int) -> tuple[str, str | None]:
    """Its JSON, and the file's encoding if that is not Unicode."""
    rules, decoded = parse_edition({kind.name: kind}, raw, "That file", version)
    return edition_text(rules), decoded.legacy_encoding


def read_upload(packed: bytes, games: Mapping[str, type[AnyRules]]) -> Upload:
    data, decoded = parse_record(zlib.decompress(packed), "That file")
    game, match = replay_record(record := read_record(data), games)
    names = player_names(record) or tuple(f"Player {seat + 1}" for seat in range(match.players))
    return Upload(game, match, names, decoded.legacy_encoding)


def encoding_of(upload: Upload) -> str | None:
    return upload.encoding


def of_upload(upload: Upload, asked: Index | Position) -> bytes:
    if isinstance(asked, Index):
        seats = [SeatState(kind=HUMAN, name=name, badge=BADGES[n]) for n, name in enumerate(upload.names)]
        asked = asked._replace(seats=seats)
    return of_match(upload.game, upload.match, asked)


def of_finished(game: Game, match: Match, asked: Index | Position, moves: int) -> bytes:
    """From the published record, so that a replay shows no more than a download would."""
    rules = rules_of(game)

    def published() -> Match:
        return replay_record(
            read_record(rules.published(match.record())), {game.name: type(rules)}, loaded=rules
        )[1]

    return of_match(game, kept((published.__name__, match), moves * _MOVE_BYTES, published), asked)


def of_match(game: Game, match: Match, asked: Index | Position) -> bytes:
    return dump(
        to_json(_index(game, match, asked) if isinstance(asked, Index) else _frame(game, match, asked))
    )


def record_file(game: Game, match: Match, extra: dict[str, Any]) -> bytes:
    return dump({**extra, **rules_of(game).published(match.record())})


def _index(game: Game, match: Match, asked: Index) -> Replay:
    """Its steps are the moves that showed the viewer something."""
    seat, open_hands = asked.seen
    match.view(seat)  # refuses a seat that the game does not have
    steps, events = [], []
    for number, position in enumerate(retrace(match)):
        happened = last_move(position)[-1] if number else opening_events(position)
        seen = [event if open_hands else event.seen_by(seat) for event in happened]
        if any(seen) or not number:
            steps.append(Step(number, position.scores))
            events += [{**to_json(event), "seq": number} for event in seen if event]
    return Replay(
        game=game.name,
        seats=asked.seats or [],
        public=asked.public,
        own_seat=asked.own_seat,
        components=to_json(rules_of(game).components(match.view(None))),
        steps=steps,
        events=events,
    )


def _frame(game: Game, match: Match, asked: Position) -> Frame:
    position = next(islice(retrace(match), asked.move, None), None)
    if position is None:
        raise Refusal(ErrorCode.NO_SUCH_MOVE, f"This game has no move {asked.move}.")
    view = position.view(asked.seen.seat)
    hands = [to_json(position.view(other)) for other in range(match.players)] if asked.seen.open_hands else []
    return Frame(asked.move, to_json(view), to_json(rules_of(game).preview(view)), hands)
