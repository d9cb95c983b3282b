"""Attributes as Python values, and back."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import Any

from google.protobuf.descriptor import FieldDescriptor

from onnxdefs.proto.messages import AttributeProto as A
from onnxdefs.proto.messages import GraphProto, NodeProto
from onnxdefs.proto.tensors import is_plain_tensor

SINGLE_FIELDS: dict[int, str] = {
    A.FLOAT: "f",
    A.INT: "i",
    A.STRING: "s",
    A.TENSOR: "t",
    A.GRAPH: "g",
    A.SPARSE_TENSOR: "sparse_tensor",
    A.TYPE_PROTO: "tp",
}
LIST_FIELDS: dict[int, str] = {
    A.FLOATS: "floats",
    A.INTS: "ints",
    A.STRINGS: "strings",
    A.TENSORS: "tensors",
    A.GRAPHS: "graphs",
    A.SPARSE_TENSORS: "sparse_tensors",
    A.TYPE_PROTOS: "type_protos",
}
FIELDS = SINGLE_FIELDS | LIST_FIELDS
_PLAIN_KINDS: dict[str, int] = {
    FIELDS[kind]: kind for kind in (A.FLOAT, A.INT, A.STRING, A.TENSOR, A.FLOATS, A.INTS, A.STRINGS)
}


def is_plain(attribute: A) -> bool:
    """Whether it has just a name, a type, and numbers, strings or a plain tensor of that type."""
    if len(fields := attribute.ListFields()) != 3:
        return False
    (first, name), (second, value), (third, kind) = fields
    if not name or kind != _plain_kind(first, second, third):
        return False
    return kind != A.TENSOR or is_plain_tensor(value)


@lru_cache(maxsize=256)
def _plain_kind(first: FieldDescriptor, second: FieldDescriptor, third: FieldDescriptor) -> int | None:
    """The cache keeps the descriptors alive, which protobuf would otherwise make anew for each attribute."""
    return _PLAIN_KINDS.get(second.name) if (first.name, third.name) == ("name", "type") else None


def stored_type(attribute: A) -> int:
    """The attribute's type. IR version 1 has no type field, so there the filled field decides."""
    if attribute.type:
        return attribute.type
    filled = {field.name for field, _ in attribute.ListFields()}
    return next((kind for kind, field in FIELDS.items() if field in filled), A.UNDEFINED)


def copy_named(attribute: A, name: str) -> A:
    copy = A.FromString(attribute.SerializeToString())
    copy.name = name
    return copy


def spell_out_type(attribute: A) -> None:
    if not attribute.type:
        attribute.MergeFromString(A(type=A.AttributeType.Name(stored_type(attribute))).SerializeToString())


def read_attribute(attribute: A) -> Any:
    """The value: a number, string or message, or a tuple of them. None if it has no type."""
    kind = attribute.type or stored_type(attribute)
    if field := SINGLE_FIELDS.get(kind):
        value = getattr(attribute, field)
        return value.decode(errors="surrogateescape") if field == "s" else value
    if field := LIST_FIELDS.get(kind):
        items = getattr(attribute, field)[:]
        if field == "strings":
            items = map(bytes.decode, items, repeat("utf-8"), repeat("surrogateescape"))
        return tuple(items)
    return None


def make_attribute(name: str, kind: int, value: Any) -> A:
    """An attribute of the given type. Messages may be ours or onnx's. Raises TypeError on a misfit."""
    attribute = A(name=name, type=A.AttributeType.Name(kind))
    field = FIELDS[kind]
    try:
        if kind in (A.FLOAT, A.INT, A.STRING):
            setattr(attribute, field, _scalar(value))
        elif kind in SINGLE_FIELDS:
            getattr(attribute, field).MergeFromString(value.SerializeToString())
            getattr(attribute, field).SetInParent()
        elif isinstance(value, str | bytes):
            raise TypeError
        elif kind in (A.FLOATS, A.INTS, A.STRINGS):
            getattr(attribute, field).extend([_scalar(item) for item in value])
        else:
            for item in value:
                getattr(attribute, field).add().MergeFromString(item.SerializeToString())
    except (TypeError, ValueError, AttributeError, OverflowError):
        expected = A.AttributeType.Name(kind).lower()
        raise TypeError(f'attribute "{name}" is of type {expected}, and cannot hold {value!r:.80}') from None
    return attribute


def _scalar(value: object) -> object:
    if isinstance(value, str):
        return value.encode(errors="surrogateescape")
    return int(value) if isinstance(value, int) else value


def subgraphs(node: NodeProto) -> Iterator[tuple[str, GraphProto]]:
    """Each graph among a node's attributes, with a label for it."""
    for attribute in node.attribute[:]:
        if attribute.HasField("g") or attribute.graphs:
            yield from graphs_in(attribute)


def graphs_in(attribute: A) -> Iterator[tuple[str, GraphProto]]:
    if attribute.HasField("g"):
        yield attribute.name, attribute.g
    for index, graph in enumerate(attribute.graphs):
        yield f"{attribute.name}[{index}]", graph
