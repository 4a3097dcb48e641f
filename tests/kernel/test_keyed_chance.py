import pickle
from collections import Counter, defaultdict
from itertools import permutations
from random import Random

import pytest

import greenroom
from greenroom.kernel.chance import SystemChance, chance_from
from greenroom.kernel.game import rules_of, set_up
from greenroom.kernel.history import in_order, recorded
from greenroom.kernel.keyed_chance import KeyedChance, Tally
from greenroom.kernel.match import events_by_move
from greenroom.kernel.records.replay import opening_record, replay_move, set_up_again

KEY = b"the key of one day"


def keyed(key=KEY):
    return KeyedChance(key, Tally())


def dealt(chance, cards, pile="deck", owner=None):
    pool = list(cards)
    return [chance.draw(pool, pile, owner) for _ in cards]


def rolled(chance, die="die", owner=None):
    return [chance.choose(range(6), die, owner) for _ in range(20)]


def test_a_pile_and_a_die_owe_nothing_to_the_use_of_others():
    busy = keyed()
    others = dealt(busy, range(20), "fans"), dealt(busy, range(20), owner=1), rolled(busy, owner=1)
    mine = dealt(busy, range(20)), rolled(busy)
    assert mine == (dealt(keyed(), range(20)), rolled(keyed()))
    assert len({*map(tuple, (*others, *mine)), tuple(dealt(keyed(b"another"), range(20)))}) == 6


def test_piles_with_other_contents_agree_on_the_order_of_what_they_share():
    one, other = dealt(keyed(), range(30)), dealt(keyed(), range(40, 9, -1))
    assert [card for card in one if card >= 10] == [card for card in other if card < 30]


def test_a_pile_that_is_filled_again_has_a_new_order_whatever_it_held_before():
    one, other = keyed(), keyed()
    first, _ = dealt(one, range(20)), dealt(other, range(7))
    assert first != dealt(one, range(20)) == dealt(other, range(20))


@pytest.mark.parametrize("pile", ["bag", ""])
def test_every_order_is_as_likely_with_items_that_are_alike(pile):
    counts = Counter(tuple(dealt(keyed(b"%d" % key), "aabc", pile)) for key in range(1200))
    # Twelve orders: four standard deviations, of 9.6 each, either side of 100.
    assert all(61 < counts[order] < 139 for order in permutations("aabc"))


def test_the_key_reaches_no_copy_and_no_pickle():
    assert type(keyed().copy()) is SystemChance
    with pytest.raises(TypeError):
        pickle.dumps(keyed())


def played(name, chance, seed):
    """Casual play in which every fourth move is any legal action."""
    game, rng = greenroom.load(name), Random(seed)
    match, bot = set_up(rules_of(game), 3, {}, chance), greenroom.bot(game, "casual", seed)
    for _ in range(150):
        if not match.over:
            view = match.view(seat := match.actors()[0])
            match.play(seat, *([rng.choice(view.legal)] if rng.random() < 0.25 else bot.choose(view)))
    return match


def luck_of(match):
    """What came of each pile and die of the rulebooks, read from the events and not from their names."""
    luck = defaultdict(list)
    for event in (event for events in events_by_move(match) for event in events):
        match match._rules.name, event.type:
            case "bebop", "queued" | "drew":
                luck["bag"].append(event.die)
            case "bebop", "rerolled":
                luck[event.seat].append(event.after.face)
            case "rockening", "dealt":
                luck[event.seat] += event.cards
            case "rockening", "drew" | "flipped":
                luck[event.seat].append(event.card)
            case "rockening", "traded":
                luck[event.buyer] += event.blind
            case "band-manager", "reshuffled":
                break
            case "band-manager", "dealt" | "practised" | "spoils_revealed":
                for card in event.cards:
                    kind = match._rules.ruleset.cards[card].kind
                    luck[kind if kind in ("fan", "passion") else "career"].append(card)
    return luck


def agree(one, other):
    """As far as both have got."""
    return all(a == b for pile in one for a, b in zip(one[pile], other[pile], strict=False))


@pytest.mark.parametrize(("name", "piles"), [("band-manager", 3), ("bebop", 4), ("rockening", 3)])
def test_different_choices_meet_the_same_luck_which_one_seed_does_not_give(name, piles):
    one, other = (played(name, keyed(), seed) for seed in (1, 2))
    assert one.record()["moves"][:20] != other.record()["moves"][:20]
    assert len(luck_of(one).keys() & luck_of(other).keys()) == piles
    assert agree(luck_of(one), luck_of(other))
    assert not agree(*(luck_of(played(name, chance_from(0), seed)) for seed in (1, 2)))


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_a_record_gives_the_tally_again_and_every_pile_and_die_has_a_name(name):
    match, tally = played(name, chance := keyed(), 3), Tally()
    again = set_up_again(match._rules, opening_record(match), tally=tally)
    for move in in_order(match._history):
        replay_move(again, recorded(move), 0, tally)
    assert tally == chance.tally
    assert all(name for name, _ in (*tally.rolls, *tally.shuffles))
