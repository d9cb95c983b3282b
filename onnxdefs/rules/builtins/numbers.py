"""Builtins on numbers and dims."""

from __future__ import annotations

import math
from functools import reduce
from typing import Any

from onnxdefs.proto.tensors import round_float
from onnxdefs.rules.builtins.sequences import is_vague, items_of
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values import arithmetic
from onnxdefs.values.elements import BITS, INTEGER_RANGES, ElementType
from onnxdefs.values.unknown import UNKNOWN

_FLOATS = (ElementType.FLOAT, ElementType.DOUBLE, ElementType.FLOAT16)
_HOLD_ANY_DIM = (ElementType.INT64, ElementType.INT32, ElementType.FLOAT, ElementType.DOUBLE)


def _fold(pick: arithmetic.Binary, first: Any, rest: tuple[Any, ...]) -> Any:
    return UNKNOWN if first is UNKNOWN else reduce(pick, (first, *rest) if rest else items_of(first))


@builtin
def min_(first: Any, *rest: Any) -> Any:
    """The least of the arguments, or of the items of a single one."""
    return _fold(arithmetic.minimum, first, rest)


@builtin
def max_(first: Any, *rest: Any) -> Any:
    """The greatest of the arguments, or of the items of a single one."""
    return _fold(arithmetic.maximum, first, rest)


@builtin
def abs_(number: Any) -> Any:
    """The magnitude."""
    return abs(number) if isinstance(number, int | float) else max_(number, arithmetic.negate(number))


@builtin
def floor(number: Any) -> Any:
    """The greatest integer that is not above the number."""
    return arithmetic.floor(number)


@builtin
def ceil(number: Any) -> Any:
    """The least integer that is not below the number."""
    return arithmetic.ceil(number)


@builtin
def trunc(number: Any) -> Any:
    """The number rounded toward zero."""
    if isinstance(number, arithmetic.Ratio):
        return trunc_div(*number)
    return ceil(number) if isinstance(number, float) and number < 0 else floor(number)


@builtin
def ceil_div(a: Any, b: Any) -> Any:
    """`a / b`, rounded up."""
    return arithmetic.ceil_div(a, b)


@builtin
def trunc_div(a: Any, b: Any) -> Any:
    """`a / b`, rounded toward zero."""
    down = arithmetic.floor_divide(a, b)
    if arithmetic.equal(arithmetic.modulo(a, b), 0) is True:
        return down
    same_sign = arithmetic.greater_or_equal(arithmetic.multiply(a, b), 0)
    if same_sign is not UNKNOWN:
        return down if same_sign else ceil_div(a, b)
    if arithmetic.greater(b, 0) is not True:
        return UNKNOWN
    # Exporters write (H - 1) / 4, whose numerator is negative for an empty H.
    above, below = (arithmetic.floor_divide(max_(part, 0), b) for part in (a, arithmetic.negate(a)))
    return arithmetic.subtract(above, below)


@builtin
def sqrt(number: Any) -> Any:
    """The square root."""
    return UNKNOWN if is_vague(number) or not number >= 0 else math.sqrt(number)


@builtin
def cast(number: Any, dtype: Any) -> Any:
    """The number as an element of this type holds it. It is unknown where runtimes could differ."""
    if number is UNKNOWN or dtype is UNKNOWN or isinstance(number, str) != (dtype == ElementType.STRING):
        return UNKNOWN
    if dtype == ElementType.BOOL:
        return arithmetic.truth(number)
    if dtype in INTEGER_RANGES:
        number = number if type(number) is int else trunc(number)
        if type(number) is int:
            return number if number in INTEGER_RANGES[dtype] else UNKNOWN
    if is_vague(number):
        return number if dtype in _HOLD_ANY_DIM else UNKNOWN
    if dtype in _FLOATS:
        return round_float(number, ElementType(dtype))
    return number if dtype == ElementType.STRING else UNKNOWN


@builtin
def bits(dtype: Any) -> Any:
    """The width of an element type in bits, or None for strings."""
    return UNKNOWN if dtype is UNKNOWN else BITS.get(dtype)


@builtin
def is_integer(dtype: Any) -> Any:
    """Whether an element type is a signed or unsigned integer."""
    return UNKNOWN if dtype is UNKNOWN else dtype in INTEGER_RANGES
