"""How themes are read, and which cards fit them."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import greenroom
from greenroom.games.rockening.edition.cards import Band, Member
from greenroom.games.rockening.edition.themes import Theme, genres_of, read_theme, ready_themes
from greenroom.games.rockening.edition.themes.phrases import phrases_of
from greenroom.games.rockening.edition.themes.spelling import key_of
from greenroom.games.rockening.edition.themes.vocabulary import broader_genres, entries
from greenroom.kernel.game import rules_of

GAME = greenroom.load("rockening")
STANDARD = rules_of(GAME).edition.bands


def band(*genres, roles="vocals", name="Untitled"):
    return Band(name, tuple(Member("Sam", (role,)) for role in roles.split()), 1, 0, genres)


def fitting(text):
    return [card for card in STANDARD if read_theme(text).fit(card) > 0]


@pytest.mark.parametrize(
    ("text", "liked", "disliked"),
    [
        ("anything but metal", "", "metal"),
        ("any genre at all but metal", "", "metal"),
        ("anything but not metal", "", "metal"),
        ("anything but metal, punk or ska", "", "metal punk ska"),
        ("everything except country", "", "country"),
        ("anything other than polka", "", "polka"),
        ("anything funky but disco", "funk", "disco"),
        ("anything jazzy but funky", "jazz funk", ""),
        ("nothing but metal", "metal", ""),
        ("nothing except metal", "metal", ""),
        ("no metal or punk", "", "metal punk"),
        ("no metal/punk", "", "metal punk"),
        ("no metal and no punk", "", "metal punk"),
        ("no metal, punk, ska", "", "metal punk ska"),
        ("no metal, punk, and ska please", "", "metal punk ska"),
        ("neither rock nor pop", "", "rock pop"),
        ("no metal, just jazz", "jazz", "metal"),
        ("no metal, jazz please", "jazz", "metal"),
        ("no metal. Jazz!", "jazz", "metal"),
        ("not metal but jazz", "jazz", "metal"),
        ("not punk, funky", "funk", "punk"),
        ("jazz, not metal", "jazz", "metal"),
        ("jazz (no metal)", "jazz", "metal"),
        ("no: metal, punk", "", "metal punk"),
        ("jazz w/o swing", "jazz", "swing"),
        ("no metal and without punk", "", "metal punk"),
        ("no metal, without punk", "", "metal punk"),
        ("not without punk", "punk", ""),
        ("no metal except doom", "doom", "metal"),
        ("no metal, except doom", "doom", "metal"),
        ("not only metal but also jazz", "metal jazz", ""),
        ("a ska band that doesn’t play punk", "ska", "punk"),
        ("non-metal", "", "metal"),
        ("nonmetal", "", "metal"),
        ("non-metal jazz", "jazz", "metal"),
        ("non-stop disco", "disco", ""),
        ("jazz -metal", "jazz", "metal"),
        ("jazz - metal", "jazz metal", ""),
        ("metal-free", "", "metal"),
        ("metal free", "", "metal"),
        ("metal-free jazz", "jazz", "metal"),
        ("unfunky", "", "funk"),
        ("metal and punk are banned", "", "metal punk"),
        ("funk, metal is not allowed", "funk", "metal"),
        ("Metal? No thanks", "", "metal"),
        ("funk yes, disco no", "funk", "disco"),
        ("metal: no", "", "metal"),
        ("No. 1 pop band", "pop", ""),
        ("never metal, always jazz", "jazz", "metal"),
        ("don't stop the disco", "disco", ""),
        ("less punk, more soul", "soul", "punk"),
        ("ska instead of reggae", "ska", "reggae"),
        ("the funkiest, bluesiest rockers", "funk blues rock", ""),
        ("METALHEADS", "metal", ""),
    ],
)
def test_for_and_against(text, liked, disliked):
    theme = read_theme(text)
    assert (theme.liked, theme.disliked) == (tuple(liked.split()), tuple(disliked.split()))
    assert theme.wanted.words + theme.unwanted.words == ()


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("Christmas", {"choral": 1, "metal": 0}),
        ("anything but metal", {"metal": -1, "doom": -1, "polka": 1}),
        ("loud but not metal", {"punk": 1, "metal": -1, "folk": 0}),
        ("sad but funky", {"emo": 1, "funk": 1, "polka": 0}),
        ("not too loud", {"metal": -1, "folk": 1}),
        ("punk but not too loud", {"punk": 1, "metal": -1}),
        ("quiet", {"ambient": 1, "metal": -1}),
        ("quiet metal", {"metal": 1}),
        ("lullabies for a baby who won't sleep", {"ambient": 1, "metal": -1}),
        ("no metal at the wedding", {"disco": 1, "metal": -1}),
        ("no metal except doom", {"doom": 1, "metal": -1}),
        ("metal but no death metal", {"metal": 1, "Death-Metal": -1}),
        ("no death metal", {"metal": 1, "death metal": -1}),
        ("techno", {"Techno": 1, "electronic": 1}),
        ("free jazz", {"jazz": 1}),
        ("no wave", {"No Wave": 1, "pop": 0}),
        ("anti-folk", {"antifolk": 1}),
        ("the summer of 1985", {"synth pop": 1}),
        ("the ’80s", {"synth pop": 1, "swing": 0}),
        ("🎃", {"goth": 1}),
        ("polka or xyzzy", {"polka": 1, "pop": 0}),
        ("xyzzy but no ska", {"ska": -1, "pop": 0.5, "xyzzy": 1}),
    ],
)
def test_what_fits(text, fits):
    assert {genre: read_theme(text).fit(band(genre)) for genre in fits} == fits


def test_one_unwanted_genre_rules_a_card_out():
    assert read_theme("folk but no metal").fit(band("folk", "metal")) == -1


@pytest.mark.parametrize(
    "forms",
    [
        "scary scarier scariest",
        "sad sadder saddest sadness",
        "party parties partying",
        "dance dancing dancers",
    ],
)
def test_a_word_s_forms_are_read_alike(forms):
    (liked,) = {read_theme(form).liked for form in forms.split()}
    assert liked


@pytest.mark.parametrize("word", ["popes", "raped", "rocket", "dubious", "metallurgy", "endless"])
def test_a_lookalike_is_reported_and_not_guessed(word):
    assert (read_theme(word).liked, read_theme(word).wanted.words) == ((), (word,))


@pytest.mark.parametrize(
    "spellings",
    [
        ("hip hop", "Hip-Hop", "HIPHOP", "rap"),
        ("synth pop", "synthpop", "Synth-Pop"),
        ("R&B", "r & b", "RnB", "R'n'B", "rhythm and blues"),
        ("rock 'n' roll", "Rock & Roll", "rock’n’roll"),
        ("Zeuhl", "zeuhl"),
        ("Forró", "forro"),
        ("Witch House", "witch-house", "witchhouse"),
        ("Post Bop", "post-bop", "postbop"),
        ("Música Popular Brasileira", "musica popular brasileira"),
        ("Drill and Bass", "drill 'n' bass", "Drill&Bass"),
        ("Christmas", "christmas"),
        ("演歌",),
        ("भजन",),
    ],
)
def test_a_theme_finds_a_genre_however_either_is_spelt(spellings):
    for genre in spellings:
        for text in spellings:
            assert read_theme(f"best {text} band").fit(band(genre)) == 1
            assert read_theme(f"no {text}").fit(band(genre)) == -1
            assert read_theme("", text).fit(band(genre)) == 1


@pytest.mark.parametrize(
    ("genre", "names"),
    [
        ("Doom-Metal", ("doom", "metal")),
        ("Rock/Pop", ("rock pop", "rock", "pop")),
        ("cowpunk", ("cowpunk", "punk")),
        ("Alaska", ("alaska",)),
        ("???", ()),
    ],
)
def test_a_card_is_of_its_broader_genres_too(genre, names):
    assert genres_of(band(genre)) == names


def test_instruments():
    lines = ("drums", "drums guitar", "guitar")
    for text in ("without drums", "no drummers", "drumless", "drum-free"):
        assert [read_theme(text).fit(band(roles=roles)) for roles in lines] == [-1, -0.5, 1]
    assert [read_theme("a brass band").fit(band(roles=role)) for role in ("Tuba", "guitar")] == [1, 0]
    assert [read_theme("instrumental").fit(band(roles=role)) for role in ("singer", "guitar")] == [-1, 1]


def test_an_unknown_word_is_looked_for_on_the_card():
    cards = band(name="The Geese"), band()
    assert [read_theme("songs about geese").fit(card) for card in cards] == [0.5, 0]
    assert [read_theme("no geese").fit(card) for card in cards] == [-0.5, 1]


def test_no_theme_favours_no_card():
    assert read_theme("") == Theme()
    assert {theme.fit(card) for card in STANDARD for theme in (Theme(), read_theme("the best band"))} == {0}


@pytest.mark.parametrize("text", ["Christmas", "scariest band", "best jam-band"])
def test_enough_standard_cards_fit(text):
    assert 15 <= len(fitting(text)) <= 50


def test_each_ready_theme_is_understood_and_fits_15_to_50_standard_cards():
    texts = [text for texts in ready_themes().values() for text in texts]
    assert len(set(texts)) == len(texts) >= 36
    assert [text for text in texts if not 15 <= len(fitting(text)) <= 50] == []
    assert [text for text in texts if read_theme(text).wanted.words] == []


def test_the_word_lists_are_sound():
    meanings = Counter(key for key, _ in {(key_of(phrase), entry) for phrase, entry in entries()})
    assert [key for key, count in meanings.items() if count > 1] == []
    assert [phrase for phrase, entry in entries() if [p.entry for p in phrases_of(phrase)] != [entry]] == []
    named = {name for _, e in entries() if e.kind != "instrument" for name in e.suggests + e.clashes}
    on_cards = {genre for card in STANDARD for genre in card.genres}
    assert (named | on_cards).union(*broader_genres().values()) <= broader_genres().keys()


WORDS = "no but except anything metal free - , . and or non please banned only drums sad geese & ' / 🎸"


@settings(derandomize=True, max_examples=200)
@given(st.text(max_size=100) | st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join))
def test_any_text_has_a_reading_that_the_host_can_send_back(text):
    theme = read_theme(text)
    chosen = ", ".join([*theme.liked, *(f"-{name}" for name in theme.disliked)])
    assert read_theme(text, chosen or "none") == theme
    assert -1 <= theme.fit(STANDARD[0]) <= 1


def test_the_host_s_genres_replace_the_reading_and_are_in_the_record():
    match = GAME.start(3, seed=1, theme="metal without drums", theme_genres="Hip-Hop, -metal")
    theme = greenroom.replay(match.record()).view(None).options.read_theme()
    assert (theme.text, theme.liked, theme.disliked) == ("metal without drums", ("hip hop",), ("metal",))
    assert [theme.fit(card) for card in (band("rap"), band("metal"), band("rap", roles="drums"))] == [
        1,
        -1,
        -1,
    ]
    assert read_theme("no zeuhl", "Zeuhl").fit(band("zeuhl")) == 1
    assert read_theme("metal", "none").fit(band("metal")) == 0


@pytest.mark.parametrize(
    ("genres", "cause"),
    [
        ("rap, -Hip-Hop", "hip hop is both for and against"),
        ("pop, no metal", "write -metal"),
        ("pop -metal", "commas"),
        ("pop; metal", "commas"),
        ("pop, -", "1 to 40 characters"),
        ("x" * 41, "1 to 40 characters"),
        ("pop, " * 500, "at most 2000"),
        ("\x1b[2J", "plain text"),
    ],
)
def test_a_bad_list_of_genres_is_refused(genres, cause):
    with pytest.raises(greenroom.GreenroomError, match=f"theme_genres: .*{cause}"):
        GAME.start(3, theme_genres=genres)
