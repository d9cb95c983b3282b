"""What remains of a test on symbolic dims that is neither surely true nor surely false."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from onnxdefs.values import arithmetic, dims
from onnxdefs.values.polynomials import Expr, KnownDim, TooLarge, from_terms, terms_of
from onnxdefs.values.unknown import UNKNOWN, Unknown
from onnxdefs.values.value_types import ValueType

Relation: TypeAlias = Literal["==", "!=", ">="]


class Comparison(NamedTuple):
    """`gap == 0`, `gap != 0` or `gap >= 0`, in lowest terms, so that equal comparisons are equal."""

    gap: Expr
    relation: Relation


class Junction(NamedTuple):
    word: Literal["and", "or"]
    parts: tuple[Condition, ...]


Condition: TypeAlias = Comparison | Junction | bool | Unknown
"""UNKNOWN stands for a test that formulas cannot express, such as one on a tensor's elements."""


@lru_cache(maxsize=2048, typed=True)
def compared(a: KnownDim, relation: Relation, b: KnownDim) -> Condition:
    verdict = arithmetic.greater_or_equal(a, b) if relation == ">=" else arithmetic.equal(a, b)
    if verdict is not UNKNOWN:
        return verdict is (relation != "!=")
    try:
        terms = terms_of(dims.subtract(a, b))
        common = math.gcd(*(factor for monomial, factor in terms.items() if monomial))
        if relation != ">=" and terms[max(terms, key=lambda m: [each.text for each in m])] < 0:
            common = -common
        gap = from_terms({monomial: factor // common for monomial, factor in terms.items()})
    except TooLarge:
        return UNKNOWN
    assert isinstance(gap, Expr)
    return Comparison(gap, relation)


def equality(a: object, b: object) -> Condition:
    """That two dims, tuples or shapes of types are equal."""
    if type(a) is tuple and type(b) is tuple:
        return len(a) == len(b) and all_of(map(equality, a, b))
    if type(a) is ValueType and type(b) is ValueType:
        return equality(a.shape, b.shape)
    pair = arithmetic.as_dims(a, b)
    return compared(pair[0], "==", pair[1]) if pair else arithmetic.equal(a, b)


def at_least(a: object, b: object) -> Condition:
    pair = arithmetic.as_dims(a, b)
    return compared(pair[0], ">=", pair[1]) if pair else arithmetic.greater_or_equal(a, b)


def negation(condition: Condition) -> Condition:
    if isinstance(condition, Junction):
        return (any_of if condition.word == "and" else all_of)(map(negation, condition.parts))
    if not isinstance(condition, Comparison):
        return arithmetic.invert(condition)
    if condition.relation == ">=":
        return compared(-1, ">=", condition.gap)
    return Comparison(condition.gap, "==" if condition.relation == "!=" else "!=")


def all_of(parts: Iterable[Condition]) -> Condition:
    return joined("and", parts)


def any_of(parts: Iterable[Condition]) -> Condition:
    return joined("or", parts)


def joined(word: Literal["and", "or"], parts: Iterable[Condition]) -> Condition:
    decisive = word == "or"
    kept: dict[Condition, None] = {}
    for part in parts:
        if part is decisive:
            return decisive
        if type(part) is not bool:
            for each in parts_of(part, word):
                kept[each] = None
    return Junction(word, tuple(kept)) if len(kept) > 1 else next(iter(kept), not decisive)


def parts_of(condition: Condition, word: Literal["and", "or"]) -> tuple[Condition, ...]:
    return condition.parts if isinstance(condition, Junction) and condition.word == word else (condition,)


def comparisons_in(condition: Condition) -> Iterator[Comparison]:
    if isinstance(condition, Comparison):
        yield condition
    elif isinstance(condition, Junction):
        for part in condition.parts:
            yield from comparisons_in(part)


def expressible(condition: Condition) -> Condition:
    """What surely follows from the condition, in terms of named symbols alone."""
    if isinstance(condition, Junction):
        return joined(condition.word, map(expressible, condition.parts))
    if isinstance(condition, Comparison):
        return True if condition.gap.serial else condition
    return condition is not False
