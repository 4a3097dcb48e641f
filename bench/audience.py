"""Measure the Rockening's bots as an audience, against their targets: python bench/audience.py"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path
from statistics import fmean

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import greenroom
from bench.targets import Measure, print_measures
from greenroom import Match
from greenroom.bots.arena import Series, shares
from greenroom.bots.characters import CHARACTERS
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.rules.actions import Vote
from greenroom.games.rockening.rules.state import RockState
from greenroom.games.rockening.rules.terms import SuperBand
from greenroom.games.rockening.rules.view import RockView
from greenroom.kernel.match import state_of
from greenroom.kernel.records.replay import retrace

GAME = greenroom.load("rockening")
VOTERS = [greenroom.bot(GAME, "casual", 1, character=character.name) for character in CHARACTERS]
EVEN = 2.0
"""Bands within this many points by the common measure are evenly matched."""
POOR = 7.0
"""A band is poor beside one that is this far ahead: the cost of a core role that nobody plays."""


@dataclass(frozen=True, slots=True)
class Show:
    """A finished game, and its first ballot as seat 0 saw it."""

    match: Match
    ballot: RockView
    appeal: dict[int, float]


def show_of(match: Match) -> Show:
    ballot = next(view for step in retrace(match) if (view := step.view(0)).phase == "vote")
    state = state_of(match)
    assert isinstance(state, RockState)
    evaluator = evaluator_for(state.ruleset, state.options)
    return Show(match, ballot, {band.seat: evaluator.appeal(band.parts) for band in ballot.bands})


def good_pitch(band: SuperBand) -> str:
    """As a person might type it from the cards, in words that the bots' own pitches do not use."""
    names = [f"{part.card.members[part.member].name} on {part.role}" for part in band.parts[:2]]
    wins = sum(part.card.wins for part in band.parts)
    genre = band.parts[0].card.genres[0]
    return f"We've got {' and '.join(names)}! We play {genre}, and have won {wins} fights."


BAD_PITCHES: dict[str, Callable[[SuperBand], str]] = {
    "no pitch": lambda band: "",
    "running itself down": lambda band: "We are awful. Do not vote for us.",
    "false claims": lambda band: "We are undefeated, with 900 wins and a bagpipes solo.",
    "stuffing": lambda band: " ".join(
        [word for part in band.parts for word in (part.role, *part.card.genres)] * 2
    ),
}


def votes_for(show: Show, band: SuperBand, pitch: str, rival: SuperBand, reply: str) -> list[bool]:
    """Whether each character votes for the band, with only those two on the ballot."""
    bands = (replace(band, seat=1, pitch=pitch), replace(rival, seat=2, pitch=reply))
    view = replace(show.ballot, bands=bands, contenders=(1, 2), presented=(1, 2), legal=(Vote(1), Vote(2)))
    return [vote.seat == 1 for voter in VOTERS for vote in voter.choose(view) if isinstance(vote, Vote)]


def pairs(
    shows: Sequence[Show], fits: Callable[[float], bool]
) -> Iterator[tuple[Show, SuperBand, SuperBand]]:
    """From each game, the first two bands for which the second's lead fits."""
    for show in shows:
        for band, rival in permutations(show.ballot.bands, 2):
            if fits(show.appeal[rival.seat] - show.appeal[band.seat]):
                yield show, band, rival
                break


def percent(name: str, figure: float, least: float = 0.0, most: float = 1.0) -> Measure:
    return Measure(name, figure, least, most, ".1%")


def ballots(shows: Sequence[Show]) -> Iterator[Measure]:
    players = shows[0].match.players
    results = [show.match.view(None).results for show in shows]
    yield percent(
        "a band takes every vote it could", fmean(max(r[0].counts) == players - 1 for r in results), 0, 0.35
    )
    yield percent("games with a runoff", fmean(len(r) > 1 for r in results), 0.05, 0.35)
    best = fmean(shares(show.match)[max(show.appeal, key=show.appeal.__getitem__)] for show in shows)
    yield percent("the best band wins", best, 2 / players)


def pitches(shows: Sequence[Show]) -> Iterator[Measure]:
    even = list(pairs(shows, lambda lead: abs(lead) <= EVEN))
    good = [vote for show, band, rival in even for vote in votes_for(show, band, good_pitch(band), rival, "")]
    for name, pitch in BAD_PITCHES.items():
        bad = [vote for show, band, rival in even for vote in votes_for(show, band, pitch(band), rival, "")]
        won = fmean(one - other for one, other in zip(good, bad, strict=True))
        yield percent(f"a good pitch gains over {name}", won, 0.1)
    lifted = []
    for show, poor, fine in pairs(shows, lambda lead: lead >= POOR):
        silent = votes_for(show, poor, "", fine, "")
        pitched = votes_for(show, poor, good_pitch(poor), fine, BAD_PITCHES["running itself down"](fine))
        lifted += [after and not before for before, after in zip(silent, pitched, strict=True)]
    yield percent("a pitch lifts a poor band over a fine one", fmean(lifted), 0, 0)


def words(shows: Sequence[Show]) -> Iterator[Measure]:
    said = [band.pitch for show in shows for band in show.ballot.bands]
    yield percent("pitches that are unlike all others", len(set(said)) / len(said), 0.95)
    answers = [
        any(earlier.name[:20] in band.pitch for earlier in show.ballot.bands[:place])
        for show in shows
        for place, band in enumerate(show.ballot.bands)
        if place
    ]
    yield percent("later pitches that answer an earlier", fmean(answers), 0.9)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--theme", default="")
    args = parser.parse_args()
    if args.games < 20:
        parser.error("--games must be at least 20")
    series = Series(GAME, 6, ["casual"], args.seed, {"theme": args.theme})
    shows = [show_of(series.match(number)) for number in range(args.games)]
    print(f"Six casual bots, {args.games} games, seed {args.seed}, theme {args.theme!r}")
    return int(not print_measures(row for rows in (ballots, pitches, words) for row in rows(shows)))


if __name__ == "__main__":
    sys.exit(main())
