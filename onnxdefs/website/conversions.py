"""Examples of a step between two opsets, which `convert` itself makes."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

import onnxdefs
from onnxdefs.authoring.diff.migrations import route_text
from onnxdefs.drawing import Drawer, DrawnNode, DrawnTensor
from onnxdefs.drawing.dice import Dice
from onnxdefs.drawing.starts import example_nodes
from onnxdefs.drawing.values import AttributeValue
from onnxdefs.proto import ModelProto
from onnxdefs.proto.tensors import read_elements
from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.website.listings import names_in
from onnxdefs.website.node_text import node_text
from onnxdefs.website.ways import Way

_MOST_SHOWN, _MOST_TYPES, _MOST_DRAWN, _SHORT_LIST = 2, 2, 10, 8
_UNUSUAL: dict[OpSchema.AttrType, list[AttributeValue]] = {
    OpSchema.AttrType.INT: [1, 0, -1],
    OpSchema.AttrType.INTS: [(0,), (-1,)],
    OpSchema.AttrType.FLOAT: [2.0],
}


class Conversion(NamedTuple):
    before: ModelProto
    after: ModelProto


def conversions(way: Way, registry: Registry) -> list[Conversion]:
    """Of the operator's own examples if the step changes any, and else of a node that is drawn for it."""
    drawer, cases = Drawer(way.source, registry, way.start), way.route.cases
    examples = [each for each in example_nodes(way.source, way.start, Dice(0)) if drawer.is_valid(each)]
    kinds = sum(each.body is not None for each in cases) + any(each.edits for each in cases)
    found = list(islice(_changing(way, drawer, examples), min(max(kinds, 1), _MOST_SHOWN)))
    return found or list(islice(_changing(way, drawer, filter(None, _drawn(way, drawer, examples))), 1))


def _changing(way: Way, drawer: Drawer, nodes: Iterable[DrawnNode]) -> Iterator[Conversion]:
    """Each gives other operators than those before it."""
    seen: set[tuple[str, ...]] = set()
    for node in nodes:
        before = drawer.model(replace(node, constants=_constants(node)))
        try:
            with warnings.catch_warnings(action="ignore"):
                after = onnxdefs.convert(before, {way.source.domain: way.goal}, registry=drawer.registry)
        except onnxdefs.ConversionError:
            continue
        operators = tuple(each.op_type for each in after.graph.node if each.op_type != "Constant")
        if operators not in seen and node_text(after.graph) != node_text(before.graph):
            seen.add(operators)
            yield Conversion(before, after)


def _constants(node: DrawnNode) -> frozenset[int]:
    later = enumerate(node.inputs[1:], 1)
    return frozenset(at for at, each in later if isinstance(each, DrawnTensor) and _can_be_spelled(each))


def _can_be_spelled(tensor: DrawnTensor) -> bool:
    """A number or a short list, without a NaN."""
    is_short = not tensor.shape[1:] and tensor.size <= _SHORT_LIST
    elements = read_elements(tensor.proto(), tensor.size) if is_short else None
    return elements is not None and all(each == each for each in elements)


def _drawn(way: Way, drawer: Drawer, examples: list[DrawnNode]) -> Iterator[DrawnNode | None]:
    """First an example with an attribute that the cases name, or a type that the target lacks."""
    source, named = way.source, names_in(route_text(way.route).replace("=", " "))
    others = way.target.inputs if way.target else ()
    for node in examples[:1]:
        for name, formal in (each for each in source.attributes.items() if each[0] in named):
            values = [*formal.values] or _UNUSUAL.get(formal.type, [])
            yield from (drawer.with_attribute(node, name, each) for each in (*values, None))
        for place, (own, other, _) in enumerate(zip(source.inputs, others, node.inputs, strict=False)):
            lacking = sorted(own.types - other.types, key=lambda each: (len(each), each))
            yield from (drawer.with_type(node, place, each) for each in lacking[:_MOST_TYPES])
    yield from islice(drawer, 1, _MOST_DRAWN)
