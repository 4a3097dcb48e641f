"""Editions for only some player counts, named crew, and the file that the workshop writes."""

import re

import pytest

import greenroom
from greenroom.kernel.editions.files import edition_data
from greenroom.kernel.editions.writing import edition_toml
from greenroom.kernel.game import rules_of
from tests.editions.files import SMALL, STANDARD, changed, for_players, load, play_out


@pytest.mark.parametrize("counts", [(2,), (3,), (4,), (2, 3), (3, 4)])
def test_bebop_is_for_the_player_counts_that_it_sets_up(counts):
    game = load("bebop", for_players(*counts))
    assert (tuple(game.players), game.start().players) == (counts, counts[0])
    play_out(game, counts[-1], seed=1)
    for other in {2, 3, 4} - set(counts):
        with pytest.raises(
            greenroom.GreenroomError, match=f"edition is for {counts[0]}.* players, not {other}"
        ):
            game.start(other)


def test_a_board_for_two_needs_no_region_for_more(run, tmp_path):
    (path := tmp_path / "two.toml").write_text(
        re.sub(r"(?<= )[SV]?[34](?=\s+[SV.234\"])", ".", for_players(2))
    )
    code, out, _ = run(f"edition check {path}")
    assert (code, out.splitlines()[1]) == (0, "It is for 2 players only.")
    assert "S3" not in out


@pytest.mark.parametrize(
    ("counts", "why"), [((), "one player count at least"), ((2, 4), "must be for 3 too")]
)
def test_player_counts_have_no_gap(counts, why):
    with pytest.raises(greenroom.BadEdition, match=why):
        load("bebop", for_players(*counts))


@pytest.mark.parametrize(("cards", "most"), [(6, 3), (7, 3), (8, 4), (10, 5), (40, 5)])
def test_band_manager_is_for_as_many_as_get_two_passion_cards(cards, most):
    game = load(
        "band-manager", changed(SMALL["band-manager"], "count = 10 }\ncareer", f"count = {cards} }}\ncareer")
    )
    assert game.players == range(3, most + 1)
    play_out(game, most, seed=1)


def test_the_crew_go_by_their_names_and_no_two_share_one():
    game = load("band-manager", STANDARD["band-manager"] + '[crew.names]\nMerch-Seller = "Big Dave"')
    crew = rules_of(game).components(play_out(game, 3, seed=1, entourage=True).view(0)).crew
    assert (crew["merch_seller"].title, crew["roadie"].title) == ("Big Dave", "Roadie")
    with pytest.raises(greenroom.BadEdition, match=r"line 282: .* two of the crew are called teacher"):
        load("band-manager", STANDARD["band-manager"] + '[crew.names]\nroadie = "teacher"')


def test_an_edition_without_names_is_recorded_as_the_first_release_reads_it():
    assert "names" not in greenroom.load("band-manager").start().record()["edition"]["crew"]


AWKWARD = [
    ("band-manager", STANDARD["band-manager"] + """[crew.names]\nlawyer = 'Zoë "\\ #1'"""),
    ("bebop", changed(for_players(3), 'map = """\n', 'map = """\n\n')),
    ("rockening", changed(SMALL["rockening"], "Do not use", 'Do \\"not\\" 🎷 use')),
]


@pytest.mark.parametrize(
    ("name", "text"), [*STANDARD.items(), *SMALL.items(), *AWKWARD], ids=lambda it: it[:12]
)
def test_a_written_file_reads_back_as_the_same_edition(name, text):
    data = edition_data(rules_of(load(name, text)))
    assert edition_data(rules_of(load(name, edition_toml(data)))) == data


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ('.\n"""\n\n[boards.tight]', ".\n\n[boards.tight]", 50),
        ('.\n"""\n\n[boards.tight]', '.\n""\n\n[boards.tight]', 50),
        ('S2  S2   .   .\n"""', "S2  S2   .   .\n", 67),
        ('Meadow"\nmap = """', 'Meadow"\nmap = ', 63),
    ],
    ids=["not closed", "two quotes", "not closed at the end", "not opened"],
)
def test_a_lone_triple_quote_is_named_with_its_line(old, new, line):
    with pytest.raises(greenroom.BadEdition, match=f'line {line}: this triple quote \\("""\\) is not closed'):
        load("bebop", changed(STANDARD["bebop"], old, new))


def test_rich_text_is_told_to_be_saved_as_plain_text():
    with pytest.raises(greenroom.BadEdition, match=r"saved as rich text \(RTF\)\. Save it as plain text"):
        load("bebop", "{\\rtf1\\ansi\\ansicpg1252\\cocoartf2761\n\\f0\\fs24 format = 1\\\n}")


def test_stage_spaces_that_no_number_of_tokens_could_match_say_what_would_do():
    with pytest.raises(greenroom.BadEdition, match=r"5 stage spaces for 6 tokens.* remove 2 spaces or add 1"):
        load("bebop", changed(SMALL["bebop"], "V2  S2", "V2   2"))
