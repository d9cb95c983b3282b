"""Keeping apart equal formulas that rest on different premises.

onnxruntime reuses memory among values whose dims have the same text. Where a premise fails, one `L // 2` may
be 1 and another 0, and the run would stop. So the second is written `(L // 2)`.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeAlias

from onnxdefs.model.nodes import Block, BoundNode
from onnxdefs.model.ordering import in_order, reads
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.conditions import Condition
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN

Basis: TypeAlias = frozenset[Condition | BoundNode]
"""The premises on the way to a value. A call or a subgraph stands for those that may lie inside it."""


def respell(graph: Block, walk: Walk, outer: Mapping[str, Basis]) -> None:
    """`outer` has the basis of each value around the graph."""
    bases, resting = dict(outer), walk.demands.resting
    for node in in_order(graph):
        own = {node} if node.graphs or not node.schema else resting.get(node, ())
        basis: Basis = frozenset(own).union(*(bases.get(name, ()) for name in reads(node)))
        for inner in node.graphs.values():
            respell(inner, walk, bases | {info.name: basis for info in inner.proto.input})
        bases |= dict.fromkeys(filter(None, node.outputs), basis)
    shapes = {known.shape for known in walk.values_in(graph).values() if known and known.shape is not UNKNOWN}
    formulas = {str(dim) for shape in shapes for dim in shape if isinstance(dim, Expr) and not dim.label}
    met: dict[bytes, list[Basis]] = {}
    for info in graph.proto.value_info:
        shape = info.type.tensor_type.shape
        formula = next((dim for dim in shape.dim if dim.dim_param in formulas), None)
        if formula is not None:
            others = met.setdefault(shape.SerializeToString(), [])
            if (basis := bases.get(info.name, frozenset())) not in others:
                others.append(basis)
            depth = others.index(basis)
            formula.dim_param = "(" * depth + formula.dim_param + ")" * depth
