"""What a table may choose."""

from dataclasses import dataclass

from greenroom.games.bebop.edition.schema import BoardName
from greenroom.kernel.options import Choice, table_option
from greenroom.kernel.parts import Data

_ROOMY: BoardName = "roomy"


@dataclass(frozen=True, slots=True)
class Options(Data):
    board: BoardName = table_option(  # noqa: RUF009 (it makes a field)
        _ROOMY,
        "Board",
        "The roomy board suits a first game. On the tight one, every hex is fought over.",
        (Choice("roomy", "Roomy"), Choice("tight", "Tight")),
    )
    memory_aids: bool = table_option(
        True, "Memory aids", "With two players, keep showing the dice that your rival took from the queue."
    )
