"""The final order of the bands, and what the winner had that the others lacked. It holds only facts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from greenroom.games.rockening.bots.audience.tastes import NO_TASTE
from greenroom.games.rockening.bots.audience.voting import Act, acts_of
from greenroom.games.rockening.bots.evaluator import Evaluator, balance, experience, played_roles, success
from greenroom.games.rockening.edition.cards import Card
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.parts import Data
from greenroom.kernel.seats import Placing, places_by
from greenroom.kernel.text.english import counted, listed

_MOST_EDGES = 2


@dataclass(frozen=True, slots=True)
class Comparison(Data):
    """A winner's band beside a beaten one. Each edge follows the word "had", and the weightiest is first."""

    winner: int
    rival: int
    winners_edges: tuple[str, ...]
    rivals_edges: tuple[str, ...]
    upset: bool
    """Whether the beaten band was the stronger by the bots' common measure."""


def places(view: RockView) -> tuple[int, ...]:
    return tuple(placing.place for placing in placings(view))


def placings(view: RockView) -> list[Placing]:
    """Staying in for another ballot counts first, then the votes in a band's last one."""

    def standing(seat: int) -> tuple[int, int]:
        votes = [result.counts[seat] for result in view.results if seat in result.candidates]
        return len(votes), votes[-1] if votes else 0

    standings = [standing(seat) for seat in range(len(view.players))]
    return list(map(Placing, places_by(standings), (votes for _, votes in standings)))


def comparisons(evaluator: Evaluator, view: RockView) -> tuple[Comparison, ...]:
    """With the runner-up, and then with this seat's own band if that is neither."""
    acts, place = {act.band.seat: act for act in acts_of(evaluator, view.bands)}, places(view)
    beaten = [seat for seat in acts if seat not in view.winners]
    if not beaten:
        return ()
    winner = acts[view.seat if view.seat in view.winners else view.winners[0]]
    runner_up = min(beaten, key=lambda seat: (place[seat], seat != view.seat, -acts[seat].appeal))
    rivals = [acts[seat] for seat in dict.fromkeys([runner_up, view.seat]) if seat in beaten]
    return tuple(
        Comparison(
            winner.band.seat,
            rival.band.seat,
            _best_edges(evaluator, winner, rival),
            _best_edges(evaluator, rival, winner),
            rival.appeal > winner.appeal,
        )
        for rival in rivals
    )


def _best_edges(evaluator: Evaluator, ours: Act, theirs: Act) -> tuple[str, ...]:
    edges = sorted(_edges(evaluator, ours, theirs), reverse=True)
    return tuple(text for lead, text in edges[:_MOST_EDGES] if lead > 0)


def _edges(evaluator: Evaluator, ours: Act, theirs: Act) -> Iterator[tuple[float, str]]:
    """Each way in which our band is ahead, with its lead in the bots' points."""

    def totals(worth: Callable[[Card], float]) -> list[float]:
        return [sum(worth(part.card) for part in act.band.parts) for act in (ours, theirs)]

    def lead(worth: Callable[[Card], float]) -> float:
        first, second = totals(worth)
        return first - second

    yield from _on_roles(evaluator, ours, theirs)
    if _more(fitting := totals(lambda card: evaluator.traits(card).fit > 0)):
        yield lead(lambda card: evaluator.traits(card).fit), f"more members who fit the theme {_to(fitting)}"
    wins, fights = totals(lambda card: card.wins), totals(lambda card: card.fights)
    if _more(wins):
        yield lead(success), f"more wins {_to(wins)}"
    elif _more(shares := [round(100 * won / max(1, of)) for won, of in zip(wins, fights, strict=True)]):
        yield lead(success), f"a better share of wins ({shares[0]}% to {shares[1]}%)"
    if _more(fights):
        yield lead(experience), f"more experience ({counted(int(fights[0]), 'fight')} to {fights[1]})"
    on_pitch = ours.heard.points(NO_TASTE) - theirs.heard.points(NO_TASTE)
    if theirs.heard.false and not ours.heard.false:
        yield on_pitch, "no false claim in its pitch"
    elif theirs.band.pitch and _more(facts := [len(ours.heard.true), len(theirs.heard.true)]):
        yield on_pitch, f"more true points in its pitch {_to(facts)}"


def _on_roles(evaluator: Evaluator, ours: Act, theirs: Act) -> Iterator[tuple[float, str]]:
    own, others = played_roles(ours.filled), played_roles(theirs.filled)
    lead = balance(ours.filled) - balance(theirs.filled)
    if defied := [role for role in others if role in evaluator.ruled_out and role not in own]:
        yield lead, f"no {listed(defied)}, as the theme asked"
    elif extra := [role for role in own if role not in others and role not in evaluator.ruled_out]:
        yield lead, f"somebody on {listed([role for role in extra if role in evaluator.core_roles] or extra)}"


def _more(pair: Sequence[float]) -> bool:
    return pair[0] > pair[1]


def _to(pair: Sequence[float]) -> str:
    return f"({pair[0]} to {pair[1]})"
