"""Refuses an edition that cannot be played, naming the place and the reason."""

from greenroom.games.bebop.board import Board, lay_out
from greenroom.games.bebop.diagram import neighbours, of_kind, read_map
from greenroom.games.bebop.edition import BOARDS, COUNT_NAMES, PLAYERS, Edition
from greenroom.games.bebop.hexes import groups, members
from greenroom.games.bebop.pieces import COLOURS, FEATURES, TILES
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.text import is_printable

TITLE_LIMIT = 60
LEAST_BESIDE_A_STAGE = 3
MOST_DOUBLE_STAGES = 16
"""Each one makes a deal of the tokens about a third less likely to stand."""


def check(edition: Edition) -> None:
    _check_title("name", edition.name)
    _within("open_seats", edition.open_seats, 1, 10)
    _within("starting_dice", edition.starting_dice, 1, 10)
    if edition.starting_dice < edition.open_seats:
        raise BadEdition(f"starting_dice: a player needs a die for each of {edition.open_seats} open seats.")
    _within("faces: the number of faces", len(edition.faces), 1, 100)
    _within("rating_track: the number of spaces", len(edition.rating_track), 1, 100)
    for space, rating in enumerate(edition.rating_track, 1):
        _within(f"rating_track: space {space}", rating, 0, 1000)
    for tile, count in zip(TILES, edition.seats.counts(), strict=True):
        _within(f"seats.{tile}", count, 0, 100)
    _within("seats: the total", sum(edition.seats.counts()), 1, 100)
    for players in PLAYERS:
        _check_set_up(edition, players)
    for name in BOARDS:
        _check_title(f"boards.{name}.title", edition.boards.of(name).title)
        try:
            _check_stage_shapes(edition.boards.of(name).map)
            for players in PLAYERS:
                _check_region(lay_out(edition, name, players))
        except BadEdition as cause:
            raise BadEdition(f"boards.{name}.map: {cause}") from None


def _check_set_up(edition: Edition, players: int) -> None:
    place, set_up = f"set_up.{COUNT_NAMES[players]}", edition.set_up.of(players)
    _within(f"{place}.dice", set_up.dice, 1, 200)
    _within(f"{place}.queue", set_up.queue, 1, 30)
    _within(f"{place}.tokens", set_up.tokens, 1, 100)
    _within(f"{place}.marker_space", set_up.marker_space, 1, len(edition.rating_track))
    dice = set_up.dice * len(COLOURS)
    # Every booking but the last may be followed by a new die.
    each = edition.starting_dice + sum(edition.seats.counts()) - 1
    if dice < each * players:
        raise BadEdition(f"{place}.dice: {dice} dice in all are too few, as each player may take {each}.")
    if dice < edition.starting_dice * players + set_up.queue:
        raise BadEdition(f"{place}.dice: {dice} dice in all are too few for the hands and the queue.")


def _check_stage_shapes(text: str) -> None:
    hexes = read_map(text)
    for stage in groups(of_kind(hexes, "stage"), neighbours(hexes)):
        spaces = [hexes[number] for number in members(stage)]
        if len(spaces) > len(FEATURES):
            raise BadEdition(
                f"the stage at {spaces[0].id} has {len(spaces)} spaces. "
                f"A stage has {len(FEATURES)} at most, and must not touch another."
            )
        if len({space.players for space in spaces}) > 1:
            raise BadEdition(f"the stage at {spaces[0].id} must have the same player count on every space.")


def _check_region(board: Board) -> None:
    when = f"with {board.players} players"
    seats = sum(board.edition.seats.counts()) * board.players
    if len(board.normal) < seats:
        raise BadEdition(f"{when} there are {len(board.normal)} normal hexes for {seats} seats.")
    sizes = [len(stage.spaces) for stage in board.stages]
    tokens = board.set_up.tokens * len(FEATURES)
    if sum(sizes) != tokens:
        raise BadEdition(f"{when} there are {sum(sizes)} stage spaces for {tokens} tokens. They must match.")
    if sizes.count(2) > MOST_DOUBLE_STAGES:
        raise BadEdition(
            f"{when} {sizes.count(2)} stages have two spaces; the limit is {MOST_DOUBLE_STAGES}."
        )
    for stage in board.stages:
        if stage.needs.bit_count() < LEAST_BESIDE_A_STAGE:
            raise BadEdition(
                f"{when} the stage at {stage.id} needs {LEAST_BESIDE_A_STAGE} normal hexes beside it, "
                f"and has {stage.needs.bit_count()}."
            )


def _check_title(place: str, title: str) -> None:
    if not title.strip() or len(title) > TITLE_LIMIT or not is_printable(title):
        raise BadEdition(f"{place} must be 1 to {TITLE_LIMIT} characters of plain text, not {title[:80]!r}.")


def _within(place: str, number: int, least: int, most: int) -> None:
    if not least <= number <= most:
        raise BadEdition(f"{place} must be {least} to {most}, not {number}.")
