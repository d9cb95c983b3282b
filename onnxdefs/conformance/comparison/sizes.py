"""Sizes for a model's inputs, from small to large, that it accepts."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from onnxdefs.conformance.comparison.contenders import ComparisonError, fed_inputs
from onnxdefs.proto import GraphProto, ModelProto
from onnxdefs.proto.files import copy_of
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.sizes.acceptance import accepts
from onnxdefs.shape_inference.symbols import Bindings, Symbols
from onnxdefs.values.substitution import symbols_of
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType

# A dim of 1 hides a wrong axis, so the smallest sizes do not come first.
USUAL_SIZES = (2, 1, 17, 96)
_LARGEST_BATCH, _MOST_ELEMENTS = 2, 1 << 20


class Sizes(NamedTuple):
    bindings: Bindings
    types: Mapping[str, ValueType]
    """Those of the inputs that must be fed."""

    @property
    def elements(self) -> int:
        shapes = (known.shape for known in self.types.values() if known.shape is not UNKNOWN)
        return sum(math.prod(dim for dim in shape if isinstance(dim, int)) for shape in shapes)


def fixed_by(other: GraphProto, graph: GraphProto, shapes: Shapes) -> Shapes:
    """The given shapes, with the sizes that only the other graph fixes."""
    ours, merged = Symbols.of(graph).inputs, dict(shapes)
    for info in fed_inputs(other):
        theirs = Symbols.of(other).inputs[info.name].shape
        if theirs is not UNKNOWN and theirs != ours[info.name].shape and info.name not in shapes:
            merged[info.name] = [dim if isinstance(dim, int) else None for dim in theirs]
    return merged


def sizes_near(
    wishes: Iterable[int], model: ModelProto, registry: Registry, dims: Dims, shapes: Shapes
) -> Iterator[Sizes]:
    """For each wish, the nearest sizes that the model accepts, if they are new. Raises BindingError."""
    model, found = _undeclared(model), list[Sizes]()
    for wish in wishes:
        wished = _wished(_bound(model.graph, dims, shapes).types, wish)
        if found and not wished:
            return
        sizes = _bound(model.graph, {**_accepted(model, registry, wished, dims, shapes), **dims}, shapes)
        if sizes not in found and (not found or sizes.elements <= max(_MOST_ELEMENTS, found[0].elements)):
            found.append(sizes)
            yield sizes


def _undeclared(model: ModelProto) -> ModelProto:
    """What it declares of its other values may be stale."""
    copy = copy_of(model)
    copy.graph.ClearField("value_info")
    for info in copy.graph.output:
        info.ClearField("type")
    return copy


def _bound(graph: GraphProto, dims: Dims, shapes: Shapes) -> Sizes:
    bindings = bind_sizes(graph, dims, shapes)
    inputs = Symbols.of(graph, bindings).inputs
    types = {info.name: inputs[info.name] for info in fed_inputs(graph)}
    for name, known in types.items():
        if known.kind == "tensor" and known.shape is UNKNOWN:
            raise ComparisonError(f"the shape of the input {quoted(name)} is not known; give it with --shape")
    return Sizes(bindings, types)


def _wished(types: Mapping[str, ValueType], wish: int) -> dict[str, int]:
    """The open symbols get different sizes. A batch stays small, unless it is all that can grow."""
    places: dict[str, set[tuple[int, int]]] = {}
    for shape in (known.shape for known in types.values() if known.shape is not UNKNOWN):
        for axis, dim in enumerate(shape):
            for atom in () if dim is UNKNOWN else sorted(symbols_of(dim), key=lambda each: each.text):
                places.setdefault(atom.label or atom.text, set()).add((axis, len(shape)))
    batches = [name for name, each in places.items() if (0, 1) < max(each) < (1, 0)]
    sizes = {name: wish + (index % 3 if wish > 1 else 0) for index, name in enumerate(places)}
    steps = [name for name in sizes if name not in batches]
    if len(steps) == 3:  # A decoder's past and new steps, and their total, which its kernel may insist on.
        for name in (each for each in steps if "total" in each):
            sizes[name] = sum(sizes[each] for each in steps if each != name)
    return sizes | dict.fromkeys(batches, 1) if steps and wish > _LARGEST_BATCH else sizes


def _accepted(model: ModelProto, registry: Registry, wished: Dims, dims: Dims, shapes: Shapes) -> Dims:
    """Where inference knows no better, the run will tell whether the wish does."""
    for asked in (wished, {}) if wished else ():
        verdict = accepts(model, dims={**asked, **dims}, shapes=shapes, registry=registry)
        if verdict.example and verdict.nearest.keys() <= wished.keys():
            return {name: verdict.example.get(name, size) for name, size in wished.items()}
    return wished
