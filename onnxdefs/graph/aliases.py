"""The names that the stubs of operators are written with."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

from onnxdefs.proto import GraphProto, SparseTensorProto, TensorProto, TypeProto
from onnxdefs.proto.files import Message
from onnxdefs.schema import OpSchema
from onnxdefs.types import Element, Tensor, Value

__all__ = [
    "Body",
    "Data",
    "GraphProto",
    "Ints",
    "Message",
    "Numbers",
    "OpSchema",
    "SparseTensorProto",
    "TensorProto",
    "TypeLike",
    "TypeProto",
]


class _Array(Protocol):
    def tobytes(self) -> bytes: ...


# Two levels are spelled out, since a recursive alias derails mypy's inference of nested calls.
Ints: TypeAlias = int | Sequence[int] | Sequence[Sequence[Any]] | _Array
Numbers: TypeAlias = float | Sequence[float] | Sequence[Sequence[Any]] | _Array
Data: TypeAlias = "Tensor[Any] | Message | Numbers"
Body: TypeAlias = "Callable[..., Value | Numbers | Sequence[Value | Numbers]] | Message"
TypeLike: TypeAlias = "type[Element] | type[Value] | Message"
