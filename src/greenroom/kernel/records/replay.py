"""A match rebuilt from its record."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from greenroom.kernel.chance import Outcome, RecordedChance, chance_from
from greenroom.kernel.codec import from_json, to_json
from greenroom.kernel.editions.files import edition_data, rules_from
from greenroom.kernel.editions.validate import describe_value
from greenroom.kernel.errors import BadRecord, GreenroomError, unknown
from greenroom.kernel.game import Game, read_action, set_up
from greenroom.kernel.history import FORMAT, Opening, Record, RecordedMove, SavedRecord, in_order
from greenroom.kernel.keyed_chance import TalliedChance, Tally
from greenroom.kernel.match import Match
from greenroom.kernel.parts import Event, Move
from greenroom.kernel.rules import AnyRules
from greenroom.kernel.text.english import counted
from greenroom.kernel.text.plain import is_printable

MAX_NAME = 40
"""A table takes 32 characters, and adds a number to a name that is taken."""


def read_record(data: object) -> Record:
    written_as = data.get("format") if isinstance(data, Mapping) else None
    if type(written_as) is int and written_as > FORMAT:
        raise BadRecord(f"This record has format {written_as}, which needs a newer Greenroom.")
    if written_as != FORMAT:
        found = "" if written_as is None else f" This has {describe_value(written_as)}."
        raise BadRecord(
            f'This is not a Greenroom record, which is a JSON object with "format": {FORMAT}.{found}'
        )
    named = isinstance(data, Mapping) and "names" in data
    record: Record = from_json(SavedRecord if named else Record, data, BadRecord, "Damaged record")
    player_names(record)
    return record


def player_names(record: Record) -> tuple[str, ...] | None:
    """Each on one line, if the record keeps them. They are anybody's text."""
    if not isinstance(record, SavedRecord) or record.names is None:
        return None
    if len(record.names) != record.players:
        given, seats = counted(len(record.names), "name"), counted(record.players, "player")
        raise BadRecord(f"Damaged record: names: it has {given} for {seats}.")
    names = tuple(" ".join(name.split()) for name in record.names)
    for seat, name in enumerate(names):
        if not (is_printable(record.names[seat]) and 1 <= len(name) <= MAX_NAME):
            rule = f"a name is 1 to {MAX_NAME} characters of plain text, without control characters"
            raise BadRecord(f"Damaged record: names.{seat}: {rule}.")
    return names


def replay_opening(
    record: Record,
    kinds: Mapping[str, type[AnyRules]],
    seed: int | None = None,
    loaded: AnyRules | None = None,
) -> tuple[Game, Match]:
    """The record's game, and its match before the first move.

    Rules that are `loaded` already are used if they are the record's, so that matches share their caches.
    """
    kind = kinds.get(record.game)
    if kind is None:
        raise BadRecord(unknown("game", record.game, kinds))
    if not 1 <= record.rules <= kind.latest:
        raise BadRecord(
            f"This record needs rules version {record.rules}; this Greenroom has 1 to {kind.latest}."
        )
    if loaded and (loaded.version, edition_data(loaded)) == (record.rules, record.edition):
        return Game(loaded), set_up_again(loaded, record, seed)
    try:
        rules = rules_from(kind, record.edition, record.rules)
    except GreenroomError as cause:
        raise BadRecord(f"Damaged record, in the set-up: {cause}") from None
    return Game(rules), set_up_again(rules, record, seed)


def set_up_again(
    rules: AnyRules, record: Record, seed: int | None = None, tally: Tally | None = None
) -> Match:
    """The record's match before the first move, under those rules. Its own edition is not read."""
    chance = _chance_of(record.chance, tally)
    try:
        match = set_up(rules, record.players, record.options, chance)
        chance.finish()
    except GreenroomError as cause:
        raise BadRecord(f"Damaged record, in the set-up: {cause}") from None
    match._chance = chance_from(seed)
    return match


def _chance_of(outcomes: Sequence[Outcome], tally: Tally | None) -> RecordedChance:
    return RecordedChance(outcomes) if tally is None else TalliedChance(outcomes, tally)


def opening_record(match: Match) -> Record:
    """What `set_up_again` needs: the match's record without its edition and its moves."""
    opening, rules = match._opening, match._rules
    assert opening is not None
    options = to_json(opening.options)
    return Record(FORMAT, rules.name, rules.version, {}, match.players, options, opening.outcomes, ())


def replay_move(match: Match, move: RecordedMove, number: int, tally: Tally | None = None) -> list[Event]:
    """Play one recorded move, with the outcomes that it had. They are added to the tally."""
    live = match._chance
    match._chance = chance = _chance_of(move.chance, tally)
    try:
        events = match.play(move.seat, *(read_action(match._rules, data) for data in move.actions))
        chance.finish()
    except GreenroomError as cause:
        raise BadRecord(f"Damaged record, at move {number}: {cause}") from None
    finally:
        match._chance = live
    return events


def replay_record(
    record: Record,
    kinds: Mapping[str, type[AnyRules]],
    seed: int | None = None,
    loaded: AnyRules | None = None,
) -> tuple[Game, Match]:
    game, match = replay_opening(record, kinds, seed, loaded)
    for number, move in enumerate(record.moves, 1):
        replay_move(match, move, number)
    return game, match


def retrace(match: Match) -> Iterator[Match]:
    """The match after its set-up and then after each move. Every step yields the same mutated object."""
    assert match._opening is not None
    moves = [move[:3] for move in in_order(match._history)]
    return play_again(match._rules, match.players, match._opening, moves)


def play_again(
    rules: AnyRules, players: int, opening: Opening, moves: Sequence[tuple[int, Move, tuple[Outcome, ...]]]
) -> Iterator[Match]:
    """`retrace`, from each move's seat, actions and outcomes."""
    chance = RecordedChance(chain(opening.outcomes, *(outcomes for _, _, outcomes in moves)))
    again = Match(rules, rules.set_up(players, opening.options, chance, []), chance, opening)
    chance.outcomes = ()
    yield again
    for seat, actions, _ in moves:
        again.play(seat, *actions)
        yield again
