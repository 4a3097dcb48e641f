"""The Rockening's moments on which a bot may remark. None is about a band, as that could hint at a vote."""

from collections.abc import Iterator
from pathlib import Path

from greenroom.games.rockening.rules import events as ev
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.hooks.talk import Moment, Talk
from greenroom.kernel.parts import Event


class RockTalk(Talk[RockView]):
    lines = Path(__file__).with_name("lines.toml")
    major = frozenset({"called_deadline", "rival_called_deadline", "showtime"})
    gap = 1
    notable = (ev.Traded, ev.Declined, ev.DeadlineCalled, ev.LineUpsBegan)

    def moments(self, event: Event, before: RockView, after: RockView) -> Iterator[Moment]:
        # Screens open the votes one by one while a playoff begins, and a remark would give the tie away.
        if after.results:
            return
        bidders = [bid.seat for bid in before.auction.bids] if before.auction else []
        match event:
            case ev.Traded(seller, buyer):
                yield Moment("bought", buyer, seller)
                yield Moment("sold", seller, buyer)
                yield from (Moment("outbid", seat, buyer) for seat in bidders if seat != buyer)
            case ev.Declined(seller) if bidders:
                yield from (Moment("bid_refused", seat, seller) for seat in bidders)
            case ev.Declined(seller) if before.auction and not before.auction.unanswered:
                yield Moment("no_bids", seller)
            case ev.DeadlineCalled(caller, "called"):
                yield Moment("called_deadline", caller)
                others = (seat for seat in range(len(after.players)) if seat != caller)
                yield from (Moment("rival_called_deadline", seat, caller) for seat in others)
            case ev.LineUpsBegan():
                yield from (Moment("showtime", seat) for seat in event.seats)
