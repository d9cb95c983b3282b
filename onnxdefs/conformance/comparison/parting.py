"""The first node at which two models part, among the values that have the same name in both."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from onnxdefs.conformance.comparison.branches import IfBranch, entered
from onnxdefs.conformance.comparison.differences import Deviation, Tolerance
from onnxdefs.conformance.comparison.sides import Side
from onnxdefs.model.names import read_by
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto, NodeProto
from onnxdefs.proto.files import copy_of
from onnxdefs.running import Feeds

_QUANTIZER = re.compile("(Dynamic)?Quantize")


class Parting(NamedTuple):
    location: str
    """Of the node in the first model."""
    difference: Deviation
    is_quantizer: bool


class Rounding(NamedTuple):
    """An operator that one model computes by its body, and a quantizer that its result reaches."""

    operator: str
    quantizer: str


def parting(
    sides: tuple[Side, Side],
    feeds: Feeds,
    taken: Collection[IfBranch],
    output: Deviation,
    shares: tuple[float, float],
) -> Parting | None:
    models = [entered(side.model, taken) for side in sides]
    ours, theirs = (
        {name: node for node in each.graph.node for name in node.output if name} for each in models
    )
    ancestors = _ancestors(output.name, ours, ours)
    shared = [name for name in ours if name in theirs and name in ancestors]
    is_lenient = any(side.runner.backend.name == "opencv" for side in sides)

    def differences(names: list[str]) -> dict[str, Deviation]:
        first, second = (
            side.variant(_showing(model, names))(feeds).values
            for side, model in zip(sides, models, strict=True)
        )
        found = (
            Tolerance(*shares).difference(each, first[each], second[each], is_lenient)
            for each in names
            if first and second
        )
        return {each.name: each for each in found if not each.is_allowed}

    if output.name not in (differing := differences(shared)):
        # The optimizer spares a value that is shown, and the fault may be its own. So show one at a time.
        index = bisect_left(shared, True, key=lambda name: bool(differences([name])))
        differing = differences(shared[index : index + 1]) or {output.name: output}
    else:
        # A value may differ and yet do no harm, so it must lead to the output through others that differ.
        leading = _ancestors(output.name, ours, ours.keys() - (set(shared) - differing.keys()))
        differing = {name: each for name, each in differing.items() if name in leading}
    nodes = {
        name: node
        for _, node in BoundModel(sides[0].model, sides[0].registry).graph.walk()
        for name in node.outputs
    }
    first = next(iter(differing.values()))
    node = nodes.get(first.name)
    return Parting(str(node.path), first, bool(_QUANTIZER.match(node.op_type))) if node else None


def _ancestors(name: str, producers: Mapping[str, NodeProto], through: Collection[str]) -> set[str]:
    found, waiting = set(), [name]
    while waiting:
        if (name := waiting.pop()) not in found and name in through:
            found.add(name)
            waiting += read_by(producers[name])
    return found


def _showing(model: ModelProto, names: Iterable[str]) -> ModelProto:
    copy, shown = copy_of(model), {info.name for info in model.graph.output}
    for name in names:
        if name not in shown:
            copy.graph.output.add(name=name)
    return copy


def roundings(first: BoundModel, second: BoundModel) -> list[Rounding]:
    """One for each operator. A body rounds otherwise than a kernel, and a quantizer makes a step of that."""
    found = {each.operator: each for pair in ((first, second), (second, first)) for each in _roundings(*pair)}
    return list(found.values())


def _roundings(model: BoundModel, other: BoundModel) -> Iterator[Rounding]:
    operators = {name: (node.op_type, node.domain) for _, node in other.graph.walk() for name in node.outputs}
    rounded: dict[str, frozenset[str]] = {}
    for _, node in model.graph.walk():
        causes = frozenset[str]().union(*(rounded.get(name, ()) for name in read_by(node.proto)))
        if _QUANTIZER.match(node.op_type):
            yield from (Rounding(cause, str(node.path)) for cause in sorted(causes))
            causes = frozenset()
        elif _is_body_in(operators, node):
            causes |= {node.op_type}
        rounded |= dict.fromkeys(filter(None, node.outputs), causes)


def _is_body_in(operators: Mapping[str, tuple[str, str]], node: BoundNode) -> bool:
    own = node.op_type, node.domain
    return (
        bool(node.schema and node.schema.body and node.outputs) and operators.get(node.outputs[0], own) != own
    )
