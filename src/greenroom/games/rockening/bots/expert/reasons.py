"""Why a move is good, in a player's words. They are shown as hints."""

from collections.abc import Sequence

from greenroom.games.rockening.bots.audience.reasons import describe
from greenroom.games.rockening.bots.evaluator import Evaluator, played_roles
from greenroom.games.rockening.bots.expert.choices import Choice
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.edition.roles import CORE_ROLES
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.state import Pile, fights_in
from greenroom.games.rockening.rules.terms import Part
from greenroom.games.rockening.rules.view import AuctionView, RockView
from greenroom.kernel.text.english import counted, listed

_MOST_NAMED = 3


def explain(evaluator: Evaluator, view: RockView, choice: Choice, chance: float) -> str:
    if view.auction is None:
        return _closing(evaluator, view, choice, chance)
    if choice.position.partner is None:
        return _no_deal(view, view.auction)
    return _deal(evaluator, view, choice)


def offering(evaluator: Evaluator, view: RockView, card: Card) -> str:
    _, band = evaluator.best_few(view.hand, view.options.band_size)
    why = "may fetch a card that suits your band better" if card in band else "would not make your band"
    return f"Offer {card.band}: it {why}, and you can still decline every bid."


def fielding(evaluator: Evaluator, view: RockView, parts: Sequence[Part]) -> str:
    facts = describe(evaluator, evaluator.understand(parts))
    return f"No other line-up from these cards is better balanced. {facts}"


def voting(view: RockView, vote: act.Vote) -> str:
    [band] = [band for band in view.bands if band.seat == vote.seat]
    return f"Taste aside, {band.name} makes the best case of those that you can vote for. {vote.text}"


def _closing(evaluator: Evaluator, view: RockView, choice: Choice, chance: float) -> str:
    kept = tuple(card for card in view.hand if card not in choice.gives)
    fights, discard = fights_in(kept), f"Discard {_names(choice.gives)}"
    if choice.position.calls:
        call = f"{discard}, then call" if choice.gives else "Call"
        percent = min(95, max(5, 5 * round(20 * chance)))
        why = f"you have {fights} fights, and waiting would not better your chance of about {percent}%"
        return f"{call} Deadline: {why}."
    if view.stage == "open" and fights >= view.deadline:
        wait = f"{discard}, and hold" if choice.gives else "Hold"
        return f"{wait} off calling Deadline: your band stands a better chance after more cards."
    if not choice.gives:
        return "Keep every card: none of them does your band any harm."
    size = view.options.band_size
    if (
        view.stage == "open"
        and evaluator.best_few(kept, size)[0] < evaluator.best_few(view.hand, size)[0] - 0.5
    ):
        return f"{discard}: that leaves {counted(fights, 'fight')} in hand on the way to Deadline."
    covered = [role for role in CORE_ROLES if role in _roles(evaluator, view, kept)]
    rest = f", and you still have {listed(covered)}" if covered else ""
    return f"{discard}: that costs your band least{rest}."


def _no_deal(view: RockView, auction: AuctionView) -> str:
    band = auction.card.band
    if view.seat != auction.seller:
        if view.stage != "open" and view.seat not in view.contenders:
            return "Pass: you are out of the playoff, so no card can help you in this game."
        return f"Pass: {band} would not help your band enough to be worth a card of your own."
    if not auction.bids:
        return f"Close the auction: nobody has bid for {band}."
    if any(bid.promise for bid in auction.bids):
        return f"Keep {band}: no bid of cards alone is worth it, and only you can price a promise."
    return f"Keep {band}: no bid is both a fair price and a help to your band."


def _deal(evaluator: Evaluator, view: RockView, choice: Choice) -> str:
    given = _names(choice.gives, choice.position.blind_out)
    return (
        f"{_why_trade(evaluator, view, choice)}, though at a table for keeps you part with {given} for good."
    )


def _why_trade(evaluator: Evaluator, view: RockView, choice: Choice) -> str:
    size = view.options.band_size
    after = (*[card for card in view.hand if card not in choice.gives], *choice.gets)
    joining = tuple(card for card in evaluator.best_few(after, size)[1] if card in choice.gets)
    if joining:
        card = max(joining, key=lambda card: evaluator.traits(card).merit)
        had = _roles(evaluator, view, view.hand)
        if new := [role for role in _roles(evaluator, view, after) if role not in had and role in CORE_ROLES]:
            return f"With {_names(joining)} your band covers {listed(new)}"
        if evaluator.traits(card).fit > 0:
            return f"{card.band} would join your band and fit the theme"
        if card.wins:
            record = f"{counted(card.wins, 'win')} in {counted(card.fights, 'fight')}"
            return f"{card.band} would join your band with {record}"
        if not choice.position.blind_in:
            return f"{card.band} would round out your band"
    if choice.position.blind_in:
        return "A blind card is one more draw for your band"
    if view.stage == "open" and fights_in(choice.gets) > fights_in(choice.gives):
        return f"{_names(choice.gets)} would bring you nearer to Deadline"
    return "This swap leaves you a little better placed than no deal"


def _roles(evaluator: Evaluator, view: RockView, hand: Pile) -> list[str]:
    _, band = evaluator.best_few(hand, view.options.band_size)
    return played_roles(evaluator.understand(evaluator.best_parts(band)))


def _names(cards: Pile, blind: int = 0) -> str:
    names = [card.band for card in cards] if len(cards) <= _MOST_NAMED else [f"{len(cards)} cards"]
    if blind:
        names.append("a blind card from your deck" if blind == 1 else f"{blind} blind cards from your deck")
    return listed(names)
