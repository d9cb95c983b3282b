"""Calling the Python function that stands for a subgraph, until the types of its parameters settle."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field

from onnxdefs.graph.sources import Trace
from onnxdefs.shape_inference.natives.loops import blurred
from onnxdefs.values.value_types import ValueType


@dataclass
class _Memory:
    """What one subgraph's parameters came to, and the same for those inside it, in order."""

    parameters: Sequence[ValueType] = ()
    inner: list[_Memory] = field(default_factory=list)
    met: int = 0

    def next_inner(self) -> _Memory:
        if self.met == len(self.inner):
            self.inner.append(_Memory())
        self.met += 1
        return self.inner[self.met - 1]


_TRACING: ContextVar[_Memory | None] = ContextVar("tracing", default=None)


def settled(
    parameters_after: Callable[[Trace | None], Sequence[ValueType]],
    trace_with: Callable[[Sequence[ValueType]], Trace],
) -> Trace:
    """Trace a body again for as long as its results widen its parameters.

    What varied when a loop around it was last traced varies now too. Searching for it anew would multiply
    the cost with each such loop.
    """
    outer = _TRACING.get()
    memory, parameters = outer.next_inner() if outer else _Memory(), list(parameters_after(None))
    if len(memory.parameters) == len(parameters):
        parameters = list(map(blurred, parameters, memory.parameters))
    token = _TRACING.set(memory)
    try:
        while True:
            memory.met = 0
            trace = trace_with(parameters)
            if (wider := list(parameters_after(trace))) == parameters:
                return trace
            memory.parameters = parameters = wider
    finally:
        _TRACING.reset(token)
