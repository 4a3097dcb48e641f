"""Importing a sheet again, and undoing an import."""

from io import BytesIO

import pytest
from PIL import Image

from greenroom.server.extensions.rockening.bulk.import_history import IMPORTS_KEPT
from tests.server.clients import ok, refused
from tests.server.rockening.collectors import Collector, abandon, sheet, started, trade

HEADER = "Band,Members,Fights,Wins,Genre,Tagline\n"
OWLS = "Owls,Ann (vocals); Bo (drums),42,9,folk,Hoot.\n"
MOSS = "Moss,Cy (keys),5,0,,\n"


def mine(collector):
    return {owned["card"]["band"]: owned["card"] for owned in collector.cards(show="custom")}


def edit(collector, name, **changes):
    card = mine(collector)[name]
    form = {key: card[key] for key in ("band", "members", "fights", "wins", "genres", "flavour")}
    ok(collector.call("PUT", f"/cards/{card['id']}", form | changes))


def add_photo(collector, name):
    Image.new("RGB", (8, 8)).save(photo := BytesIO(), "PNG")
    ok(collector.call("PUT", f"/cards/{mine(collector)[name]['id']}/photo", content=photo.getvalue()))


def changes(collector, text):
    return ok(collector.call("POST", "/import/preview", content=text))["changes"]


def undo(collector, age=0):
    """Also checks that it does what it said it would."""
    path = f"/imports/{collector.get('/imports')[age]['id']}/undo"
    promised = collector.get(path)
    assert ok(collector.call("POST", path)) == promised
    assert collector.profile()["deck"] == promised.pop("deck")
    return {key: value for key, value in promised.items() if value}


@pytest.fixture
def before(ann):
    ann.load(HEADER + OWLS + MOSS, name="bands.csv")
    return mine(ann)


def test_a_sheet_of_names_changes_only_the_line_up_and_the_preview_shows_it(ann, before):
    add_photo(ann, "Owls")
    owls, text = mine(ann)["Owls"], "Band,Members\nOwls,Ann; Di\nMoss,Cy"
    field = {"field": "members", "old": "Ann (vocals); Bo (drums)", "new": "Ann (vocals); Di"}
    assert changes(ann, text) == [
        {"id": owls["id"], "band": "Owls", "former_name": None, "fields": [field], "refusal": None}
    ]
    ann.load(text)
    members = [{"name": "Ann", "roles": ["vocals"]}, {"name": "Di", "roles": []}]
    assert mine(ann) == before | {"Owls": owls | {"members": members}}


def test_fights_below_the_wins_that_a_card_has_leave_it_alone(ann, before):
    text = "Band,Members,Fights\nMoss,Cy,6\nOwls,Ann; Bo,8"
    assert "more wins (9) than fights (8)" in changes(ann, text)[0]["refusal"]
    assert ann.load(text)["uneditable"] == 1
    assert mine(ann) == before | {"Moss": before["Moss"] | {"fights": 6}}


def test_a_card_renamed_in_the_page_is_matched_and_keeps_its_new_name(ann, before):
    edit(ann, "Moss", band="Lichen")
    edit(ann, "Lichen", band="Fern")
    for name, fights in (("Moss", 6), ("Lichen", 7)):
        text = f"{HEADER}{name},Di,{fights},1"
        assert changes(ann, text)[0]["former_name"] == name
        ann.load(text)
        assert {band: card["fights"] for band, card in mine(ann).items()} == {"Fern": fights, "Owls": 42}


def test_a_former_name_gives_way_to_a_card_that_has_it_now(ann, before):
    edit(ann, "Moss", band="Fern")
    assert ann.load(f"{HEADER}Moss,Di,1,1\nFern,Cy,6,0")["added"] == 1
    assert mine(ann)["Fern"] == before["Moss"] | {"band": "Fern", "fights": 6}


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (OWLS.replace("Owls", "Larks"), {"Larks", "Moss"}),
        (MOSS + "Larks,Bo; Ann,43,10", {"Larks", "Moss"}),
        (OWLS + MOSS.replace("Moss", "Fern"), {"Owls", "Fern"}),
        ("Larks,Ann; Bo,1,0", {"Owls", "Larks", "Moss"}),
        (OWLS + "Fern,Cy,1,0", {"Owls", "Fern", "Moss"}),
        (MOSS + "Larks,Ann; Bo,1,0\nWrens,Ann; Bo,2,0", {"Owls", "Larks", "Wrens", "Moss"}),
    ],
)
def test_a_band_renamed_in_the_file_is_told_from_another_with_the_same_people(ann, before, text, names):
    ann.load(HEADER + text)
    assert set(mine(ann)) == names


def test_bands_of_one_name_are_told_apart_by_their_members(ann):
    ann.load(HEADER + "Moss,Cy; Di,5,0\nMoss,Ed; Flo,7,1")
    for rows in ("Moss,Cy; Di\nMoss,Ed; Flo", "Moss,Ed; Flo\nMoss,Cy; Di"):
        assert changes(ann, f"Band,Members\n{rows}") == []


def test_a_refusal_offers_its_remedies(ann):
    faulty = sheet([1]) + "".join(f"\n{'Long name ' * 9}{n},Al,1,5" for n in range(10))
    answer = ann.call("POST", "/import/preview", content=faulty)
    assert refused(answer, 422, "bad_deck").count("more wins") == 10
    assert answer.headers["Retry-With"] == "skip_bad_rows"
    assert ann.load(faulty, skip_bad_rows=True)["added"] == 1
    assert ok(ann.call("POST", "/import/preview", content="Artist\nCal"))["remedies"] == ["solo"]
    assert ann.load("Artist\nCal", solo=True)["added"] == 1


def test_imports_are_undone_one_by_one(ann, before):
    ann.load(HEADER + "Owls,Di,1,1,punk,-\nFern,Ed,2,0")
    ann.load(HEADER + MOSS)
    listed = [(each["name"], each["added"], each["updated"]) for each in ann.get("/imports")]
    assert listed == [("", 1, 1), ("bands.csv", 2, 0)]
    assert (undo(ann), mine(ann)) == ({"removed": 1, "restored": 1}, before)
    assert (undo(ann), mine(ann), ann.get("/imports")) == ({"removed": 2}, {}, [])


def test_an_undo_keeps_later_edits_and_brings_back_nothing_that_was_removed(ann, before):
    ann.load(HEADER + "Owls,Ann; Bo,1,1,punk,Twit.\nFern,Ed,2,0\nElk,Flo,2,0\nYak,Gus,2,0")
    edit(ann, "Owls", flavour="Mine.")
    edit(ann, "Fern", wins=1)
    add_photo(ann, "Elk")
    ok(ann.call("DELETE", f"/cards/{mine(ann)['Yak']['id']}"))
    kept = {name: mine(ann)[name] for name in ("Fern", "Elk")}
    assert undo(ann) == {"restored": 1, "edited": ["Elk", "Fern", "Owls"]}
    assert mine(ann) == before | kept | {"Owls": before["Owls"] | {"flavour": "Mine."}}


def test_an_undo_leaves_traded_cards_and_waits_for_those_in_a_game(friends, ann):
    ann.load(sheet(range(8)))
    ann.bring(sorted(ann.ids(show="custom"))[:6])
    sold, paid = trade(people := started(friends))
    outcome = undo(ann)
    assert (outcome["removed"], len(outcome["traded"]), len(outcome["held"])) == (2, 1, 5)
    assert ann.get("/imports")[0]["added"] == 5
    abandon(people)
    assert (undo(ann), mine(ann), ann.get("/imports")) == ({"removed": 5}, {}, [])
    assert (sold in friends[1].ids(), paid in ann.ids()) == (True, True)


def test_an_import_is_undone_once_and_only_by_its_owner(api, ann, before):
    path = f"/imports/{ann.get('/imports')[0]['id']}/undo"
    refused(Collector(api, "Other").call("POST", path), 404, "no_such_import")
    assert ok(ann.call("POST", path, once="x")) == ok(ann.call("POST", path, once="x"))
    refused(ann.call("POST", path), 404, "no_such_import")


def test_only_the_last_imports_are_kept(server, ann):
    for fights in range(IMPORTS_KEPT + 1):
        ann.load(sheet([fights]), name=str(fights))
    assert [int(each["name"]) for each in ann.get("/imports")] == [*range(IMPORTS_KEPT, 0, -1)]
    assert len(server.sql("SELECT card FROM rockening_import_changes")) == IMPORTS_KEPT
