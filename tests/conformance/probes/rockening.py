"""The Rockening's secrets: decks, hands, blind cards, discards, drafts, line-ups and votes."""

from collections import Counter
from dataclasses import replace

from greenroom.games.rockening.edition.cards import Card, Member
from greenroom.games.rockening.rules.terms import CastVote, Draft, LineUp, Part

ENDINGS = {"vote", "runoff", "playoff", "shared"}
# One set, since it is played at ten player counts. Short games with a band limit reach every phase.
OPTIONS = [{"theme": "folk trio", "band_size": 3, "round_limit": 3, "playoff_limit": 1}]
MOST_MOVES = 20_000

_PRIVATE = {"add_card", "remove_card", "add_blind", "remove_blind", "promise", "clear_draft"}
_PRIVATE |= {"discard", "cast", "name_band"}


def _cards(state):
    return [
        card
        for piles in (state.decks, state.hands, state.discards, state.flipped)
        for pile in piles
        for card in pile
    ]


def census(state):
    return Counter(card.id for card in _cards(state))


def unknown_at_start(state, seat):
    hidden = [state.decks[other] + state.hands[other] for other in range(state.players) if other != seat]
    return [card.id for pile in hidden for card in pile]


def _invented(rng):
    name = f"x{rng.getrandbits(40):x}"
    return Card(
        name, (Member(name, (rng.choice(["drums", "bass", "oboe"]),)),), rng.randrange(60), 0, id=name
    )


def scramble(state, seat, rng):
    for other in range(state.players):
        if other != seat:
            _scramble_cards(state, other, seat, rng)
            _scramble_plans(state, other, rng)


def _scramble_cards(state, other, seat, rng):
    """Unseen cards become other cards, and one seen before a discard may be the one that went."""
    seen = {s.card.id: s for s in state.sightings[other] if s.witness in (None, seat)}
    sure = {name for name, s in seen.items() if s.discards == len(state.discards[other])}
    kept = [card for card in state.hands[other] if card.id in sure]
    loose = [card for card in state.hands[other] + state.discards[other] if card.id not in sure]
    loose = [card if card.id in seen else _invented(rng) for card in loose]
    rng.shuffle(loose)
    gaps = len(state.hands[other]) - len(kept)
    state.hands[other], state.discards[other] = (*loose[:gaps], *kept), tuple(loose[gaps:])
    state.decks[other] = tuple(_invented(rng) for _ in state.decks[other])
    state.sightings[other] = tuple(reversed(seen.values()))


def _scramble_plans(state, other, rng):
    hand, auction = state.hands[other], state.auction
    if auction and other != state.active:
        blind = rng.randint(0, min(2, len(state.decks[other])))
        auction.drafts[other] = Draft((rng.choice(hand).id,), blind, rng.choice(["", "a lift home"]))
        if auction.actions_left[other] > 50:
            auction.actions_left[other] = rng.randint(50, 200)
    if state.phase == "line_up" and other in state.contenders and other not in state.presented:
        parts = tuple(Part(card, 0, "spoons") for card in hand)
        ready = LineUp(parts, "The Others", "Vote for us.", rng.randint(20, 50))
        handed_in = state.ruleset.version == 1 and other not in state.waiting
        state.line_ups[other] = ready if handed_in else replace(ready, pitch=None)
    if state.votes[other]:
        choice = rng.choice([band for band in state.contenders if band != other])
        state.votes[other] = CastVote(other, choice, "I was bribed.")


def keep_draft(state, twin, mover):
    if state.auction:
        twin.auction.drafts[mover] = state.auction.drafts[mover]


def _is_last(state, action):
    """From version 2 on one presenter is waited for at a time, so every pitch is shown at once."""
    return action.type in ("pitch", "vote") and len(state.waiting) == 1


def is_secret(state, mover, action):
    return action.type in _PRIVATE or (action.type in ("pitch", "vote") and not _is_last(state, action))


def opens_secrets(state, mover, action):
    """A card is shown or drawn, a band is shown, or the last vote comes in. Deadline tells of 100 fights."""
    showing = ("offer", "make_bid", "take_bid", "end_turn", "call_deadline")
    return action.type in showing or _is_last(state, action)
