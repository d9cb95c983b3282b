"""The data of a drawn node."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from functools import cached_property, reduce
from typing import TypeAlias

from onnxdefs.drawing.narrow import NARROW_CODES
from onnxdefs.proto import TensorProto
from onnxdefs.proto.literals import type_from_literal
from onnxdefs.proto.tensors import make_tensor, pack_bits
from onnxdefs.proto.value_types import followed_count, read_type
from onnxdefs.rules.builtins.types import sequence
from onnxdefs.values.elements import BITS, ElementType
from onnxdefs.values.typestrings import split_type
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, either, show, without_value

Element: TypeAlias = int | float | str
Dims: TypeAlias = tuple[int, ...]


@dataclass(frozen=True)
class DrawnTensor:
    dtype: ElementType
    shape: Dims
    elements: tuple[Element, ...] = field(hash=False)
    """In row-major order. A complex tensor lists real numbers, and each is the imaginary part of the next."""

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def type_string(self) -> str:
        return f"tensor({self.dtype})"

    @cached_property
    def type(self) -> ValueType:
        is_followed = followed_count(self.dtype, self.shape) == len(self.elements)
        return ValueType("tensor", self.dtype, self.shape, self.elements if is_followed else UNKNOWN)

    def proto(self, name: str = "") -> TensorProto:
        if codes := NARROW_CODES.get(self.dtype):
            packed = pack_bits([codes[float(each)] for each in self.elements], BITS[self.dtype])
            return TensorProto(name=name or None, data_type=self.dtype, dims=self.shape, raw_data=packed)
        if self.dtype in (ElementType.COMPLEX64, ElementType.COMPLEX128):
            parts = list(map(float, self.elements))
            numbers = [complex(real, parts[i - 1]) for i, real in enumerate(parts)]
            return make_tensor(self.dtype, self.shape, numbers, name)
        return make_tensor(self.dtype, self.shape, self.elements, name)

    def __str__(self) -> str:
        return f"{self.dtype}{list(self.shape)}" + f"={show(self.elements)}" * (0 < self.size <= 6)


@dataclass(frozen=True)
class Container:
    """A value that is no dense tensor.

    The items of a map are its keys and its values, each as one tensor. A sparse tensor has its dense form.
    """

    type_string: str
    items: tuple[Value, ...]

    @property
    def kind(self) -> str:
        return split_type(self.type_string)[0]

    @cached_property
    def type(self) -> ValueType:
        bare, types = read_type(type_from_literal(self.type_string)), [item.type for item in self.items]
        common = without_value(reduce(either, types)) if types else bare.element
        if self.kind == "seq":
            return sequence(common, tuple(map(without_value, types)))
        if self.kind == "sparse_tensor":
            return bare._replace(shape=types[0].shape)
        return bare._replace(element=common) if self.kind == "optional" else bare

    def __str__(self) -> str:
        return f"{self.kind}({', '.join(map(str, self.items)) or split_type(self.type_string)[1]})"


Value: TypeAlias = DrawnTensor | Container
AttributeValue: TypeAlias = Element | DrawnTensor | tuple[Element | DrawnTensor, ...]


def element_type_of(type_string: str) -> ElementType | None:
    """That of the innermost tensor. An opaque type has none."""
    name = type_string.rstrip(")").rpartition("(")[2].rpartition(",")[2].strip()
    return ElementType.__members__.get(name.upper())
