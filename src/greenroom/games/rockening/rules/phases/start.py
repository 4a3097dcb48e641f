"""Before the first turn: decks, hands and the draw for first player."""

from collections.abc import Iterator
from fractions import Fraction
from hashlib import blake2b
from itertools import count

from greenroom.games.rockening.edition.cards import Band, Card
from greenroom.games.rockening.edition.schema import Edition, starter_decks
from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.options import Options
from greenroom.games.rockening.rules.phases.turn import begin_turn
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.state import Pile, RockState, by_id
from greenroom.games.rockening.rules.terms import NO_LINE_UP
from greenroom.kernel.chance import Chance
from greenroom.kernel.errors import GreenroomError
from greenroom.kernel.parts import Event

FIRST_HAND = 3
_LAST_CARDS = 2
"""A tied player with no more than this in the deck does not draw again."""


def set_up(
    ruleset: Ruleset, players: int, options: Options, chance: Chance, events: list[Event]
) -> RockState:
    state = RockState(
        players=players,
        ruleset=ruleset,
        options=options.agreed(),
        deadline=ruleset.edition.deadline,
        decks=bring_decks(ruleset.edition, players, options, chance),
        hands=[()] * players,
        discards=[()] * players,
        flipped=[()] * players,
        sightings=[()] * players,
        line_ups=[NO_LINE_UP] * players,
        votes=[None] * players,
    )
    for seat in range(players):
        state.hands[seat] = tuple(state.draw(seat, chance) for _ in range(FIRST_HAND))
        events.append(ev.Dealt(seat, FIRST_HAND, state.hands[seat]))
    state.first = _draw_for_first(state, chance, events)
    begin_turn(state, state.first, chance, events)
    return state


def bring_decks(edition: Edition, players: int, options: Options, chance: Chance) -> list[Pile]:
    brought = (None,) * players if options.decks is None else options.decks
    if len(brought) != players:
        raise GreenroomError(
            f"Bad option: decks: give one for each of the {players} seats, not {len(brought)}. "
            "None stands for a starter deck."
        )
    ids = fresh_ids({card.id for deck in brought for card in deck or () if card.id}, chance)
    starters = starter_decks(edition, chance)
    return [
        by_id(copy_of(band, next(ids), standard=True) for band in next(starters))
        if deck is None
        else by_id(copy_of(card, card.id or next(ids), card.standard, card.photo) for card in deck)
        for deck in brought
    ]


def fresh_ids(taken: set[str], chance: Chance) -> Iterator[str]:
    """Card ids, hashed with a random key so that they show neither a card's first owner nor its place."""
    key = b"".join(chance.choose(range(4096), "card ids").to_bytes(2) for _ in range(4))
    for number in count():
        name = "c" + blake2b(b"%d" % number, key=key, digest_size=4).hexdigest()
        if name not in taken:
            taken.add(name)
            yield name


def copy_of(band: Band, card_id: str, standard: bool = False, photo: str | None = None) -> Card:
    printed = band.band, band.members, band.fights, band.wins, band.genres, band.flavour
    return Card(*printed, id=card_id, standard=standard, photo=photo)


def _draw_for_first(state: RockState, chance: Chance, events: list[Event]) -> int:
    tied, attempt = list(range(state.players)), 0
    while len(tied) > 1 and all(len(state.decks[seat]) > _LAST_CARDS for seat in tied):
        attempt += 1
        shares = {}
        for seat in tied:
            card = state.draw(seat, chance)
            state.flipped[seat] += (card,)
            events.append(ev.Flipped(seat, card, attempt))
            shares[seat] = Fraction(card.wins, card.fights or 1)
        best = max(shares.values())
        tied = [seat for seat in tied if shares[seat] == best]
    first = chance.choose(tied, "first player") if len(tied) > 1 else tied[0]
    events.append(ev.GoesFirst(first, by_chance=len(tied) > 1))
    return first
