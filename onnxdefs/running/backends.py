"""What runs a model, and what came of it."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

Feeds = Mapping[str, object]
"""A tensor is an array, a sequence a list, a map a dict, and an empty optional None."""


class Backend(NamedTuple):
    name: str
    """`onnxruntime`, `reference`, `opencv`, `openvino`, or a module with onnx's backend interface."""
    python: str = sys.executable
    optimizer: bool = True
    """Whether onnxruntime optimizes the graph, as it does by default."""
    unreleased_opsets: bool = False
    """Whether onnxruntime loads an opset that was still in the making at its release."""
    threads: int = 1
    """With 0 the backend chooses."""
    memory: int | None = None
    """The most bytes that it may take."""

    def __str__(self) -> str:
        return "onnx.reference" if self.name == "reference" else self.name


ONNXRUNTIME = Backend("onnxruntime")
REFERENCE = Backend("reference")
UNOPTIMIZED = Backend("onnxruntime", optimizer=False, unreleased_opsets=True)
"""onnxruntime as an oracle for one node: its kernel, and nothing in the kernel's place."""


class Status(StrEnum):
    RAN = "ran"
    FAILED_TO_LOAD = "failed to load"
    FAILED_TO_RUN = "failed to run"
    CRASHED = "crashed"
    HUNG = "hung"
    UNFED = "could not be fed"
    """It loaded, but the backend's Python interface cannot carry one of the values."""


class Outcome(NamedTuple):
    status: Status
    outputs: tuple[object, ...] = ()
    error: str = ""
    """In the backend's own words, on one line."""

    @property
    def ran(self) -> bool:
        return self.status is Status.RAN


class BackendError(ValueError):
    """The backend cannot be started."""
