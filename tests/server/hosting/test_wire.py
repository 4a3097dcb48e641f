"""The socket's own duties, with a client that writes frames by hand."""

import json
import socket

import pytest
from websockets import ClientProtocol, Frame, Opcode
from websockets.uri import parse_uri

from greenroom.server.api import socket as table_socket
from greenroom.server.hosting import wire
from tests.server.clients import PATIENCE


class Raw:
    def __init__(self, server, path):
        self.socket = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
        self.frames = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}{path}"))
        self.frames.send_request(self.frames.connect())
        self.flush()
        self.events = self._events()
        self.response = next(self.events)

    def flush(self):
        self.socket.sendall(b"".join(self.frames.data_to_send()))

    def say(self, **message):
        self.frames.send_text(json.dumps(message).encode())

    def _events(self):
        """Until the server hangs up. Pings go unanswered."""
        while data := self.socket.recv(65536):
            self.frames.receive_data(data)
            self.frames.data_to_send()
            yield from self.frames.events_received()


@pytest.fixture
def lobby(api):
    table = api.table("bebop", ["human"] * 2)
    return table, table.join("Ana")


@pytest.fixture
def raw(server, lobby):
    client = Raw(server, f"/api/tables/{lobby[0].id}/live")
    with client.socket:
        yield client


def test_what_comes_in_one_packet_is_dealt_with_in_order_though_a_close_ends_it(raw, lobby):
    table, ana = lobby
    with table.spectator.live() as watching:
        seq = watching.next("state")["seq"]
        raw.say(type="hello", token=ana.token)
        raw.say(type="chat", text="One")
        raw.frames.send_text(b'{"type": "chat", ', fin=False)
        raw.frames.send_continuation(b'"text": "Two"}', fin=True)
        raw.frames.send_close()
        raw.flush()
        watching.state_at(seq + 2)
    assert [line["text"] for line in ana.state(since=seq)["chat"]] == ["One", "Two"]


def test_a_client_that_has_gone_silent_is_pinged_and_then_dropped(server, lobby, monkeypatch):
    monkeypatch.setattr(wire, "KEEPALIVE", 0.01)
    monkeypatch.setattr(wire.Wire, "_shake_hands", _with_time_stopped(wire.Wire._shake_hands))
    raw = Raw(server, f"/api/tables/{lobby[0].id}/live")
    with raw.socket:
        assert [event.opcode for event in raw.events if isinstance(event, Frame)] == [Opcode.PING]


def test_a_client_is_not_dropped_for_the_time_that_its_table_takes_to_load(server, lobby, monkeypatch):
    attend = table_socket._attend

    async def after_a_minute(opening, hello):
        opening.wire._take(b'{"type":"ping"}')  # unlooked for, so the server stops reading
        await opening.wire.receive()
        for _ in range(5):
            opening.wire._check_alive()
        await attend(opening, hello)

    monkeypatch.setattr(table_socket, "_attend", after_a_minute)
    patient = Raw(server, f"/api/tables/{lobby[0].id}/live")
    with patient.socket:
        patient.say(type="hello")
        patient.flush()
        assert json.loads(next(patient.events).data)["type"] == "state"


def _with_time_stopped(shake_hands):
    """Or a slow machine would use up the client's time before its socket was open."""

    async def stopped(self, request):
        self._timer.cancel()
        await shake_hands(self, request)
        self._check_alive()

    return stopped


@pytest.mark.parametrize("path", ["/", "/api/tables", "/api/seats/1/live"])
def test_no_other_path_is_a_socket(server, path):
    raw = Raw(server, path)
    with raw.socket:
        assert (raw.response.status_code, list(raw.events)) == (403, [])
