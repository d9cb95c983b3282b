"""Nodes that take one node's place, as inference sees them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from onnxdefs.drawing import Drawer, DrawnNode
from onnxdefs.drawing.examples import ReadExample
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.forms import Inputs
from onnxdefs.model.nodes import Binder, BoundGraph
from onnxdefs.model.reading import BoundModel
from onnxdefs.model.scopes import Values
from onnxdefs.proto import GraphProto, NodeProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.rewriting.splicing import declare_outputs
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import Violation
from onnxdefs.values.value_types import ValueType, both, without_value


class InferredNodes(NamedTuple):
    outputs: list[ValueType]
    errors: Sequence[Diagnostic]


def read_drawn(drawer: Drawer, node: DrawnNode) -> ReadExample:
    """With what its model tells, which is not the data that it is fed."""
    model, findings = drawer.model(node), Findings()
    walk, graph = (
        Walk(Symbols(each.type for each in model.graph.input)),
        BoundModel(model, drawer.registry).graph,
    )
    walk.graph(graph, Frame(findings, {}))
    return ReadExample(model, graph.nodes[0], walk.values_in(graph), findings, walk)


def declare_subgraphs(read: ReadExample) -> None:
    for graph in read.node.graphs.values():
        declare_outputs(graph.proto, read.walk.values_in(graph))


def infer_in_place_of(
    read: ReadExample, inputs: Inputs, nodes: list[NodeProto], opsets: Mapping[str, int], registry: Registry
) -> InferredNodes:
    outer, walk, findings = Values(), Walk(Symbols(())), Findings()
    outer.update(zip(read.node.inputs, inputs, strict=True))
    graph = BoundGraph(GraphProto(node=nodes), Binder(registry, opsets), Path())
    walk.graph(graph, Frame(findings, {}), outer)
    return InferredNodes(list(map(walk.values_in(graph).type_of, read.node.outputs)), findings.errors)


def can_be_equal(one: ValueType, other: ValueType) -> bool:
    try:
        both(without_value(one), without_value(other))
    except Violation:
        return False
    return True
