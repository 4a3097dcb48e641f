"""Practice, secrets, and games that cannot finish."""

from tests.games.band_manager.table import A, B, M, Table, names, refused


def test_a_turn_is_practice_or_a_tour():
    t = Table()
    assert (t.can(M), t.can(A)) == ({"practise", "go_on_tour"}, set())
    with refused("not your turn"):
        t.do(A, "practise")


def test_practice_draws_one_career_card_in_secret():
    t = Table(M="fan2")
    t.piles(career_deck="gear4")
    t.practise()
    assert t.hand(M) == "fan2 gear4"
    assert names(t.match.events(M)[-2].cards) == "gear4"
    for seat in (A, None):
        view, told = t.match.view(seat), t.match.events(seat)[-2]
        assert (view.players[M].hand_size, names(view.players[M].shown), view.scores[M]) == (2, "fan2", 2)
        assert (told.drew, told.cards) == (1, ())


def test_a_secret_card_is_known_once_it_is_offered_or_laid_but_not_when_drafted():
    t = Table()
    t.piles(career_deck="hype0 hype0 hype0")
    t.practise(3)
    t.do(M, "go_on_tour")
    t.offer(A, "hype-1", {"hype-1": "hype0"})
    t.draft(B, "hype-1", {"hype-1": "hype0"})
    t.lay("hype0", "hype-1")
    t.do(M, "give_up")
    assert [names(player.shown) for player in t.match.view(None).players] == ["hype0", "hype0", ""]


def test_picks_are_public():
    t = Table("M0 M1 M1 M0*A")
    t.piles(career_deck="hype4 gear4")
    t.go()
    t.do(M, "pick", card="hype4")
    assert names(t.match.view(B).players[M].shown) == "hype4"


def test_a_card_that_was_once_public_is_secret_again_when_practice_draws_it():
    t = Table()
    t.piles(career_deck="", career_discards="gear4")
    t.practise()
    assert (t.hand(M), t.match.view(A).players[M].shown) == ("gear4", ())


def test_a_whole_round_with_no_fans_to_deal_ends_the_game_and_most_fans_wins():
    t = Table(players=4, M="fan2", A="fan1")
    t.state.banked[A] = tuple(t.take("fan2"))
    t.piles(fan_deck="")
    t.practise(3)
    assert not t.match.over
    t.practise()
    assert (t.match.ending, t.match.winners) == ("stalemate", (A,))


def test_a_discarded_fan_card_starts_that_round_again():
    t = Table("M0 M0 M0 M0 M1 \n M0 M0 M0 M0")
    t.piles(fan_deck="")
    t.state.fanless_turns = 2
    t.go()
    t.practise(3)
    assert not t.match.over


def test_a_whole_round_with_no_tour_and_no_draw_ends_the_game_and_a_tie_is_shared():
    t = Table(M="fan2", A="fan1", B="fan1 fan1")
    t.piles(career_deck="gear0")
    t.practise(3)
    assert not t.match.over
    t.do(M, "go_on_tour")
    t.do(M, "give_up")
    assert (t.match.ending, t.match.winners, t.match.turns) == ("stalemate", (M, B), 4)


def test_a_tour_starts_the_idle_round_again():
    t = Table("Mp Mp Mp Mp")
    t.piles(career_deck="", fan_deck="fan1 fan1")
    t.state.idle_turns = 2
    t.go()
    t.practise(2)
    assert not t.match.over


def test_the_game_ends_after_300_turns():
    t = Table(B="fan1")
    t.state.turns = 298
    t.practise()
    assert not t.match.over
    t.practise()
    assert (t.match.ending, t.match.winners, t.match.turns) == ("stalemate", (B,), 300)


def test_a_secret_card_that_is_discarded_and_comes_back_as_spoils_is_public():
    t = Table(M="fan1 " * 6 + "passion " * 4, A="passion " * 4)
    t.piles(career_deck="hype4", fan_deck="fan2 fan2")
    t.practise(3)
    for seat in (M, A):
        t.do(seat, "go_on_tour")
        for slot in ("hype-1", "chops-1", "riffs-1", "gear-1"):
            t.do(seat, "lay", card="passion", slot=slot)
        t.do(seat, "set_out", revision=t.tour.revision, text="")
        if seat == M:
            t.do(M, "discard", card="hype4")
    assert names(t.match.view(B).players[A].shown) == "fan2 hype4"
