"""The bots as an audience: tastes, roles in people's own words, what pitches can do, and reasons."""

import pickle
from dataclasses import replace

import pytest

import greenroom
from greenroom.bots.arena import Series
from greenroom.bots.characters import CHARACTERS
from greenroom.bots.coach import hint
from greenroom.games.rockening.bots.audience.hearing import Heard
from greenroom.games.rockening.bots.audience.tastes import TASTES
from greenroom.games.rockening.bots.audience.voting import acts_of
from greenroom.games.rockening.bots.evaluator import evaluator_for
from greenroom.games.rockening.edition.cards import Card, Member
from greenroom.games.rockening.edition.themes import genres_of
from greenroom.games.rockening.rules import actions as act
from greenroom.games.rockening.rules.terms import REASON_LIMIT, Part
from tests.games.rockening.bands import CORE, GAME, appeal, card, closing

NAMES = [character.name for character in CHARACTERS]
AWFUL = "We are awful. Do not vote for us."
GOOD = "We have vocals and drums, and a full line-up. We have 12 wins from 40 fights."


def plain(genre=None, fights=10, wins=3, roles=CORE):
    """Nobody's soft spot: neither veterans, underdogs nor winners."""
    return [card(role, fights, wins, genre) for role in roles]


def ballot(one, two, pitches=("", ""), names=("One", "Two"), **options):
    """Seat 0's view of a vote between those hands, in seats 1 and 2."""
    match = closing(plain(), one, two, **options)
    for seat in match.view(None).contenders:
        casts = [act.Cast(held.id, 0) for held in match.view(seat).hand]
        match.play(seat, *casts, act.NameBand(("Own", *names)[seat]), act.Pitch(("", *pitches)[seat]))
    return match.view(0)


def vote(view, character, level="casual", seed=1):
    [cast] = greenroom.bot(GAME, level, seed, character=character).choose(view)
    return cast


def choices(view):
    return {vote(view, name).seat for name in NAMES}


# Tastes


def test_every_character_has_a_taste_of_its_own_that_the_standard_cards_can_meet():
    assert list(TASTES) == NAMES
    assert len({str(taste) for taste in TASTES.values()}) == len(NAMES)
    for taste in TASTES.values():
        assert (
            sum(not set(taste.genres).isdisjoint(genres_of(band)) for band in GAME._rules.edition.bands) >= 12
        )


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize(
    ("character", "liked", "said"),
    [
        ("Fuzz", plain("Doom Metal"), "I love metal"),
        ("Sprocket", plain(fights=20, wins=4), "I love veterans"),
        ("Wah", plain(fights=4, wins=2), "I love underdogs"),
        ("Tempo", plain(fights=6, wins=3), "I love winners"),
    ],
)
def test_a_taste_outweighs_a_slightly_better_band_and_is_given_as_the_reason(character, liked, said, level):
    view = ballot(plain(fights=14, wins=6), liked)
    cast = vote(view, character, level)
    assert (cast.seat, vote(view, "Dot", level).seat) == (2, 1)
    assert said in cast.text
    assert "ahead of One" in cast.text


def test_an_odd_instrument_pleases_those_who_like_one():
    view = ballot([*plain(), card("keys", 10, 4)], [*plain(), card("theremin", 10, 3)])
    assert vote(view, "Dot").seat == 1
    assert "on theremin" in vote(view, "Coda").text


def test_no_taste_saves_a_band_that_is_far_behind():
    assert choices(ballot(plain(), plain("punk", 4, 2, roles=("vocals", "vocals", "guitar", "guitar")))) == {
        1
    }


@pytest.mark.parametrize(("wins", "votes"), [(4, [2, 2, 1]), (6, [2, 1, 1])])
def test_a_taste_gives_way_after_a_tie(wins, votes):
    # Four punks are worth 12 to Fuzz. One more win on each card is worth 2.9, and three more 8.6.
    view = ballot(plain(wins=wins), plain("punk"))
    assert [vote(replace(view, ballot=kind), "Fuzz").seat for kind in ("vote", "runoff", "playoff")] == votes


def test_without_a_character_the_seat_gives_the_taste_but_a_hint_has_none():
    view = ballot(plain(wins=4), plain("punk"))
    assert greenroom.bot(GAME, seed=1).choose(view) == [vote(view, "Fuzz")]
    assert (vote(view, "Fuzz").seat, hint(GAME, view, 1.0).move[0].seat) == (2, 1)


def test_a_character_must_exist_and_survives_a_pickle():
    with pytest.raises(greenroom.GreenroomError, match="no character 'Fuz'"):
        greenroom.bot(GAME, character="Fuz")
    view = ballot(plain(wins=4), plain("country"))
    assert pickle.loads(pickle.dumps(greenroom.bot(GAME, character="Sprocket"))).choose(view)[0].seat == 2


# Roles


def player(*roles):
    return Card("Band", (Member("Ann", roles),), 0, 0, id="".join(roles))


@pytest.mark.parametrize(
    "words",
    [
        ("Frontwoman", "axe", "low end", "skins"),
        ("the voice", "six-string sorcery", "Bass Guitar", "percussion"),
        ("chief vibes officer", "🎸", "bajo", "???"),
        ("lead vocals and guitar", "guitar and backing vocals", "voice of the low end", "bass drum"),
        ("axe", "frontman", "sticks", "low end"),
    ],
)
def test_roles_in_ones_own_words_cost_nothing(words):
    parts = [Part(player(role), 0, text) for role, text in zip(CORE, words, strict=True)]
    assert appeal(parts, "") == 40


@pytest.mark.parametrize(
    ("roles", "text", "points"),
    [
        (("violin",), "Fiddle", 6),
        (("sax",), "saxophonist", 6),
        (("harpsichord",), "keys", 6),
        (("hurdy-gurdy", "vocals"), "lead hurdy gurdy", 6),
        (("guitar",), "drums", 3),
        (("guitar",), "bass guitar", 3),
        (("guitar",), "tuba", 0),
        ((), "axe", 3),
        ((), "genius", 0),
    ],
)
def test_only_the_plain_name_of_another_instrument_counts_against_a_member(roles, text, points):
    assert appeal([Part(player(*roles), 0, text)], "") == points


def test_unknown_words_give_a_member_the_role_on_their_card_that_the_band_lacks():
    for order in (1, -1):
        parts = [Part(player("vocals", "bass"), 0, "mastermind"), Part(player("vocals"), 0, "star")]
        assert appeal(parts[::order], "") == 20


def test_a_role_that_the_theme_rules_out_is_not_cast_wanted_or_boasted_of():
    theme, either = "a wedding band but no drums", card("drums tuba", genre="disco")
    view = closing([*plain("disco", roles=CORE[:3]), either], theme=theme).view(0)
    preview = GAME._rules.preview(view)
    assert [part.role for part in preview.line_up.band.parts] == ["vocals", "guitar", "bass", "tuba"]
    assert [cover.role for cover in preview.roles if cover.core] == ["vocals", "guitar", "bass"]
    drummed = [*plain("disco", roles=CORE[:3]), either]
    tuba = [*plain("disco", roles=CORE[:3]), card("tuba drums", genre="disco")]
    view = ballot(drummed, tuba, ("We fit the theme", ""), theme=theme)
    assert choices(view) == {2}
    assert vote(view, "Dot").text.endswith("One has drums, which the theme rules out.")
    assert acts_of(evaluator_for(GAME._rules.ruleset, view.options), view.bands)[
        [band.seat for band in view.bands].index(1)
    ].heard.false


def test_a_reason_does_not_praise_the_wins_of_a_band_that_leads_on_experience():
    old = [card(role, 40, 4) for role in CORE]
    for seed in range(6):
        reason = vote(ballot(old, plain(fights=6, wins=2)), "Dot", seed=seed).text
        assert "40 fights" in reason
        assert "won" not in reason


def test_a_reason_cites_a_member_who_really_wins():
    mixed = [card("vocals", 16, 1), card("guitar", 16, 1), card("bass", 16, 15), card("drums", 16, 14)]
    reasons = {vote(ballot(mixed, plain(fights=16)), "Dot", seed=seed).text for seed in range(12)}
    assert all("has won 15 of" in reason or "has won 14 of" in reason for reason in reasons)


# Pitches


def test_between_even_bands_the_pitch_decides_and_is_given_as_the_reason():
    assert choices(ballot(plain(), plain(), ("", GOOD))) == {2}
    assert choices(ballot(plain(), plain(), ("", AWFUL))) == {1}
    assert (
        "Two had my vote until it ran itself down"
        in vote(ballot(plain(), plain(wins=4), ("", AWFUL)), "Dot").text
    )
    lie = ballot(plain(), plain(), ("We have 900 wins", ""))
    assert "claimed 900 wins, which its cards do not show" in vote(lie, "Dot").text


def test_a_pitch_said_aloud_leaves_even_bands_even():
    view = ballot(plain(), plain(), ("", "Hello, everybody."))
    assert {vote(view, "Dot", seed=seed).seat for seed in range(12)} == {1, 2}


def test_no_pitch_makes_up_for_a_missing_role():
    poor = plain(roles=("vocals", "guitar", "drums", "drums"))
    story = f"{GOOD} We met {poor[0].band} years ago.".replace(", and a full line-up", "")
    assert choices(ballot(plain(), poor, (AWFUL, story))) == {1}


def presenter(earlier_pitch):
    """The second presenter's view, after a band called Loud Soup."""
    match = closing(plain(), plain(), plain())
    first, second = match.view(None).contenders[:2]
    casts = [act.Cast(held.id, 0) for held in match.view(first).hand]
    match.play(first, *casts, act.NameBand("Loud Soup"), act.Pitch(earlier_pitch))
    return match.view(second)


@pytest.mark.parametrize(
    ("earlier", "answer"),
    [("", "Loud Soup"), (AWFUL, "Loud Soup"), ("We have 900 wins", "Loud Soup claimed 900 wins")],
)
def test_a_bot_answers_the_pitch_before_its_own(earlier, answer):
    pitches = {greenroom.bot(GAME, seed=seed).choose(presenter(earlier))[-1].text for seed in range(8)}
    assert len(pitches) == 8
    assert all(answer in pitch for pitch in pitches)


def test_the_draft_for_a_person_stays_true_when_they_recast():
    for number in range(8):
        hand = [card("vocals drums", name=f"Pair {number}"), card("guitar bass")]
        band = GAME._rules.preview(closing(hand).view(0)).line_up.band
        recast = replace(band, parts=tuple(Part(part.card, 1 - part.member, "keys") for part in band.parts))
        [heard] = acts_of(evaluator_for(GAME._rules.ruleset, ballot(plain(), plain()).options), (recast,))
        assert band.pitch
        assert not heard.heard.false


# A whole table


@pytest.fixture(scope="module")
def twelve():
    return Series(GAME, 12, ["casual"] * 11 + ["expert"], 3, {"theme": "wedding band"}, 0.1).match(0).view(0)


def test_each_vote_has_a_reason_of_its_own_that_names_what_it_beat(twelve):
    votes = twelve.results[0].votes
    assert len({cast.text for cast in votes}) == 12
    for cast in votes:
        assert any(band.name[:20] in cast.text for band in twelve.bands if band.seat != cast.choice)


def test_each_band_has_a_verdict_of_its_own(twelve):
    verdicts = sorted(GAME._rules.preview(twelve).verdicts, key=lambda verdict: verdict.appeal)
    assert len({verdict.text for verdict in verdicts}) == 12
    assert verdicts[-1].text.startswith("No band was stronger")
    assert verdicts[0].text.startswith("11 bands were stronger")


def test_bots_pitch_only_what_is_true(twelve):
    for one in acts_of(evaluator_for(GAME._rules.ruleset, twelve.options), twelve.bands):
        assert one.heard.true
        assert one.heard == Heard(one.heard.true)


def test_the_longest_names_leave_a_reason_within_its_limit():
    long = [replace(held, members=(Member("W" * 100, held.members[0].roles),)) for held in plain("punk")]
    view = ballot(plain(wins=4), long, names=("N" * 100, "M " * 50))
    assert all(0 < len(vote(view, name).text) <= REASON_LIMIT for name in NAMES)
