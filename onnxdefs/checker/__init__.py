"""Checking models: `check`, and the functions of `onnx.checker`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from onnxdefs.checker import functions
from onnxdefs.checker.attributes import attribute_problems
from onnxdefs.checker.contexts import (
    C,
    CheckerContext,
    FullCheckError,
    LexicalScopeContext,
    ValidationError,
    raise_errors,
)
from onnxdefs.checker.graphs import GraphChecker
from onnxdefs.checker.ir_versions import check_element_type
from onnxdefs.checker.models import add_inference, check_structure, read_model
from onnxdefs.checker.nodes import node_problems
from onnxdefs.checker.setting import CLOSED_IN_ONNX, Setting
from onnxdefs.checker.tensors import sparse_tensor_problems, tensor_problems
from onnxdefs.checker.value_infos import check_interface
from onnxdefs.model.findings import Path
from onnxdefs.model.nodes import BoundGraph
from onnxdefs.model.reading import BoundModel, bind_function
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
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.declarations import Trust

if TYPE_CHECKING:
    from onnxdefs.schema.runtimes import RuntimeName

__all__ = [
    "DEFAULT_CONTEXT",
    "LEXICAL_SCOPE_CONTEXT",
    "MAXIMUM_PROTOBUF",
    "C",
    "OpSchema",
    "Signature",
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
    "domain_key",
    "node_problems",
]

MAXIMUM_PROTOBUF = MAX_MESSAGE_BYTES
DEFAULT_CONTEXT = CheckerContext(IR_VERSION, {"": onnx_opset_version()})
LEXICAL_SCOPE_CONTEXT = LexicalScopeContext()


def check(
    model: ModelSource,
    *,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> Report:
    """Every finding in a model: a path, bytes, or a ModelProto. An invalid model raises nothing.

    `dims` and `shapes` check it for inputs of these sizes. Any that do not fit its inputs raise ValueError.
    With `runtime`, a name or a folder, the question is whether that runtime loads the model.
    """
    registry = (registry or default_registry()).under(runtime)
    try:
        proto, external = read_model(model)
    except ModelError as error:
        return Report([Problem("unreadable-model", error.cause).at("")])

    def check_in(view: Registry) -> Report:
        bound = BoundModel(proto, view, model)
        findings = check_structure(bound, external, view.schema_version_map(), is_full=True)
        add_inference(bound, findings, bind_sizes(proto.graph, dims, shapes))
        return Report(findings.diagnostics)

    report = check_in(registry)
    if registry.runtime or not any(found.op_type and not found.hint for found in report.errors):
        return report
    from onnxdefs.checker.leniency import with_runtime_hints

    return with_runtime_hints(report, lambda folder: check_in(registry.under(folder)))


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
    closed = None if check_custom_domain else CLOSED_IN_ONNX
    bound = BoundModel(proto, registry, model)
    findings = check_structure(
        bound, external, closed, full_check, not skip_opset_compatibility_check, warns=False
    )
    raise_errors(findings)
    if full_check:
        add_inference(bound, findings, trust=Trust(shapes=True))
        raise_errors(findings, FullCheckError)


def check_graph(
    graph: Message,
    ctx: CheckerContext = DEFAULT_CONTEXT,
    lexical_scope_ctx: LexicalScopeContext = LEXICAL_SCOPE_CONTEXT,
    *,
    registry: Registry | None = None,
) -> None:
    """Check a GraphProto as the main graph of a model. Raises ValidationError."""
    setting = Setting.of(ctx, registry)
    GraphChecker(setting).graph(BoundGraph(expect(graph, GraphProto), setting.binder(), Path()))
    raise_errors(setting.findings)


def check_node(
    node: Message,
    ctx: CheckerContext = DEFAULT_CONTEXT,
    lexical_scope_ctx: LexicalScopeContext = LEXICAL_SCOPE_CONTEXT,
    *,
    registry: Registry | None = None,
) -> None:
    """Check a NodeProto against its schema. Raises ValidationError."""
    setting = Setting.of(ctx, registry)
    GraphChecker(setting).node(setting.binder().node(expect(node, NodeProto)))
    raise_errors(setting.findings)


def check_function(
    function: Message,
    ctx: CheckerContext | None = None,
    lexical_scope_ctx: LexicalScopeContext = LEXICAL_SCOPE_CONTEXT,
    *,
    registry: Registry | None = None,
) -> None:
    """Check a FunctionProto, by default under its own opsets alone. Raises ValidationError."""
    setting = Setting.of(ctx or CheckerContext(), registry)
    functions.check_function(bind_function(expect(function, FunctionProto), setting.binder()), setting)
    raise_errors(setting.findings)


def check_attribute(
    attr: Message,
    ctx: CheckerContext = DEFAULT_CONTEXT,
    lexical_scope_ctx: LexicalScopeContext = LEXICAL_SCOPE_CONTEXT,
    *,
    registry: Registry | None = None,
) -> None:
    """Check an AttributeProto, with the tensors and graphs in it. Raises ValidationError."""
    attribute, setting = expect(attr, AttributeProto), Setting.of(ctx, registry)
    setting.findings.extend(Path(), attribute_problems(attribute, setting, is_known=False))
    for label, graph in graphs_in(attribute):
        GraphChecker(setting).subgraph(BoundGraph(graph, setting.binder(), Path().subgraph(label)))
    raise_errors(setting.findings)


def check_tensor(tensor: Message, ctx: CheckerContext = DEFAULT_CONTEXT) -> None:
    """Check a TensorProto. Raises ValidationError."""
    proto, setting = expect(tensor, TensorProto), Setting.of(ctx)
    setting.findings.extend(Path().named("tensor", proto.name), tensor_problems(proto, setting))
    check_element_type(proto.data_type, setting)
    raise_errors(setting.findings)


def check_sparse_tensor(sparse: Message, ctx: CheckerContext = DEFAULT_CONTEXT) -> None:
    """Check a SparseTensorProto. Raises ValidationError."""
    proto, setting = expect(sparse, SparseTensorProto), Setting.of(ctx)
    setting.findings.extend(Path().named("tensor", proto.values.name), sparse_tensor_problems(proto, setting))
    check_element_type(proto.values.data_type, setting)
    raise_errors(setting.findings)


def check_value_info(value_info: Message, ctx: CheckerContext = DEFAULT_CONTEXT) -> None:
    """Check a ValueInfoProto as an input of the main graph. Raises ValidationError."""
    setting = Setting.of(ctx)
    check_interface("value", [expect(value_info, ValueInfoProto)], Path(), setting, need_types=True)
    raise_errors(setting.findings)
