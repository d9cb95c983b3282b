"""The operators of the rule language, on numbers, symbolic dims and unknowns."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any, NamedTuple

from onnxdefs.reporting.limits import MAX_INTEGER_BITS
from onnxdefs.values import dims
from onnxdefs.values.polynomials import Dim, Expr, TooLarge
from onnxdefs.values.unknown import UNKNOWN

Binary = Callable[[Any, Any], Any]

# A dim times a float is followed only while a 32-bit float holds the product exactly.
_EXACT_NUMERATOR = 1 << 8
_HIGHEST_SYMBOLIC_POWER = 8
_INTEGER_LIMIT = 1 << MAX_INTEGER_BITS


class Ratio(NamedTuple):
    """A symbolic value that need not be whole, such as `H * 0.5`. `floor` and `ceil` make it a dim."""

    numerator: Dim
    denominator: Dim

    def __str__(self) -> str:
        return f"({self.numerator}) / ({self.denominator})"


def _as_ratio(value: Any) -> Ratio | None:
    """The value as a fraction, if floating point holds it exactly."""
    if isinstance(value, float):
        if not math.isfinite(value):
            return None
        top, bottom = value.as_integer_ratio()
        return Ratio(top, bottom) if bottom == 1 or abs(top) <= _EXACT_NUMERATOR else None
    if isinstance(value, Ratio):
        below = value.denominator
        return value if isinstance(below, int) and below.bit_count() == 1 else None
    return Ratio(value, 1)


def _ratio(numerator: Dim, denominator: Dim) -> Any:
    if dims.modulo(numerator, denominator) == 0:
        return dims.floor_divide(numerator, denominator)
    return Ratio(numerator, denominator)


def _lift(on_numbers: Binary, on_dims: Binary | None, on_ratios: Callable[..., Any] | None) -> Binary:
    def apply(a: Any, b: Any) -> Any:
        if isinstance(a, (int, float)) and isinstance(b, (int, float)):
            result = on_numbers(a, b)
            return result if -_INTEGER_LIMIT < result < _INTEGER_LIMIT or type(result) is float else UNKNOWN
        if not (isinstance(a, _OPERANDS) and isinstance(b, _OPERANDS)):
            raise TypeError(f"cannot do arithmetic on {a!r:.60} and {b!r:.60}")
        if a is UNKNOWN or b is UNKNOWN:
            return UNKNOWN
        try:
            if on_dims and isinstance(a, (int, Expr)) and isinstance(b, (int, Expr)):
                return on_dims(a, b)
            x, y = _as_ratio(a), _as_ratio(b)
            return on_ratios(*x, *y) if on_ratios and x and y else UNKNOWN
        except TooLarge:
            return UNKNOWN

    return apply


_OPERANDS = (int, float, Expr, Ratio, type(UNKNOWN))
_times = dims.multiply

add = _lift(
    operator.add, dims.add, lambda a, b, c, d: _ratio(dims.add(_times(a, d), _times(c, b)), _times(b, d))
)
subtract = _lift(
    operator.sub,
    dims.subtract,
    lambda a, b, c, d: _ratio(dims.subtract(_times(a, d), _times(c, b)), _times(b, d)),
)
multiply = _lift(operator.mul, _times, lambda a, b, c, d: _ratio(_times(a, c), _times(b, d)))
divide = _lift(operator.truediv, None, lambda a, b, c, d: _ratio(_times(a, d), _times(b, c)))
floor_divide = _lift(operator.floordiv, dims.floor_divide, None)
modulo = _lift(operator.mod, dims.modulo, None)


def negate(a: Any) -> Any:
    return -a if isinstance(a, int | float) else subtract(0, a)


def power(base: Any, exponent: Any) -> Any:
    if exponent is UNKNOWN or isinstance(exponent, Expr | Ratio):
        return UNKNOWN
    if not 0 <= exponent <= MAX_INTEGER_BITS or exponent != int(exponent):
        return UNKNOWN
    if isinstance(base, int | float):
        return add(base ** int(exponent), 0)
    if exponent > _HIGHEST_SYMBOLIC_POWER:
        return UNKNOWN
    result = 1
    for _ in range(int(exponent)):
        result = multiply(result, base)
    return result


def floor(a: Any) -> Any:
    if isinstance(a, Ratio):
        return floor_divide(*a)
    if isinstance(a, float):
        return math.floor(a) if math.isfinite(a) else UNKNOWN
    return add(a, 0)


def ceil(a: Any) -> Any:
    return ceil_div(*a) if isinstance(a, Ratio) else negate(floor(negate(a)))


def ceil_div(a: Any, b: Any) -> Any:
    if isinstance(b, int) and not isinstance(a, float) and b > 0:
        return floor_divide(add(a, b - 1), b)
    return negate(floor_divide(negate(a), b))


def _as_dims(a: Any, b: Any) -> tuple[Dim, Dim] | None:
    a, b = (int(x) if isinstance(x, float) and x.is_integer() else x for x in (a, b))
    return (a, b) if isinstance(a, int | Expr) and isinstance(b, int | Expr) else None


def _is_symbolic(a: Any, b: Any) -> bool:
    return isinstance(a, (Expr, Ratio)) or isinstance(b, (Expr, Ratio))


def _ordering(on_numbers: Binary, margin: int) -> Binary:
    def compare(a: Any, b: Any) -> Any:
        if type(a) is int and type(b) is int:
            return on_numbers(a, b)
        if a is UNKNOWN or b is UNKNOWN:
            return UNKNOWN
        if not _is_symbolic(a, b):
            return on_numbers(a, b)
        try:
            if pair := _as_dims(a, b):
                x, y = pair
                return (
                    True
                    if dims.exceeds(x, y, margin)
                    else False
                    if dims.exceeds(y, x, 1 - margin)
                    else UNKNOWN
                )
        except TooLarge:
            pass
        return UNKNOWN

    return compare


greater = _ordering(operator.gt, 1)
greater_or_equal = _ordering(operator.ge, 0)


def equal(a: Any, b: Any) -> Any:
    if type(a) is int and type(b) is int:
        return a == b
    if type(a) is tuple and type(b) is tuple:
        return len(a) == len(b) and every(map(equal, a, b))
    if a is UNKNOWN or b is UNKNOWN:
        return UNKNOWN
    if not _is_symbolic(a, b):
        return a == b
    if a == b:
        return True
    try:
        pair = _as_dims(a, b)
        return False if a is None or b is None or (pair and dims.differ(*pair)) else UNKNOWN
    except TooLarge:
        return UNKNOWN


def _extreme(on_numbers: Binary) -> Binary:
    def pick(a: Any, b: Any) -> Any:
        if a is UNKNOWN or b is UNKNOWN:
            return UNKNOWN
        if not _is_symbolic(a, b):
            return math.nan if a != a or b != b else on_numbers(a, b)
        try:
            pair = _as_dims(a, b)
            return dims.extreme(on_numbers.__name__, *pair) if pair else UNKNOWN
        except TooLarge:
            return UNKNOWN

    return pick


minimum = _extreme(min)
maximum = _extreme(max)


def truth(value: Any) -> Any:
    """True, False or UNKNOWN."""
    if value is True or value is False or value is UNKNOWN:
        return value
    return invert(equal(value, 0)) if isinstance(value, (Expr, Ratio)) else bool(value)


def invert(value: Any) -> Any:
    known = truth(value)
    return UNKNOWN if known is UNKNOWN else not known


def every(values: Any) -> Any:
    """False if one is false, else unknown if one is unknown."""
    if values is UNKNOWN:
        return UNKNOWN
    verdict = True
    for value in values:
        if value is not True:
            known = truth(value)
            if known is False:
                return False
            if known is UNKNOWN:
                verdict = UNKNOWN
    return verdict


def some(values: Any) -> Any:
    return UNKNOWN if values is UNKNOWN else invert(every(map(invert, values)))


def contains(item: Any, items: Any) -> Any:
    if items is UNKNOWN:
        return UNKNOWN
    if type(items) is not tuple:
        raise TypeError(f"cannot search in {items!r:.60}")
    if type(item) is str and UNKNOWN not in items:
        return item in items
    return some(equal(item, each) for each in items)
