"""Each crew member's ability: in the rules, in the previews, and in the casual bot's hands."""

import pytest

import greenroom
from tests.games.band_manager.table import GAME, A, B, M, Table, names, refused


def helped(table, seat=None):
    effects = [event.effect for event in table.match.events(seat) if event.type == "crew_helped"]
    return [(effect.seat, effect.crew, effect.cards) for effect in effects]


def preview(table, seat=M):
    return GAME._rules.preview(table.match.view(seat))


def promised(table):
    return [(effect.seat, effect.crew, effect.cards) for effect in preview(table).outlook.crew]


def fan_cards(cards):
    return sum(card.startswith("fan") for card in cards)


def bot_moves(table, seat=M):
    return table.match.play(seat, *greenroom.bot(GAME, seed=1).choose(table.match.view(seat)))


def toured(events):
    [tour] = [event for event in events if event.type == "tour_set_out"]
    return tour


def test_the_roadie_raises_the_hand_limit_to_nine():
    table = Table("M1 M1 M1 M1", crew={M: "roadie"}, M="hype0 " * 7)
    table.go()
    assert (table.phase, preview(table).hand_limit, preview(table, A).hand_limit) == ("hand_limit", 9, 7)
    bot_moves(table)
    assert (table.phase, len(table.match.view(M).hand), helped(table)) == ("turn", 9, [(M, "roadie", 2)])


def test_the_roadie_is_not_named_for_a_small_hand_and_carries_for_nobody_else():
    small = Table("M1 M1 M1 M1", crew={M: "roadie"}, M="hype0 " * 3)
    small.go()
    other = Table("M0 M0 M0 A0*A", crew={A: "roadie"}, M="hype0 " * 8)
    other.go()
    assert (helped(small), other.phase) == ([], "hand_limit")


@pytest.mark.parametrize(
    ("grid", "hand", "effects"),
    [
        ("A0*A A0 A0 M0", "chops0 hype0", [(A, "roadie", 1)]),
        ("M0*A A0*M M0 M0", "hype0", []),  # a badge comes first
        ("M0*A A1 M0 M0", "hype0", []),
    ],
)
def test_the_roadie_brings_home_one_unbadged_0_of_yours(grid, hand, effects):
    table = Table(grid, crew={A: "roadie"})
    assert promised(table) == effects
    table.go()
    table.divide()
    assert (table.hand(A), helped(table)) == (hand, effects)


@pytest.mark.parametrize(("grid", "action"), [(None, "practise"), (". . . .", "give_up")])
def test_the_teacher_draws_two_in_secret(grid, action):
    table = Table(grid, crew={M: "teacher"})
    assert preview(table).practice_cards == 2
    table.do(M, action)
    table.practise()
    players = table.match.view(B).players
    assert [(player.hand_size, player.shown) for player in players[:2]] == [(2, ()), (1, ())]
    assert helped(table) == [(M, "teacher", 1)]


@pytest.mark.parametrize(
    ("grid", "fans", "effects"),
    [
        ("A2*M M0 M0 M0*A", 3, [(A, "publicist", 1)]),  # whoever badges it
        ("Ap*A M0 M0 M0", 2, [(A, "publicist", 1)]),
        ("A0*A M0 M0 M0", 0, []),
        ("M2*A A0 M0 M0", 2, []),
        ("A2*A M0 M0 M0 M1\nM0 M0 M0 M0", 2, []),
    ],
)
def test_the_publicist_adds_one_to_a_paying_card_of_yours_on_level_1_hype(grid, fans, effects):
    table = Table(grid, crew={A: "publicist"})
    assert (preview(table).outlook.fan_cards, promised(table)) == (fans, effects)
    assert (fan_cards(table.go()), helped(table)) == (fans, effects)


def test_the_understudy_moves_one_career_card_a_column_to_the_left():
    table = Table(". . M0 M0", crew={M: "understudy"}, M="chops3 riffs1 chops0 fan1")
    assert {a.slot for a in table.match.legal(M) if a.type == "lay" and a.card == "riffs-1-1"} >= {"chops-1"}
    for slot in ("hype-1", "gear-1"):
        with refused("one column to the left"):
            table.lay("riffs1", slot)
    with refused("A fan card goes in the fan column"):
        table.lay("fan1", "gear-1")
    with refused("Only a fan card"):
        table.lay("gear0", "fan-2")
    table.lay("chops0", "hype-1")
    table.lay("chops3", "hype-1")  # in its place
    with refused("standing in already"):
        table.lay("riffs1", "chops-1")
    table.lay("chops0", "chops-1")
    assert (fan_cards(table.go()), helped(table)) == (3, [(M, "understudy", 1)])


def test_a_guests_understudy_works_once_and_only_for_them():
    table = Table(". . M0 M0", crew={A: "understudy"}, M="chops0", A="chops2 riffs1")
    with refused("A chops card goes in the chops column"):
        table.lay("chops0", "hype-1")
    table.offer(A, "hype-1", {"hype-1": "chops2"})
    with refused("standing in already"):
        table.do(A, "draft_card", card="riffs1", slot="chops-1")
    table.admit(A)
    table.lay("chops0", "chops-1")
    assert promised(table) == [(A, "understudy", 1)]
    assert fan_cards(table.go()) == 2


def test_the_booker_takes_a_career_card_after_the_managers_first_pick():
    table = Table("A2*A M2*M B1*B M0", crew={M: "booker"})
    # Five cards: the manager's pick, the Booker's card, and then hype, chops, riffs.
    assert (preview(table).outlook.order, promised(table)) == ((M, A, M, B), [(M, "booker", 1)])
    first_fan, second_fan, *career = table.go()
    assert preview(table).pickers == (M, M, A, M, B)
    table.match.play(M, GAME.action({"type": "pick", "card": first_fan}))
    assert (preview(table).booking, [action.card for action in table.match.legal(M)]) == (True, career)
    with refused("takes a career card"):
        table.match.play(M, GAME.action({"type": "pick", "card": second_fan}))
    assert (table.divide(), helped(table)) == ("M A M B", [(M, "booker", 1)])


@pytest.mark.parametrize(
    ("grid", "booker", "order"), [("A3*A M0*M M0 M0", M, "M A M"), ("A0*A M3*M M0 M0", A, "M A M")]
)
def test_the_booker_needs_a_career_card_in_the_pot_and_a_manager(grid, booker, order):
    table = Table(grid, crew={booker: "booker"})
    assert promised(table) == []
    table.go()
    assert (table.divide(), helped(table)) == (order, [])


def test_the_promoter_spares_the_top_two_rows_their_fan_cards():
    table = Table("M0 M0 M0 M0\n" * 4, crew={M: "promoter"}, M="fan1")
    assert preview(table).outlook.missing == ("fan-2",)
    with refused("Still empty: level 2 fan[.]"):
        table.set_out()
    table.lay("fan1", "fan-2")
    table.go()
    assert helped(table) == [(M, "promoter", 2)]


def test_a_fan_card_that_the_promoter_spares_does_not_fill_another_gap():
    table = Table("M0 M0 M0 . M1\nM0 M0 M0 M0", crew={M: "promoter"}, M="gear0")
    assert "set_out" not in table.can(M)
    table.lay("gear0", "gear-2")
    table.go()
    assert helped(table) == []


def test_a_guests_promoter_spares_nothing():
    table = Table("M0 M0 M0 M0\nA0*A M0 M0 M0", crew={A: "promoter"})
    assert preview(table).outlook.missing == ("fan-2",)


def test_the_lawyer_keeps_a_card_from_a_solo_tour_and_the_whole_pot():
    table = Table("M0 M0 M0 M4", crew={M: "lawyer"})
    table.do(M, "place_badge", slot="gear-1")
    pot = table.go()
    assert (table.hand(M), helped(table)) == (names([*pot, "gear-4-1"]), [(M, "lawyer", 1)])
    assert len(pot) == 4


def test_the_lawyers_badge_stays_when_the_last_guest_goes():
    table = Table("M0*M M0*A M0 M0", crew={M: "lawyer"})
    assert promised(table) == []
    table.do(A, "leave")
    assert table.shows("M0*M M0 M0 M0")


@pytest.mark.parametrize(("seller", "draws"), [(M, 0), (A, 1), (B, 0)])
def test_the_merch_seller_draws_in_secret_for_having_had_the_fewest_picks(seller, draws):
    table = Table("M3*M A0*A M0 M0", crew={seller: "merch_seller"})  # M picks twice, A once, B stays out
    assert promised(table) == [(seller, "merch_seller", 1)] * draws
    table.go()
    table.divide()
    player = table.match.view(None).players[seller]
    assert (player.hand_size - len(player.shown), helped(table)) == (draws, [(A, "merch_seller", 1)] * draws)
    for seat, sees in ((A, 1), (M, 0), (None, 0)):
        assert sum(len(e.drawn) for e in table.match.events(seat) if e.type == "crew_helped") == sees * draws


@pytest.mark.parametrize(
    ("grid", "order", "sells"),
    [("M2*M A0*A B0*B M1", "M M A", False), ("M2*M A0*A B0*B M2", "M M A B", True)],
)
def test_the_merch_seller_may_tie_for_the_fewest_picks_but_not_beat_anybody(grid, order, sells):
    table = Table(grid, crew={A: "merch_seller"})
    table.go()
    assert (table.divide(), helped(table)) == (order, [(A, "merch_seller", 1)] * sells)


def test_equal_picks_sell_no_merch_and_the_bookers_card_is_not_a_pick():
    table = Table("A0*A M3*M M0 M0", crew={M: "booker", A: "merch_seller"})
    table.go()
    assert (table.divide(), helped(table)) == ("M M A", [(M, "booker", 1)])


def test_merch_comes_before_the_hand_limit():
    table = Table("A3*A M0 M0 M0", crew={M: "merch_seller"}, M="gear0 " * 6)
    table.go()
    assert (table.divide(), table.phase, len(table.match.view(M).hand)) == ("M A A", "hand_limit", 8)


def test_abilities_add_up():
    table = Table(". M0 M0 M0", crew={M: "understudy publicist lawyer"}, M="chops2")
    table.lay("chops2", "hype-1")
    table.do(M, "place_badge", slot="hype-1")
    assert fan_cards(table.go()) == 3
    assert "chops2" in table.hand(M)


def test_the_bot_fills_a_gap_with_its_understudy_and_badges_with_its_lawyer():
    table = Table(crew={M: "understudy lawyer"}, M="chops3 chops0 riffs0 gear0")
    grid = toured(bot_moves(table)).grid
    assert (grid[0].slot, grid[0].card) == ("hype-1", "chops-3-1")
    assert "chops3" in table.hand(M)


def test_the_bot_reaches_level_2_with_its_promoter():
    table = Table(crew={M: "promoter"}, M="hype1 hype0 chops3 chops0 riffs0 riffs0 gear0 gear0 fan1")
    tour = toured(bot_moves(table))
    assert (tour.level, len(tour.grid)) == (2, 8)


def test_a_suggested_offer_uses_the_understudy():
    table = Table(". M1 M1 M1", crew={A: "understudy"}, A="chops2")
    table.match.play(A, *preview(table, A).suggestion.move)
    [placed] = table.match.view(A).tour.draft.cards
    assert (placed.slot, placed.card) == ("hype-1", "chops-2-1")


def test_the_bot_leaves_the_best_career_card_to_its_booker():
    table = Table("A1*A M1*M M0 M0", crew={M: "booker"})
    fan, career = table.go()
    table.state.fan_deck.append(fan)
    table.state.career_deck.append(career)
    table.state.tour.pot = table.take("fan1 hype4")
    bot_moves(table)
    bot_moves(table)
    assert table.hand(M) == "chops1 fan1 hype4"
