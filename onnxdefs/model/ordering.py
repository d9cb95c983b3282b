"""An order in which the nodes of a graph can run, whatever their order in the file."""

from __future__ import annotations

from heapq import heappop, heappush

from onnxdefs.model.names import stored_names
from onnxdefs.model.nodes import Block, BoundGraph, BoundNode


def in_order(block: Block) -> list[BoundNode]:
    """Each node after those that it reads, and otherwise as in the file. With a cycle, the file's order."""
    nodes, given = block.nodes, _given(block)
    producers = {
        name: node for node in reversed(nodes) for name in node.outputs if name and name not in given
    }
    awaited = {node: {producers[name] for name in reads(node) if name in producers} for node in nodes}
    readers: dict[BoundNode, list[BoundNode]] = {node: [] for node in nodes}
    for node, sources in awaited.items():
        for source in sources:
            readers[source].append(node)
    ready, ordered = [node.index for node in nodes if not awaited[node]], []
    while ready:
        ordered.append(node := nodes[heappop(ready)])
        for reader in readers[node]:
            awaited[reader].remove(node)
            if not awaited[reader]:
                heappush(ready, reader.index)
    return ordered if len(ordered) == len(nodes) else nodes


def reads(node: BoundNode) -> set[str]:
    """Its inputs, and what its subgraphs take from the graphs around them."""
    names = set(node.inputs)
    for graph in node.graphs.values():
        own = _given(graph).union(*(inner.outputs for inner in graph.nodes))
        names |= {info.name for info in graph.proto.output}.union(*map(reads, graph.nodes)) - own
    return names


def _given(block: Block) -> set[str]:
    if not isinstance(block, BoundGraph):
        return set(map(str, block.proto.input))
    return {info.name for info in block.proto.input}.union(stored_names(block.proto))
