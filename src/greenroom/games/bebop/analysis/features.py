"""Bebop's numbered actions and observations."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, get_args

from greenroom.games.bebop.edition.pieces import COLOURS, DICE, FEATURES, TILES, Die
from greenroom.games.bebop.rules.actions import KEEP_DICE, REROLLS, TAKE_FROM_BAG, TAKES
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import Phase
from greenroom.games.bebop.rules.view import BebopView, PlayerView
from greenroom.kernel.hooks.features import Features, Observation, multi_hot, one_hot, scaled
from greenroom.kernel.parts import Action

HIGH_SCORE = 250
MOST_ALIKE = 4


class BebopFeatures(Features[BebopView]):
    def __init__(self, rules: Any, opening: BebopView) -> None:
        super().__init__(rules, opening)
        board: Board = rules.ruleset.board(opening.options.board, self.players)
        self.board = board
        self.actions: list[Action] = [
            *chain(*board.claims, *board.books),
            KEEP_DICE,
            *REROLLS,
            *board.performs,
            *TAKES,
            TAKE_FROM_BAG,
        ]
        """By number."""
        # A turn has hundreds of legal actions, and no name depends on the view.
        self._names = {action: Features.action_name(self, opening, action) for action in self.actions}

    def action_names(self) -> Iterable[str]:
        return self._names.values()

    def action_name(self, view: BebopView, action: Action) -> str:
        return self._names[action]

    def max_actions(self) -> int:
        # A tile is claimed, rerolled for and booked, and then a die is taken.
        return 4 * self.players * sum(self.board.edition.seats.counts()) + len(self.board.stages)

    def observation(self, view: BebopView) -> Observation:
        board, seats = self.board, self.seats(view)
        return {
            "phase": one_hot(view.phase, get_args(Phase)),
            "active": one_hot(view.active, seats),
            "first": one_hot(view.first, seats),
            "scores": scaled([view.scores[seat] for seat in seats], HIGH_SCORE),
            "players": [number for seat in seats for number in self._player(view.players[seat])],
            "hexes": self._hexes(view, seats),
            "stages": [n for stage in board.stages for n in multi_hot(view.stages[stage.id], FEATURES)],
            "due": multi_hot(view.due, [stage.id for stage in board.stages]),
            "markers": scaled([view.markers[f] for f in FEATURES], len(board.edition.rating_track)),
            "queue": _dice(view.queue),
            "unseen": scaled([view.unseen[colour] for colour in COLOURS], board.set_up.dice),
            "bag": scaled([view.bag], board.set_up.dice * len(COLOURS)),
        }

    def _player(self, player: PlayerView) -> Iterator[float]:
        edition = self.board.edition
        yield from _dice(player.dice or ())
        yield from _dice(Die(seen.colour, seen.face) for seen in player.glimpsed if seen.sure)
        unsure = [seen.colour for seen in player.glimpsed if not seen.sure]
        yield from scaled(map(unsure.count, COLOURS), MOST_ALIKE)
        yield from scaled([player.dice_count], edition.starting_dice)
        for tile, dealt in zip(TILES, edition.seats.counts(), strict=True):
            yield from scaled([player.supply[tile]], dealt)
        yield from scaled([player.tokens[feature] for feature in FEATURES], self.board.set_up.tokens)

    def _hexes(self, view: BebopView, seats: list[int]) -> list[float]:
        """For each hex: its owner, tile, die's colour and face, its banner, and whether it is the latest."""
        bannered = set(chain(*view.banners.values()))
        empty = [0.0] * (self.players + len(TILES) + len(COLOURS) + len(FEATURES) + 2)
        numbers: list[float] = []
        for name in self.board.names:
            if placed := view.placed.get(name):
                numbers += one_hot(placed.owner, seats) + one_hot(placed.tile, TILES)
                numbers += one_hot(placed.die and placed.die.colour, COLOURS)
                numbers += one_hot(placed.die and placed.die.face, FEATURES)
                numbers += [float(name in bannered), float(name == view.latest)]
            else:
                numbers += empty
        return numbers


def _dice(dice: Iterable[Die]) -> list[float]:
    counts = Counter(dice)
    return scaled([counts[die] for die in DICE], MOST_ALIKE)
