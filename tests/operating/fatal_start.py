"""A kill while a room starts several tables."""

import sys
from pathlib import Path

import httpx
import pytest

from tests.databases import sql
from tests.server.clients import Api, ok
from tests.server.rooms.friends import night

DYING = (sys.executable, str(Path(__file__).with_name("dying_server.py")))
START = {"game": "bebop", "once": "one tap"}


class FatalStart:
    """Nine people's start of three tables, which a `DYING` server does not survive."""

    def __init__(self, server):
        self.server = server
        with Api(server) as api:
            self.host = night(api, *(f"Friend {number}" for number in range(9)))[0]

    def kill(self, moment):
        (self.server.folder / moment).touch()
        with Api(self.server) as self.host.api, pytest.raises(httpx.TransportError):
            self.host.do("POST", "/games", START)
        self.server.kill()

    def stored(self):
        statement = "SELECT id FROM tables WHERE room = ?"
        return {table for (table,) in sql(self.server.database, statement, self.host.room_id)}

    def check_sent_again_to(self, server):
        with Api(server) as self.host.api:
            tables = ok(self.host.do("POST", "/games", START))["tables"]
            room = self.host.room()
            assert self.host.lines().count("Friend 0 started Bebop at 3 tables") == 1
        assert set(tables) == {table["id"] for table in room["tables"]} == self.stored()
        seated = [seat["person"] for table in room["tables"] for seat in table["players"]]
        assert sorted(seated) == sorted(person["id"] for person in room["people"])
