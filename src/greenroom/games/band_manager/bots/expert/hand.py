"""The expert's choices about its own hand: a pick, and the hand limit."""

from collections.abc import Sequence

from greenroom.games.band_manager.bots.casual.hand import worth_picking, worth_shedding
from greenroom.games.band_manager.bots.casual.prices import prices
from greenroom.games.band_manager.bots.expert.forecast import Chances, Forecast
from greenroom.games.band_manager.bots.expert.holding import Holding
from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.grid import pick_order
from greenroom.games.band_manager.rules.ruleset import Card
from greenroom.games.band_manager.rules.view import TourView
from greenroom.kernel.hooks.expert import fitted
from greenroom.kernel.parts import Advice
from greenroom.kernel.text.english import counted


def after_picks(forecast: Forecast, tour: TourView, first: str | None = None) -> Chances:
    """The chances once the pot is divided. Each seat takes what looks best, unless `first` names the pick."""
    ruleset, goal, manager = forecast.ruleset, forecast.rater.goal, tour.manager
    price = prices(ruleset, forecast.view.scores).price
    pot = sorted(
        tour.pot, key=lambda card: (card != first, -(1.25 * ruleset.fans[card] or price[card]), card)
    )
    order = pick_order(ruleset, manager, tour.badges, tour.picks + len(pot))
    fans = list(forecast.view.scores)
    taken: list[list[str]] = [[] for _ in fans]
    picks, bookings = tour.picks, forecast.abilities[manager].bookings - tour.booked
    while pot:
        career = (
            [card for card in pot if ruleset.cards[card].kind != "fan"] if picks == 1 and bookings else []
        )
        if career:
            seat, card, bookings = manager, career[0], bookings - 1
        else:
            seat, most, picks = order[picks], max(pot, key=ruleset.fans.__getitem__), picks + 1
            decisive = pot[0] != first and max(fans) + ruleset.fans[most] >= goal
            card = most if decisive else pot[0]
        pot.remove(card)
        taken[seat].append(card)
        fans[seat] += ruleset.fans[card]
        if fans[seat] >= goal:
            return tuple([float(other == seat) for other in range(len(fans))])
    holdings = forecast.holdings[:]
    for seat in (manager, *tour.guests):
        holding = forecast.given(holdings[seat], taken[seat])
        holdings[seat] = forecast.after_clearing(holding, seat, tour.grid, tour.badges, order[:picks])
    spent = sum(ruleset.slots[slot].column == "fan" for slot in tour.grid)
    return forecast.next_turn(holdings, forecast.supply + spent)


def pick(forecast: Forecast, tour: TourView, seat: int) -> Advice:
    cards, view, goal = forecast.ruleset.cards, forecast.view, forecast.rater.goal
    pot = [cards[action.card] for action in view.legal if isinstance(action, act.Pick)]
    best = map(cards.__getitem__, worth_picking(forecast.ruleset, [card.id for card in pot]))
    kinds = list({card.kind: card for card in best}.values())
    most = max(forecast.ruleset.fans[card.id] for card in pot)
    # When chances are equal, as in a game that is already decided, prefer the most fans.
    kinds.sort(key=lambda card: (-forecast.ruleset.fans[card.id], -card.value))
    if len(kinds) > 1 and view.scores[seat] + most < goal:
        kinds.sort(key=lambda card: -round(after_picks(forecast, tour, card.id)[seat], 9))
    return Advice((act.Pick(kinds[0].id),), _why_pick(forecast, tour, seat, kinds[0], pot))


def _why_pick(forecast: Forecast, tour: TourView, seat: int, card: Card, pot: list[Card]) -> str:
    cards, view, goal = forecast.ruleset.cards, forecast.view, forecast.rater.goal
    fans = [other.value for other in pot if other.kind == "fan"]
    if card.kind == "fan":
        total = view.scores[seat] + card.value
        if total >= goal:
            return f"It takes you to {counted(total, 'fan')}, which wins the game."
        pickers = pick_order(forecast.ruleset, tour.manager, tour.badges, tour.picks + len(tour.pot))
        if any(
            view.scores[rival] + card.value >= goal for rival in pickers[tour.picks + 1 :] if rival != seat
        ):
            return "If you leave it, a rival could pick it and win."
        which = "It is the biggest fan card here, and" if card.value > min(fans) else "It"
        return f"{which} takes you to {total} of the {goal} fans that you need to win."
    held = [*view.hand, *([tour.grid[tour.badges[seat]].card] if seat in tour.badges else [])]
    if card.value:
        use = f"On a later tour it can add {counted(card.value, 'card')} to the spoils."
    else:
        use = "It pays nothing, but can fill a slot on a later tour."
    if all(cards[other].kind != card.kind for other in held):
        use = f"You have no {card.kind} card, and every row needs one. {use if card.value else ''}".strip()
    return fitted(use, f"That is worth more than {counted(max(fans), 'fan')} now." if fans else "")


def _keeping(forecast: Forecast, seat: int, hand: Sequence[str]) -> list[Holding]:
    holdings = forecast.holdings[:]
    holdings[seat] = forecast.given(Holding(0, (), (), 0, 0.0), hand)._replace(fans=holdings[seat].fans)
    return holdings


def shedding(forecast: Forecast, seat: int, gone: Sequence[str] = ()) -> tuple[float, list[str]]:
    """The chance with the best hand within the limit, once those cards are gone, and what else goes."""
    cards, limit = forecast.ruleset.cards, forecast.abilities[seat].hand_limit
    hand, shed = [card for card in forecast.view.hand if card not in gone], []

    def chance_without(card: str | None) -> float:
        kept = [other for other in hand if other != card]
        return forecast.next_turn(_keeping(forecast, seat, kept), forecast.supply)[seat]

    while len(hand) > limit:
        # When chances are equal, bank the biggest fan card, which would cost most to spend on a tour.
        ranked = sorted(
            worth_shedding(forecast.ruleset, hand),
            key=lambda card: (-forecast.ruleset.fans[card], cards[card].value),
        )
        kinds = {(cards[card].kind, cards[card].value): card for card in ranked}
        spare = sum(cards[card].kind == "fan" for card in hand) >= max(2, forecast.ruleset.levels)
        shed.append(
            ranked[0] if spare and cards[ranked[0]].kind == "fan" else max(kinds.values(), key=chance_without)
        )
        hand.remove(shed[-1])
    return chance_without(None), shed


def shed(forecast: Forecast, seat: int) -> Advice:
    cards, (_, going) = forecast.ruleset.cards, shedding(forecast, seat)
    move = tuple(act.Bank(card) if cards[card].kind == "fan" else act.Discard(card) for card in going)
    banks = sum(isinstance(action, act.Bank) for action in move)
    reason = fitted(
        f"You may keep only {counted(forecast.abilities[seat].hand_limit, 'card')}.",
        "Banked fans still count towards the win." if banks else "",
        "What you discard does least for your next tour." if banks < len(move) else "",
    )
    return Advice(move, reason)
