"""Reading a long repeated field quickly."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import TypeVar

T = TypeVar("T")

_SLICE = 256


def each_of(field: Sequence[T]) -> Iterator[T]:
    """A slice is quicker than protobuf's iterator, and a short one keeps few Python objects alive."""
    return chain.from_iterable(field[start : start + _SLICE] for start in range(0, len(field), _SLICE))
