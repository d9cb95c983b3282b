"""The values of an example as runtimes take and give them."""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np
import onnx

from onnxdefs.drawing.examples import Literal, literal_shape
from onnxdefs.proto.literals import tensor_from_literal
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.values.typestrings import canonical_type, split_type
from onnxdefs.values.value_types import show

# Examples are written with about four digits, and a type of 16 bits holds fewer.
_TOLERANCE, _LOOSE_TOLERANCE = (1e-3, 1e-4), (1e-2, 1e-2)


def has_content(literal: Literal) -> bool:
    return "data" in literal or "items" in literal


def content_of(literal: Literal) -> object:
    kind, inner = split_type(canonical_type(literal["type"]))
    if "items" in literal:
        items = list(map(content_of, literal["items"]))
        return next(iter(items), None) if kind == "optional" else items
    if kind == "map":
        return {
            key if inner.startswith("string") else int(key): item for key, item in literal["data"].items()
        }
    return onnx.numpy_helper.to_array(
        onnx.TensorProto.FromString(tensor_from_literal(literal).SerializeToString())
    )


def difference(result: object, literal: Literal) -> str | None:
    """What a runtime gave, in words, if it is not what the example says."""
    if has_content(literal):
        return _difference(result, content_of(literal))
    stated = literal_shape(literal)
    if stated is None or not isinstance(result, np.ndarray):
        return None
    fits = len(stated) == result.ndim and all(
        size == dim for size, dim in zip(result.shape, stated, strict=True) if isinstance(dim, int)
    )
    return None if fits else f"the shape {show(result.shape)}"


def _difference(result: object, stated: object) -> str | None:
    if isinstance(stated, Mapping):
        if not isinstance(result, Mapping) or result.keys() != stated.keys():
            return f"{result!r:.80}"
        return _difference([result[key] for key in stated], list(stated.values()))
    if isinstance(stated, list):
        if not isinstance(result, list) or len(result) != len(stated):
            return counted(len(result), "item") if isinstance(result, list) else "no sequence"
        return next(filter(None, map(_difference, result, stated)), None)
    if stated is None or result is None:
        return None if stated is result else "a value" if stated is None else "no value"
    return _array_difference(np.asarray(result), np.asarray(stated))


def _array_difference(result: np.ndarray, stated: np.ndarray) -> str | None:
    if result.shape != stated.shape:
        return f"the shape {show(result.shape)} in place of {show(stated.shape)}"
    if stated.dtype.kind in "OUSiub":
        is_equal = result.astype(object) == stated.astype(object)
    else:
        tolerance = _LOOSE_TOLERANCE if stated.dtype.itemsize <= 2 else _TOLERANCE
        is_equal = np.isclose(result.astype(complex), stated.astype(complex), *tolerance, equal_nan=True)
    for index in map(tuple, np.argwhere(~np.asarray(is_equal)).tolist()):
        place = f" at {list(index)}" if index else ""
        return f"{show(result.item(*index))} in place of {show(stated.item(*index))}{place}"
    return None
