"""Values for a model's inputs: made up, or from the user's file."""

from __future__ import annotations

import zipfile
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from onnx.helper import tensor_dtype_to_np_dtype

from onnxdefs.conformance.comparison.contenders import ComparisonError, fed_inputs
from onnxdefs.conformance.comparison.integers import Span, Spans
from onnxdefs.proto import GraphProto
from onnxdefs.reporting.diagnostics import did_you_mean, listed, quoted
from onnxdefs.running import Feeds
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.values.elements import INTEGER_RANGES
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType

Array = NDArray[np.generic]

_OPEN_SIZE = 3
_BITS = Spans((0, 1), (0, 1))


class Style(NamedTuple):
    floats: tuple[float, float]
    integers: Literal["usual", "extreme"] | Span


class Maker(NamedTuple):
    types: Mapping[str, ValueType]
    spans: Mapping[str, Spans]
    words: Sequence[str]

    def feeds(self, style: Style, seed: int) -> dict[str, object]:
        random = np.random.default_rng(seed)
        return {name: self._value(name, known, style, seed, random) for name, known in self.types.items()}

    def _value(
        self, name: str, known: ValueType, style: Style, seed: int, random: np.random.Generator
    ) -> object:
        if known.kind in ("optional", "seq") and known.element is not UNKNOWN:
            items = [self._value(name, known.element, style, seed, random) for _ in range(_OPEN_SIZE)]
            return items if known.kind == "seq" else items[0]
        if known.kind != "tensor" or known.dtype is UNKNOWN or known.shape is UNKNOWN:
            raise ComparisonError(f"no value can be made for the input {quoted(name)}, which is {known}")
        shape = [dim if isinstance(dim, int) else _OPEN_SIZE for dim in known.shape]
        dtype = tensor_dtype_to_np_dtype(known.dtype)
        if dtype.kind == "O":
            return np.asarray(random.choice(self.words, shape), dtype)
        if "mask" in name.lower() and style.integers != (0, 0):
            return _mask(shape, random, is_full=seed % 2 == 0 or style.integers == (1, 1)).astype(dtype)
        if known.dtype not in INTEGER_RANGES and dtype.kind != "b":
            return np.asarray(random.uniform(*style.floats, shape)).astype(dtype)
        span = style.integers
        low, high = getattr(self.spans.get(name, _BITS), span) if isinstance(span, str) else span
        numbers = np.asarray(random.integers(low, high, shape, endpoint=True))
        if numbers.size and seed < 2:  # Chance would seldom hit the ends.
            numbers.flat[0] = (high, low)[seed]
        return numbers.astype(dtype)


def _mask(shape: Sequence[int], random: np.random.Generator, is_full: bool) -> Array:
    """Ones and then padding. Implementations rightly part on other numbers, and on a row that hides all."""
    if is_full or not shape or not shape[-1]:
        return np.ones(shape)
    return np.asarray(np.arange(shape[-1]) <= random.integers(0, shape[-1], (*shape[:-1], 1)))


def read_feeds(path: str, graph: GraphProto) -> Feeds:
    """Those of an .npz file, by name or in order, or the one of an .npy file. Raises ComparisonError."""
    try:
        content = np.load(path)
        arrays = {"arr_0": content} if isinstance(content, np.ndarray) else dict(content)
    except (ValueError, EOFError, zipfile.BadZipFile):
        raise ComparisonError(f"{path} is not an .npz file of plain arrays, as numpy.savez writes") from None
    types, needed = Symbols.of(graph).inputs, [info.name for info in fed_inputs(graph)]
    if list(arrays) == [f"arr_{index}" for index in range(len(needed))]:
        arrays = dict(zip(needed, arrays.values(), strict=True))
    for name in arrays.keys() - types.keys():
        hint = did_you_mean(name, types) or f"the inputs are {listed(map(quoted, needed), 'and')}."
        raise ComparisonError(f"{path} has {quoted(name)}, which is no input; {hint}")
    if missing := [name for name in needed if name not in arrays]:
        raise ComparisonError(f"{path} lacks {listed(map(quoted, missing), 'and')}")
    return {name: _typed(array, types[name], f"{quoted(name)} in {path}") for name, array in arrays.items()}


def _typed(array: Array, known: ValueType, subject: str) -> object:
    """NumPy makes doubles and 64-bit integers unless it is told otherwise. A sequence comes stacked."""
    if known.element is not UNKNOWN:
        if known.kind == "seq" and array.ndim:
            return [_typed(each, known.element, subject) for each in array]
        return _typed(array, known.element, subject)
    if known.dtype is UNKNOWN:
        return array
    dtype = tensor_dtype_to_np_dtype(known.dtype)
    if (dtype.kind == "O") == (array.dtype.kind in "US"):
        with np.errstate(all="ignore"):
            cast = array.astype(str).astype(dtype) if dtype.kind == "O" else array.astype(dtype)
        if dtype.kind not in "iub" or np.array_equal(cast, array):
            return cast
    raise ComparisonError(f"{subject} holds {array.dtype.name} values that do not fit {known}")
