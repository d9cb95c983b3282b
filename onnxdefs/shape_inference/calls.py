"""One node as Python inference sees it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from onnxdefs.model.findings import Findings
from onnxdefs.proto import AttributeProto, GraphProto, NodeProto
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.values.value_types import ValueType


class InferGraph(Protocol):
    def __call__(
        self,
        name: str,
        graph: GraphProto,
        inputs: Sequence[ValueType],
        trial: Findings | None = None,
        runs: bool = True,
    ) -> list[ValueType]:
        """The outputs of the subgraph in the attribute `name`, for these inputs.

        Anonymous symbols made inside it are unknown in the result, since each run has its own.
        With `trial`, findings go there and no types are recorded, so a loop can search for its shapes.
        A graph that never `runs` need not fit the shapes around it, so only its types are checked.
        """


class Call(NamedTuple):
    schema: OpSchema
    node: NodeProto
    inputs: Sequence[ValueType | None]
    attributes: Mapping[str, AttributeProto]
    infer_graph: InferGraph


# A native rule. It raises Violation for an invalid node. The scope has its attributes, defaults applied.
Native = Callable[[Call, Scope], Sequence[ValueType]]

# The types that a native rule gives its subgraph. After the node's inputs and scope come the types that the
# subgraph got and gave in an earlier attempt, if there was one.
BodyInputs = Callable[
    [Sequence[ValueType | None], Scope, Sequence[ValueType], Sequence[ValueType]], Sequence[ValueType]
]
