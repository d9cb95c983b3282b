"""Giving a model's inputs fixed shapes."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Mapping
from math import prod

from onnxdefs.model.findings import Findings
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.model.scopes import Values
from onnxdefs.proto import GraphProto, TensorShapeProto
from onnxdefs.reporting.diagnostics import Diagnostic, listed, printable, quoted
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.rewriting.plans import refused
from onnxdefs.shape_inference.annotating import annotate
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.sizes.acceptance import Acceptance, accepts
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import TENSOR_KINDS, ValueType, show

_DECLARATIONS = ("declared-shape", "declared-type")


def fix_sizes(model: BoundModel, dims: Dims, shapes: Shapes) -> None:
    """Write the sizes into the model, with all that follows. Raises ConversionError, or BindingError."""
    replaced = list(_fixed_otherwise(model.proto.graph, shapes))
    before = _walk(model, dims, _without(shapes, replaced), Findings()) if replaced else None
    resized = {(axis, entry.dim_value, size) for _, axis, entry, size in replaced}
    for _, _, entry, size in replaced:
        entry.dim_value = size
    _require_sizes(model, dims, shapes)
    walk = _walk(model, dims, shapes, findings := Findings())
    if before and (pinning := next(_pinning(model, before, walk, resized), None)):
        raise ConversionError("A constant in the model holds it to its own sizes.", [pinning])
    if errors := [each for each in findings.errors if each.code not in _DECLARATIONS]:
        raise ConversionError(_unaccepted(_acceptance(model, dims, shapes)), errors)
    annotate(walk)


def replaces_sizes(graph: GraphProto, shapes: Shapes) -> bool:
    """Whether the shapes differ from any size that the model fixes."""
    return any(_fixed_otherwise(graph, shapes))


def _fixed_otherwise(
    graph: GraphProto, shapes: Shapes
) -> Iterator[tuple[str, int, TensorShapeProto.Dimension, int]]:
    for info in (each for each in graph.input if isinstance(shapes.get(each.name), list | tuple)):
        entries, shape = info.type.tensor_type.shape.dim, shapes[info.name]
        for axis, (entry, size) in enumerate(
            zip(entries, shape, strict=True) if len(entries) == len(shape) else ()
        ):
            is_fixed = entry.HasField("dim_value") and entry.dim_value >= 0
            if is_fixed and type(size) is int and 0 <= size < 2**63 and size != entry.dim_value:
                yield info.name, axis, entry, size


def _without(shapes: Shapes, replaced: list[tuple[str, int, TensorShapeProto.Dimension, int]]) -> Shapes:
    places = {each[:2] for each in replaced}
    return {
        name: [None if (name, axis) in places else size for axis, size in enumerate(shape)]
        for name, shape in shapes.items()
    }


def _walk(model: BoundModel, dims: Dims, shapes: Shapes, findings: Findings) -> Walk:
    return walk_model(model, findings, bind_sizes(model.proto.graph, dims, shapes), Trust(overrules=True))


def _acceptance(model: BoundModel, dims: Dims, shapes: Shapes) -> Acceptance:
    return accepts(model.proto, dims=dims, shapes=shapes, registry=model.registry)


def open_dims(graph: GraphProto, dims: Dims, shapes: Shapes) -> dict[str, ValueType]:
    """The inputs that these sizes leave without a fixed shape."""
    inputs = Symbols.of(graph, bind_sizes(graph, dims, shapes)).inputs
    return {
        name: known
        for name, known in inputs.items()
        if known.kind in TENSOR_KINDS and (known.shape is UNKNOWN or set(map(type, known.shape)) - {int})
    }


def _require_sizes(model: BoundModel, dims: Dims, shapes: Shapes) -> None:
    symbols: dict[str, None] = {}
    for name, known in open_dims(model.proto.graph, dims, shapes).items():
        if known.shape is UNKNOWN:
            raise ConversionError(f"The input {quoted(name)} has no rank; give its sizes with --shape.")
        symbols |= {show(dim): None for dim in known.shape if isinstance(dim, Expr)}
    if symbols:
        example = _acceptance(model, dims, shapes).example or {}
        offered = {name: size for name, size in example.items() if printable(name) in symbols}
        hint = f" The model accepts {flags_for(offered)}." if offered else ""
        verb = "has" if len(symbols) == 1 else "have"
        raise ConversionError(f"For fixed shapes, {listed(symbols, 'and')} still {verb} no size.{hint}")


def flags_for(sizes: Mapping[str, int]) -> str:
    return " ".join(f"--dim {shlex.quote(printable(f'{name}={size}'))}" for name, size in sizes.items())


def _unaccepted(found: Acceptance) -> str:
    needs = f": it needs {listed((each.text for each in found.failed), 'and')}" if found.failed else ""
    nearest = f" The nearest that it accepts is {flags_for(found.nearest)}." if found.nearest else ""
    return f"The model does not accept these sizes{needs}.{nearest}"


def _pinning(
    model: BoundModel, before: Walk, after: Walk, resized: set[tuple[int, int, int]]
) -> Iterator[Diagnostic]:
    """Such a node need not fail itself: a Reshape to (1, -1) hides a larger batch in its last axis."""
    for block, node in model.graph.walk():
        for axis, old, new in resized:
            if name := _pin(node, before.values_in(block), after.values_in(block), axis, old, new):
                yield refused(
                    node, f"The constant {quoted(name)} sets axis {axis} to {old}, where the input has {new}."
                )


def _pin(node: BoundNode, before: Values, after: Values, axis: int, old: int, new: int) -> str | None:
    """The input that spells out the old size, at a node which only regroups its first input."""
    if len(node.inputs) < 2 or len(node.outputs) != 1:
        return None
    source, result = _sizes(before, node.inputs[0]), _sizes(before, node.outputs[0])
    is_resized = source[axis : axis + 1] == [old] and _sizes(after, node.inputs[0])[axis : axis + 1] == [new]
    if (
        not is_resized
        or prod(source) != prod(result)
        or _sizes(after, node.outputs[0])[axis : axis + 1] == [new]
    ):
        return None
    for name in node.inputs[1:]:
        value = after.type_of(name).value
        if value is not UNKNOWN and len(value) == len(result) > axis and value[axis] == result[axis] == old:
            return name
    return None


def _sizes(values: Values, name: str) -> list[int]:
    shape = values.type_of(name).shape
    return [] if shape is UNKNOWN else [dim if isinstance(dim, int) else -1 for dim in shape]
