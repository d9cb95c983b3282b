"""Teaching the onnx package a domain, so that its own checker and inference know the operators."""

from __future__ import annotations

import atexit
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from onnxdefs.registry import Registry
from onnxdefs.registry.admission import parameter_for
from onnxdefs.registry.default import default_registry
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference import InferenceError, infer_node_outputs

if TYPE_CHECKING:
    import onnx


def register_with_onnx(domain: str, *, registry: Registry | None = None) -> None:
    """Register each schema of a domain that `onnx.defs` lacks, with our rules as its inference."""
    import onnx.defs

    registry = registry or default_registry()
    key = registry.domain(domain).name
    for name in registry.names(key):
        for schema in registry.history(name, key):
            version = schema.since_version
            if (
                not onnx.defs.has(name, version, key)
                or onnx.defs.get_schema(name, version, key).since_version != version
            ):
                onnx.defs.register_schema(_converted(schema, registry))
                atexit.register(_withdraw, name, version, key)


def _withdraw(name: str, version: int, domain: str) -> None:
    """Before 1.23, onnx frees a schema's Python function after Python has ended, and hangs or crashes."""
    import onnx.defs

    with suppress(onnx.defs.SchemaError):
        onnx.defs.deregister_schema(name, version, domain)


def _converted(schema: OpSchema, registry: Registry) -> onnx.defs.OpSchema:
    import onnx

    theirs: Any = onnx.defs.OpSchema

    def attribute(ours: OpSchema.Attribute) -> object:
        if ours.default is None:
            kind = getattr(theirs.AttrType, ours.type.name)
            return theirs.Attribute(ours.name, kind, ours.description, required=ours.required)
        default = onnx.AttributeProto.FromString(ours.default_value.SerializeToString())
        return theirs.Attribute(ours.name, default, ours.description)

    converted: onnx.defs.OpSchema = theirs(
        schema.name,
        schema.domain,
        schema.since_version,
        schema.doc,
        inputs=[parameter_for(theirs, each) for each in schema.inputs],
        outputs=[parameter_for(theirs, each) for each in schema.outputs],
        type_constraints=[
            (each.type_param_str, list(each.allowed_type_strs), "") for each in schema.type_constraints
        ],
        attributes=list(map(attribute, schema.attributes.values())),
    )
    converted.set_type_and_shape_inference_function(_inference(schema, registry))
    return converted


def _inference(schema: OpSchema, registry: Registry) -> Callable[[Any], None]:
    import onnx

    def infer(context: Any) -> None:
        given = [index for index in range(context.get_num_inputs()) if context.has_input(index)]
        node = onnx.NodeProto(op_type=schema.name, domain=schema.domain)
        node.input.extend(f"x{i}" if i in given else "" for i in range(context.get_num_inputs()))
        node.output.extend(f"y{i}" if context.has_output(i) else "" for i in range(context.get_num_outputs()))
        node.attribute.extend(filter(None, map(context.get_attribute, schema.attributes)))
        types = {f"x{i}": context.get_input_type(i) or onnx.TypeProto() for i in given}
        data = {f"x{i}": tensor for i in given if (tensor := context.get_input_data(i)) is not None}
        try:
            outputs = infer_node_outputs(schema, node, types, data, registry=registry)
        except InferenceError as error:
            raise onnx.shape_inference.InferenceError(
                " ".join(each.message for each in error.diagnostics)
            ) from None
        for name, proto in outputs.items():
            context.set_output_type(int(name[1:]), proto)

    return infer
