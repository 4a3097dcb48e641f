"""Where the rules versions differ: further offers, presenting in turn, and who trades in a playoff."""

from itertools import product
from random import Random

import pytest

import greenroom
from greenroom.bots.coach import hint
from greenroom.games.rockening.rules import actions as act
from greenroom.kernel.match import may_take_back, moment
from tests.games.rockening.table import GAME, A, B, C, D, Table, lining_up, names, playoff, refused, voting

LEVELS = ("random", "beginner", "casual", "skilled", "expert", "legend")


def offers(table, seat=A):
    return [action.card for action in table.match.legal(seat) if action.type == "offer"]


def moves_for(table, seat):
    """What bots of every level, a hint, a stand-in and a clock would do."""
    view, hooks = table.view(seat), table.game._rules
    bots = [greenroom.bot(table.game, level, seed, 0.05) for level in LEVELS for seed in range(4)]
    moves = [bot.advise(view).move for bot in bots] + [hint(table.game, view, 0.05).move]
    return {*moves, hooks.stand_in(view, Random(1)), hooks.default_move(view, Random(1))}


# Further offers


def test_after_declining_all_a_player_may_offer_another_card():
    table = Table().offer("a1").bid(B, "b1").decline()
    assert (table.actors, offers(table), table.preview(A).blocked.offer) == ((A,), ["a2", "a3"], None)
    auction = table.offer("a2").view(B).auction
    assert (auction.bids, auction.draft.cards, auction.actions_left, table.actors) == ((), (), 200, (C, B))
    assert table.bid(C, "c1").take(C).hand(A) == "a1 a3 c1"


def test_each_card_is_offered_once_a_turn():
    table = Table().offer("a1").decline()
    with refused("already offered that card"):
        table.offer("a1")
    table.offer("a3").decline().offer("a2").decline()
    assert (table.view(B).offered, table.can(A)) == (("a1", "a3", "a2"), {"discard", "end_turn"})
    assert "each card may be offered once" in table.preview(A).blocked.offer
    assert [table.end_turn() for _ in range(3)] == [A, C, B]
    assert offers(table)[:3] == ["a1", "a2", "a3"]


def test_a_trade_or_a_discard_still_ends_the_offers():
    traded = Table().offer("a1").decline().offer("a2").bid(B, "b1").take(B)
    for table in (traded, Table().offer("a1").decline().discard(A, "a1")):
        with refused("Trading is over for this turn"):
            table.offer("a3")


def test_version_1_has_one_auction_a_turn():
    table = Table(rules=1).offer("a1").decline()
    assert (table.phase, offers(table)) == ("discard", [])
    with refused("one auction at most"):
        table.offer("a2")


def test_a_second_auction_makes_answers_to_the_first_stale():
    table = Table().offer("a1")
    first = moment(table.match)
    assert moment(table.decline().offer("a2").match) != first


def test_only_a_legend_offers_a_second_card_and_nobody_a_third():
    table = Table(A="a1 a2 a3 a4 a5 a9")
    assert any(move[0].type == "offer" for move in moves_for(table, A))
    view = table.offer("a9").decline().view(A)
    for level, seed in product(LEVELS[:-1], range(4)):
        assert all(it.type != "offer" for it in greenroom.bot(table.game, level, seed, 0.05).choose(view))
    assert offers(table.offer("a1").decline())
    assert not any(action.type == "offer" for move in moves_for(table, A) for action in move)


# Presenting


def called_by_d(**given):
    table = Table(4, D="d100", **given)
    table.end_turn()
    table.call().play_out()
    return table


def test_bands_are_presented_in_turn_from_the_caller_and_shown_at_once():
    table, shown = called_by_d(), []
    for seat in (D, C, B, A):
        assert (table.phase, table.actors) == ("line_up", (seat,))
        shown.append(seat)
        assert [event.band.seat for event in table.pitch(seat).told(None, "band_shown")] == [seat]
        assert [band.seat for band in table.view(A).bands] == list(table.view().presented) == shown
        assert names(table.view().players[seat].held) == table.hand(seat)
    assert table.phase == "vote"


def test_the_others_cast_and_name_in_secret_but_do_not_pitch():
    table = lining_up()
    views = [table.view(seat) for seat in (A, C, None)]
    table.play(B, *table.preview(B).line_up.move[:-1])
    assert (table.events, [table.view(seat) for seat in (A, C, None)]) == ([], views)
    assert table.can(B) == {"cast", "name_band"}
    with refused("not your turn to present"):
        table.play(B, act.Pitch("Me first."))
    assert "pitch" in table.pitch(A, C).can(B)


def test_a_later_player_can_recast_and_an_earlier_one_cannot():
    table = lining_up()
    table.play(C, *[act.Cast(card.id, 0) for card in table.view(C).hand], act.NameBand("Early"))
    table.pitch(A)
    assert (table.view(C).bands[0].pitch, table.view(C).line_up.name) == ("We rock.", "Early")
    assert (table.can(A), table.preview(A).line_up) == (set(), None)
    with refused("You have presented"):
        table.play(A, act.NameBand("Second Thoughts"))
    table.play(C, act.Cast("c1", 1), act.Pitch("They do not."))
    band = table.view().bands[1]
    assert (band.name, band.parts[-1].role, band.pitch) == ("Early", "drums", "They do not.")


def test_under_version_1_bands_are_secret_until_all_are_in_then_shown_from_the_caller():
    table = called_by_d(rules=1)
    assert table.actors == (D, C, B, A)
    table.pitch(A, B, D)
    assert (table.actors, table.view(C).bands, table.view(C).players[D].held) == ((C,), (), ())
    with refused("handed in"):
        table.play(A, act.NameBand("Second Thoughts"))
    assert [event.band.seat for event in table.pitch(C).told(None, "band_shown")] == [D, C, B, A]


def test_nobody_moves_for_a_seat_before_it_is_the_presenter():
    table = lining_up()
    assert moves_for(table, C) == {()}
    assert all(moves_for(table.pitch(A), C))


def test_a_presentation_cannot_be_taken_back_though_the_hand_was_known():
    table = voting(decks=["", "", ""]).vote("BCA").vote("BCA")
    table.play_out()
    table.play(C, act.NameBand("Late"))
    assert may_take_back(table.before, table.match)
    assert not may_take_back(table.pitch(A).before, table.match)


def test_a_playoff_tells_new_bands_from_those_of_the_last_round():
    table = playoff()
    assert (table.view().presented, len(table.preview(C).verdicts)) == ((), 4)
    table.play_out()
    view = table.pitch(A).view(B)
    assert (view.presented, [band.seat for band in view.bands]) == ((A,), [A, D, C, B])
    assert [verdict.seat for verdict in table.preview(C).verdicts] == [D, C, B]


# Trading in a playoff


def out_turn(**given):
    """The turn of D, who is out of the playoff between A and B."""
    table = playoff(**given)
    table.end_turn()
    return table


@pytest.mark.parametrize(("version", "turns"), [(1, [A, B]), (2, [A, D, C, B])])
def test_who_has_a_turn_in_a_playoff(version, turns):
    assert playoff(rules=version).play_out() == turns


def test_a_caller_who_is_out_still_comes_first():
    assert voting(4).vote("BCDA").vote("BDDB").play_out() == [A, D, C, B]


def test_a_player_who_is_out_neither_draws_nor_discards():
    table = out_turn()
    assert [(event.type, event.trade_only) for event in table.events] == [("turn_began", True)]
    assert (len(table.view(D).hand), table.can(D)) == (4, {"offer", "end_turn"})
    with refused("out of the playoff"):
        table.discard(D, "d1")
    assert "out of the playoff" in table.preview(D).blocked.discard


def test_a_player_who_is_out_may_offer_cards_and_end_over_five():
    table = out_turn().offer("d1", D).decline().offer("d2", D).bid(B, "b1 b2 b3").take(B)
    preview = table.preview(D)
    assert (len(table.view(D).hand), table.can(D)) == (6, {"end_turn"})
    assert (preview.must_discard, preview.may_discard, preview.blocked.end_turn) == (0, 0, None)
    assert moves_for(table, D) == {(act.EndTurn(),)}
    table.play_out()
    assert (len(table.view(D).hand), table.phase) == (6, "line_up")


def test_a_player_who_is_out_keeps_a_card():
    table = playoff().offer("a50").bid(D, "d1 d2 d3")
    table.play(D, *[act.AddCard(card.id) for card in table.view(D).hand[3:]], act.MakeBid())
    table.take(D).end_turn()
    table.offer("a50", D).bid(B, promise="A beer")
    with refused("hand empty"):
        table.take(B)


def test_a_band_that_buys_from_a_player_who_is_out_is_cut_to_the_limit():
    table = out_turn(band_size=4)
    for seat, card in ((D, "d2"), (C, "c2")):
        table.offer(card, seat).bid(A, promise="A beer").take(A).end_turn()
    table.play_out()
    assert (table.phase, table.actors, table.preview(A).must_discard) == ("trim", (A, B), 1)


def test_bots_that_are_out_just_end_their_turn():
    assert moves_for(out_turn(), D) == {(act.EndTurn(),)}


def test_a_view_from_a_version_1_game_is_imagined_under_its_own_rules():
    view = lining_up(rules=1).pitch(C).view(B)
    imagined = GAME.imagine(view, seed=1)
    assert imagined.view(B) == view
    imagined.play(B, *greenroom.bot(GAME, "casual", 1).choose(view))
    assert imagined.actors() == (A,)
