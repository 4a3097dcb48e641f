"""Bebop's observations and masks from the state. `features.py` gives the layout."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeAlias, get_args

from greenroom.games.bebop.analysis.features import HIGH_SCORE, MOST_ALIKE, BebopFeatures
from greenroom.games.bebop.analysis.hex_rows import HexRows
from greenroom.games.bebop.edition.hexes import Hexes, size
from greenroom.games.bebop.edition.pieces import COLOUR_OF, COLOURS, DICE, DIE_NUMBER, EMPTY_NORMAL, FEATURES
from greenroom.games.bebop.rules.actions import KEEP_DICE, REROLLS, TAKE_FROM_BAG, TAKES
from greenroom.games.bebop.rules.memory import Memory
from greenroom.games.bebop.rules.phases.finale import scores
from greenroom.games.bebop.rules.phases.seats import can_claim, powers
from greenroom.games.bebop.rules.state import BebopState, Phase
from greenroom.kernel.hooks.encoder import FLAGS, Choices, Encoder, Shares, packed
from greenroom.kernel.hooks.features import multi_hot, one_hot, scaled

_IS_EMPTY_NORMAL = bytes(tile == EMPTY_NORMAL for tile in range(256))
_shares = lru_cache(maxsize=16)(Shares)
_SCORES, _ALIKE = Shares(HIGH_SCORE), Shares(MOST_ALIKE)

Tally: TypeAlias = int
"""How many dice there are of each colour, as the bytes of one number, so that tallies add and subtract."""
_ONE: list[Tally] = [256**colour for colour in COLOUR_OF]
"""By die."""
_Part: TypeAlias = tuple[bytes, Tally]
"""Some of an observation, and the dice that it shows."""


@dataclass(slots=True)
class _Player:
    made_from: object
    to_itself: _Part
    to_others: _Part


class BebopEncoder(Encoder[BebopFeatures, BebopState]):
    def __init__(self, features: BebopFeatures) -> None:
        super().__init__(features)
        self._board = board = features.board
        self._actions = features.actions
        number = {action: place for place, action in enumerate(self._actions)}
        self._claims = [slice(number[row[0]], number[row[-1]] + 1) for row in board.claims]
        """By tile, the numbers of its claims, which go by hex."""
        self._books = [number[row[0]] for row in board.books]
        self._performs = [number[action] for action in board.performs]
        self._rerolls = [number[action] for action in REROLLS]
        self._takes = [number[action] for action in TAKES]
        self._keep_dice, self._take_from_bag = number[KEEP_DICE], number[TAKE_FROM_BAG]

        self._hexes = HexRows(board)
        cached = lru_cache(maxsize=4096)
        self._head = cached(self._pack_head)
        self._supply, self._tokens = cached(self._pack_supply), cached(self._pack_tokens)
        self._markers = Shares(len(board.edition.rating_track))
        self._bag = Shares(board.set_up.dice * len(COLOURS))
        # What the kept parts were made from.
        self._players: list[_Player | None] = [None] * board.players
        self._stages_from: object = None
        self._scores_from: object = None
        self._colours: list[Hexes] = []

    def choices(self, state: BebopState, seat: int) -> Choices:
        mask, actions = self._mask(state, seat), self._actions
        return mask, lambda number: actions[number] if mask[number] else None

    def _mask(self, state: BebopState, seat: int) -> bytearray:
        mask, phase = bytearray(len(self._actions)), state.phase
        if seat != state.active:
            return mask
        if phase == "reroll":
            mask[self._keep_dice] = 1
            for die in state.hands[seat]:
                mask[self._rerolls[die]] = 1
        elif phase == "take":
            mask[self._take_from_bag] = bool(state.bag)
            for die in state.queue:
                mask[self._takes[die]] = 1
        elif phase == "order":
            for stage in state.due:
                mask[self._performs[stage]] = 1
        elif phase == "insta_book":
            assert state.latest is not None
            self._add_bookings(mask, state.hands[seat], [state.latest])
        else:
            if can_claim(state, seat):
                self._add_claims(mask, state, seat)
            if phase == "turn":
                self._add_bookings(mask, state.hands[seat], state.open[seat])
        return mask

    def _add_claims(self, mask: bytearray, state: BebopState, seat: int) -> None:
        empty = state.tiles.translate(_IS_EMPTY_NORMAL)
        for tile in state.in_stock[seat]:
            mask[self._claims[tile]] = empty
        for tile, spots in powers(state, seat):
            first = self._claims[tile].start
            for spot in spots:
                mask[first + spot] = 1

    def _add_bookings(self, mask: bytearray, hand: list[int], spots: list[int]) -> None:
        for spot in spots:
            for die in hand:
                mask[self._books[die] + spot] = 1

    def observation(self, state: BebopState, seat: int) -> bytearray:
        # What a part was made from is compared in place, so it is copied only when it has changed.
        if (state.stage_tokens, state.due, state.markers) != self._stages_from:
            self._update_stages(state)
        if state.colours != self._colours:
            self._colours = state.colours[:]
            each = self._board.set_up.dice
            self._unbooked = int.from_bytes([each - size(booked) for booked in state.colours], "little")
        points = state.family_points, state.stage_points, state.banner_points
        if points != self._scores_from:
            self._scores_from = tuple(map(list.copy, points))
            self._scores = [_SCORES[score] for score in scores(state)] * 2  # so a slice can start at any seat
        parts: list[bytes | bytearray] = [self._head(seat, state.phase, state.active, state.first)]
        parts += self._scores[seat : seat + state.players]
        queue, queued = _dice(*state.queue)
        unseen = self._unbooked - queued
        for owner in self.seats[seat]:
            holds = state.hands[owner], state.memories[owner], state.supplies[owner], state.tokens[owner]
            player = self._players[owner]
            if player is None or player.made_from != holds:
                player = self._players[owner] = self._player(*holds)
            numbers, in_sight = player.to_itself if owner == seat else player.to_others
            parts.append(numbers)
            unseen -= in_sight
        parts += self._hexes.seen_by(state, seat), self._stages, queue
        parts += _by_colour(unseen, self._board.set_up.dice), self._bag[len(state.bag)]
        return bytearray().join(parts)

    def _update_stages(self, state: BebopState) -> None:
        self._stages_from = state.stage_tokens[:], state.due, state.markers[:]
        due = [FLAGS[False]] * len(state.stage_tokens)
        for stage in state.due:
            due[stage] = FLAGS[True]
        markers = map(self._markers.__getitem__, state.markers)
        self._stages = b"".join([*map(_stage, state.stage_tokens), *due, *markers])

    def _player(self, hand: list[int], memory: Memory, supply: list[int], tokens: tuple[int, ...]) -> _Player:
        (dice, held), (glimpses, glimpsed) = _dice(*hand), _glimpses(memory)
        rest = glimpses + self._supply(len(hand), *supply) + self._tokens(*tokens)
        to_itself = dice + rest, held
        to_others = (_dice()[0] + rest, glimpsed) if self._board.secret_dice else to_itself
        return _Player((hand[:], memory, supply[:], tokens), to_itself, to_others)

    def _pack_supply(self, *counts: int) -> bytes:
        """How many dice a player has, and then how many of each tile."""
        dealt = self._board.edition.starting_dice, *self._board.supply
        return b"".join([_shares(full)[count] for count, full in zip(counts, dealt, strict=True)])

    def _pack_tokens(self, *counts: int) -> bytes:
        return packed(scaled(counts, self._board.set_up.tokens))

    def _pack_head(self, seat: int, phase: Phase, active: int, first: int) -> bytes:
        seats = self.seats[seat]
        return packed(one_hot(phase, get_args(Phase)) + one_hot(active, seats) + one_hot(first, seats))


@cache
def _stage(tokens: tuple[int, ...]) -> bytes:
    return packed(multi_hot(tokens, range(len(FEATURES))))


def _glimpses(memory: Memory) -> _Part:
    sure: list[int] = []
    unsure = 0
    for seen in memory:
        die = DIE_NUMBER[seen.colour][seen.face]
        if seen.sure:
            sure.append(die)
        else:
            unsure += _ONE[die]
    numbers, tally = _dice(*sure)
    return numbers + _by_colour(unsure, MOST_ALIKE), tally + unsure


@lru_cache(maxsize=4096)
def _dice(*dice: int) -> _Part:
    """How many there are of each kind."""
    counts, tally = [_ALIKE[0]] * len(DICE), 0
    for die in dice:
        counts[die] = _ALIKE[dice.count(die)]
        tally += _ONE[die]
    return b"".join(counts), tally


@lru_cache(maxsize=4096)
def _by_colour(tally: Tally, full: int) -> bytes:
    return b"".join(map(_shares(full).__getitem__, tally.to_bytes(len(COLOURS), "little")))
