"""Answers that never change, each worked out once however many ask for it at a time."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")


class SharedAnswers:
    def __init__(self, most: int) -> None:
        self._most = most
        self._answers: OrderedDict[Hashable, asyncio.Future[Any]] = OrderedDict()

    async def get(self, key: Hashable, work_out: Callable[[], Awaitable[T]]) -> T:
        """A failure is not kept. A caller that is cancelled leaves the work to those who still wait."""
        if (answer := self._answers.get(key)) is None:
            answer = self._answers[key] = asyncio.ensure_future(work_out())
            answer.add_done_callback(partial(self._forget_failure, key))
            if len(self._answers) > self._most:
                self._answers.popitem(last=False)
        self._answers.move_to_end(key)
        try:
            found: T = await asyncio.shield(answer)
        finally:
            del answer  # or a failure's traceback would be a cycle
        return found

    def _forget_failure(self, key: Hashable, answer: asyncio.Future[Any]) -> None:
        if (answer.cancelled() or answer.exception()) and self._answers.get(key) is answer:
            del self._answers[key]
