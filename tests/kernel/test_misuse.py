"""Every mistake that a caller can make with the public API is a GreenroomError that names it."""

import pytest

import greenroom
from greenroom import BadEdition, BadRecord, GreenroomError, IllegalMove

GAME = greenroom.load("band-manager")
TELL = GAME.action({"type": "tell", "text": ""})
VOTE = GAME.action({"type": "vote", "seat": 1})


class Numpyish:
    """A whole number that is no int, like numpy's."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


MISTAKES = [
    (lambda m: greenroom.load("band_manager"), GreenroomError, "Did you mean 'band-manager'"),
    (lambda m: greenroom.load(["chess"]), GreenroomError, "Choose from: band-manager"),
    (lambda m: greenroom.load("band-manager", edition={}), BadEdition, "path of a TOML file"),
    (lambda m: GAME.start(2), GreenroomError, "3 to 5 players, not 2"),
    (lambda m: GAME.start(6), GreenroomError, "3 to 5 players, not 6"),
    (lambda m: GAME.start("3"), GreenroomError, "not '3'"),
    (lambda m: GAME.start(3.0), GreenroomError, "not 3.0"),
    (lambda m: GAME.start(seed="7"), GreenroomError, "A seed is a whole number"),
    (lambda m: GAME.start(quik=True), GreenroomError, "Did you mean 'quick'"),
    (lambda m: GAME.start(self=True), GreenroomError, "no option 'self'"),
    (lambda m: GAME.start(quick="yes"), GreenroomError, "quick: .*boolean"),
    (lambda m: GAME.start(quick=object()), GreenroomError, "not JSON data"),
    (lambda m: GAME.imagine(m), GreenroomError, "Expected a view"),
    (lambda m: GAME.imagine(greenroom.to_json(m.view(0))), GreenroomError, "not a dict"),
    (lambda m: GAME.imagine(m.view(0), seed=0.5), GreenroomError, "A seed"),
    (lambda m: GAME.imagine(m.view(0)).record(), GreenroomError, "no record"),
    (lambda m: m.copy(seed=[]), GreenroomError, "A seed"),
    (lambda m: m.legal(None), GreenroomError, "no seat None"),
    (lambda m: m.play(0), IllegalMove, "at least one action"),
    (lambda m: m.play(0, [TELL]), IllegalMove, r"play\(seat, \*move\)"),
    (lambda m: m.play(0, {"type": "tell", "text": ""}), IllegalMove, r"game.action\(\)"),
    (lambda m: m.play(0, greenroom.Action()), IllegalMove, "cannot do that now"),
    (lambda m: m.play(0, VOTE, TELL), IllegalMove, "must be the last"),
    (lambda m: m.play(0, TELL, TELL), IllegalMove, "have told"),
    (lambda m: greenroom.bot("band-manager"), GreenroomError, "Expected a game"),
    (lambda m: greenroom.bot(GAME, "causal"), GreenroomError, "Did you mean 'casual'"),
    (lambda m: greenroom.bot(GAME, seed="x"), GreenroomError, "A seed"),
    (lambda m: greenroom.bot(GAME).choose(m), GreenroomError, "Expected a view"),
    (lambda m: greenroom.to_json(m), GreenroomError, "no JSON form"),
    (lambda m: greenroom.replay("game.json"), BadRecord, "not a Greenroom record"),
    (lambda m: greenroom.replay(m.record(), seed="x"), GreenroomError, "A seed"),
]


@pytest.mark.parametrize(("mistake", "error", "why"), MISTAKES, ids=[why for *_, why in MISTAKES])
def test_a_mistake_is_named_and_changes_nothing(mistake, error, why):
    match = GAME.start(3, seed=1)
    with pytest.raises(error, match=why):
        mistake(match)
    assert match.view(0) == GAME.start(3, seed=1).view(0)
    assert match.record()["moves"] == []


@pytest.mark.parametrize("seat", [-1, 3, True, 1.0, "0", [0], Numpyish(3)])
def test_a_seat_that_is_not_there(seat):
    match = GAME.start(3, seed=1)
    for ask in (match.legal, match.view, match.events):
        with pytest.raises(GreenroomError, match="the seats are 0 to 2"):
            ask(seat)
    with pytest.raises(IllegalMove, match="the seats are 0 to 2"):
        match.play(seat, TELL)


def test_numpys_integers_do_for_players_seeds_and_seats():
    match, plain = GAME.start(Numpyish(4), Numpyish(7)), GAME.start(4, 7)
    match.play(Numpyish(1), TELL)
    plain.play(1, TELL)
    assert match.record() == plain.record()
