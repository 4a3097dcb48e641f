"""A busy server makes no full collection, so what it is done with must go without one."""

import asyncio
import gc
import weakref
from contextlib import ExitStack

import pytest
from websockets.server import ServerProtocol

from greenroom.server.hosting import process
from greenroom.server.hosting.wire import HttpProtocol, Wire
from greenroom.server.tables import registry
from greenroom.server.tables.core import timing
from tests.server.clients import Person
from tests.server.rooms.friends import Friend


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


def test_a_table_that_is_put_away_and_its_sockets_are_freed_at_once(
    server, api, game, no_collector, monkeypatch
):
    def connections():
        return {id(it) for it in gc.get_objects() if type(it) in (HttpProtocol, Wire, ServerProtocol)}

    earlier, host = connections(), Friend(api, "Ana").host()
    (guest,) = host.invite("Ben")
    (table,) = host.start(game.name, bots=1)
    runtime = weakref.ref(server.runtime(table))
    with ExitStack() as stack:
        kept, dropped = (
            stack.enter_context(it.at(table).live(patch=True, preview=True)) for it in (host, guest)
        )
        assert kept.ask(type="move", id="refused", seq=0, actions=[])["type"] == "error"
        assert dropped.ask(type="chat", text="My battery is dying")["type"] == "done"
        dropped.socket.socket.shutdown(2)
        assert stack.enter_context(Person(api, table, "wrong").live()).ending()[0] == "bad_token"
        assert connections() - earlier
    for name in ("GRACE", "POLL_GAP"):
        monkeypatch.setattr(timing, name, 0)
    monkeypatch.setattr(registry, "UNLOAD_AFTER", 0)

    async def put_away():
        tables, listener = server.services.tables, server.services.network._main.server_state
        while listener.connections or listener.tasks or tables.count():
            if tables.count():
                await tables.bots(runtime()).stop()
            await tables.unload_idle()
            await asyncio.sleep(0)

    server.wait_for(put_away())
    server.wait_for(asyncio.sleep(0))
    assert runtime() is None
    assert connections() <= earlier


@pytest.mark.parametrize(
    ("hours", "tables", "due"), [(0.1, 0, False), (0.25, 30, True), (24, 1000, False), (168, 1000, True)]
)
def test_a_full_collection_waits_for_a_quiet_spell_but_not_for_ever(hours, tables, due):
    assert process.is_full_collection_due(hours * 3600, tables) is due
