"""The casual bot in the Entourage draft."""

from collections.abc import Iterable

from greenroom.games.band_manager.rules import actions as act
from greenroom.games.band_manager.rules.crew import Role
from greenroom.games.band_manager.rules.ruleset import Ruleset
from greenroom.games.band_manager.rules.view import BandView
from greenroom.kernel.parts import Advice

CREW_WORTH: dict[Role, float] = {
    "roadie": 4.0,
    "teacher": 3.5,
    "publicist": 3.5,
    "understudy": 2.5,
    "booker": 3.0,
    "promoter": 2.5,
    "lawyer": 2.0,
    "merch_seller": 3.5,
}
"""In fans: an estimate, ranked by how often each wins with the standard edition."""


def advise(ruleset: Ruleset, view: BandView) -> Advice:
    assert view.seat is not None
    worths = [_worth(player.crew) + ruleset.fans_in(player.banked) for player in view.players]
    if view.phase == "hire":
        hires = [action for action in view.legal if isinstance(action, act.Hire)]
        return Advice(
            (max(hires, key=lambda hire: CREW_WORTH[hire.crew]),), "The strongest crew member left."
        )
    if view.phase == "swap":
        better = worths[view.active] > worths[view.seat]
        reason = "Swap: theirs is worth more." if better else "Keep yours: theirs is worth no more."
        return Advice((act.AnswerSwap(accept=better),), reason)
    gains = {
        action: _gain(worths, view.seat, action)
        for action in view.legal
        if isinstance(action, act.AddCrew | act.AddFans)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    if best is None or gains[best] <= 0:
        return Advice((act.Pass(),), "Any addition would be swapped away, and help a rival more.")
    return Advice((best,), "This gains ground whether they take the swap or not.")


def _worth(crew: Iterable[Role]) -> float:
    return sum(CREW_WORTH[role] for role in crew)


def _gain(worths: list[float], seat: int, action: act.AddCrew | act.AddFans) -> float:
    """On the average rival, given that the other player will keep the better of the two entourages."""
    added = CREW_WORTH[action.crew] if isinstance(action, act.AddCrew) else action.value
    mine, theirs = worths[seat], worths[action.seat]
    worse, better = sorted((mine + added, theirs))
    return worse - mine - (better - theirs) / (len(worths) - 1)
