"""What a seat is told, as JSON: a whole state, or a patch to the one before."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from weakref import WeakKeyDictionary

from pydantic_core import to_json as dump

from greenroom.kernel.memo import Memo
from greenroom.kernel.parts import Action, Event
from greenroom.server.api.states.json_patch import REPLACE, Differ, Ops
from greenroom.server.api.states.seat_state import Teller, Told
from greenroom.server.api.states.view_json import ActionWriter, ViewWriter, data_json
from greenroom.server.tables.runtime import TableRuntime

_COPY_LEGAL = b'{"op":"copy","from":"/view/legal","path":"/legal"}'


class StateEncoder:
    """One table's."""

    def __init__(self, actions: ActionWriter, differ: Differ, memo: Memo) -> None:
        self.teller = Teller()
        self._actions, self._differ, self._memo = actions, differ, memo
        self._views: ViewWriter | None = None

    def whole(self, told: Told, once: bool = False) -> bytes:
        """`once` says that patches will follow, so nothing is kept for the next whole state."""
        view, legal = b"null", b"[]"
        if told.view is not None:
            writer = self._views or ViewWriter(type(told.view))
            self._views = self._views if once else writer
            view = writer.write(told.view, legal := self._actions.write(told.view.legal))
        settled, seats, moving = told.common
        return b'%b,"view":%b,"legal":%b,"preview":%b,"events":%b}' % (
            dump({**settled, **moving, "seats": seats, **told.own})[:-1],
            view,
            legal if told.playing else b"[]",
            b"null" if told.preview is None else data_json(told.preview),
            _events(told.events),
        )

    def patch(self, old: Told, new: Told) -> bytes:
        ops: Ops = []
        differ = self._differ
        for path, was, now in zip((b"", b"/seats", b""), old.common, new.common, strict=True):
            if was is not now:
                ops += differ.changes(path, was, now)
        if old.own != new.own:
            ops += differ.inside(b"", old.own, new.own)
        for path, before, after in ((b"/view", old.view, new.view), (b"/preview", old.preview, new.preview)):
            if before is not after:
                ops += (differ.inside if before else differ.changes)(path, before, after)
        if (legal := _legal(new)) != _legal(old):
            ops.append(_COPY_LEGAL if legal else REPLACE % (b"/legal", b"[]"))
        if old.events or new.events:
            ops.append(
                self._memo.get("events", new.events, lambda: REPLACE % (b"/events", _events(new.events)))
            )
        return b'{"type":"patch","seq":%d,"ops":[%b]}' % (new.seq, b",".join(ops))


class StateEncoders:
    """A table's seats are pushed to one after another, so what they share is kept once for all tables."""

    def __init__(self) -> None:
        self._tables: WeakKeyDictionary[TableRuntime, StateEncoder] = WeakKeyDictionary()
        self._actions, self._memo = ActionWriter(), Memo()
        # One for each game, as what is True at a path in one game could be 1 there in another.
        self._differs = defaultdict[str, Differ](partial(Differ, {b"/view/legal": self._actions.write}))

    def of(self, runtime: TableRuntime) -> StateEncoder:
        if (encoder := self._tables.get(runtime)) is None:
            differ = self._differs[runtime.table.setup.game]
            encoder = self._tables[runtime] = StateEncoder(self._actions, differ, self._memo)
        return encoder


def _legal(told: Told) -> Sequence[Action]:
    return told.view.legal if told.view and told.playing else ()


def _events(events: list[tuple[int, Event]]) -> bytes:
    return b"[%b]" % b",".join([b'%b,"seq":%d}' % (data_json(event)[:-1], seq) for seq, event in events])
