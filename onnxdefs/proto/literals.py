"""Tensors, types and attributes as schema files write them, to messages and back."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

from onnxdefs.proto import AttributeProto, TensorProto, TypeProto
from onnxdefs.proto.attributes import LIST_FIELDS, make_attribute, read_attribute
from onnxdefs.proto.tensors import make_tensor, read_elements, shortest_float
from onnxdefs.values.elements import BY_NAME, BY_NUMBER, ElementType
from onnxdefs.values.typestrings import canonical_type, split_type


def flatten(data: object) -> tuple[tuple[int, ...], list[Any]]:
    """The shape and the elements of nested lists. Raises ValueError if they are ragged."""
    shape: list[int] = []
    level: list[Any] = [data]
    while any(isinstance(item, list | tuple) for item in level):
        lengths = {len(item) if isinstance(item, list | tuple) else None for item in level}
        if len(lengths) > 1:
            raise ValueError("the nested lists differ in length")
        shape.append(len(level[0]))
        level = [inner for item in level for inner in item]
    return tuple(shape), level


def tensor_from_literal(literal: Mapping[str, Any], name: str = "") -> TensorProto:
    """The tensor of `{type, data}`. A `shape` beside them arranges the data. Raises ValueError."""
    constructor, element = split_type(canonical_type(literal["type"]))
    if constructor not in ("tensor", "sparse_tensor"):
        raise ValueError(f"{literal['type']} is not a tensor type")
    shape, elements = flatten(literal["data"])
    shape = literal.get("shape", shape)
    if not all(type(dim) is int for dim in shape):
        raise ValueError("a tensor with data needs a shape of numbers")
    return make_tensor(BY_NAME[element], shape, elements, name)


def type_from_literal(text: str, shape: Sequence[int | str | None] | None = None) -> TypeProto:
    """The type of a type string. `shape` applies to the tensor innermost in it. Raises ValueError."""
    constructor, inner = split_type(canonical_type(text))
    proto = TypeProto()
    if constructor == "seq":
        proto.sequence_type.elem_type.CopyFrom(type_from_literal(inner, shape))
    elif constructor == "optional":
        proto.optional_type.elem_type.CopyFrom(type_from_literal(inner, shape))
    elif constructor == "map":
        key, _, value = inner.partition(",")
        proto.map_type.key_type = BY_NAME[key]
        proto.map_type.value_type.CopyFrom(type_from_literal(value, shape))
    elif constructor == "opaque":
        proto.opaque_type.domain, _, proto.opaque_type.name = inner.rpartition(",")
    else:
        tensor = proto.tensor_type if constructor == "tensor" else proto.sparse_tensor_type
        tensor.elem_type = BY_NAME[inner]
        if shape is not None:
            tensor.shape.SetInParent()
        for dim in shape or ():
            tensor.shape.dim.add(
                **{} if dim is None else {"dim_param" if isinstance(dim, str) else "dim_value": dim}
            )
    return proto


def attribute_from_literal(name: str, kind: int, literal: object) -> AttributeProto:
    """Raises TypeError or ValueError if the literal does not fit the type."""

    def convert(item: object) -> object:
        if kind in (AttributeProto.TYPE_PROTO, AttributeProto.TYPE_PROTOS) and isinstance(item, str):
            return type_from_literal(item)
        if isinstance(item, Mapping) and {"type", "data"} <= item.keys():
            return tensor_from_literal(item)
        return item

    if kind in LIST_FIELDS and isinstance(literal, list | tuple):
        return make_attribute(name, kind, list(map(convert, literal)))
    return make_attribute(name, kind, convert(literal))


def attribute_literal(attribute: AttributeProto) -> object:
    """An attribute's value as a schema file would write it, or None if it cannot."""

    def convert(item: Any) -> object:
        if isinstance(item, int | float | str):
            return shortest_float(item) if isinstance(item, float) else item
        elements = read_elements(item, math.prod(item.dims)) if hasattr(item, "data_type") else None
        if elements is None:
            return None
        data = list(map(shortest_float, elements) if item.data_type == ElementType.FLOAT else elements)
        return {"type": str(BY_NUMBER[item.data_type]), "shape": list(item.dims), "data": data}

    value = read_attribute(attribute)
    return list(map(convert, value)) if isinstance(value, tuple) else convert(value)
