"""What is sure about an expression's value without a node: its kinds, and at times its few values."""

from __future__ import annotations

import typing
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum
from functools import cache
from itertools import product
from types import NoneType, UnionType
from typing import NamedTuple

from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.schema import OpSchema
from onnxdefs.values.arithmetic import Ratio, add
from onnxdefs.values.elements import BY_NAME, ElementType
from onnxdefs.values.polynomials import Expr, fresh_symbol
from onnxdefs.values.typestrings import split_type
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Unknown
from onnxdefs.values.value_types import TENSOR_KINDS, ValueType

_MOST_VALUES = 64


class Kind(Enum):
    CONDITION = "a condition"
    NUMBER = "a number"
    ELEMENT_TYPE = "an element type"
    STRING = "a string"
    TUPLE = "a tuple"
    OPERAND = "an operand"
    OTHER = "a graph"
    NONE = "None"


NUMERIC = frozenset((Kind.CONDITION, Kind.NUMBER, Kind.ELEMENT_TYPE))
_KINDS: dict[object, Kind] = {
    bool: Kind.CONDITION,
    **dict.fromkeys((int, float, Expr, Ratio), Kind.NUMBER),
    ElementType: Kind.ELEMENT_TYPE,
    str: Kind.STRING,
    tuple: Kind.TUPLE,
    ValueType: Kind.OPERAND,
    NoneType: Kind.NONE,
}


class ExpressionType(NamedTuple):
    kinds: frozenset[Kind] = frozenset(Kind)
    values: tuple[object, ...] | None = None
    """Every value that it can have, if they are few. A symbol among them is any number from 0 on."""
    item: Callable[[], ExpressionType] | None = None
    """Of a tuple. It is a function so that two dims of a shape get different symbols."""
    types: frozenset[str] = frozenset()
    """Of an operand: those that its type constraint allows."""

    def __str__(self) -> str:
        return " or ".join(kind.value for kind in Kind if kind in self.present().kinds) or "None"

    def present(self) -> ExpressionType:
        values = self.values and tuple(each for each in self.values if each is not None)
        return self._replace(kinds=self.kinds - {Kind.NONE}, values=values)

    def any_item(self) -> ExpressionType:
        return self.item() if self.item else ANY


ANY = ExpressionType()


def of_kind(kind: Kind) -> ExpressionType:
    return ExpressionType(frozenset([kind]))


def tuple_of(item: Callable[[], ExpressionType]) -> ExpressionType:
    return ExpressionType(frozenset([Kind.TUPLE]), item=item)


def one_of(values: Iterable[object]) -> ExpressionType:
    distinct = tuple(value for _, value in dict.fromkeys((type(each), each) for each in values))
    if not all(type(each) in _KINDS for each in distinct):
        return ANY
    kinds = frozenset(_KINDS[type(each)] for each in distinct)
    return ExpressionType(kinds, distinct if len(distinct) <= _MOST_VALUES else None)


def at_least(least: int = 0) -> ExpressionType:
    return one_of([add(fresh_symbol(), least)])


def either(*choices: ExpressionType) -> ExpressionType:
    values = [value for each in choices for value in each.values or ()]
    tuples = [each for each in choices if Kind.TUPLE in each.kinds]
    operands = [each.types for each in choices if Kind.OPERAND in each.kinds]
    return ExpressionType(
        frozenset().union(*(each.kinds for each in choices)),
        one_of(values).values if all(each.values is not None for each in choices) else None,
        (lambda: either(*(each.any_item() for each in tuples))) if tuples else None,
        frozenset().union(*operands) if all(operands) else frozenset(),
    )


def applied(operation: Callable[..., object], kind: Kind, *operands: ExpressionType) -> ExpressionType:
    """The type of an operation's result. Operands that it cannot take are left to a guard before it."""
    if any(each.values is None for each in operands):
        return of_kind(kind)
    results = []
    for arguments in product(*(each.values or () for each in operands)):
        with suppress(RuleFault):
            results.append(operation(*arguments))
    return one_of(results) if results and UNKNOWN not in results else of_kind(kind)


def of_input(parameter: OpSchema.FormalParameter) -> ExpressionType:
    operand = ExpressionType(frozenset([Kind.OPERAND]), types=parameter.types)
    if parameter.is_variadic:
        return tuple_of(lambda: either(operand, one_of([None])))
    return either(operand, one_of([None])) if parameter.is_optional else operand


def of_attribute(attribute: OpSchema.Attribute) -> ExpressionType:
    name = attribute.type.name
    scalar = name.removesuffix("S")

    def item() -> ExpressionType:
        if attribute.values:
            return one_of(attribute.values)
        if scalar == "INT" and isinstance(least := attribute.minimum, int):
            most = attribute.maximum
            is_few = isinstance(most, int) and most - least < _MOST_VALUES
            return one_of(range(least, int(most or 0) + 1)) if is_few else at_least(least)
        kinds = {"INT": Kind.NUMBER, "FLOAT": Kind.NUMBER, "STRING": Kind.STRING, "GRAPH": Kind.OTHER}
        return of_kind(kinds.get(scalar, Kind.OPERAND))

    found = item() if name == scalar else tuple_of(item)
    return found if attribute.required or attribute.default is not None else either(found, one_of([None]))


def of_property(owner: ExpressionType, name: str) -> ExpressionType:
    parts = [split_type(each) for each in sorted(owner.types)]
    found = ANY
    if name == "kind":
        found = one_of(kind for kind, _ in parts) if parts else of_kind(Kind.STRING)
    elif name == "dtype":
        is_listed = parts and all(kind in TENSOR_KINDS for kind, _ in parts)
        found = one_of(BY_NAME[inner] for _, inner in parts) if is_listed else of_kind(Kind.ELEMENT_TYPE)
    elif name in ("rank", "size"):
        found = at_least()
    elif name in ("shape", "value"):
        found = tuple_of(at_least if name == "shape" else ExpressionType)
    elif name == "element":
        found = of_kind(Kind.OPERAND)
    return either(found, one_of([None])) if Kind.NONE in owner.kinds else found


@cache
def of_builtin(name: str) -> ExpressionType:
    """What a builtin gives, by its annotation."""
    return _annotated(typing.get_type_hints(BUILTINS[name])["return"])


def _annotated(annotation: object) -> ExpressionType:
    origin = typing.get_origin(annotation)
    if origin in (UnionType, typing.Union):
        return either(*(_annotated(each) for each in typing.get_args(annotation) if each is not Unknown))
    return of_kind(_KINDS[origin or annotation]) if (origin or annotation) in _KINDS else ANY
