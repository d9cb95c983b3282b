"""Work whose own Python takes the time, spread over a process for each core."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import AbstractContextManager, ExitStack
from typing import Any, TypeVar

from onnxdefs.running.pool import cores

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_prepared: list[Callable[[Any], Any]] = []
_held = ExitStack()


def spread(
    prepare: Callable[[], AbstractContextManager[Callable[[_Item], _Result]]],
    items: Sequence[_Item],
    jobs: int | None = None,
) -> Iterator[_Result]:
    """The results as they come. Each process calls `prepare` once, for the function that does the work.

    `prepare`, the items and the results must be fit for pickle. With one job, no process is started.
    """
    if (jobs := min(jobs or cores(), len(items))) < 2:
        with prepare() as work:
            yield from map(work, items)
        return
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent) as executor:
        try:
            for future in as_completed([executor.submit(_work, prepare, item) for item in items]):
                yield future.result()
        finally:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()


def _follow_parent() -> None:
    """It is for the parent to answer Ctrl-C. A worker ends with it, and its own children with the worker."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


def _work(prepare: Callable[[], AbstractContextManager[Callable[[_Item], _Result]]], item: _Item) -> Any:
    if not _prepared:
        _prepared.append(_held.enter_context(prepare()))
    return _prepared[0](item)
