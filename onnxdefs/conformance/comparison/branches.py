"""The branches of a model's Ifs: which a run takes, and what may decide that. Loops are not entered."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from onnxdefs.model.names import needed_for, read_by
from onnxdefs.proto import GraphProto, ModelProto, NodeProto, TensorProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.proto.files import copy_of
from onnxdefs.proto.tensors import make_tensor, read_elements
from onnxdefs.values.elements import ElementType

TRACE = "onnxdefs: branches"


class IfBranch(NamedTuple):
    output: str
    """The first output of its If."""
    label: str
    outer: IfBranch | None

    @property
    def way(self) -> list[IfBranch]:
        return [*(self.outer.way if self.outer else ()), self]


class Decision(NamedTuple):
    inputs: set[str]
    """All the values that the conditions on the way to a branch are computed from."""
    numbers: list[float]
    """The constants among them, one of which is probably the threshold."""


def _ifs(graph: GraphProto) -> list[NodeProto]:
    return [node for node in graph.node if node.op_type == "If" and not node.domain and node.output]


def branches_in(graph: GraphProto, outer: IfBranch | None = None) -> Iterator[IfBranch]:
    for node in _ifs(graph):
        for label, inner in subgraphs(node):
            yield (branch := IfBranch(node.output[0], label, outer))
            yield from branches_in(inner, branch)


def traced(model: ModelProto) -> ModelProto:
    """A copy with one more output, which lists the branches that were taken by their positions."""
    copy, numbers = copy_of(model), iter(range(1 << 30))

    def trace(graph: GraphProto, number: int, name: str) -> None:
        own = graph.node.add(op_type="Constant", output=[f"{name} own"])
        content = make_tensor(ElementType.FLOAT, [1], [number]).SerializeToString()
        own.attribute.add(name="value", type="TENSOR").t.MergeFromString(content)
        parts = [own.output[0]]
        for node in _ifs(graph):
            parts.append(f"{name} of {node.output[0]}")
            node.output.append(parts[-1])
            for _, inner in subgraphs(node):
                trace(inner, position := next(numbers), f"{TRACE} {position}")
        graph.node.add(op_type="Concat", input=parts, output=[name]).attribute.add(
            name="axis", type="INT", i=0
        )
        graph.output.add(name=name).type.tensor_type.elem_type = TensorProto.FLOAT

    trace(copy.graph, -1, TRACE)
    return copy


def entered(model: ModelProto, branches: Collection[IfBranch]) -> ModelProto:
    """A copy in which the nodes of these branches stand in the place of their Ifs."""
    copy, labels = copy_of(model), {each.output: each.label for each in branches}
    graph = copy.graph

    def flat(nodes: Sequence[NodeProto]) -> Iterator[NodeProto]:
        for node in nodes:
            label = labels.get(node.output[0]) if node.op_type == "If" and node.output else None
            if (inner := dict(subgraphs(node)).get(label or "")) is None:
                yield node
                continue
            graph.initializer.extend(inner.initializer)
            yield from flat(inner.node)
            for info, name in zip(inner.output, node.output, strict=False):
                if info.name != name:
                    yield type(node)(op_type="Identity", input=[info.name], output=[name])

    nodes = list(flat(model.graph.node))
    graph.ClearField("node")
    graph.node.extend(nodes)
    return copy


def decision_for(branch: IfBranch, model: ModelProto) -> Decision:
    names, tensors = set[str](), list[TensorProto]()
    for step in branch.way:
        graph = entered(model, step.way[:-1]).graph
        conditions = [node.input[0] for node in _ifs(graph) if node.output[0] == step.output]
        nodes = needed_for(conditions, list(graph.node))
        names |= {*conditions, *(name for node in nodes for name in read_by(node))}
        tensors += [each for each in graph.initializer if each.name in names]
        tensors += [_constant(node) for node in reversed(nodes) if node.op_type == "Constant"]
    scalars = (read_elements(each, 1) or () for each in tensors if math.prod(each.dims) == 1)
    numbers = (
        each for found in scalars for each in found if isinstance(each, int | float) and abs(each) < 1e9
    )
    return Decision(names, list(dict.fromkeys(numbers)))


def _constant(node: NodeProto) -> TensorProto:
    for each in node.attribute:
        return each.t if each.HasField("t") else make_tensor(ElementType.DOUBLE, [], [each.f or each.i])
    return TensorProto()
