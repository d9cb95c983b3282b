"""The plainest conditions that say which sizes of a symbol work, and the text of any condition."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from onnxdefs.shape_inference.solver.sweep import SizeSet, Stretch, is_impossible
from onnxdefs.values import dims
from onnxdefs.values.conditions import (
    Comparison,
    Condition,
    Junction,
    all_of,
    any_of,
    compared,
    comparisons_in,
    negation,
    parts_of,
)
from onnxdefs.values.polynomials import Atom, Expr, KnownDim, from_terms, terms_of

_LONGEST_TEXT = 100
_MOST_CASES = 12
_MOST_LISTED_REMAINDERS = 4


class _Pattern(NamedTuple):
    period: int
    remainders: frozenset[int]

    def shortest(self) -> _Pattern:
        for period in (p for p in range(1, self.period) if self.period % p == 0):
            remainders = frozenset(r % period for r in self.remainders)
            if len(remainders) * (self.period // period) == len(self.remainders):
                return _Pattern(period, remainders)
        return self

    def condition(self, size: KnownDim) -> Condition:
        period, remainders = self
        firsts = [r for r in remainders if (r - 1) % period not in remainders]
        if len(firsts) == 1 and len(remainders) > _MOST_LISTED_REMAINDERS:
            shifted = dims.modulo(dims.add(size, -firsts[0] % period), period)
            return compared(len(remainders) - 1, ">=", shifted)
        left = dims.modulo(size, period)
        if 2 * len(remainders) > period:
            return all_of(compared(left, "!=", r) for r in range(period) if r not in remainders)
        return any_of(compared(left, "==", r) for r in sorted(remainders))


class _Case(NamedTuple):
    low: int
    high: float
    pattern: _Pattern = _Pattern(1, frozenset([0]))

    def condition(self, size: KnownDim) -> Condition:
        if self.low == self.high:
            return compared(size, "==", self.low)
        top = math.isinf(self.high) or compared(int(self.high), ">=", size)
        return all_of((compared(size, ">=", self.low), top, self.pattern.condition(size)))


def described(sizes: SizeSet, symbol: Atom) -> list[Condition]:
    """Conditions that all the sizes from 1 up meet, and no others unless that takes too many words."""
    size, cases = symbol.as_dim(), list(_cases(sizes))[::-1]
    if not cases:
        return [False]
    low, high = cases[0].low, cases[-1].high
    bounds = _Case(low, high).condition(size)
    while len(text_of(choice := _choice(cases, bounds, symbol))) > _LONGEST_TEXT:
        cases[:2] = [_Case(low, cases[:2][-1].high)]
    news = (each for each in parts_of(bounds, "and") if not is_impossible(_but(choice, each), symbol, 0))
    parts = [*news, choice]
    if low == 1 or (len(cases) == 1 and sizes.has(0) and low == cases[0].pattern.period):
        parts = [part for part in parts if part != compared(size, ">=", low)]
    return [part for part in parts if part is not True]


def _but(holds: Condition, fails: Condition) -> Condition:
    return all_of((holds, negation(fails)))


def _cases(sizes: SizeSet) -> Iterator[_Case]:
    """The sizes from 1 up as ranges with a pattern each, from the top down."""
    patterns = [_Case(0, 0).pattern]
    for start, end, remainders in sizes.stretches:
        pattern = _Pattern(sizes.period, remainders).shortest()
        if remainders and end - start > pattern.period:
            patterns.append(pattern)
    high, first = sizes.last_to(math.inf), sizes.first_from(1)
    for _ in range(_MOST_CASES):
        if not high or first is None:
            return
        misses = [(_last_miss(sizes, pattern, high), pattern) for pattern in patterns]
        lows = [(sizes.first_from(int(miss) + 1), miss, each) for miss, each in misses if miss < high]
        low, miss, pattern = min(lows, key=lambda each: (each[0], each[2].period))
        yield _Case(low or first, high, pattern)
        high = sizes.last_to(miss)
    if high and first:
        yield _Case(first, high)


def _last_miss(sizes: SizeSet, pattern: _Pattern, high: float) -> float:
    """The greatest size up to `high` on which the pattern is wrong, or 0."""
    claimed = {r for r in range(sizes.period) if r % pattern.period in pattern.remainders}
    misses = tuple(Stretch(start, end, kept ^ claimed) for start, end, kept in sizes.stretches)
    return SizeSet(sizes.period, misses).last_to(high) or 0


def _choice(cases: list[_Case], bounds: Condition, symbol: Atom) -> Condition:
    """One of the cases, without any test that adds nothing to the bounds and the other cases."""
    options = [list(parts_of(case.condition(symbol.as_dim()), "and")) for case in cases]
    outside = _but(bounds, any_of(map(all_of, options)))
    for tests in options:
        for test in tests[:2]:
            if is_impossible(all_of((outside, *(other for other in tests if other != test))), symbol, 1):
                tests.remove(test)
    return any_of(map(all_of, options))


def text_of(condition: Condition) -> str:
    """A Python expression."""
    if isinstance(condition, Comparison):
        return " ".join(_sides(condition))
    if not isinstance(condition, Junction):
        return str(condition is not False)
    listed, word = ("==", "in") if condition.word == "or" else ("!=", "not in")

    def subject(part: Condition) -> object:
        return _sides(part)[0] if isinstance(part, Comparison) and part.relation == listed else part

    texts = []
    for left, group in groupby(sorted(condition.parts, key=_risky_divisions), subject):
        first, *others = parts = list(group)
        if others:
            rights = [_sides(part)[2] for part in parts if isinstance(part, Comparison)]
            texts.append(f"{left} {word} ({', '.join(rights)})")
        else:
            texts.append(f"({text_of(first)})" if isinstance(first, Junction) else text_of(first))
    return f" {condition.word} ".join(texts)


def _risky_divisions(condition: Condition) -> int:
    """How deep divisions by a symbol nest. A guard has fewer than what it guards, and is written first."""
    return max((_division_depth(each.gap) for each in comparisons_in(condition)), default=0)


def _division_depth(dim: KnownDim) -> int:
    depths = (
        (each.op in ("//", "%") and isinstance(each.args[1], Expr))
        + max(map(_division_depth, each.args), default=0)
        for monomial in terms_of(dim)
        for each in monomial
    )
    return max(depths, default=0)


def _sides(comparison: Comparison) -> tuple[str, str, str]:
    """The two sides, with no minus between symbols, and the relation between them."""
    gap, relation = comparison
    if relation != ">=" and (remainder := _as_remainder(gap)):
        return remainder, relation, "0"
    left = from_terms({monomial: factor for monomial, factor in gap.terms.items() if monomial and factor > 0})
    right = dims.subtract(left, gap)
    if left == 0:
        number = gap.terms.get((), 0)
        return str(dims.add(right, number)), "<=" if relation == ">=" else relation, str(number)
    sides = [str(left), str(right)]
    if relation != ">=" and isinstance(right, Expr):
        sides.sort(key=lambda side: (len(side), side))
    return sides[0], relation, sides[1]


def _as_remainder(gap: Expr) -> str | None:
    """`x % 4` for `x - 4*(x // 4)`, of either sign."""
    for each in (monomial[0] for monomial in gap.terms if len(monomial) == 1 and monomial[0].op == "//"):
        dividend, divisor = each.args
        if isinstance(divisor, int):
            left = dims.subtract(dividend, dims.multiply(each.as_dim(), divisor))
            if left in (gap, dims.multiply(gap, -1)):
                return str(dims.modulo(dividend, divisor))
    return None
