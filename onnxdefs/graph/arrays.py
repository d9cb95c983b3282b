"""Tensors from Python numbers, NumPy arrays and messages. NumPy itself is never imported."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from onnxdefs.proto import TensorProto
from onnxdefs.proto.literals import flatten
from onnxdefs.proto.tensors import make_tensor, pack_bits
from onnxdefs.values.elements import BITS, BY_NAME, BY_NUMBER, ElementType

_NUMPY_NAMES = {
    "float32": "float",
    "float64": "double",
    "float4e2m1fn": "float4e2m1",
    "float8e8m0fnu": "float8e8m0",
}
_NUMPY_NAMES |= {"float6e2m3fn": "float6e2m3", "float6e3m2fn": "float6e3m2"}
_PLAIN = (
    (bool, ElementType.BOOL),
    (int, ElementType.INT64),
    (int | float, ElementType.FLOAT),
    (int | float | complex, ElementType.COMPLEX64),
    (str | bytes, ElementType.STRING),
)


def element_type(dtype: Any) -> ElementType:
    """One of `onnxdefs.types`, or its number. Raises TypeError."""
    if not hasattr(type(dtype), "__index__") or int(dtype) not in BY_NUMBER:
        raise TypeError(
            f"{dtype!r:.60} is not an element type; use FLOAT, INT64 and so on from onnxdefs.types"
        )
    return BY_NUMBER[int(dtype)]


def is_plain(data: object) -> bool:
    """Whether the data is made of Python's own numbers, which have no element type."""
    return type(data) in (bool, int, float, complex, str, bytes) or isinstance(data, Sequence)


def is_scalar(data: object) -> bool:
    """Whether this is one of NumPy's numbers. An array has a length, even if its rank is 0."""
    return hasattr(data, "dtype") and hasattr(data, "item") and not hasattr(data, "__len__")


def as_python(data: Any) -> Any:
    """A NumPy scalar as Python's number, and anything else as it is."""
    return data.item() if is_scalar(data) else data


def _flattened(data: object) -> tuple[tuple[int, ...], list[Any]]:
    shape, elements = flatten(data)
    has_scalars = any(hasattr(kind, "dtype") for kind in set(map(type, elements)))
    return shape, list(map(as_python, elements)) if has_scalars else elements


def array_type(data: Any) -> ElementType:
    name = "string" if data.dtype.kind in "OUST" else data.dtype.name.replace("_", "")
    if (own := BY_NAME.get(_NUMPY_NAMES.get(name, name))) is None:
        raise TypeError(f"ONNX has no element type for {data.dtype}")
    return own


def plain_type(data: Any) -> ElementType:
    elements = _flattened(data)[1]
    fitting = (dtype for kind, dtype in _PLAIN if all(isinstance(element, kind) for element in elements))
    if (dtype := next(fitting, None)) is None:
        raise TypeError(
            f"{data!r:.60} is neither all numbers nor all text; for a symbolic dim, use the operator Shape"
        )
    return dtype if elements else ElementType.INT64


def tensor_of(data: Any, dtype: ElementType | None = None) -> TensorProto:
    """Raises TypeError or ValueError."""
    if hasattr(data, "SerializeToString") and hasattr(data, "data_type"):
        if dtype not in (None, data.data_type):
            raise ValueError(f"the tensor cannot be read as {dtype}; use the operator Cast")
        return TensorProto.FromString(data.SerializeToString())
    if is_plain(data):
        return make_tensor(dtype or plain_type(data), *_flattened(data))
    if not hasattr(data, "tobytes") or not hasattr(data, "dtype"):
        raise TypeError(f"cannot make a tensor of {data!r:.60}")
    own = array_type(data)
    if own is ElementType.STRING or dtype not in (None, own):
        return make_tensor(dtype or own, data.shape, data.reshape(math.prod(data.shape)).tolist())
    raw = (data.byteswap() if data.dtype.str[0] == ">" else data).tobytes()
    return TensorProto(
        data_type=own, dims=data.shape, raw_data=pack_bits(raw, BITS[own]) if BITS[own] < 8 else raw
    )
