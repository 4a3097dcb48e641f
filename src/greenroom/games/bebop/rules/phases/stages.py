"""A band performs: its listeners, and the scoring of each feature."""

from functools import lru_cache

from greenroom.games.bebop.edition.hexes import NO_HEXES, Hexes, connected, names_of
from greenroom.games.bebop.edition.layout import Stage
from greenroom.games.bebop.edition.pieces import FEATURES
from greenroom.games.bebop.rules.events import FeatureScore, Performed
from greenroom.games.bebop.rules.state import BebopState
from greenroom.games.bebop.rules.tuples import one_more, without
from greenroom.kernel.seats import leaders


def listeners(state: BebopState, stage: Stage) -> Hexes:
    """The dice beside the stage, and their families."""
    listening = NO_HEXES
    for dice in state.colours:
        if front_row := dice & stage.beside:
            listening |= connected(front_row, dice, state.board.beside)
    return listening


@lru_cache(maxsize=4096)
def leaders_of(counts: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the most dice, or nobody if there are none."""
    return leaders(counts) if any(counts) else ()


def score_feature(state: BebopState, listening: Hexes, feature: int, active: int | None) -> FeatureScore:
    """How one feature would score with these listeners. The state is not changed."""
    track, marker = state.board.edition.rating_track, state.markers[feature]
    counts = state.showing_by_seat(listening, feature)
    ahead = leaders_of(counts)
    points = [0] * state.players
    for seat in ahead:
        points[seat] = track[marker] // len(ahead)
    token = ahead[0] if len(ahead) == 1 else active if active in ahead else None
    stays = not ahead and state.ruleset.unscored_marker_stays
    after = marker if stays else min(marker + 1, len(track) - 1)
    return FeatureScore(FEATURES[feature], counts, ahead, track[marker], tuple(points), token, after)


def perform(state: BebopState, number: int) -> Performed:
    stage = state.board.stages[number]
    listening = listeners(state, stage)
    scores = []
    for feature in state.stage_tokens[number]:
        score = score_feature(state, listening, feature, state.active)
        for seat in score.leaders:
            state.stage_points[seat] += score.points[seat]
        if score.token is not None:
            state.tokens[score.token] = one_more(state.tokens[score.token], feature)
        state.markers[feature] = score.marker
        scores.append(score)
    state.stage_tokens[number] = ()
    state.due = without(state.due, number)
    state.empty_backstage = tuple(sorted(state.empty_backstage + stage.spaces))
    return Performed(stage.id, state.active, names_of(listening, state.board.names), tuple(scores))


def perform_unasked(state: BebopState) -> list[Performed]:
    """Perform the due stages that share no feature with another. The rest wait to be put in order."""
    if len(state.due) == 1:
        return [perform(state, state.due[0])]
    features = [feature for number in state.due for feature in state.stage_tokens[number]]
    alone = [
        number for number in state.due if all(features.count(f) == 1 for f in state.stage_tokens[number])
    ]
    return [perform(state, number) for number in alone]
