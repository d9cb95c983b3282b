"""Turning a caller's `dims` and `shapes` into numbers for the symbols of a model's inputs."""

from __future__ import annotations

import operator
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import TypeAlias

from onnxdefs.proto import GraphProto, TensorShapeProto, ValueInfoProto
from onnxdefs.proto.value_types import WILDCARDS
from onnxdefs.reporting.diagnostics import counted, did_you_mean, listed, quoted
from onnxdefs.reporting.limits import MAX_RANK
from onnxdefs.shape_inference.symbols import UNBOUND, Bindings, Symbols
from onnxdefs.values.polynomials import Expr, axis_symbol, symbol
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import TENSOR_KINDS, show

Dims: TypeAlias = Mapping[str, int]
Shapes: TypeAlias = Mapping[str, Sequence[int | None]]


class BindingError(ValueError):
    """The given dims or shapes do not fit the model's inputs."""


def bind_sizes(graph: GraphProto, dims: Dims | None = None, shapes: Shapes | None = None) -> Bindings:
    """`dims` gives numbers by symbol, and `shapes` by input, with None for a dim that stays open.

    Raises BindingError.
    """
    if not (dims or shapes):
        return UNBOUND
    symbols, sizes, ranks = Symbols.of(graph), _Sizes(), {}
    for name, size in (dims or {}).items():
        for dim in _symbols_called(name, graph, symbols):
            sizes.give(dim, size, f"the dim {quoted(name)}")
    for name, shape in (shapes or {}).items():
        declared = _declared_dims(name, shape, graph, symbols)
        if symbols.inputs[name].shape is UNKNOWN:
            ranks[name] = len(shape)
        for axis, (entry, given) in enumerate(zip(declared, shape, strict=True)):
            if given is not None:
                sizes.give(entry, given, f"axis {axis} of {quoted(name)}")
    return Bindings(_with_implied(graph, sizes.numbers), ranks)


class _Sizes:
    def __init__(self) -> None:
        self.numbers: dict[Expr, int] = {}
        self._sources: dict[Expr, str] = {}

    def give(self, dim: Expr | int, size: int, source: str) -> None:
        subject = source[0].upper() + source[1:]
        if isinstance(size, bool) or not hasattr(size, "__index__") or not 0 <= size < 2**63:
            raise BindingError(f"{subject} must be an integer from 0 to 2**63 - 1, not {size!r}.")
        if isinstance(dim, int):
            if dim != size:
                raise BindingError(f"{subject} is fixed at {dim} in the model, so it cannot be {size}.")
            return
        first = self._sources.setdefault(dim, source)
        if (earlier := self.numbers.setdefault(dim, operator.index(size))) != size:
            raise BindingError(f"{subject} is {size} and {first} is {earlier}, but both are {show(dim)}.")


def _entries(info: ValueInfoProto) -> Sequence[TensorShapeProto.Dimension]:
    is_sparse = info.type.HasField("sparse_tensor_type")
    return (info.type.sparse_tensor_type if is_sparse else info.type.tensor_type).shape.dim[:]


def _unnamed(graph: GraphProto, symbols: Symbols) -> Iterator[tuple[Expr, str]]:
    """Each symbol that is named after its place, with the wildcard that the model has there, if any."""
    for info in graph.input:
        if info.name in symbols.inputs and (shape := symbols.inputs[info.name].shape) is not UNKNOWN:
            for dim, entry in zip(shape, _entries(info), strict=False):
                if isinstance(dim, Expr) and entry.dim_param not in symbols.names:
                    yield dim, entry.dim_param


def _symbols_called(name: str, graph: GraphProto, symbols: Symbols) -> list[Expr]:
    """A name as the model has it or as a formula spells it. A wildcard stands for each dim that has it."""
    if name in symbols.names:
        return [symbol(name)]
    unnamed = dict(_unnamed(graph, symbols))
    if name in WILDCARDS and name in unnamed.values():
        return [dim for dim, wildcard in unnamed.items() if wildcard == name]
    if isinstance(dim := symbols.formula(name), Expr) and dim.atom and dim.atom.op == "symbol":
        return [dim]
    spelled = [*map(quoted, sorted(symbols.names)), *map(show, unnamed)]
    hint = did_you_mean(name, symbols.names) or f"their symbols are: {', '.join(spelled) or 'none'}."
    raise BindingError(f"The model's inputs have no symbol {quoted(name)}; {hint}")


def _declared_dims(
    name: str, shape: Sequence[int | None], graph: GraphProto, symbols: Symbols
) -> list[Expr | int]:
    """What each axis of an input is called, once the input is known to take a shape of this rank."""
    if name not in symbols.inputs:
        raise BindingError(f"The model has no input {quoted(name)}; {_input_hint(name, graph)}")
    known = symbols.inputs[name]
    if known.kind not in TENSOR_KINDS:
        raise BindingError(f"The input {quoted(name)} is {known}, which has no shape.")
    if isinstance(shape, str) or not isinstance(shape, Collection) or len(shape) > MAX_RANK:
        raise BindingError(f"The shape of {quoted(name)} must be a list of sizes, not {shape!r:.60}.")
    if known.shape is UNKNOWN:
        return [axis_symbol(name, axis) for axis in range(len(shape))]
    if len(shape) != len(known.shape):
        raise BindingError(
            f"The input {quoted(name)} is {known}, but the given shape has {counted(len(shape), 'dim')}."
        )
    entries = _entries(next(info for info in reversed(graph.input) if info.name == name))
    return [
        symbol(entry.dim_param) if entry.dim_param in symbols.names else dim
        for entry, dim in zip(entries, known.shape, strict=True)
        if dim is not UNKNOWN
    ]


def _input_hint(name: str, graph: GraphProto) -> str:
    stored = {tensor.name for tensor in graph.initializer}
    names = [info.name for info in graph.input if isinstance(info.name, str) and info.name not in stored]
    return did_you_mean(name, names) or f"use {listed(list(map(quoted, names))) if names else 'no shape'}."


def _with_implied(graph: GraphProto, sizes: dict[Expr, int]) -> dict[Expr, int]:
    """A number for an input dim called `past + new` gives one for `new`, once `past` has one."""
    for dim, size in list(sizes.items()):
        rest = (
            Symbols.of(graph, Bindings(sizes)).formula(dim.label)
            if dim.label != str(dim) and dim.label
            else 0
        )
        if isinstance(rest, Expr) and len(terms := [each for each in rest.terms if each]) == 1:
            [(first, *others)] = terms
            number, remainder = divmod(size - rest.terms.get((), 0), rest.terms[terms[0]])
            if first.op == "symbol" and not others and not remainder and number >= 0:
                sizes[first.as_dim()] = number
    return sizes
