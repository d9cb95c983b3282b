"""What a case can add to a suite. The chief points are slips: simple mistakes that a backend can make."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from onnxdefs.drawing import DrawnNode, DrawnTensor
from onnxdefs.drawing.changes import set_attribute, set_inputs
from onnxdefs.drawing.making import EVERYDAY_TYPES
from onnxdefs.drawing.values import Element, element_type_of
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import BY_NUMBER, ElementType


class PointKind(IntEnum):
    """In the order in which a suite is filled."""

    PLAIN = 0
    INPUT = 1
    NEGATIVE_AXIS = 2
    ATTRIBUTE = 3
    TYPE = 4
    VALUE = 5
    OUTPUT = 6
    CONSTANT = 7
    FORM = 8
    RARE_TYPE = 9


SLIPS = {
    PointKind.ATTRIBUTE: "attributes ignored",
    PointKind.INPUT: "optional inputs ignored",
    PointKind.NEGATIVE_AXIS: "negative axes",
    PointKind.TYPE: "element types missing",
}
_LABELS = {
    PointKind.INPUT: "with {name}",
    PointKind.NEGATIVE_AXIS: "negative {name}",
    PointKind.TYPE: "{value}",
    PointKind.OUTPUT: "gives {name}",
    PointKind.CONSTANT: "constant {name}",
    PointKind.RARE_TYPE: "{value}",
}


class Point(NamedTuple):
    kind: PointKind
    name: str = ""
    value: Element = ""

    def __str__(self) -> str:
        return _LABELS.get(self.kind, "{name} {value}").format(name=self.name, value=self.value).strip()


PLAIN = Point(PointKind.PLAIN, "plain")


def aims(schema: OpSchema) -> list[Point]:
    """The points that are known beforehand, and so can be sought."""
    points = [PLAIN, *(Point(PointKind.ATTRIBUTE, name) for name in schema.attributes)]
    points += [Point(PointKind.INPUT, each.name) for each in schema.inputs if each.is_optional]
    points += [Point(PointKind.OUTPUT, each.name) for each in schema.outputs if each.is_optional]
    points += [Point(PointKind.NEGATIVE_AXIS, name) for name in _axes(schema)]
    points += [
        Point(PointKind.VALUE, name, each)
        for name, formal in schema.attributes.items()
        for each in formal.values
    ]
    dtypes = {element_type_of(text) for first in schema.inputs[:1] for text in first.types}
    return sorted([*points, *map(_of_type, sorted(filter(None, dtypes)))], key=lambda point: point.kind)


def _axes(schema: OpSchema) -> list[str]:
    """The operands that can count an axis from the end."""
    names = [each.name for each in schema.inputs]
    for name, formal in schema.attributes.items():
        names += [name] * (not formal.is_flag and not formal.values and formal.minimum is None)
    return [name for name in names if name.endswith(("axis", "axes"))]


def _of_type(dtype: ElementType) -> Point:
    return Point(PointKind.TYPE if dtype in EVERYDAY_TYPES else PointKind.RARE_TYPE, value=dtype)


def shown_by(node: DrawnNode) -> list[Point]:
    """A slip among them counts only if `with_slip` gives another result."""
    points = [PLAIN, *_of_attributes(node), *_of_inputs(node)]
    points += [
        Point(PointKind.OUTPUT, parameter.name)
        for parameter, is_wanted in zip(node.schema.outputs, node.outputs, strict=False)
        if is_wanted and parameter.is_optional
    ]
    points += [
        Point(PointKind.NEGATIVE_AXIS, name)
        for name in _axes(node.schema)
        if _without_negatives(node, name) != node
    ]
    return sorted(dict.fromkeys(points), key=lambda point: point.kind)


def _of_attributes(node: DrawnNode) -> Iterator[Point]:
    for name, formal in node.schema.attributes.items():
        if (value := node.attributes.get(name, formal.default)) != formal.default:
            yield Point(PointKind.ATTRIBUTE, name)
        if formal.values:
            items = value if isinstance(value, tuple) else (value,)
            yield from (Point(PointKind.VALUE, name, each) for each in formal.values if each in items)
        elif formal.is_element_type and name in node.attributes and isinstance(value, int) and value:
            yield Point(PointKind.VALUE, name, BY_NUMBER[value])


def _of_inputs(node: DrawnNode) -> Iterator[Point]:
    if any(each.is_variadic for each in node.schema.inputs):
        yield Point(PointKind.FORM, "inputs", len(node.inputs))
    if any(each.is_variadic for each in node.schema.outputs):
        yield Point(PointKind.FORM, "outputs", len(node.outputs))
    for position, parameter in enumerate(node.schema.inputs):
        if not (value := next(iter(node.inputs[position:]), None)):
            yield Point(PointKind.FORM, f"without {parameter.name}")
            continue
        dtype, name = element_type_of(value.type_string), parameter.name
        if parameter.is_optional:
            yield Point(PointKind.INPUT, name)
        if position in node.constants:
            yield Point(PointKind.CONSTANT, name)
        if dtype and position == 0:
            yield _of_type(dtype)
        elif dtype and parameter.type_str != node.schema.inputs[0].type_str:
            yield Point(PointKind.FORM, parameter.type_str, dtype)
        if not isinstance(value, DrawnTensor):
            yield Point(PointKind.FORM, f"{name} {'empty ' * (not value.items)}{value.kind}")
        elif value.size == 0:
            yield Point(PointKind.FORM, f"empty {name}")
        elif position < 2:
            yield Point(PointKind.FORM, f"{name} rank", len(value.shape))


def with_slip(node: DrawnNode, point: Point) -> DrawnNode | None:
    """What a backend with this slip takes the node for, valid or not. None if any run shows the slip."""
    if point.kind is PointKind.ATTRIBUTE:
        return set_attribute(node, point.name, None)
    if point.kind is PointKind.INPUT:
        return set_inputs(node, {position_of(node.schema.inputs, point.name): None})
    return _without_negatives(node, point.name) if point.kind is PointKind.NEGATIVE_AXIS else None


def _without_negatives(node: DrawnNode, name: str) -> DrawnNode:
    def clamped(items: tuple[object, ...]) -> tuple[int, ...]:
        return tuple(max(each, 0) for each in items if isinstance(each, int))

    if (given := node.attributes.get(name)) is not None:
        return set_attribute(node, name, clamped(given) if isinstance(given, tuple) else clamped((given,))[0])
    for position, value in enumerate(node.inputs):
        if (
            isinstance(value, DrawnTensor)
            and node.parameter(position).name == name
            and "INT" in value.dtype.name
        ):
            return set_inputs(node, {position: replace(value, elements=clamped(value.elements))})
    return node


def position_of(parameters: Sequence[OpSchema.FormalParameter], name: str) -> int:
    return [each.name for each in parameters].index(name)
