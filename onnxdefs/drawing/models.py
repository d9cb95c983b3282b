"""The model of one drawn node."""

from __future__ import annotations

from onnxdefs.bodies.graphs import graph_from_text
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.values import DrawnTensor
from onnxdefs.model.findings import Findings
from onnxdefs.model.ir_versions import ir_version
from onnxdefs.model.names import Names
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import AttributeProto, ModelProto
from onnxdefs.proto.literals import attribute_from_literal
from onnxdefs.proto.value_types import read_type, write_type
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.annotating import annotate
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, map_dims

_BASE_OPSET = 17
"""The default domain's opset beside an operator of another domain that has no body."""


def opsets_of(node: DrawnNode, registry: Registry) -> dict[str, int]:
    body = node.schema.body
    base = {"": _BASE_OPSET} if "" in registry.domains else {}
    return {**base, **(body.imports if body else {}), node.schema.domain: node.opset}


def attribute_protos(node: DrawnNode, registry: Registry) -> list[AttributeProto]:
    """Raises ValueError or TypeError if a value does not fit its attribute."""
    names = Names([*node.input_names, *node.output_names])

    def stored(value: object, kind: OpSchema.AttrType) -> object:
        if isinstance(value, tuple):
            return [stored(each, kind) for each in value]
        if isinstance(value, str) and kind in (OpSchema.AttrType.GRAPH, OpSchema.AttrType.GRAPHS):
            return graph_from_text(value, opsets_of(node, registry), registry, names)
        return value.proto() if isinstance(value, DrawnTensor) else value

    kinds = ((name, value, node.schema.attributes[name].type) for name, value in node.attributes.items())
    return [attribute_from_literal(name, kind, stored(value, kind)) for name, value, kind in kinds]


def model_of(node: DrawnNode, registry: Registry, outputs: list[ValueType]) -> ModelProto:
    """`outputs` are the types that follow from the data. They give a rank where the model cannot tell it."""
    model = _untyped_model(node, registry, node.constants)
    annotate(walk_model(BoundModel(model, registry), Findings()))
    known = [each for each, wanted in zip(outputs, node.outputs, strict=True) if wanted]
    for info, output in zip(model.graph.output, known, strict=True):
        write_type(map_dims(output, lambda _: UNKNOWN), info.type)
    types = [*filter(None, node.input_types), *(read_type(info.type) for info in model.graph.output)]
    types += [value.type for value in node.attributes.values() if isinstance(value, DrawnTensor)]
    model.ir_version = ir_version(opsets_of(node, registry), types, bool(node.constants))
    return model


def inferred_in_model(node: DrawnNode, registry: Registry) -> tuple[list[ValueType], list[Diagnostic]]:
    """The outputs and the findings of a node whose subgraphs, body or native rule have a say."""
    model = _untyped_model(node, registry, frozenset())
    walk, findings = Walk(Symbols(info.type for info in model.graph.input)), Findings()
    graph = BoundModel(model, registry).graph
    walk.graph(graph, Frame(findings, {}), inputs=list(filter(None, node.input_types)))
    return [walk.values_in(graph).type_of(name) for name in node.output_names], findings.diagnostics


def _untyped_model(node: DrawnNode, registry: Registry, constants: frozenset[int]) -> ModelProto:
    model, inputs, outputs = ModelProto(producer_name="onnxdefs"), node.input_names, node.output_names
    for domain, version in opsets_of(node, registry).items():
        model.opset_import.add(domain=domain, version=version)
    graph, schema = model.graph, node.schema
    graph.name = schema.name
    attributes = attribute_protos(node, registry)
    graph.node.add(
        op_type=schema.name, domain=schema.domain or None, input=inputs, output=outputs, attribute=attributes
    )
    for position, (name, value) in enumerate(zip(inputs, node.inputs, strict=True)):
        if isinstance(value, DrawnTensor) and position in constants:
            graph.initializer.append(value.proto(name))
        elif value:
            declared = graph.input.add(name=name).type
            write_type(value.type, declared)
            for axis, dim in enumerate(declared.tensor_type.shape.dim):
                if (position, axis) in node.symbolic:
                    dim.dim_param = f"{name}_{axis}"
    for name in filter(None, outputs):
        graph.output.add(name=name)
    return model
