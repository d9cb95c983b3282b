"""Model-local functions, and which of them call which."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from onnxdefs.model.nodes import Block, BoundFunction, BoundNode
from onnxdefs.proto import FunctionProto
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.reporting.limits import MAX_CALL_DEPTH
from onnxdefs.schema.domains import domain_key

FunctionKey = tuple[str, str, str]


def function_key(function: FunctionProto) -> FunctionKey:
    return domain_key(function.domain), function.name, function.overload


class FunctionTable:
    """Of two functions with one domain, name and overload, the last counts."""

    def __init__(self, listed: Sequence[BoundFunction] = ()) -> None:
        self.listed = listed
        self._by_key = {function_key(function.proto): function for function in listed}
        self._overloads: dict[tuple[str, str], list[str]] = {}
        for domain, name, overload in self._by_key:
            self._overloads.setdefault((domain, name), []).append(overload)

    def __contains__(self, function: BoundFunction) -> bool:
        return self._by_key.get(function_key(function.proto)) is function

    def overloads_of(self, node: BoundNode) -> Sequence[str]:
        """Those of the functions with the node's domain and name."""
        return self._overloads.get((node.domain, node.op_type), ())

    def named_by(self, node: BoundNode) -> BoundFunction | None:
        return self._by_key.get((node.domain, node.op_type, node.proto.overload)) if self._by_key else None

    def called_by(self, node: BoundNode) -> BoundFunction | None:
        """An operator that has a schema hides a function of its name."""
        return None if node.form.signature else self.named_by(node)

    def callees(self, block: Block) -> list[BoundFunction]:
        """The function that each node at any depth names, if it names one."""
        return [function for _, node in block.walk() if (function := self.named_by(node))]

    def reached_from(self, blocks: Iterable[Block]) -> set[BoundFunction]:
        found: set[BoundFunction] = set()
        pending = list(blocks)
        while pending:
            new = set(self.callees(pending.pop())) - found
            found |= new
            pending += new
        return found

    def _call_graph(self) -> dict[BoundFunction, list[BoundFunction]]:
        return {function: self.callees(function) for function in self._by_key.values()}

    def problems(self) -> Iterator[tuple[BoundFunction, Problem]]:
        """Each circle of calls, and a chain of calls that is longer than the limit."""
        callees = self._call_graph()
        while callees:
            try:
                order = list(TopologicalSorter(callees).static_order())
            except CycleError as error:
                circle = error.args[1][::-1]
                chain = " calls ".join(quoted(function.proto.name) for function in circle[:12])
                yield circle[0], Problem("function-recursion", f"Functions may not recurse, but {chain}.")
                callees.update((function, []) for function in circle)
                continue
            depths: dict[BoundFunction, int] = {}
            for function in order:
                depths[function] = 1 + max((depths[callee] for callee in callees[function]), default=0)
                if depths[function] > MAX_CALL_DEPTH:
                    message = f"Calls nest deeper than the limit of {MAX_CALL_DEPTH}."
                    yield function, Problem("limit-exceeded", message)
                    break
            return

    def inlined_size(
        self,
        block: Block,
        inlined: Collection[BoundFunction],
        weigh: Callable[[BoundNode], int] = lambda node: 1,
    ) -> int:
        """What the block's nodes would weigh with these functions inlined. They must not recurse."""
        sizes: dict[BoundFunction | None, int] = {}

        def size(of: Block) -> int:
            return sum(sizes.get(self.named_by(node)) or weigh(node) for _, node in of.walk())

        for function in TopologicalSorter(self._call_graph()).static_order():
            if function in inlined:
                sizes[function] = size(function) or 1
        return size(block)
