"""The models under comparison, and their inputs and outputs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from onnxdefs.model.names import rename_graph
from onnxdefs.proto import GraphProto, ModelProto, ValueInfoProto
from onnxdefs.proto.files import FilePath, copy_of
from onnxdefs.reporting.diagnostics import listed, quoted
from onnxdefs.running import ONNXRUNTIME, Backend
from onnxdefs.shape_inference.symbols import Symbols


class ComparisonError(ValueError):
    """The two models cannot be compared."""


class Contender(NamedTuple):
    model: ModelProto
    path: FilePath
    """Its external data lies beside this."""
    name: str
    """What a sentence calls it."""
    backend: Backend = ONNXRUNTIME


def fed_inputs(graph: GraphProto) -> list[ValueInfoProto]:
    """Those without a default."""
    stored = {tensor.name for tensor in graph.initializer}
    return [info for info in graph.input if info.name not in stored]


def aligned(second: Contender, first: Contender) -> Contender:
    """The second model with the first one's names for its inputs and outputs. Raises ComparisonError."""
    ours, theirs = second.model.graph, first.model.graph
    names = _paired(fed_inputs(ours), fed_inputs(theirs), "inputs", second, first)
    names |= _paired(ours.output, theirs.output, "outputs", second, first)
    if names:
        second = second._replace(model=copy_of(second.model))
        taken = set(names.values())
        rename_graph(second.model.graph, lambda name: names.get(name, f"{name}'" if name in taken else name))
    types, expected = (Symbols.of(each.model.graph).inputs for each in (second, first))
    for name in (info.name for info in fed_inputs(second.model.graph)):
        if types[name].type_string != expected[name].type_string:
            told = f"{expected[name]} in {first.name}, and {types[name]} in {second.name}"
            raise ComparisonError(f"the input {quoted(name)} is {told}")
    return second


def _paired(
    ours: Sequence[ValueInfoProto],
    theirs: Sequence[ValueInfoProto],
    kind: str,
    second: Contender,
    first: Contender,
) -> dict[str, str]:
    """By name, and the rest by position. The second model may do without an input, or give more outputs."""
    our_names, their_names = ([info.name for info in infos] for infos in (ours, theirs))
    extra = [name for name in our_names if name not in their_names]
    missing = [name for name in their_names if name not in our_names]
    if len(extra) == len(missing):
        return dict(zip(extra, missing, strict=True))
    if odd := extra if kind == "inputs" else missing:
        owner = second if kind == "inputs" else first
        raise ComparisonError(f"their {kind} differ: only {owner.name} has {listed(map(quoted, odd), 'and')}")
    return {}
