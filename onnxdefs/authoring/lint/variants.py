"""The nodes on which a body is tried: a schema's examples, and each of them with one thing changed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from onnxdefs.drawing.examples import Literal, literal_shape
from onnxdefs.proto.attributes import LIST_FIELDS
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.schema import OpSchema
from onnxdefs.values.typestrings import bare, canonical_type, split_type

_USUAL_TYPES = ("tensor(float)", "tensor(float16)", "tensor(double)", "tensor(int64)", "tensor(int32)")


class Variant(NamedTuple):
    example: Literal
    change: str = ""
    """What sets it apart from the example as written."""
    is_retyped: bool = False

    def __str__(self) -> str:
        title = self.example.get("title")
        subject = f"the example {quoted(title)}" if title else "a node with just the required inputs"
        return f"{subject}, with {self.change}" if self.change else subject


def written(schema: OpSchema) -> list[Variant]:
    """The valid examples, or else the barest node."""
    examples = [each for each in schema.examples if "breaks" not in each]
    required = {each.name: _any_value(each, {}) for each in schema.inputs if not each.is_optional}
    return list(map(Variant, examples or [{"inputs": required}]))


def varied(schema: OpSchema, example: Literal) -> Iterator[Variant]:
    """Some of these break a rule, and then say nothing about the body."""
    yield from _other_choices(schema, example)
    yield from _other_inputs(schema, example)
    yield from _other_outputs(schema, example)
    yield from _other_types(schema, example)


def _other_choices(schema: OpSchema, example: Literal) -> Iterator[Variant]:
    given = example.get("attributes", {})
    for name, attribute in schema.attributes.items():
        is_flag = attribute.type is OpSchema.AttrType.INT and attribute.default in (0, 1)
        choices = attribute.values or ((0, 1) if is_flag and not attribute.is_element_type else ())
        for value in () if attribute.type.value in LIST_FIELDS else choices:
            if value != given.get(name, attribute.default):
                shown = quoted(value) if isinstance(value, str) else value
                yield Variant({**example, "attributes": {**given, name: value}}, f"{name} = {shown}")
        if name in given and attribute.default is None and not attribute.required:
            yield Variant({**example, "attributes": _without(given, name)}, f"{quoted(name)} not set")


def _other_inputs(schema: OpSchema, example: Literal) -> Iterator[Variant]:
    given = example.get("inputs", {})
    for each in (each for each in schema.inputs if each.is_optional):
        if given.get(each.name):
            yield Variant({**example, "inputs": _without(given, each.name)}, f"{quoted(each.name)} left out")
        else:
            inputs = {**given, each.name: _any_value(each, _bound_types(schema, example))}
            yield Variant({**example, "inputs": inputs}, f"{quoted(each.name)} given")


def _other_outputs(schema: OpSchema, example: Literal) -> Iterator[Variant]:
    stated = example.get("outputs") or {each.name: _any_value(each, {}) for each in schema.outputs[:1]}
    for each in schema.outputs:
        if each.is_optional and each.name not in stated:
            outputs = {**stated, each.name: _any_value(each, {})}
            yield Variant({**example, "outputs": outputs}, f"{quoted(each.name)} asked for")


def _other_types(schema: OpSchema, example: Literal) -> Iterator[Variant]:
    """A constant of a fixed type goes unnoticed in an example of that same type."""
    given = example.get("inputs", {})
    for variable, used in _bound_types(schema, example).items():
        typed = [each for each in schema.inputs if each.type_str == variable and given.get(each.name)]
        other = next((each for each in _USUAL_TYPES if each in typed[0].types and each != used), None)
        if other and split_type(used)[0] == "tensor" and not any(each.is_variadic for each in typed):
            retyped = {each.name: {"type": other, "shape": literal_shape(given[each.name])} for each in typed}
            yield Variant({**example, "inputs": {**given, **retyped}}, f"{variable} = {bare(other)}", True)


def _bound_types(schema: OpSchema, example: Literal) -> dict[str, str]:
    values = ((each.type_str, example.get("inputs", {}).get(each.name)) for each in schema.inputs)
    return {name: canonical_type(value["type"]) for name, value in values if isinstance(value, Mapping)}


def _any_value(parameter: OpSchema.FormalParameter, bound: Mapping[str, str]) -> Literal:
    usual = next((each for each in _USUAL_TYPES if each in parameter.types), min(parameter.types))
    return {"type": bound.get(parameter.type_str, usual)}


def _without(entries: Mapping[str, object], name: str) -> dict[str, object]:
    return {key: value for key, value in entries.items() if key != name}
