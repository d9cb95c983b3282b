"""Collecting the findings of one model, each with its place in words."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from onnxdefs.proto import FunctionProto, NodeProto
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, as_text, printable, quoted
from onnxdefs.schema import OpSchema


class Path(NamedTuple):
    """The way to a graph, node or value: the calls that lead to a function, then the steps within it."""

    calls: tuple[str, ...] = ()
    steps: tuple[str, ...] = ()

    def into(self, step: str) -> Path:
        return Path(self.calls, (*self.steps, step))

    def named(self, kind: str, name: str) -> Path:
        return self.into(f"{kind} {quoted(name)}")

    def node(self, index: int, node: NodeProto, schema: OpSchema | None = None) -> Path:
        operator = printable(schema.label if schema else node.op_type)
        output = next(filter(None, node.output), None)
        if node.name or output is None:
            return self.into(f"node {index}{f' {quoted(node.name)}' if node.name else ''} ({operator})")
        return self.into(f"node {index} ({operator}, output {quoted(output)})")

    def subgraph(self, attribute: str) -> Path:
        return self.into(printable(attribute))

    def function(self, function: FunctionProto) -> Path:
        name = ":".join(map(as_text, filter(None, (function.domain, function.name, function.overload))))
        return Path((*self.calls, *self.steps)).named("function", name)

    def __str__(self) -> str:
        return " > ".join((*self.calls, *self.steps))


HEADER = Path().into("model")
"""The place of a finding about the model as a whole."""


class Findings:
    """A mistake in a function is kept once, however many calls reach it."""

    def __init__(self) -> None:
        self._found: dict[tuple[tuple[str, ...], str, str], Diagnostic] = {}

    def add(self, path: Path, problem: Problem, node: NodeProto | None = None) -> None:
        name, op_type = (None, None) if node is None else (as_text(node.name) or None, as_text(node.op_type))
        self._found.setdefault(
            (path.steps, problem.code, problem.message), problem.at(str(path), name, op_type)
        )

    def extend(self, path: Path, problems: Iterable[Problem], node: NodeProto | None = None) -> None:
        for problem in problems:
            self.add(path, problem, node)

    def absorb(self, other: Findings, codes: Collection[str] | None = None) -> None:
        for key, diagnostic in other._found.items():
            if codes is None or diagnostic.code in codes:
                self._found.setdefault(key, diagnostic)

    def forget(self, earlier: Findings, causes: Collection[str]) -> None:
        """Drop what was found at the places where `earlier` has a finding with one of these codes."""
        places = {steps for steps, code, _ in earlier._found if code in causes}
        self._found = {key: found for key, found in self._found.items() if key[0] not in places}

    def revise(self, change: Callable[[tuple[str, ...], Diagnostic], Diagnostic | None]) -> None:
        """Replace each finding by what `change` makes of its steps and itself. None drops it."""
        changed = ((key, change(key[0], found)) for key, found in self._found.items())
        self._found = {key: found for key, found in changed if found}

    def places_with_errors(self, besides: Collection[str] = ()) -> set[tuple[str, ...]]:
        errors = (key for key, found in self._found.items() if found.severity == "error")
        return {steps for steps, code, _ in errors if code not in besides}

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return list(self._found.values())

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self._found.values() if found.severity == "error"]
