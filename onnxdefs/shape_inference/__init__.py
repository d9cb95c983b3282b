"""Type and shape inference: `infer`, and the functions of `onnx.shape_inference`."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, TypeVar, overload

from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.nodes import Binder
from onnxdefs.model.reading import BoundModel, bind_function, read_opsets
from onnxdefs.model.scopes import Values
from onnxdefs.model.signature import Signature
from onnxdefs.proto import (
    IR_VERSION,
    AttributeProto,
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    SparseTensorProto,
    TensorProto,
    TypeProto,
)
from onnxdefs.proto.files import FilePath, Message, ModelSource, copy_of, expect, sibling_class
from onnxdefs.proto.value_types import read_sparse_tensor, read_tensor, write_type
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.context import GraphInferencer, InferenceContext
from onnxdefs.shape_inference.declarations import AS_IN_ONNX, Trust, with_named_dims
from onnxdefs.shape_inference.errors import InferenceError
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType

if TYPE_CHECKING:
    from onnxdefs.schema.runtimes import RuntimeName

__all__ = [
    "GraphInferencer",
    "GraphProto",
    "InferenceContext",
    "InferenceError",
    "infer",
    "infer_function_output_types",
    "infer_node_outputs",
    "infer_shapes",
    "infer_shapes_path",
    "with_named_dims",
]

M = TypeVar("M", bound=Message)

_TYPE_CODES = ("type-constraint", "type-mismatch")


@overload
def infer(
    model: M,
    strict: bool = False,
    *,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    trust_defaults: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> M: ...
@overload
def infer(
    model: FilePath | bytes,
    strict: bool = False,
    *,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    trust_defaults: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> ModelProto: ...
def infer(
    model: ModelSource,
    strict: bool = False,
    *,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    trust_defaults: bool = False,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> Message:
    """A copy of the model, of the class it was given, with the type and shape of each value.

    With `strict`, an inconsistent model raises InferenceError; without, the affected values stay unknown.
    `dims` gives numbers to symbols of the inputs, and `shapes` to the axes of inputs; any that do not fit
    them raise ValueError. With `trust_defaults`, an initializer that is also an input counts as a constant.
    With `runtime`, a name or a folder, that runtime's operators and rules apply.
    """
    copy, findings = copy_of(model), Findings()
    bound = BoundModel(copy, (registry or default_registry()).under(runtime), model)
    bindings = bind_sizes(bound.proto.graph, dims, shapes)
    _annotate(walk_model(bound, findings, bindings, Trust(trust_defaults, overrules=True)))
    _raise(findings.errors if strict else [])
    return copy


@overload
def infer_shapes(
    model: M,
    check_type: bool = ...,
    strict_mode: bool = ...,
    data_prop: bool = ...,
    *,
    registry: Registry | None = ...,
) -> M: ...
@overload
def infer_shapes(
    model: bytes,
    check_type: bool = ...,
    strict_mode: bool = ...,
    data_prop: bool = ...,
    *,
    registry: Registry | None = ...,
) -> ModelProto: ...
def infer_shapes(
    model: Message | bytes,
    check_type: bool = False,
    strict_mode: bool = False,
    data_prop: bool = False,
    *,
    registry: Registry | None = None,
) -> Message:
    """An annotated copy. `strict_mode` raises InferenceError on errors, on those of type with `check_type`.

    Values are always propagated, whatever `data_prop` says. As in onnx, an input's default and declared
    shapes are trusted, and a node with an input of the wrong type still gets its outputs.
    """
    if isinstance(model, str | os.PathLike):
        raise TypeError("infer_shapes takes a model or its bytes; for a path, use infer_shapes_path")
    return _as_in_onnx(BoundModel(copy_of(model), registry or default_registry()), check_type, strict_mode)


def _as_in_onnx(model: BoundModel, check_type: bool, strict_mode: bool) -> ModelProto:
    findings = Findings()
    if strict_mode:
        _require_element_types(model.proto.graph, findings)
    _annotate(walk_model(model, findings, trust=AS_IN_ONNX))
    _raise([each for each in findings.errors if strict_mode and (check_type or each.code not in _TYPE_CODES)])
    return model.proto


def _require_element_types(graph: GraphProto, findings: Findings) -> None:
    tensors = [
        (info.name, info.type.tensor_type.elem_type)
        for info in graph.input
        if info.type.HasField("tensor_type")
    ]
    for name, number in (*tensors, *[(each.name, each.data_type) for each in graph.initializer]):
        if not number:
            findings.add(
                Path().named("value", name), Problem("tensor-type", "The tensor has no element type.")
            )


def infer_shapes_path(
    model_path: FilePath,
    output_path: FilePath = "",
    check_type: bool = False,
    strict_mode: bool = False,
    data_prop: bool = False,
    *,
    registry: Registry | None = None,
) -> None:
    """`infer_shapes` from file to file. Without `output_path`, the model's own file is replaced."""
    from onnxdefs.proto.saving import save_derived
    from onnxdefs.proto.skimming import skim

    if not isinstance(model_path, str | os.PathLike):
        raise TypeError("infer_shapes_path takes a path; for a model, use infer_shapes")
    bound = BoundModel(skim(model_path), registry or default_registry(), model_path)
    model = _as_in_onnx(bound, check_type, strict_mode)
    save_derived(model, model_path, output_path or model_path)


def infer_node_outputs(
    schema: object,
    node: Message,
    input_types: Mapping[str, M],
    input_data: Mapping[str, Message] | None = None,
    input_sparse_data: Mapping[str, Message] | None = None,
    opset_imports: Sequence[Message] | None = None,
    ir_version: int = IR_VERSION,
    *,
    registry: Registry | None = None,
) -> dict[str, M]:
    """The type of each output of one node, by name. Raises InferenceError, or ValidationError."""
    proto = expect(node, NodeProto)
    if not isinstance(schema, OpSchema):  # It is onnx's. If we know the operator, ours has the rules.
        from onnxdefs.registry.admission import from_onnx

        theirs = from_onnx(schema)
        ours = (registry or default_registry()).find(theirs.name, theirs.since_version, theirs.domain)
        schema = ours if ours and ours.since_version == theirs.since_version else theirs
    schema.verify(proto)
    types = {name: expect(each, TypeProto) for name, each in input_types.items()}
    symbols, values = Symbols(types.values()), Values()
    if missing := [name for name in proto.input if name and name not in types]:
        raise KeyError(f"input_types has no type for the input {quoted(missing[0])}")
    values.update({name: symbols.read(each) for name, each in types.items()})
    values.update(
        {name: read_tensor(expect(tensor, TensorProto)) for name, tensor in (input_data or {}).items()}
    )
    values.update(
        {
            name: read_sparse_tensor(expect(sparse, SparseTensorProto))
            for name, sparse in (input_sparse_data or {}).items()
        }
    )
    opsets = read_opsets(expect(each, OperatorSetIdProto) for each in opset_imports or ())
    signature = Signature(
        schema, registry or default_registry(), opsets.get(schema.domain, schema.since_version)
    )
    bound = Binder.of(signature, {"": default_registry().domain().max_version} | opsets).node(proto)
    frame = Frame(Findings(), {})
    outputs, problems = Walk(symbols).node(bound, bound.form, values.of(bound.inputs), frame, values)
    frame.report(bound, problems)
    _raise(frame.findings.errors)
    found = ((name, known) for name, known in zip(bound.outputs, outputs, strict=False) if name)
    return {name: _type_proto(known, node) for name, known in found if known.kind is not UNKNOWN}


def infer_function_output_types(
    function: Message,
    input_types: Sequence[M],
    attributes: Sequence[Message],
    *,
    registry: Registry | None = None,
) -> list[M]:
    """The types of a function's outputs for one call. An empty type stands for an input left out."""
    proto, types = expect(function, FunctionProto), [expect(each, TypeProto) for each in input_types]
    symbols, findings = Symbols(types), Findings()
    inputs = [symbols.read(each) if each.WhichOneof("value") else None for each in types]
    arguments = {each.name: each for each in (expect(attribute, AttributeProto) for attribute in attributes)}
    bound = bind_function(proto, Binder(registry or default_registry(), {}))
    outputs, problems = Walk(symbols).call(
        bound, inputs, arguments, len(proto.output), Frame(findings, {}), Path()
    )
    _raise([*(problem.at("") for problem in problems), *findings.errors])
    return [_type_proto(known, function) for known in outputs]


def _type_proto(known: ValueType, family: Message) -> Any:
    proto = sibling_class(family, TypeProto)()
    write_type(known, proto)
    return proto


def _annotate(walk: Walk) -> None:
    from onnxdefs.shape_inference.annotating import (
        annotate,  # A check, which loads this part, writes nothing.
    )

    annotate(walk)


def _raise(errors: Sequence[Diagnostic]) -> None:
    if errors:
        raise InferenceError(diagnostics=errors)
