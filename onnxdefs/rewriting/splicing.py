"""The one way in which a model's nodes are replaced by others."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from onnxdefs.model.names import Names, defined_in, needed_for, nodes_within, read_by, rename
from onnxdefs.model.nodes import Block, BoundFunction, BoundGraph, BoundNode, ports_of
from onnxdefs.model.reading import BoundModel
from onnxdefs.model.scopes import Values
from onnxdefs.proto import GraphProto, NodeProto, TensorProto
from onnxdefs.proto.value_types import is_complete, write_type
from onnxdefs.reporting.diagnostics import as_text
from onnxdefs.values.value_types import without_shape

Replacements = Mapping[BoundNode, Sequence[NodeProto]]


class Dead(NamedTuple):
    """What only replaced nodes read."""

    nodes: set[BoundNode]
    values: set[str]
    trimmed: Replacements
    """The replacements that need fewer nodes, since nothing reads one of their outputs."""


class Wiring:
    """Which node of a block makes each value, and which nodes read it at any depth."""

    def __init__(self, block: Block) -> None:
        self.producers = {name: node for node in block.nodes for name in node.outputs if name}
        self.users: dict[str, list[BoundNode]] = {}
        for _, node in block.walk():
            for name in filter(None, node.inputs):
                self.users.setdefault(name, []).append(node)
        self.results = set(ports_of(block))
        """The values that its graphs take or give."""


class Splicer:
    """Changes one model in place. A spliced block is outdated, so splice the inner ones first."""

    def __init__(self, values: Names, nodes: Names) -> None:
        self._values, self._nodes = values, nodes

    @classmethod
    def of(cls, model: BoundModel) -> Splicer:
        splicer = cls.within([model.graph, *model.functions.listed])
        for graph in model.training_graphs():
            splicer._values.reserve(defined_in(graph.proto))
        return splicer

    @classmethod
    def within(cls, tops: Sequence[Block]) -> Splicer:
        """One whose names are new among those of these graphs and functions."""
        values, nodes = Names(), Names()
        for block in (each for top in tops for each in top.blocks()):
            values.reserve(_declared(block))
            values.reserve([name for node in block.nodes for name in node.outputs])
            nodes.reserve([node.name for node in block.nodes])
        return cls(values, nodes)

    def fresh(self, node: BoundNode, wish: str) -> str:
        """A name for a value among the nodes that replace `node`."""
        return self._values.fresh(_below(node, wish))

    def splice(self, block: Block, replacements: Replacements) -> None:
        """The new nodes are named after the one they replace, and get its metadata and doc string."""
        field = block.proto.node
        ranks = [len(field) if node in replacements else node.index for node in block.nodes]
        for node, protos in replacements.items():
            self._inherit(node, protos)
            for proto in protos:
                field.add().MergeFromString(proto.SerializeToString())
            ranks += [node.index] * len(protos)
        reorder(block, ranks)
        del field[len(field) - len(replacements) :]

    def _inherit(self, node: BoundNode, protos: Sequence[NodeProto]) -> None:
        if not protos:
            return
        old, last = node.proto, protos[-1]
        # A node that only changes its operands is still the same node.
        is_kept = (last.op_type, last.domain, last.output[:1]) == (old.op_type, node.domain, node.outputs[:1])
        for proto in nodes_within(protos[:-1] if is_kept else protos):
            proto.name = self._nodes.fresh(_below(node, proto.name or proto.op_type))
        if is_kept and node.name:
            last.name = as_text(node.name)
        for each in old.device_configurations if is_kept else ():
            last.device_configurations.add().MergeFromString(each.SerializeToString())
        if old.metadata_props:
            entries = [(entry.key, entry.SerializeToString()) for entry in old.metadata_props]
            for proto in protos:
                own = {entry.key for entry in proto.metadata_props}
                for content in (content for key, content in entries if key not in own):
                    proto.metadata_props.add().MergeFromString(content)
        if old.doc_string and not last.doc_string:
            last.doc_string = old.doc_string

    def dead(self, top: Block, pending: Replacements, read_elsewhere: Iterable[str] = ()) -> Dead:
        """What nothing needs once the `pending` replacements are made, but something did before."""
        live = {*read_elsewhere, *ports_of(top)}
        released: set[str] = set()
        nodes = set()
        trimmed: dict[BoundNode, list[NodeProto]] = {}
        for _, node in reversed(list(top.walk())):
            outputs = node.outputs
            if (
                live.isdisjoint(outputs)
                and not released.isdisjoint(filter(None, outputs))
                and not node.graphs
            ):
                nodes.add(node)
                released.update(node.inputs, outputs)
            elif node in pending:
                released.update(node.inputs)
                if 0 < len(read := live.intersection(outputs)) < sum(map(bool, outputs)):
                    trimmed[node] = needed_for(read, list(pending[node]))
                live.update(*map(read_by, trimmed.get(node, pending[node])))
            else:
                live.update(node.inputs)
            live.discard("")
        return Dead(nodes, released - live, trimmed)

    def commit(self, top: Block, pending: Replacements, dead: Dead) -> None:
        """Make the replacements at any depth, and drop what is dead."""
        for block in list(top.blocks()):
            own = {
                node: () if node in dead.nodes else dead.trimmed.get(node, pending[node])
                for node in block.nodes
                if node in pending or node in dead.nodes
            }
            shorter = [node for node in own if node in dead.nodes or node in dead.trimmed]
            gone = {name for node in shorter for name in node.outputs}
            gone.difference_update(*(proto.output for node in shorter for proto in own[node]))
            if own:
                self.splice(block, own)
            if dead.values or gone:
                _drop_declarations(block, dead.values, gone)


def remove(block: Block, nodes: Collection[BoundNode], initializers: Collection[str] = ()) -> None:
    """With the declarations of their values."""
    gone, field = set(nodes), block.proto.node
    reorder(block, [len(field) if node in gone else node.index for node in block.nodes])
    del field[len(field) - len(gone) :]
    _drop_declarations(block, initializers, {name for node in gone for name in node.outputs})


def store(graph: BoundGraph, results: Mapping[BoundNode, Sequence[TensorProto]]) -> None:
    """Replace nodes by initializers, one for each output that they name."""
    for node, tensors in results.items():
        for name, tensor in zip(filter(None, node.outputs), tensors, strict=True):
            (stored := graph.proto.initializer.add()).MergeFromString(tensor.SerializeToString())
            stored.name = name
    remove(graph, results)


def bypass(graph: BoundGraph, copies: Iterable[BoundNode]) -> list[BoundNode]:
    """Remove nodes whose output is their input, where the results can keep their names. Gives those."""
    wiring, aliases, gone = Wiring(graph), dict[str, str](), []

    def final(name: str) -> str:
        while name in aliases:
            name = aliases[name]
        return name

    for node in copies:
        source, result = final(node.inputs[0]), node.outputs[0]
        if result not in wiring.results:
            aliases[result] = source
        elif source in wiring.producers and source not in wiring.results:
            aliases[source] = result
        else:
            continue
        gone.append(node)
    if gone:
        remove(graph, gone)
        _drop_declarations(graph, (), set(aliases))
        rename(graph.proto.node, final)
    return gone


def reorder(block: Block, ranks: Sequence[int]) -> None:
    """Sorting moves only pointers, so the nodes are not copied, nor the weights in them."""
    ranked = block.proto.node[:]
    rank_of = dict(zip(map(id, ranked), ranks, strict=True))
    block.proto.node.sort(key=lambda proto: rank_of[id(proto)])


def read_in_training(model: BoundModel) -> list[str]:
    read = [name for graph in model.training_graphs() for _, node in graph.walk() for name in node.inputs]
    infos = model.proto.training_info
    return read + [
        each.key for info in infos for each in (*info.initialization_binding, *info.update_binding)
    ]


def declare_outputs(graph: GraphProto, types: Values) -> None:
    """A body may need the types of a subgraph's outputs, which a model is free to leave out."""
    for info in graph.output:
        if not info.type.WhichOneof("value") and is_complete(known := types.type_of(info.name)):
            write_type(without_shape(known), info.type)


def declare_interface(graph: GraphProto, types: Values) -> None:
    """A `def` has no types, and onnxruntime needs some, such as that of a loop's counter."""
    for info in (each for each in (*graph.input, *graph.output) if not each.type.WhichOneof("value")):
        if is_complete(known := types.type_of(info.name)):
            write_type(known if known.shape == () else without_shape(known), info.type)


def _below(node: BoundNode, name: str) -> str:
    return f"{as_text(node.name or node.op_type)}/{as_text(name)}"


def _declared(block: Block) -> list[str]:
    """The names in a block that no node of it need make."""
    if isinstance(block, BoundFunction):
        return [*block.proto.input, *(info.name for info in block.proto.value_info)]
    if not isinstance(block, BoundGraph):
        return []
    graph = block.proto
    tensors = (*graph.initializer, *(each.values for each in graph.sparse_initializer))
    return [info.name for info in (*graph.input, *graph.value_info)] + [each.name for each in tensors]


def _drop_declarations(block: Block, dead: Collection[str], gone: set[str]) -> None:
    """Drop the dead initializers, and the value_info of these and of the values that are `gone`."""
    if isinstance(block, BoundGraph):
        graph = block.proto
        for index in reversed([i for i, tensor in enumerate(graph.initializer) if tensor.name in dead]):
            gone.add(graph.initializer.pop(index).name)
    infos = block.proto.value_info
    for index in reversed([i for i, info in enumerate(infos) if info.name in gone] if gone else []):
        del infos[index]
