"""Types, tensors and attributes of the wire format as rules see them, and types written back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache

from onnxdefs.proto import AttributeProto, SparseTensorProto, TensorProto, TensorShapeProto, TypeProto
from onnxdefs.proto.attributes import read_attribute
from onnxdefs.proto.tensors import read_elements
from onnxdefs.reporting.limits import MAX_INTEGER_VALUES, MAX_OTHER_VALUES, MAX_RANK
from onnxdefs.values.elements import BY_NUMBER, INTEGER_RANGES, ElementType
from onnxdefs.values.polynomials import Expr, symbol
from onnxdefs.values.unknown import UNKNOWN, Unknown
from onnxdefs.values.value_types import (
    ANYTHING,
    TENSOR_KINDS,
    Contents,
    Dim,
    Item,
    Shape,
    ValueType,
    element_count,
    shaped,
)

_VALUE_LIMITS: dict[ElementType | Unknown, int] = dict.fromkeys(
    (*INTEGER_RANGES, ElementType.BOOL), MAX_INTEGER_VALUES
)

# Names that exporters give to any dim that varies, without meaning that those dims are equal.
WILDCARDS = frozenset(("?", "*", "None", "-1"))


def followed_count(dtype: ElementType | Unknown, shape: Shape) -> int | None:
    """The number of elements, if a tensor of this type and shape is small enough to follow its value."""
    return element_count(shape, _VALUE_LIMITS.get(dtype, MAX_OTHER_VALUES))


def read_type(proto: TypeProto, named_dim: Callable[[str], Dim] = symbol) -> ValueType:
    """`named_dim` gives the dim that a `dim_param` stands for."""
    kind = proto.WhichOneof("value")
    if kind in ("tensor_type", "sparse_tensor_type"):
        tensor = getattr(proto, kind)
        dtype = BY_NUMBER.get(tensor.elem_type, UNKNOWN)
        shape: Shape = UNKNOWN
        if tensor.HasField("shape") and len(dims := tensor.shape.dim) <= MAX_RANK:
            shape = tuple([_read_dim(dim, named_dim) for dim in dims[:]])
        return ValueType("tensor" if kind == "tensor_type" else "sparse_tensor", dtype, shape)
    if kind == "sequence_type":
        return ValueType("seq", element=read_type(proto.sequence_type.elem_type, named_dim))
    if kind == "optional_type":
        return ValueType("optional", element=read_type(proto.optional_type.elem_type, named_dim))
    if kind == "map_type":
        key = BY_NUMBER.get(proto.map_type.key_type, UNKNOWN)
        return ValueType("map", key, element=read_type(proto.map_type.value_type, named_dim))
    if kind == "opaque_type":
        return ValueType(
            "opaque", opaque_name=f"{proto.opaque_type.domain},{proto.opaque_type.name}".lstrip(",")
        )
    return ANYTHING


def _read_dim(dim: TensorShapeProto.Dimension, named_dim: Callable[[str], Dim]) -> Dim:
    if (number := dim.dim_value) > 0:
        return number
    if name := dim.dim_param:
        return named_dim(name) if isinstance(name, str) and name not in WILDCARDS else UNKNOWN
    return 0 if number == 0 and dim.HasField("dim_value") else UNKNOWN  # Some exporters write -1 for unknown.


def _read_dims(dims: list[int]) -> Shape:
    return UNKNOWN if len(dims) > MAX_RANK or (dims and min(dims) < 0) else tuple(dims)


def read_tensor(tensor: TensorProto) -> ValueType:
    dtype, shape = BY_NUMBER.get(tensor.data_type, UNKNOWN), _read_dims(tensor.dims[:])
    count = followed_count(dtype, shape)
    elements = None if count is None else read_elements(tensor, count)
    if elements is None:
        return _stored(dtype, shape)
    return shaped("tensor", dtype, shape, elements)


@lru_cache(maxsize=256)
def _stored(dtype: ElementType | Unknown, shape: Shape) -> ValueType:
    return ValueType("tensor", dtype, shape, is_stored=True)


def read_sparse_tensor(sparse: SparseTensorProto) -> ValueType:
    dtype, shape = BY_NUMBER.get(sparse.values.data_type, UNKNOWN), _read_dims(sparse.dims[:])
    count = followed_count(dtype, shape)
    if count is None:
        return ValueType("sparse_tensor", dtype, shape, is_stored=True)
    return ValueType("sparse_tensor", dtype, shape, _densified(sparse, count))


def _densified(sparse: SparseTensorProto, count: int) -> Contents:
    """All `count` elements of a sparse tensor. They are unknown if its parts do not fit together."""
    values, indices = read_tensor(sparse.values), read_tensor(sparse.indices)
    if values.value is UNKNOWN or indices.value is UNKNOWN or indices.dtype != ElementType.INT64:
        return UNKNOWN
    extents = sparse.dims[:] if len(sparse.indices.dims) == 2 else [count]
    if len(indices.value) != len(values.value) * len(extents):
        return UNKNOWN
    zero = "" if values.dtype == ElementType.STRING else False if values.dtype == ElementType.BOOL else 0
    elements: list[Item] = [zero] * count
    coordinates = iter(indices.value)
    for element in values.value:
        offset = 0
        for extent, coordinate in zip(extents, coordinates, strict=False):
            if not (isinstance(coordinate, int) and 0 <= coordinate < extent):
                return UNKNOWN
            offset = offset * extent + coordinate
        elements[offset] = element
    return tuple(elements)


_READERS: dict[int, Callable[..., ValueType]] = {
    AttributeProto.TENSOR: read_tensor,
    AttributeProto.TENSORS: read_tensor,
    AttributeProto.SPARSE_TENSOR: read_sparse_tensor,
    AttributeProto.SPARSE_TENSORS: read_sparse_tensor,
    AttributeProto.TYPE_PROTO: read_type,
    AttributeProto.TYPE_PROTOS: read_type,
}


def read_attributes(attributes: Iterable[tuple[str, AttributeProto]]) -> dict[str, object]:
    """Each attribute's value. Tensors and types become ValueTypes; a reference is unknown."""
    values: dict[str, object] = {}
    for name, attribute in attributes:
        value = UNKNOWN if attribute.ref_attr_name else read_attribute(attribute)
        if value is not UNKNOWN and (reader := _READERS.get(attribute.type)):
            value = tuple(map(reader, value)) if type(value) is tuple else reader(value)
        values[name] = value
    return values


def is_complete(known: ValueType) -> bool:
    """Whether a TypeProto can hold the type: all of it but the shape is known."""
    return known.type_string is not None


def dim_param(dim: Dim) -> str | None:
    """The text for a symbolic dim. There is none for one over anonymous symbols."""
    return dim.label or (None if dim.is_anonymous else str(dim)) if isinstance(dim, Expr) else None


def write_type(known: ValueType, proto: TypeProto, numbers_only: bool = False) -> None:
    """Add what is known to a type. What the type says beyond that, such as denotations, stays."""
    if known.kind in TENSOR_KINDS:
        tensor = proto.tensor_type if known.kind == "tensor" else proto.sparse_tensor_type
        tensor.SetInParent()
        if known.dtype is not UNKNOWN:
            tensor.elem_type = known.dtype
        if known.shape is not UNKNOWN:
            _write_shape(known.shape, tensor.shape, numbers_only)
    elif known.kind == "opaque":
        proto.opaque_type.domain, _, proto.opaque_type.name = str(known.opaque_name).rpartition(",")
    elif known.kind is not UNKNOWN:
        if known.kind == "map" and known.dtype is not UNKNOWN:
            proto.map_type.key_type = known.dtype
        holder = getattr(proto, "sequence_type" if known.kind == "seq" else f"{known.kind}_type")
        holder.SetInParent()
        if known.element is not UNKNOWN:
            inner = holder.value_type if known.kind == "map" else holder.elem_type
            write_type(known.element, inner, numbers_only)


def _write_shape(shape: tuple[Dim, ...], proto: TensorShapeProto, numbers_only: bool) -> None:
    proto.SetInParent()
    dims = proto.dim
    entries = dims[:] if len(dims) else [dims.add() for _ in shape]
    for dim, entry in zip(shape, entries, strict=False):
        if type(dim) is int:
            entry.dim_value = dim
        elif numbers_only:
            continue
        elif text := dim_param(dim):
            entry.dim_param = text
        elif entry.dim_value < 0 or entry.dim_param in WILDCARDS:
            entry.ClearField("value")  # A reader would take it for a number, or for one symbol.
