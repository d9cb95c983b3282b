"""Writing inferred types into a model, and taking out the declarations that cannot stand."""

from __future__ import annotations

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from onnxdefs.model.names import read_by
from onnxdefs.model.nodes import Block, BoundGraph
from onnxdefs.model.ordering import in_order
from onnxdefs.model.scopes import Values
from onnxdefs.proto import TypeProto, ValueInfoProto
from onnxdefs.proto.value_types import dim_param, is_complete, write_type
from onnxdefs.rules.builtins.shapes import follows_sizes
from onnxdefs.shape_inference.declarations import disputes, merge, varies
from onnxdefs.shape_inference.frames import Visit
from onnxdefs.shape_inference.respelling import respell
from onnxdefs.shape_inference.symbols import UNBOUND
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.conditions import equality
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ANYTHING, Dim, ValueType, either, without_shape, without_value


class Misdeclared(NamedTuple):
    graph: Block
    info: ValueInfoProto
    known: ValueType
    is_false: bool
    """If not, it is too narrow: it holds in some runs at most."""


def misdeclared(walk: Walk) -> Iterator[Misdeclared]:
    """The declarations that are false or too narrow. Only a walk that `overrules` finds all false ones."""
    visits: dict[Block, list[Values]] = {graph: [visit.values] for graph, visit in _visits(walk)}
    for block, values in walk.in_calls:
        visits.setdefault(block, []).append(values)
    for block, all_values in visits.items():
        for info in _declarations(block):
            types = [known for values in all_values if (known := values[info.name])]
            if doubts := [known for known in types if not walk.symbols.adds_nothing(info.type, known)]:
                declared = walk.symbols.read(info.type)
                is_false = any(_is_false(declared, known) for known in doubts)
                if is_false or any(_is_narrow(declared, known, walk) for known in doubts):
                    yield Misdeclared(block, info, reduce(either, types), is_false)


def _visits(walk: Walk) -> list[tuple[BoundGraph, Visit]]:
    """A graph that never runs need not fit the shapes around it, so it is left as it is."""
    return [
        (each, visit) for each, visit in walk.visits.items() if visit.runs and isinstance(each, BoundGraph)
    ]


def _declarations(block: Block) -> tuple[ValueInfoProto, ...]:
    """All but the inputs of the model, from which the others follow."""
    if not isinstance(block, BoundGraph):
        return tuple(block.proto.value_info)
    return *block.proto.value_info, *block.proto.output, *(block.proto.input if block.path.steps else ())


def _is_false(declared: ValueType, known: ValueType) -> bool:
    try:
        merge(known._replace(kind=declared.kind) if declared.kind == "sparse_tensor" else known, declared)
    except Violation:
        return True
    return disputes(known, declared)


def _is_narrow(declared: ValueType, known: ValueType, walk: Walk) -> bool:
    def is_narrow(claim: Dim, dim: Dim) -> bool:
        if type(claim) is int:
            return claim != dim and (follows_sizes(dim) or varies(dim) or walk.evidence.is_stale)
        if not isinstance(claim, Expr):
            return False
        if follows_sizes(dim):  # A runtime reuses memory among values whose dims have one name.
            are_symbols = all(
                isinstance(each, Expr) and each.label and not each.serial for each in (claim, dim)
            )
            return are_symbols and claim != dim and equality(claim, dim) not in walk.demands.sure
        return varies(dim) if follows_sizes(claim) else claim.label in walk.data_dims.names - {dim_param(dim)}

    if declared.element is not UNKNOWN:
        return known.element is not UNKNOWN and _is_narrow(declared.element, known.element, walk)
    if declared.shape is UNKNOWN:
        return False
    dims = (UNKNOWN,) * len(declared.shape) if known.shape is UNKNOWN else known.shape
    return any(map(is_narrow, declared.shape, dims))


def withdraw(info: ValueInfoProto, known: ValueType) -> None:
    """Leave of a declaration only what inference confirms. It gains no dim."""
    if is_complete(known):
        _withdraw(info.type, known)
    else:  # The calls of a function differ in it.
        info.ClearField("type")


def _withdraw(proto: TypeProto, known: ValueType) -> None:
    if known.kind == "seq" and proto.HasField("sequence_type"):
        _withdraw(proto.sequence_type.elem_type, ANYTHING if known.element is UNKNOWN else known.element)
    elif known.kind == "tensor" and proto.HasField("tensor_type"):
        entries = proto.tensor_type.shape.dim
        dims = (UNKNOWN,) * len(entries) if known.shape is UNKNOWN else known.shape
        if proto.tensor_type.HasField("shape") and len(entries) != len(dims):
            del entries[:]
            for _ in dims:
                entries.add()
        for entry, dim in zip(entries, dims, strict=False):
            if (entry.dim_param or entry.dim_value) != (dim if type(dim) is int else dim_param(dim)):
                entry.ClearField("value")
    else:
        proto.ClearField("value")
    write_type(without_shape(known), proto)


def annotate(walk: Walk) -> None:
    """Write the types into the graphs that were walked."""
    if not walk.trust.numbers:
        for _, info, known, _ in list(misdeclared(walk)):
            withdraw(info, known)
    withheld = withheld_shapes(walk)
    for graph, visit in _visits(walk):
        _annotate_graph(graph, visit, withheld, set() if walk.trust.overrules else visit.contradicted)
        if not graph.path.steps and walk.symbols.bindings != UNBOUND:
            for info in graph.proto.input:  # Their other dims stay as the model spells them.
                write_type(walk.symbols.inputs.get(info.name, ANYTHING), info.type, numbers_only=True)
    if walk.demands.resting:
        respell(_main_graph(walk), walk, {})


def _main_graph(walk: Walk) -> Block:
    return next(graph for graph in walk.visits if not graph.path.steps)


def withheld_shapes(walk: Walk) -> set[str]:
    """The values that lead to a subgraph which need not run, and which their shapes would not fit.

    A runtime infers such a subgraph too, and refuses the model once it can work those shapes out.
    """
    misfits = [node for node, is_misfit in walk.misfits.items() if is_misfit]
    if not misfits:
        return set()
    outermost, withheld = {node.path.steps[0] for node in misfits}, set[str]()
    in_function = any(function.path.steps[0] in outermost for function in walk.functions.listed)
    for node in reversed(in_order(_main_graph(walk))):
        may_hold_one = node.path.steps[0] in outermost or (in_function and (node.graphs or not node.schema))
        if may_hold_one or not withheld.isdisjoint(node.outputs):
            withheld.update(filter(None, read_by(node.proto)))
    return withheld


def _annotate_graph(graph: BoundGraph, visit: Visit, withheld: set[str], kept: set[str]) -> None:
    def to_write(name: str) -> ValueType:
        known = visit.values.type_of(name)
        if name in withheld:
            return without_shape(known)
        return known if known.value is UNKNOWN else without_value(known)

    described = set(kept)
    for info in _declarations(graph):
        if info.name not in kept and is_complete(known := to_write(info.name)):
            write_type(known, info.type)
        described.add(info.name)
    add, serialized = graph.proto.value_info.add, _SerializedTypes()
    for node in graph.nodes:
        for name in node.outputs:
            is_new = name and name not in described and isinstance(name, str)
            if is_new and (content := serialized[to_write(name)]):
                add(name=name).type.MergeFromString(content)
                described.add(name)


class _SerializedTypes(dict[ValueType, bytes]):
    """Many values have one type, and merging its bytes is quicker than writing it dim by dim."""

    def __missing__(self, known: ValueType) -> bytes:
        proto = TypeProto()
        if is_complete(known):
            write_type(known, proto)
        return self.setdefault(known, proto.SerializeToString())
