import pytest

from greenroom.server.workshop import storage
from tests.editions.files import SMALL, changed
from tests.server.clients import ok, refused
from tests.server.rooms.friends import Friend
from tests.server.workshop.makers import ask_to_upload, copied, uploaded

pytestmark = pytest.mark.parametrize("database", ["sqlite", "postgresql"], indirect=True)


@pytest.fixture
def ann(api):
    return Friend(api, "Ann")


def test_an_unfinished_version_is_kept_for_its_owner_and_others_get_the_last_good_one(api, ann):
    edition, bo = copied(ann, "band-manager", name="Ours"), Friend(api, "Bo")
    assert edition.change(hand_limit=9)["problem"] is None
    problem = edition.change(hand_limit=101)["problem"]
    assert problem == {"text": "Hand limit must be 0 to 100, not 101.", "keys": ["hand_limit"], "spots": []}
    assert (edition.data()["hand_limit"], ok(bo.call("GET", f"{edition.path}/data"))["hand_limit"]) == (
        101,
        9,
    )
    assert "hand_limit = 9" in api.http.get(f"/api{edition.path}/file").text
    seen = ok(api.http.get(f"/api{edition.path}"))
    assert (seen["yours"], seen["problem"], seen["outline"]["name"]) == (False, None, "Ours")
    assert edition.change(hand_limit=5)["problem"] is None


def test_a_problem_on_a_board_names_its_hexes(ann):
    edition = uploaded(ann, SMALL["bebop"])
    board = edition.data()["boards"]["roomy"]
    board["map"] = changed(board["map"], "V2", "S2")
    problem = edition.change(boards={"roomy": board, "tight": None})["problem"]
    assert problem["text"].startswith("The Long Pier: the stage at B2 has 6 spaces.")
    assert (problem["keys"], problem["spots"]) == (
        ["boards", "roomy", "map", 1],
        [f"B{n}" for n in range(2, 8)],
    )


def test_only_its_owner_changes_or_deletes_it_and_anybody_copies_it(api, ann):
    edition, bo = uploaded(ann, SMALL["rockening"]), Friend(api, "Bo")
    his = copied(bo, "rockening", of=edition.id)
    refused(edition.ask_to_save(edition.data(), by=bo), 403, "not_owner")
    refused(bo.call("DELETE", edition.path), 403, "not_owner")
    refused(Friend(api, "Nobody yet").call("DELETE", edition.path), 403, "not_owner")
    assert his.data() == edition.data()
    assert ok(ann.call("DELETE", edition.path)) == []
    refused(bo.call("GET", edition.path), 404, "no_such_edition")
    assert [it["id"] for it in ok(bo.call("GET", "/editions"))] == [his.id]


def test_a_second_window_does_not_overwrite_the_first_but_a_lost_answer_is_no_conflict(ann):
    edition = copied(ann, "bebop")
    data = edition.data()
    for name in ("First", "Second"):
        ok(edition.ask_to_save(data | {"name": name}, revision=1))
    refused(edition.ask_to_save(data, writer="other", revision=1), 409, "stale")
    assert edition.data()["name"] == "Second"
    ok(edition.ask_to_save(data, writer="other", revision=3))


@pytest.mark.parametrize("wrong", [{"hand_limit": "7"}, {"game": "bebop"}, {"more": 1}, {"name": "\ud800"}])
def test_data_of_the_wrong_shape_is_refused_and_nothing_is_lost(ann, wrong):
    edition = copied(ann, "band-manager")
    before = edition.data()
    refused(edition.ask_to_save(before | wrong), 422, "bad_request")
    assert edition.data() == before


def test_its_file_is_the_same_edition_and_is_not_kept_twice(ann, monkeypatch):
    edition = copied(ann, "bebop", name='Zoë\'s "box"')
    file = ann.call("GET", f"{edition.path}/file")
    assert file.headers["content-disposition"] == 'attachment; filename="zo-s-box.toml"'
    monkeypatch.setattr(storage, "MOST_EDITIONS", 1)
    assert uploaded(ann, file.content).id == edition.id
    refused(ask_to_upload(ann, SMALL["bebop"]), 409, "too_many")


def test_editions_are_exported_and_deleted_with_their_person(api, ann):
    edition = uploaded(ann, SMALL["bebop"])
    assert ann.me()["at_stake"] == "your editions"
    assert ok(ann.call("GET", "/me/export"))["editions"] == [edition.data()]
    ok(ann.call("DELETE", "/me"))
    refused(api.http.get(f"/api{edition.path}"), 404, "no_such_edition")


def test_a_damaged_edition_hides_no_other_and_the_server_s_owner_can_delete_it(server, api, ann):
    good, bad = copied(ann, "bebop"), copied(ann, "rockening")
    server.sql("UPDATE editions SET about = '{' WHERE id = ?", bad.id)
    assert [it["id"] for it in ok(ann.call("GET", "/editions"))] == [good.id]
    assert ok(Friend(api, "", server.owner_key).call("DELETE", f"/owner/data{bad.path}")) == {"deleted": 1}
