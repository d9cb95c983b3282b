"""Whether an element type holds a formula's value without rounding or overflow.

No type holds every value of a symbol, so the question is asked of sizes up to LARGEST_FOLLOWED_SIZE.
"""

from __future__ import annotations

import math
from functools import lru_cache

from onnxdefs.reporting.limits import LARGEST_FOLLOWED_SIZE
from onnxdefs.values.arithmetic import Ratio
from onnxdefs.values.elements import ElementType
from onnxdefs.values.polynomials import Atom, Expr, KnownDim, Monomial, terms_of

# Every integer up to these has an exact form.
_FLOAT_LIMITS = {ElementType.FLOAT: 2**24, ElementType.DOUBLE: 2**53}
_INTEGER_LIMITS = {ElementType.INT32: 2**31, ElementType.INT64: 2**63}
_LARGEST_SCALE = 2**64  # Far from where a float32 overflows or loses bits.


@lru_cache(maxsize=1024, typed=True)
def holds(dtype: ElementType, number: Expr | Ratio) -> bool:
    """A quotient counts as held if its rounding is too slight to move `floor` or `ceil`."""
    if dtype in _INTEGER_LIMITS:
        return isinstance(number, Expr) and _magnitude(number, counts_elements=True) < _INTEGER_LIMITS[dtype]
    if dtype not in _FLOAT_LIMITS:
        return False
    above, below = number if isinstance(number, Ratio) else (number, 1)
    if isinstance(below, int) and below.bit_count() == 1:
        scale = math.gcd(*terms_of(above).values())
        scale &= -scale  # A power of two changes only the exponent.
        return max(scale, abs(below)) < _LARGEST_SCALE and _magnitude(above) <= _FLOAT_LIMITS[dtype] * scale
    return max(_magnitude(above), _magnitude(below)) <= _FLOAT_LIMITS[dtype]


def _magnitude(dim: KnownDim, counts_elements: bool = False) -> int:
    """A bound on the absolute value."""
    terms = terms_of(dim).items()
    return sum(abs(factor) * _of_product(monomial, counts_elements) for monomial, factor in terms)


def _of_product(monomial: Monomial, counts_elements: bool) -> int:
    """A product of different dims `counts_elements` of some tensor, so it is a size itself."""
    powers = [_of_atom(each, counts_elements) ** monomial.count(each) for each in set(monomial)]
    return max(powers, default=1) if counts_elements else math.prod(powers)


def _of_atom(atom: Atom, counts_elements: bool) -> int:
    parts = [_magnitude(each, counts_elements) for each in atom.args] or [LARGEST_FOLLOWED_SIZE]
    if atom.op == "//" and isinstance(divisor := atom.args[1], int):
        largest = parts[0] // divisor + 1
    elif atom.op == "min" and atom.low >= 0:
        largest = min(parts)
    else:
        largest = max(parts)
    return int(min(largest, max(atom.high, -atom.low)))
