"""Sensible elements for a tensor or an attribute: drawing them, and telling whether given ones are such."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple, TypeAlias

from onnxdefs.drawing.dice import Dice
from onnxdefs.drawing.narrow import NARROW_CODES
from onnxdefs.drawing.values import Element
from onnxdefs.proto.tensors import round_float
from onnxdefs.values.elements import INTEGER_RANGES, ElementType

Bound: TypeAlias = float | tuple[float, ...] | None
"""A tuple has one number for each element, and starts again where it ends."""

WORDS = ("a", "b", "cat", "Cat", "dog", "two words", "", "naïve")
_FINE_STEPS, _COARSE_STEPS = 128, 16


class Sensible(NamedTuple):
    """What the elements of one operand should be."""

    wholes: tuple[tuple[Element, ...], ...] = ()
    """The choices for all of them at once."""
    among: tuple[Element, ...] = ()
    low: Bound = None
    high: Bound = None
    order: str | None = None

    def admits(self, dtype: ElementType, elements: Sequence[Element]) -> bool:
        if self.wholes:
            return tuple(elements) in self.wholes
        if (choices := self._choices(dtype)) and not all(e in choices or e != e for e in elements):
            return False
        if self.order == "distinct" and len(set(elements)) < len(elements) <= _FINE_STEPS // 2:
            return False
        if self.order == "ascending" and sorted(elements) != list(elements):
            return False
        if choices or (self.low is None and self.high is None):
            return True
        bounded = zip(elements, _each(self.low, -math.inf), _each(self.high, math.inf), strict=False)
        return all(isinstance(each, str) or low <= each <= high for each, low, high in bounded)

    def draw(self, dtype: ElementType, count: int, dice: Dice) -> tuple[Element, ...]:
        """Where no element of the type is sensible, these are not either."""
        if wholes := [each for each in self.wholes if len(each) == count and holds(dtype, each)]:
            return as_stored(dtype, dice.pick(wholes))
        steps = _COARSE_STEPS if dice.chance(0.25) else _FINE_STEPS  # Few values give ties and zeros.
        if isinstance(self.low, tuple) or isinstance(self.high, tuple):
            bounds = zip(range(count), _each(self.low, -math.inf), _each(self.high, math.inf), strict=False)
            return tuple(dice.pick(_pool(dtype, low, high, steps)) for _, low, high in bounds)
        low, high = -math.inf if self.low is None else self.low, math.inf if self.high is None else self.high
        pool = self._choices(dtype) or _pool(dtype, low, high, steps)
        if self.order == "distinct" and count <= len(distinct := dict.fromkeys(pool)):
            return tuple(dice.shuffled(distinct)[:count])
        elements = dice.picks(pool, count)
        return tuple(sorted(elements) if self.order == "ascending" else elements)

    def _choices(self, dtype: ElementType) -> tuple[Element, ...]:
        return as_stored(dtype, [each for each in self.among if holds(dtype, (each,))])


ANY = Sensible()


def _each(bound: Bound, absent: float) -> cycle[float]:
    return cycle(bound or (absent,) if isinstance(bound, tuple) else (absent if bound is None else bound,))


def whole_numbers(dtype: ElementType) -> range | None:
    return range(2) if dtype is ElementType.BOOL else INTEGER_RANGES.get(dtype)


def holds(dtype: ElementType, elements: Sequence[Element]) -> bool:
    """Whether a tensor of this type can have these elements."""
    if dtype is ElementType.STRING:
        return all(isinstance(each, str) for each in elements)
    if whole := whole_numbers(dtype):
        return all(isinstance(each, int) and each in whole for each in elements)
    codes = NARROW_CODES.get(dtype)
    return all(each in codes if codes else not isinstance(each, str) for each in elements)


def as_stored(dtype: ElementType, elements: Sequence[Element]) -> tuple[Element, ...]:
    """Elements that the type holds, as a reader of the model finds them."""
    if dtype in (ElementType.FLOAT, ElementType.FLOAT16, ElementType.DOUBLE):
        return tuple(round_float(float(each), dtype) for each in elements)
    return tuple(elements)


@lru_cache(maxsize=4096)
def _pool(dtype: ElementType, low: float, high: float, steps: int) -> Sequence[Element]:
    """The elements to pick from. Floats have few bits, so that every type holds them and sums are exact."""
    if dtype is ElementType.STRING:
        return WORDS
    whole = whole_numbers(dtype)
    reach = 8 if whole else 4
    if low == -math.inf:
        low = min(-reach, high - reach)
    if high == math.inf:
        high = max(reach, low + reach)
    if whole:
        least, most = (min(max(end, whole[0]), whole[-1]) for end in (math.ceil(low), math.floor(high)))
        return range(least, max(least, most) + 1)
    if codes := NARROW_CODES.get(dtype):
        return [each for each in codes if low <= each <= high and not 0 < abs(each) < 1 / 16] or [1.0]
    if low >= high:
        return [float(low)]
    step = 2.0 ** math.frexp((high - low) / (steps + 1))[1]
    return [step * each for each in range(math.ceil(low / step), math.floor(high / step) + 1)]
