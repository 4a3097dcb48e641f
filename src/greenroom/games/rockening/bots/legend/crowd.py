"""What an audience will make of a card. A view does not say who is in it, so every taste is as likely."""

from statistics import fmean

from greenroom.games.rockening.bots.audience.tastes import TASTES, is_odd
from greenroom.games.rockening.bots.evaluator import EXTRA, Evaluator, Filled
from greenroom.games.rockening.bots.expert.hands import RatedCard, rate_card
from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.roles import roles_of
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.phases.start import copy_of
from greenroom.games.rockening.rules.ruleset import Ruleset
from greenroom.games.rockening.rules.terms import Part
from greenroom.kernel.rules import cached_per_ruleset

_WITH_A_PITCH = 1.25
"""What pleases a voter in a band pleases them again if the pitch mentions it."""
_ODD_IS_CAST = 0.4
"""How often a card that has an odd instrument is cast for it."""
_TIE_BREAK = 0.001


def liking(band: Band) -> float:
    """The points that a voter's taste adds for a member of that band, on average."""
    part = Part(copy_of(band, ""), 0, "")
    odd = [role for member in band.members for role in roles_of(member) if is_odd(role)]
    usually, as_odd = (
        fmean(taste.points(Filled(part, role, True, 0.0)) for taste in TASTES.values())
        for role in ("keys", odd[0] if odd else "keys")
    )
    return _WITH_A_PITCH * (usually + _ODD_IS_CAST * (as_odd - usually))


@cached_per_ruleset(maxsize=8192)
def rate_for_a_crowd(ruleset: Ruleset, band: Band, options: Agreed) -> RatedCard:
    rated = rate_card(ruleset, band, options)
    return rated._replace(merit=rated.merit + liking(band))


class _CrowdPleaser(Evaluator):
    """Of two line-ups that are level by the common measure, it casts the one with the odd instrument."""

    def _points(self, role: str, plays: bool) -> float:
        points = super()._points(role, plays)
        return points + _TIE_BREAK * (points == EXTRA and is_odd(role))


@cached_per_ruleset(maxsize=16)
def crowd_pleaser(ruleset: Ruleset, options: Agreed) -> Evaluator:
    return _CrowdPleaser(ruleset, options)
