"""Refuses an edition that cannot be played, naming the place and the reason."""

from collections.abc import Iterable

from greenroom.games.bebop.edition.diagram import Hex, neighbours, of_kind, read_map
from greenroom.games.bebop.edition.hexes import groups, members, size
from greenroom.games.bebop.edition.layout import Layout, Stage
from greenroom.games.bebop.edition.pieces import COLOURS, FEATURES, TILES
from greenroom.games.bebop.edition.schema import COUNT_NAMES, Edition
from greenroom.kernel.editions.location import Location, at
from greenroom.kernel.errors import BadEdition
from greenroom.kernel.text.english import counted

MOST_SEATS = 100
LEAST_BESIDE_A_STAGE = 3
MOST_DOUBLE_STAGES = 16
"""Each one makes a deal of the tokens about a third less likely to stand."""


def check(edition: Edition) -> None:
    at("name").check_title(edition.name)
    at("open_seats").check_range(edition.open_seats, 1, 10)
    at("starting_dice").check_range(edition.starting_dice, 1, 10)
    if edition.starting_dice < edition.open_seats:
        raise at("starting_dice").error(f"a player needs a die for each of {edition.open_seats} open seats")
    at("faces").check_count(edition.faces, "faces", 1, 100)
    at("rating_track").check_count(edition.rating_track, "spaces", 1, 100)
    for index, rating in enumerate(edition.rating_track):
        at("rating_track").entry(index, f"space {index + 1}").check_range(rating, 0, 1000)
    for tile, count in zip(TILES, edition.seats.counts(), strict=True):
        at("seats").key(tile).check_range(count, 0, MOST_SEATS)
    at("seats").part("the total").check_range(sum(edition.seats.counts()), 1, MOST_SEATS)
    counts = edition.set_up.counts()
    if not counts:
        raise (at("set_up").in_words("players").error("an edition must be for one player count at least"))
    if counts == [2, 4]:
        raise at("set_up").in_words("players").error("an edition for 2 and for 4 players must be for 3 too")
    for players in counts:
        _check_set_up(edition, players)
    if not edition.boards.names():
        raise at("boards").error("an edition needs a board")
    for name in edition.boards.names():
        plan = edition.boards.of(name)
        at("boards").key(name).key("title").in_words("the board's name").check_title(plan.title)
        place = at("boards").key(name, plan.title).key("map").in_words(plan.title)
        _check_stage_shapes(place, _read(place, plan.map))
        for players in counts:
            _check_region(place, Layout(edition, name, players))


def _check_set_up(edition: Edition, players: int) -> None:
    place = at("set_up").key(COUNT_NAMES[players]).in_words(f"with {players} players")
    set_up = edition.set_up.of(players)
    place.key("dice").check_range(set_up.dice, 1, 200)
    place.key("queue").check_range(set_up.queue, 1, 30)
    place.key("tokens").check_range(set_up.tokens, 1, 100)
    place.key("marker_space").check_range(set_up.marker_space, 1, len(edition.rating_track))
    dice = set_up.dice * len(COLOURS)
    # Every booking but the last may be followed by a new die.
    each = edition.starting_dice + sum(edition.seats.counts()) - 1
    if dice < each * players:
        raise place.key("dice").error(f"{dice} dice in all are too few, as each player may take {each}")
    if dice < edition.starting_dice * players + set_up.queue:
        raise place.key("dice").error(f"{dice} dice in all are too few for the hands and the queue")


def _read(place: Location, text: str) -> list[Hex]:
    try:
        return read_map(text)
    except BadEdition as cause:
        # The row at fault is the first with which the map cannot be read.
        rows = [line for line in text.splitlines() if line.strip()]
        row = next(row for row in range(len(rows)) if not _is_readable(rows[: row + 1]))
        raise place.within(row).error(str(cause).removesuffix(".")) from None


def _is_readable(rows: list[str]) -> bool:
    try:
        read_map("\n".join(rows))
    except BadEdition:
        return False
    return True


def _check_stage_shapes(place: Location, hexes: list[Hex]) -> None:
    for stage in groups(of_kind(hexes, "stage"), neighbours(hexes)):
        spaces = [hexes[number] for number in members(stage)]
        row, name = place.within(spaces[0].y), f"the stage at {spaces[0].id}"
        spots = [space.id for space in spaces]
        if len(spaces) > len(FEATURES):
            raise row.error(
                f"{name} has {len(spaces)} spaces. "
                f"A stage has {len(FEATURES)} at most, and must not touch another",
                spots,
            )
        if len({space.players for space in spaces}) > 1:
            raise row.error(f"{name} must have the same player count on every space", spots)


def _check_region(place: Location, board: Layout) -> None:
    when = f"with {board.players} players"
    seats = sum(board.edition.seats.counts()) * board.players
    if len(board.normal) < seats:
        raise place.error(f"{when} there are {len(board.normal)} normal hexes for {seats} seats")
    sizes = [len(stage.spaces) for stage in board.stages]
    tokens = board.set_up.tokens * len(FEATURES)
    if sum(sizes) != tokens:
        raise place.error(
            f"{when} there are {sum(sizes)} stage spaces for {tokens} tokens. {_to_match(sum(sizes))}",
            _spaces_of(board, board.stages),
        )
    if sizes.count(2) > MOST_DOUBLE_STAGES:
        raise place.error(
            f"{when} {sizes.count(2)} stages have two spaces; the limit is {MOST_DOUBLE_STAGES}",
            _spaces_of(board, [stage for stage in board.stages if len(stage.spaces) == 2]),
        )
    for stage in board.stages:
        if size(stage.needs) < LEAST_BESIDE_A_STAGE:
            raise place.within(board.hexes[stage.spaces[0]].y).error(
                f"{when} the stage at {stage.id} needs {LEAST_BESIDE_A_STAGE} normal hexes beside it, "
                f"and has {size(stage.needs)}",
                _spaces_of(board, [stage]),
            )


def _to_match(spaces: int) -> str:
    each, extra = divmod(spaces, len(FEATURES))
    if extra:
        lacking = len(FEATURES) - extra
        return f"Tokens come in sets of three, so remove {counted(extra, 'space')} or add {lacking}"
    return (
        f"They must match, which takes {each} tokens of each feature" if each else "Each token needs a space"
    )


def _spaces_of(board: Layout, stages: Iterable[Stage]) -> list[str]:
    return [board.names[space] for stage in stages for space in stage.spaces]
