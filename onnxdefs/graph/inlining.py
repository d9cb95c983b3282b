"""An existing model as one step of a new graph. It is checked and inferred at once, as a call is."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence, Set
from typing import TYPE_CHECKING, Any, Literal

from onnxdefs.checker.contexts import FullCheckError
from onnxdefs.checker.external_data import ExternalData
from onnxdefs.checker.models import check_structure
from onnxdefs.graph.arguments import as_tensor
from onnxdefs.graph.sources import Inlined, value_of
from onnxdefs.graph.values import checked_name
from onnxdefs.model.findings import Findings
from onnxdefs.model.ir_versions import IR_WITH_INITIALIZERS
from onnxdefs.model.names import stored_names
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import GraphProto, ModelProto, TensorProto, TypeProto, ValueInfoProto
from onnxdefs.proto.external import load_external_data, locations_in
from onnxdefs.proto.files import ModelSource, expect, load
from onnxdefs.proto.value_types import is_complete, read_type, write_type
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import did_you_mean, listed, quoted
from onnxdefs.shape_inference.declarations import merge
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.types import Numbers, Tensor, Value
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType

if TYPE_CHECKING:
    from google.protobuf.internal.containers import RepeatedCompositeFieldContainer as Repeated

# Runtimes have operators of their own, and declared shapes are often those of one traced run.
_TOLERATED = ("unknown-operator", "deprecated-operator", "declared-shape")


def inline(
    model: ModelSource,
    inputs: Mapping[str, Value | Numbers],
    *,
    name: str | None = None,
    registry: Registry | None = None,
) -> dict[str, Any]:
    """The outputs, by name, that a model computes from these inputs. It is a path, bytes, or a ModelProto.

    An input that has an initializer may be left out. `name` goes in front of the names of the model's
    nodes and values. Raises ModelError, ValueError, TypeError or `checker.ValidationError`.
    """
    prefix, registry = f"{name}/" if checked_name(name) else "", registry or default_registry()
    proto = _whole_copy(model, registry)
    _keep_inputs(proto, inputs)
    given = {info.name: _fitting(info, inputs[info.name]) for info in proto.graph.input}
    _forget_dim_names(BoundModel(proto, registry))
    for info in proto.graph.input:
        _specialize(info, given[info.name]._known)
    results = [info.name for info in proto.graph.output]
    _keep(proto.graph.output, set(results) - given.keys())
    step = Inlined(list(given.values()), BoundModel(proto, registry), prefix)
    types = _output_types(step.model, [value._known for value in given.values()])
    values = given | {info.name: value_of(types[i], step, i) for i, info in enumerate(proto.graph.output)}
    return {key: values[key] for key in results}


def _whole_copy(source: ModelSource, registry: Registry) -> ModelProto:
    """A valid model of our class that needs no other file."""
    path = source if isinstance(source, str | os.PathLike) else None
    if not isinstance(source, str | os.PathLike | bytes):
        source = expect(source, ModelProto).SerializeToString()
    model = load(source)
    _refuse(check_structure(BoundModel(model, registry), ExternalData(path), (), is_full=False))
    if path is not None:
        load_external_data(model, path)
    elif locations_in(model):
        raise ValueError("The model has external data, and its folder is not known; pass its path.")
    return model


def _refuse(findings: Findings) -> None:
    if errors := [each for each in findings.errors if each.code not in _TOLERATED]:
        raise FullCheckError(diagnostics=errors)


def _keep_inputs(model: ModelProto, given: Mapping[str, object]) -> None:
    """An input that is given loses its initializer, and any other becomes a constant."""
    graph, names = model.graph, [info.name for info in model.graph.input]
    if not isinstance(given, Mapping):
        raise TypeError('inline takes the inputs by name, as in {"x": x}')
    stored = set(stored_names(graph))
    needed = [name for name in names if name not in stored]
    for key in (key for key in given if key not in names):
        hint = (
            did_you_mean(str(key), names)
            or f"it needs {listed(list(map(quoted, needed)), 'and') if needed else 'none'}."
        )
        raise ValueError(f"The model has no input {quoted(str(key))}; {hint}")
    if missing := [quoted(name) for name in needed if name not in given]:
        raise ValueError(f"The model needs a value for {listed(missing, 'and')}.")
    _keep(graph.input, set(given))
    _keep(graph.initializer, stored - given.keys())
    for sparse in [each for each in graph.sparse_initializer if each.values.name in given]:
        graph.sparse_initializer.remove(sparse)
    if graph.initializer:
        model.ir_version = max(model.ir_version, IR_WITH_INITIALIZERS)


def _keep(field: Repeated[ValueInfoProto] | Repeated[TensorProto], names: Set[str]) -> None:
    """Keep the first of each of these names."""
    first = {field[index].name: index for index in reversed(range(len(field))) if field[index].name in names}
    for index in sorted(set(range(len(field))) - set(first.values()), reverse=True):
        del field[index]


def _declared(info: ValueInfoProto) -> ValueType:
    return read_type(info.type, lambda name: UNKNOWN)


def _fitting(info: ValueInfoProto, data: object) -> Value:
    declared, subject = _declared(info), f"The input {quoted(info.name)}"
    value = data if isinstance(data, Value) else as_tensor(data, Tensor(declared, None).dtype, subject)
    try:
        merge(value._known, declared)
    except Violation:
        raise ValueError(
            f"{subject} of the model is {read_type(info.type)}, but got {value._known}."
        ) from None
    return value


def _specialize(info: ValueInfoProto, given: ValueType) -> None:
    """A conversion may need to know a rank or a dim that the model leaves open."""
    if is_complete(known := merge(given, _declared(info), trusts_numbers=False)):
        info.ClearField("type")
        write_type(known, info.type)


def _forget_dim_names(model: BoundModel) -> None:
    """The new graph may use the same names for other sizes."""
    for graph in _graphs(model):
        for info in (*graph.input, *graph.value_info, *graph.output):
            _clear_dims(info.type, "dim_param")


def _graphs(model: BoundModel) -> list[GraphProto]:
    return [block.proto for block in model.graph.blocks() if isinstance(block.proto, GraphProto)]


def _clear_dims(declared: TypeProto, field: Literal["dim_param", "dim_value"]) -> None:
    for dim in (*declared.tensor_type.shape.dim, *declared.sparse_tensor_type.shape.dim):
        dim.ClearField(field)
    for inner in (
        declared.sequence_type.elem_type,
        declared.optional_type.elem_type,
        declared.map_type.value_type,
    ):
        if inner.WhichOneof("value"):
            _clear_dims(inner, field)


def _output_types(model: BoundModel, inputs: Sequence[ValueType]) -> list[ValueType]:
    types, findings = _walked(model, inputs)
    if any(each.code == "declared-shape" for each in findings.errors):
        # The declared numbers are those of the run that was traced, and these inputs have other sizes.
        for graph in _graphs(model):
            for info in (*graph.value_info, *graph.output):
                _clear_dims(info.type, "dim_value")
        types, findings = _walked(model, inputs)
    _refuse(findings)
    return types


def _walked(model: BoundModel, inputs: Sequence[ValueType]) -> tuple[list[ValueType], Findings]:
    frame = Frame(Findings(), {})
    return Walk(Symbols(()), model.functions).graph(model.graph, frame, None, inputs), frame.findings
