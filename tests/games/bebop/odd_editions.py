"""Editions far from the standard one, in which the bots must still play."""

from tests.games.bebop.table import STANDARD


def changed(*pairs):
    text = STANDARD
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return text


ODD_EDITIONS = {
    "standard": STANDARD,
    "one die, one face": changed(
        ("starting_dice = 3", "starting_dice = 1"),
        ("open_seats = 3", "open_seats = 1"),
        ('["percussion", "percussion", "brass", "brass", "keys", "keys"]', '["keys"]'),
        ("basic = 11", "basic = 2"),
    ),
    "only powers, for nothing": changed(
        ("basic = 11", "basic = 0"),
        ("double_claim = 1", "double_claim = 3"),
        ("boot = 1", "boot = 3"),
        ("[10, 9, 8, 7, 6, 6, 5, 5, 4, 4]", str([0] * 7)),
    ),
    "huge ratings": changed(
        ("basic = 11", "basic = 3"), ("[10, 9, 8, 7, 6, 6, 5, 5, 4, 4]", str([1000] * 7))
    ),
}
