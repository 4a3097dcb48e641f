"""The moments of Band Manager on which a bot may remark."""

from collections.abc import Iterator
from pathlib import Path

from greenroom.games.band_manager.rules import events as ev
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.hooks.talk import Moment, Talk
from greenroom.kernel.parts import Event

BIG_POT = 12
"""Cards."""
CLOSE = 6
"""Fans short of the goal."""


class BandTalk(Talk[BandView]):
    lines = Path(__file__).with_name("lines.toml")
    major = frozenset({"kicked", "walked_out_on", "nearly_there", "rival_nearly_there"})
    gap = 1
    notable = (ev.Kicked, ev.TurnedDown, ev.Admitted, ev.Left, ev.GaveUp, ev.SpoilsRevealed, ev.Picked)

    def moments(self, event: Event, before: BandView, after: BandView) -> Iterator[Moment]:
        manager, guests = before.active, before.tour.guests if before.tour else ()
        # Without memory aids, a remark on a pot or a score would be one.
        counting = after.options.memory_aids
        match event:
            case ev.Kicked():
                yield Moment("kicked", event.seat, manager)
            case ev.TurnedDown():
                yield Moment("turned_down", event.seat, manager)
            case ev.Admitted():
                yield Moment("admitted", event.offer.seat, manager)
            case ev.Left():
                yield Moment("walked_out_on", manager, event.seat)
            case ev.GaveUp():
                yield Moment("gave_up", event.seat)
            case ev.SpoilsRevealed() if not guests:
                yield from _rivals("rival_went_alone", manager, after)
            case ev.SpoilsRevealed() if counting and len(event.cards) >= BIG_POT:
                yield Moment("big_pot", manager, guests[0])
                yield from (Moment("big_pot", guest, manager) for guest in guests)
            case ev.Picked(seat) if counting:
                if before.scores[seat] < self.rules.edition.fans_to_win - CLOSE <= after.scores[seat]:
                    yield Moment("nearly_there", seat)
                    yield from _rivals("rival_nearly_there", seat, after)


def _rivals(kind: str, seat: int, view: BandView) -> Iterator[Moment]:
    return (Moment(kind, other, seat) for other in range(len(view.players)) if other != seat)
