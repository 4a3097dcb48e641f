"""The characters' styles. Each bends a bot's choices in the same direction at every level."""

from collections.abc import Collection
from dataclasses import dataclass

from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.seats import leaders


@dataclass(frozen=True, slots=True)
class Style:
    """Likes and dislikes are changes in the log of the bot's odds of winning, as it feels them."""

    line: str = ""
    card_worth: float = 1.0
    """What it takes career cards to be worth, as a multiple of the usual."""
    per_guest: float = 0.0
    """How much it likes each guest with a badge, on a tour of its own."""
    per_level: float = 0.0
    """How much it likes each level above the first, on a tour of its own."""
    per_level_as_guest: float = 0.0
    """The same on another's tour, where it costs far less to indulge."""
    against_leader: float = 0.0
    """How much it dislikes a tour with whoever has most fans."""
    against_kicker: float = 0.0
    """How much it dislikes a tour with the manager who last kicked it."""

    def liking(self, view: BandView, members: Collection[int], badged: Collection[int], level: int) -> float:
        """For a tour of that level, which is nothing to a seat that stays at home."""
        if view.seat not in members:
            return 0.0
        shunned = sum(self.dislike(view, seat) for seat in members)
        if view.seat != view.active:
            return self.per_level_as_guest * (level - 1) - shunned
        guests = sum(seat != view.seat for seat in badged)
        return self.per_guest * guests + self.per_level * (level - 1) - shunned

    def dislike(self, view: BandView, seat: int) -> float:
        if view.seat in (seat, None):
            return 0.0
        return self.against_leader * leads(view, seat) + self.against_kicker * has_kicked(view, seat)


def leads(view: BandView, seat: int) -> bool:
    """Whether it has more fans than anybody else. Cards on the grid of a tour count for nobody."""
    return leaders(view.scores) == (seat,)


def has_kicked(view: BandView, seat: int) -> bool:
    """Whether that seat is the last to have kicked the view's."""
    return view.seat is not None and view.players[view.seat].kicked_by == seat


NEUTRAL = Style()
_HOARDER = Style("Hoards career cards for one big tour.", card_worth=1.5)
_HOST = Style("Finds room on a tour for nearly everybody.", per_guest=0.14)
_BLOCKER = Style("Hates to tour with whoever has most fans.", against_leader=0.3)
_GRUDGE = Style("Holds a grudge against the last manager to kick it.", against_kicker=0.4)
_SHOW_OFF = Style("Goes for the tallest tour within reach.", per_level=0.08, per_level_as_guest=0.25)

STYLES = {
    **dict.fromkeys(("Sprocket", "Dot", "Coda"), _HOARDER),
    **dict.fromkeys(("Jack", "Echo"), _HOST),
    **dict.fromkeys(("Hiss", "Woofer"), _BLOCKER),
    **dict.fromkeys(("Wah", "Capo"), _GRUDGE),
    **dict.fromkeys(("Fuzz", "Tweeter", "Tempo"), _SHOW_OFF),
}


def style_of(character: str | None) -> Style:
    return STYLES.get(character or "", NEUTRAL)
