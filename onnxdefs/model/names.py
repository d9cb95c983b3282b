"""The names of values in lists of nodes, with their subgraphs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from onnxdefs.proto import GraphProto, NodeProto
from onnxdefs.proto.attributes import subgraphs


class Names:
    """Hands out names that are not taken."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = set(taken)
        self._suffixes: dict[str, int] = {}

    def reserve(self, names: Iterable[str]) -> None:
        self._taken.update(names)

    def fresh(self, wish: str) -> str:
        name = wish
        while name in self._taken:
            self._suffixes[wish] = self._suffixes.get(wish, 0) + 1
            name = f"{wish}_{self._suffixes[wish]}"
        self._taken.add(name)
        return name


def nodes_within(nodes: Iterable[NodeProto]) -> Iterator[NodeProto]:
    """Nodes that are still being written, with those of their subgraphs. A model's own are bound instead."""
    for node in nodes:
        yield node
        for _, graph in subgraphs(node):
            yield from nodes_within(graph.node)


def nesting(nodes: Iterable[NodeProto]) -> int:
    """How many levels of subgraphs the nodes have."""
    return max((1 + nesting(graph.node) for node in nodes for _, graph in subgraphs(node)), default=0)


def rename(nodes: Iterable[NodeProto], new_name: Callable[[str], str]) -> None:
    """Rename every value in place. An empty name stays empty."""
    for node in nodes:
        node.input[:] = [name and new_name(name) for name in node.input]
        node.output[:] = [name and new_name(name) for name in node.output]
        for _, graph in subgraphs(node):
            rename_graph(graph, new_name)


def rename_graph(graph: GraphProto, new_name: Callable[[str], str]) -> None:
    for values in (graph.input, graph.initializer, (sparse.values for sparse in graph.sparse_initializer)):
        for value in values:
            value.name = new_name(value.name)
    rename(graph.node, new_name)
    for info in (*graph.output, *graph.value_info):
        info.name = new_name(info.name)


def stored_names(graph: GraphProto) -> list[str]:
    """Those of its initializers, dense and sparse."""
    return [each.name for each in graph.initializer] + [each.values.name for each in graph.sparse_initializer]


def defined_in(graph: GraphProto) -> Iterator[str]:
    """Every name that a graph defines, at any depth."""
    yield from (value.name for value in graph.input)
    yield from stored_names(graph)
    yield from defined_by(graph.node)


def defined_by(nodes: Iterable[NodeProto]) -> Iterator[str]:
    for node in nodes:
        yield from filter(None, node.output)
        for _, graph in subgraphs(node):
            yield from defined_in(graph)


def read_by(node: NodeProto) -> Iterator[str]:
    """Every name that a node reads, at any depth."""
    yield from node.input
    for _, graph in subgraphs(node):
        yield from (output.name for output in graph.output)
        for inner in graph.node:
            yield from read_by(inner)


def needed_for(outputs: Iterable[str], nodes: list[NodeProto]) -> list[NodeProto]:
    """The nodes that the outputs depend on, in their order."""
    needed, kept = set(outputs), []
    for node in reversed(nodes):
        if not needed.isdisjoint(filter(None, node.output)):
            needed.update(read_by(node))
            kept.append(node)
    return kept[::-1]
