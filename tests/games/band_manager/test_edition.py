"""The standard edition's figures, and editions that cannot be played."""

from collections import Counter

import pytest

import greenroom
from tests.games.band_manager.table import COLUMNS, GAME

RULESET = GAME._rules.ruleset


def values(kind):
    return Counter(card.value for card in RULESET.cards.values() if card.kind == kind)


def test_the_cards():
    for suit in COLUMNS[:4]:
        assert values(suit) == {0: 15, 1: 8, 2: 4, 3: 2, 4: 1}
    assert values("fan") == {1: 24, 2: 18, 3: 12, 4: 6}
    assert values("passion") == {1: 10}
    assert (RULESET.edition.fans_to_win, RULESET.edition.hand_limit, GAME.players) == (27, 7, range(3, 6))


def test_every_card_has_a_title_of_its_own():
    assert len({card.title.casefold() for card in RULESET.cards.values()}) == 190


def test_the_grid():
    rows = [[slot.pays for slot in RULESET.slots.values() if slot.level == level] for level in (4, 3, 2, 1)]
    assert rows == [
        ["fan", "fan", "fan", "fan", "null"],
        ["fan", "fan", "fan", "career", "null"],
        ["fan", "fan", "career", "career", "null"],
        ["fan", "career", "career", "career"],
    ]
    assert len(RULESET.slots) == 19


@pytest.fixture
def edited(tmp_path):
    def load(old, new):
        text = GAME._rules.standard_edition.read_text(encoding="utf-8")
        assert old in text
        (tmp_path / "mine.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
        return greenroom.load("band-manager", edition=tmp_path / "mine.toml")

    return load


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("fans_to_win = 27", "fans_to_win = 0", "fans_to_win must be 1 to 1000, not 0"),
        ("fans_to_win = 27", "fans_to_win = 121", "worth less than the 121 fans"),
        ("hand_limit = 7", "hand_limit = -1", "hand_limit must be 0 to 100"),
        ('["fan", "career", "career", "career"]', '["null", "career", "career", "career"]', "a fan slot"),
        (
            '["fan", "career", "career", "career"]',
            '["fan", "career", "career"]',
            "grid, entry 4: this needs 4 entries",
        ),
        ("count = 10", "count = 5", "passion: count must be 6 to 200"),
        ("count = 15", "count = 1000000", "career, hype 0: count"),
        ("value = 0", "value = 1", "career, hype 1: this is listed twice"),
        ('"gear", value = 4', '"gear", value = 5', "no gear 5"),
        ('"Spite"', '"\\u001b[2JSpite"', "passion: a title must be 1 to 60 characters of plain text"),
        ('"Spite"', '" "', "passion: a title"),
        ('"Spite"', f'"{"x" * 61}"', "passion: a title"),
        ('"Standard"', '"\\u0007"', "name must be"),
    ],
)
def test_components_that_cannot_be_played_are_refused(edited, old, new, why):
    with pytest.raises(greenroom.BadEdition, match=why):
        edited(old, new)


def test_a_null_slot_pays_nothing(edited):
    game = edited('["fan", "career", "career", "career"]', '["fan", "null", "null", "career"]')
    match = game.start(3, seed=1, backstory=False)
    [seat] = match.actors()
    match.play(seat, game.action({"type": "go_on_tour"}))
    for card, slot in zip(match.view(seat).hand, ("chops-1", "gear-1"), strict=True):
        match.play(seat, game.action({"type": "lay", "card": card, "slot": slot}))
    outlook = game._rules.preview(match.view(None)).outlook
    assert (outlook.fan_cards, outlook.career_cards) == (0, 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [("count = 15", "count = 16"), ("count = 24", "count = 20"), ("1\ncount = 10", "2\ncount = 10")],
)
def test_a_view_of_other_components_is_refused(edited, old, new):
    view = edited(old, new).start(seed=1).view(0)
    for use in (GAME.imagine, greenroom.bot(GAME).choose):
        with pytest.raises(greenroom.GreenroomError, match="another edition"):
            use(view)
