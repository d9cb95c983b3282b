"""What is to become of the nodes of a graph or function, and carrying that out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from onnxdefs.model.findings import Path
from onnxdefs.model.nodes import Block, BoundNode
from onnxdefs.proto.files import MAX_MESSAGE_BYTES
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, as_text, listed
from onnxdefs.reporting.limits import MAX_EXPANDED_NODES, MAX_WRITTEN_DEPTH
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.rewriting.offers import Caveat, Refusal
from onnxdefs.rewriting.recipes import Recipe
from onnxdefs.rewriting.splicing import Dead, Replacements, Splicer
from onnxdefs.schema.naming import operator_name


class Tally:
    """What was done to a model."""

    def __init__(self) -> None:
        self.changes: Counter[tuple[str, str]] = Counter()
        """How many nodes of each operator changed in each way."""
        self.caveats: dict[Caveat, list[Path]] = {}
        self.domains: set[str] = set()
        self.remarks: list[str] = []

    def count(self, node: BoundNode, change: str) -> None:
        self.changes[operator_name(node.schema) if node.schema else node.op_type, change] += 1

    def note(self, node: BoundNode, recipe: Recipe) -> None:
        self.count(node, recipe.change or _in_words(node, recipe))
        self.domains |= recipe.domains
        for caveat in recipe.caveats:
            self.caveats.setdefault(caveat, []).append(node.path)

    def absorb(self, other: Tally) -> None:
        self.changes += other.changes
        self.domains |= other.domains
        for caveat, places in other.caveats.items():
            self.caveats.setdefault(caveat, []).extend(places)


class Plan:
    """It covers the block's subgraphs too. A node that is in none of its tables stays as it is."""

    def __init__(self, top: Block) -> None:
        self.top = top
        self.recipes: dict[BoundNode, Recipe] = {}
        self.callees: dict[BoundNode, str] = {}
        """The calls that go to a copy of their function."""
        self.refusals: dict[BoundNode, Refusal] = {}
        self._size = self._bytes = 0

    def add(self, node: BoundNode, outcome: Recipe | Refusal | str | None) -> None:
        """Each recipe is counted as it comes, before the next takes more memory. Raises ConversionError."""
        if isinstance(outcome, Recipe):
            self.recipes[node] = outcome
            self._size += len(outcome.nodes)
            self._bytes += sum(map(len, outcome.nodes))
            require_room(
                self._size, self._bytes, outcome.depth and outcome.depth + len(node.place.path.steps) // 2
            )
        elif isinstance(outcome, Refusal):
            self.refusals[node] = outcome
        elif outcome and outcome != node.op_type:
            self.callees[node] = outcome

    def __bool__(self) -> bool:
        return bool(self.recipes or self.callees or self.refusals)

    def obstacles(self, splicer: Splicer, read_elsewhere: Iterable[str] = ()) -> list[Diagnostic]:
        """The refusals, but for those of nodes that nothing would need any more. Nothing is changed."""
        if not self.refusals:
            return []
        dead = self._outcome(splicer, read_elsewhere)[1]
        live = ((node, refusal) for node, refusal in self.refusals.items() if node not in dead.nodes)
        return [each for node, refusal in live for each in refusal.causes or [refused(node, refusal.reason)]]

    def commit(self, splicer: Splicer, read_elsewhere: Iterable[str] = ()) -> Tally:
        """Change the block. A node that was refused stays."""
        tally = Tally()
        for node, name in self.callees.items():
            node.proto.op_type = name
        if self.recipes:
            pending, dead = self._outcome(splicer, read_elsewhere)
            for node in (each for each in self.recipes if each not in dead.nodes):
                tally.note(node, self.recipes[node])
            splicer.commit(self.top, pending, dead)
        return tally

    def _outcome(self, splicer: Splicer, read_elsewhere: Iterable[str]) -> tuple[Replacements, Dead]:
        pending = {node: recipe.nodes_for(node, splicer.fresh) for node, recipe in self.recipes.items()}
        return pending, splicer.dead(self.top, pending, read_elsewhere)


def _in_words(node: BoundNode, recipe: Recipe) -> str:
    others = [each for each in dict.fromkeys(recipe.operators) if each != node.op_type]
    named = listed(others if len(others) < 5 else [*others[:3], "others"], "and") if others else ""
    if node.op_type in recipe.operators:
        return f"rewritten with {named}" if others else "rewritten"
    return f"replaced by {named or 'a constant'}"


def refused(node: BoundNode, reason: str) -> Diagnostic:
    problem = Problem("not-convertible", reason)
    return problem.at(str(node.path), as_text(node.name) or None, as_text(node.op_type))


def require_room(nodes: int, size: int, depth: int = 0) -> None:
    """`size` is in bytes, and `depth` in levels of subgraphs. Raises ConversionError."""
    if nodes > MAX_EXPANDED_NODES:
        raise ConversionError(f"The result would exceed the limit of {MAX_EXPANDED_NODES} nodes.")
    if size > MAX_MESSAGE_BYTES:
        raise ConversionError("The result would exceed protobuf's limit of 2 GiB.")
    if depth > MAX_WRITTEN_DEPTH:
        raise ConversionError(f"The result's graphs would nest deeper than the limit of {MAX_WRITTEN_DEPTH}.")
