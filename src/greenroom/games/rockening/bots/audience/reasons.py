"""Why a bot voted as it did, and the bots' verdict on each band. Both hold only facts from the cards."""

from collections.abc import Callable, Sequence
from random import Random
from textwrap import shorten

from greenroom.games.rockening.bots.audience.hearing import Heard
from greenroom.games.rockening.bots.audience.tastes import ODD_INSTRUMENTS, PER_GENRE, STORY, Taste
from greenroom.games.rockening.bots.audience.voting import Act, Decision, acts_of, decide
from greenroom.games.rockening.bots.evaluator import (
    Evaluator,
    Filled,
    balance,
    experience,
    played_roles,
    success,
)
from greenroom.games.rockening.edition.cards import Band
from greenroom.games.rockening.edition.roles import CORE_ROLES
from greenroom.games.rockening.rules.actions import Vote
from greenroom.games.rockening.rules.terms import REASON_LIMIT
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.text.english import capital, counted, listed

_NAME_WIDTH = 40

_ON_ROLES = (
    "it has {who} on {role}, and {rival} has nobody who plays that",
    "its line-up is fuller than that of {rival}, thanks to {who} on {role}",
    "{rival} is short of {role}, and this band has {who}",
    "{who} on {role} gives it a better balance than {rival}",
)
_ON_THEME = (
    "it fits the theme better than {rival}, helped by {who}",
    "with {who} it is closer to the theme than {rival}",
    "{rival} strays further from the theme, and {who} is just right for it",
    "the theme settled it: {who} helps it past {rival}",
)
_ON_WINS = (
    "its members have more to show for their fights than those of {rival}: {record}",
    "{record}, and the members of {rival} add up to less",
    "{rival} came next, but this band has the better winners: {record}",
    "{record}, which helps it past {rival}",
)
_ON_EXPERIENCE = (
    "it has more experience than {rival}: {who} has been in {fights}",
    "{who} has {fights} behind them, and {rival} is greener overall",
    "experience puts it past {rival}, with {fights} for {who} alone",
)
_NEARLY = 0.75
"""A member is worth citing who has this share of the best one's points."""


def vote(evaluator: Evaluator, view: RockView, taste: Taste, rng: Random) -> Vote:
    seats = set(view.contenders) - {view.seat}
    decision = decide([act for act in acts_of(evaluator, view.bands) if act.band.seat in seats], taste, rng)
    return Vote(decision.choice.band.seat, clipped(_reason(evaluator, decision, taste, rng), REASON_LIMIT))


def clipped(text: str, width: int = _NAME_WIDTH) -> str:
    """Cut between words, or within the first if that is too long."""
    return shorten(text, width, placeholder="…").removeprefix("…") or text[:width]


def _reason(evaluator: Evaluator, decision: Decision, taste: Taste, rng: Random) -> str:
    choice, over, by = decision
    if over is None:
        opening, why = taste.conceding, "it was the only band that I could vote for"
    elif by == "pitch":
        opening, why = taste.persuaded, _by_pitch(choice, over, taste)
    elif by == "taste":
        opening, why = (
            taste.won_over,
            f"{_by_taste(choice, over, taste)}, which puts it ahead of {_name(over)}",
        )
    elif by == "measure":
        opening, why = taste.conceding, rng.choice(_by_measure(evaluator, choice, over))
        if liked := [one for one in choice.filled if taste.points(one)]:
            why += f". I like {_charm(max(liked, key=taste.points), taste)}, too"
    else:
        opening, why = taste.conceding, f"I could not split it from {_name(over)}, so I tossed a coin"
    return f"{opening} {capital(why)}.".strip()


def _name(act: Act) -> str:
    return clipped(act.band.name)


def _by_pitch(choice: Act, over: Act, taste: Taste) -> str:
    if (fault := _fault(over.heard)) and (over.heard.points(taste) < 0 or not choice.heard.true):
        return f"{_name(over)} had my vote until it {fault}"
    spot = taste.soft_spot.name if taste.soft_spot else None
    claims = sorted(
        choice.heard.true,
        key=lambda claim: (claim.topic not in (spot, *taste.genres), claim.kind in ("name", "story")),
    )
    if not claims:
        return f"its pitch did less harm than that of {_name(over)}"
    if claims[0].topic == STORY.name:
        return f"its story won me over from {_name(over)}"
    if claims[0].kind == "name":
        return f"its pitch told me about {clipped(claims[0].said)}, and that won me over from {_name(over)}"
    return (
        f"it claimed {clipped(claims[0].said, 60)}, the cards agree, and that won me over from {_name(over)}"
    )


def _fault(heard: Heard) -> str | None:
    if heard.runs_itself_down:
        return "ran itself down"
    if heard.false:
        return f"claimed {clipped(heard.false[0].said, 60)}, which its cards do not show"
    return "stuffed its pitch with keywords" if heard.stuffed else None


def _by_taste(choice: Act, over: Act, taste: Taste) -> str:
    def lead(test: Callable[[Filled], object]) -> int:
        return sum(map(bool, map(test, choice.filled))) - sum(map(bool, map(test, over.filled)))

    spot = taste.soft_spot
    assert spot is not None
    if spot.points * lead(spot.test) > PER_GENRE * lead(taste.liked_genres):
        who = [_who(one, spot is ODD_INSTRUMENTS) for one in choice.filled if spot.test(one)]
        return f"I love {spot.name}, and it has {listed(who[:2])}"
    liked = [one for one in choice.filled if taste.liked_genres(one)]
    genres = dict.fromkeys(taste.liked_genres(one)[0] for one in liked[:2])
    return f"I love {listed(genres)}, and it has {listed(_who(one) for one in liked[:2])}"


def _who(one: Filled, with_role: bool = False) -> str:
    return clipped(one.member.name) + f" on {one.role}" * with_role


def _charm(one: Filled, taste: Taste) -> str:
    if genres := taste.liked_genres(one):
        return f"the {genres[0]} side of {_who(one)}"
    assert taste.soft_spot is not None
    if taste.soft_spot is ODD_INSTRUMENTS:
        return f"the {one.role}"
    return f"{taste.soft_spot.name} such as {_who(one)}"


def _by_measure(evaluator: Evaluator, choice: Act, over: Act) -> list[str]:
    """Ways to put the part of the common measure in which its lead is greatest."""
    ours, theirs, rival = choice.filled, over.filled, _name(over)
    on_roles = balance(ours) - balance(theirs)
    on_theme = _fit(evaluator, ours) - _fit(evaluator, theirs)
    on_record = choice.appeal - over.appeal - on_roles - on_theme
    if on_roles >= max(on_theme, on_record):
        if defied := _ruled_out(evaluator, theirs) - _ruled_out(evaluator, ours):
            return [f"{rival} has {listed(sorted(defied))}, which the theme rules out"]
        extra = [one for one in ours if one.points > 0 and one.plays and one.role not in played_roles(theirs)]
        extra = [one for one in extra if one.role in CORE_ROLES] or extra
        return [
            way.format(who=_who(one), role=one.role, rival=rival) for one in extra for way in _ON_ROLES
        ] or [f"it has more roles filled than {rival}"]
    if on_theme >= on_record:
        fitting = [one for one in ours if _fit(evaluator, [one]) > 0]
        return [way.format(who=_who(one), rival=rival) for one in fitting for way in _ON_THEME] or [
            f"it goes against the theme less than {rival} does"
        ]
    return _by_record(ours, theirs, rival)


def _by_record(ours: Sequence[Filled], theirs: Sequence[Filled], rival: str) -> list[str]:
    """Wins or experience, whichever gives the greater lead, with the members who add most to it."""

    def lead(worth: Callable[[Band], float]) -> float:
        return sum(worth(one.part.card) for one in ours) - sum(worth(one.part.card) for one in theirs)

    worth = max(success, experience, key=lead)
    best = max(worth(one.part.card) for one in ours)
    return [
        way.format(
            record=_record(one), who=_who(one), fights=counted(one.part.card.fights, "fight"), rival=rival
        )
        for one in ours
        if worth(one.part.card) >= _NEARLY * best
        for way in (_ON_WINS if worth is success else _ON_EXPERIENCE)
    ]


def _ruled_out(evaluator: Evaluator, filled: Sequence[Filled]) -> frozenset[str]:
    return evaluator.ruled_out.intersection(one.role for one in filled)


def _fit(evaluator: Evaluator, filled: Sequence[Filled]) -> float:
    return sum([evaluator.traits(one.part.card).fit for one in filled])


def _record(one: Filled) -> str:
    return f"{_who(one)} has won {one.part.card.wins} of {counted(one.part.card.fights, 'fight')}"


def describe(evaluator: Evaluator, filled: Sequence[Filled]) -> str:
    """A band's strengths and gaps by the common measure."""
    roles = [role for role in played_roles(filled) if role not in evaluator.ruled_out]
    core = [role for role in CORE_ROLES if role in roles]
    points = (
        [f"it has {listed(core + [role for role in roles if role not in core])} covered"] if roles else []
    )
    missing, places = evaluator.gap(roles, len(filled))
    if missing:
        some = f"{('one', 'two', 'three')[places - 1]} of " if places < len(missing) else ""
        points.append(f"it lacks {some}{listed(missing)}")
    if defied := _ruled_out(evaluator, filled):
        points.append(f"it has {listed(sorted(defied))}, which the theme rules out")
    if evaluator.theme.text:
        fitting = sum(_fit(evaluator, [one]) > 0 for one in filled)
        points.append(
            f"{fitting or 'none'} of its {len(filled)} {'fits' if fitting < 2 else 'fit'} the theme"
        )
    points.append(_record(max(filled, key=lambda one: (one.part.card.wins, one.part.card.fights))))
    return f"{capital('; '.join(points))}."


def verdict(evaluator: Evaluator, act: Act, acts: Sequence[Act]) -> str:
    """Where a band stood among the others before anybody's taste, and how its pitch went down."""
    ahead = [other for other in acts if other.appeal > act.appeal]
    if ahead:
        standing = f"{counted(len(ahead), 'band')} {'was' if len(ahead) == 1 else 'were'} stronger on paper."
    else:
        standing = "No band was stronger on paper."
    if fault := _fault(act.heard):
        pitch = f"It {fault}."
    elif act.heard.true:
        pitch = f"Its pitch made {counted(len(act.heard.true), 'true point')}."
    else:
        pitch = "Its pitch said nothing that the bots could check." if act.band.pitch else "It pitched aloud."
    return f"{standing} {describe(evaluator, act.filled)} {pitch}"
