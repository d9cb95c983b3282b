"""The signatures of the installed onnx package."""

from __future__ import annotations

import onnx

from onnxdefs.registry.admission import from_onnx
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import Domain


def read_registry() -> dict[Domain, list[OpSchema]]:
    schemas = [_with_probed_facts(from_onnx(schema)) for schema in onnx.defs.get_all_schemas_with_history()]
    return {
        Domain(name, low, high, high): [schema for schema in schemas if schema.domain == name]
        for name, (low, high) in sorted(onnx.defs.C.schema_version_map().items())
    }


def _with_probed_facts(schema: OpSchema) -> OpSchema:
    """Add what onnx does not expose to Python, by asking its checker about made-up nodes."""
    if schema.deprecated:
        return schema
    inputs, outputs = max(schema.min_input, min(schema.max_input, 1)), max(schema.min_output, 1)
    input_range = range(schema.min_input, max(len(schema.inputs), schema.min_input) + 1)
    output_range = range(schema.min_output, max(len(schema.outputs), schema.min_output) + 1)
    input_counts = tuple(n for n in input_range if "allowed input" not in _complaint(schema, n, outputs))
    output_counts = tuple(n for n in output_range if "allowed output" not in _complaint(schema, inputs, n))
    return schema._replace(
        input_counts=input_counts if len(input_counts) < len(input_range) else (),
        output_counts=output_counts if len(output_counts) < len(output_range) else (),
        allows_unchecked_attributes="made_up" not in _complaint(schema, inputs, outputs),
    )


def _complaint(schema: OpSchema, inputs: int, outputs: int) -> str:
    names = [f"x{i}" for i in range(inputs)], [f"y{i}" for i in range(outputs)]
    context = onnx.checker.C.CheckerContext()
    context.ir_version, context.opset_imports = onnx.IR_VERSION, {schema.domain: schema.since_version}
    try:
        onnx.checker.check_node(
            onnx.helper.make_node(schema.name, *names, domain=schema.domain, made_up=0), context
        )
    except onnx.checker.ValidationError as error:
        return str(error)
    return ""
