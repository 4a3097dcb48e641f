import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from greenroom import decks
from greenroom.decks import write
from greenroom.server.extensions.rockening.bulk import steps
from tests.server.clients import PATIENCE, ok, refused
from tests.server.rockening.collectors import Collector, sheet, started

UNCLEAR = "Foo,Bar,Baz,Qux\nAlpha,Ann,3,1\nBeta,Bob,4,2\n"


def preview(collector, text, **params):
    return ok(collector.call("POST", "/import/preview", content=text, **params))


def fights(collector):
    return [owned["card"]["fights"] for owned in collector.cards(show="custom")]


def updated_sheet(collector):
    """After `sheet([1, 2, 3])`: one the same, two changed, one new, and a standard card changed."""
    standard = collector.names(show="standard")[0]
    return sheet([1, 20, 30, 4]).replace("Band 1", "BAND 1") + f'\n"{standard}",Me (bass),99,0'


def test_a_preview_counts_and_saves_nothing(ann):
    ann.load(sheet([1, 2, 3]))
    before, seen = ann.cards(), preview(ann, updated_sheet(ann), name="bands.csv")
    assert (seen["total"], seen["unclear"]) == (5, [])
    assert seen["counts"] == {"new": 1, "matching": 2, "unchanged": 1, "uneditable": 1}
    assert [band["fights"] for band in seen["samples"]] == [1, 20, 30, 4, 99]
    assert [column["field"] for column in seen["columns"]] == ["band", "members", "fights", "wins"]
    assert "commas" in seen["source"]
    assert ann.cards() == before


def test_updating_matches_keeps_their_identity(ann):
    ann.load(sheet([1, 2, 3]))
    ids, standard = ann.ids(), ann.cards(show="standard")
    result = ann.load(updated_sheet(ann))
    assert result == {"added": 1, "updated": 2, "unchanged": 1, "uneditable": 1, "in_deck": True}
    assert (fights(ann), ann.cards(show="standard")) == ([1, 20, 30, 4], standard)
    assert ids < ann.ids()


def test_adding_all_makes_copies_but_a_retry_does_not(server, ann):
    ann.load(sheet([1, 2]))
    server.fail_next_write(reaching_disk=True)
    refused(ann.call("POST", "/import", content=sheet([1, 2]), mode="add", once="x"), 503, "storage")
    assert ann.load(sheet([1, 2]), mode="add", once="x")["added"] == 2
    assert fights(ann) == [1, 1, 2, 2]


def test_a_card_that_a_game_takes_during_an_import_is_left_alone(server, friends, ann):
    ann.load(sheet([1]))
    asked, allowed = server.hold_next_write()
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(ann.load, sheet([50]))
        assert asked.wait(PATIENCE)
        started(friends)
        allowed.set()
    assert (result.result()["uneditable"], fights(ann)) == (1, [1])


def test_an_import_that_fails_halfway_changes_nothing(ann, monkeypatch, caplog):
    ann.load(sheet([1]))
    whole = steps._statement
    monkeypatch.setattr(steps, "_statement", lambda *call: whole(*call).replace("UPDATE", "no such SQL"))
    refused(ann.call("POST", "/import", content=sheet([50, 60])), 503, "storage")
    assert fights(ann) == [1]
    assert "syntax error" in caplog.text
    caplog.clear()


def test_unclear_columns_can_be_matched(ann):
    seen = preview(ann, UNCLEAR, pasted=True)
    assert seen["unclear"]
    assert [column["index"] for column in seen["columns"]] == [0, 1, 2, 3]
    assert {"name": "band", "label": "Band name"} in seen["fields"]
    refused(ann.call("POST", "/import", content=UNCLEAR), 422, "unclear_columns")
    refused(ann.call("POST", "/import", content=UNCLEAR, columns="band"), 422, "bad_request")
    ann.load(UNCLEAR, columns="0:band,1:members,2:fights,3:wins")
    assert (ann.names(show="custom"), fights(ann)) == (["Alpha", "Beta"], [3, 4])


def test_an_encoding_that_is_not_unicode_is_named_and_can_be_chosen(ann):
    raw = "Band,Members,Fights,Wins\nČechomor,Jan,5,1".encode("cp1250")
    guessed = preview(ann, raw)
    assert f"read as {guessed['encoding']}" in guessed["warnings"][0]
    chosen = preview(ann, raw, encoding="cp1250")
    assert (chosen["encoding"], chosen["warnings"]) == ("Windows-1250", [])
    assert chosen["encoding_example"] == '"Čechomor" in line 2'
    assert preview(ann, raw, encoding="cp1252")["encoding_example"] == '"Èechomor" in line 2'
    assert ann.load(raw, encoding="cp1250")["encoding"] == "Windows-1250"
    assert ann.names(show="custom") == ["Čechomor"]
    assert "'zlib'" in refused(ann.call("POST", "/import", content=raw, encoding="zlib"), 422, "bad_deck")


def test_a_list_without_fights_warns_of_deadline(ann):
    assert "Deadline" in preview(ann, "Band,Members\nAlpha,Ann\n")["warnings"][0]


@pytest.mark.parametrize("path", ["/import/preview", "/import"])
def test_a_faulty_file_names_its_row(ann, path):
    faulty = sheet([1, 2]) + "\nCheats,Al,1,5"
    assert "row 4" in refused(ann.call("POST", path, content=faulty), 422, "bad_deck").lower()
    assert fights(ann) == []


def test_a_file_over_20_mb_is_refused_before_it_is_sent(server, ann):
    head = f"POST /api/rockening/import HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {ann.key}\r\n"
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as line:
        line.sendall(f"{head}Content-Length: 20000001\r\n\r\n".encode())
        assert line.recv(1000).startswith(b"HTTP/1.1 413")


def test_a_large_collection(ann):
    text = sheet(range(30_000), prefix="A band whose name is long")
    assert len(text) > 2**20
    assert ann.load(text)["added"] == 30_000
    assert ann.get("/cards", search="long 2999", show="custom")["total"] == 13
    assert ann.names(sort="fights", offset=1, limit=1) == ["A band whose name is long 29998"]


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_export_imports_again_to_the_same_cards(api, ann, kind):
    renamed = ann.make(band="=SUM(A1)", flavour="Two\nlines")
    ann.make(band="Twins")
    ann.make(band="Twins")
    export = ann.call("GET", "/export", format=kind)
    assert export.headers["content-disposition"] == f'attachment; filename="rockening-cards.{kind}"'
    assert not any(line.startswith(("=", '"=')) for line in export.text.splitlines())
    assert preview(ann, export.content)["counts"] == {
        "new": 0,
        "matching": 0,
        "unchanged": 23,
        "uneditable": 0,
    }

    def prints(collector, **params):
        return [c["card"] | {"id": None, "standard": None} for c in collector.cards(**params)]

    other = Collector(api, "Other")
    other.load(export.content, mode="add")
    assert prints(other, show="custom") == prints(ann)
    # A card is known by its id, whatever becomes of its name.
    assert ann.load(export.text.replace("SUM", "MAX"))["updated"] == 1
    assert ann.get(f"/cards/{renamed}")["owned"]["card"]["band"] == "=MAX(A1)"


@pytest.mark.parametrize("kind", ["json", "csv"])
def test_an_export_that_is_too_large_to_import_comes_in_parts_that_are_not(api, ann, kind, monkeypatch):
    whole = ann.call("GET", "/export", format=kind)
    assert (whole.headers["export-parts"], ann.call("GET", "/export", format=kind, part=1).text) == (
        "1",
        whole.text,
    )
    for module in (decks, write):
        monkeypatch.setattr(module, "MAX_UPLOAD", len(whole.content) * 2 // 3)
    other = Collector(api, "Other")
    refused(other.call("POST", "/import", content=whole.content), 413, "too_large")
    assert ann.call("GET", "/export", format=kind).text == whole.text
    parts = [ann.call("GET", "/export", format=kind, part=part) for part in (1, 2)]
    assert f'"rockening-cards-2-of-2.{kind}"' in parts[1].headers["content-disposition"]
    assert "only 2 parts" in refused(ann.call("GET", "/export", format=kind, part=3), 404, "not_found")
    for part in parts:
        other.load(part.content, mode="add")
    assert other.names(show="custom") == ann.names()
    ann.make()
    parts.append(ann.call("GET", "/export", format=kind, part=2))
    one, two, later = (part.headers["export-version"] for part in parts)
    assert one == two != later
