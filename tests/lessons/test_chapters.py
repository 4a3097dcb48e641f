"""Every chapter of every game is played on the real rules, and each thing that it says is checked."""

import re
from functools import cache
from typing import get_args

import pytest

import greenroom
from greenroom.kernel.hooks.lessons import LEARNER, Ask, Play, Say
from greenroom.server.lessons import OffScript
from tests.lessons.scenes import CHAPTERS, STANDARD, Scene, beats_of, play_through

every_chapter = pytest.mark.parametrize("name", CHAPTERS)
every_game = pytest.mark.parametrize("game", STANDARD)
played = cache(play_through)

# What no chapter shows, and why a player need not know it beforehand.
NOT_TAUGHT = {
    "band-manager": {
        *("took_back", "badge_lifted", "withdrew"),  # undoing one's own step
        *("reshuffled", "ran_out_of_actions"),  # nothing to decide
        "name_proposed",  # table talk
    },
    "bebop": set(),
    "rockening": {"prepared"},  # rules version 1
}


def sentences(name):
    """Each step with words, and the scene in which it first shows."""
    steps, seen = CHAPTERS[name].steps, {}
    for beat in played(name)[0]:
        seen.setdefault(beat.step, Scene(beat.match))
    return [(steps[number], scene) for number, scene in seen.items() if not isinstance(steps[number], Play)]


def chapters_of(game):
    return [name for name in CHAPTERS if name.startswith(f"{game}/")]


@every_chapter
def test_each_claim_is_true_when_it_is_made(name):
    told = sentences(name)
    assert len(told) == sum(not isinstance(step, Play) for step in CHAPTERS[name].steps)
    assert [step.text for step, scene in told if step.claim and not step.claim(scene)] == []


@every_game
def test_each_claim_is_false_somewhere_else(game):
    """So none of them is a check that cannot fail."""
    told = [pair for name in chapters_of(game) for pair in sentences(name)]

    def holds(claim, scene):
        try:
            return claim(scene)
        except (LookupError, AttributeError, greenroom.IllegalMove):
            return False

    always = [step.text for step, _ in told if step.claim and all(holds(step.claim, s) for _, s in told)]
    assert always == []


@every_chapter
def test_a_sentence_with_a_figure_has_a_claim(name):
    assert [
        step.text for step, _ in sentences(name) if re.search(r"\b\d", step.text) and not step.claim
    ] == []


@every_chapter
def test_the_words_fit_a_phone_and_the_chapter_ends_on_some(name):
    steps = CHAPTERS[name].steps
    assert [step.text for step, _ in sentences(name) if len(step.text) > 140] == []
    assert [step.why for step in steps if isinstance(step, Ask) and len(step.why) > 80] == []
    assert isinstance(steps[-1], Say)


@every_chapter
def test_a_chapter_is_a_real_game_whose_record_replays(name):
    match = played(name)[0][-1].match
    assert greenroom.replay(match.record()).view(LEARNER) == match.view(LEARNER)


@every_chapter
def test_a_move_can_be_made_one_action_at_a_time(name):
    beats, _ = play_through(name, lambda beat: beat.suggested[:1])
    assert beats[-1].match.view(LEARNER) == played(name)[0][-1].match.view(LEARNER)


@every_chapter
def test_any_other_action_gets_the_reason_or_leaves_the_chapter_true(name):
    """A learner is never stranded: whatever is taken, the rest can be played, and still tells the truth."""
    beats, moves = played(name)
    steps, refused = CHAPTERS[name].steps, []
    for beat in (beat for beat in beats if beat.suggested):
        legal = list(beat.match.legal(LEARNER))
        # A few of each kind, spread over the list, as Bebop has hundreds.
        kinds = {action.type: [a for a in legal if a.type == action.type] for action in legal}
        for action in (a for alike in kinds.values() for a in alike[:: -(-len(alike) // 3)]):
            made = [*moves[: beat.moves], (action,)]
            try:
                rest = beats_of(name, made)
            except OffScript as refusal:
                refused.append((str(refusal), steps[beat.step].why))
                continue
            if (action,) == moves[beat.moves]:
                continue
            rest, _ = play_through(name, moves=made)
            firsts = {later.step: later for later in reversed(rest) if later.step > beat.step}
            claims = {n: step.claim for n, step in enumerate(steps) if getattr(step, "claim", None)}
            assert rest[-1].step == len(steps) - 1
            assert [
                n for n, later in firsts.items() if n in claims and not claims[n](Scene(later.match))
            ] == []
    assert all(said == why for said, why in refused)
    assert refused or all(step.free or callable(step.move) for step in steps if isinstance(step, Ask))


@every_game
def test_the_chapters_show_everything_that_can_happen(game):
    possible = {kind.__dataclass_fields__["type"].default for kind in get_args(STANDARD[game].shapes.event)}
    shown = {event.type for name in chapters_of(game) for event in played(name)[0][-1].match.events(LEARNER)}
    assert possible - shown <= NOT_TAUGHT[game]


@every_game
def test_the_basics_come_first_and_take_five_minutes(game):
    chapters = [CHAPTERS[name] for name in chapters_of(game)]
    basics = [chapter for chapter in chapters if chapter.basic]
    assert basics == chapters[: len(basics)] != []
    steps = [step for chapter in basics for step in chapter.steps]
    words = sum(len(step.text.split()) for step in steps if not isinstance(step, Play))
    moves = sum(isinstance(step, Ask) for step in steps)
    # At 200 words a minute, and six seconds for each move.
    assert words / 200 + moves / 10 <= 5
