"""Nodes that are out of order, for a runtime that sorts those of the main graph itself."""

from __future__ import annotations

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from onnxdefs.model.findings import Findings
from onnxdefs.model.names import read_by
from onnxdefs.model.nodes import Block
from onnxdefs.reporting.diagnostics import Diagnostic, printable


def excuse_order(graph: Block, runtime_name: str, findings: Findings) -> None:
    """Reading a later value of the main graph is only a warning, unless no order would do."""
    if all(found.code != "node-order" for found in findings.errors) or _has_cycle(graph):
        return
    hint = f"{printable(runtime_name)} sorts the nodes itself."
    places = set(_sorted_within(graph))

    def excused(steps: tuple[str, ...], found: Diagnostic) -> Diagnostic:
        is_excused = found.code == "node-order" and steps in places
        return found._replace(severity="warning", hint=hint) if is_excused else found

    findings.revise(excused)


def _has_cycle(graph: Block) -> bool:
    sources = {name: set(read_by(node.proto)) for node in graph.nodes for name in node.outputs if name}
    try:
        TopologicalSorter(sources).prepare()
    except CycleError:
        return True
    return False


def _sorted_within(graph: Block) -> Iterator[tuple[str, ...]]:
    """The places of its nodes, and of those in its subgraphs if these are in order."""
    for node in graph.nodes:
        yield node.path.steps
        if all(map(_is_in_order, node.graphs.values())):
            yield from (inner.path.steps for each in node.graphs.values() for _, inner in each.walk())


def _is_in_order(graph: Block) -> bool:
    for block in graph.blocks():
        later: set[str] = set()
        for node in reversed(block.nodes):
            later.update(filter(None, node.outputs))
            if not later.isdisjoint(read_by(node.proto)):
                return False
    return True
