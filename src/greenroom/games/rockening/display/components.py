"""What the page fetches once for a match."""

from dataclasses import dataclass

from greenroom.games.rockening.display.theme import ThemeReading, reading_of
from greenroom.games.rockening.edition.cards import NAME_LIMIT, ROLE_LIMIT
from greenroom.games.rockening.edition.schema import HAND_LIMIT, Edition
from greenroom.games.rockening.rules.options import Agreed
from greenroom.games.rockening.rules.terms import PITCH_LIMIT, PROMISE_LIMIT, REASON_LIMIT
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class Limits(Data):
    """The most characters in each kind of text."""

    promise: int = PROMISE_LIMIT
    role: int = ROLE_LIMIT
    name: int = NAME_LIMIT
    pitch: int = PITCH_LIMIT
    reason: int = REASON_LIMIT


@dataclass(frozen=True, slots=True)
class Components(Data):
    edition: str
    deadline: int
    hand_limit: int
    limits: Limits
    theme: ThemeReading


def components(edition: Edition, options: Agreed) -> Components:
    return Components(edition.name, edition.deadline, HAND_LIMIT, Limits(), reading_of(options.read_theme()))
