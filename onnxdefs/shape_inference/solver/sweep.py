"""The exact sizes that meet a condition on one symbol.

Over the sizes that leave one remainder by a suitable period, a formula is a straight line with a few bends.
So it is enough to look at one period of sizes after each bend, however far apart the bends are.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import lru_cache, reduce
from itertools import pairwise
from typing import NamedTuple

from onnxdefs.values.conditions import Comparison, Condition, Junction, comparisons_in
from onnxdefs.values.polynomials import Atom, Expr, KnownDim
from onnxdefs.values.substitution import RELATIONS, symbols_of

_LONGEST_PERIOD = 4096
_MOST_SIZES_TRIED = 1 << 15
_MOST_BENDS = 512


class Stretch(NamedTuple):
    """From `start` up to `end`, the sizes that leave one of these remainders. The last `end` is infinite."""

    start: int
    end: float
    remainders: frozenset[int]


class SizeSet(NamedTuple):
    period: int
    stretches: tuple[Stretch, ...]

    def has(self, size: int) -> bool:
        return self.first_from(size) == size

    def first_from(self, size: int) -> int | None:
        """The least of the sizes that is not below this one."""
        for start, end, remainders in self.stretches:
            low = max(start, size)
            if remainders and (found := low + min((r - low) % self.period for r in remainders)) < end:
                return found
        return None

    def last_to(self, size: float) -> float | None:
        """The greatest of the sizes that is not above this one, which is infinite if they never end."""
        for start, end, remainders in reversed(self.stretches):
            if remainders and math.isinf(high := min(end - 1, size)):
                return high
            if remainders and (found := high - min((high - r) % self.period for r in remainders)) >= start:
                return found
        return None

    def nearest(self, size: int, least: int) -> int | None:
        """Of two that are as near, the greater."""
        below, above = self.last_to(size), self.first_from(max(size, least))
        if below is None or below < least or (above is not None and above - size <= size - below):
            return above
        return int(below)


class _Line(NamedTuple):
    """A value, and how much it grows with each period, for a number of periods."""

    value: int
    slope: int = 0
    periods: float = math.inf


def _while_sign_lasts(value: int, slope: int) -> float:
    if value == 0 and slope:
        return 1
    return math.inf if value * slope >= 0 else -(-abs(value) // abs(slope))


def _product(a: _Line, b: _Line) -> _Line:
    periods = 1 if a.slope and b.slope else min(a.periods, b.periods)
    return _Line(a.value * b.value, a.value * b.slope + b.value * a.slope, periods)


def _operated(op: str, a: _Line, b: _Line) -> _Line:
    periods = min(a.periods, b.periods)
    if op in ("//", "%"):
        (quotient, remainder), (slope, drift) = divmod(a.value, b.value), divmod(a.slope, b.value)
        if b.slope or drift:
            is_outrun = 0 <= a.value < b.value and 0 <= a.slope <= b.slope
            slope, drift, periods = 0, a.slope, periods if is_outrun else 1
        return _Line(quotient, slope, periods) if op == "//" else _Line(remainder, drift, periods)
    rival = _Line(1) if op == "broadcast" else b
    takes_a = a.value != 1 if op == "broadcast" else (a.value < b.value) == (op == "min")
    periods = min(periods, _while_sign_lasts(a.value - rival.value, a.slope - rival.slope))
    return (a if takes_a else b)._replace(periods=periods)


class _Lines(dict[Atom, _Line]):
    def __missing__(self, atom: Atom) -> _Line:
        return self.setdefault(atom, reduce(lambda a, b: _operated(atom.op, a, b), map(self.of, atom.args)))

    def of(self, dim: KnownDim) -> _Line:
        if isinstance(dim, int):
            return _Line(dim)
        value, slope, periods = 0, 0, math.inf
        for monomial, factor in dim.terms.items():
            line = reduce(_product, map(self.__getitem__, monomial)) if monomial else _Line(1)
            value, slope = value + factor * line.value, slope + factor * line.slope
            periods = min(periods, line.periods)
        return _Line(value, slope, periods)

    def verdict(self, condition: Condition) -> tuple[bool, float]:
        """Whether the condition holds, and for how many periods that stays so."""
        if isinstance(condition, Junction):
            decisive, least = condition.word == "or", math.inf
            for holds, periods in map(self.verdict, condition.parts):
                if holds is decisive:
                    return holds, periods
                least = min(least, periods)
            return not decisive, least
        if not isinstance(condition, Comparison):
            return condition is not False, math.inf
        try:
            value, slope, periods = self.of(condition.gap)
        except ZeroDivisionError:
            return True, 1
        return RELATIONS[condition.relation](value, 0), min(periods, _while_sign_lasts(value, slope))


def period_of(condition: Condition, symbol: Atom) -> int:
    return math.lcm(*(_period(each.gap, symbol) for each in comparisons_in(condition)))


@lru_cache(maxsize=1024)
def _period(dim: KnownDim, symbol: Atom) -> int:
    def periods(of: Expr) -> Iterator[int]:
        for atom in {each for monomial in of.terms for each in monomial}:
            yield from (_period(arg, symbol) for arg in atom.args)
            match atom.op, atom.args:
                case "//" | "%", (dividend, int(divisor)) if symbol in symbols_of(dividend):
                    yield _period(dividend, symbol) * abs(divisor)

    return math.lcm(*periods(dim)) if isinstance(dim, Expr) else 1


@lru_cache(maxsize=256)
def solve(condition: Condition, symbol: Atom) -> SizeSet | None:
    """The sizes from 0 up that meet a condition on this symbol alone, or None if they are too irregular."""
    if (period := period_of(condition, symbol)) > _LONGEST_PERIOD:
        return None
    bends: list[tuple[float, frozenset[int]]] = []
    start: float = 0
    for _ in range(min(_MOST_BENDS, _MOST_SIZES_TRIED // period)):
        verdicts = [_Lines({symbol: _Line(int(start) + r, period)}).verdict(condition) for r in range(period)]
        remainders = frozenset(r for r, (holds, _) in enumerate(verdicts) if holds)
        if not bends or bends[-1][1] != remainders:
            bends.append((start, remainders))
        if math.isinf(start := start + period * min(periods for _, periods in verdicts)):
            pairs = pairwise([*bends, (start, remainders)])
            return SizeSet(period, tuple(Stretch(int(low), high, kept) for (low, kept), (high, _) in pairs))
    return None


def is_impossible(condition: Condition, symbol: Atom, least: int) -> bool:
    """Whether it is sure that no size from `least` up meets the condition."""
    sizes = solve(condition, symbol)
    return sizes is not None and sizes.first_from(least) is None
