"""What is kept from one move to the next must be what would be worked out afresh."""

import pickle
from random import Random

import pytest

import greenroom
from tests.conformance.playthrough import STYLES
from tests.games.band_manager.table import VERSIONS, A, B, M, Table

CREW = [["promoter", "booker"], ["understudy"], ["merch_seller", "roadie"], ["publicist", "lawyer"]]
GAMES = [(2, {"crew": CREW}), (2, {"memory_aids": False}), (1, {})]


@pytest.mark.parametrize(("rules", "options"), GAMES)
def test_actors_legal_actions_and_previews_never_go_stale(rules, options):
    game, rng = VERSIONS[rules], Random(rules)
    match, bot = game.start(4, 3, backstory=False, **options), greenroom.bot(game, seed=3)
    previewer = game._rules.previewer()
    while not match.over and match.turns < 5:
        fresh = match.copy()
        assert match.actors() == fresh.actors()
        for seat in range(4):
            assert match.legal(seat) == fresh.legal(seat)
            assert previewer(match.view(seat)) == game._rules.preview(fresh.view(seat))
        seat, move = STYLES["unruly"](match, bot, rng, set())
        for action in move:  # one by one, as a longer move is played on a copy
            match.play(seat, action)


def test_a_guest_whose_drafting_uses_their_last_action_is_no_longer_waited_for():
    t = Table(A="hype1")
    t.do(M, "go_on_tour")
    t.state.tour.actions_left[A] = 1
    assert t.match.actors() == (A, B, M)
    t.match.play(A, t.match.legal(A)[0])
    assert (t.match.actors(), t.can(A)) == ((B, M), set())


def test_a_list_of_legal_actions_stays_as_it_was_after_a_draft():
    t = Table("M1 . M1 M0", A="chops2")
    legal = t.match.legal(A)
    listed = list(legal)
    t.match.play(A, legal[0])
    assert list(legal) == listed != list(t.match.legal(A))


def test_listing_the_legal_actions_adds_nothing_to_a_pickle():
    match = Table("M1 . M1 M0", A="chops2").match.copy()
    before = pickle.dumps(match)
    match.view(A)
    assert pickle.dumps(match) == before


def test_drafting_remakes_only_what_the_draft_decides():
    t = Table("M1 . M1 .", A="chops2 gear1", B="gear0")
    t.offer(B, "gear-1", {"gear-1": "gear0"})
    previewer = t.game._rules.previewer()
    before = {seat: previewer(t.match.view(seat)) for seat in (M, A, B, None)}
    t.do(A, "draft_card", card="chops2", slot="chops-1")
    assert all(previewer(t.match.view(seat)) is before[seat] for seat in (M, B, None))
    after = previewer(t.match.view(A))
    assert after.outlook is before[M].outlook
    assert after.offers is before[M].offers
    assert after.ready_offers[0].deal is before[A].ready_offers[0].deal
    assert len(after.ready_offers[0].move) == len(before[A].ready_offers[0].move) - 1


def test_only_the_manager_is_told_that_too_few_actions_are_left_to_admit_an_offer():
    t = Table("M0*M M1 M0 B1*B", A="hype3")
    t.offer(A, "hype-1", {"hype-1": "hype3"})
    previewer = t.game._rules.previewer()
    assert previewer(t.match.view(M)).offers[A].admit
    t.state.tour.actions_left[M] = 2
    assert [bool(previewer(t.match.view(seat)).offers[A].admit) for seat in (M, A, M)] == [False, True, False]


@pytest.mark.parametrize(("left", "lengths"), [(4, [3, 3, 3]), (3, [])])
def test_no_offer_is_ready_that_the_guest_has_too_few_actions_for(left, lengths):
    t = Table("M3 M1 M0 .", A="gear1")
    t.state.tour.actions_left[A] = left
    assert [len(offer.move) for offer in t.game._rules.preview(t.match.view(A)).ready_offers] == lengths
