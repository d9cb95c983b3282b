"""Which sources a model needs, and in which graph each node stands. Nothing here recurses along a chain."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from operator import attrgetter

from onnxdefs.graph.sources import Computation, Node, Source, Trace
from onnxdefs.types import Value

# The subgraphs around a place, from the outermost. The main graph is ().
Place = tuple[Trace, ...]


class Layout:
    def __init__(self, outputs: Iterable[Value]) -> None:
        self.used: dict[Source, set[int]] = {}
        """The outputs of each source that something reads."""
        self._places: dict[Source, Place] = {}
        pending = list(outputs)
        for value in pending:
            self._places[value._source] = ()
        while pending:
            value = pending.pop()
            if value._source not in self.used and isinstance(value._source, Computation):
                pending += (each for each, _ in _reads(value._source, ()))
            self.used.setdefault(value._source, set()).add(value._index)
        self.sources = sorted(self.used, key=attrgetter("serial"))
        self.steps: dict[Trace | None, list[Computation]] = {}
        """The steps of each subgraph, and under None those of the main graph, in order."""
        for source in reversed(self.sources):
            self._place(source)
        for steps in self.steps.values():
            steps.reverse()

    def _place(self, source: Source) -> None:
        """A node stands in the body that made it, unless something outside that body reads it too."""
        place = self._places[source]
        if isinstance(source, Trace) and source not in place:
            raise ValueError(
                f"A parameter of the function for {source.name!r} is used outside that function."
            )
        if isinstance(source, Computation):
            place = tuple(trace for trace in place if trace.serial < source.serial)
            self.steps.setdefault(place[-1] if place else None, []).append(source)
            for value, here in _reads(source, place):
                other = self._places.setdefault(value._source, here)
                if other != here:
                    self._places[value._source] = tuple(
                        a for a, b in zip(other, here, strict=False) if a is b
                    )


def made_since(mark: Source, result: Value) -> list[Source]:
    """The sources of a value that are newer than `mark`, in order."""
    found: set[Source] = set()
    pending = [result._source]
    while pending:
        if (source := pending.pop()).serial > mark.serial and source not in found:
            found.add(source)
            pending += (
                (value._source for value, _ in _reads(source, ())) if isinstance(source, Computation) else ()
            )
    return sorted(found, key=attrgetter("serial"))


def _reads(step: Computation, place: Place) -> Iterator[tuple[Value, Place]]:
    yield from ((value, place) for value in step.inputs if value is not None)
    for trace in step.traces if isinstance(step, Node) else ():
        yield from ((value, (*place, trace)) for value in trace.results)
