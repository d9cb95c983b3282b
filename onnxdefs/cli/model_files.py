"""The model files that the arguments of a command stand for."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple


class ModelFile(NamedTuple):
    path: str
    fault: str | None = None
    """Why a folder gives no files."""


def model_files(paths: Iterable[str]) -> Iterator[ModelFile]:
    for path in paths:
        if os.path.isdir(path):
            yield from sorted(_below(path)) or [ModelFile(path, "this folder holds no .onnx file")]
        else:
            yield ModelFile(path)


def _below(root: str) -> list[ModelFile]:
    """Links to folders are followed. Each folder is read once, so a circle of links ends."""
    found: list[ModelFile] = []
    seen: set[str] = set()

    def unreadable(error: OSError) -> None:
        found.append(ModelFile(os.path.normpath(error.filename), f"cannot be read: {error.strerror}"))

    for folder, subfolders, names in os.walk(root, onerror=unreadable, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            subfolders.clear()
            continue
        seen.add(real)
        subfolders.sort(key=lambda name: (os.path.islink(os.path.join(folder, name)), name))
        paths = (os.path.normpath(os.path.join(folder, name)) for name in names)
        found += [ModelFile(path) for path in paths if path.lower().endswith(".onnx")]
    return found
