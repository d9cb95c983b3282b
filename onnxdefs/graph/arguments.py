"""The arguments of a call, as inputs and attributes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from onnxdefs.graph.arrays import element_type, is_plain, plain_type, tensor_of
from onnxdefs.graph.errors import refuse
from onnxdefs.graph.sources import Stored
from onnxdefs.graph.values import annotated_type, constant
from onnxdefs.proto import AttributeProto, TypeProto
from onnxdefs.proto.attributes import LIST_FIELDS, make_attribute
from onnxdefs.proto.value_types import write_type
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.types import Tensor, Value
from onnxdefs.values.elements import INTEGER_RANGES, ElementType
from onnxdefs.values.unknown import UNKNOWN

_FALLBACKS = (ElementType.INT64, ElementType.INT32, ElementType.FLOAT, *ElementType)


def as_inputs(schema: OpSchema, arguments: Sequence[Any]) -> list[Value | None]:
    """A Python number takes the type of a tensor with the same type variable, or else one that fits."""
    inputs = list(arguments)
    while len(inputs) > schema.min_input and inputs[-1] is None:
        inputs.pop()
    if len(inputs) > schema.max_input:
        return inputs  # The signature refuses them by their number alone.
    formal = [schema.inputs[min(index, len(schema.inputs) - 1)] for index in range(len(inputs))]
    bound: dict[str, Any] = {}
    for index in sorted(range(len(inputs)), key=lambda index: _precedence(inputs[index])):
        argument, parameter = inputs[index], formal[index]
        if argument is not None and not isinstance(argument, Value):
            inputs[index] = argument = _constant(schema, parameter, argument, bound.get(parameter.type_str))
        if isinstance(argument, Tensor) and parameter.is_homogeneous and argument._known.dtype is not UNKNOWN:
            bound.setdefault(parameter.type_str, argument._known.dtype)
    return inputs


def _precedence(argument: Any) -> int:
    """A tensor sets a type variable before Python's floats do, and those before its integers."""
    if not is_plain(argument):
        return 0
    try:
        return 1 + (plain_type(argument) in INTEGER_RANGES)
    except (TypeError, ValueError):
        return 2  # Its conversion names the cause.


def _constant(schema: OpSchema, parameter: OpSchema.FormalParameter, data: Any, dtype: Any) -> Value:
    subject = f"The input {quoted(parameter.name)} of {schema.label}"
    if isinstance(data, tuple) and any(isinstance(item, Value) for item in data):
        pick = (
            f"pick one, as in `.{data._fields[0]}`"
            if hasattr(data, "_fields")
            else "pick one, or spread them with *"
        )
        raise TypeError(f"{subject} takes one value, but got several; {pick}.")
    if isinstance(data, list) and any(isinstance(item, Value) for item in data):
        mend = "spread them with *" if parameter.is_variadic else "join them with Unsqueeze and Concat"
        raise TypeError(f"{subject} cannot be a list of values; {mend}.")
    try:
        if is_plain(data) and dtype is None:
            natural = plain_type(data)
            usable = [each for each in (natural, *_FALLBACKS) if f"tensor({each})" in parameter.types]
            dtype = next(
                (each for each in usable if natural in INTEGER_RANGES or each not in INTEGER_RANGES), natural
            )
        made: Value = constant(data, dtype if is_plain(data) else None)
    except (TypeError, ValueError) as error:
        raise type(error)(f"{subject}: {error}.") from None
    return made


def as_attribute(schema: OpSchema, formal: OpSchema.Attribute, value: Any) -> AttributeProto:
    def convert(item: Any) -> Any:
        if formal.is_element_type and isinstance(item, type):
            return int(element_type(item))
        if formal.type.name in ("TENSOR", "TENSORS"):
            return (
                item._source.tensor if isinstance(getattr(item, "_source", None), Stored) else tensor_of(item)
            )
        if formal.type.name in ("TYPE_PROTO", "TYPE_PROTOS") and not hasattr(item, "WhichOneof"):
            write_type(annotated_type(item), proto := TypeProto())
            return proto
        return item

    try:
        is_list = (
            formal.type in LIST_FIELDS and not isinstance(value, str | bytes) and hasattr(value, "__iter__")
        )
        return make_attribute(
            formal.name, formal.type, list(map(convert, value)) if is_list else convert(value)
        )
    except (TypeError, ValueError):
        needed = f"{schema.name} needs {formal.type.name.lower()}"
        refuse(
            schema,
            [
                Problem(
                    "attribute-type", f"The attribute {quoted(formal.name)} is {value!r:.60}, but {needed}."
                )
            ],
        )
        raise
