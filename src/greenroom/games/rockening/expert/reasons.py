"""Why a move is good, in a player's words. They are shown as hints."""

from greenroom.games.rockening import actions as act
from greenroom.games.rockening.bots.judge import best_few, best_parts, plays, traits
from greenroom.games.rockening.bots.words import listed
from greenroom.games.rockening.cards import Card
from greenroom.games.rockening.expert.choices import Choice
from greenroom.games.rockening.roles import CORE_ROLES, role_of
from greenroom.games.rockening.state import Pile, fights_in
from greenroom.games.rockening.view import AuctionView, RockView

_MOST_NAMED = 3


def explain(view: RockView, choice: Choice, chance: float) -> str:
    if view.auction is None:
        return _closing(view, choice, chance)
    if choice.prospect.partner is None:
        return _no_deal(view, view.auction)
    return _deal(view, choice)


def offering(view: RockView, card: Card) -> str:
    _, band = best_few(view.hand, view.options.band_size, view.options.theme)
    why = "may fetch a card that suits your band better" if card in band else "would not make your band"
    return f"{card.band} {why}. See what the others bid: you can still decline."


def _closing(view: RockView, choice: Choice, chance: float) -> str:
    kept = tuple(card for card in view.hand if card not in choice.gives)
    fights, lines = fights_in(kept), []
    if choice.gives:
        lines.append(f"{_why_discard(view, choice.gives, kept)}.")
    if isinstance(choice.move[-1], act.CallDeadline):
        lines.append(f"With {fights} fights you can call Deadline, and waiting would help the others more.")
        lines.append(f"Your chance is about {min(95, max(5, 5 * round(20 * chance)))}%.")
    elif view.stage == "open" and fights >= view.deadline:
        lines.append("You could call Deadline, but your band stands a better chance after more cards.")
    elif not choice.gives:
        short = f" You are {view.deadline - fights} short of Deadline." if view.stage == "open" else ""
        lines.append(f"There is room for every card, so keep them all.{short}")
    return " ".join(lines)


def _why_discard(view: RockView, going: Pile, kept: Pile) -> str:
    size, theme = view.options.band_size, view.options.theme
    if view.stage == "open" and best_few(kept, size, theme)[0] < best_few(view.hand, size, theme)[0] - 0.5:
        return f"Letting {_names(going)} go keeps {fights_in(kept)} fights in hand, towards Deadline"
    covered = [role for role in CORE_ROLES if role in _roles(view, kept)]
    rest = f": the rest cover {listed(covered)}" if covered else ""
    return f"Your band needs {_names(going)} least{rest}"


def _no_deal(view: RockView, auction: AuctionView) -> str:
    if view.seat != auction.seller:
        if view.stage != "open" and view.seat not in view.contenders:
            return "You are out of the playoff, so no card can help you in this game."
        return f"{auction.card.band} would not help your band enough to be worth a card of your own."
    if not auction.bids:
        return f"Nobody has bid for {auction.card.band}."
    promises = (
        " Only you can say what a promise is worth." if any(bid.promise for bid in auction.bids) else ""
    )
    return f"No bid of cards alone is better for you than keeping {auction.card.band}.{promises}"


def _deal(view: RockView, choice: Choice) -> str:
    given = _names(choice.gives, choice.prospect.blind_out)
    return f"{_why_trade(view, choice)}. At a table for keeps, you part with {given} for good."


def _why_trade(view: RockView, choice: Choice) -> str:
    size, theme = view.options.band_size, view.options.theme
    after = (*[card for card in view.hand if card not in choice.gives], *choice.gets)
    joining = [card for card in best_few(after, size, theme)[1] if card in choice.gets]
    if joining:
        card = max(joining, key=lambda card: traits(card, theme).merit)
        had = _roles(view, view.hand)
        if new := [role for role in _roles(view, after) if role not in had and role in CORE_ROLES]:
            return f"With {_names(tuple(joining))} your band covers {listed(new)}"
        if traits(card, theme).fit:
            return f"{card.band} would join your band, and fits the theme"
        if card.wins:
            return f"{card.band} would join your band, with {card.wins} of {card.fights} fights won"
        return f"{card.band} would round out your band"
    if view.stage == "open" and fights_in(choice.gets) > fights_in(choice.gives):
        return f"{_names(choice.gets)} would bring you nearer to Deadline"
    if choice.prospect.blind_in:
        return "A blind card may be just what your band needs"
    return "It is a good price for a card that your band can spare"


def _roles(view: RockView, hand: Pile) -> list[str]:
    _, band = best_few(hand, view.options.band_size, view.options.theme)
    return [role_of(part.role) for part in best_parts(band) if plays(part)]


def _names(cards: Pile, blind: int = 0) -> str:
    names = [card.band for card in cards] if len(cards) <= _MOST_NAMED else [f"these {len(cards)} cards"]
    if blind:
        names.append("a blind card from your deck" if blind == 1 else f"{blind} blind cards from your deck")
    return listed(names)
