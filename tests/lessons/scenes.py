"""Chapters played as the page plays them, and the scenes that their claims are checked against."""

from dataclasses import dataclass

import greenroom
from greenroom.games import RULES
from greenroom.kernel.game import rules_of
from greenroom.kernel.hooks.lessons import LEARNER
from greenroom.server.lessons import play_chapter, rules_for

STANDARD = {name: rules_of(greenroom.load(name)) for name in RULES}
CHAPTERS = {
    f"{game}/{chapter.name}": chapter for game, rules in STANDARD.items() for chapter in rules.lessons()
}


@dataclass
class Scene:
    match: greenroom.Match

    @property
    def view(self):
        return self.match.view(LEARNER)

    @property
    def edition(self):
        return self.match._rules.edition

    def all(self, kind):
        return [event for event in self.match.events(LEARNER) if isinstance(event, kind)]

    def last(self, kind):
        return self.all(kind)[-1]

    def after(self, *actions, seat=LEARNER):
        match = self.match.copy(seed=0)
        match.play(seat, *actions)
        return Scene(match)

    def allows(self, *actions, seat=LEARNER):
        try:
            self.after(*actions, seat=seat)
        except greenroom.IllegalMove:
            return False
        return True


def beats_of(name, moves=()):
    chapter = CHAPTERS[name]
    return list(play_chapter(rules_for(STANDARD[name.partition("/")[0]], chapter), chapter, moves))


def play_through(name, choose=lambda beat: beat.suggested, moves=()):
    """Every beat of the chapter, and the learner's moves."""
    moves = list(moves)
    while (beats := beats_of(name, moves))[-1].suggested and beats[-1].moves == len(moves):
        moves.append(choose(beats[-1]))
    return beats, moves
