"""Which model-local functions call which."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from onnxdefs.proto import FunctionProto, NodeProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.reporting.limits import MAX_CALL_DEPTH
from onnxdefs.schema.domains import domain_key

FunctionKey = tuple[str, str, str]
Functions = Mapping[FunctionKey, FunctionProto]


def function_key(function: FunctionProto) -> FunctionKey:
    return domain_key(function.domain), function.name, function.overload


def call_key(node: NodeProto) -> FunctionKey:
    return domain_key(node.domain), node.op_type, node.overload


def function_table(functions: Iterable[FunctionProto]) -> dict[FunctionKey, FunctionProto]:
    return {function_key(function): function for function in functions}


def nodes_within(nodes: Iterable[NodeProto]) -> Iterator[NodeProto]:
    """The nodes, and those of their subgraphs at any depth."""
    for node in nodes:
        yield node
        for _, graph in subgraphs(node):
            yield from nodes_within(graph.node)


def _callees(functions: Functions) -> dict[FunctionKey, list[FunctionKey]]:
    return {
        key: [callee for node in nodes_within(function.node) if (callee := call_key(node)) in functions]
        for key, function in functions.items()
    }


def call_problems(functions: Functions) -> Iterator[tuple[FunctionProto, Problem]]:
    """Each circle of calls, and a chain of calls that is longer than the limit."""
    callees = _callees(functions)
    while True:
        try:
            order = list(TopologicalSorter(callees).static_order())
            break
        except CycleError as error:
            circle = error.args[1][::-1]
            chain = " calls ".join(quoted(name) for _, name, _ in circle[:12])
            yield (
                functions[circle[0]],
                Problem("function-recursion", f"Functions may not recurse, but {chain}."),
            )
            callees.update((key, []) for key in circle)
    depths: dict[FunctionKey, int] = {}
    for key in order:
        depths[key] = 1 + max((depths[callee] for callee in callees[key]), default=0)
        if depths[key] > MAX_CALL_DEPTH:
            yield (
                functions[key],
                Problem("limit-exceeded", f"Calls nest deeper than the limit of {MAX_CALL_DEPTH}."),
            )
            return


def inlined_size(nodes: Iterable[NodeProto], functions: Functions) -> int:
    """How many nodes there would be with the functions inlined. They must not recurse."""
    sizes: dict[FunctionKey, int] = {}
    for key in TopologicalSorter(_callees(functions)).static_order():
        sizes[key] = sum(sizes.get(call_key(node), 1) for node in nodes_within(functions[key].node)) or 1
    return sum(sizes.get(call_key(node), 1) for node in nodes_within(nodes))
