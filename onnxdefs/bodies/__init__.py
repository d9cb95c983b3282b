"""Building an operator's function body: for any node, or for one."""

from __future__ import annotations

from collections.abc import Sequence

from onnxdefs.bodies.building import BodyError, Use, function_for, nodes_for, static_function_at
from onnxdefs.proto import FunctionProto, NodeProto, TypeProto
from onnxdefs.proto.value_types import read_type
from onnxdefs.registry.default import default_registry
from onnxdefs.schema import OpSchema
from onnxdefs.values.value_types import ANYTHING

__all__ = ["BodyError", "Use", "function_for", "nodes_for", "static_function_at"]


def static_function(schema: OpSchema) -> FunctionProto:
    opsets = schema.function_opset_versions
    return static_function_at(schema, opsets[0], default_registry()) if opsets else FunctionProto()


def serialized_function(schema: OpSchema, opset: int) -> bytes:
    usable = [each for each in schema.function_opset_versions if each <= opset]
    return static_function_at(schema, usable[-1], default_registry()).SerializeToString() if usable else b""


def serialized_function_for_node(
    schema: OpSchema, opset: int, node: bytes, input_types: Sequence[bytes]
) -> bytes:
    usable = [each for each in (schema.body.opsets if schema.body else ()) if each <= opset]
    if not usable:
        return b""
    proto = NodeProto.FromString(node)
    types = dict(enumerate(read_type(TypeProto.FromString(each)) for each in input_types))
    inputs = [types.get(index, ANYTHING) if name else None for index, name in enumerate(proto.input)]
    use = Use(schema, usable[-1], inputs, {a.name: a for a in proto.attribute}, list(map(bool, proto.output)))
    return function_for(use, default_registry()).SerializeToString()
