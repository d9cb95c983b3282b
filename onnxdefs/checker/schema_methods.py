"""The methods of `onnx.defs.OpSchema` that run a schema. `OpSchema` has them done here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from onnxdefs.bodies import building
from onnxdefs.checker.contexts import CheckerContext, raise_errors
from onnxdefs.checker.nodes import node_problems
from onnxdefs.checker.setting import Setting
from onnxdefs.model.nodes import Binder
from onnxdefs.model.signature import Signature
from onnxdefs.proto import IR_VERSION, FunctionProto, NodeProto, TypeProto
from onnxdefs.proto.files import Message, expect
from onnxdefs.proto.value_types import read_type
from onnxdefs.registry.default import default_registry
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.context import rules_as_function
from onnxdefs.values.value_types import ANYTHING

__all__ = ["function_for_node", "rules_as_function", "static_function", "verify"]


def verify(schema: OpSchema, node: Message) -> None:
    setting = Setting.of(CheckerContext(IR_VERSION, {schema.domain: schema.since_version}))
    signature = Signature(schema, setting.registry, schema.since_version)
    bound = Binder.of(signature).node(expect(node, NodeProto))
    bound.form = bound.form.under(signature)  # As in onnx, whichever operator the node names.
    setting.findings.extend(bound.path, node_problems(bound, setting), bound.proto)
    raise_errors(setting.findings)


def static_function(schema: OpSchema, opset: int) -> FunctionProto:
    signature = _latest(schema, schema.function_opset_versions, opset)
    return building.static_function(signature) if signature else FunctionProto()


def function_for_node(
    schema: OpSchema, opset: int, node: bytes, input_types: Sequence[bytes]
) -> FunctionProto:
    if (signature := _latest(schema, schema.body.opsets if schema.body else (), opset)) is None:
        return FunctionProto()
    form = Binder.of(signature).node(NodeProto.FromString(node)).form.under(signature)
    types = dict(enumerate(read_type(TypeProto.FromString(each)) for each in input_types))
    inputs = [types.get(index, ANYTHING) if present else None for index, present in enumerate(form.present)]
    return building.function_for(form, inputs)


def _latest(schema: OpSchema, opsets: Iterable[int], limit: int) -> Signature | None:
    usable = [each for each in opsets if each <= limit]
    return Signature(schema, default_registry(), usable[-1]) if usable else None
