"""What a value comes from. Each source has a serial, so sorting by it puts a node after its inputs."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from onnxdefs import types
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.reading import BoundModel
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, TensorProto
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.shape_inference.declarations import with_named_dims
from onnxdefs.types import Value
from onnxdefs.values.polynomials import next_serial
from onnxdefs.values.value_types import ValueType, forget_symbols

_CLASSES: dict[object, type[Value]] = {"seq": types.Sequence, "optional": types.Optional, "map": types.Map}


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
    name: str | None = None


@dataclass(eq=False, slots=True)
class Trace(Source):
    """One call of a Python function that stands for a subgraph. It is the source of its parameters."""

    name: str
    parameters: Sequence[ValueType] = ()
    results: Sequence[Value] = ()

    @property
    def result_types(self) -> list[ValueType]:
        """As they are seen from outside."""
        return [forget_symbols(value._known, self.serial) for value in self.results]


@dataclass(eq=False, slots=True)
class Computation(Source):
    """What computes values from others."""

    inputs: Sequence[Value | None]


@dataclass(eq=False, slots=True)
class Idiom(Computation):
    """One of Python's operators. Its nodes depend on the opset, so they are written when that is settled."""

    text: str
    write: Callable[[int], Value]
    """Its value, from new nodes of the given opset."""


@dataclass(eq=False, slots=True)
class Inlined(Computation):
    """An existing model. Its graph has one input for each of `inputs`, and no output twice."""

    model: BoundModel
    prefix: str

    @property
    def label(self) -> str:
        return f"the inlined model {quoted(self.prefix.removesuffix('/') or self.model.proto.graph.name)}"


@dataclass(eq=False, slots=True)
class Node(Computation):
    signature: Signature
    attributes: Mapping[str, AttributeProto]
    traces: Sequence[Trace]
    name: str | None = None
    outputs: Sequence[ValueType] = ()

    @property
    def input_types(self) -> Inputs:
        return tuple([None if value is None else value._known for value in self.inputs])

    def form(self, wanted: Sequence[bool]) -> Form:
        present = tuple([value is not None for value in self.inputs])
        return Form(self.signature, present, tuple(wanted), list(self.attributes.items()))


def value_of(known: ValueType, source: Source, index: int = 0) -> Value:
    return _CLASSES.get(known.kind, types.Tensor)(with_named_dims(known), source, index)
