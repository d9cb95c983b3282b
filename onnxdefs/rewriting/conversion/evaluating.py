"""Computing what depends on stored values alone, without letting the file grow much."""

from __future__ import annotations

from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from math import prod

from onnxdefs.model.names import needed_for
from onnxdefs.model.nodes import BoundGraph, BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.model.scopes import Values
from onnxdefs.proto import ModelProto, TensorProto
from onnxdefs.proto.value_types import write_type
from onnxdefs.reporting.limits import FOLDED_GROWTH_BYTES, FOLDED_GROWTH_PERCENT, MAX_FOLDED_BYTES
from onnxdefs.rewriting.foldable import bits_of, is_foldable
from onnxdefs.rewriting.plans import Tally
from onnxdefs.rewriting.splicing import Wiring, store
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, without_value

Evaluator = Callable[[ModelProto], Mapping[str, TensorProto]]
"""Gives the outputs of a model without inputs, by name. It leaves out those that it cannot compute."""

Stored = ChainMap[str, TensorProto]


class Folder:
    """One for a whole conversion, so that all its rounds share the room to grow."""

    def __init__(self, evaluate: Evaluator, model: BoundModel, walk: Walk) -> None:
        self._evaluate = evaluate
        sizes = (
            _bytes(values[name]) for graph, values, _ in _graphs(model.graph, walk) for name in _own(graph)
        )
        self._room = max(FOLDED_GROWTH_BYTES, sum(sizes) * FOLDED_GROWTH_PERCENT // 100)
        self._failed: set[str] = set()

    def fold(self, model: BoundModel, walk: Walk, tally: Tally) -> bool:
        """Gives whether there was anything to compute. The model's constants must be initializers."""
        has_tried = False
        for graph, values, stored in list(_graphs(model.graph, walk)):
            chosen = self._candidates(graph, values, stored)
            if wanted := self._within_room(chosen, Wiring(graph), values, _own(graph)):
                computed = self._evaluate(_closed_model(model.proto, list(chosen), wanted, values, stored))
                ready = {name for name, each in computed.items() if self._fits(each, values.type_of(name))}
                self._failed |= set(wanted) - ready
                done = [node for node in chosen if ready.issuperset(filter(None, node.outputs))]
                store(graph, {node: [computed[name] for name in node.outputs if name] for node in done})
                for node in done:
                    tally.count(node, "computed ahead")
                has_tried = True
        return has_tried

    def _candidates(self, graph: BoundGraph, values: Values, stored: Stored) -> dict[BoundNode, None]:
        constants, chosen = {"", *stored}, dict[BoundNode, None]()
        for node in graph.nodes:
            if (
                constants.issuperset(node.inputs)
                and is_foldable(node, values)
                and self._failed.isdisjoint(node.outputs)
            ):
                most = max(MAX_FOLDED_BYTES, sum(map(_bytes, values.of(node.inputs))))
                if sum(map(_bytes, values.of(node.outputs))) <= most:
                    chosen[node] = None
                    constants.update(node.outputs)
        return chosen

    def _within_room(
        self, chosen: dict[BoundNode, None], wiring: Wiring, values: Values, own: set[str]
    ) -> list[str]:
        """The values to store. The nodes whose results would add the most are taken out of `chosen`."""

        def is_needed(name: str) -> bool:
            return name in wiring.results or any(user not in chosen for user in wiring.users.get(name, ()))

        def size(names: set[str]) -> int:
            return sum(_bytes(values[name]) for name in names)

        while True:
            freed = {name: {name} for name in own if name in wiring.users and not is_needed(name)}
            for node in chosen:
                freed |= dict.fromkeys(
                    node.outputs, set[str]().union(*(freed.get(each, ()) for each in node.inputs if each))
                )
            wanted = [
                name for node in chosen if any(map(is_needed, node.outputs)) for name in node.outputs if name
            ]
            growth = size(set(wanted)) - size(set[str]().union(*(freed[name] for name in wanted)))
            if growth <= self._room:
                self._room -= max(growth, 0)
                return wanted
            _take_out(
                wiring.producers[max(wanted, key=lambda name: size({name}) - size(freed[name]))],
                chosen,
                wiring,
            )

    def _fits(self, tensor: TensorProto, known: ValueType) -> bool:
        """A value of unknown size was not counted."""
        return tensor.data_type == known.dtype and (
            _bytes(known) > 0 or tensor.ByteSize() <= max(self._room, 64)
        )


def _take_out(node: BoundNode, chosen: dict[BoundNode, None], wiring: Wiring) -> None:
    """With the nodes that read it, at any distance."""
    pending = [node]
    while pending:
        if (node := pending.pop()) in chosen:
            del chosen[node]
            pending += (user for name in node.outputs for user in wiring.users.get(name, ()))


def _own(graph: BoundGraph) -> set[str]:
    """An initializer that is also an input is only a default."""
    return {each.name for each in graph.proto.initializer} - {each.name for each in graph.proto.input}


def _graphs(
    graph: BoundGraph, walk: Walk, outer: Stored | None = None
) -> Iterator[tuple[BoundGraph, Values, Stored]]:
    """Those that may run, each after those inside it, with the constants that it sees."""
    own = _own(graph)
    stored = (outer or ChainMap()).new_child(
        {each.name: each for each in graph.proto.initializer if each.name in own}
    )
    for inner in (each for node in graph.nodes for each in node.graphs.values()):
        if inner in walk.visits and walk.visits[inner].runs:
            yield from _graphs(inner, walk, stored)
    yield graph, walk.values_in(graph), stored


def _bytes(known: ValueType | None) -> int:
    """0 if that is not known."""
    if known is None or known.shape is UNKNOWN:
        return 0
    return prod(dim if isinstance(dim, int) else 0 for dim in known.shape) * bits_of(known) // 8


def _closed_model(
    source: ModelProto, nodes: list[BoundNode], wanted: list[str], values: Values, stored: Stored
) -> ModelProto:
    model = ModelProto(ir_version=source.ir_version)
    for each in source.opset_import:
        model.opset_import.add(domain=each.domain, version=each.version)
    graph, needed = model.graph, needed_for(wanted, [node.proto for node in nodes])
    graph.name = "constants"
    for node in needed:
        graph.node.add().MergeFromString(node.SerializeToString())
    for name in dict.fromkeys(name for node in needed for name in node.input if name in stored):
        graph.initializer.add().MergeFromString(stored[name].SerializeToString())
    for name in wanted:
        write_type(without_value(values.type_of(name)), graph.output.add(name=name).type)
    return model
