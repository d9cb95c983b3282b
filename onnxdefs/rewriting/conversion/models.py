"""A whole model on its way to a goal: its graph, its functions and its header."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from itertools import chain
from typing import NamedTuple

from onnxdefs.checker.models import add_inference
from onnxdefs.model.findings import Path
from onnxdefs.model.reading import BoundModel, model_opsets
from onnxdefs.reporting.diagnostics import counted, printable
from onnxdefs.rewriting import headers
from onnxdefs.rewriting.conversion.functions import Variants
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.mending import Mended
from onnxdefs.rewriting.originals import Original, errors_in, structure_of
from onnxdefs.rewriting.plans import Tally
from onnxdefs.rewriting.splicing import Splicer, read_in_training
from onnxdefs.schema.domains import is_standard_domain


class Summary(NamedTuple):
    """What a conversion did."""

    opsets: Mapping[str, tuple[int | None, int | None]]
    """Each import that changed, before and after. None where it is absent."""
    ir_versions: tuple[int, int]
    changes: Mapping[tuple[str, str], int]
    """How many nodes of each operator changed in each way."""
    warnings: list[str]
    mended: list[Mended]


class Trial:
    """A conversion that is planned in full, and has not changed the model yet."""

    def __init__(self, source: Original, goal: Goal) -> None:
        self.source, self.goal = source, goal.at({})
        self._variants = Variants(source.model, self.goal, source.walk)
        driver = self._variants.driver
        self._plans = [driver.plan(graph, source.walk.values_in(graph)) for graph in source.graphs]
        self._read = read_in_training(source.model)
        found = (
            each.obstacles(Splicer.of(source.model), self._read) for each in self._plans if each.refusals
        )
        self.refusals = list(dict.fromkeys(chain.from_iterable(found)))

    @property
    def change_count(self) -> int:
        return sum(len(plan.recipes) for plan in self._plans) + self._variants.tally.changes.total()

    def commit(self, asked: Collection[str]) -> Summary:
        """Change the model, which then imports the `asked` domains. Raises ConversionError."""
        source, goal, tally = self.source, self.goal, Tally()
        model, before, old_ir = source.model.proto, source.model.opsets, source.model.proto.ir_version
        if any(self._plans):
            splicer = Splicer.of(source.model)
            for plan in self._plans:
                tally.absorb(plan.commit(splicer, self._read))
        remarks = self._variants.write() if model.functions else []
        tally.absorb(self._variants.tally)
        headers.set_imports(model, goal.opsets, {*tally.domains, *asked, *before})
        if goal.standard:
            foreign = {name for name in goal.opsets if not is_standard_domain(name)}
            headers.drop_imports(model, foreign - headers.domains_in_use(model))
        types = chain.from_iterable(values.values() for _, values in source.places)
        loads = goal.loader.runtime.ir_versions if goal.loader else None
        headers.set_ir_version(model, before, types, bool(source.errors), loads)
        if source.errors or goal.loader:
            self._check_result()
        after = model_opsets(model)
        moved = {name: (before.get(name), after.get(name)) for name in {**before, **after}}
        return Summary(
            {name: pair for name, pair in moved.items() if pair[0] != pair[1]},
            (old_ir, model.ir_version),
            tally.changes,
            [*(f"{_places(places)}: {text}" for text, places in tally.warnings.items()), *remarks],
            source.mended,
        )

    def _check_result(self) -> None:
        model, loader = self.source.model, self.goal.loader
        result = BoundModel(model.proto, model.registry, model.path)
        add_inference(result, findings := structure_of(result))
        if errors := errors_in(result, findings):
            fault = (
                f"{printable(loader.runtime.name)} does not load the model"
                if loader
                else "The model is not valid"
            )
            raise ConversionError(f"{fault}, and converting does not mend that.", errors)


def _places(places: list[Path]) -> str:
    return f"{places[0]} and {counted(len(places) - 1, 'more node')}" if places[1:] else str(places[0])
