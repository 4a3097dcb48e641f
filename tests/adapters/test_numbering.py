"""Every game's numbering and features, over whole games."""

from random import Random

import pytest

import greenroom
from greenroom.adapters._numbered_game import NumberedGame
from tests.conformance.playthrough import STYLES
from tests.conformance.probes import probe_of
from tests.versions import each_version, versions_of

TABLES = [
    ("band-manager", 3, {"quick": True}),
    ("band-manager", 5, {"entourage": True}),
    ("band-manager", 4, {"crew": [["understudy"], ["lawyer"], ["booker"], []]}),
    ("bebop", 2, {}),
    ("bebop", 4, {"board": "tight"}),
    ("rockening", 3, {"theme": "wedding band", "band_size": 2}),
    ("rockening", 7, {}),
]


def named(numbered, view):
    return {numbered.names[number]: action for number, action in numbered.legal(view).items()}


def piece(numbered, view, name):
    return numbered.observation(view)[numbered.pieces[name]].tolist()


@pytest.mark.parametrize(
    ("name", "players", "options", "rules"),
    [(*table, rules) for table in TABLES for rules in versions_of(table[0])],
)
def test_each_legal_action_has_its_own_number_and_each_view_the_same_shape(name, players, options, rules):
    numbered = NumberedGame(greenroom.load(name, rules=rules), players, options)
    assert len(set(numbered.names)) == len(numbered.names)
    match, bot, rng, met, steps = numbered.start(3), greenroom.bot(numbered.game, seed=1), Random(1), set(), 0
    while not match.over:
        view = match.view(rng.randrange(players))
        assert len(numbered.legal(view)) == len(view.legal)
        features = numbered.features.observation(view)
        assert [len(f) for f in features.values()] == [p.stop - p.start for p in numbered.pieces.values()]
        assert all(0 <= min(f) <= max(f) <= 1 for f in features.values())
        seat, move = STYLES["unruly"](match, bot, rng, met)
        assert len(numbered.legal(match.view(seat))) == len(match.legal(seat))
        met.update(action.type for action in move)
        match.play(seat, *move)
        steps += len(move)
    assert steps <= numbered.features.max_actions()


@each_version
def test_every_type_of_action_is_numbered(name, rules):
    options = {"entourage": True} if name == "band-manager" else {}
    numbered = NumberedGame(greenroom.load(name, rules=rules), None, options)
    kinds = set(numbered.game._rules.shapes.action.__args__) - set(getattr(probe_of(name), "UNLISTED", ()))
    types = {kind.__dataclass_fields__["type"].default for kind in kinds}
    assert {action.split()[0] for action in numbered.names} == types


def test_seats_are_counted_on_from_ones_own():
    numbered = NumberedGame(greenroom.load("band-manager"), 4, {})
    match = numbered.start(1)
    for seat in range(4):
        match.play(seat, match.legal(seat)[0])
    votes = {name: vote.seat for name, vote in named(numbered, match.view(2)).items()}
    assert votes == {"vote +1": 3, "vote +2": 0, "vote +3": 1}


def test_of_two_like_cards_the_free_one_comes_first():
    numbered = NumberedGame(greenroom.load("band-manager"), 3, {"backstory": False})
    match = numbered.start(1)
    [seat] = match.actors()
    match.play(seat, named(numbered, match.view(seat))["go_on_tour"])
    for slot in ("hype-1", "gear-1"):
        match.play(seat, named(numbered, match.view(seat))[f"lay passion-1#1 {slot}"])
    assert sorted(match.view(seat).tour.grid) == ["gear-1", "hype-1"]
    # Hype is the first slot and gear the fourth; a passion card is worth 1, and the best card 4.
    assert piece(numbered, match.view(seat), "grid")[:12] == [1, 0.25, 1, 0, 0, 0, 0, 0, 0, 1, 0.25, 1]


def test_a_negotiator_who_dithers_is_left_only_ways_to_finish():
    numbered = NumberedGame(greenroom.load("band-manager"), 3, {"backstory": False})
    match = numbered.start(1)
    [manager] = match.actors()
    match.play(manager, named(numbered, match.view(manager))["go_on_tour"])
    guest, offered = match.actors()[0], []
    for step in range(25):
        match.play(guest, named(numbered, match.view(guest))[f"draft_badge hype-{1 + step % 2}"])
        view = match.view(guest)
        offered.append({numbered.names[n] for n in numbered.offered(view, numbered.legal(view))})
    assert "draft_badge gear-1" in offered[-2]
    assert offered[-1] == {"make_offer", "decline"}


def test_a_claimed_hex_shows_its_owner_to_each_seat_in_its_own_terms():
    numbered = NumberedGame(greenroom.load("bebop"), 2, {})
    match = numbered.start(1)
    [seat] = match.actors()
    match.play(seat, named(numbered, match.view(seat))["claim vip A6"])
    # A6 is the third hex in play. Each has 2 owners, 6 tiles, 5 colours, 3 faces, banner and latest.
    rest = [0, 1, 0, 0, 0, 0, *[0] * 8, 0, 1]
    assert piece(numbered, match.view(seat), "hexes")[36:54] == [1, 0, *rest]
    assert piece(numbered, match.view(1 - seat), "hexes")[36:54] == [0, 1, *rest]


def test_a_brought_card_is_described_by_its_figures():
    members = [{"name": "Ada", "roles": ["drummer"]}, {"name": "Bo", "roles": ["tuba"]}]
    deck = [{"band": "B", "members": members, "fights": 50, "wins": 25, "genres": ["folk"]}] * 8
    numbered = NumberedGame(greenroom.load("rockening"), 3, {"theme": "folk", "decks": [deck] * 3})
    # One card; it fits; no vocals, guitar or bass; drums and another role; half and a quarter of Deadline.
    assert piece(numbered, numbered.start(1).view(0), "hand")[:9] == [1, 1, 0, 0, 0, 1, 1, 0.5, 0.25]
