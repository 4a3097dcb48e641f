"""A position's forecast. Positions of one search differ little, so every part is cached by what it reads."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, TypeAlias

from greenroom.games.bebop.bots.legend import features
from greenroom.games.bebop.bots.legend.features import TOP_RATING, ByFeature, Values
from greenroom.games.bebop.bots.legend.network import Layer, Network, Vector
from greenroom.games.bebop.bots.legend.survey import FACES, Survey, Surveyor
from greenroom.games.bebop.edition.hexes import NO_HEXES, Hexes, minus, set_of
from greenroom.games.bebop.edition.pieces import DICE_OF_COLOUR
from greenroom.games.bebop.rules.phases.finale import scores
from greenroom.games.bebop.rules.phases.seats import powers
from greenroom.games.bebop.rules.ruleset import Board
from greenroom.games.bebop.rules.state import BebopState

Forecast: TypeAlias = list[float]
"""Each seat's final score, less the mean of them all."""

_Key: TypeAlias = tuple[Any, ...]
_Reader: TypeAlias = Callable[..., Iterable[Values]]


class _Pool:
    """The items of one kind, in groups that share their inputs: a stage's tokens, or a colour's faces."""

    def __init__(self, network: Network, layer: Layer, table: _Reader, seat: _Reader) -> None:
        @cache
        def table_rows(group: object, key: _Key) -> list[Vector]:
            return [*map(layer.table, table(group, *key))]

        @cache
        def seat_rows(group: object, number: int, key: _Key) -> list[Vector]:
            return [layer.seat(number, values) for values in seat(group, number, *key)]

        @cache
        def pooled(group: object, context: "_Context", key: _Key, *keys: _Key) -> Vector:
            rows = [seat_rows(group, number, one) for number, one in enumerate(keys)]
            items = zip(table_rows(group, key), *rows, strict=True)
            return sum([network.rectified(sum(item, context.vector)) for item in items])

        self.pooled = pooled


class _Context:
    """A vector that is quick to look up by, as it is hashed by its identity."""

    def __init__(self, layer: Layer, rows: Sequence[Values]) -> None:
        self.vector = _vector(layer, rows)


class Evaluation:
    def __init__(self, network: Network, board: Board, screened: Container[int]) -> None:
        """`screened` has the seats whose hands hold only the dice that were glimpsed."""
        self._network, self._screened = network, screened
        track = board.edition.rating_track
        self._stage_scale = max(track) / TOP_RATING
        self._ratings = [round(TOP_RATING * rating / max(1, *track)) for rating in track]
        self._surveyor, self._surveys = Surveyor(), dict[object, tuple[Survey, list[_Key]]]()
        self._tokens = _Pool(network, network.tokens, features.token_table, features.token_seat)
        self._dice = _Pool(network, network.dice, features.die_table, features.die_seat)
        self._contexts = cache(lambda rows: [_Context(layer, rows) for layer in network.context])
        self._by_colour = cache(_by_colour)

    def forecast(self, state: BebopState) -> Forecast:
        points: Sequence[float] = scores(state)
        if not state.ending:
            to_come = self._network.points(self._pools(state), self._stage_scale)
            points = [scored + more for scored, more in zip(points, to_come, strict=True)]
        mean = sum(points) / state.players
        return [score - mean for score in points]

    def _pools(self, state: BebopState) -> tuple[Vector, Vector, Vector]:
        survey, ratings = self._survey(state)
        for_tokens, for_dice, for_tiles = self._contexts(features.context(state, self._screened))
        empty, normal = set_of(state.empty_normal), state.board.normal_set
        queue = self._by_colour(tuple(state.queue))
        queued = tuple(map(sum, zip(*queue, strict=True)))
        places = [*_places(state, empty)]

        tokens, pooled = 0, self._tokens.pooled
        seats = [
            (held, claimable, minus(claimable, normal), minus(claimable, empty) & normal, tuple(hand), led)
            for (held, claimable), hand, led in zip(places, state.hands, survey.banners_led, strict=True)
        ]
        for audience, rated in zip(survey.audiences, ratings, strict=True):
            zone = audience.zone
            keys = [
                (held & zone, claimable & zone, (off & zone > 0) + 2 * (boot & zone > 0), hand, led)
                for held, claimable, off, boot, hand, led in seats
            ]
            tokens += pooled(audience, for_tokens, (empty & zone, rated, queued), *keys)

        dice, pooled = 0, self._dice.pooled
        hands = [self._by_colour(tuple(hand)) for hand in state.hands]
        owners = [*zip(places, hands, state.tokens, survey.tokens_led, strict=True)]
        for colour, crowd in enumerate(survey.crowds):
            zone = crowd.zone
            theirs = [
                (held & zone, can & zone, hand[colour], won, led) for (held, can), hand, won, led in owners
            ]
            dice += pooled(crowd, for_dice, (empty & zone, queue[colour], survey.tokens_left), *theirs)

        tiles = _vector(self._network.tiles, features.tiles(state)) + for_tiles.vector
        return tokens, dice, self._network.rectified(tiles)

    def _survey(self, state: BebopState) -> tuple[Survey, list[_Key]]:
        """With each stage's ratings, now and later."""
        key = (*state.colours, *state.faces, *state.fans, *state.banners, *state.markers)
        if key not in self._surveys:
            survey, ratings, markers = self._surveyor.survey(state), self._ratings, state.markers
            last = len(ratings) - 1
            rated = [
                tuple(
                    (ratings[markers[feature]], ratings[min(markers[feature] + drops, last)])
                    for feature, drops in zip(audience.features, sooner, strict=True)
                )
                for audience, sooner in zip(survey.audiences, survey.sooner, strict=True)
            ]
            self._surveys[key] = survey, rated
        return self._surveys[key]


def _vector(layer: Layer, rows: Sequence[Values]) -> Vector:
    return sum([layer.seat(seat, values) for seat, values in enumerate(rows[1:])], layer.table(rows[0]))


def _by_colour(dice: tuple[int, ...]) -> list[ByFeature]:
    return [tuple([dice.count(faces[face]) for face in FACES]) for faces in DICE_OF_COLOUR]


def _places(state: BebopState, empty: Hexes) -> Iterator[tuple[Hexes, Hexes]]:
    """By seat, its open seats and the hexes that it could claim."""
    for seat, spots in enumerate(state.open):
        special = set_of([spot for _, reach in powers(state, seat) for spot in reach])
        yield set_of(spots), empty | special if state.in_stock[seat] else NO_HEXES
