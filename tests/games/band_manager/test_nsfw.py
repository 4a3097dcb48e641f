"""The NSFW cards."""

from dataclasses import replace

import pytest

import greenroom
from greenroom.games.band_manager.game import BandManager
from greenroom.kernel.game import Game
from tests.games.band_manager.table import GAME


def cards(**options):
    return GAME._rules.components(GAME.start(seed=1, **options).view(None)).cards


def test_19_cards_get_new_titles_and_nothing_else_changes():
    standard, bawdy = cards(), cards(nsfw=True)
    assert [replace(card, title="") for card in bawdy.values()] == [
        replace(card, title="") for card in standard.values()
    ]
    assert sum(bawdy[card] != standard[card] for card in standard) == 19
    assert len({card.title.casefold() for card in (*standard.values(), *bawdy.values())}) == 190 + 19


@pytest.mark.parametrize(
    ("nsfw", "used", "unused"),
    [(True, "Sheer Lust", "Struck by Lightning"), (False, "Struck by Lightning", "Sheer Lust")],
)
def test_backstories_use_the_titles_in_play(nsfw, used, unused):
    matches = (GAME.start(seed=seed, nsfw=nsfw) for seed in range(100))
    view = next(match.view(0) for match in matches if "passion-1-8" in match.view(0).hand)
    [told] = greenroom.bot(GAME, seed=1).choose(view)
    for story in (view.legal[0].text, told.text, *GAME._rules.preview(view).stories):
        assert used in story
        assert unused not in story


def test_an_edition_without_them_says_so():
    edition = GAME._rules.edition
    plain = replace(
        edition,
        passion=replace(edition.passion, nsfw=()),
        career=tuple(replace(pile, nsfw=()) for pile in edition.career),
        fans=tuple(replace(pile, nsfw=()) for pile in edition.fans),
    )
    with pytest.raises(greenroom.GreenroomError, match="no NSFW cards"):
        Game(BandManager(plain, 1)).start(nsfw=True)
