"""A type as a model writes it: no part is missing, and each is one that exists."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.proto import TypeProto
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.values.elements import BITS, BY_NUMBER, INTEGER_RANGES, ElementType

_KEY_TYPES = {ElementType.STRING, *(each for each in INTEGER_RANGES if BITS[each] >= 8)}
_TENSORS = ("tensor_type", "sparse_tensor_type")
_INNER_FIELDS = {"sequence_type": "elem_type", "optional_type": "elem_type", "map_type": "value_type"}


class _Layer(NamedTuple):
    kind: str
    number: int | None
    """A tensor's element type, or a map's key type."""
    inner: TypeProto | None
    """What it holds, if that is set."""

    def lacks(self, what: str, hint: str | None = None) -> Problem:
        name = self.kind.removesuffix("_type").replace("_", " ")
        return Problem("invalid-type", f"The {name} type has no {what}.", hint)

    def problem(self, has_inner: bool) -> Problem | None:
        is_map = self.kind == "map_type"
        if self.number is not None and self.number not in BY_NUMBER:
            return self.lacks(f"known {'key' if is_map else 'element'} type")
        if self.kind in _INNER_FIELDS and not has_inner:
            return self.lacks("value type" if is_map else "type for what it holds")
        return None


def _layers(declared: TypeProto | None) -> Iterator[_Layer]:
    while declared is not None and (kind := declared.WhichOneof("value")):
        part, field = getattr(declared, kind), _INNER_FIELDS.get(kind)
        declared = getattr(part, field) if field and part.HasField(field) else None
        number = part.elem_type if kind in _TENSORS else part.key_type if kind == "map_type" else None
        yield _Layer(kind, number, declared)


def element_types(declared: TypeProto) -> Iterator[int]:
    """Those of tensors and of keys, at any depth."""
    return (layer.number for layer in _layers(declared) if layer.number)


def outermost_problem(declared: TypeProto) -> Problem | None:
    """What onnx's basic check asks of an input or output of the main graph."""
    if (layer := next(_layers(declared), None)) is None:
        return Problem("invalid-type", "An input or output of the main graph needs a type.")
    if problem := layer.problem(layer.inner is not None):
        return problem
    if layer.kind == "opaque_type" and not declared.opaque_type.name:
        return layer.lacks("name")
    if layer.kind in _TENSORS and not getattr(declared, layer.kind).HasField("shape"):
        return layer.lacks("shape", "declare at least the rank; the dims may stay unknown.")
    return None


def unknown_type_problem(declared: TypeProto) -> Problem | None:
    """What onnx's basic check asks of every declaration."""
    for number in element_types(declared):
        if number not in BY_NUMBER:
            return Problem("invalid-type", f"There is no element type {number}.")
    return None


def inner_problem(declared: TypeProto, is_required: bool) -> Problem | None:
    """The first fault at any depth. Where the whole type may be left out, a missing part is only suspect."""
    if problem := unknown_type_problem(declared):
        return problem
    for layer in _layers(declared):
        if problem := layer.problem(layer.inner is not None and layer.inner.WhichOneof("value") is not None):
            return problem if is_required else problem._replace(severity="warning")
        if layer.kind == "map_type" and (key := BY_NUMBER[layer.number or 0]) not in _KEY_TYPES:
            message = f"The keys of a map are strings or integers of 8 to 64 bits, not {key}."
            return Problem("invalid-type", message)
    return None
