"""Putting numbers, or other formulas, in place of the symbols of a dim or a condition."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from functools import lru_cache, reduce

from onnxdefs.values import dims
from onnxdefs.values.conditions import (
    Comparison,
    Condition,
    Junction,
    compared,
    comparisons_in,
    joined,
    negation,
)
from onnxdefs.values.polynomials import Atom, Expr, KnownDim, TooLarge

RELATIONS: dict[str, Callable[[int, int], bool]] = {"==": operator.eq, "!=": operator.ne, ">=": operator.ge}


def _broadcast(a: KnownDim, b: KnownDim) -> KnownDim:
    if isinstance(a, int) or isinstance(b, int):
        return b if a == 1 else a if isinstance(a, int) or b == 1 else b
    return dims.broadcast(a, b)


_OPERATIONS: dict[str, Callable[[KnownDim, KnownDim], KnownDim]] = {
    "//": dims.floor_divide,
    "%": dims.modulo,
    "min": lambda a, b: dims.extreme("min", a, b),
    "max": lambda a, b: dims.extreme("max", a, b),
    "broadcast": _broadcast,
}
_ON_NUMBERS: dict[str, Callable[[int, int], int]] = {
    "//": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
    "broadcast": lambda a, b: b if a == 1 else a,
}


@lru_cache(maxsize=2048)
def symbols_of(dim: KnownDim) -> frozenset[Atom]:
    atoms = {each for monomial in dim.terms for each in monomial} if isinstance(dim, Expr) else ()
    return frozenset(
        symbol for each in atoms for part in map(symbols_of, each.args) for symbol in part
    ) | frozenset(each for each in atoms if not each.args)


def mentioned(condition: Condition) -> list[Atom]:
    """In the order of their names."""
    found = {symbol for each in comparisons_in(condition) for symbol in symbols_of(each.gap)}
    return sorted(found, key=operator.attrgetter("text"))


class Substitution(dict[Atom, KnownDim]):
    """What each symbol is to become. One that it lacks stays, and it remembers what each operation became."""

    def __missing__(self, atom: Atom) -> KnownDim:
        result = reduce(_OPERATIONS[atom.op], map(self.dim, atom.args)) if atom.args else atom.as_dim()
        return self.setdefault(atom, result)

    def dim(self, dim: KnownDim) -> KnownDim:
        """Raises TooLarge or ZeroDivisionError."""
        if isinstance(dim, int):
            return dim
        total: KnownDim = 0
        for monomial, factor in dim.terms.items():
            term: KnownDim = factor
            for atom in monomial:
                term = dims.multiply(term, self[atom])
            total = dims.add(total, term)
        return total

    def condition(self, condition: Condition) -> Condition:
        """A comparison that cannot be worked out is taken to hold, so the result is never too strict."""
        if isinstance(condition, Junction):
            return joined(condition.word, map(self.condition, condition.parts))
        if not isinstance(condition, Comparison):
            return condition
        try:
            return compared(self.dim(condition.gap), condition.relation, 0)
        except (TooLarge, ZeroDivisionError):
            return True

    def proves(self, condition: Condition) -> bool:
        return self.condition(negation(condition)) is False


class Valuation(dict[Atom, int]):
    """A number for every symbol. This is much quicker than a substitution."""

    def __missing__(self, atom: Atom) -> int:
        return self.setdefault(atom, reduce(_ON_NUMBERS[atom.op], map(self.value, atom.args)))

    def value(self, dim: KnownDim) -> int:
        if isinstance(dim, int):
            return dim
        return sum([math.prod(map(self.__getitem__, m), start=n) for m, n in dim.terms.items()])

    def meets(self, condition: Condition) -> bool:
        if isinstance(condition, Junction):
            return (all if condition.word == "and" else any)(map(self.meets, condition.parts))
        if not isinstance(condition, Comparison):
            return condition is not False
        try:
            return RELATIONS[condition.relation](self.value(condition.gap), 0)
        except ZeroDivisionError:
            return True
