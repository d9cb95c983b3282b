"""What can be changed in a node, and one such change. The result need not be valid."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

from onnxdefs.drawing.hints import hints_of
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.patterns import Part, patterns_of
from onnxdefs.drawing.values import AttributeValue, DrawnTensor, Value
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.schema.frozen import FrozenDict

T = TypeVar("T")

_MOST_VARIADIC = 5

Aspect = Literal["attribute", "dim", "shape", "elements", "type", "input", "output"]


class Subject(NamedTuple):
    """What a change is about: an attribute or a pattern's dim by its name, else a position."""

    aspect: Aspect
    name: str = ""
    position: int = -1

    def name_in(self, node: DrawnNode) -> str:
        return self.name if self.name or self.aspect == "output" else node.parameter(self.position).name


class Alteration(NamedTuple):
    subject: Subject
    node: DrawnNode
    dims: Mapping[str, Part] = FrozenDict()
    """New numbers for the names of patterns, which the shapes have yet to follow."""


def subjects_of(node: DrawnNode, scope: Scope) -> list[Subject]:
    """All that may be changed in a node."""
    schema, hints = node.schema, hints_of(node.schema)
    subjects = [Subject("attribute", name) for name in schema.attributes if not hints.of(name).keep]
    subjects += [
        Subject("dim", name)
        for name in patterns_of(schema).starred
        if name in scope and not (hints.of(name).keep or hints.of(name).exactly)
    ]
    for position, value in enumerate(node.inputs):
        if value and not hints.of((parameter := node.parameter(position)).name).keep:
            subjects += [Subject("shape", "", position), Subject("elements", "", position)]
            subjects += [Subject("type", "", position)] * (len(parameter.types) > 1)
    optional = _comings_and_goings(schema.inputs, len(node.inputs))
    subjects += [Subject("input", "", at) for at in optional if not hints.of(node.parameter(at).name).keep]
    return subjects + [
        Subject("output", "", at) for at in _comings_and_goings(schema.outputs, len(node.outputs))
    ]


def _comings_and_goings(parameters: Sequence[OpSchema.FormalParameter], count: int) -> list[int]:
    positions = [position for position, parameter in enumerate(parameters) if parameter.is_optional]
    if parameters and (last := parameters[-1]).is_variadic:
        members = max(count - len(parameters) + 1, 0)
        positions += [count - 1] * (members > last.min_arity)
        positions += [len(parameters) - 1 + members] * (members < _MOST_VARIADIC)
    return positions


def set_attribute(node: DrawnNode, name: str, value: AttributeValue | None) -> DrawnNode:
    values = {**node.attributes, name: value}
    ordered = {each: given for each in node.schema.attributes if (given := values.get(each)) is not None}
    return replace(node, attributes=FrozenDict(ordered))


def set_inputs(node: DrawnNode, values: Mapping[int, Value | None]) -> DrawnNode:
    inputs = _edited(node.inputs, values, None, node.schema.input_counts)
    constants = node.constants.intersection(
        i for i, value in enumerate(inputs) if isinstance(value, DrawnTensor)
    )
    return replace(node, inputs=inputs, constants=constants)


def set_outputs(node: DrawnNode, wanted: Mapping[int, bool]) -> DrawnNode:
    return replace(node, outputs=_edited(node.outputs, wanted, False, node.schema.output_counts))


def _edited(items: tuple[T, ...], edits: Mapping[int, T], absent: T, counts: Iterable[int]) -> tuple[T, ...]:
    """Absent items at the end are left off, unless the schema lists its counts and needs them."""
    merged = {**dict(enumerate(items)), **edits}
    length = max((position + 1 for position, item in merged.items() if item), default=0)
    length = min((count for count in counts if count >= length), default=length)
    return tuple(merged.get(position, absent) for position in range(length))
