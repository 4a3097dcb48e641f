from collections import Counter
from itertools import chain, product

from greenroom.games.band_manager.rules.actions import ProposeName
from greenroom.games.band_manager.rules.terms import Draft, Placed

ENDINGS = ("fans", "stalemate")
# Every combination of the variants. Backstories are on in half, and meet each variant both on and off.
OPTIONS = [
    {"backstory": quick ^ nsfw == entourage, "quick": quick, "nsfw": nsfw, "entourage": entourage}
    for quick, nsfw, entourage in product((False, True), repeat=3)
]
# NSFW cards play like the others, so memory aids are off in two of the sets that have them.
for _options in (OPTIONS[2], OPTIONS[-1]):
    _options["memory_aids"] = False
MOST_MOVES = 400_000
# Table talk, which `legal` never lists and the adapters do not number. It has tests of its own.
UNLISTED = (ProposeName,)


def census(state):
    piles = [*state.hands, *state.banked, state.boxed]
    piles += [state.career_deck, state.career_discards, state.fan_deck, state.fan_discards]
    if state.tour:
        piles += [state.tour.pot, [placed.card for placed in state.tour.grid.values()]]
    # The pool is whoever is not hired, so the crew can only go wrong by being in two places.
    hired = [role for crew in state.crews for role in crew]
    return Counter(chain(*piles, (Counter(hired) - Counter(set(hired))).elements()))


def unknown_at_start(state, seat):
    return state.career_deck + state.fan_deck


def _forgets(state):
    """Without memory aids, all of a hand is out of sight from the first turn to the end."""
    return not state.options.memory_aids and state.phase in ("turn", "assemble", "divide", "hand_limit")


def _fans(cards):
    return sum(int(card.split("-")[1]) for card in cards if card.startswith("fan"))


def scores_in_sight(state, seat):
    return tuple(
        _fans(banked) + (_fans(hand) if other == seat or not _forgets(state) else 0)
        for other, (hand, banked) in enumerate(zip(state.hands, state.banked, strict=True))
    )


def scramble(state, seat, rng):
    others = [other for other in range(state.players) if other != seat]
    rng.shuffle(state.fan_deck)
    if _forgets(state):
        _deal_hands_again(state, others, rng)
    else:
        _deal_unseen_cards_again(state, others, rng)
    for other in others:
        if state.votes[other] is not None:
            state.votes[other] = rng.choice([s for s in range(state.players) if s != other])
        if state.phase == "assemble" and other != state.tour.manager:
            _draft_again(state, other, rng)


def _deal_unseen_cards_again(state, others, rng):
    hidden = {other: [card for card in state.hands[other] if card in state.unseen] for other in others}
    for cards in hidden.values():
        state.career_deck += cards
        state.unseen -= set(cards)
    rng.shuffle(state.career_deck)
    for other, cards in hidden.items():
        dealt = [state.career_deck.pop() for _ in cards]
        state.hands[other] = sorted([card for card in state.hands[other] if card not in cards] + dealt)
        state.unseen |= set(dealt)


def _deal_hands_again(state, others, rng):
    """All but the cards on offer. The decks keep their sizes, and nobody gets enough fans to have won."""
    offers = state.tour.offers.values() if state.tour else ()
    offered = {placed.card for offer in offers for placed in offer.cards}
    held = [card for other in others for card in state.hands[other] if card not in offered]
    passion = [card for card in held if card.startswith("passion")]
    fans = state.fan_deck + [card for card in held if card.startswith("fan")]
    career = state.career_deck + [card for card in held if card not in passion + fans]
    for _ in range(20):
        rng.shuffle(fans)
        rng.shuffle(career)
        dealt = passion + fans[len(state.fan_deck) :] + career[len(state.career_deck) :]
        rng.shuffle(dealt)
        hands = {o: sorted(c if c in offered else dealt.pop() for c in state.hands[o]) for o in others}
        if all(_fans([*hands[o], *state.banked[o]]) < state.ruleset.edition.fans_to_win for o in others):
            state.fan_deck, state.career_deck = fans[: len(state.fan_deck)], career[: len(state.career_deck)]
            state.hands = [hands.get(seat, hand) for seat, hand in enumerate(state.hands)]
            return


def _draft_again(state, guest, rng):
    tour, hand = state.tour, state.hands[guest]
    cards = [Placed(rng.choice(state.ruleset.fits[c]), c, guest) for c in rng.sample(hand, min(1, len(hand)))]
    tour.set_draft(guest, Draft(tuple(cards), rng.choice([None, "hype-1", "gear-2"])))
    # Drafting uses up actions, so their number is private too, as long as no move can use the last.
    if tour.actions_left[guest] >= 50:
        tour.actions_left[guest] = rng.randint(50, 200)


def keep_draft(state, twin, mover):
    if state.phase == "assemble" and mover != state.tour.manager:
        for seat in range(state.players):
            twin.tour.set_draft(seat, state.tour.draft_of(seat))


def is_forgotten(state, events):
    """The spoils of a solo tour go straight into a hand."""
    return _forgets(state) and any(e.type == "tour_set_out" and len(e.members) == 1 for e in events)


def _may_end_in_stalemate(state):
    return max(state.idle_turns, state.fanless_turns) == state.players - 1 or state.turns == 299


def is_secret(state, mover, action):
    if _forgets(state) and action.type in ("practise", "give_up") and _may_end_in_stalemate(state):
        return False
    if action.type == "vote":
        return state.votes.count(None) > 1
    return action.type in ("practise", "give_up", "draft_card", "undraft_card", "draft_badge")


def opens_secrets(state, mover, action):
    if _forgets(state):
        # The end of the game opens the hands.
        may_end = action.type == "pick" and (action.card.startswith("fan") or _may_end_in_stalemate(state))
        if may_end or action.type in ("lay", "discard", "bank"):
            return True
    if action.type == "pick":
        # After the last card, a Merch seller may draw.
        band = (state.tour.manager, *state.tour.guests)
        return len(state.tour.pot) == 1 and any("merch_seller" in state.crews[seat] for seat in band)
    if action.type in ("pass", "answer_swap"):
        # The draft may end, and the passion cards be dealt.
        return state.passes == state.players - 1 or any(
            len(crew) + len(fans) == 3 for crew, fans in zip(state.crews, state.banked, strict=True)
        )
    return action.type in ("vote", "practise", "give_up", "make_offer", "set_out")
