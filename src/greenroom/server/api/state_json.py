"""What a seat is told, as JSON: a whole state, or a patch to the one before."""

from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from pydantic_core import to_json as dump

from greenroom.kernel.parts import Action, Event
from greenroom.server.api.json_patch import REPLACE, Ops, add_changes, add_keys, add_splice, changed_fields
from greenroom.server.api.seat_state import Teller, Told
from greenroom.server.api.view_json import ActionWriter, ViewWriter, data_json
from greenroom.server.tables.runtime import TableRuntime

_COPY_LEGAL = b'{"op":"copy","from":"/view/legal","path":"/legal"}'


class StateEncoder:
    """One table's."""

    def __init__(self, actions: ActionWriter) -> None:
        self.teller = Teller()
        self._actions = actions
        self._views: ViewWriter | None = None
        self._common: object = None
        self._shared: dict[tuple[bytes, int, int], tuple[Ops, object, object]] = {}
        """The changes that led to that `_common`, for the seats that come after the first."""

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
        if new.common is not self._common:
            self._common, self._shared = new.common, {}
        ops: Ops = []
        for path, was, now in zip((b"", b"/seats", b""), old.common, new.common, strict=True):
            if was is not now:
                self._add_shared(ops, path, was, now)
        if old.own != new.own:
            add_keys(ops, b"", old.own, new.own)
        self._add_part(ops, b"/view", old.view, new.view)
        if (legal := _legal(new)) != _legal(old):
            ops.append(_COPY_LEGAL if legal else REPLACE % (b"/legal", b"[]"))
        self._add_part(ops, b"/preview", old.preview, new.preview)
        if old.events or new.events:
            ops.append(REPLACE % (b"/events", _events(new.events)))
        return b'{"type":"patch","seq":%d,"ops":[%b]}' % (new.seq, b",".join(ops))

    def _add_part(self, ops: Ops, path: bytes, old: Any, new: Any) -> None:
        if old is new:
            return
        if type(old) is not type(new):
            ops.append(REPLACE % (path, dump(new)))
            return
        for step, was, now in changed_fields(old, new):
            if step == b"/legal" and path == b"/view":
                add_splice(ops, b"/view/legal", was, now, self._actions.write)
            else:
                self._add_shared(ops, path + step, was, now)

    def _add_shared(self, ops: Ops, path: bytes, old: object, new: object) -> None:
        if (known := self._shared.get(key := (path, id(old), id(new)))) is None:
            known = self._shared[key] = [], old, new  # holding the two keeps their ids taken
            add_changes(known[0], path, old, new)
        ops += known[0]


class StateEncoders:
    def __init__(self) -> None:
        self._tables: WeakKeyDictionary[TableRuntime, StateEncoder] = WeakKeyDictionary()
        self._actions = ActionWriter()

    def of(self, runtime: TableRuntime) -> StateEncoder:
        return self._tables.get(runtime) or self._tables.setdefault(runtime, StateEncoder(self._actions))


def _legal(told: Told) -> Sequence[Action]:
    return told.view.legal if told.view and told.playing else ()


def _events(events: list[tuple[int, Event]]) -> bytes:
    return b"[%b]" % b",".join([b'%b,"seq":%d}' % (data_json(event)[:-1], seq) for seq, event in events])
