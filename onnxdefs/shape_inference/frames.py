"""Where inference stands, and what it found in each graph."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.nodes import BoundFunction, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.proto import AttributeProto
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.shape_inference.demands import Demands
from onnxdefs.values.value_types import ValueType


class Frame(NamedTuple):
    """How a graph or function was reached."""

    findings: Findings
    memories: dict[BoundNode, list[ValueType]]
    """For each node with a native rule, its `Call.memory`. Each call of a function starts afresh."""
    calls: tuple[str, ...] = ()
    """The path to the call, in a function."""
    arguments: Mapping[str, AttributeProto] | None = None
    """The attributes of the call, in a function."""
    callers: tuple[BoundFunction, ...] = ()
    depth: int = 0
    runs: bool = True
    demands: Demands | None = None
    """Where the conditions on dims are collected, if they are."""
    in_body: bool = False
    """Whether the nodes are no part of the model, but of an operator's body."""

    def report(self, node: BoundNode, problems: Iterable[Problem]) -> None:
        self.findings.extend(self.path(node.path), problems, node.proto)

    def path(self, within: Path) -> Path:
        return Path(self.calls, within.steps)


class TypedNode(NamedTuple):
    """A node as inference met it. One in a function or a loop may be met several times."""

    node: BoundNode
    form: Form
    inputs: Inputs
    outputs: Inputs
    frame: Frame


class Visit(NamedTuple):
    """The types found in a graph."""

    values: Values
    contradicted: set[str]
    runs: bool = True
    """A graph that never runs need not fit the shapes around it, so its own are not written."""
