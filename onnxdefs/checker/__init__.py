"""Checking models: `check`, and the functions of `onnx.checker`."""

from __future__ import annotations

from collections.abc import Iterable

from onnxdefs.checker import functions
from onnxdefs.checker.attributes import attribute_problems
from onnxdefs.checker.contexts import C, CheckerContext, FullCheckError, LexicalScopeContext, ValidationError
from onnxdefs.checker.element_types import check_element_types, declared_element_types
from onnxdefs.checker.external_data import ExternalData
from onnxdefs.checker.graphs import GraphChecker
from onnxdefs.checker.models import add_inference, check_structure, read_model
from onnxdefs.checker.nodes import node_problems
from onnxdefs.checker.setting import Setting
from onnxdefs.checker.tensors import sparse_tensor_problems, tensor_problems
from onnxdefs.checker.value_infos import value_info_problems
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.signature import Signature
from onnxdefs.proto import (
    IR_VERSION,
    AttributeProto,
    FunctionProto,
    GraphProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
    ValueInfoProto,
)
from onnxdefs.proto.attributes import graphs_in
from onnxdefs.proto.files import MAX_MESSAGE_BYTES, Message, ModelError, ModelSource, expect
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry, onnx_opset_version
from onnxdefs.reporting.diagnostics import Problem, Report
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key

__all__ = [
    "DEFAULT_CONTEXT",
    "LEXICAL_SCOPE_CONTEXT",
    "MAXIMUM_PROTOBUF",
    "C",
    "ValidationError",
    "check",
    "check_attribute",
    "check_function",
    "check_graph",
    "check_model",
    "check_node",
    "check_sparse_tensor",
    "check_tensor",
    "check_value_info",
]

MAXIMUM_PROTOBUF = MAX_MESSAGE_BYTES
DEFAULT_CONTEXT = CheckerContext(IR_VERSION, {"": onnx_opset_version()})
LEXICAL_SCOPE_CONTEXT = LexicalScopeContext()

# Unless it is asked for more, onnx refuses an unknown operator only in these domains.
_CLOSED_IN_ONNX = ("", "ai.onnx.ml", "ai.onnx.training")


def check(model: ModelSource, *, registry: Registry | None = None) -> Report:
    """Every finding in a model: a path, bytes, or a ModelProto. An invalid model raises nothing."""
    registry = registry or default_registry()
    try:
        proto, external = read_model(model)
    except ModelError as error:
        return Report([Problem("unreadable-model", error.cause).at("")])
    findings = check_structure(proto, external, registry, registry.domains, is_full=True)
    add_inference(proto, registry, findings)
    return Report(findings.diagnostics)


def check_model(
    model: ModelSource,
    full_check: bool = False,
    skip_opset_compatibility_check: bool = False,
    check_custom_domain: bool = False,
    check_external_data_files: bool = True,
    *,
    registry: Registry | None = None,
) -> None:
    """Raise ValidationError for an invalid model. `full_check` adds the operators' rules and inference."""
    registry = registry or default_registry()
    try:
        proto, external = read_model(model, check_external_data_files)
    except ModelError as error:
        raise ValidationError(str(error), [Problem("unreadable-model", error.cause).at("")]) from None
    closed = None if check_custom_domain else _CLOSED_IN_ONNX
    findings = check_structure(
        proto, external, registry, closed, full_check, not skip_opset_compatibility_check
    )
    _raise(findings)
    if full_check:
        add_inference(proto, registry, findings)
        _raise(findings, FullCheckError)


def check_graph(
    graph: Message,
    ctx: CheckerContext = DEFAULT_CONTEXT,
    lexical_scope_ctx: LexicalScopeContext = LEXICAL_SCOPE_CONTEXT,
    *,
    registry: Registry | None = None,
) -> None:
    """Check a GraphProto as the main graph of a model. Raises ValidationError."""
    setting = _setting(ctx, registry)
    GraphChecker(setting).graph(expect(graph, GraphProto), Path())
    _raise(setting.findings)


def check_node(
    node: Message,
    ctx: CheckerContext = DEFAULT_CONTEXT,
    lexical_scope_ctx: LexicalScopeContext = LEXICAL_SCOPE_CONTEXT,
    *,
    registry: Registry | None = None,
) -> None:
    """Check a NodeProto against its schema. Raises ValidationError."""
    setting = _setting(ctx, registry)
    GraphChecker(setting).node(expect(node, NodeProto))
    _raise(setting.findings)


def check_function(
    function: Message,
    ctx: CheckerContext | None = None,
    lexical_scope_ctx: LexicalScopeContext = LEXICAL_SCOPE_CONTEXT,
    *,
    registry: Registry | None = None,
) -> None:
    """Check a FunctionProto, by default under its own opsets alone. Raises ValidationError."""
    setting = _setting(ctx or CheckerContext(), registry)
    functions.check_function(expect(function, FunctionProto), setting)
    _raise(setting.findings)


def check_attribute(
    attr: Message,
    ctx: CheckerContext = DEFAULT_CONTEXT,
    lexical_scope_ctx: LexicalScopeContext = LEXICAL_SCOPE_CONTEXT,
    *,
    registry: Registry | None = None,
) -> None:
    """Check an AttributeProto, with the tensors and graphs in it. Raises ValidationError."""
    attribute, setting = expect(attr, AttributeProto), _setting(ctx, registry)
    setting.findings.extend(Path(), attribute_problems(attribute, setting, is_known=False))
    for label, graph in graphs_in(attribute):
        GraphChecker(setting).subgraph(graph, Path().subgraph(label))
    _raise(setting.findings)


def check_tensor(tensor: Message, ctx: CheckerContext = DEFAULT_CONTEXT) -> None:
    """Check a TensorProto. Raises ValidationError."""
    proto = expect(tensor, TensorProto)
    _refuse(Path().named("tensor", proto.name), tensor_problems(proto, ExternalData()))
    _refuse_late_types([proto.data_type], ctx)


def check_sparse_tensor(sparse: Message, ctx: CheckerContext = DEFAULT_CONTEXT) -> None:
    """Check a SparseTensorProto. Raises ValidationError."""
    proto = expect(sparse, SparseTensorProto)
    _refuse(Path().named("tensor", proto.values.name), sparse_tensor_problems(proto, ExternalData()))
    _refuse_late_types([proto.values.data_type], ctx)


def check_value_info(value_info: Message, ctx: CheckerContext = DEFAULT_CONTEXT) -> None:
    """Check a ValueInfoProto as an input of the main graph. Raises ValidationError."""
    proto = expect(value_info, ValueInfoProto)
    _refuse(Path().named("value", proto.name), value_info_problems(proto, needs_type=True))
    _refuse_late_types(declared_element_types([proto]), ctx)


def verify_node(schema: OpSchema, node: Message) -> None:
    proto = expect(node, NodeProto)
    setting = _setting(CheckerContext(IR_VERSION, {schema.domain: schema.since_version}), None)
    signature = Signature(schema, setting.registry, schema.since_version)
    _refuse(Path().node(0, proto, schema), node_problems(proto, signature, setting), proto)


def _setting(context: CheckerContext, registry: Registry | None) -> Setting:
    opsets = {domain_key(domain): version for domain, version in context.opset_imports.items()}
    registry = registry or default_registry()
    return Setting(registry, context.ir_version, opsets, Findings(), ExternalData(), _CLOSED_IN_ONNX)


def _refuse_late_types(numbers: Iterable[int], context: CheckerContext) -> None:
    setting = _setting(context, None)
    check_element_types(numbers, setting)
    _raise(setting.findings)


def _refuse(path: Path, problems: Iterable[Problem], node: NodeProto | None = None) -> None:
    findings = Findings()
    findings.extend(path, problems, node)
    _raise(findings)


def _raise(findings: Findings, error: type[ValidationError] = ValidationError) -> None:
    if errors := findings.errors:
        raise error(diagnostics=errors)
