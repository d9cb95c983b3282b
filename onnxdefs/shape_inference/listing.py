"""The values that an inference found, in the order of the model."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from onnxdefs.model.nodes import Block, BoundGraph
from onnxdefs.proto.value_types import dim_param
from onnxdefs.reporting.diagnostics import as_text
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.substitution import symbols_of
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import Dim, ValueType


class Row(NamedTuple):
    name: str
    source: str
    """The operator that makes the value, or "input"."""
    known: ValueType
    location: str
    """The subgraph, or the function and its call. It is empty in the main graph."""


class Limits(NamedTuple):
    """The bounds of a made-up symbol."""

    name: str
    least: int
    most: int | str | None


def spelled(dim: Dim) -> int | str | None:
    return dim if type(dim) is int else dim_param(dim)


def limits_of(rows: Iterable[Row]) -> list[Limits]:
    """Those of each symbol in the rows that depends on data."""
    shapes = {row.known.shape for row in rows}
    dims = {dim for shape in shapes if shape is not UNKNOWN for dim in shape}
    symbols = {each for dim in dims if dim is not UNKNOWN for each in symbols_of(dim) if each.varies}
    limits = (
        Limits(each.label, int(each.low), None if each.cap is None else spelled(each.cap))
        for each in sorted(symbols, key=lambda each: each.serial)
        if each.label
    )
    return list(dict.fromkeys(limits))


def rows_of(walk: Walk, graph: BoundGraph, is_nested: bool = False) -> Iterator[Row]:
    """Those of the main graph, and if `is_nested` those of each subgraph and call after them."""
    places = walk.places if is_nested else {graph.path: walk.places[graph.path]}
    for path, (block, values) in places.items():
        for name, source in _sources(block):
            if known := values[name]:
                yield Row(as_text(name), as_text(source), known, str(path))


def ends_of(walk: Walk, graph: BoundGraph) -> tuple[list[Row], list[Row]]:
    """The main graph's inputs and its outputs, however little is known of them."""
    values, sources = walk.places[graph.path][1], dict(_sources(graph))

    def row(name: str) -> Row:
        return Row(as_text(name), as_text(sources.get(name, "initializer")), values.type_of(name), "")

    inputs = [row(info.name) for info in graph.proto.input if info.name in sources]
    return inputs, [row(info.name) for info in graph.proto.output]


def _sources(block: Block) -> Iterator[tuple[str, str]]:
    if isinstance(block, BoundGraph):
        stored = {tensor.name for tensor in block.proto.initializer}
        yield from ((info.name, "input") for info in block.proto.input if info.name not in stored)
    else:
        yield from ((str(name), "input") for name in block.proto.input)
    yield from ((name, node.op_type) for node in block.nodes for name in node.outputs)
