"""The game scores as the slow, obvious referee does."""

from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.games.bebop.obvious import FEATURES, Ground, Referee, touch
from tests.games.bebop.table import GAME, MAPS, NAMES, Table, preview

seeded = settings(derandomize=True, database=None, deadline=None)

CROWD = """
    {}   {}   {}   {}   {}   {}
      {}   [b]  {}   [k]  [b]  {}
    {}   {}   {}   ({}) {}   {}
      [{}] {}   [p]  {}   {}   -
"""
GAPS = CROWD.count("{}")
# The stage at D1 has performed, so C1, C2 and D2 are booked.
MAY_BE_OPEN = [gap for gap in range(GAPS) if gap not in (9, 10, 16)]


def follow(referee, match, action):
    """Play the action on both, and compare."""
    [seat] = match.actors()
    events = match.play(seat, action)
    if action.type == "book":
        referee.book(seat, action.hex, action.colour, action.face)
    elif action.type != "perform":
        return
    for event in events:
        if event.type == "performed":
            assert event.stage in referee.full_stages()
            assert set(event.listeners) == referee.listeners(event.stage)
            referee.perform(event.stage, seat)
    view = match.view(None)
    assert set(view.due) == referee.full_stages()
    assert view.scores == (referee.final_scores() if match.over else tuple(referee.scores))
    assert view.markers == referee.markers
    assert [Counter(player.tokens) for player in view.players] == referee.tokens
    assert {colour: set(family) for colour, family in view.banners.items() if family} == {
        colour: referee.group(name) for colour, name in referee.banners.items()
    }


def compare_preview(referee, shown):
    assert tuple(standing.total for standing in shown.standings) == referee.final_scores()
    assert {name: (set(stage.listeners), set(stage.waits_for)) for name, stage in shown.stages.items()} == {
        name: (referee.listeners(name), referee.waits_for(name)) for name in referee.stage_tokens
    }


@st.composite
def last_bookings(draw):
    """A crowd of two or three colours, so that families are large, with a few seats still open."""
    players = draw(st.integers(2, 4))
    rng = Random(draw(st.integers(0, 2**32)))
    colours = draw(st.sampled_from(["gr", "gra"]))
    cells = [rng.choice(NAMES[:players]) + rng.choice(colours) + rng.choice("pbk") for _ in range(GAPS)]
    assume(max(Counter(cell[0] for cell in cells).values()) <= 16)
    open_seats = draw(st.lists(st.sampled_from(MAY_BE_OPEN), min_size=1, max_size=3, unique=True))
    for place in open_seats:
        cells[place] = cells[place][0]
    table = {
        "drawing": CROWD.format(*cells),
        "players": players,
        "turn": NAMES.index(cells[open_seats[0]]),
        "hand": " ".join(rng.choice(colours) + rng.choice("pbk") for _ in range(3)),
        "supply": dict.fromkeys(range(players), ""),
        "tokens": {seat: draw(st.text("pbk", max_size=5)) for seat in range(players)},
        "rules": draw(st.integers(1, 2)),
        "markers": {feature: draw(st.integers(0, 9)) for feature in FEATURES},
    }
    # A stage with no gap left beside it has performed already.
    ground, placed = (start := Table(**table)).ground, start.view.placed
    rows = [row.split() for row in table["drawing"].strip().splitlines()]
    for stage in ground.stages.keys() & start.drawn.keys():
        if all(placed[name].die for name in ground.beside(stage, ground.normal)):
            for space in ground.stages[stage] - placed.keys():
                rows["ABCD".index(space[0])][int(space[1:]) - 1] = "[]"
    return table | {"drawing": "\n".join(map(" ".join, rows))}


@settings(seeded, max_examples=100)
@given(last_bookings(), st.data())
def test_the_last_bookings_in_a_crowd(position, data):
    table = Table(**position)
    referee = Referee(table.ground, table.view, position["rules"])
    compare_preview(referee, table.preview())
    while not table.match.over:
        follow(referee, table.match, data.draw(st.sampled_from(table.view.legal)))
    assert table.match.winners == referee.winners()


def sociable(legal, referee, rng):
    """Mostly a booking beside a friend, where there is one."""
    friendly = [
        action
        for action in legal
        if action.type == "book"
        and any(fan[1] == action.colour and touch(name, action.hex) for name, fan in referee.fans.items())
    ]
    return rng.choice(friendly if friendly and rng.random() < 0.8 else legal)


@settings(seeded, max_examples=20)
@given(st.sampled_from(sorted(MAPS)), st.integers(2, 4), st.integers(0, 2**32))
def test_whole_games_on_the_standard_boards(board, players, seed):
    match, rng = GAME.start(players, seed=seed, board=board), Random(seed)
    referee = Referee(Ground(MAPS[board], players), match.view(None), rules=2)
    while not match.over:
        action = sociable(match.legal(match.actors()[0]), referee, rng)
        if action.type == "perform":
            due = [set(referee.stage_tokens[stage]) for stage in referee.full_stages()]
            assert any(one & other for one, other in combinations(due, 2))
        follow(referee, match, action)
        if action.type == "book" and len(referee.fans) % 12 == 0:
            compare_preview(referee, preview(GAME, match.view(None)))
    assert (len(referee.fans), match.winners) == (16 * players, referee.winners())
