"""Standing orders, on drawn positions: what each answers, what it leaves to its person, and when it ends."""

import pytest

import greenroom
from greenroom.kernel.match import last_move
from greenroom.server.tables.core import commands as c
from greenroom.server.tables.core.drafts import new_draft
from tests.games.band_manager import table as band
from tests.games.band_manager.table import A, B, M
from tests.games.rockening import table as rock
from tests.tables.fake_table import FakeTable


class AtATable:
    """Takes the place of a position's match. Moves go through a table, which then follows its orders."""

    def __init__(self, position):
        self.fake = FakeTable.started(position.game.name, position.match.players)
        self.fake.table = self.fake.table._replace(match=position.match)
        position.match = self
        self.draft = None

    def __getattr__(self, name):
        return getattr(self.fake.table.match, name)

    def play(self, seat, *actions):
        self.fake.play(seat, *actions)
        events = last_move(self.fake.table.match)[-1]
        self.follow()
        return events

    def follow(self):
        seq = None
        while seq != self.fake.table.seq:
            seq = self.fake.table.seq
            for seat in range(self.players):
                self.fake.do(c.FollowOrders(seat, self.draft, seq))

    def give(self, seat, kind, **terms):
        self.fake.do(c.GiveOrder(self.fake.name_at(seat), {"type": kind, **terms}))
        self.follow()

    def orders(self, seat):
        return [order.type for order in self.fake.table.orders.of(self.fake.name_at(seat))]


def touring(grid=None, **hands):
    position = band.Table(grid, **hands)
    return position, AtATable(position)


def own(position, seat, *names):
    return [card for card in position.match.view(seat).hand if band.name_of(card) in names]


def test_pick_for_me_takes_the_most_fans_first_and_one_for_a_turn_ends_with_it():
    tour, live = touring("A2*A M1*M M0 M0")
    tour.piles(fan_deck="fan1 fan4", career_deck="gear0")
    live.give(M, "pick", turn=0)
    tour.go()
    assert (tour.hand(M), live.actors()) == ("fan4", (A,))
    live.give(A, "pick")
    assert (tour.hand(M), tour.hand(A)) == ("chops1 fan4 gear0", "fan1 hype2")
    assert (live.orders(M), live.orders(A)) == ([], ["pick"])


def agreed_once(**hands):
    """Hype 2 pays two fan cards and chops 1 a career card. M picks twice, and then A picks."""
    tour, live = touring("M2*M A1*A M0 M0", **hands)
    tour.agree(A)
    live.give(A, "agree")
    return tour, live


def test_agree_for_me_accepts_the_same_or_better_terms():
    tour, _ = agreed_once(M="riffs0 gear3")
    tour.lay("riffs0", "riffs-1")
    assert tour.tour.agreed == (A,)
    tour.lay("gear3", "gear-1")
    assert tour.tour.agreed == (A,)


def test_agree_for_me_leaves_fewer_picks_to_its_person_even_if_they_once_took_as_few():
    tour, live = agreed_once(M="gear3")
    tour.lay("gear3", "gear-1")
    tour.lay("gear0", "gear-1")
    assert (tour.tour.agreed, live.actors()) == ((), (A, M))


def test_agree_for_me_leaves_a_later_place_in_the_order_to_its_person():
    tour, live = touring("M2 M1 A1*A M1*M")
    tour.agree(A)
    live.give(A, "agree")
    tour.do(M, "place_badge", slot="hype-1")
    assert tour.tour.agreed == ()


def test_agree_for_me_goes_by_what_my_offer_promised_though_it_is_given_later():
    for hype, agreed in (("hype2", (A,)), ("hype0", ())):
        tour, live = touring("M2 . M1 M1", M="hype0 hype2", A="chops1")
        tour.offer(A, "chops-1", {"chops-1": "chops1"})
        tour.lay(hype, "hype-1")
        tour.admit(A)
        tour.do(M, "place_badge", slot="hype-1")
        live.give(A, "agree")
        assert tour.tour.agreed == agreed


def test_agree_for_me_agrees_to_nothing_while_a_request_waits_or_without_stated_terms():
    tour, live = touring("M2*M A1*A M0 M0")
    live.give(A, "agree")
    assert tour.tour.agreed == ()
    tour, _ = agreed_once(M="riffs0")
    tour.do(M, "ask_for_badge", seat=A, column="gear")
    tour.lay("riffs0", "riffs-1")
    assert (tour.tour.agreed, list(tour.tour.asked)) == ((), [A])


def test_sitting_out_lasts_until_my_turn_or_my_offer():
    tour, live = touring(A="chops1", B="gear1")
    live.give(A, "sit_out")
    live.give(B, "sit_out")
    tour.do(M, "go_on_tour")
    tour.do(M, "ask_for_card", seat=B, slot="gear-1")
    assert live.actors() == (M,)
    tour.do(M, "give_up")
    assert (live.orders(A), live.orders(B)) == ([], ["sit_out"])
    tour.do(A, "go_on_tour")
    tour.offer(B, "gear-1", {"gear-1": "gear1"})
    assert (live.orders(B), list(tour.tour.offers)) == ([], [B])


def asked_for(slot, willing, grid="M1 . . M1", **hands):
    tour, live = touring(grid, **hands)
    live.give(A, "give", cards=own(tour, A, *willing.split()))
    tour.do(M, "ask_for_card", seat=A, slot=slot)
    return tour, live


def terms(offer):
    return {placed.slot: band.name_of(placed.card) for placed in offer.cards}, offer.badge


def test_a_request_is_met_with_the_lowest_named_card_under_my_badge():
    tour, _ = asked_for("chops-1", "chops1 chops2", A="chops0 chops1 chops2")
    assert terms(tour.tour.offers[A]) == ({"chops-1": "chops1"}, "chops-1")


def test_a_request_adds_the_card_to_my_place_in_the_band():
    tour, _ = asked_for("riffs-1", "riffs0", "M1 A2*A . M1", A="riffs0")
    assert terms(tour.tour.offers[A]) == ({"chops-1": "chops2", "riffs-1": "riffs0"}, "chops-1")


def test_a_request_for_a_card_that_i_did_not_name_waits_and_one_that_i_lack_gets_a_no():
    tour, live = asked_for("chops-1", "gear0", A="chops3 gear0")
    assert live.actors() == (A, M)
    tour, live = asked_for("chops-1", "gear0", A="gear0")
    assert (live.actors(), [request.status for request in tour.tour.answered]) == ((M,), ["refused"])


def test_a_request_of_somebody_about_to_win_is_left_to_me():
    _, live = asked_for("chops-1", "chops1", M="fan4 " * 6 + "fan2", A="chops1")
    assert live.actors() == (A, M)


def test_a_card_that_has_gone_is_no_longer_on_offer():
    tour, live = asked_for("riffs-1", "riffs0", "M0*M A0*A . M0", A="riffs0")
    tour.admit(A)
    tour.go()
    assert (tour.phase, live.orders(A)) == ("turn", [])


def test_the_manager_sets_out_on_the_grid_that_they_named_and_no_other():
    tour, live = touring("M2*M A1*A M0 M0", M="gear1")
    live.give(M, "set_out", revision=tour.tour.revision, text="The Early Nights")
    tour.lay("gear1", "gear-1")
    assert live.orders(M) == []
    live.give(M, "set_out", revision=tour.tour.revision, text="The Late Nights")
    tour.agree(A)
    assert (tour.phase, tour.tour.band) == ("divide", "The Late Nights")


def test_the_hand_limit_banks_a_spare_fan_before_it_discards():
    tour, live = touring("M0 M0 M0 M0", M="fan1 fan3 " + "hype1 " * 6)
    live.give(M, "hand_limit")
    tour.set_out()
    assert (band.names(live.view(M).players[M].banked), live.actors()) == ("fan3", (A,))


@pytest.mark.parametrize(
    ("seat", "order", "why"),
    [
        (A, {"type": "pick", "turn": 7}, "That turn is over"),
        (A, {"type": "give", "cards": ["hype-4-1"]}, "your own cards"),
        (A, {"type": "give", "cards": []}, "one or more"),
        (A, {"type": "set_out", "revision": 1}, "not its manager"),
        (M, {"type": "set_out", "revision": 99}, "grid has changed"),
        (M, {"type": "set_out", "revision": 1, "text": "x" * 500}, "A band name"),
        (A, {"type": "present"}, "not a standing order of this game"),
    ],
)
def test_an_order_that_cannot_be_followed_is_refused(seat, order, why):
    _, live = touring("M2*M A1*A M0 M0")
    with band.refused(why):
        live.fake.do(c.GiveOrder(live.fake.name_at(seat), order))


def trading(position=None, **given):
    position = position or rock.Table(**given)
    return position, AtATable(position)


def test_passing_on_unneeded_cards_asks_only_about_one_that_helps():
    game, live = trading(A="a0 e60", B="b20 f20 g20 h20 i19")
    live.give(rock.B, "pass_unneeded")
    assert game.offer("a0").actors == (rock.C,)
    assert game.decline().offer("e60").actors == (rock.C, rock.B)


def test_a_bid_ends_sitting_out_and_is_not_withdrawn_by_it():
    game, live = trading()
    live.give(rock.B, "sit_out")
    game.offer("a1").bid(rock.B, "b1")
    assert (live.orders(rock.B), [bid.seat for bid in game.view().auction.bids]) == ([], [rock.B])


@pytest.mark.parametrize(("held", "left"), [("c1 c2 c3 c4 c5", 5), ("c1 c2 c3", 4)])
def test_a_card_offered_for_me_goes_only_if_nobody_bids_and_i_hold_too_many(held, left):
    game, live = trading(C=held)
    live.give(rock.C, "offer", card="c1")
    game.end_turn()
    assert (game.view().auction.card.id, game.actors) == ("c1", (rock.B, rock.A))
    for seat in game.actors:
        game.play(seat, rock.act.Pass())
    assert (game.actors, live.orders(rock.C)) == ((rock.B,), [])
    assert (len(game.view(rock.C).hand), "c1" in game.hand(rock.C)) == (left, left < 5)


@pytest.mark.parametrize(("held", "bids"), [("c1 c2 c3", True), ("c1 c50 c51", False)])
def test_a_bid_or_the_chance_to_call_deadline_waits_for_the_seller(held, bids):
    game, live = trading(C=held)
    live.give(rock.C, "offer", card="c1")
    live.give(rock.B, "sit_out")
    game.end_turn()
    game.bid(rock.A, "a1") if bids else game.play(rock.A, rock.act.Pass())
    assert (game.phase, game.actors) == ("auction", (rock.C,))


def test_a_band_is_presented_as_drafted_once_and_only_in_its_turn():
    game, live = trading(rock.lining_up())
    casts = [{"type": "cast", "card": card.id, "member": 1} for card in game.view(rock.C).hand]
    words = [{"type": "name_band", "text": "Gone Fishing"}, {"type": "pitch", "text": "Back soon."}]
    live.draft = new_draft(live.fake.table, "cy", live.fake.table.seq, casts + words)
    live.give(rock.C, "present")
    assert game.view().bands == ()
    _, band_shown = game.pitch(rock.A).view().bands
    assert (band_shown.name, band_shown.pitch, live.orders(rock.C)) == ("Gone Fishing", "Back soon.", [])
    with rock.refused("no band to present"):
        live.give(rock.C, "present")


def test_orders_wait_out_a_pause_and_never_pass_to_the_next_holder_of_a_seat():
    game, live = trading()
    fake = live.fake
    fake.do(c.ChangeSettings("ann", paused=True))
    live.give(rock.C, "sit_out")
    live.give(rock.B, "sit_out")
    assert game.offer("a1").actors == (rock.C, rock.B)
    fake.let_in("di", rock.B, by="bo")
    fake.do(c.ChangeSettings("ann", paused=False))
    live.follow()
    assert game.actors == (rock.B,)


def test_orders_and_their_moves_are_in_the_log_and_a_repeat_adds_nothing():
    fake = FakeTable.started("band-manager", 3, backstory=False)
    manager, guest = fake.actor, fake.name_at((fake.actor + 2) % 3)
    order = c.GiveOrder(guest, {"type": "sit_out"})
    assert fake.do(order) == fake.do(order) == fake.do(c.WithdrawOrder(guest, "pick"))
    fake.play(manager, fake.table.game.action({"type": "go_on_tour"}))
    fake.restart()
    seq = fake.do(c.FollowOrders((manager + 2) % 3))
    fake.restart()
    assert fake.table.interventions.after(0) == [(seq, (guest, "order"))]
    assert (fake.table.played_at.keys(), fake.table.steps) == ({manager}, ())
    fake.do(c.WithdrawOrder(guest, "sit_out"))
    assert fake.reloaded().orders.of(guest) == ()


def test_a_game_without_standing_orders_says_so():
    with pytest.raises(greenroom.IllegalMove, match="Bebop has no standing orders"):
        FakeTable.started("bebop", 2).do(c.GiveOrder("ann", {"type": "sit_out"}))
