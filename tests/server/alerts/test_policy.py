"""What is told and when, with no server."""

from dataclasses import replace

import pytest

from greenroom.server.alerts import policy
from greenroom.server.alerts.endpoints import service_of
from greenroom.server.alerts.policy import SEEN, Alert, is_news
from greenroom.server.tables.core import commands as c
from tests.rooms.sample_room import plain
from tests.tables.fake_table import FakeTable

TABLE_ID = "0123456789abcdef01234567"


def told(fake, seat):
    alert = policy.alert_for(fake.table, seat)
    sent = alert and policy.payload(TABLE_ID, fake.table, seat, alert)
    return sent and (sent["title"], plain(sent["text"]))


def test_a_game_from_its_lobby_to_its_end():
    assert told(FakeTable("bebop", ["human"] * 2), 0) is None
    fake = FakeTable.started("bebop", 2)
    first, second = fake.actor, 1 - fake.actor
    names = ("Ann", "Bo")
    assert told(fake, first) == ("Your turn", f"Bebop with {names[second]} has started.")
    assert told(fake, second) == ("Your game has started", f"Bebop, with {names[first]}.")
    while fake.actor == first:
        fake.play(first)
    assert told(fake, first) is None
    while fake.actor == second:
        fake.play(second)
    assert told(fake, first) == ("Your turn", f"Bebop with {names[second]} is waiting for you.")
    fake.do(c.ChangeSettings("ann", paused=True))
    assert told(fake, first) is None
    fake.do(c.ChangeSettings("ann", paused=False))
    while not fake.table.match.over:
        fake.play(fake.actor, *fake.harmless_move(fake.actor))
    (winner,) = fake.table.match.winners
    assert told(fake, winner)[0] == "You won"
    assert told(fake, 1 - winner) == ("Game over", f"Bebop with {names[winner]} has ended.")


def test_a_large_table_is_not_all_named():
    fake = FakeTable.started("band-manager", 5)
    assert "with Bo, Cy, Di and Ed" in told(fake, 0)[1]
    fake.table = fake.table._replace(setup=replace(fake.setup, seats=fake.setup.seats * 2))
    assert "with Bo, Cy, Di and 6 others" in told(fake, 0)[1]


def test_a_move_in_somebody_s_place_is_no_visit():
    fake = FakeTable.started("bebop", 2, clock="brisk")
    seat = fake.actor
    own = fake.play(seat)
    while fake.actor != seat:
        fake.play(fake.actor)
    fake.wait(300)
    assert fake.bot_moves(seat) > own
    assert fake.table.played_at[seat] == own


@pytest.mark.parametrize(
    ("kind", "marks", "own_move", "news"),
    [
        ("turn", {}, 0, True),
        ("turn", {SEEN: 19}, 0, True),
        ("turn", {SEEN: 20}, 0, False),
        ("turn", {}, 20, False),
        ("turn", {"turn": 20}, 0, False),
        ("turn", {"turn": 12, SEEN: 11}, 9, False),
        ("turn", {"turn": 12, SEEN: 12}, 0, True),
        ("turn", {"turn": 12}, 13, True),
        ("turn", {"start": 3}, 0, True),
        ("start", {"turn": 3}, 0, False),
        ("end", {"turn": 12}, 0, True),
    ],
)
def test_what_is_news(kind, marks, own_move, news):
    assert is_news(Alert(kind, 20, "", ""), marks, own_move) is news


def test_an_insistent_alert_is_sent_once_whatever_has_been_seen():
    alert = Alert("reminder", 20, "", "", insistent=True)
    assert is_news(alert, {SEEN: 25, "turn": 20, "reminder": 12}, 25)
    assert not is_news(alert, {"reminder": 20}, 0)


@pytest.mark.parametrize(
    ("endpoint", "service"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", "Google"),
        ("https://jmt17.google.com/fcm/send/a", "Google"),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", "Mozilla"),
        ("https://web.push.apple.com/a", "Apple"),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", "Microsoft"),
        ("http://fcm.googleapis.com/a", None),
        ("https://fcm.googleapis.com", None),
        ("https://fcm.googleapis.com:8443/a", None),
        ("https://fcm.googleapis.com.example.test/a", None),
        ("https://fcm.googleapis.com@example.test/a", None),
        ("https://fcm.googleapis.com\\@example.test/a", None),
        ("https://example.test/https://fcm.googleapis.com/a", None),
        ("https://example.test#.push.apple.com/a", None),
        ("https://notpush.apple.com/a", None),
        ("https://storage.googleapis.com/a", None),
        ("https://jmt17.google.com/other", None),
        ("https://web.push.apple.com/a\n", None),
        ("https://web.push.apple.com/a b", None),
        ("https://127.0.0.1/a", None),
    ],
)
def test_only_the_known_services_pass(endpoint, service):
    """Nothing is sent here."""
    assert service_of(endpoint) == service
