"""The rounds of a conversion that make a model plainer, whatever its opset."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial

from onnxdefs.model.nodes import BoundGraph, BoundNode
from onnxdefs.rewriting.conversion import tidying
from onnxdefs.rewriting.conversion.evaluating import Evaluator, Folder
from onnxdefs.rewriting.driver import Driver
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.rewriting.expansion import Expansion, ExpansionError
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.headers import allow_initializers
from onnxdefs.rewriting.offers import Pass
from onnxdefs.rewriting.originals import Original
from onnxdefs.rewriting.passes.casting import Recasting
from onnxdefs.rewriting.passes.folding import Folding
from onnxdefs.rewriting.plans import Tally
from onnxdefs.rewriting.splicing import Splicer, read_in_training


class Simplifier:
    """Each method changes the model in place, and adds to the tally."""

    def __init__(self, source: Original, tally: Tally, evaluate: Evaluator | None) -> None:
        self._source, self._tally, self._evaluate = source, tally, evaluate
        self._folder: Folder | None = None

    def inline_functions(self) -> None:
        if (model := self._source.model).functions.listed:
            expansion = Expansion(model.proto, model.registry, (), (), True, model.path)
            try:
                expansion.run()
            except ExpansionError as error:
                raise ConversionError(str(error)) from None
            self._tally.changes.update(
                {(name, "inlined"): count for name, count in expansion.inlined.items()}
            )
            self._source.outdate()

    def fold(self) -> None:
        """Replace what is known or can be computed by initializers, and drop what is then dead."""
        read = read_in_training(self._source.model)
        while True:
            self.store_constants()
            if self._apply(Folding(), Goal({})):
                continue
            self._bypass()
            self._take_away(partial(tidying.drop_dead, read_elsewhere=read), "dropped, as nothing needs it")
            if not self._compute():  # What is computed may decide further shapes.
                return

    def cancel_casts(self, goal: Goal, stuck: Collection[str]) -> None:
        self._apply(Recasting(stuck), goal)
        self._bypass()

    def store_constants(self, chosen: Collection[BoundNode] | None = None) -> None:
        """By default all. They are reported only if they are chosen."""

        def store(graph: BoundGraph) -> list[BoundNode]:
            return tidying.store_constants(graph, lambda node: chosen is None or node in chosen)

        self._take_away(store, "became an initializer" if chosen else "")
        allow_initializers(self._source.model.proto)

    def _compute(self) -> bool:
        if self._evaluate is None:
            return False
        model, walk = self._source.model, self._source.walk
        self._folder = self._folder or Folder(self._evaluate, model, walk)
        has_tried = self._folder.fold(model, walk, self._tally)
        self._source.outdate()
        return has_tried

    def _apply(self, one: Pass, goal: Goal) -> bool:
        model, walk = self._source.model, self._source.walk
        plan = Driver(goal, walk).plan(model.graph, walk.values_in(model.graph), passes=[one])
        for node, recipe in plan.recipes.items():
            self._tally.count(node, recipe.change)
        if plan.recipes:
            plan.commit(Splicer.of(model), read_in_training(model))
            self._source.outdate()
        return bool(plan.recipes)

    def _bypass(self) -> None:
        if not self._source.model.proto.training_info:  # Its graphs read values by their names.
            values_in = self._source.walk.values_in
            self._take_away(
                lambda graph: tidying.bypass_copies(graph, values_in(graph)), "dropped, as it only copies"
            )

    def _take_away(self, change: Callable[[BoundGraph], list[BoundNode]], report: str) -> None:
        """From each graph, after those inside it."""
        graphs = [each for each in self._source.model.graph.blocks() if isinstance(each, BoundGraph)]
        gone = [node for graph in graphs for node in change(graph)]
        for node in gone if report else ():
            self._tally.count(node, report)
        self._source.outdate()
