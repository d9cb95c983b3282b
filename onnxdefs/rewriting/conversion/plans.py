"""What is to become of the nodes of a graph or function, and carrying that out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from onnxdefs.model.findings import Path
from onnxdefs.model.nodes import Block, BoundNode
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.reporting.limits import MAX_EXPANDED_NODES
from onnxdefs.rewriting.conversion.errors import ConversionError
from onnxdefs.rewriting.conversion.recipes import Recipe
from onnxdefs.rewriting.splicing import Dead, Replacements, Splicer
from onnxdefs.schema.naming import operator_name


class Tally:
    """What was done to a model."""

    def __init__(self) -> None:
        self.changes: Counter[tuple[str, str]] = Counter()
        """How many nodes of each operator changed in each way."""
        self.warnings: dict[str, list[Path]] = {}
        self.domains: set[str] = set()

    def note(self, node: BoundNode, recipe: Recipe) -> None:
        self.changes[operator_name(node.schema) if node.schema else node.op_type, recipe.change] += 1
        self.domains |= recipe.domains
        for warning in recipe.warnings:
            self.warnings.setdefault(warning, []).append(node.path)

    def absorb(self, other: Tally) -> None:
        self.changes += other.changes
        self.domains |= other.domains
        for warning, places in other.warnings.items():
            self.warnings.setdefault(warning, []).extend(places)


class Plan:
    """It covers the block's subgraphs too. A node that is in none of its tables stays as it is."""

    def __init__(self, top: Block) -> None:
        self.top = top
        self.recipes: dict[BoundNode, Recipe] = {}
        self.callees: dict[BoundNode, str] = {}
        """The calls that go to a copy of their function."""
        self.refusals: dict[BoundNode, list[Diagnostic]] = {}

    def __bool__(self) -> bool:
        return bool(self.recipes or self.callees or self.refusals)

    def obstacles(self, splicer: Splicer, read_elsewhere: Iterable[str] = ()) -> list[Diagnostic]:
        """The refusals, but for those of nodes that nothing would need any more. Nothing is changed."""
        if not self.refusals:
            return []
        dead = self._outcome(splicer, read_elsewhere)[1]
        return [each for node, found in self.refusals.items() if node not in dead.nodes for each in found]

    def commit(self, splicer: Splicer, read_elsewhere: Iterable[str] = ()) -> Tally:
        """Change the block. There must be no obstacles."""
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
        if sum(len(recipe.nodes) for recipe in self.recipes.values()) > MAX_EXPANDED_NODES:
            raise ConversionError(f"The result would exceed the limit of {MAX_EXPANDED_NODES} nodes.")
        pending = {node: recipe.nodes_for(node, splicer.fresh) for node, recipe in self.recipes.items()}
        return pending, splicer.dead(self.top, pending, read_elsewhere)
