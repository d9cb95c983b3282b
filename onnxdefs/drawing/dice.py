"""Random choices that are the same on any machine."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Every choice comes from `random()`, the one stream that Python promises to keep across releases."""

    def __init__(self, *seeds: object) -> None:
        self._next = Random(" ".join(map(str, seeds))).random

    def chance(self, probability: float) -> bool:
        return self._next() < probability

    def between(self, low: int, high: int) -> int:
        return low + int(self._next() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._next() * len(choices))]

    def picks(self, choices: Sequence[T], count: int) -> list[T]:
        roll, length = self._next, len(choices)
        return [choices[int(roll() * length)] for _ in range(count)]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())
