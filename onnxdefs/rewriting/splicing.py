"""The one way in which a model's nodes are replaced by others."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence

from onnxdefs.model.names import Names, defined_by, defined_in, nodes_within
from onnxdefs.model.nodes import Block, BoundGraph, BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import NodeProto
from onnxdefs.reporting.diagnostics import as_text


class Splicer:
    """Changes one model in place. A spliced block is outdated, so splice the inner ones first."""

    def __init__(self, model: BoundModel) -> None:
        graph = model.proto.graph
        self._values = Names([*defined_in(graph), *(info.name for info in graph.value_info)])
        for function in model.proto.functions:
            self._values.reserve([*function.input, *defined_by(function.node)])
        self._nodes = Names(node.name for _, node in model.walk())
        self._dropped: set[str] = set()

    def fresh(self, node: BoundNode, wish: str) -> str:
        """A name for a value among the nodes that replace `node`."""
        return self._values.fresh(_below(node, wish))

    def splice(self, block: Block, replacements: Mapping[BoundNode, Sequence[NodeProto]]) -> None:
        """The new nodes are named after the one they replace, and get its metadata and doc string."""
        field = block.proto.node
        ranks = [len(field) if node in replacements else node.index for node in block.nodes]
        for node, protos in replacements.items():
            self._inherit(node, protos)
            self._dropped.update(node.inputs)
            for proto in protos:
                field.add().MergeFromString(proto.SerializeToString())
            ranks += [node.index] * len(protos)
        # Sorting moves only pointers, so the nodes that stay are not copied, nor the weights in them.
        ranked = field[:]
        rank_of = dict(zip(map(id, ranked), ranks, strict=True))
        field.sort(key=lambda proto: rank_of[id(proto)])
        del field[len(field) - len(replacements) :]

    def _inherit(self, node: BoundNode, protos: Sequence[NodeProto]) -> None:
        old = node.proto
        for proto in nodes_within(protos):
            proto.name = self._nodes.fresh(_below(node, proto.name or proto.op_type))
        for proto in protos if old.metadata_props else ():
            own = {entry.key for entry in proto.metadata_props}
            for entry in (entry for entry in old.metadata_props if entry.key not in own):
                proto.metadata_props.add().MergeFromString(entry.SerializeToString())
        if protos and old.doc_string and not protos[-1].doc_string:
            protos[-1].doc_string = old.doc_string

    def sweep(self, model: BoundModel) -> None:
        """Drop the constants that only replaced nodes read. `model` is read after the last splice."""
        blocks = [block for top in (model.graph, *model.functions.listed) for block in top.blocks()]
        dead = set(self._dropped)
        for block in (*blocks, *(each for graph in model.training_graphs() for each in graph.blocks())):
            dead.difference_update(_interface(block), *(node.inputs for node in block.nodes))
        for block in blocks if dead else ():
            _drop_constants(block, dead)


def _below(node: BoundNode, name: str) -> str:
    return f"{as_text(node.name or node.op_type)}/{as_text(name)}"


def _interface(block: Block) -> Iterable[str]:
    if isinstance(block, BoundGraph):
        return [info.name for info in (*block.proto.input, *block.proto.output)]
    return [name for name in block.proto.output if isinstance(name, str)]


def _drop_constants(block: Block, dead: Collection[str]) -> None:
    gone: set[str] = set()
    for node in reversed(block.nodes):
        if (
            len(node.outputs) == 1
            and node.outputs[0] in dead
            and (node.domain, node.op_type) == ("", "Constant")
        ):
            del block.proto.node[node.index]
            gone.update(node.outputs)
    if isinstance(block, BoundGraph):
        graph = block.proto
        for index in reversed([i for i, tensor in enumerate(graph.initializer) if tensor.name in dead]):
            gone.add(graph.initializer.pop(index).name)
        for index in reversed([i for i, info in enumerate(graph.value_info) if info.name in gone]):
            del graph.value_info[index]
