"""A whole model on its way to a goal: its sizes, its nodes and its header."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from onnxdefs.checker.ir_versions import FUNCTIONS
from onnxdefs.checker.models import add_inference
from onnxdefs.model.findings import Path
from onnxdefs.model.reading import BoundModel, model_opsets
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, counted
from onnxdefs.reporting.limits import MAX_FITTING_ROUNDS
from onnxdefs.rewriting import headers
from onnxdefs.rewriting.conversion.evaluating import Evaluator
from onnxdefs.rewriting.conversion.searching import best_trial, refusal_of
from onnxdefs.rewriting.conversion.simplifying import Simplifier
from onnxdefs.rewriting.conversion.sizing import fix_sizes, flags_for, open_dims
from onnxdefs.rewriting.conversion.trials import Trial
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.mending import Mended
from onnxdefs.rewriting.originals import Original, errors_in, structure_of
from onnxdefs.rewriting.passes.folding import is_constant
from onnxdefs.rewriting.plans import Tally
from onnxdefs.rewriting.steps import operands_of
from onnxdefs.schema.runtimes import WRONG_RESULT
from onnxdefs.shape_inference.annotating import annotate
from onnxdefs.shape_inference.bindings import BindingError, Dims, Shapes
from onnxdefs.shape_inference.sizes.acceptance import accepts
from onnxdefs.shape_inference.solver.plain_conditions import text_of


class Request(NamedTuple):
    """What a conversion is asked for, beside the runtime that its registry is under."""

    opsets: Mapping[str, int]
    standard: bool = False
    sizes: tuple[Dims, Shapes] | None = None
    """Those of the inputs, if the shapes are to be fixed."""
    evaluate: Evaluator | None = None
    """With it, what depends on constants alone is computed."""


class Summary(NamedTuple):
    """What a conversion did."""

    opsets: Mapping[str, tuple[int | None, int | None]]
    """Each import that changed, before and after. None where it is absent."""
    ir_versions: tuple[int, int]
    changes: Mapping[tuple[str, str], int]
    """How many nodes of each operator changed in each way."""
    warnings: list[str]
    mended: list[Mended]
    premises: list[str]
    """What the new nodes take for granted of the inputs' sizes."""


class Converter:
    """`registry` is the one by which the result is checked."""

    def __init__(self, source: Original, goal: Goal, request: Request, registry: Registry) -> None:
        self._source, self._request, self._registry = source, request, registry
        self._goal, self._tally = goal._replace(folds=request.evaluate is not None), Tally()
        self._simplifier = Simplifier(source, self._tally, request.evaluate)
        self._simplifies = bool(request.sizes or request.evaluate)

    def run(self) -> Summary:
        """Change the model. Raises ConversionError, after which the model is of no use."""
        source, model, tally = self._source, self._source.model.proto, self._tally
        before, old_ir = source.model.opsets, model.ir_version
        types = list(chain.from_iterable(values.values() for _, values in source.walk.places.values()))
        used = headers.domains_in_use(model) if self._simplifies or self._goal.loader else set()
        if self._simplifies:
            self._simplify(self._request.sizes)
        self._reach_goal()
        if self._request.sizes:
            annotate(source.walk)
        headers.set_imports(model, self._goal.opsets, self._request.opsets)
        self._drop_imports(used)
        loader = self._goal.loader
        headers.set_ir_version(
            model, before, types, bool(source.errors), loader.runtime.ir_versions if loader else None
        )
        doubts = self._check_result() if source.errors or loader else []
        after = model_opsets(model)
        moved = {name: (before.get(name), after.get(name)) for name in {**before, **after}}
        for found in doubts:
            tally.caveats.setdefault(found.message, []).append(Path().into(found.location))
        warnings = [f"{_places(at)}: {each}" for each, at in tally.caveats.items() if isinstance(each, str)]
        premises = {text_of(each) for each in tally.caveats if not isinstance(each, str)}
        return Summary(
            {name: pair for name, pair in moved.items() if pair[0] != pair[1]},
            (old_ir, model.ir_version),
            tally.changes,
            [*warnings, *tally.remarks],
            source.mended,
            sorted(premises),
        )

    def _simplify(self, sizes: tuple[Dims, Shapes] | None) -> None:
        source = self._source
        headers.allow_initializers(source.model.proto)
        source.outdate()
        self._simplifier.inline_functions()
        if sizes:
            fix_sizes(source.model, *sizes)
            source.outdate()
        self._simplifier.fold()

    def _reach_goal(self) -> None:
        source, loader, asked = self._source, self._goal.loader, self._request.opsets
        if loader and loader.runtime.ir_versions[-1] < FUNCTIONS.first_ir:
            self._simplifier.inline_functions()
        trial = best_trial(source, self._goal.at(source.model.opsets), asked)
        if trial.refusals and loader and source.model.functions.listed:
            self._simplifier.inline_functions()
            trial = best_trial(source, self._goal.at(source.model.opsets), asked)
        self._goal = trial.goal
        if trial.refusals:
            # With the opset reached, a node that the runtime lacks can wait for its neighbours to change.
            if not loader or (moving := Trial(source, trial.goal._replace(loader=None))).refusals:
                raise self._refusal(trial)
            trial = moving
        has_changed = self._commit(trial)
        if loader:
            self._fit(has_changed or trial.goal.loader is None)

    def _commit(self, trial: Trial) -> bool:
        """Gives whether any node changed."""
        tally, stuck = self._tally, trial.stuck
        before = tally.changes.total()
        trial.commit(tally)
        if trial.goal.loader and (stuck or tally.changes.total() > before):
            self._simplifier.cancel_casts(trial.goal, stuck)
        if self._simplifies and tally.changes.total() > before:
            self._simplifier.fold()
        return tally.changes.total() > before

    def _fit(self, is_unsettled: bool) -> None:
        """New nodes give their neighbours other surroundings, so it goes on until none changes."""
        source, goal = self._source, self._goal
        for _ in range(MAX_FITTING_ROUNDS if is_unsettled or goal.folds else 0):
            goal = goal._replace(folds=goal.folds and is_unsettled)  # What folding left must fit by itself.
            trial = Trial(source, goal)
            if trial.refusals and source.model.functions.listed:
                self._simplifier.inline_functions()
            elif not (is_unsettled := self._commit(trial)) and not goal.folds:
                if trial.refusals:
                    raise self._refusal(Trial(source, goal))
                break
        self._store_constants()

    def _refusal(self, trial: Trial) -> ConversionError:
        """Whether fixed shapes would help is found by trying, which uses up the model."""
        error, model = (
            refusal_of(trial, bool(trial.goal.loader and not self._request.opsets)),
            self._source.model,
        )
        if self._request.sizes or not open_dims(model.proto.graph, {}, {}):
            return error
        if sizes := accepts(model.proto, registry=model.registry).example:
            with suppress(ConversionError, BindingError):
                self._simplify((sizes, {}))
                if Trial(self._source, trial.goal).cost[0] < trial.cost[0]:
                    advice = f"add --static and your sizes, such as {flags_for(sizes)}"
                    error.summary += f" Fixed shapes would help: {advice}."
        return error

    def _store_constants(self) -> None:
        """Those that the runtime does not take as nodes."""
        loader, walk = self._goal.loader, self._source.walk
        assert loader is not None
        misfits = {
            node
            for block, node in self._source.model.graph.walk()
            if is_constant(node) and loader.misfit(node.form, operands_of(node, walk.values_in(block), walk))
        }
        if misfits:
            self._simplifier.store_constants(misfits)

    def _drop_imports(self, used_before: set[str]) -> None:
        """Those of other domains than the default one, where all their nodes were to go or have gone."""
        model, goal = self._source.model.proto, self._goal
        barred = (name for name in goal.opsets if goal.bars(name))
        if others := {*barred, *used_before} - {""}:
            headers.drop_imports(model, others - headers.domains_in_use(model))

    def _check_result(self) -> list[Diagnostic]:
        """Gives the warnings of nodes that the runtime gets wrong for some values."""
        model, loader = self._source.model, self._goal.loader
        result = BoundModel(model.proto, self._registry if loader else model.registry, model.path)
        add_inference(result, findings := structure_of(result))
        if errors := errors_in(result, findings):
            fault = f"{loader.runtime.label} does not load the model" if loader else "The model is not valid"
            raise ConversionError(f"{fault}, and converting does not mend that.", errors)
        return [each for each in findings.diagnostics if each.code == WRONG_RESULT]


def _places(places: list[Path]) -> str:
    return f"{places[0]} and {counted(len(places) - 1, 'more node')}" if places[1:] else str(places[0])
