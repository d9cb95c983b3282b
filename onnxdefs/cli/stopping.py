"""A command that is cut short still unwinds, so it removes its drafts and stops its children."""

from __future__ import annotations

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType

_HEADROOM = 8 << 20
_SECONDS_BETWEEN_LOOKS = 0.01


@contextmanager
def unwinding() -> Iterator[None]:
    with ExitStack() as undo:

        def handle(number: int, handler: Callable[[int, FrameType | None], object]) -> None:
            undo.callback(signal.signal, number, signal.signal(number, handler))

        for number in (each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")):
            if signal.getsignal(number) == signal.SIG_DFL:  # `nohup` ignores one.
                handle(number, lambda number, _: sys.exit(128 + number))
        if sys.platform == "linux" and _is_memory_limited():
            # With no byte left, Python loops for ever in unwinding a `with`. So run out while some remain.
            handle(signal.SIGVTALRM, lambda *_: bytes(_HEADROOM))
            signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS_BETWEEN_LOOKS, _SECONDS_BETWEEN_LOOKS)
            undo.callback(signal.setitimer, signal.ITIMER_VIRTUAL, 0)
        yield


def _is_memory_limited() -> bool:
    from resource import RLIM_INFINITY, RLIMIT_AS, RLIMIT_DATA, getrlimit

    return any(getrlimit(each)[0] != RLIM_INFINITY for each in (RLIMIT_AS, RLIMIT_DATA))
