"""Builtins that make whole types, for an output's `like`."""

from __future__ import annotations

from onnxdefs.proto import GraphProto
from onnxdefs.proto.value_types import read_type
from onnxdefs.reporting.limits import MAX_INTEGER_VALUES, MAX_TYPE_DEPTH
from onnxdefs.rules.builtins.arguments import Operand
from onnxdefs.rules.builtins.sequences import items_of
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values.elements import BY_NAME, BY_NUMBER, ElementType
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Unknown, Violation
from onnxdefs.values.value_types import (
    ANYTHING,
    Dim,
    Shape,
    ValueType,
    show,
    without_shape,
    without_value,
)


@builtin
def element_type(number: object) -> ElementType | Unknown:
    """The element type with this number or name. One that stands for none is an error."""
    if type(number) is ElementType or number is UNKNOWN:
        return number
    if isinstance(number, str):
        if number.lower() not in BY_NAME:
            raise Violation("attribute-value", f"{show(number)} is not the name of an element type.")
        return BY_NAME[number.lower()]
    if not isinstance(number, int | float | None):
        raise RuleFault(f"{show(number):.60} is neither a number nor a name")
    if number is None or number not in BY_NUMBER:
        raise Violation("attribute-value", f"{show(number)} is not the number of an element type.")
    return BY_NUMBER[int(number)]


def as_type(value: object) -> ValueType:
    if value is UNKNOWN:
        return ANYTHING
    if not isinstance(value, ValueType):
        raise RuleFault(f"{show(value):.60} is not a type")
    return value


def _held(value: Operand) -> ValueType:
    inner = element = as_type(value)
    for _ in range(MAX_TYPE_DEPTH):
        if inner.element is UNKNOWN:
            return element
        inner = inner.element
    return ANYTHING


@builtin
def tensor(dtype: int | str | Unknown, shape: Shape = UNKNOWN) -> ValueType:
    """A tensor type."""
    if shape is not UNKNOWN and not all(isinstance(dim, int | Expr | Unknown) for dim in items_of(shape)):
        raise RuleFault(f"{show(shape):.60} is not a shape")
    return ValueType("tensor", element_type(dtype), shape)


@builtin
def sequence(
    element: Operand, items: tuple[Operand, ...] | Unknown = UNKNOWN, length: Dim = UNKNOWN
) -> ValueType:
    """A sequence type. `element` is true of every item. Give the type of each in `items`, or their number."""
    if not isinstance(length, int | Expr | Unknown):
        raise RuleFault(f"{show(length):.60} is not a length")
    contents: tuple[ValueType, ...] | Unknown = UNKNOWN
    if items is not UNKNOWN:
        types = tuple(map(as_type, items_of(items)))
        length = len(types)
        if len(types) <= MAX_INTEGER_VALUES and all(each.element is UNKNOWN for each in types):
            contents = types
    return ValueType("seq", items=contents, element=without_value(_held(element)), length=length)


@builtin
def optional(element: Operand) -> ValueType:
    """An optional type."""
    return ValueType("optional", element=without_value(_held(element)))


@builtin
def mapping(key: int | str | Unknown, element: Operand) -> ValueType:
    """A map type, with keys of an element type."""
    return ValueType("map", element_type(key), element=without_value(_held(element)))


@builtin
def declared_outputs(graph: GraphProto | Unknown) -> tuple[ValueType, ...] | Unknown:
    """The types that a graph attribute declares for its outputs."""
    return (
        UNKNOWN if graph is UNKNOWN else tuple(without_shape(read_type(info.type)) for info in graph.output)
    )
