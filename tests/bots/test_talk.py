"""The characters' lines, and the moments that each game gives them."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import get_args

import pytest

import greenroom
from greenroom.bots.characters import CHARACTERS
from greenroom.bots.talk.lines import ANSWERS, read_lines
from greenroom.bots.talk.policy import Conversation, Listeners, public_moments, remark
from greenroom.bots.talk.reactions import REACTIONS, Reaction
from greenroom.games import RULES
from greenroom.games.band_manager.rules import events as band
from greenroom.games.bebop.rules import events as bebop
from greenroom.games.rockening.rules import events as rock
from greenroom.kernel.game import rules_of
from greenroom.kernel.hooks.talk import Moment
from greenroom.kernel.match import last_move

NAMES = [character.name for character in CHARACTERS]
FILES = {"answers": ANSWERS} | {name: rules.talk.lines for name, rules in RULES.items()}
LONGEST = 50
"""Letters, which fit a phone's bubble."""
ABOUT_NOBODY = {
    *("gave_up", "nearly_there", "won_stage", "big_family", "no_bids", "called_deadline", "showtime"),
    *REACTIONS,
}


@cache
def played(name, players=3, **options):
    """Every position of a casual game."""
    game = greenroom.load(name)
    positions, bot = [game.start(players, 1, **options)], greenroom.bot(game, "casual", seed=1)
    while not positions[-1].over:
        positions.append(match := positions[-1].copy())
        match.play(seat := match.actors()[0], *bot.choose(match.view(seat)))
    return list(pairwise(positions))


def talk_of(name):
    rules = rules_of(greenroom.load(name))
    return rules.talk(rules)


def around(name, kind, wanted=lambda event, before: True, **options):
    """The first such event of that game, with a spectator's views before and after it."""
    for before, after in played(name, **options):
        for event in last_move(after)[-1]:
            if isinstance(event, kind) and wanted(event, before.view(None)):
                return event, before.view(None), after.view(None)
    raise AssertionError(f"The game has no {kind.__name__}.")


def moments(name, event, before, after):
    return set(talk_of(name).moments(event, before, after))


@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_every_character_has_short_lines_for_every_kind(file):
    lines = read_lines(file)
    assert list(lines) == NAMES
    for own in lines.values():
        assert own.keys() == lines["Fuzz"].keys()
        for kind, texts in own.items():
            assert texts
            for text in texts:
                plain = text if kind in ABOUT_NOBODY else text.replace("{name}", "Sprocket")
                assert len(plain) <= LONGEST, text
                assert not re.search(r"[{}\d'\"]", plain), text


def test_every_reaction_has_its_words_and_its_answers():
    assert list(get_args(Reaction)) == list(REACTIONS) == list(read_lines(ANSWERS)["Fuzz"])


@pytest.mark.parametrize("name", RULES)
def test_no_two_lines_of_a_game_are_alike(name):
    tables = [own for file in (ANSWERS, FILES[name]) for own in read_lines(file).values()]
    texts = [text for own in tables for texts in own.values() for text in texts]
    texts += [text for character in CHARACTERS for text in (character.won, character.lost)]
    assert [text for text, count in Counter(texts).items() if count > 1] == []


@pytest.mark.parametrize("name", RULES)
def test_a_game_s_moments_have_lines_and_are_about_somebody_else(name):
    talk, kinds = talk_of(name), read_lines(FILES[name])["Fuzz"].keys()
    found = [moment for pair in played(name) for moment in public_moments(talk, *pair)]
    assert found
    assert {moment.kind for moment in found} | talk.major <= kinds
    for kind, seat, about in found:
        assert about != seat
        assert (about is None) == (kind in ABOUT_NOBODY)


@pytest.mark.parametrize("name", RULES)
def test_bots_say_a_little_and_never_the_same_twice(name):
    game, counts = greenroom.load(name), []
    for seed in "abcdef":
        listeners, so_far = Listeners({1: "Wah", 2: "Capo"}, False, seed), Conversation()
        for before, after in played(name):
            if line := remark(game, before, after, listeners, so_far):
                assert not after.over
                assert line.text in read_lines(FILES[name])[listeners.bots[line.seat]][line.kind]
                so_far = so_far.after_line(line, after)
        assert len({line.text for _, line in so_far.said}) == len(so_far.said)
        assert max(Counter(turn for turn, _ in so_far.said).values()) <= 2
        counts.append(len(so_far.said))
    assert 2 <= sum(counts) / len(counts) <= 12
    assert max(counts) <= 15


def test_a_game_is_shown_only_what_a_spectator_sees():
    shown = []

    class Nosy(RULES["rockening"].talk):
        notable = (rock.Drew,)

        def moments(self, event, before, after):
            shown.append((event.card, before.seat, before.hand, after.seat, after.hand))
            return ()

    for pair in played("rockening"):
        public_moments(Nosy(None), *pair)
    assert set(shown) == {(None, None, (), None, ())}


def test_in_band_manager_whoever_is_wronged_speaks_of_whoever_did_it():
    _, view, _ = around("band-manager", band.Admitted)
    manager, guest = view.tour.manager, (view.tour.manager + 1) % 3
    assert moments("band-manager", band.Kicked(guest), view, view) == {Moment("kicked", guest, manager)}
    assert moments("band-manager", band.Left(guest), view, view) == {Moment("walked_out_on", manager, guest)}


def test_in_band_manager_nobody_counts_pots_or_fans_aloud_without_memory_aids():
    _, view, _ = around("band-manager", band.SpoilsRevealed, lambda _, before: before.tour.guests)
    pot, pick = band.SpoilsRevealed(("card",) * 12), band.Picked(0, ("card",))
    before, after = replace(view, scores=(20, 0, 0)), replace(view, scores=(22, 0, 0))
    members = {view.tour.manager, *view.tour.guests}
    assert {(it.kind, it.seat) for it in moments("band-manager", pot, view, view)} == {
        ("big_pot", seat) for seat in members
    }
    close = {Moment("nearly_there", 0), *(Moment("rival_nearly_there", seat, 0) for seat in (1, 2))}
    assert moments("band-manager", pick, before, after) == close
    assert not moments("band-manager", pick, after, replace(view, scores=(24, 0, 0)))
    after = replace(after, options=replace(view.options, memory_aids=False))
    assert not moments("band-manager", pick, before, after) | moments("band-manager", pot, before, after)


def test_in_bebop_a_stage_is_lost_only_by_somebody_who_had_a_listener():
    event, *views = around("bebop", bebop.Performed)

    def performed(counts, points):
        feature = replace(event.features[0], counts=counts, points=points)
        return moments("bebop", replace(event, features=(feature,)), *views)

    assert performed((1, 3, 0), (0, 8, 0)) == {Moment("won_stage", 1), Moment("lost_stage", 0, 1)}
    assert performed((2, 2, 1), (4, 4, 0)) == set()


def test_in_bebop_the_lead_changes_only_when_somebody_is_overtaken():
    event, view, _ = around("bebop", bebop.Booked)

    def booked(before, after):
        views = replace(view, scores=before), replace(view, scores=after)
        return moments("bebop", replace(event, seat=0, points=3), *views)

    assert booked((20, 21, 5), (23, 21, 5)) == {Moment("took_the_lead", 0, 1), Moment("lost_the_lead", 1, 0)}
    assert booked((18, 21, 5), (21, 21, 5)) == booked((22, 21, 5), (25, 21, 5)) == set()
    assert booked((0, 1, 0), (3, 1, 0)) == set()


def test_in_the_rockening_a_trade_has_its_sides_and_nobody_speaks_once_votes_are_counted():
    event, before, after = around("rockening", rock.Traded)
    seller, buyer = event.seller, event.buyer
    (third,) = {0, 1, 2} - {seller, buyer}
    bid = before.auction.bids[0]
    bids = replace(bid, seat=buyer), replace(bid, seat=third)
    before = replace(before, auction=replace(before.auction, bids=bids))
    assert moments("rockening", event, before, after) == {
        Moment("bought", buyer, seller),
        Moment("sold", seller, buyer),
        Moment("outbid", third, buyer),
    }
    *_, counted = around("rockening", rock.Counted)
    assert not moments("rockening", event, before, replace(after, results=counted.results))
