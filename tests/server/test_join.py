"""`greenroom join`, against a real server."""

import asyncio
import stat
import threading
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from queue import Queue

import pytest

import greenroom
from greenroom.client import connection, keys
from greenroom.client.links import RoomLink, TableLink, read_link
from greenroom.client.visit import visit
from greenroom.server.hosting.settings import Limits, Settings
from tests.server.clients import PATIENCE, Person, bearer, ok, refused
from tests.server.harness import ServerThread
from tests.server.rooms.friends import night

SHORT = {"band-manager": {"quick": True}, "rockening": {"round_limit": 2, "playoff_limit": 1}}


@pytest.fixture
def server(database, steady, no_logged_errors, tmp_path, monkeypatch):
    monkeypatch.setattr(keys, "secret_file", lambda: tmp_path / "data" / "bot.key")
    monkeypatch.setattr(connection, "FIRST_RETRY", 0.02)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = ServerThread(database)
    server.settings = Settings(limits=Limits(**{limit.name: 10**9 for limit in fields(Limits)}))
    with server:
        yield server


class Visitor:
    """The command's work, in a thread. What it tells, and how it ends, go into a queue."""

    def __init__(self, link, bot, name):
        self._told, self._loop = Queue(), asyncio.new_event_loop()
        self._task = self._loop.create_task(visit(read_link(link), name, bot, 1, 0.1, self._told.put))
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def _run(self):
        try:
            self._loop.run_until_complete(self._task)
            self._told.put("Ended.")
        except (Exception, asyncio.CancelledError) as error:
            self._told.put(f"Ended: {error!s}")

    def told(self, words):
        while words not in (line := self._told.get(timeout=PATIENCE)):
            assert not line.startswith("Ended"), line
        return line

    def stop(self):
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(PATIENCE)
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()


@contextmanager
def visiting(link, bot="casual", name="Robo"):
    visitor = Visitor(link, bot, name)
    try:
        yield visitor
    finally:
        visitor.stop()


def as_casual(name):
    game = greenroom.load(name)
    bot = greenroom.bot(game, "casual", 1)
    return lambda state: greenroom.to_json(bot.choose(game.view(state["view"])))


def is_over(state):
    return state["status"] == "over"


def lobby(api, name="bebop"):
    bots = ["casual"] * (greenroom.load(name).players[0] - 2)
    table = api.table(name, ["human", "human", *bots], pace="instant", options=SHORT.get(name, {}))
    return table.join("Ann"), table.invitation["invite_url"]


def room_with_link(api):
    [ann] = night(api, "Ann")
    ok(ann.do("PATCH", body={"pace": "instant"}))
    return ann, ok(ann.do("GET", "/link"))["url"]


@pytest.mark.parametrize("name", greenroom.GAMES)
def test_a_bot_of_ones_own_plays_a_whole_game_on_the_librarys_views(server, api, own_bot, name):
    own_bot(f"""
        import greenroom

        bot, views = greenroom.bot(greenroom.load({name!r}), "casual", 1), []

        def choose(view):
            views.append(view)
            return bot.choose(view)
    """)
    ann, link = lobby(api, name)
    with visiting(link, "mine:choose") as robo:
        robo.told("Robo has a seat.")
        assert [seat["bot"] for seat in ann.state()["seats"][:2]] == [False, True]
        ok(ann.call("POST", "/start"))
        end = ann.play_until(is_over, as_casual(name))
        assert end["seats"][end["view"]["winners"][0]]["name"] in robo.told("won. Scores: Ann ")
        robo.told("Ended.")
    import mine

    from greenroom.kernel.records.replay import retrace

    assert (end["unrated"], end["hints"]) == ("bots", True)
    assert mine.views[-1] in [position.view(1) for position in retrace(server.match(ann.table_id))]


def test_it_outlasts_a_restart_and_the_same_command_takes_its_seat_back(server, api):
    ann, link = lobby(api)
    with visiting(link) as robo:
        robo.told("has a seat")
        ok(ann.call("POST", "/start"))
        ann.play_until(lambda state: state["view"]["turns"] >= 3)
        server.restart()
        robo.told("Connected again.")
        ann.play_until(lambda state: state["view"]["turns"] >= 6 and state["actors"] == [0])
    its_own = Person(api, ann.table_id, keys.key_for(f"{api.url}/", "Robo"))
    ok(its_own.call("PUT", "/seats/1/stand-in"))
    with visiting(link) as robo, ann.live() as line:
        line.until("state", lambda state: not state["seats"][1]["stand_in"])
        ok(ann.call("PUT", "/abandon"))  # a bot has no vote
        robo.told("The game was abandoned.")
    following = ok(ann.call("POST", "/again"))["id"]
    with visiting(link) as robo:
        robo.told("has a seat")
        ok(Person(api, following, ann.token).call("POST", "/start"))
        robo.told("Playing Bebop in seat 1.")
    assert stat.S_IMODE(keys.secret_file().stat().st_mode) == 0o600


def test_a_level_plays_by_the_tables_own_edition(api):
    ann, link = lobby(api)
    edition = (Path(__file__).parents[1] / "editions/samples/one-board.toml").read_bytes()
    ok(api.http.put(f"/api/tables/{ann.table_id}/edition", content=edition, headers=bearer(ann.token)))
    refused(api.http.get(f"/api/tables/{ann.table_id}/edition"), 401, "no_token")
    with visiting(link, "skilled:Dot") as robo:
        robo.told("has a seat")
        ok(ann.call("POST", "/start"))
        ann.play_until(is_over)
        robo.told("Robo won.")


def test_in_a_room_it_plays_each_game_and_is_left_out_once_it_stops(api):
    ann, link = room_with_link(api)
    with visiting(link.removeprefix("http://").lower()) as robo:
        robo.told("is in the room")
        member = ann.room()["people"][1]
        assert (member["bot"], member["playing"]) == (True, True)
        refused(ann.do("PUT", "/host", {"person": member["id"]}), 422, "bad_request")
        for name, title in (("bebop", "Bebop"), ("rockening", "The Rockening")):
            [table] = ann.start(name)
            robo.told(title)
            assert ann.at(table).play_until(lambda state: state["view"]["turns"] >= 3)["seats"][1]["bot"]
            ok(ann.at(table).call("PUT", "/abandon"))
            robo.told("abandoned")
    assert not ann.room()["people"][1]["playing"]
    with visiting(link) as robo:
        robo.told("is in the room")
        assert [person["playing"] for person in ann.room()["people"]] == [True, True]
        ok(ann.do("DELETE", f"/people/{member['id']}"))
        assert robo.told("Ended") == "Ended: The host has removed Robo from the room."


def test_one_person_and_a_guest_bot_do_not_play_for_keeps(api):
    ann, link = lobby(api, "rockening")
    with visiting(link) as robo:
        robo.told("has a seat")
        stakes = ok(ann.call("GET", "/rockening"))
        assert (stakes["for_keeps"], stakes["undecided"]) == (False, False)


def test_the_first_person_is_host_though_a_bot_came_before(api):
    table = api.table("bebop", ["human"] * 3)
    with visiting(table.invitation["invite_url"]) as robo:
        robo.told("has a seat")
        assert [table.join(name).state()["host"] for name in ("Ann", "Bo")] == [1, 1]


def test_the_command_reports_an_illegal_move_with_its_view(api, own_bot, run):
    own_bot("import greenroom\nchoose = lambda view: greenroom.bebop.actions.KeepDice()")
    ann, link = lobby(api)
    with visiting(link, name="Mine") as robo:
        robo.told("has a seat")
    ok(ann.call("POST", "/start"))
    ann.play_until(lambda state: state["actors"] == [1])
    status, _, err = run(f"join {link} --bot mine:choose --seed 5")
    assert status == 1
    assert "mine:choose, in seat 1, chose [KeepDice(type='keep_dice')], which is illegal." in err
    assert err.endswith("The seed was 5.\n")
    [saved] = Path().glob("greenroom-view-*.json")
    assert saved.name in err
    state = ann.state(since=0)
    assert state["seats"][1]["stand_in"]
    assert [line["text"] for line in state["chat"] if line["seat"] == 1] == ["My program has gone wrong."]


def test_the_command_says_what_is_wrong_and_takes_no_seat(server, api, run):
    ann, link = lobby(api)
    for arguments, said in (
        (f"{link} --bot expret", "Did you mean 'expert'?"),
        (f"{link}x", "not this table's invite"),
        (link.rpartition("/")[0], "lets nobody in"),
        (f"{api.url}/BBBBBB", "code"),
        (f"{api.url}/elsewhere/BBBBBB", "greenroom: "),
        (f"{link} --name {'x' * 33}", "32"),
    ):
        status, _, err = run(f"join {arguments}")
        assert (status, said in err, err.count("\n")) == (1, True, 1), err
    assert ann.state()["seats"][1]["name"] is None
    server.stop()
    assert f"Cannot reach {api.url}/" in run(f"join {link}")[2]
    server.start()


@pytest.mark.parametrize(
    ("link", "expected"),
    [
        (" 192.168.1.5:4747/bdmrvz\n", RoomLink("http://192.168.1.5:4747/", "bdmrvz")),
        ("https://a.test/games/BDMRVZ/", RoomLink("https://a.test/games/", "BDMRVZ")),
        ("https://a.test/games/#/join/BDMRVZ", RoomLink("https://a.test/games/", "BDMRVZ")),
        ("http://[::1]:80/?from=chat#/table/ab12/cd34", TableLink("http://[::1]:80/", "ab12", "cd34")),
    ],
)
def test_a_link_is_read_as_it_is_shown_or_sent(link, expected):
    assert read_link(link) == expected


@pytest.mark.parametrize(
    "link", ["", "BDMRVZ", "ftp://a.test/BDMRVZ", "a.test:x/BDMRVZ", "a.test/#/room/ab", "http://["]
)
def test_anything_else_is_refused_with_an_example(link):
    with pytest.raises(greenroom.GreenroomError, match="Give a room's link, such as"):
        read_link(link)
