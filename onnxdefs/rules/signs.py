"""The one table of the language's operators. They are called signs, since an operator is one of ONNX."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from onnxdefs.values import arithmetic
from onnxdefs.values.conditions import Condition, any_of, at_least, equality, negation
from onnxdefs.values.unknown import UNKNOWN, Truth


class Sign(NamedTuple):
    in_python: str
    """Its name in Python's grammar."""
    apply: Callable[..., object]
    condition: Callable[[object, object], Condition] | None = None
    """Of a comparison: what it demands of the dims that it cannot decide on."""


def _is(value: object, none: None) -> Truth:
    return UNKNOWN if value is UNKNOWN else value is none


def _is_not(value: object, none: None) -> Truth:
    return UNKNOWN if value is UNKNOWN else value is not none


def _membership(item: object, items: object) -> Condition:
    return any_of(equality(item, each) for each in items) if type(items) is tuple else UNKNOWN


ARITHMETIC = {
    "+": Sign("Add", arithmetic.add),
    "-": Sign("Sub", arithmetic.subtract),
    "*": Sign("Mult", arithmetic.multiply),
    "/": Sign("Div", arithmetic.divide),
    "//": Sign("FloorDiv", arithmetic.floor_divide),
    "%": Sign("Mod", arithmetic.modulo),
    "**": Sign("Pow", arithmetic.power),
    "negate": Sign("USub", arithmetic.negate),
}
SIGNS = ARITHMETIC | {
    "==": Sign("Eq", arithmetic.equal, equality),
    "!=": Sign("NotEq", arithmetic.unequal, lambda a, b: negation(equality(a, b))),
    ">=": Sign("GtE", arithmetic.greater_or_equal, at_least),
    "<=": Sign("LtE", arithmetic.less_or_equal, lambda a, b: at_least(b, a)),
    "<": Sign("Lt", arithmetic.less, lambda a, b: negation(at_least(a, b))),
    ">": Sign("Gt", arithmetic.greater, lambda a, b: negation(at_least(b, a))),
    "in": Sign("In", arithmetic.contains, _membership),
    "not in": Sign(
        "NotIn",
        lambda a, b: arithmetic.invert(arithmetic.contains(a, b)),
        lambda a, b: negation(_membership(a, b)),
    ),
    "is": Sign("Is", _is),
    "is not": Sign("IsNot", _is_not),
    "not": Sign("Not", arithmetic.invert),
    "and": Sign("And", lambda *tests: arithmetic.every(tests)),
    "or": Sign("Or", lambda *tests: arithmetic.some(tests)),
}
