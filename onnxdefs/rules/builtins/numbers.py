"""Builtins on numbers and dims."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from functools import reduce

from onnxdefs.proto.tensors import round_float
from onnxdefs.rules.builtins.arguments import are_integers, is_vague, not_a_tuple
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values import arithmetic
from onnxdefs.values.arithmetic import NUMBER_TYPES, Dim, DimOperation, Number, Ratio
from onnxdefs.values.elements import BITS, BY_NUMBER, INTEGER_RANGES, ElementType
from onnxdefs.values.magnitudes import holds
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Truth, Unknown
from onnxdefs.values.value_types import Item, show

_FLOATS = (ElementType.FLOAT, ElementType.DOUBLE, ElementType.FLOAT16)
_ROUNDED_INTEGERS = (ElementType.INT4, ElementType.UINT4, ElementType.INT2, ElementType.UINT2)


def _fold(
    pick: DimOperation, on_integers: Callable[[Iterable[int]], int], arguments: tuple[object, ...]
) -> Number:
    numbers = arguments if len(arguments) > 1 else arguments[0]
    if numbers is UNKNOWN:
        return UNKNOWN
    if type(numbers) is not tuple:
        raise not_a_tuple(numbers)
    if not numbers:
        raise RuleFault("an empty tuple has no least or greatest item")
    return on_integers(numbers) if are_integers(numbers) else reduce(pick, numbers)


@builtin
def min_(first: Number | tuple[Number, ...], *rest: Number) -> Number:
    """The least of the arguments, or of the items of a single one."""
    return _fold(arithmetic.minimum, min, (first, *rest))


@builtin
def max_(first: Number | tuple[Number, ...], *rest: Number) -> Number:
    """The greatest of the arguments, or of the items of a single one."""
    return _fold(arithmetic.maximum, max, (first, *rest))


@builtin
def abs_(number: Number) -> Number:
    """The magnitude."""
    return abs(number) if isinstance(number, int | float) else max_(number, arithmetic.negate(number))


@builtin
def floor(number: Number) -> Dim:
    """The greatest integer that is not above the number."""
    return arithmetic.floor(number)


@builtin
def ceil(number: Number) -> Dim:
    """The least integer that is not below the number."""
    return arithmetic.ceil(number)


@builtin
def trunc(number: Number) -> Number:
    """The number rounded toward zero."""
    if isinstance(number, Ratio):
        return trunc_div(*number)
    return ceil(number) if isinstance(number, float) and number < 0 else floor(number)


@builtin
def ceil_div(a: Number, b: Number) -> Number:
    """`a / b`, rounded up."""
    return arithmetic.ceil_div(a, b)


@builtin
def trunc_div(a: Number, b: Number) -> Number:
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
def sqrt(number: Number) -> float | Unknown:
    """The square root."""
    try:
        return UNKNOWN if is_vague(number) or not number >= 0 else math.sqrt(number)
    except OverflowError:
        return UNKNOWN


@builtin
def cast(number: object, dtype: int | Unknown) -> Item:
    """The number as an element of this type holds it. It is unknown where runtimes could differ."""
    if type(number) is int and type(dtype) is ElementType and number in INTEGER_RANGES.get(dtype, ()):
        return number
    if type(number) is Expr and dtype is ElementType.INT64:
        return number if holds(dtype, number) else UNKNOWN
    if number is UNKNOWN or dtype is UNKNOWN:
        return UNKNOWN
    if not (isinstance(number, (str, *NUMBER_TYPES)) and isinstance(dtype, int)):
        raise RuleFault(f"cannot cast {show(number):.60} to {show(dtype):.60}")
    if isinstance(number, str):
        return number if dtype == ElementType.STRING else UNKNOWN
    return _cast_number(number, BY_NUMBER[dtype]) if dtype in BY_NUMBER else UNKNOWN


def _cast_number(number: Number, dtype: ElementType) -> Number:
    if dtype in INTEGER_RANGES:
        number = _nearest(number) if dtype in _ROUNDED_INTEGERS else trunc(number)
        if type(number) is int:
            return number if number in INTEGER_RANGES[dtype] else UNKNOWN
    elif dtype is ElementType.BOOL:
        return arithmetic.truth(number)
    if is_vague(number):
        return number if number is not UNKNOWN and holds(dtype, number) else UNKNOWN
    return round_float(number, dtype) if dtype in _FLOATS else UNKNOWN


def _nearest(number: Number) -> int | Unknown:
    """The standard sends a tie to the even integer, but runtimes differ on it."""
    if isinstance(number, float):
        return round(number) if math.isfinite(number) and abs(number) % 1 != 0.5 else UNKNOWN
    return int(number) if isinstance(number, int) else UNKNOWN


@builtin
def bits(dtype: ElementType | Unknown) -> int | Unknown | None:
    """The width of an element type in bits, or None for strings."""
    return UNKNOWN if dtype is UNKNOWN else BITS.get(dtype)


@builtin
def is_integer(dtype: ElementType | Unknown) -> Truth:
    """Whether an element type is a signed or unsigned integer."""
    return UNKNOWN if dtype is UNKNOWN else dtype in INTEGER_RANGES
