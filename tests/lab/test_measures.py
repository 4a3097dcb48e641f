"""Each game's measures are held against what its views show, move by move."""

from collections import Counter

import pytest

import greenroom
from greenroom.balance.readings import measure, totals_of
from greenroom.balance.topics import common_readings, ordinal, topics_of
from greenroom.bots.arena import Series
from greenroom.kernel.history import in_order
from greenroom.kernel.parts import State
from greenroom.kernel.records.replay import retrace
from greenroom.lab.simulation.rows import row_of
from tests.conformance.playthrough import play_through
from tests.games.band_manager.table import COLUMNS, A, B, M, Table
from tests.games.bebop.obvious import linked


def played(name, players, style="unruly", seed=1, **options):
    game = greenroom.load(name)
    match = play_through(game, players, options, style, seed)[-1].match
    return match, totals_of(measure(game._rules, match)[1])


def views_of(match):
    return [step.view(None) for step in retrace(match)]


def sums(totals):
    return {label: total for label, (total, _) in totals.items() if total}


def test_the_course_of_a_game_worked_by_hand():
    standings = [
        (0, 0, 0),
        (5, 0, 0),
        (5, 5, 0),
        (6, 5, 0),
        (7, 7, 1),
        (7, 9, 1),
        (12, 9, 2),
        (12, 9, 11),
        (12, 9, 15),
    ]
    end = State(players=3, turns=8, winners=(2,), ending="all_booked")
    read = totals_of(common_readings(end, standings[-1], (1, 2, 0), standings))
    assert read == {
        "place": {"1st": [0, 1], "2nd": [1, 1], "3rd": [0, 1]},
        "turns": {"8": [1, 1]},
        "ending": {"All booked": [1, 1]},
        "score": {"12": [1, 1], "9": [1, 1], "15": [1, 1]},
        "margin": {"3": [1, 1]},
        "lead_changes": {"3": [1, 1]},  # seat 0, level, 0 again, level, then 1, 0 and 2
        "comeback": {"10": [1, 1]},
        "leader_wins": {"At a quarter": [0, 1], "At halfway": [0, 1], "At three quarters": [0, 1]},
    }


def test_joint_leaders_share_and_a_level_field_has_no_leader():
    standings = [(0, 0, 0), (1, 1, 1), (2, 2, 1), (3, 2, 1), (4, 4, 1)]
    end = State(players=3, turns=4, winners=(0, 1), ending="tie")
    read = totals_of(common_readings(end, standings[-1], (0, 1, 2), standings))
    assert read["leader_wins"] == {"At halfway": [0.5, 1], "At three quarters": [0.5, 1]}
    assert sums(read["place"]) == {"1st": 0.5, "2nd": 0.5}


def test_places_have_their_english_names():
    assert list(map(ordinal, (1, 2, 3, 4, 11, 12))) == ["1st", "2nd", "3rd", "4th", "11th", "12th"]


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_turn_order_is_the_order_of_the_first_turns(name):
    match, read = played(name, 4, "casual")
    firsts = {view.turns: view.active for view in reversed(views_of(match)) if view.phase == "turn"}
    assert sums(read["place"]) == {ordinal(t + 1): 1 for t in range(4) if firsts[t] in match.winners}
    keys = [topic.key for topic in topics_of(match._rules.measures)]
    assert len(set(keys)) == len(keys)
    assert set(read) <= set(keys)


def test_mixed_levels_answer_the_question_of_skill_themselves():
    row = row_of(Series(greenroom.load("bebop"), 3, ["casual", "random", "random"], 1), 1)
    assert (row["bots"], row["winners"]) == (["random", "casual", "random"], [1])
    assert row["readings"]["skill"] == {"Casual bot": [1, 1], "Random bot": [0, 2]}


def test_a_table_of_equals_gets_an_extra_game_for_every_fourth():
    series = Series(greenroom.load("bebop"), 2, ["casual"], 1)
    skill = [row_of(series, number)["readings"].get("skill", {}) for number in (0, 1, 4, 4000)]
    assert list(map(list, skill)) == [["Careless bot"], [], ["Random bot"], []]
    assert skill[2]["Random bot"] == [0, 1]


def test_every_point_of_bebop_has_a_source_a_seat_and_a_hex():
    match, read = played("bebop", 3)
    for topic in ("points", "seat_points", "board"):
        assert sum(sums(read[topic]).values()) == pytest.approx(sum(match.scores))
    assert len(read["board"]) == 3 * 16
    assert {label: count for label, (_, count) in read["seat_points"].items()} == {
        "Basic seat": 33,
        **dict.fromkeys(("VIP seat", "Backstage Pass", "Insta-Book", "Double Claim", "Boot"), 3),
    }
    stages = match.view(None).stages
    assert read["performed"]["All stages"] == [sum(not tokens for tokens in stages.values()), len(stages)]
    assert read["power_used"]["Boot"][0] == sum(event.type == "booted" for event in match.events(None))
    best = max(match.scores)
    assert sum(sums(read["edge"]).values()) == pytest.approx(best - (sum(match.scores) - best) / 2)


def test_bebops_claims_are_read_against_the_table_as_it_stood():
    match, read = played("bebop", 3, "unruly")
    blocks, passed_up, made, boots = [], [], [0, 0, 0], []
    for step, (seat, move, _, _) in zip(retrace(match), in_order(match._history), strict=False):
        if (claim := move[0]).type != "claim":
            continue
        view = step.view(seat)
        dice = {name: placed.die for name, placed in view.placed.items() if placed.die}

        def points(die, spot=claim.hex, dice=dice):
            family = linked(spot, [spot, *(name for name in dice if dice[name].colour == die.colour)])
            return (len(family) > 1) + sum(dice.get(name) == die for name in family)

        rivals = [player for other, player in enumerate(view.players) if other != seat]
        blocks.append(any(points(die) >= 3 for rival in rivals for die in rival.dice))
        made[seat] += 1
        boots += [made[seat]] * (claim.tile == "boot")
        where = {
            tile: {one.hex for one in view.legal if one.type == "claim" and one.tile == tile}
            for tile in ("vip", "backstage_pass")
        }
        normal = {step._state.board.names[spot] for spot in step._state.empty_normal}
        if claim.tile in where and claim.hex in normal:
            best = {
                spot: max(points(die, spot) for die in view.players[seat].dice) for spot in where[claim.tile]
            }
            passed_up.append(any(best[spot] > best[claim.hex] for spot in best.keys() - normal))
    assert read["manners"]["Claims that block"] == [sum(blocks), len(blocks)]
    assert read["seat_timing"]["Boot"] == [sum(boots), 3]
    assert list(map(sum, zip(*read["power_passed_up"].values(), strict=True))) == [
        sum(passed_up),
        len(passed_up),
    ]


def test_band_managers_company_hands_and_finish():
    t = Table(M="hype4 chops0 riffs0 gear0 " + "fan3 " * 8, A="hype0 chops0 riffs0 gear0 fan1")
    measures = t.game._rules.measures(t.game._rules, t.state)
    events = []

    def watched(happened):
        events.extend(happened)
        measures.watch(t.state, happened)

    # A lays a whole row for the leader, who has kicked A before. Then M goes alone, with older cards.
    t.do(M, "go_on_tour")
    for kicked in (True, False):
        t.offer(A, "gear-1", {f"{suit}-1": f"{suit}0" for suit in COLUMNS[:4]})
        watched(t.admit(A))
        watched(t.do(M, "kick", seat=A) if kicked else ())
    t.agree(A)
    watched(t.set_out())
    for _ in range(5):
        watched(t.do(M, "bank", card="fan3"))
    for seat in (A, B):
        watched(t.do(seat, "practise"))
    t.do(M, "go_on_tour")
    for card in ("hype4", "chops0", "riffs0", "gear0"):
        t.lay(card, f"{card[:-1]}-1")
    watched(t.set_out())
    read = totals_of(measures.readings(t.state, events))
    assert read["guests"] == {"Shared tour": [1, 1]}
    assert list(read["company"].values()) == [[1, 1]] * 3
    assert read["hand"] == {"Player on turn": [4 + 1 + 0 + 4, 4]}
    assert read["ready"] == {"Near the goal": [2, 2]}
    assert read["finish"] == {"A solo tour with older cards": [1, 1]}


@pytest.mark.parametrize("style", ["casual", "unruly"])
def test_band_managers_tours(style):
    match, read = played("band-manager", 4, style, entourage=True)
    tours, moves = [], in_order(match._history)
    for step, (seat, move, _, _) in zip(retrace(match), moves, strict=False):
        if move[-1].type == "set_out":
            before = step.copy()
            for action in move[:-1]:
                before.play(seat, action)
            tours.append(before.view(None).tour)
    badges = Counter(tour.badges[guest].split("-")[0].capitalize() for tour in tours for guest in tour.guests)
    assert sums(read["badge"]) == badges
    assert sums(read["tour_level"]) == Counter(f"Level {max(s[-1] for s in tour.grid)}" for tour in tours)
    turns = Counter(sums(read["turn_use"]))
    assert turns.total() == match.turns
    assert turns["Shared tours"] == sum(bool(tour.guests) for tour in tours) > 0
    assert turns["Tours given up"] == sum(move[-1].type == "give_up" for _, move, _, _ in moves)
    picked = [card for event in match.events(None) if event.type == "picked" for card in event.cards]
    assert sum(sums(read["tour_fans"]).values()) == sum(int(c[4]) for c in picked if c.startswith("fan-"))
    crew = match.view(None).players[match.winners[0]].crew
    assert {label.lower().replace(" ", "_") for label in sums(read["crew"])} == set(crew)


@pytest.mark.parametrize(("style", "seed"), [("casual", 1), *(("random", seed) for seed in range(12))])
def test_the_rockenings_deadline(style, seed):
    match, read = played("rockening", 3, style, seed, round_limit=8)
    record, held_back, expected = match.record(), set(), Counter()
    for step, move in zip(retrace(match), record["moves"], strict=False):
        could = any(action.type == "call_deadline" for action in step.legal(move["seat"]))
        if could and move["actions"][-1]["type"] == "end_turn":
            held_back.add(move["seat"])
        if step.view(None).stage == "open":
            last_open_turn = step.turns
    assert list(read["deadline_round"]) == [str(last_open_turn // 3 + 1)]
    caller = next((m["seat"] for m in record["moves"] if m["actions"][-1]["type"] == "call_deadline"), None)
    for seat in range(3):
        if seat == caller:
            expected.update(
                ["Calls", "Waits, then calls" if seat in held_back else "Calls at the first chance"]
            )
        else:
            expected["Could call, but never does" if seat in held_back else "Never can call"] += 1
    assert {label: count for label, (_, count) in read["calling"].items()} == expected
    done = Counter(action["type"] for move in record["moves"] for action in move["actions"])
    assert list(read["trades"]) == [str(done["take_bid"])]
    assert sum(sums(read.get("auction", {})).values()) == done["offer"]
