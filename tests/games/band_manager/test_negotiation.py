"""Offers, requests, agreement, giving up, and the limit on actions."""

import pytest

from tests.games.band_manager.table import A, B, C, D, M, Table, names, refused


def test_an_offer_is_private_until_made_and_off_the_grid_until_admitted():
    t = Table("M1 . M1 M1", A="chops2")
    before = t.match.view(M), t.match.events(M)
    t.draft(A, "hype-1", {"chops-1": "chops2"})
    assert (t.match.view(M), t.match.events(M)) == before
    t.do(A, "make_offer")
    assert names(placed.card for placed in t.tour.offers[A].cards) == "chops2"
    assert t.shows("M1 . M1 M1")
    with refused("Only the band manager"):
        t.do(A, "admit", seat=A, revision=t.tour.offers[A].revision)
    t.admit(A)
    assert t.shows("M1*A A2 M1 M1")
    assert (t.hand(A), t.tour.offers) == ("", {})


@pytest.mark.parametrize(("rules", "why"), [(1, "where your badge goes"), (2, "needs a card or your badge")])
def test_an_offer_may_hold_no_card_but_must_then_ask_for_a_badge(rules, why):
    t = Table("M1 M1 M1 M1", rules=rules)
    with refused(why):
        t.do(A, "make_offer")
    t.offer(A, "gear-1")
    t.admit(A)
    assert t.shows("M1 M1 M1 M1*A")


def test_an_offer_may_be_made_after_declining_and_withdrawn_again():
    t = Table(A="hype1")
    t.do(M, "go_on_tour")
    t.do(A, "decline")
    t.offer(A, "hype-1", {"hype-1": "hype1"})
    assert list(t.tour.offers) == [A]
    t.do(A, "decline")
    assert t.tour.offers == {}


def test_offers_compete_and_the_first_made_has_no_advantage():
    t = Table("M1 . M1 M1", A="chops1", B="chops2")
    t.offer(A, "hype-1", {"chops-1": "chops1"})
    t.offer(B, "gear-1", {"chops-1": "chops2"})
    t.admit(B)
    with refused("Somebody else's card is on the level 1 chops slot"):
        t.admit(A)
    t.do(M, "kick", seat=B)
    t.admit(A)
    assert t.shows("M1*A A1 M1 M1")


@pytest.mark.parametrize(
    ("badge", "cards", "why"),
    [
        ("hype-2", {"hype-2": "passion"}, "hype column already has a badge"),
        ("gear-1", {}, "gear column already has a badge"),
        ("chops-1", {}, "would lie on no card"),
        ("riffs-1", {"riffs-1": "passion", "chops-1": "chops1"}, "Somebody else's card"),
    ],
)
def test_an_offer_is_admitted_whole_or_not_at_all(badge, cards, why):
    t = Table("B1*B . M1 M1*M", A="passion chops1")
    t.offer(A, badge, cards)
    with refused(why):
        t.admit(A)
    assert t.shows("B1*B . M1 M1*M")


def test_an_offer_is_admitted_only_as_the_manager_saw_it():
    t = Table("M1 . M1 M1", A="chops0 chops3")
    t.offer(A, "hype-1", {"chops-1": "chops3"})
    seen = t.tour.offers[A].revision
    t.offer(A, "hype-1", {"chops-1": "chops0"})
    with refused("offer has changed"):
        t.do(M, "admit", seat=A, revision=seen)


def test_a_members_new_offer_changes_nothing_until_it_replaces_their_terms():
    t = Table("M1 A2*M A0*A B1*B", A="chops0")
    t.agree(A, B)
    t.offer(A, "hype-1", {"chops-1": "chops0"})
    assert t.shows("M1 A2*M A0*A B1*B")
    assert t.tour.agreed == (A, B)
    t.admit(A)
    assert t.shows("M1*A A0 . B1*B")
    assert (t.hand(A), t.tour.agreed) == ("chops2 riffs0", ())


def test_a_badge_stays_on_a_card_that_a_new_offer_leaves_in_place():
    t = Table("M1 A2*M A0*A M1")
    t.offer(A, "hype-1", {"chops-1": "chops2", "riffs-1": "riffs0"})
    t.admit(A)
    assert t.shows("M1*A A2*M A0 M1")


def test_a_member_cannot_badge_a_card_that_their_new_offer_takes_away():
    t = Table("M1 A2*A M1 M1")
    t.offer(A, "chops-1")
    with refused("would lie on no card"):
        t.admit(A)


@pytest.mark.parametrize(("seat", "kind", "fields"), [(M, "turn_down", {"seat": A}), (A, "withdraw", {})])
def test_a_member_keeps_their_place_when_a_new_offer_comes_to_nothing(seat, kind, fields):
    t = Table("M1 A2*A M1 M1")
    t.offer(A, "hype-1")
    t.do(seat, kind, **fields)
    assert t.shows("M1 A2*A M1 M1")
    assert t.tour.offers == {}


def test_the_manager_asks_for_a_card_or_another_column_and_all_remember_the_answers():
    t = Table("M1 . M1 M1*B", A="chops1")
    with refused("empty slot"):
        t.do(M, "ask_for_card", seat=A, slot="hype-1")
    t.do(M, "ask_for_card", seat=A, slot="chops-1")
    t.do(M, "ask_for_badge", seat=B, column="riffs")
    with refused("yet to answer"):
        t.do(M, "ask_for_badge", seat=A, column="gear")
    t.offer(A, "hype-1", {"chops-1": "chops1"})
    t.do(B, "refuse")
    assert [(request.seat, request.status) for request in t.tour.answered] == [(A, "met"), (B, "refused")]
    assert t.tour.guests == (B,)


def test_the_tour_sets_out_once_every_guest_agrees_and_the_manager_names_the_band():
    t = Table("M1 A1*A B1*B M1")
    t.agree(A)
    with refused("must agree"):
        t.set_out()
    t.agree(B)
    with refused("40 characters at most"):
        t.set_out("x" * 41)
    t.set_out(" The Spare Strings ")
    assert (t.phase, t.tour.band) == ("divide", "The Spare Strings")


def test_an_unnamed_band_takes_the_suggested_name():
    t = Table("M1 M1 M1 M1")
    [suggested] = [action.text for action in t.match.legal(M) if action.type == "set_out"]
    assert suggested
    assert t.set_out("")[0].band == suggested


def test_worked_example_stale_consent():
    t = Table("M3 A1*A M1 M1", M="hype0")
    on_its_way = t.action(A, "agree", revision=t.tour.revision)
    t.agree(A)
    t.lay("hype0", "hype-1")
    with refused("must agree"):
        t.set_out()
    with refused("grid has changed"):
        t.match.play(A, on_its_way)
    t.agree(A)
    t.set_out()
    assert t.phase == "divide"


@pytest.mark.parametrize(
    ("seat", "kind", "fields"),
    [
        (M, "place_badge", {"slot": "gear-1"}),
        (M, "lift_badge", {}),
        (M, "take_back", {"slot": "gear-1"}),
        (M, "kick", {"seat": B}),
        (B, "leave", {}),
    ],
)
def test_any_change_to_the_grid_or_its_badges_voids_all_agreement(seat, kind, fields):
    t = Table("M1*M A1*A M1*B M1")
    t.agree(A, B)
    t.do(seat, kind, **fields)
    assert t.tour.agreed == ()


def test_nobody_agrees_twice_to_one_grid_and_an_outsider_not_at_all():
    t = Table("M1 A1*A M1 M1")
    t.agree(A)
    with refused("have agreed"):
        t.agree(A)
    with refused("not on this tour"):
        t.agree(B)


def test_answers_are_waited_for_first_then_agreement_if_the_grid_is_valid_then_the_manager():
    t = Table(players=5, M="hype1 riffs1 gear1", A="chops1")
    t.do(M, "go_on_tour")
    assert t.match.actors() == (A, B, C, D, M)
    t.offer(A, "chops-1", {"chops-1": "chops1"})
    t.admit(A)
    t.do(B, "decline")
    t.do(D, "decline")
    assert t.match.actors() == (C, M)
    for suit in ("hype", "riffs", "gear"):
        t.lay(f"{suit}1", f"{suit}-1")
    t.do(M, "ask_for_card", seat=D, slot="fan-2")
    assert t.match.actors() == (C, D, A, M)
    t.agree(A)
    assert t.match.actors() == (C, D, M)
    t.set_out()
    assert t.phase == "divide"


def test_a_bot_manager_waits_for_every_answer_and_a_bot_guest_for_none():
    t = Table()
    t.do(M, "go_on_tour")
    t.do(A, "decline")
    assert [t.match._rules.bot_waits_for(t.match.view(seat)) for seat in (M, B)] == [(B,), ()]


def test_giving_up_returns_every_card_and_becomes_practice():
    t = Table("M1*A A2 B0*B M3")
    t.piles(career_deck="hype4")
    t.agree(A, B)
    t.do(M, "give_up")
    assert [t.hand(seat) for seat in (M, A, B)] == ["gear3 hype1 hype4", "chops2", "riffs0"]
    assert (t.tour, t.match.actors(), t.match.turns) == (None, (A,), 1)


def dither(t, seat, actions):
    for number in range(actions):
        if seat == M:
            t.lay("passion", ("hype-2", "hype-1")[number % 2])
        else:
            t.do(seat, "draft_badge", slot=("hype-2", "gear-2")[number % 2])


def test_after_200_actions_an_outsider_counts_as_declining():
    t = Table("M1 M1 M1 M1")
    t.offer(A, "hype-1")
    dither(t, A, 197)
    assert list(t.tour.offers) == [A]
    t.do(A, "draft_badge", slot="riffs-1")
    assert (t.tour.offers, t.can(A)) == ({}, set())
    with refused("no actions left"):
        t.do(M, "ask_for_badge", seat=A, column="gear")


def test_after_200_actions_a_member_can_only_agree_or_leave():
    t = Table("M1 A1*A M1 M1")
    dither(t, A, 200)
    assert t.can(A) == {"agree", "leave"}
    with refused("all 200"):
        t.do(A, "make_offer")


def test_after_200_actions_the_manager_can_only_set_out_or_give_up():
    t = Table("Mp M1 M1 M1")
    dither(t, M, 200)
    assert t.can(M) == {"set_out", "give_up"}
    t.do(M, "give_up")
    t.do(A, "go_on_tour")
    assert t.match.view(M).tour.actions_left == 200


def test_the_manager_sets_out_only_on_the_grid_that_they_saw():
    t = Table("M1*A M1 M1 M1")
    seen = t.tour.revision
    t.do(A, "leave")
    with refused("grid has changed"):
        t.do(M, "set_out", revision=seen, text="")


@pytest.mark.parametrize(
    "answer", [lambda t: t.agree(A), lambda t: dither(t, A, 200)], ids=["agree", "run out"]
)
def test_a_member_who_agrees_or_runs_out_of_actions_has_refused_an_open_request(answer):
    t = Table("M1 A1*A M1 M1")
    t.do(M, "ask_for_badge", seat=A, column="gear")
    answer(t)
    assert (t.tour.asked, [request.status for request in t.tour.answered]) == ({}, ["refused"])


def _haggling():
    """A is a member and has been asked for a card. B has an offer on the table."""
    table = Table("M1 A1*A . .", B="riffs1")
    table.offer(B, "riffs-1", {"riffs-1": "riffs1"})
    table.do(M, "ask_for_card", seat=A, slot="gear-1")
    return table


WITH_REASONS = [
    (M, "turn_down", {"seat": B}),
    (M, "kick", {"seat": A}),
    (M, "ask_for_card", {"seat": B, "slot": "gear-1"}),
    (M, "ask_for_badge", {"seat": B, "column": "gear"}),
    (B, "decline", {}),
    (A, "refuse", {}),
    (A, "leave", {}),
]


@pytest.mark.parametrize(("seat", "kind", "fields"), WITH_REASONS)
def test_a_no_or_a_request_may_give_a_short_reason_that_everybody_hears(seat, kind, fields):
    table = _haggling()
    before = table.match.view(seat)
    with refused("80 characters at most"):
        table.do(seat, kind, text="x" * 81, **fields)
    with refused("plain text"):
        table.do(seat, kind, text="\x1b[2J", **fields)
    assert table.match.view(seat) == before
    heard = table.do(seat, kind, text=" Too dear. ", **fields)[0].seen_by(None)
    assert getattr(heard, "request", heard).text == "Too dear."
