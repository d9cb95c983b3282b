"""One round of a conversion, planned in full before it changes the model."""

from __future__ import annotations

from itertools import chain

from onnxdefs.model.findings import Findings
from onnxdefs.model.nodes import BoundNode
from onnxdefs.rewriting.conversion.functions import Variants
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.headers import set_imports
from onnxdefs.rewriting.originals import Original
from onnxdefs.rewriting.plans import Tally
from onnxdefs.rewriting.splicing import Splicer, read_in_training
from onnxdefs.shape_inference.frames import Frame


class Trial:
    def __init__(self, source: Original, goal: Goal) -> None:
        self.source, self.goal = source, goal.at({})
        self._variants = Variants(source.model, self.goal, source.walk)
        driver = self._variants.driver
        walk, main, training = source.walk, source.model.graph, source.model.training_graphs()
        for graph in training:
            walk.graph(graph, Frame(Findings(), {}), walk.values_in(main))
        self._plans = [driver.plan(graph, walk.values_in(graph)) for graph in (main, *training)]
        self._read = read_in_training(source.model)
        found = (
            each.obstacles(Splicer.of(source.model), self._read) for each in self._plans if each.refusals
        )
        self.refusals = list(dict.fromkeys(chain.from_iterable(found)))

    @property
    def cost(self) -> tuple[int, int]:
        """How many nodes cannot be converted, and how many change."""
        changes = sum(len(plan.recipes) for plan in self._plans) + self._variants.tally.changes.total()
        return len(self.refusals), changes

    @property
    def refused(self) -> set[BoundNode]:
        return {node for plan in self._plans for node in plan.refusals}

    @property
    def stuck(self) -> set[str]:
        """The outputs of the nodes that were refused."""
        return {name for node in self.refused for name in node.outputs}

    def commit(self, tally: Tally) -> None:
        """Change the model, in which a node that was refused stays."""
        model = self.source.model
        if any(self._plans):
            splicer = Splicer.of(model)
            for plan in self._plans:
                tally.absorb(plan.commit(splicer, self._read))
        if model.proto.functions:
            tally.remarks += self._variants.write()
            tally.absorb(self._variants.tally)
        set_imports(model.proto, self.goal.opsets, {*tally.domains, *model.opsets})
        self.source.outdate()
