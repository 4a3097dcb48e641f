"""The one move that the page puts forward for a person. None of them commits anybody to a tour."""

from greenroom.games.band_manager.bots.casual import autofill, drafting, hand
from greenroom.games.band_manager.bots.casual.evaluator import Evaluator, guessing
from greenroom.games.band_manager.display.best_tours import SuggestedTour
from greenroom.games.band_manager.display.ready_offers import ReadyOffer
from greenroom.games.band_manager.rules.actions import Pick
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.parts import Advice


def outside_a_negotiation(ruleset: Ruleset, view: BandView) -> Advice | None:
    if not view.legal:
        return None
    match view.phase:
        case "divide" if view.tour:
            return _most_fans(ruleset, view) or hand.pick(guessing(ruleset, view), view.tour)
        case "hand_limit":
            return hand.shed(guessing(ruleset, view))
        case "hire" | "entourage" | "swap":
            return drafting.advise(ruleset, view)
        case "trade_in":
            return hand.trade_in(guessing(ruleset, view))
    return None


def _most_fans(ruleset: Ruleset, view: BandView) -> Advice | None:
    """The fan cards that a deal promised suppose that everybody takes fans first."""
    fans = ruleset.fans
    best = max((it for it in view.legal if isinstance(it, Pick)), key=lambda pick: fans[pick.card])
    return Advice((best,), "The most fans in the spoils.") if fans[best.card] else None


def first_tour(tours: tuple[SuggestedTour, ...]) -> Advice | None:
    """Of those that kick nobody."""
    tour = next((tour for tour in tours if not tour.kicks), None)
    if tour is None:
        return None
    unfinished = "if the others fill its gaps" if tour.outlook.missing else "from your cards and the offers"
    no_badge = "It leaves you no badge, so you pick only once." if tour.without_badge else None
    sentences = (f"A level {tour.outlook.level} tour, {unfinished}.", no_badge, tour.caution)
    return Advice(tour.move, " ".join(filter(None, sentences)))


def first_offer(offers: tuple[ReadyOffer, ...]) -> Advice | None:
    """It is only drafted."""
    if not offers or not (drafting_it := offers[0].move[:-1]):
        return None
    if offers[0].caution:
        return Advice(drafting_it, f"{offers[0].caution} You could stay out.")
    if offers[0].deal.rivals:
        return Advice(drafting_it, "This competes with another offer.")
    return Advice(drafting_it, "Your share should be worth more than these cards.")


def solo_level(evaluator: Evaluator) -> int:
    """The highest level that the active seat's own hand can fill, or 0."""
    level = 0
    while level < evaluator.ruleset.levels:
        filled = autofill.fill(evaluator, {}, level + 1, {evaluator.seat: 0.0})
        if autofill.gaps(evaluator, filled, level + 1):
            break
        level += 1
    return level
