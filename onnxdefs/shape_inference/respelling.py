"""Keeping apart equal formulas that rest on different premises.

onnxruntime reuses memory among values whose dims have the same text. Where a premise fails, one `L // 2` may
be 1 and another 0, and the run would stop. So the second is written `(L // 2)`.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from onnxdefs.model.nodes import Block, BoundNode
from onnxdefs.model.ordering import in_order, reads
from onnxdefs.model.scopes import Values
from onnxdefs.proto import TensorShapeProto
from onnxdefs.shape_inference.nodes import PLAIN, answer_for
from onnxdefs.shape_inference.premises import PREMISE, holds_from_one
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.conditions import Condition, negation
from onnxdefs.values.polynomials import Atom, Expr, TooLarge
from onnxdefs.values.substitution import Substitution, mentioned
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import Dim, ValueType, map_dims

Basis: TypeAlias = frozenset[Condition]
"""The premises on the way to a value."""


def respell(graph: Block, walk: Walk, outer: Mapping[str, Basis]) -> None:
    """`outer` has the basis of each value around the graph. The commonest basis keeps the plain text."""
    bases, values = dict(outer), walk.values_in(graph)
    for node in in_order(graph):
        basis: Basis = frozenset(_own(node, values, walk)).union(
            *(bases.get(name, ()) for name in reads(node))
        )
        for inner in node.graphs.values():
            respell(inner, walk, bases | {info.name: basis for info in inner.proto.input})
        bases |= dict.fromkeys(filter(None, node.outputs), basis)
    alike: dict[bytes, list[tuple[Basis, TensorShapeProto.Dimension]]] = defaultdict(list)
    for info in graph.proto.value_info:
        shape, known = info.type.tensor_type.shape, values.type_of(info.name)
        pairs = zip(shape.dim, () if known.shape is UNKNOWN else known.shape, strict=False)
        formulas = [entry for entry, dim in pairs if isinstance(dim, Expr) and entry.dim_param == str(dim)]
        if formulas and info.name in bases:
            alike[shape.SerializeToString()].append((bases[info.name], formulas[-1]))
    for group in alike.values():
        ranked = [basis for basis, _ in Counter(basis for basis, _ in group).most_common()]
        for basis, entry in group:
            entry.dim_param = "(" * ranked.index(basis) + entry.dim_param + ")" * ranked.index(basis)


def _own(node: BoundNode, values: Values, walk: Walk) -> Iterator[Condition]:
    """The premises without which the node may run, and give other dims."""
    if walk.functions.called_by(node):
        step = node.path.steps[-1]
        yield from (premise for premise, origin in walk.demands.premises.items() if step in origin.calls)
    for graph in node.graphs.values():
        for inner in graph.nodes:
            yield from _own(inner, walk.values_in(graph), walk)
    for premise in (condition for code, condition in walk.demands.resting.get(node, ()) if code == PREMISE):
        if not holds_from_one(premise) or any(_departs(node, values, each) for each in mentioned(premise)):
            yield premise


def _departs(node: BoundNode, values: Values, symbol: Atom) -> bool:
    """Whether the node may run where the symbol is 0, and give what its formulas do not."""
    zero = Substitution({symbol: 0})

    def at_zero(dim: Dim) -> Dim:
        try:
            return UNKNOWN if dim is UNKNOWN else zero.dim(dim)
        except (TooLarge, ZeroDivisionError):
            return UNKNOWN

    def emptied(names: list[str]) -> tuple[ValueType | None, ...]:
        return tuple([known and map_dims(known, at_zero) for known in values.of(names)])

    if node.form.signature is None:
        return True
    outputs, problems, demanded = answer_for(node.form, emptied(node.inputs), None, PLAIN, None)
    if problems or any(need is not UNKNOWN and holds_from_one(negation(need)) for _, need in demanded):
        return False
    return any(
        claim and claim.shape != real.shape
        for claim, real in zip(emptied(node.outputs), outputs, strict=True)
    )
