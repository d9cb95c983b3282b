"""The operators of the rule language, on numbers, symbolic dims and unknowns."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeAlias, overload

from onnxdefs.reporting.limits import MAX_INTEGER_BITS
from onnxdefs.values import dims
from onnxdefs.values.polynomials import Expr, KnownDim, TooLarge
from onnxdefs.values.unknown import UNKNOWN, DivisionByZero, RuleFault, Truth, Unknown

# A dim times a float with more bits than this is not exact in 32 bits at common sizes. See also `cast`.
_EXACT_NUMERATOR = 1 << 8
_HIGHEST_SYMBOLIC_POWER = 8
_INTEGER_LIMIT = 1 << MAX_INTEGER_BITS


class Ratio(NamedTuple):
    """A symbolic value that need not be whole, such as `H * 0.5`. `floor` and `ceil` make it a dim."""

    numerator: KnownDim
    denominator: KnownDim

    def __str__(self) -> str:
        return f"({self.numerator}) / ({self.denominator})"


Dim: TypeAlias = int | Expr | Unknown
Number: TypeAlias = int | float | Expr | Ratio | Unknown

_PLAIN = (int, float)
_KNOWN_DIM = (int, Expr)
_SYMBOLIC = frozenset((Expr, Ratio))
_EXACT_TYPES = frozenset((int, Expr))
NUMBER_TYPES = (int, float, Expr, Ratio, Unknown)


class DimOperation(Protocol):
    """An operation on two numbers, under which two dims give a dim."""

    @overload
    def __call__(self, a: Dim, b: Dim, /) -> Dim: ...
    @overload
    def __call__(self, a: Number, b: Number, /) -> Number: ...


def _misfit(action: str, a: object, b: object) -> RuleFault:
    return RuleFault(f"cannot {action} {a!r:.60} and {b!r:.60}")


def _as_ratio(value: float | Expr | Ratio) -> Ratio | None:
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


def _ratio(numerator: KnownDim, denominator: KnownDim) -> Number:
    if dims.modulo(numerator, denominator) == 0:
        return dims.floor_divide(numerator, denominator)
    return Ratio(numerator, denominator)


def _lift(
    on_numbers: Callable[[float, float], float],
    on_dims: Callable[[KnownDim, KnownDim], KnownDim] | None,
    on_ratios: Callable[[KnownDim, KnownDim, KnownDim, KnownDim], Number] | None,
) -> DimOperation:
    @overload
    def apply(a: Dim, b: Dim) -> Dim: ...
    @overload
    def apply(a: Number, b: Number) -> Number: ...
    def apply(a: Number, b: Number) -> Number:
        try:
            if (type(a) is int and type(b) is int) or (isinstance(a, _PLAIN) and isinstance(b, _PLAIN)):
                result = on_numbers(a, b)
                return result if abs(result) < _INTEGER_LIMIT or type(result) is float else UNKNOWN
            if on_dims and isinstance(a, _KNOWN_DIM) and isinstance(b, _KNOWN_DIM):
                return on_dims(a, b)
            if not (isinstance(a, NUMBER_TYPES) and isinstance(b, NUMBER_TYPES)):
                raise _misfit("do arithmetic on", a, b)
            if a is UNKNOWN or b is UNKNOWN:
                return UNKNOWN
            x, y = _as_ratio(a), _as_ratio(b)
            return on_ratios(*x, *y) if on_ratios and x and y else UNKNOWN
        except (TooLarge, OverflowError):
            return UNKNOWN
        except ZeroDivisionError:
            if b != 0:
                raise
            raise DivisionByZero(f"cannot divide {a} by zero") from None

    return apply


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
divide: Callable[[Number, Number], Number] = _lift(
    operator.truediv, None, lambda a, b, c, d: _ratio(_times(a, d), _times(b, c))
)
floor_divide = _lift(operator.floordiv, dims.floor_divide, None)
modulo = _lift(operator.mod, dims.modulo, None)


def negate(a: Number) -> Number:
    return -a if isinstance(a, _PLAIN) else subtract(0, a)


def power(base: Number, exponent: Number) -> Number:
    if not (isinstance(base, NUMBER_TYPES) and isinstance(exponent, NUMBER_TYPES)):
        raise _misfit("do arithmetic on", base, exponent)
    if not isinstance(exponent, _PLAIN) or not 0 <= exponent <= MAX_INTEGER_BITS or exponent % 1:
        return UNKNOWN
    if isinstance(base, _PLAIN):
        try:
            return add(base ** int(exponent), 0)
        except OverflowError:
            return UNKNOWN
    if exponent > _HIGHEST_SYMBOLIC_POWER:
        return UNKNOWN
    result: Number = 1
    for _ in range(int(exponent)):
        result = multiply(result, base)
    return result


def floor(a: Number) -> Dim:
    if isinstance(a, Ratio):
        return floor_divide(*a)
    if isinstance(a, float):
        return math.floor(a) if math.isfinite(a) else UNKNOWN
    return add(a, 0)


def ceil(a: Number) -> Dim:
    return ceil_div(*a) if isinstance(a, Ratio) else subtract(0, floor(negate(a)))


@overload
def ceil_div(a: Dim, b: Dim) -> Dim: ...
@overload
def ceil_div(a: Number, b: Number) -> Number: ...
def ceil_div(a: Number, b: Number) -> Number:
    if isinstance(b, int) and not isinstance(a, float) and b > 0:
        return floor_divide(add(a, b - 1), b)
    return negate(floor_divide(negate(a), b))


def as_dims(a: object, b: object) -> tuple[KnownDim, KnownDim] | None:
    if type(a) is float and a.is_integer():
        a = int(a)
    if type(b) is float and b.is_integer():
        b = int(b)
    return (a, b) if isinstance(a, _KNOWN_DIM) and isinstance(b, _KNOWN_DIM) else None


def _ordering(
    on_plain: Callable[..., bool], margin: int, mirrored: bool
) -> Callable[[object, object], Truth]:
    """For dims, the test that `a >= b + margin`, or if `mirrored` that `b >= a + margin`."""

    def compare(a: object, b: object) -> Truth:
        if type(a) is int and type(b) is int:
            return on_plain(a, b)
        if a is UNKNOWN or b is UNKNOWN:
            return UNKNOWN
        if type(a) not in _SYMBOLIC and type(b) not in _SYMBOLIC:
            try:
                return on_plain(a, b)
            except TypeError:
                raise _misfit("compare", a, b) from None
        if pair := as_dims(b, a) if mirrored else as_dims(a, b):
            high, low = pair
            try:
                if dims.exceeds(high, low, margin):
                    return True
                if dims.exceeds(low, high, 1 - margin):
                    return False
            except TooLarge:
                pass
        return UNKNOWN

    return compare


greater = _ordering(operator.gt, 1, mirrored=False)
greater_or_equal = _ordering(operator.ge, 0, mirrored=False)
less = _ordering(operator.lt, 1, mirrored=True)
less_or_equal = _ordering(operator.le, 0, mirrored=True)


def equal(a: object, b: object) -> Truth:
    if type(a) is int and type(b) is int:
        return a == b
    if a is UNKNOWN or b is UNKNOWN:
        return UNKNOWN
    if type(a) is tuple and type(b) is tuple:
        if a == b and _EXACT_TYPES.issuperset(map(type, a)):
            return True
        return len(a) == len(b) and every(map(equal, a, b))
    if a == b:
        return True
    if (type(a) not in _SYMBOLIC and type(b) not in _SYMBOLIC) or a is None or b is None:
        return False
    try:
        pair = as_dims(a, b)
        return False if pair and dims.differ(*pair) else UNKNOWN
    except TooLarge:
        return UNKNOWN


def unequal(a: object, b: object) -> Truth:
    same = equal(a, b)
    return UNKNOWN if same is UNKNOWN else not same


def _extreme(on_plain: Callable[[float, float], float], name: str) -> DimOperation:
    @overload
    def pick(a: Dim, b: Dim) -> Dim: ...
    @overload
    def pick(a: Number, b: Number) -> Number: ...
    def pick(a: Number, b: Number) -> Number:
        if isinstance(a, _PLAIN) and isinstance(b, _PLAIN):
            return math.nan if a != a or b != b else on_plain(a, b)
        if a is UNKNOWN or b is UNKNOWN:
            return UNKNOWN
        if not (isinstance(a, NUMBER_TYPES) and isinstance(b, NUMBER_TYPES)):
            raise _misfit(f"take the {name} of", a, b)
        try:
            pair = as_dims(a, b)
            return dims.extreme(name, *pair) if pair else UNKNOWN
        except (TooLarge, OverflowError):
            return UNKNOWN

    return pick


minimum = _extreme(min, "min")
maximum = _extreme(max, "max")


def truth(value: object) -> Truth:
    if value is True or value is False or value is UNKNOWN:
        return value
    return unequal(value, 0) if type(value) in _SYMBOLIC else bool(value)


def invert(value: object) -> Truth:
    known = value if type(value) is bool else truth(value)
    return UNKNOWN if known is UNKNOWN else not known


def every(values: Iterable[object] | Unknown) -> Truth:
    """False if one is false, else unknown if one is unknown."""
    if values is UNKNOWN:
        return UNKNOWN
    verdict: Truth = True
    for value in values:
        if value is not True:
            known = truth(value)
            if known is False:
                return False
            if known is UNKNOWN:
                verdict = UNKNOWN
    return verdict


def some(values: Iterable[object] | Unknown) -> Truth:
    return UNKNOWN if values is UNKNOWN else invert(every(map(invert, values)))


def contains(item: object, items: object) -> Truth:
    if items is UNKNOWN:
        return UNKNOWN
    if type(items) is not tuple:
        raise RuleFault(f"cannot search in {items!r:.60}")
    if type(item) is str and UNKNOWN not in items:
        return item in items
    verdict: Truth = False
    for each in items:
        if (found := equal(item, each)) is True:
            return True
        if found is UNKNOWN:
            verdict = UNKNOWN
    return verdict
