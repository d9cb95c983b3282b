"""A node restated for another version of its operator, as far as the two signatures say how."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from onnxdefs.bodies.building import BodyRun
from onnxdefs.model.forms import Form
from onnxdefs.proto import AttributeProto
from onnxdefs.proto.attributes import copy_named, read_attribute, spell_out_type
from onnxdefs.proto.tensors import round_float
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rules.bodies import GraphValue, Impossible
from onnxdefs.rules.builtins.sequences import known
from onnxdefs.rules.program import program_of
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import BY_NAME, ElementType
from onnxdefs.values.typestrings import bare
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import show

_Kind = OpSchema.AttrType
_Parameters = Sequence[OpSchema.FormalParameter]


class Restatement(NamedTuple):
    """The operands of a node under the other version."""

    inputs: list[object]
    attributes: dict[str, object]
    output_places: list[int | None]
    """Where each output of the node goes. None for one that is not wanted."""


def place_in(other: OpSchema, source: OpSchema, side: str, index: int) -> int | None:
    """Where an input or output goes: to its namesake, or else to one that took its place under a new name."""
    ours: _Parameters = getattr(source, side)
    theirs: _Parameters = getattr(other, side)
    first = min(index, len(ours) - 1)
    names = [each.name for each in theirs]
    if ours[first].name in names:
        return names.index(ours[first].name) + index - first
    taken = {each.name for each in ours}.union(source.attributes)
    is_renamed = first < len(names) and names[first] not in taken and ours[first].name not in other.attributes
    return index if is_renamed else None


def changed_defaults(source: OpSchema, other: OpSchema) -> list[str]:
    """The attributes whose default a node must spell out, since the other version would not supply it."""
    inputs = {each.name for each in other.inputs}
    return [
        name
        for name, formal in source.attributes.items()
        if formal.default is not None
        and (other.attributes[name].default != formal.default if name in other.attributes else name in inputs)
    ]


def fits_as_it_is(form: Form, source: OpSchema, other: OpSchema) -> bool:
    """Whether restating would leave the node alone."""
    given = form.attributes
    return (
        all(name in other.attributes or name not in source.attributes for name in given)
        and all(name in given for name in changed_defaults(source, other))
        and all(
            place_in(other, source, side, index) == index
            for side, flags in (("inputs", form.present), ("outputs", form.wanted))
            for index, is_there in enumerate(flags)
            if is_there
        )
    )


def explicit_attributes(form: Form, source: OpSchema, other: OpSchema) -> dict[str, AttributeProto]:
    """With the defaults that change, and without those that the other version has no place for."""
    stated = {name: source.attributes[name].default_value for name in changed_defaults(source, other)}
    places = {each.name for each in other.inputs}.union(other.attributes)
    for name, attribute in form.listed:
        if name in places or not _is_default(attribute, source.attributes.get(name)):
            stated[name] = copy_named(attribute, name)
            spell_out_type(stated[name])
    return stated


def _is_default(attribute: AttributeProto, formal: OpSchema.Attribute | None) -> bool:
    if formal is None or formal.default is None or attribute.ref_attr_name:
        return False
    return bool(read_attribute(attribute) == read_attribute(formal.default_value))


def restate(run: BodyRun, other: OpSchema, edits: Mapping[str, object]) -> Restatement:
    """`edits` gives attributes and inputs by the names that rules know them by. Raises Impossible."""
    program = program_of(other)
    inputs, attributes = _carried_inputs(run, other, edits)
    input_names = [each.name for each in other.inputs]
    for name, attribute in explicit_attributes(run.form, run.schema, other).items():
        if identifier(name) in edits:
            continue
        if name in other.attributes or name not in run.schema.attributes:
            attributes[name] = attribute
        elif name in input_names:
            inputs[input_names.index(name)] = _as_input(run, name, other, input_names.index(name), inputs)
        else:
            shown = show(run.scope[identifier(name)])
            raise Impossible(f"{other.label} has no attribute {quoted(name)}, which here is {shown:.60}")
    for key, value in edits.items():
        if key in program.attribute_names:
            attributes[program.attribute_names[key]] = value
        elif key in program.input_names:
            inputs[program.input_names.index(key)] = value
    listed = [inputs.get(index) for index in range(max(inputs, default=-1) + 1)]
    places = [_output_place(run.schema, other, i) if each else None for i, each in enumerate(run.form.wanted)]
    return Restatement(listed, attributes, places)


def _carried_inputs(
    run: BodyRun, other: OpSchema, edited: Collection[str]
) -> tuple[dict[int, object], dict[str, object]]:
    """The inputs by their new places, and those that become attributes."""
    source, keys = run.schema, program_of(run.schema).input_names
    inputs: dict[int, object] = {}
    attributes: dict[str, object] = {}
    for index, value in enumerate(run.inputs):
        first = min(index, len(keys) - 1)
        name = source.inputs[first].name
        if value is None or keys[first] in edited:
            continue
        if (place := place_in(other, source, "inputs", index)) is not None:
            inputs[place] = value
        elif name in other.attributes:
            attributes[name] = _as_attribute(value, other, other.attributes[name])
        else:
            raise Impossible(f"{other.label} has no input {quoted(name)}")
    return inputs, attributes


def _output_place(source: OpSchema, other: OpSchema, index: int) -> int:
    if (place := place_in(other, source, "outputs", index)) is None:
        name = source.outputs[min(index, len(source.outputs) - 1)].name
        raise Impossible(f"{other.label} has no output {quoted(name)}")
    return place


def _as_attribute(operand: GraphValue, other: OpSchema, formal: OpSchema.Attribute) -> object:
    subject = f"{other.label} takes {quoted(formal.name)} as an attribute"
    if (items := operand.value) is UNKNOWN or not known(items):
        raise Impossible(f"{subject}, but its value is not known before the model runs")
    if formal.type in (_Kind.FLOAT, _Kind.FLOATS):
        numbers = [each for each in items if isinstance(each, int | float) and each == each]
        if any(round_float(each, ElementType.FLOAT) != each for each in numbers):
            raise Impossible(f"{subject}, whose 32 bits cannot hold {show(items)}")
    if formal.type in (_Kind.INTS, _Kind.FLOATS, _Kind.STRINGS):
        return items
    if formal.type not in (_Kind.INT, _Kind.FLOAT, _Kind.STRING) or len(items) != 1:
        raise Impossible(f"{subject} of type {formal.type.name.lower()}, which cannot hold {show(items)}")
    return items[0]


def _as_input(run: BodyRun, name: str, other: OpSchema, place: int, inputs: Mapping[int, object]) -> object:
    """A constant, whose type is that of an input with the same type variable, or the only one allowed."""
    value, formal = run.scope[identifier(name)], other.inputs[place]
    if isinstance(value, GraphValue):
        return value
    for sibling, operand in zip(other.inputs, map(inputs.get, range(len(other.inputs))), strict=True):
        if sibling.type_str == formal.type_str and operand is not None and len(formal.types) > 1:
            return run.emitter.like(value, operand)
    only = BY_NAME.get(bare(min(formal.types))) if len(formal.types) == 1 else None
    return run.emitter.const(value, only)
