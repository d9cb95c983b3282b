"""Builtins that make whole types, for an output's `like`."""

from __future__ import annotations

from typing import Any

from onnxdefs.proto.value_types import read_type
from onnxdefs.reporting.limits import MAX_INTEGER_VALUES, MAX_TYPE_DEPTH
from onnxdefs.rules.builtins.sequences import items_of
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values.elements import BY_NAME, BY_NUMBER
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType, show, without_shape, without_value


@builtin
def element_type(number: Any) -> Any:
    """The element type with this number or name. One that stands for none is an error."""
    if isinstance(number, str):
        if number.lower() not in BY_NAME:
            raise Violation("attribute-value", f"{show(number)} is not the name of an element type.")
        return BY_NAME[number.lower()]
    if number is not UNKNOWN and number not in BY_NUMBER:
        raise Violation("attribute-value", f"{show(number)} is not the number of an element type.")
    return BY_NUMBER.get(number, UNKNOWN)


def as_type(value: Any) -> ValueType:
    if value is UNKNOWN:
        return ANYTHING
    if not isinstance(value, ValueType):
        raise TypeError(f"{show(value):.60} is not a type")
    return value


def _held(value: Any) -> ValueType:
    inner = element = as_type(value)
    for _ in range(MAX_TYPE_DEPTH):
        if (inner := inner.element) is UNKNOWN:
            return element
    return ANYTHING


@builtin
def tensor(dtype: Any, shape: Any = UNKNOWN) -> ValueType:
    """A tensor type."""
    return ValueType("tensor", element_type(dtype), shape if shape is UNKNOWN else items_of(shape))


@builtin
def sequence(element: Any, items: Any = UNKNOWN) -> ValueType:
    """A sequence type. `element` is true of every item; `items`, if known, is the type of each."""
    if items is not UNKNOWN:
        flat = all(as_type(item).element is UNKNOWN for item in items_of(items))
        items = tuple(map(as_type, items)) if flat and len(items) <= MAX_INTEGER_VALUES else UNKNOWN
    return ValueType("seq", value=items, element=without_value(_held(element)))


@builtin
def optional(element: Any) -> ValueType:
    """An optional type."""
    return ValueType("optional", element=without_value(_held(element)))


@builtin
def mapping(key: Any, element: Any) -> ValueType:
    """A map type, with keys of an element type."""
    return ValueType("map", element_type(key), element=without_value(_held(element)))


@builtin
def declared_outputs(graph: Any) -> Any:
    """The types that a graph attribute declares for its outputs."""
    return (
        UNKNOWN if graph is UNKNOWN else tuple(without_shape(read_type(info.type)) for info in graph.output)
    )
