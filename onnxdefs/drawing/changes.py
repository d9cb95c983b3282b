"""One change to a node. The result need not be valid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.patterns import Part
from onnxdefs.drawing.values import AttributeValue, Tensor, Value
from onnxdefs.schema.frozen import FrozenDict

T = TypeVar("T")

Aspect = Literal["attribute", "dim", "shape", "elements", "type", "input", "output"]


class Subject(NamedTuple):
    """What a change is about: an attribute or a pattern's dim by its name, else a position."""

    aspect: Aspect
    name: str = ""
    position: int = -1

    def name_in(self, node: DrawnNode) -> str:
        return self.name if self.name or self.aspect == "output" else node.parameter(self.position).name


class Change(NamedTuple):
    subject: Subject
    node: DrawnNode
    dims: Mapping[str, Part] = FrozenDict()
    """New numbers for the names of patterns, which the shapes have yet to follow."""


def set_attribute(node: DrawnNode, name: str, value: AttributeValue | None) -> DrawnNode:
    values = {**node.attributes, name: value}
    ordered = {each: given for each in node.schema.attributes if (given := values.get(each)) is not None}
    return replace(node, attributes=FrozenDict(ordered))


def set_inputs(node: DrawnNode, values: Mapping[int, Value | None]) -> DrawnNode:
    inputs = _edited(node.inputs, values, None, node.schema.input_counts)
    constants = node.constants.intersection(i for i, value in enumerate(inputs) if isinstance(value, Tensor))
    return replace(node, inputs=inputs, constants=constants)


def set_outputs(node: DrawnNode, wanted: Mapping[int, bool]) -> DrawnNode:
    return replace(node, outputs=_edited(node.outputs, wanted, False, node.schema.output_counts))


def _edited(items: tuple[T, ...], edits: Mapping[int, T], absent: T, counts: Iterable[int]) -> tuple[T, ...]:
    """Absent items at the end are left off, unless the schema lists its counts and needs them."""
    merged = {**dict(enumerate(items)), **edits}
    length = max((position + 1 for position, item in merged.items() if item), default=0)
    length = min((count for count in counts if count >= length), default=length)
    return tuple(merged.get(position, absent) for position in range(length))
