"""The casual bot in the Entourage draft."""

from collections.abc import Iterable

from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.crew import Role
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.parts import Advice

CREW_PRICES: dict[Role, float] = {
    "roadie": 4.0,
    "teacher": 3.5,
    "publicist": 3.5,
    "understudy": 2.5,
    "booker": 3.0,
    "promoter": 2.5,
    "lawyer": 2.0,
    "merch_seller": 3.5,
}
"""Estimates in fans, ranked by how often each crew member wins with the standard edition."""


def advise(ruleset: Ruleset, view: BandView) -> Advice:
    assert view.seat is not None
    totals = [_crew_price(player.crew) + ruleset.fans_in(player.banked) for player in view.players]
    if view.phase == "hire":
        hires = [action for action in view.legal if isinstance(action, act.Hire)]
        return Advice(
            (max(hires, key=lambda hire: CREW_PRICES[hire.crew]),),
            "Of the crew who are left, this one helps most in a typical game.",
        )
    if view.phase == "swap":
        better = totals[view.active] > totals[view.seat]
        reason = f"Their crew and fans are worth {'more' if better else 'no more'} than yours."
        return Advice((act.AnswerSwap(accept=better),), reason)
    gains = {
        action: _gain(totals, view.seat, action)
        for action in view.legal
        if isinstance(action, act.AddCrew | act.AddFans)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or gains[best] <= 0:
        return Advice(
            (act.Pass(),),
            "Whatever you add, a rival could take it by swapping, and would gain more than you.",
        )
    return Advice((best,), "Whether they swap or not, you end up with a better entourage than you have now.")


def _crew_price(crew: Iterable[Role]) -> float:
    return sum(CREW_PRICES[role] for role in crew)


def _gain(totals: list[float], seat: int, action: act.AddCrew | act.AddFans) -> float:
    """The gain on the average rival, if the other player keeps the better of the two entourages."""
    added = CREW_PRICES[action.crew] if isinstance(action, act.AddCrew) else action.value
    mine, theirs = totals[seat], totals[action.seat]
    worse, better = sorted((mine + added, theirs))
    return worse - mine - (better - theirs) / (len(totals) - 1)
