"""The names that the stubs of operators are written with.

This is a stored format: users' generated packages import them from here, so none may go or move.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from onnxdefs.proto import GraphProto, SparseTensorProto, TensorProto, TypeProto
from onnxdefs.proto.files import Message
from onnxdefs.schema import OpSchema
from onnxdefs.types import Element, Ints, Numbers, Tensor, Value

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

Data: TypeAlias = "Tensor[Any] | Message | Numbers"
Body: TypeAlias = "Callable[..., Value | Numbers | Sequence[Value | Numbers]] | Message"
TypeLike: TypeAlias = "type[Element] | type[Value] | Message"
