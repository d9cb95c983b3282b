"""What a value comes from. Each source has a serial, so sorting by it puts a node after its inputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from onnxdefs import types
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, TensorProto
from onnxdefs.shape_inference.declarations import with_named_dims
from onnxdefs.types import Value
from onnxdefs.values.polynomials import next_serial
from onnxdefs.values.value_types import ValueType

_CLASSES: dict[Any, type[Value]] = {"seq": types.Sequence, "optional": types.Optional, "map": types.Map}


@dataclass(eq=False, slots=True)
class Source:
    serial: int = field(default_factory=next_serial, kw_only=True)


@dataclass(eq=False, slots=True)
class Input(Source):
    name: str
    known: ValueType


@dataclass(eq=False, slots=True)
class Stored(Source):
    tensor: TensorProto


@dataclass(eq=False, slots=True)
class Trace(Source):
    """One call of a Python function that stands for a subgraph. It is the source of its parameters."""

    name: str
    parameters: Sequence[ValueType] = ()
    results: Sequence[Value] = ()


@dataclass(eq=False, slots=True)
class Node(Source):
    signature: Signature
    inputs: Sequence[Value | None]
    attributes: Mapping[str, AttributeProto]
    traces: Sequence[Trace]
    outputs: Sequence[ValueType] = ()


def value_of(known: ValueType, source: Source, index: int = 0) -> Any:
    return _CLASSES.get(known.kind, types.Tensor)(with_named_dims(known), source, index)
