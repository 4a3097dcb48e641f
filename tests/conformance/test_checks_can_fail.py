"""Each fault is planted in a game, mostly Band Manager, and the check that is meant for it must find it."""

from dataclasses import replace
from itertools import count

import pytest

import greenroom
from greenroom import Advice, IllegalMove
from greenroom.games.band_manager import BandManager
from greenroom.games.band_manager.rules import actions, events
from greenroom.games.band_manager.rules.state import BandState
from greenroom.games.rockening.rules import events as rockening_events
from greenroom.kernel.hooks.expert import Regret
from greenroom.kernel.memo import Memo
from tests.conformance import checks, experts, previews, secrecy, suite
from tests.conformance.playthrough import play_through
from tests.conformance.probes import band_manager as probe

GAME = greenroom.load("band-manager")


@pytest.fixture(scope="module")
def positions():
    games = [play_through(GAME, 4, {}, "unruly", seed) for seed in range(3)]
    return [position for game in games for position in game]


@pytest.fixture
def caught(positions):
    def run(check, match=None):
        with pytest.raises(AssertionError, match=match):
            list(map(check, positions))

    return run


@pytest.fixture
def plant(monkeypatch):
    """Put `fault(the real method, *its arguments)` in the place of one of the rules' methods."""

    def wrap(name, fault):
        real = getattr(GAME._rules, name)
        monkeypatch.setattr(BandManager, name, staticmethod(lambda *args: fault(real, *args)))

    return wrap


@pytest.mark.parametrize(
    "secret",
    [
        lambda state: state.hands[1],
        lambda state: state.votes,
        lambda state: state.fan_deck[:1],
        lambda state: sorted(state.career_deck),
        lambda state: state.tour and (state.tour.drafted_cards, state.tour.drafted_badges),
        lambda state: state.tour and state.tour.actions_left,
    ],
    ids=["hand", "votes", "deck order", "deck contents", "drafts", "actions left"],
)
def test_a_view_that_shows_a_secret(plant, caught, secret):
    plant("view", lambda real, state, seat: replace(real(state, seat), first=repr(secret(state))))
    caught(secrecy.secrets_change_nothing_that_a_seat_is_told, "the view leaks")


def test_a_view_that_counts_hidden_hype_cards(plant, caught):
    def view(real, state, seat):
        return replace(real(state, seat), idle_turns=sum("hype" in card for card in state.hands[0]))

    plant("view", view)
    caught(secrecy.secrets_change_nothing_that_a_seat_sees, "the view leaks")


@pytest.mark.parametrize("event", [events.Practised, events.Voted])
def test_an_event_that_is_not_redacted(monkeypatch, caught, event):
    monkeypatch.setattr(event, "seen_by", lambda self, seat: self)
    caught(secrecy.secrets_change_nothing_that_a_seat_is_told, "an event leaks")


def test_an_opening_that_names_a_card_of_the_deck(monkeypatch):
    monkeypatch.setattr(events.Dealt, "seen_by", lambda self, seat: events.Dealt(0, ("gear-4-1",)))
    with pytest.raises(AssertionError, match="the opening leaks"):
        secrecy.the_opening_names_no_secret(GAME, probe, GAME.start(seed=1))


def test_legal_actions_that_depend_on_a_secret(plant, caught):
    plant("legal", lambda real, state, seat: (*real(state, seat), actions.Pick(state.career_deck[0])))
    caught(secrecy.secrets_change_nothing_that_a_seat_sees, "the legal actions leak")


def test_a_refusal_that_tells_where_a_card_is(plant, caught):
    def apply(real, state, seat, action, *rest):
        if action.type == "lay" and action.card in state.career_deck:
            raise IllegalMove("That card is still in the deck.")
        real(state, seat, action, *rest)

    plant("apply", apply)
    caught(secrecy.secrets_change_nothing_that_a_seat_sees, "a refusal leaks")


@pytest.mark.parametrize(
    "slip",
    [lambda state, chance: state.next_revision(), lambda state, chance: chance._index("ab")],
    ids=["state", "future draws"],
)
def test_a_change_before_a_refusal(plant, caught, slip):
    def apply(real, state, seat, action, chance, events):
        slip(state, chance)
        real(state, seat, action, chance, events)

    plant("apply", apply)
    caught(checks.an_illegal_move_changes_nothing)


def test_an_action_that_plays_but_is_not_listed(plant, caught):
    plant("legal", lambda real, *args: tuple(action for action in real(*args) if action.type != "kick"))
    caught(checks.an_illegal_move_changes_nothing, "is not listed")


def test_an_action_that_is_listed_but_refused(plant, caught):
    plant("legal", lambda real, *args: (*real(*args), actions.Leave()))
    caught(checks.every_listed_action_plays)


def test_a_draw_that_does_not_end_its_move(monkeypatch, caught):
    monkeypatch.setattr(actions.Practise, "ends_move", False)
    caught(checks.every_listed_action_plays, "draws chance")


def test_a_lost_card(plant, caught):
    plant("apply", lambda real, state, *rest: (real(state, *rest), state.fan_deck.pop()))
    caught(checks.every_listed_action_plays, "loses or makes")


def test_a_shallow_copy(monkeypatch, caught):
    real = BandState.copy
    monkeypatch.setattr(BandState, "copy", lambda state: replace(real(state), votes=state.votes))
    caught(checks.copies_are_independent, "a copy shares")


def test_an_imagination_that_forgets(plant, caught):
    plant("imagine", lambda real, *args: replace(real(*args), revisions=0))
    caught(checks.imagine_gives_back_the_view)


def test_an_integer_too_large_for_a_browser(plant, caught):
    plant("view", lambda real, *args: replace(real(*args), revisions=2**53 + 1))
    caught(checks.views_agree_with_the_match, "JavaScript")


def test_a_bot_with_a_memory(plant, caught):
    calls = count()

    def advise(view, rng):
        return greenroom.Advice((view.legal[next(calls) % len(view.legal)],), "")

    plant("strategies", lambda real, *character: {"casual": advise})
    caught(checks.bots_are_deterministic_and_move_when_waited_for)


def test_a_replay_that_takes_another_course(plant, positions):
    plant("set_up", lambda real, *args: replace(real(*args), idle_turns=1))
    with pytest.raises(AssertionError):
        suite.the_record_replays_to_the_same_views(positions[:3])


def test_a_previewer_whose_key_leaves_something_out(monkeypatch):
    game = greenroom.load("bebop")
    real, memo = game._rules.previewer, Memo()

    def stale(view):
        return memo.get(view.seat, view.turns, lambda: real()(view))

    monkeypatch.setattr(type(game._rules), "preview", lambda self, view: real()(view))
    monkeypatch.setattr(type(game._rules), "previewer", lambda self: stale)
    with pytest.raises(AssertionError, match="stale"):
        previews.a_previewer_agrees_with_fresh_previews(game, 2, seed=0)


@pytest.mark.parametrize("event", [rockening_events.Drew, rockening_events.Traded])
def test_a_draw_that_is_told_to_everybody(monkeypatch, event):
    game = greenroom.load("rockening")
    positions = [position for seed in range(3) for position in play_through(game, 4, {}, "casual", seed)]
    monkeypatch.setattr(event, "seen_by", lambda self, seat: self)
    with pytest.raises(AssertionError, match="a draw leaks"):
        list(map(secrecy.a_draw_is_told_only_to_those_who_see_it, positions))


@pytest.mark.parametrize(
    ("name", "action"),
    [
        ("band-manager", "vote"),
        ("bebop", "book"),
        *[("rockening", action) for action in ("offer", "make_bid", "pitch")],
    ],
)
def test_a_take_back_after_a_secret_was_shown(monkeypatch, name, action):
    game = greenroom.load(name)
    games = [play_through(game, game.players[0], {}, "unruly", seed) for seed in range(3)]
    positions = [position for game in games for position in game if position.move]
    monkeypatch.setattr(type(game._rules), "shows_secret", lambda *args: args[-1][-1].type != action)
    with pytest.raises(AssertionError, match="may be taken back"):
        list(map(secrecy.a_move_that_may_be_taken_back_showed_nothing, positions))


@pytest.mark.parametrize("hook", checks.FOR_THE_ABSENT)
@pytest.mark.parametrize(("move", "why"), [((), "does not move"), ((actions.Leave(),), "is refused")])
def test_a_bad_move_for_the_absent(plant, caught, hook, move, why):
    plant(hook, lambda real, view, rng: move)
    caught(checks.moves_for_the_absent_are_legal, f"{hook} {why}")


def test_a_stand_in_that_never_finishes(plant, positions):
    plant("stand_in", lambda real, view, rng: ())
    with pytest.raises(AssertionError, match="does not finish"):
        checks.the_absent_finish_the_game(positions[0], "stand_in", most_moves=50)


CALLS = count()


@pytest.mark.parametrize(
    ("method", "fault", "found"),
    [
        ("advise", lambda *_, budget: Advice((actions.Pick("nothing"),), "Why not?"), "is refused"),
        ("advise", lambda *_, budget: Advice((), "Let me think."), "does not move"),
        ("advise", lambda *_, budget: Advice((), str(next(CALLS))), "not deterministic"),
        ("chances", lambda *_: (0.5,) * 4, "add up"),
        ("chances", lambda *_: (1.5, -0.5, 0, 0), "not from 0 to 1"),
        ("regret", lambda self, view, move, *_: Regret(Advice(move, "Again."), 0.1), "the same move"),
    ],
)
def test_an_expert_that_misbehaves(monkeypatch, positions, method, fault, found):
    monkeypatch.setattr(BandManager.expert, method, fault)
    with pytest.raises(AssertionError, match=found):
        experts.conform_as_expert(positions)
