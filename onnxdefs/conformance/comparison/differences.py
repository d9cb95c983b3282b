"""How far two values are apart, and whether a model's outputs could have shown it."""

from __future__ import annotations

import math
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from onnxdefs.conformance.comparison.feeds import Array
from onnxdefs.reporting.diagnostics import counted

# Models write such numbers for minus infinity, and they say nothing of the size of the others.
_STAND_IN = 1e30
_NEARLY_ALL = 0.9

ONLY_NAN, CONSTANT = "gives only NaN, or nearly", "is constant"


class Deviation(NamedTuple):
    name: str
    size: float = 0.0
    allowed: float = 0.0
    remark: str = ""
    """What differs, if it is not the numbers."""

    @property
    def is_allowed(self) -> bool:
        return self.size <= self.allowed

    @property
    def gravity(self) -> tuple[bool, float]:
        return not self.is_allowed, self.size


class Tolerance:
    """A value may differ by a share of the largest magnitude that it has had, in any run so far."""

    def __init__(self, floats: float, integers: float) -> None:
        self.shares = floats, integers
        self._scales: dict[tuple[str, int], float] = defaultdict(float)

    def difference(self, name: str, first: object, second: object, is_lenient: bool = False) -> Deviation:
        """With `is_lenient`, types and axes of 1 do not count, which some backends do not keep."""
        ours, theirs = list(arrays_in(first)), list(arrays_in(second))
        if len(ours) != len(theirs):
            return Deviation(name, math.inf, 0, f"{counted(len(theirs), 'tensor')} in place of {len(ours)}")
        pairs = enumerate(zip(ours, theirs, strict=True))
        found = (
            self._of_arrays(name, index, a, fitted(b, a) if is_lenient else b) for index, (a, b) in pairs
        )
        return max(found, key=lambda each: each.gravity, default=Deviation(name))

    def _of_arrays(self, name: str, index: int, old: Array, new: Array) -> Deviation:
        if old.shape != new.shape:
            return Deviation(name, math.inf, 0, f"the shape {list(new.shape)} in place of {list(old.shape)}")
        if old.dtype != new.dtype:
            return Deviation(name, math.inf, 0, f"the type {new.dtype} in place of {old.dtype}")
        if old.dtype.kind in "OUS":
            return (
                Deviation(name) if np.array_equal(old, new) else Deviation(name, math.inf, 0, "other strings")
            )
        is_integer = _is_integer(old)
        old, new = (_as_numbers(each).ravel() for each in (old, new))
        sizes = np.abs(old.astype(complex if old.dtype.kind == "c" else float))
        scale = self._scales[name, index] = float(
            sizes[sizes < _STAND_IN].max(initial=self._scales[name, index])
        )
        share = self.shares[is_integer]
        differs = (old != new) & ((old == old) | (new == new))
        # Integers are subtracted as Python's, which neither wrap nor round.
        wide = object if is_integer else np.result_type(old, float)
        with np.errstate(all="ignore"):
            gaps = np.abs(old[differs].astype(wide) - new[differs].astype(wide)).astype(float)
            gaps = gaps[~((sizes[differs] >= _STAND_IN) & (gaps < share * sizes[differs]))]
        return Deviation(
            name, float(np.nan_to_num(gaps, nan=math.inf, posinf=math.inf).max(initial=0)), share * scale
        )


def fitted(got: Array, expected: Array) -> Array:
    """The array in the expected shape and type, as far as that changes none of its numbers."""
    if np.squeeze(got).shape == np.squeeze(expected).shape:
        got = got.reshape(expected.shape)
    if "O" in (got.dtype.kind, expected.dtype.kind):
        return got
    with np.errstate(all="ignore"):
        cast = got.astype(expected.dtype)
    return cast if not _is_integer(expected) or np.array_equal(cast, got) else got


def _is_integer(array: Array) -> bool:
    return "int" in array.dtype.name or array.dtype == bool


def _as_numbers(array: Array) -> Array:
    """The types that NumPy lacks all fit a float."""
    return array if array.dtype.isbuiltin == 1 else array.astype(np.float32)


def arrays_in(value: object) -> Iterator[Array]:
    if isinstance(value, Mapping):
        keys = sorted(value)
        yield from (np.array(list(map(str, keys))), np.asarray([value[key] for key in keys]))
    elif isinstance(value, list):
        for item in value:
            yield from arrays_in(item)
    elif value is not None:
        yield np.asarray(value)


def share_of_nan(value: object) -> float:
    arrays = list(arrays_in(value))
    count = sum(int(np.count_nonzero(each != each)) for each in arrays)
    return count and count / sum(each.size for each in arrays)


class OutputWatch:
    """Two models that agree on NaN, or on what no input moves, may still differ."""

    def __init__(self) -> None:
        self._contents: dict[str, dict[object, set[int]]] = defaultdict(lambda: defaultdict(set))
        self._extremes: dict[str, set[object]] = defaultdict(set)
        self._is_flat: dict[str, bool] = {}

    def note(self, name: str, value: object, sizes: object) -> bool:
        """False if it is nearly all NaN. `sizes` stands for those of the inputs."""
        if share_of_nan(value) >= _NEARLY_ALL:
            return False
        arrays = [each.astype(str) if each.dtype == object else each for each in arrays_in(value)]
        self._contents[name][sizes].add(zlib.crc32(b"".join(each.tobytes() for each in arrays)))
        distinct = [
            np.unique(each if each.dtype.kind == "U" else _as_numbers(each)) for each in arrays if each.size
        ]
        self._extremes[name].add(frozenset(str(each[[0, -1]]) for each in distinct))
        self._is_flat[name] = sum(each.size for each in arrays) != 1 and all(
            len(each) == 1 for each in distinct
        )
        return True

    def doubt(self, name: str, has_several_runs: bool) -> str | None:
        """Why the output says little, if it does."""
        if name not in self._contents:
            return ONLY_NAN
        has_moved = len(self._extremes[name]) > 1 or any(
            len(each) > 1 for each in self._contents[name].values()
        )
        return None if has_moved or not (has_several_runs or self._is_flat[name]) else CONSTANT
