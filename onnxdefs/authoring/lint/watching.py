"""Waiting for schema files to change."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from onnxdefs.schema import layout

_SECONDS_BETWEEN_LOOKS = 0.25

_State = dict[str, tuple[int, int]]


def changes(folders: Sequence[str], libraries: Sequence[str]) -> Iterator[list[str]]:
    """No file at first, and then those that were written, added or removed, once they have come to rest.

    Of `libraries`, only the type sets and templates count.
    """
    linted = seen = _state(folders, libraries)
    yield []
    while True:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
        before, seen = seen, _state(folders, libraries)
        if seen == before and seen != linted:
            yield sorted({path for path, _ in seen.items() ^ linted.items()})
            linted = seen


def _state(folders: Sequence[str], libraries: Sequence[str]) -> _State:
    trees = [*folders, *(os.path.join(each, "templates") for each in libraries)]
    paths = [
        os.path.join(parent, name) for tree in trees for parent, _, names in os.walk(tree) for name in names
    ]
    paths += filter(None, (layout.find_yaml(each, "types") for each in libraries))
    state: _State = {}
    for path in (each for each in paths if layout.is_yaml(each) and not Path(each).name.startswith(".")):
        with suppress(OSError):  # An editor may replace a file by removing it first.
            status = os.stat(path)
            state[path] = status.st_mtime_ns, status.st_size
    return state
