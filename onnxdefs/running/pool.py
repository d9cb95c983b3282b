"""Work that runs models, spread over all cores."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from typing import Self, TypeVar

from onnxdefs.proto.files import ModelSource
from onnxdefs.running.backends import Backend, Feeds, Outcome
from onnxdefs.running.runner import SECONDS, Runner

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    """A context manager. Each thread that uses it has its own child for each backend."""

    def __init__(self, seconds: float = SECONDS, size: int | None = None) -> None:
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(size or cores())
        self._runners: dict[tuple[int, Backend], Runner] = {}
        self._is_closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def runner(self, backend: Backend) -> Runner:
        """That of the calling thread."""
        self._stop_if_closed()
        return self._runners.setdefault((threading.get_ident(), backend), Runner(backend, self._seconds))

    def run(self, backend: Backend, model: ModelSource, feeds: Feeds) -> Outcome:
        outcome = self.runner(backend).run(model, feeds)
        self._stop_if_closed()  # Then the crash was none of the backend's doing.
        return outcome

    def map(self, work: Callable[[_Item], _Result], items: Iterable[_Item]) -> Iterator[_Result]:
        """The results in order. `work` is called in a thread for each core, and may call `run`."""
        return self._threads.map(work, items)

    def close(self) -> None:
        self._is_closed = True
        for runner in list(self._runners.values()):
            runner.kill()
        self._threads.shutdown(cancel_futures=True)
        for runner in self._runners.values():
            runner.close()

    def _stop_if_closed(self) -> None:
        if self._is_closed:
            raise CancelledError
