"""All policy about who speaks, and how seldom. It is pure, and counts time in the game's turns."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from greenroom.bots.talk.lines import ANSWERS, Line, read_lines
from greenroom.bots.talk.reactions import REACTIONS, Reaction
from greenroom.kernel.game import Game, rules_of
from greenroom.kernel.hooks.talk import Moment, Talk
from greenroom.kernel.match import Match, last_move

CHANCE_MAJOR, CHANCE_MINOR = 1.0, 0.5
AMONG_BOTS = 0.6
"""A factor of the chance, for a moment that no person is in."""
AGAIN = 0.5
"""Another, for each earlier remark on that kind of moment. So a long game grows quieter."""
QUIET_ROUNDS = 2
"""After somebody has typed a line."""
ANSWERS_A_TURN = 2
CHANCE_IN_COMPANY = 0.4
"""Of an answer where there are other people, for whom a reaction may have been meant."""


class Listeners(NamedTuple):
    """Who is at the table."""

    bots: Mapping[int, str]
    """Each bot's character, by seat. A stand-in is not among them, as it sits under a person's name."""
    company: bool
    """Whether several people have seats."""
    seed: str
    """The table's own, which must not depend on anything secret in the game."""


class Conversation(NamedTuple):
    """What the bots have said in one game. Taking a move back unsays nothing."""

    said: tuple[tuple[int, Line], ...] = ()
    """Each with its turn."""
    quiet_until: int = 0

    def after_line(self, line: Line, match: Match) -> "Conversation":
        return self._replace(said=(*self.said, (_turn(match), line)))

    def after_chat(self, match: Match) -> "Conversation":
        return self._replace(quiet_until=_turn(match) + QUIET_ROUNDS * match.players)

    def since(self, turn: int) -> list[Line]:
        return [line for said_in, line in self.said if said_in >= turn]


def remark(
    game: Game, before: Match, after: Match, listeners: Listeners, so_far: Conversation
) -> Line | None:
    """What a bot says of the move between those matches. The last move is left to the result's own line."""
    rules, turn = rules_of(game), _turn(after)
    if rules.talk is None or not listeners.bots or after.over or turn < so_far.quiet_until:
        return None
    talk = rules.talk(rules)

    def chance(moment: Moment) -> float:
        # Small talk waits twice as long, and after any line. It never costs a major moment its remark.
        if moment.kind in talk.major:
            too_soon = any(line.kind in talk.major for line in so_far.since(turn - talk.gap + 1))
            at_most = 0.0 if too_soon else CHANCE_MAJOR
        else:
            at_most = 0.0 if so_far.since(turn - 2 * talk.gap + 1) else CHANCE_MINOR
        among_bots = moment.about is None or moment.about in listeners.bots
        earlier = sum(line.kind == moment.kind for _, line in so_far.said)
        return at_most * (AMONG_BOTS if among_bots else 1.0) * AGAIN**earlier

    moments = [
        moment
        for moment in public_moments(talk, before, after)
        if moment.seat in listeners.bots and _comes_up(chance(moment), listeners, turn, moment.kind)
    ]
    return _fresh_line(talk.lines, moments, lambda moment: moment.kind in talk.major, listeners, so_far)


def answer(reaction: Reaction, match: Match, listeners: Listeners, so_far: Conversation) -> Line | None:
    """One bot's answer to a person's reaction, which is most likely meant for one that has just remarked."""
    turn = _turn(match)
    chance = 1.0 if not listeners.company else 0.0 if turn < so_far.quiet_until else CHANCE_IN_COMPANY
    answers = sum(line.kind in REACTIONS for line in so_far.since(turn))
    if answers >= ANSWERS_A_TURN or not _comes_up(chance, listeners, turn, reaction):
        return None
    just_spoke = [line.seat for line in so_far.since(turn - 1) if line.kind not in REACTIONS][-1:]
    moments = [Moment(reaction, seat) for seat in listeners.bots]
    return _fresh_line(ANSWERS, moments, lambda moment: moment.seat in just_spoke, listeners, so_far)


def public_moments(talk: Talk[Any], before: Match, after: Match) -> Sequence[Moment]:
    """The one place where talk looks at a match, and it looks as a spectator."""
    seen = (event.seen_by(None) for event in last_move(after)[-1])
    notable = [event for event in seen if isinstance(event, talk.notable)]
    if not notable:
        return ()
    views = before.view(None), after.view(None)
    return [moment for event in notable for moment in talk.moments(event, *views)]


def _fresh_line(
    file: Path,
    moments: Sequence[Moment],
    comes_first: Callable[[Moment], bool],
    listeners: Listeners,
    so_far: Conversation,
) -> Line | None:
    """One that nobody has said yet. Other things being equal, it is from the bot that has said least."""
    if not moments:
        return None
    rng = Random(f"{listeners.seed} line {len(so_far.said)}")
    used, spoken = {line.text for _, line in so_far.said}, Counter(line.seat for _, line in so_far.said)
    for kind, seat, about in sorted(
        moments, key=lambda it: (not comes_first(it), spoken[it.seat], rng.random())
    ):
        character = listeners.bots[seat]
        if fresh := [text for text in read_lines(file).get(character, {}).get(kind, ()) if text not in used]:
            return Line(seat, character, kind, rng.choice(fresh), about)
    return None


def _comes_up(chance: float, listeners: Listeners, turn: int, kind: str) -> bool:
    """A kind has one roll in a turn, so neither more bots nor trying again make a line likelier."""
    return chance > 0 and Random(f"{listeners.seed} {turn} {kind}").random() < chance


def _turn(match: Match) -> int:
    """The time after the end counts as a turn of its own, so that "Good game!" can be answered."""
    return match.turns + match.over
