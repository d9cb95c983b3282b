"""Inputs for a model, of sizes that it accepts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray

from onnxdefs.proto import ModelProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.sizes.acceptance import accepts
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.values.elements import ElementType as E
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, map_dims

Array = NDArray[np.generic]
Feeds = Mapping[str, Array | list[Array]]

_NUMPY_TYPES: dict[object, str] = {
    E.FLOAT: "float32",
    E.DOUBLE: "float64",
    E.STRING: "object",
    **{each: str(each) for each in (E.FLOAT16, E.BOOL, E.INT8, E.INT16, E.INT32, E.INT64)},
    **{each: str(each) for each in (E.UINT8, E.UINT16, E.UINT32, E.UINT64)},
}
_OPEN_SIZE = 3
_WORDS = ("one", "two words", "Three")


class VerificationError(ValueError):
    """The two models cannot be compared."""


def input_types(
    model: ModelProto, registry: Registry, dims: Dims, shapes: Shapes
) -> list[dict[str, ValueType]]:
    """The inputs at sizes above 1, since a dim of 1 hides a wrong axis, and then at the smallest."""
    least = accepts(model, dims=dims, shapes=shapes, registry=registry)
    if least.example is None or least.failed:
        raise VerificationError("no sizes were found that the model accepts; see `onnxdefs accepts`")
    wishes = {name: max(size, 2) + index % 3 for index, (name, size) in enumerate(least.example.items())}
    larger = None if shapes else accepts(model, dims={**wishes, **dims}, registry=registry).example
    examples = [each for each in (larger, least.example) if each is not None and dims.items() <= each.items()]
    return [_types_at(model, sizes, shapes) for sizes in examples or [least.example]]


def _types_at(model: ModelProto, sizes: Dims, shapes: Shapes) -> dict[str, ValueType]:
    stored = {tensor.name for tensor in model.graph.initializer}
    types = Symbols.of(model.graph, bind_sizes(model.graph, sizes, shapes)).inputs
    return {name: known for name, known in types.items() if name not in stored}


def sample_feeds(types: Mapping[str, ValueType]) -> Iterator[Feeds]:
    """Integers may be ids, masks or lengths, so there are several tries, each tamer than the last."""
    for low, high in ((0, 1), (1, 1), (0, 0)):
        random = np.random.default_rng(0)
        yield {name: _value(name, known, random, low, high) for name, known in types.items()}


def _value(
    name: str, known: ValueType, random: np.random.Generator, low: int, high: int
) -> Array | list[Array]:
    if known.kind == "optional" and known.element is not UNKNOWN:
        return _value(name, known.element, random, low, high)
    if known.kind == "seq" and known.element is not UNKNOWN:
        # A dim without a name is still open, and --shape does not reach it.
        element = map_dims(known.element, lambda dim: dim if isinstance(dim, int) else _OPEN_SIZE)
        return [_array(name, element, random, low, high) for _ in range(_OPEN_SIZE)]
    return _array(name, known, random, low, high)


def _array(name: str, known: ValueType, random: np.random.Generator, low: int, high: int) -> Array:
    if known.kind != "tensor" or known.dtype not in _NUMPY_TYPES:
        raise VerificationError(f"no value can be made for the input {quoted(name)}, which is {known}")
    if known.shape is UNKNOWN or not all(isinstance(dim, int) for dim in known.shape):
        raise VerificationError(f"the shape of the input {quoted(name)} is not known; give it with --shape")
    shape, dtype = [dim for dim in known.shape if isinstance(dim, int)], np.dtype(_NUMPY_TYPES[known.dtype])
    if dtype.kind == "O":
        return np.asarray(random.choice(_WORDS, shape), dtype)
    if dtype.kind == "f":
        return np.asarray(random.uniform(0.5 if low else -1, 1, shape), dtype)
    return np.asarray(random.integers(low, high, shape, endpoint=True), dtype)
