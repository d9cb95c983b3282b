"""Integer arithmetic on symbolic dims. Each result is in normal form, and as simple as is provable.

Symbols are never negative. A divisor is taken not to be zero, since the model could not run otherwise.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache, partial, reduce

from onnxdefs.values.polynomials import (
    Atom,
    Bound,
    Expr,
    KnownDim,
    Terms,
    TooLarge,
    atom,
    exact_quotient,
    from_terms,
    product_of,
    sum_of,
    terms_of,
)

_PROOF_DEPTH = 3

# A model asks the same few questions about its dims in layer after layer.
_remembered = lru_cache(maxsize=2048, typed=True)


@_remembered
def add(a: KnownDim, b: KnownDim) -> KnownDim:
    return a if b == 0 else b if a == 0 else _folded(sum_of(terms_of(a), terms_of(b)))


@_remembered
def subtract(a: KnownDim, b: KnownDim) -> KnownDim:
    return a if b == 0 else _folded(sum_of(terms_of(a), terms_of(b), -1))


def _folded(terms: Terms) -> KnownDim:
    """The sum, with `7*((h + 6) // 7)` for `h + (-h) % 7`, and `h` for `max(h - 3, 0) + min(h, 3)`."""
    total = from_terms(terms)
    if isinstance(total, int) or len(total.terms) < 2:
        return total
    lone = {monomial[0]: factor for monomial, factor in total.terms.items() if len(monomial) == 1}
    for each, factor in lone.items():
        for meaning in _meanings(each, lone):
            other = from_terms(sum_of(total.terms | {(each,): 0}, terms_of(meaning), factor))
            if _variable_terms(other) < _variable_terms(total):
                return _folded(terms_of(other))
    return total


def _meanings(each: Atom, beside: Iterable[Atom]) -> Iterator[KnownDim]:
    """Other ways to write an atom, which may cancel the terms beside it."""
    if each.op == "%" and isinstance(divisor := each.args[1], int):
        dividend = each.args[0]
        if at_least(dividend, 0):
            quotient = floor_divide(dividend, divisor)
        else:
            quotient = multiply(floor_divide(_less(divisor - 1, dividend), divisor), -1)
        yield _less(dividend, multiply(quotient, divisor))
    elif each.op == "max" and len(each.args) == 2:
        for other in (other for other in beside if other.op == "min" and len(other.args) == 2):
            for p, q in (other.args, other.args[::-1]):
                if _less(p, q) == _less(*each.args):
                    yield _less(from_terms(sum_of(terms_of(p), terms_of(each.args[1]))), other.as_dim())


def _less(a: KnownDim, b: KnownDim) -> KnownDim:
    """`a - b`, with nothing folded."""
    return from_terms(sum_of(terms_of(a), terms_of(b), -1))


def _variable_terms(dim: KnownDim) -> int:
    return sum(map(bool, terms_of(dim)))


@_remembered
def multiply(a: KnownDim, b: KnownDim) -> KnownDim:
    return a if b == 1 else b if a == 1 else from_terms(product_of(terms_of(a), terms_of(b)))


def bounds(dim: KnownDim) -> tuple[Bound, Bound]:
    return (dim.low, dim.high) if isinstance(dim, Expr) else (dim, dim)


def at_least(dim: KnownDim, least: int, depth: int = _PROOF_DEPTH) -> bool:
    """Whether `dim >= least` can be proved."""
    low, high = bounds(dim)
    if low >= least or high < least or not depth or not isinstance(dim, Expr):
        return low >= least
    try:
        return _provable_by_cases(dim.terms, least, depth - 1)
    except TooLarge:
        return False


def _provable_by_cases(terms: Terms, least: int, depth: int) -> bool:
    """Replace one atom by what it is made of. Bounds alone miss that `S - min(S, 512)` is not negative."""
    for monomial, factor in terms.items():
        if len(monomial) != 1:
            continue
        op, args, cap = monomial[0].op, monomial[0].args, monomial[0].cap
        if op in ("symbol", "%") and (cap is None or factor > 0):
            continue
        rest = {other: terms[other] for other in terms if other != monomial}
        if cap is not None:
            return at_least(from_terms(sum_of(rest, terms_of(cap), factor)), least, depth)
        if op != "//":
            cases = (at_least(from_terms(sum_of(rest, terms_of(arg), factor)), least, depth) for arg in args)
            return any(cases) if op == ("max" if factor > 0 else "min") else all(cases)
        if isinstance(divisor := args[1], int):
            # divisor * (x // divisor) lies between x - divisor + 1 and x.
            scaled = from_terms(sum_of(product_of(rest, {(): divisor}), terms_of(args[0]), factor))
            slack = factor * (divisor - 1) if factor > 0 else 0
            return at_least(scaled, (least - 1) * divisor + 1 + slack, depth)
    return False


@_remembered
def exceeds(a: KnownDim, b: KnownDim, margin: int) -> bool:
    """Whether `a >= b + margin` can be proved."""
    if isinstance(b, int):
        return at_least(a, b + margin)
    return at_least(subtract(a, b), margin)


@_remembered
def differ(a: KnownDim, b: KnownDim) -> bool:
    """Whether `a != b` can be proved."""
    if exceeds(a, b, 1) or exceeds(b, a, 1):
        return True
    gap = terms_of(subtract(a, b))
    step = math.gcd(*(factor for monomial, factor in gap.items() if monomial))
    return step > 1 and gap.get((), 0) % step != 0


@_remembered
def floor_divide(a: KnownDim, b: KnownDim) -> KnownDim:
    if isinstance(b, int):
        return a // b if isinstance(a, int) else _divide_by_number(a, b)
    if (quotient := exact_quotient(terms_of(a), b.terms)) is not None:
        return from_terms(quotient)
    content = math.gcd(*b.terms.values())
    primitive = {monomial: factor // content for monomial, factor in b.terms.items()}
    if (quotient := exact_quotient(terms_of(a), primitive)) is not None:
        return floor_divide(from_terms(quotient), content)
    if bounds(a)[1] <= 0 and at_least(b, 0):  # As in `-(-a // b)`, which rounds up.
        return atom("//", (a, b), bounds(a)[0], 0)
    natural = at_least(a, 0) and at_least(b, 0)
    return atom("//", (a, b), 0 if natural else -math.inf, bounds(a)[1] if natural else math.inf)


def _divide_by_number(a: Expr, divisor: int) -> KnownDim:
    if divisor == 1:
        return a
    if divisor < 0:
        return floor_divide(subtract(0, a), -divisor)
    if (parts := _opened("max", a)) and (a.atom is None or any(map(_is_divided, parts))):
        # Rounding keeps the order, and so deep chains of strides stay flat.
        return reduce(partial(extreme, "max"), [floor_divide(each, divisor) for each in parts])
    whole, rest = _split(a, divisor)
    if isinstance(rest, int):
        return whole
    common = math.gcd(divisor, *(factor for monomial, factor in rest.terms.items() if monomial))
    terms = {monomial: factor // common for monomial, factor in rest.terms.items()}
    divisor //= common
    for monomial, factor in terms.items():
        if factor == 1 and len(monomial) == 1 and monomial[0].op == "//":
            inner, inner_divisor = monomial[0].args
            if isinstance(inner_divisor, int):  # (x // m + y) // n is (x + m*y) // (m*n).
                others = from_terms(terms | {monomial: 0})
                merged = add(inner, multiply(others, inner_divisor))
                return add(whole, floor_divide(merged, inner_divisor * divisor))
    reduced = from_terms(terms)
    low, high = (bound if math.isinf(bound) else int(bound) // divisor for bound in bounds(reduced))
    return add(whole, int(low) if low == high else atom("//", (reduced, divisor), low, high))


def _is_divided(dim: KnownDim) -> bool:
    return any(each.op == "//" for monomial in terms_of(dim) for each in monomial)


def _split(a: Expr, divisor: int) -> tuple[KnownDim, KnownDim]:
    """`whole` and `rest` such that `a == whole * divisor + rest`."""
    whole = {m: factor // divisor for m, factor in a.terms.items() if not m or factor % divisor == 0}
    return from_terms(whole), from_terms(sum_of(a.terms, whole, -divisor))


@_remembered
def modulo(a: KnownDim, b: KnownDim) -> KnownDim:
    if isinstance(b, Expr):
        if exact_quotient(terms_of(a), b.terms) is not None:
            return 0
        return atom("%", (a, b), 0 if at_least(b, 0) else -math.inf, math.inf)
    if isinstance(a, int):
        return a % b
    if b < 0:
        return subtract(0, modulo(subtract(0, a), -b))
    rest = _split(a, b)[1]
    for monomial, factor in terms_of(rest).items():  # (x % 14) % 7 is x % 7.
        if len(monomial) == 1 and monomial[0].op == "%":
            inner, divisor = monomial[0].args
            if isinstance(divisor, int) and divisor % b == 0:
                return modulo(from_terms(sum_of(terms_of(rest) | {monomial: 0}, terms_of(inner), factor)), b)
    low, high = bounds(rest)
    return rest if low >= 0 and high < b else atom("%", (rest, b), 0, b - 1)


def _opened(op: str, dim: KnownDim) -> list[KnownDim]:
    """For `op(a, b) + number`, that sum for each of `a` and `b`."""
    number = terms_of(dim).get((), 0)
    rest = subtract(dim, number)
    if isinstance(rest, Expr) and rest.atom and rest.atom.op == op:
        return [add(each, number) for each in rest.atom.args]
    return []


def _operands(op: str, dims: Iterable[KnownDim]) -> list[KnownDim]:
    """The distinct operands, with nested uses of `op` opened up, in a fixed order."""
    flat: list[KnownDim] = []
    for dim in dims:
        flat += _opened(op, dim) or [dim]
    return sorted(set(flat), key=lambda dim: (isinstance(dim, int), str(dim)))


@_remembered
def extreme(op: str, a: KnownDim, b: KnownDim) -> KnownDim:
    """The `min` or `max` of two dims."""

    def beats(x: KnownDim, y: KnownDim) -> bool:
        return exceeds(x, y, 0) if op == "max" else exceeds(y, x, 0)

    kept: list[KnownDim] = []
    for dim in _operands(op, (a, b)):
        if not any(beats(other, dim) for other in kept):
            kept = [*(other for other in kept if not beats(dim, other)), dim]
    if len(kept) == 1:
        return kept[0]
    pick = max if op == "max" else min
    lows, highs = zip(*map(bounds, kept), strict=True)
    return atom(op, kept, pick(lows), pick(highs))


@_remembered
def broadcast(a: Expr, b: Expr) -> Expr:
    """Whichever of the two is not 1, given that they can be broadcast together."""
    for dim in (a, b):
        if differ(dim, 1):
            return dim
    found = sorted(leaves(a) | leaves(b), key=str)
    for dim in list(found):
        if any(_is_capped(dim, other) or _is_raised(dim, other) for other in found if other is not dim):
            found.remove(dim)
    result, *others = found
    for other in others:
        result = atom("broadcast", (result, other), 0, max(result.high, other.high))
    return result


def leaves(dim: KnownDim) -> set[Expr]:
    """The dims that `broadcast` has joined into this one."""
    if isinstance(dim, Expr) and dim.atom and dim.atom.op == "broadcast":
        return set().union(*map(leaves, dim.atom.args))
    return {dim} if isinstance(dim, Expr) else set()


def _is_raised(dim: KnownDim, original: KnownDim) -> bool:
    """Whether `dim` is `max(original, k)` for a k of 0 or 1, which broadcasts to `original`."""
    return any(set(_opened("max", dim)) == {original, least} for least in (0, 1))


def _is_capped(dim: KnownDim, original: KnownDim) -> bool:
    """Whether `dim` is `min(original, k)` for a number k above 0, which broadcasts to `original`."""
    if not (isinstance(dim, Expr) and dim.atom and dim.atom.op == "min" and len(dim.atom.args) == 2):
        return False
    inner, cap = dim.atom.args
    return inner is original and isinstance(cap, int) and cap > 0
