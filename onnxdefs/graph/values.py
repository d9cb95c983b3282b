"""The values that no operator makes: inputs and constants."""

from __future__ import annotations

import operator
import typing
from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeVar, overload

from onnxdefs import types
from onnxdefs.graph.arrays import element_type, tensor_of
from onnxdefs.graph.sources import Input, Stored, value_of
from onnxdefs.proto.value_types import read_tensor
from onnxdefs.shape_inference.declarations import merge, with_named_dims
from onnxdefs.types import Element, Tensor, Value
from onnxdefs.values.polynomials import symbol
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import Dim, Kind, ValueType

E = TypeVar("E", bound=Element)
V = TypeVar("V", bound=Value)

Shape = Iterable[SupportsIndex | str | None]

_KINDS: dict[object, Kind] = {types.Sequence: "seq", types.Optional: "optional", types.Map: "map"}


@overload
def input(name: str, dtype: type[E], shape: Shape) -> Tensor[E]: ...
@overload
def input(name: str, dtype: type[V], shape: Shape | None = None) -> V: ...
def input(name: str, dtype: type[Element | Value], shape: Shape | None = None) -> Value:
    """An input of the model. A dim is a number, the name of a symbol, or None.

    `dtype` is an element type, or a type such as `Sequence[Tensor[FLOAT]]`, whose tensors have the shape.
    """
    if not isinstance(name, str) or not name:
        raise TypeError(f"an input needs a name, not {name!r}")
    known = annotated_type(dtype, shape)
    if known.kind == "tensor" and shape is None:
        raise TypeError(f"the input {name!r} needs a shape; write None for each dim that is not known")
    return value_of(known, Input(name, known))


@overload
def constant(data: object, dtype: type[E], *, name: str | None = None) -> Tensor[E]: ...
@overload
def constant(data: object, dtype: None = None, *, name: str | None = None) -> Tensor[Any]: ...
def constant(data: object, dtype: type[Element] | None = None, *, name: str | None = None) -> Value:
    """A tensor that is stored in the model: a NumPy array, a TensorProto, or nested lists of numbers.

    Without `dtype`, Python's integers are INT64 and its floats are FLOAT.
    """
    tensor = tensor_of(data, None if dtype is None else element_type(dtype))
    return value_of(read_tensor(tensor), Stored(tensor, checked_name(name)))


def checked_name(name: object) -> str | None:
    if name is None or (isinstance(name, str) and name):
        return name
    raise TypeError(f"a name is a string that is not empty, not {name!r:.60}")


def declare(value: Tensor[E], shape: Shape) -> Tensor[E]:
    """The same tensor, with what you know of its shape and inference does not."""
    try:
        known = merge(value._known, ValueType(shape=_dims(shape)))
    except Violation:
        raise ValueError(f"a value of type {value._known} cannot have the shape {shape}") from None
    return Tensor(with_named_dims(known), value._source, value._index)


def annotated_type(annotation: object, shape: Shape | None = None) -> ValueType:
    """The type that an element type, or an annotation made of `onnxdefs.types`, stands for."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin in _KINDS:
        key = element_type(arguments[0]) if origin is types.Map else UNKNOWN
        return ValueType(_KINDS[origin], key, element=annotated_type(arguments[-1], shape))
    dtype = element_type(arguments[0] if origin is Tensor else annotation)
    return ValueType("tensor", dtype, UNKNOWN if shape is None else _dims(shape))


def _dims(shape: Shape) -> tuple[Dim, ...]:
    if isinstance(shape, str) or not isinstance(shape, Iterable):
        raise TypeError(f"a shape is a tuple of dims, such as ({shape!r},)")
    return tuple(map(_dim, shape))


def _dim(dim: SupportsIndex | str | None) -> Dim:
    if dim is None or isinstance(dim, str):
        return symbol(dim) if dim else UNKNOWN
    if not 0 <= operator.index(dim) < 2**63:
        raise ValueError(f"a dim cannot be {dim}; write None or a name for one that varies")
    return int(dim)
