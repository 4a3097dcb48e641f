"""The casual bot's entry point. It rates each deal by a typical pot, and looks no further than this tour."""

from random import Random

from greenroom.games.band_manager.bots.casual import drafting, hand, joining, managing
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator, guessing
from greenroom.games.band_manager.bots.styles import Style
from greenroom.games.band_manager.rules.actions import Tell
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.stories import backstories
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.parts import Advice


def advise(ruleset: Ruleset, style: Style, view: BandView, rng: Random) -> Advice:
    return decide(guessing(ruleset, view, style), view, rng) if view.legal else joining.NO_MOVE


def decide(evaluator: Evaluator, view: BandView, rng: Random) -> Advice:
    ruleset, tour = evaluator.ruleset, view.tour
    match view.phase:
        case "hire" | "entourage" | "swap":
            return drafting.advise(ruleset, view)
        case "backstory":
            return Advice(
                (Tell(rng.choice(backstories(ruleset, view.hand, nsfw=view.options.nsfw))),),
                "Any story will do. Everybody then votes, and the favourite’s teller takes the first turn.",
            )
        case "vote":
            return Advice(
                (rng.choice(view.legal),),
                "This vote only settles who takes the first turn, so any story that you like will do.",
            )
        case "trade_in":
            return hand.trade_in(evaluator)
        case "turn":
            return managing.take_turn(evaluator)
        case "hand_limit":
            return hand.shed(evaluator)
    assert tour is not None
    if view.phase == "divide":
        return hand.pick(evaluator, tour)
    return (
        managing.negotiate(evaluator, tour)
        if view.seat == tour.manager
        else joining.negotiate(evaluator, tour)
    )
