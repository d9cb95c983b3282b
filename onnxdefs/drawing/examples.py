"""A schema's examples as models of one node, and what inference makes of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from onnxdefs.bodies.graphs import graph_from_text
from onnxdefs.model.findings import Findings
from onnxdefs.model.forms import Inputs
from onnxdefs.model.names import Names
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.model.scopes import Values
from onnxdefs.proto import IR_VERSION, AttributeProto, ModelProto, NodeProto, TypeProto
from onnxdefs.proto.literals import attribute_from_literal, flatten, tensor_from_literal, type_from_literal
from onnxdefs.proto.value_types import read_type
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.rules.builtins.types import sequence
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.value_types import ANYTHING, ValueType

Literal = Mapping[str, Any]


def named_values(schema: OpSchema, example: Literal, side: str) -> list[tuple[str, Literal | None]]:
    """The example's "inputs" or "outputs" in the node's order, each with a name. One left out is ("", None).

    Without `outputs`, the node has just the required ones, and nothing is said about them.
    """
    parameters: Sequence[OpSchema.FormalParameter] = getattr(schema, side)
    given = example.get(side, {})
    for name in given.keys() - {parameter.name for parameter in parameters}:
        hint = did_you_mean(name, [parameter.name for parameter in parameters]) or ""
        raise ValueError(f"{schema.label} has no {quoted(name)} among its {side}. {hint}".strip())
    taken = {parameter.name for parameter in schema.inputs} if side == "outputs" else set()
    values: list[tuple[str, Literal | None]] = []
    for parameter in parameters:
        name, value = parameter.name + "_out" * (parameter.name in taken), given.get(parameter.name)
        if side not in example and side == "outputs" and (not parameter.is_optional or not values):
            values += [(f"{name}_{i}" if i else name, None) for i in range(max(parameter.min_arity, 1))]
        elif parameter.is_variadic:
            items = [value] if isinstance(value, Mapping) else value or ()
            values += [(f"{name}_{i}" if item else "", item) for i, item in enumerate(items)]
        elif isinstance(value, tuple):
            raise ValueError(
                f"{quoted(parameter.name)} is not variadic, so it takes one value and not a list."
            )
        else:
            values.append((name if value else "", value))
    while values and not values[-1][0]:
        values.pop()
    return values


def literal_shape(literal: Literal) -> Sequence[int | str | None] | None:
    """The shape of a tensor, or the one that all tensors in a sequence or optional share."""
    if "shape" in literal:
        shape: Sequence[int | str | None] = literal["shape"]
        return shape
    if "data" in literal and not isinstance(literal["data"], Mapping):
        return flatten(literal["data"])[0]
    shapes = [literal_shape(item) for item in literal.get("items", ())]
    if not shapes or any(each is None or len(each) != len(shapes[0] or ()) for each in shapes):
        return None
    return [dims[0] if len(set(dims)) == 1 else None for dims in zip(*shapes, strict=True)]


def literal_type(literal: Literal) -> TypeProto:
    return type_from_literal(literal["type"], literal_shape(literal))


def example_model(
    schema: OpSchema, example: Literal, registry: Registry, opset: int | None = None, constants: bool = True
) -> ModelProto:
    """The example's node in a model whose outputs have no types. Raises ValueError or TypeError.

    With `constants`, a tensor that has data is an initializer; without, it is an input.
    """
    inputs, outputs = (named_values(schema, example, side) for side in ("inputs", "outputs"))
    opsets = {schema.domain: opset or schema.since_version}
    if "" in registry.domains:
        opsets.setdefault(
            "", (schema.body.imports if schema.body else {}).get("", registry.domain().last_release)
        )
    model = ModelProto(ir_version=IR_VERSION)
    for domain, version in opsets.items():
        model.opset_import.add(domain=domain, version=version)
    graph = model.graph
    graph.name = "example"
    node = NodeProto(op_type=schema.name, domain=schema.domain)
    node.input.extend(name for name, _ in inputs)
    node.output.extend(name for name, _ in outputs)
    node.attribute.extend(_attributes(schema, example, opsets, registry, Names([*node.input, *node.output])))
    graph.node.append(node)
    for name, literal in inputs:
        if literal and constants and "data" in literal and literal_type(literal).HasField("tensor_type"):
            graph.initializer.append(tensor_from_literal(literal, name))
        elif literal:
            graph.input.add(name=name, type=literal_type(literal))
    for name in filter(None, node.output):
        graph.output.add(name=name)
    return model


def _attributes(
    schema: OpSchema, example: Literal, opsets: Mapping[str, int], registry: Registry, names: Names
) -> Iterator[AttributeProto]:
    for name, literal in example.get("attributes", {}).items():
        if name not in schema.attributes:
            hint = did_you_mean(name, schema.attributes) or ""
            raise ValueError(f"{schema.label} has no attribute {quoted(name)}. {hint}".strip())
        kind = schema.attributes[name].type
        is_graph = kind is OpSchema.AttrType.GRAPH and isinstance(literal, str)
        yield attribute_from_literal(
            name, kind, graph_from_text(literal, opsets, registry, names) if is_graph else literal
        )


class ReadExample(NamedTuple):
    """An example's model, and what inference makes of it."""

    model: ModelProto
    node: BoundNode
    values: Values
    findings: Findings
    walk: Walk

    @property
    def inputs(self) -> Inputs:
        return self.values.of(self.node.inputs)


def read_example(
    schema: OpSchema, example: Literal, registry: Registry, opset: int | None = None
) -> ReadExample:
    """Raises ValueError or TypeError."""
    findings = Findings()
    model = example_model(schema, example, registry, opset)
    inputs = [literal for _, literal in named_values(schema, example, "inputs") if literal]
    names = filter(None, model.graph.node[0].input)
    sequences = {name: _sequence(each) for name, each in zip(names, inputs, strict=True) if _has_items(each)}
    walk, graph = Walk(Symbols(info.type for info in model.graph.input)), BoundModel(model, registry).graph
    given = [sequences.get(info.name, ANYTHING) for info in model.graph.input]
    walk.graph(graph, Frame(findings, {}), inputs=given)
    return ReadExample(model, graph.nodes[0], walk.values_in(graph), findings, walk)


def run_example(schema: OpSchema, example: Literal, registry: Registry) -> tuple[Values, Findings]:
    """What inference makes of an example. Raises ValueError or TypeError."""
    read = read_example(schema, example, registry)
    return read.values, read.findings


def _has_items(literal: Literal) -> bool:
    return "items" in literal and literal_type(literal).HasField("sequence_type")


def _sequence(literal: Literal) -> ValueType:
    """A model cannot declare the items of a sequence, but an example does."""
    return sequence(ANYTHING, tuple(read_type(literal_type(item)) for item in literal["items"]))
