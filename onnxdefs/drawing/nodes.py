"""A drawn node: frozen data, from which a model of one node is made."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from onnxdefs.drawing.values import AttributeValue, Value
from onnxdefs.schema import OpSchema
from onnxdefs.values.value_types import ValueType, show


@dataclass(frozen=True)
class DrawnNode:
    schema: OpSchema
    opset: int
    attributes: Mapping[str, AttributeValue] = field(hash=False)
    """Those that the node sets. A graph is its text in the language of bodies, and a type its string."""
    inputs: tuple[Value | None, ...]
    outputs: tuple[bool, ...]
    """Whether the node asks for the output at each position."""
    constants: frozenset[int] = frozenset()
    """The positions of the tensors that are initializers. The other inputs are fed."""
    symbolic: frozenset[tuple[int, int]] = frozenset()
    """The position and the axis of each dim that the model declares as a symbol."""

    def parameter(self, position: int) -> OpSchema.FormalParameter:
        return parameter_at(self.schema.inputs, position)

    @property
    def input_types(self) -> list[ValueType | None]:
        return [value.type if value else None for value in self.inputs]

    @property
    def input_names(self) -> list[str]:
        return [_name(self.schema.inputs, at) if value else "" for at, value in enumerate(self.inputs)]

    @property
    def output_names(self) -> list[str]:
        names = (_name(self.schema.outputs, at) if wanted else "" for at, wanted in enumerate(self.outputs))
        taken = set(filter(None, self.input_names))
        return [name + "_out" * (name in taken) for name in names]

    @property
    def feeds(self) -> dict[str, Value]:
        named = enumerate(zip(self.input_names, self.inputs, strict=True))
        return {name: value for at, (name, value) in named if value and at not in self.constants}

    def __str__(self) -> str:
        named = enumerate(zip(self.input_names, self.inputs, strict=True))
        inputs = [
            f"{name}: {'const ' * (at in self.constants)}{value}" for at, (name, value) in named if name
        ]
        attributes = [f"{name}={show(value)}" for name, value in self.attributes.items()]
        outputs = ", ".join(filter(None, self.output_names))
        return f"{self.schema.label}({', '.join(inputs + attributes)}) -> {outputs}"


def parameter_at(parameters: Sequence[OpSchema.FormalParameter], position: int) -> OpSchema.FormalParameter:
    return parameters[min(position, len(parameters) - 1)]


def _name(parameters: Sequence[OpSchema.FormalParameter], position: int) -> str:
    parameter = parameter_at(parameters, position)
    return f"{parameter.name}_{position + 1 - len(parameters)}" if parameter.is_variadic else parameter.name
