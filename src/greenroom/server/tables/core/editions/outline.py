"""What set-up needs to know of an edition without reading it: what it offers, and its picture."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from greenroom.kernel.options import Choice
from greenroom.kernel.parts import Data
from greenroom.kernel.rules import AnyRules


@dataclass(frozen=True, slots=True, kw_only=True)
class Outline(Data):
    name: str
    digest: str = ""
    """The same for editions that are the same."""
    players: tuple[int, ...] = ()
    """Empty for all of the game's."""
    choices: dict[str, tuple[Choice, ...]] = field(default_factory=dict)
    """By option, in place of the game's own."""
    lacks: tuple[str, ...] = ()
    """The switches that must stay off."""
    picture: dict[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, rules: AnyRules, digest: str) -> Self:
        return cls(
            name=rules.edition.name,
            digest=digest,
            players=tuple(rules.player_counts),
            choices=dict(rules.option_choices()),
            lacks=rules.lacking_options(),
            picture=rules.picture(),
        )

    def fitted(self, options: Mapping[str, Any]) -> dict[str, Any]:
        """The options, with each that the edition cannot play set to one that it can."""
        values = {name: [choice.value for choice in choices] for name, choices in self.choices.items()}
        changed = {name: allowed[0] for name, allowed in values.items() if options[name] not in allowed}
        return {**options, **changed, **dict.fromkeys(self.lacks, False)}
