"""The arguments of a call, as inputs and attributes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from onnxdefs.graph.arrays import (
    array_type,
    as_python,
    element_type,
    is_plain,
    is_scalar,
    plain_type,
    tensor_of,
)
from onnxdefs.graph.errors import refuse
from onnxdefs.graph.naming import python_names
from onnxdefs.graph.sources import Stored
from onnxdefs.graph.values import annotated_type, constant
from onnxdefs.proto import AttributeProto, TypeProto
from onnxdefs.proto.attributes import LIST_FIELDS, make_attribute
from onnxdefs.proto.value_types import write_type
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.types import Element, Tensor, Value
from onnxdefs.values.elements import INTEGER_RANGES, ElementType
from onnxdefs.values.unknown import UNKNOWN

_FALLBACKS = (ElementType.INT64, ElementType.INT32, ElementType.FLOAT, *ElementType)


def in_order(schema: OpSchema, arguments: Sequence[object], keywords: Mapping[str, object]) -> list[object]:
    """The positional arguments, and each input that came by keyword in its place among them."""
    ordered = list(arguments)
    for index, name in enumerate(python_names(schema).inputs):
        if name not in keywords:
            continue
        if schema.inputs[index].is_variadic:
            raise TypeError(f"{quoted(name)} of {schema.label} is variadic; spread its values with *.")
        if index < len(arguments):
            raise TypeError(f"{schema.label} got the input {quoted(name)} both by position and by keyword.")
        ordered += [*[None] * (index - len(ordered)), keywords[name]]
    return ordered


def as_inputs(schema: OpSchema, arguments: Sequence[Any]) -> list[Value | None]:
    """A number takes the type of a tensor with the same type variable, or else one that fits."""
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
    """A tensor sets a type variable first. NumPy's scalars follow, and integers wait for any fraction."""
    try:
        if is_scalar(argument):
            return 3 if array_type(argument) in INTEGER_RANGES else 1
        if isinstance(argument, float) and not argument.is_integer():
            return 2
        return 4 + (plain_type(argument) in INTEGER_RANGES) if is_plain(argument) else 0
    except (TypeError, ValueError):
        return 5  # Its conversion names the cause.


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
        if is_scalar(data) and not _keeps_type(array_type(data), parameter, dtype):
            data = as_python(data)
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


def _keeps_type(own: ElementType, parameter: OpSchema.FormalParameter, bound: ElementType | None) -> bool:
    """A scalar's own type may be the point, as with a zero point. Where it cannot stand, it gives way."""
    return bound in (None, own) and f"tensor({own})" in parameter.types


def as_tensor(data: object, dtype: type[Element], subject: str) -> Tensor:
    """A tensor or an array keeps its element type, and numbers take `dtype`."""
    if isinstance(data, Tensor):
        return data
    if isinstance(data, tuple) and hasattr(data, "_fields"):
        raise TypeError(f"{subject} must be one value, but is several; pick one, as in `.{data._fields[0]}`.")
    is_number = is_plain(data) or is_scalar(data)
    try:
        return constant(data, dtype if is_number and dtype is not Element else None)
    except (TypeError, ValueError) as error:
        raise type(error)(f"{subject}: {error}.") from None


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
        return as_python(item)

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
