"""The moments of Bebop on which a bot may remark. None is about a hand, so none is a memory aid."""

from collections.abc import Iterator
from pathlib import Path

from greenroom.games.bebop.rules import events as ev
from greenroom.games.bebop.rules.view import BebopView
from greenroom.kernel.hooks.talk import Moment, Talk
from greenroom.kernel.parts import Event
from greenroom.kernel.seats import leaders

BIG_FAMILY = 4
"""Points for one die."""
REAL_LEAD = 15
"""The score from which being ahead means something."""


class BebopTalk(Talk[BebopView]):
    lines = Path(__file__).with_name("lines.toml")
    major = frozenset({"booted", "used_the_boot", "won_stage", "lost_stage"})
    gap = 3
    notable = (ev.Booted, ev.Performed, ev.Booked)

    def moments(self, event: Event, before: BebopView, after: BebopView) -> Iterator[Moment]:
        seats = range(len(after.players))
        match event:
            case ev.Booted():
                yield Moment("booted", event.seat, event.by)
                yield Moment("used_the_boot", event.by, event.seat)
            case ev.Performed(features=features):
                points = [sum(feature.points[seat] for feature in features) for seat in seats]
                if len(best := leaders(points)) == 1:
                    yield Moment("won_stage", best[0])
                    for seat in seats:
                        if not points[seat] and any(feature.counts[seat] for feature in features):
                            yield Moment("lost_stage", seat, best[0])
            case ev.Booked(seat):
                if event.points >= BIG_FAMILY:
                    yield Moment("big_family", seat)
                    yield from (Moment("rivals_family", other, seat) for other in seats if other != seat)
                led = leaders(before.scores)
                if (
                    len(led) == 1
                    and leaders(after.scores) == (seat,) != led
                    and max(after.scores) >= REAL_LEAD
                ):
                    yield Moment("took_the_lead", seat, led[0])
                    yield Moment("lost_the_lead", led[0], seat)
