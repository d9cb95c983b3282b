"""One node as Python inference sees it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.nodes import BoundNode
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.rules.scope import Scope
from onnxdefs.values.unknown import UNKNOWN, Truth
from onnxdefs.values.value_types import ValueType


class InferGraph(Protocol):
    def __call__(self, name: str, inputs: Sequence[ValueType], runs: Truth = UNKNOWN) -> list[ValueType]:
        """The outputs of the subgraph in the attribute `name`, for these inputs.

        Anonymous symbols made inside it are unknown in the result, since each run has its own.
        Only the types and findings of the last attempt count, so a loop can search for its shapes.
        A graph that never `runs` need not fit the shapes around it, so only its types are checked.
        One that surely runs passes the conditions of its nodes on to the graph around it.
        """


class Call(NamedTuple):
    node: BoundNode
    form: Form
    """That of the node, with the arguments of its function filled in."""
    inputs: Inputs
    infer_graph: InferGraph
    memory: list[ValueType]
    """What a native rule keeps from one visit of the node to the next, while a loop around it searches."""
    report: Callable[[Iterable[Problem]], None] = lambda problems: None
    """Takes the findings that leave the node's outputs as they are."""

    @property
    def output_count(self) -> int:
        return len(self.form.wanted)


# A native rule. It raises Violation for an invalid node. The scope has its attributes, defaults applied.
Native = Callable[[Call, Scope], Sequence[ValueType]]

# The types that a native rule gives its subgraph. After the node's inputs and scope come the types that the
# subgraph got and gave in an earlier attempt, if there was one.
BodyInputs = Callable[[Inputs, Scope, Sequence[ValueType], Sequence[ValueType]], Sequence[ValueType]]
