"""All of the checks, on one game from start to end."""

import json

import greenroom
from greenroom.kernel.records.replay import read_record, replay_move
from tests.conformance import checks, secrecy
from tests.conformance.playthrough import play_through
from tests.conformance.probes import probe_of

AT_EACH_POSITION = (
    checks.somebody_can_act_until_the_end,
    checks.views_agree_with_the_match,
    checks.every_listed_action_plays,
    checks.an_illegal_move_changes_nothing,
    checks.copies_are_independent,
    checks.imagine_gives_back_the_view,
    checks.bots_are_deterministic_and_move_when_waited_for,
    checks.moves_for_the_absent_are_legal,
    secrecy.secrets_change_nothing_that_a_seat_sees,
    secrecy.secrets_change_nothing_that_a_seat_is_told,
    secrecy.a_draw_is_told_only_to_those_who_see_it,
    secrecy.a_move_that_may_be_taken_back_showed_nothing,
)


def conform(game, players, options, style, seed):
    probe, start = probe_of(game.name), game.start(players, seed, **options)
    secrecy.the_opening_names_no_secret(game, probe, start)
    checks.check_json([start.record(), game._rules.components(start.view(None))])
    positions = play_through(game, players, options, style, seed)
    for position in positions:
        assert probe.census(position.match._state) == probe.census(start._state)
        for check in AT_EACH_POSITION:
            check(position)
    the_record_replays_to_the_same_views(positions)


def the_record_replays_to_the_same_views(positions):
    end = positions[-1].match
    record = json.loads(json.dumps(end.record()))
    moves = read_record(record).moves
    again, played = greenroom.replay({**record, "moves": []}), 0
    for position in positions:
        for number in range(played, position.number):
            replay_move(again, moves[number], number + 1)
        played = position.number
        for seat in (*range(end.players), None):
            assert again.view(seat) == position.match.view(seat)
    assert again.events(0) == end.events(0)
