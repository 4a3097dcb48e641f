"""What holds of every expert and legend, however little it may think."""

from functools import partial
from random import Random

import pytest

import greenroom
from greenroom.bots import coach
from greenroom.kernel.codec import fingerprint
from tests.conformance.checks import check_json, refusal

TINY = 0.02


def expert_of(position):
    return position.game._rules.judge()


def its_advice_is_legal_and_depends_on_the_view_alone(position, level, reused):
    """`reused` has seen the earlier positions, and must have kept nothing from them."""
    match = position.match
    for seat in position.seats():
        view = match.view(seat)
        advice = reused.advise(view)
        assert fingerprint(view) == fingerprint(match.view(seat)), "the expert changes its view"
        fresh = greenroom.bot(position.game, level, 1, TINY)
        assert fresh.advise(match.copy().view(seat)) == advice, "the expert is not deterministic"
        assert advice.move or seat not in match.actors(), "the expert does not move when waited for"
        assert not advice.move or refusal(match.copy(), seat, *advice.move) is None, "the expert is refused"
        assert advice.reason.strip(), "the expert gives no reason"


def its_chances_are_shares_of_one_win(position):
    for seat in (position.mover, None):
        view = position.match.view(seat)
        chances = expert_of(position).chances(view, Random(1))
        assert len(chances) == position.match.players
        assert all(0 <= chance <= 1 for chance in chances), "a chance is not from 0 to 1"
        assert sum(chances) == pytest.approx(1), "the chances do not add up to 1"
        assert expert_of(position).chances(view, Random(1)) == chances, "the chances are not deterministic"


def what_it_would_rather_have_done_is_legal(position):
    view = position.match.view(position.mover)
    hint = partial(coach.hint, position.game, budget=TINY)
    regret = expert_of(position).regret(view, position.move, hint, Random(1))
    if regret is not None:
        assert 0 <= regret.cost <= 1, "a regret's cost is not from 0 to 1"
        assert regret.better.move != position.move, "the better move is the same move"
        better = regret.better.move
        assert not better or refusal(position.match.copy(), position.mover, *better) is None
        check_json(regret)


def conform_as_expert(positions):
    game = positions[0].game
    bots = {level: greenroom.bot(game, level, 1, TINY) for level in game._rules.searchers()}
    for position in positions:
        for level, reused in bots.items():
            its_advice_is_legal_and_depends_on_the_view_alone(position, level, reused)
        if not position.match.over:
            its_chances_are_shares_of_one_win(position)
            what_it_would_rather_have_done_is_legal(position)
