"""What the page draws a match with."""

from dataclasses import dataclass

from greenroom.games.bebop.edition.diagram import Hex
from greenroom.games.bebop.edition.hexes import names_of
from greenroom.games.bebop.edition.pieces import COLOURS, FEATURES, TILES, Colour, Feature, Tile
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.kernel.parts import Data


@dataclass(frozen=True, slots=True)
class StagePlan(Data):
    id: str
    spaces: tuple[str, ...]
    beside: tuple[str, ...]
    needs: tuple[str, ...]
    """The normal hexes beside it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Components(Data):
    title: str
    hexes: dict[str, Hex]
    """Those in play."""
    stages: dict[str, StagePlan]
    rating_track: tuple[int, ...]
    colours: tuple[Colour, ...]
    features: tuple[Feature, ...]
    faces: tuple[Feature, ...]
    seats: dict[Tile, int]
    open_seats: int
    queue: int
    secret_dice: bool
    unscored_marker_stays: bool


def components(board: Board) -> Components:
    edition = board.edition
    return Components(
        title=edition.boards.of(board.name).title,
        hexes={spot.id: spot for spot in board.hexes},
        stages={
            stage.id: StagePlan(
                stage.id,
                tuple(board.names[space] for space in stage.spaces),
                names_of(stage.beside, board.names),
                names_of(stage.needs, board.names),
            )
            for stage in board.stages
        },
        rating_track=edition.rating_track,
        colours=COLOURS,
        features=FEATURES,
        faces=edition.faces,
        seats=dict(zip(TILES, edition.seats.counts(), strict=True)),
        open_seats=edition.open_seats,
        queue=board.set_up.queue,
        secret_dice=board.secret_dice,
        unscored_marker_stays=board.ruleset.unscored_marker_stays,
    )
