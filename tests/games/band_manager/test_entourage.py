"""The Entourage draft, and the casual bot in it."""

from dataclasses import replace
from random import Random

import pytest

import greenroom
from greenroom.games.band_manager.game import BandManager
from greenroom.kernel.game import Game
from tests.games.band_manager.table import GAME, A, B, M, Table, names, refused


class Draft(Table):
    """M, A and B in the draft, which M began. They have taken these crew members."""

    def __init__(self, *hired, **options):
        matches = (GAME.start(3, seed, entourage=True, **options) for seed in range(100))
        self.match = next(match for match in matches if match.actors() == (M,))
        for seat, crew in enumerate(hired):
            self.do(seat, "hire", crew=crew)

    def add(self, seat, thing, other, accept):
        what = (
            {"type": "add_fans", "value": thing} if thing in range(9) else {"type": "add_crew", "crew": thing}
        )
        self.match.play(seat, GAME.action({**what, "seat": other}))
        return self.do(other, "answer_swap", accept=accept)

    def has(self, seat):
        player = self.match.view(None).players[seat]
        return " ".join([*player.crew, names(player.banked)]).strip()

    def advice(self):
        [action] = greenroom.bot(GAME, seed=1).choose(self.match.view(self.match.actors()[0]))
        return greenroom.to_json(action)


def hired():
    return Draft("roadie", "teacher", "lawyer")


def test_the_draft_starts_at_a_random_seat_before_any_passion_card_is_dealt():
    matches = [GAME.start(4, seed, entourage=True) for seed in range(40)]
    assert {match.actors() for match in matches} == {(0,), (1,), (2,), (3,)}
    assert {match.view(seat).hand for match in matches for seat in range(4)} == {()}


def test_each_takes_one_crew_member_clockwise_and_none_is_taken_twice():
    draft = Draft()
    assert len(draft.match.legal(M)) == 8
    draft.do(M, "hire", crew="booker")
    with refused("not your turn"):
        draft.do(B, "hire", crew="lawyer")
    with refused("not in the pool"):
        draft.do(A, "hire", crew="booker")
    with refused("First everybody takes a crew member"):
        draft.do(A, "pass")
    draft.do(A, "hire", crew="lawyer")
    draft.do(B, "hire", crew="roadie")
    assert (draft.phase, draft.match.actors()) == ("entourage", (M,))
    # Five crew and four values of fan card, each for two players, or a pass.
    assert len(draft.match.legal(M)) == (5 + 4) * 2 + 1


def test_a_refused_swap_keeps_the_addition():
    draft = hired()
    draft.add(M, 3, B, accept=False)
    assert [draft.has(seat) for seat in (M, A, B)] == ["roadie fan3", "teacher", "lawyer"]
    assert draft.match.actors() == (A,)


def test_a_swap_exchanges_whole_entourages():
    draft = hired()
    draft.add(M, 3, B, accept=False)
    draft.add(A, "booker", M, accept=True)
    assert [draft.has(seat) for seat in (M, A, B)] == ["teacher booker", "roadie fan3", "lawyer"]
    assert (draft.match.scores, draft.match.actors()) == ((0, 3, 0), (B,))


def test_a_swap_is_offered_to_one_other_player_who_alone_answers():
    draft = hired()
    for seat in (M, 3, -1):
        with refused("another player"):
            draft.match.play(M, GAME.action({"type": "add_fans", "value": 1, "seat": seat}))
    draft.match.play(M, GAME.action({"type": "add_fans", "value": 1, "seat": B}))
    assert (draft.match.actors(), draft.can(A), draft.can(M)) == ((B,), set(), set())
    with refused("not offered to you"):
        draft.do(A, "answer_swap", accept=True)


def test_only_fan_cards_that_the_deck_still_has_can_be_added():
    draft = hired()
    draft.piles(fan_deck="fan4 fan1")
    draft.add(M, 4, A, accept=False)
    assert {action.value for action in draft.match.legal(A) if action.type == "add_fans"} == {1}
    with refused("no fan card worth 4"):
        draft.add(A, 4, M, accept=False)


def test_three_things_pass_unasked_but_can_be_offered_a_swap():
    draft = hired()
    for thing in (1, "booker"):
        draft.add(M, thing, A, accept=False)
        draft.do(A, "pass")
        events = draft.do(B, "pass") if thing == 1 else draft.add(B, 2, A, accept=False)
    assert (events[-1].type, events[-1].seat, events[-1].full) == ("passed", M, True)
    draft.add(A, 4, M, accept=True)
    assert [draft.has(seat) for seat in (M, A)] == ["teacher fan4", "roadie booker fan1"]


def test_only_a_whole_round_of_passes_ends_it_and_the_fans_start_banked():
    draft = hired()
    draft.do(M, "pass")
    draft.do(A, "pass")
    draft.add(B, 2, M, accept=False)
    draft.do(M, "pass")
    draft.do(A, "pass")
    assert draft.phase == "entourage"
    draft.do(B, "pass")
    assert (draft.phase, draft.hand(B), draft.has(B)) == ("backstory", "passion passion", "lawyer fan2")
    assert (draft.match.scores, draft.match.view(None).fan_deck) == ((0, 0, 2), 59)


def test_it_ends_by_itself_once_every_entourage_is_full():
    draft = Draft("roadie", "teacher", "lawyer", backstory=False, quick=True)
    for seat in (M, A, B) * 2:
        draft.add(seat, 4, (seat + 1) % 3, accept=False)
    assert (draft.phase, draft.match.scores) == ("trade_in", (8, 8, 8))


def test_a_clock_passes_and_refuses():
    draft, default = hired(), GAME._rules.default_move
    assert default(draft.match.view(M), Random(1)) == (draft.action(M, "pass"),)
    draft.match.play(M, GAME.action({"type": "add_fans", "value": 4, "seat": A}))
    assert default(draft.match.view(A), Random(1)) == (draft.action(A, "answer_swap", accept=False),)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"crew": [["roadie"], ["lawyer"]]}, "a list for each of the 3 seats"),
        ({"crew": [["roadie"], [], ["roadie"]]}, "only one roadie"),
        ({"crew": [["drummer"], [], []]}, "drummer"),
        ({"crew": [["roadie"], [], []], "entourage": True}, "Choose one"),
    ],
)
def test_crew_that_cannot_be_dealt_are_refused(options, why):
    with pytest.raises(greenroom.GreenroomError, match=why):
        GAME.start(3, **options)


def test_an_edition_without_crew_plays_only_without_them():
    game = Game(BandManager(replace(GAME._rules.edition, crew=None), 1))
    assert game.start(3).view(None).phase == "backstory"
    with pytest.raises(greenroom.GreenroomError, match="no crew"):
        game.start(3, entourage=True)


def test_the_bot_takes_a_swap_only_for_more():
    draft = hired()
    draft.match.play(M, GAME.action({"type": "add_fans", "value": 4, "seat": A}))
    assert draft.advice()["accept"]
    draft.do(A, "answer_swap", accept=True)
    draft.do(A, "pass")
    draft.match.play(B, GAME.action({"type": "add_fans", "value": 1, "seat": A}))
    assert not draft.advice()["accept"]


def test_the_bot_catches_up_with_the_best_entourage_and_passes_when_ahead():
    draft = hired()
    draft.add(M, 4, A, accept=False)
    assert draft.advice()["seat"] == M
    draft.do(A, "pass")
    draft.do(B, "pass")
    assert draft.advice() == {"type": "pass"}
