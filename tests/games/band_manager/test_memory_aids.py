"""What a table without memory aids is shown, and how its bots cope."""

from dataclasses import replace

import pytest

import greenroom
from greenroom.games.band_manager.bots.guess import with_guessed_hands
from greenroom.kernel.codec import fingerprint
from greenroom.kernel.match import may_take_back
from tests.games.band_manager.table import GAME, A, B, M, Table, names

FANS_26 = "fan4 fan4 fan4 fan4 fan4 fan4 fan2"


def table(grid=None, *, aids=False, **hands):
    t = Table(grid, **hands)
    t.state.options = replace(t.state.options, memory_aids=aids)
    return t


def shown(t, seat):
    return [names(player.shown) for player in t.match.view(seat).players]


def test_they_are_on_by_default_and_in_a_record_that_does_not_say():
    record = GAME.start(seed=1).record()
    assert record["options"].pop("memory_aids") is True
    assert greenroom.replay(record).view(0).options.memory_aids


def test_the_option_is_no_part_of_a_bots_seed():
    """So seeded bots play as they did before there was one."""
    assert b"memory_aids" not in fingerprint(GAME.start(seed=1).view(0))


@pytest.mark.parametrize(
    ("aids", "seat", "scores", "cards"),
    [
        (True, B, (3, 6, 0), ["fan3", "fan4 hype2", ""]),
        (False, M, (3, 2, 0), ["", "", ""]),
        (False, A, (0, 6, 0), ["", "", ""]),
        (False, None, (0, 2, 0), ["", "", ""]),
    ],
)
def test_without_them_a_seat_sees_its_own_fans_and_the_banked_ones(aids, seat, scores, cards):
    t = table(aids=aids, M="fan3", A="fan4 hype2")
    t.state.banked[A] = tuple(t.take("fan2"))
    view = t.match.view(seat)
    assert (view.scores, shown(t, seat)) == (scores, cards)
    assert [player.hand_size for player in view.players] == [1, 2, 0]
    assert t.match.scores == (3, 6, 0)


def test_a_card_is_in_sight_only_while_it_is_on_offer():
    t = table("M1 M1 M1 .", A="gear2 hype2")
    t.offer(A, "gear-1", {"gear-1": "gear2"})
    assert shown(t, B) == ["", "gear2", ""]
    t.do(M, "turn_down", seat=A)
    assert shown(t, B) == ["", "", ""]


def test_passion_cards_are_shown_until_the_first_turn():
    match = GAME.start(3, seed=1, backstory=False, quick=True, memory_aids=False)
    for _ in range(3):
        assert [len(player.shown) for player in match.view(None).players] == [2, 2, 2]
        match.play(match.actors()[0], GAME.action({"type": "keep_passion"}))
    assert [player.shown for player in match.view(None).players] == [(), (), ()]


def test_hidden_fans_still_win_and_the_end_shows_every_total():
    t = table("M1 A0*A M0 M0", M=FANS_26, B="fan3")
    t.piles(fan_deck="fan1")
    t.go()
    t.do(M, "pick", card="fan1")
    assert (t.match.winners, t.match.view(None).scores) == ((M,), (27, 0, 3))


@pytest.mark.parametrize("aids", [True, False])
def test_laying_a_card_that_was_once_seen_is_final_only_without_them(aids):
    t = table(". . . .", aids=aids, M="hype2")
    before = t.match.copy()
    t.lay("hype2", "hype-1")
    assert may_take_back(before, t.match) == aids


def test_an_imagined_match_deals_the_hidden_fans_anew_but_never_a_win():
    t = table(A=FANS_26, B="fan3 fan3 fan3 fan3 fan3 fan3 fan3")
    t.state.fan_discards = tuple(card for card in t.state.fan_deck if not card.startswith("fan-3"))
    t.state.fan_deck = [card for card in t.state.fan_deck if card.startswith("fan-3")]
    totals = {GAME.imagine(t.match.view(M), seed).scores for seed in range(200)}
    assert len(totals) > 5
    assert max(map(max, totals)) < 27


def test_bots_guess_that_fans_are_shared_by_the_size_of_the_hands():
    t = table(M="fan3", A="hype1 hype1 hype1 hype1 hype1 hype1", B="fan1 fan1 fan1")
    t.state.fan_discards = tuple(card for card in t.state.fan_deck if not card.startswith("fan-1"))
    t.state.fan_deck = [card for card in t.state.fan_deck if card.startswith("fan-1")]
    assert with_guessed_hands(t.state.ruleset, t.match.view(M)).scores == (3, 2, 1)


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize("aids", [True, False])
def test_bots_and_hints_know_who_is_about_to_win_only_with_them(level, aids):
    def advice(**hands):
        t = table("M2*M M1 M1 .", aids=aids, A="gear1", **hands)
        t.do(M, "ask_for_card", seat=A, slot="gear-1")
        view = t.match.view(A)
        return greenroom.bot(GAME, level, seed=1).advise(view), GAME._rules.preview(view).suggestion

    blanks = "hype0 hype0 hype0 hype0 hype0 hype0 hype0"
    assert (advice(M=FANS_26, B=blanks) != advice(M=blanks, B=FANS_26)) == aids
