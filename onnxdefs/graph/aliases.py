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


Ints: TypeAlias = "int | Sequence[Ints]"
Numbers: TypeAlias = "float | Sequence[Numbers]"
Data: TypeAlias = "Tensor[Any] | Message | _Array | Numbers"
Body: TypeAlias = "Callable[..., Value | Numbers | Sequence[Value | Numbers]] | Message"
TypeLike: TypeAlias = "type[Element] | type[Value] | Message"
