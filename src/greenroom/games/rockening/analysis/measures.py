"""What the lab measures of the Rockening."""

from collections.abc import Iterator, Sequence

from greenroom.games.rockening.edition.schema import HAND_LIMIT
from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.phases.turn import why_no_deadline
from greenroom.games.rockening.rules.state import RockState, fights_in, turn_order
from greenroom.kernel.measures import Measures, Reading, Topic, win_of
from greenroom.kernel.parts import Event

_TRADED, _DECLINED, _UNWANTED = "A trade", "All bids declined", "No bid"
_CAUSES = {"called": "A call", "decks_empty": "Empty decks", "round_limit": "The round limit"}
_CALLED, _AT_ONCE, _LATER = "Calls", "Calls at the first chance", "Waits, then calls"
_HELD_BACK, _UNABLE = "Could call, but never does", "Never can call"
_MOST_FIGHTS, _FEWEST_FIGHTS = "Most fights", "Fewest fights"
_MOST_WINS, _FEWEST_WINS = "Most wins", "Fewest wins"

TRADES = Topic(
    "trades",
    "spread",
    "Trades in a game",
    "How much is traded?",
    "Bids taken.",
    most="The most trades",
    says="the number of trades is {value}",
)
AUCTIONS = Topic(
    "auction",
    "split",
    "How auctions end",
    "Do offers find buyers?",
    "The share of cards put up for trade.",
    (_TRADED, _DECLINED, _UNWANTED),
    says="{value} of auctions end with {lower}",
)
PRICES = Topic(
    "price",
    "split",
    "What buyers pay with",
    "What buys a card?",
    "The share of bids taken.",
    says="{value} of trades are paid with {lower}",
)
DEADLINE = Topic(
    "deadline_round",
    "spread",
    "The round of Deadline",
    "When does Deadline fall?",
    "The round in which it was called, or fell by itself.",
    says="Deadline falls in round {value}",
)
CAUSE = Topic(
    "deadline",
    "split",
    "What brings Deadline",
    "Is Deadline called, or does it fall?",
    "The share of games.",
    tuple(_CAUSES.values()),
    says="{value} of Deadlines come by {lower}",
)
CALLER = Topic(
    "calling",
    "wins",
    "Wins by calling Deadline",
    "Does calling Deadline pay?",
    "How often such a player won. Those who can call hold strong cards, and choose their moment, "
    "so a gap is not the work of the call alone.",
    (_CALLED, _AT_ONCE, _LATER, _HELD_BACK, _UNABLE),
    says="a player who {lower} wins {value}",
)
DECKS = Topic(
    "deck",
    "wins",
    "Wins by deck",
    "Does the deal decide?",
    "How often the player won whose five biggest cards had the table's most, or fewest, fights or wins.",
    (_MOST_FIGHTS, _FEWEST_FIGHTS, _MOST_WINS, _FEWEST_WINS),
    fair=True,
    says="the deck with the {lower} wins {value}",
)


class RockMeasures(Measures[RockState]):
    topics = (TRADES, AUCTIONS, PRICES, DEADLINE, CAUSE, CALLER, DECKS)
    standing = "fights in hand"

    def __init__(self, rules: object, opening: RockState) -> None:
        super().__init__(rules, opening)
        decks = zip(opening.decks, opening.hands, opening.flipped, strict=True)
        self._biggest = [
            sorted(deck + hand + flipped, key=lambda card: (card.fights, card.wins))[-HAND_LIMIT:]
            for deck, hand, flipped in decks
        ]
        self._active, self._turns = opening.active, 0
        self._held_back: set[int] = set()
        self._deadline_turn = 0

    def turn_order(self, end: RockState) -> Sequence[int]:
        return turn_order(end.first, end.players)

    def standings(self, state: RockState) -> Sequence[int]:
        """Nobody has a score until the vote, so the race is that to Deadline."""
        return [fights_in(hand) for hand in state.hands]

    def watch(self, state: RockState, events: Sequence[Event]) -> None:
        if state.turns == self._turns or self._deadline_turn:
            return
        if state.caller is not None:
            self._deadline_turn = state.turns
        called = any(isinstance(e, ev.DeadlineCalled) and e.cause == "called" for e in events)
        if not called and not why_no_deadline(state.hands[self._active], "open", state.deadline):
            self._held_back.add(self._active)
        self._active, self._turns = state.active, state.turns

    def readings(self, end: RockState, events: Sequence[Event]) -> Iterator[Reading]:
        yield from _trading(events)
        [deadline] = [event for event in events if isinstance(event, ev.DeadlineCalled)]
        yield DEADLINE.number((self._deadline_turn - 1) // end.players + 1)
        yield CAUSE.of(_CAUSES[deadline.cause])
        for seat in range(end.players):
            won, waited = win_of(end, seat), seat in self._held_back
            if deadline.cause == "called" and seat == deadline.seat:
                yield CALLER.of(_CALLED, won)
                yield CALLER.of(_LATER if waited else _AT_ONCE, won)
            else:
                yield CALLER.of(_HELD_BACK if waited else _UNABLE, won)
        fights = [fights_in(cards) for cards in self._biggest]
        wins = [sum(card.wins for card in cards) for cards in self._biggest]
        for totals, most, fewest in (
            (fights, _MOST_FIGHTS, _FEWEST_FIGHTS),
            (wins, _MOST_WINS, _FEWEST_WINS),
        ):
            for label, total in ((most, max(totals)), (fewest, min(totals))):
                if totals.count(total) == 1:
                    yield DECKS.of(label, win_of(end, totals.index(total)))


def _trading(events: Sequence[Event]) -> Iterator[Reading]:
    trades, bidders = 0, set[int]()
    for event in events:
        if isinstance(event, ev.Offered):
            bidders.clear()
        elif isinstance(event, ev.BidMade):
            bidders.add(event.bid.seat)
        elif isinstance(event, ev.Passed):
            bidders.discard(event.seat)
        elif isinstance(event, ev.Declined):
            yield AUCTIONS.of(_DECLINED if bidders else _UNWANTED)
        elif isinstance(event, ev.Traded):
            trades += 1
            yield AUCTIONS.of(_TRADED)
            yield PRICES.of(_price(event))
    yield TRADES.number(trades)


def _price(trade: ev.Traded) -> str:
    if trade.promise:
        return "A promise"
    return (
        "Shown and blind cards"
        if trade.shown and trade.blind
        else "Blind cards"
        if trade.blind
        else "Shown cards"
    )
