"""The one way to run a model: on an oracle or a backend, in a child process, with a time limit."""

from onnxdefs.running.backends import (
    ONNXRUNTIME,
    REFERENCE,
    UNOPTIMIZED,
    Backend,
    BackendError,
    Feeds,
    Outcome,
    Status,
)
from onnxdefs.running.pool import Pool
from onnxdefs.running.runner import Runner

__all__ = [
    "ONNXRUNTIME",
    "REFERENCE",
    "UNOPTIMIZED",
    "Backend",
    "BackendError",
    "Feeds",
    "Outcome",
    "Pool",
    "Runner",
    "Status",
]
