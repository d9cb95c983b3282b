"""Converting a whole model: its graph, its functions and its header."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from onnxdefs.checker.external_data import ExternalData
from onnxdefs.checker.models import add_inference, check_structure
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.ir_versions import ir_version
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.reading import BoundModel, model_opsets
from onnxdefs.proto import ModelProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, counted, listed, printable
from onnxdefs.rewriting.conversion import headers
from onnxdefs.rewriting.conversion.driver import Goal, Plan, Tally
from onnxdefs.rewriting.conversion.errors import ConversionError
from onnxdefs.rewriting.conversion.functions import Variants
from onnxdefs.rewriting.splicing import Splicer, read_in_training
from onnxdefs.schema.domains import domain_name, is_standard_domain
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.values.value_types import ValueType

# Errors whose meaning is plain, and which a conversion may mend. Then the result is checked.
_MENDABLE = ("deprecated-operator", "function-opset", "ir-version", "type-constraint")


class Summary(NamedTuple):
    """What a conversion did."""

    opsets: Mapping[str, tuple[int | None, int | None]]
    """Each import that changed, before and after. None where it is absent."""
    ir_versions: tuple[int, int]
    changes: Mapping[tuple[str, str], int]
    """How many nodes of each operator changed in each way."""
    warnings: list[str]


class Conversion:
    """Converts one model in place. It is left as it was if a node cannot move."""

    def __init__(self, model: ModelProto, registry: Registry) -> None:
        self.model = BoundModel(model, registry)
        findings = check_structure(
            self.model, ExternalData(None, False), registry.schema_version_map(), is_full=True
        )
        self._stop_at(findings)
        self._walk = walk_model(self.model, findings)
        self._stop_at(findings)
        self._places = list(self._walk.places.values())
        self._is_flawed = bool(findings.errors)
        self._training = self.model.training_graphs()
        for graph in self._training:
            self._walk.graph(graph, Frame(Findings(), {}), self._walk.values_in(self.model.graph))

    @staticmethod
    def _stop_at(findings: Findings) -> None:
        if errors := [each for each in findings.errors if each.code not in _MENDABLE]:
            raise ConversionError("The model is not valid, so it has no meaning to keep.", errors)

    def goal(self, opsets: Mapping[str, int], standard: bool) -> Goal:
        """Raises ConversionError for an opset that is not known."""
        domains, own = self.model.registry.domains, self.model.opsets
        for name, target in opsets.items():
            if name not in domains:
                raise ConversionError(f"No schemas are loaded for the domain {printable(name)}.")
            for opset in (target, own.get(name, target)):
                if opset not in (known := domains[name].opsets):
                    span = f"{known[0]} to {known[-1]}"
                    raise ConversionError(f"{domain_name(name)} has no opset {opset}; its opsets are {span}.")
        return Goal({**own, **opsets}, _outside_the_standard) if standard else Goal({**own, **opsets})

    def refusals(self, goal: Goal) -> list[Diagnostic]:
        """The nodes that cannot reach the goal. Nothing is changed."""
        variants = Variants(self.model, goal._replace(opsets=dict(goal.opsets)), self._walk)
        return self._refusals(variants, self._plans(variants))

    def _plans(self, variants: Variants) -> list[Plan]:
        graphs = (self.model.graph, *self._training)
        return [variants.converter.plan(graph, self._walk.values_in(graph)) for graph in graphs]

    def _refusals(self, variants: Variants, plans: list[Plan]) -> list[Diagnostic]:
        if not any(plan.refusals for plan in plans):
            return []
        splicer, read = Splicer.of(self.model), read_in_training(self.model)
        found = (
            each for plan in plans for each in variants.converter.apply(plan, splicer, read, False).refusals
        )
        return list(dict.fromkeys(found))

    def run(self, goal: Goal, asked: Mapping[str, int], standard: bool) -> Summary:
        """Raises ConversionError."""
        model, before = self.model.proto, dict(self.model.opsets)
        variants = Variants(self.model, goal, self._walk)
        if refusals := self._refusals(variants, plans := self._plans(variants)):
            raise self._error(goal, refusals)
        tally = Tally()
        if any(plan.recipes or plan.callees for plan in plans):
            splicer, read = Splicer.of(self.model), read_in_training(self.model)
            for plan in plans:
                tally.absorb(variants.converter.apply(plan, splicer, read).tally)
        remarks = variants.write() if model.functions else []
        tally.absorb(variants.tally)
        old_ir = model.ir_version
        headers.set_imports(model, goal.opsets, {*tally.domains, *asked, *before})
        if standard:
            foreign = {name for name in goal.opsets if not is_standard_domain(name)}
            headers.drop_imports(model, foreign - headers.domains_in_use(model))
        after = model_opsets(model)
        self._set_ir_version(before, after)
        if self._is_flawed:
            self._check_result()
        moved = {name: (before.get(name), after.get(name)) for name in before | after}
        warnings = [f"{_places(places)}: {text}" for text, places in tally.warnings.items()]
        return Summary(
            {name: pair for name, pair in moved.items() if pair[0] != pair[1]},
            (old_ir, model.ir_version),
            tally.changes,
            warnings + remarks,
        )

    def _set_ir_version(self, before: Mapping[str, int], after: Mapping[str, int]) -> None:
        model = self.model.proto
        moved = {name: opset for name, opset in after.items() if opset != before.get(name)}
        if model.ir_version == 1:
            headers.spell_out_attribute_types(model)
        if any(opset < before.get(name, 0) for name, opset in moved.items()):
            used = headers.domains_in_use(model) if len(after) > 1 else after
            kept = {name: opset for name, opset in after.items() if name in used or name in moved}
            least = headers.least_ir_version(model, kept, self._types())
            model.ir_version = (
                least if self._is_flawed else min(least, max(model.ir_version, ir_version(moved)))
            )
        elif self._is_flawed:
            model.ir_version = max(model.ir_version, headers.least_ir_version(model, moved, self._types()))
        else:
            model.ir_version = max(model.ir_version, ir_version(moved))

    def _types(self) -> Iterator[ValueType | None]:
        return chain.from_iterable(values.values() for _, values in self._places)

    def _check_result(self) -> None:
        result = BoundModel(self.model.proto, self.model.registry)
        findings = check_structure(
            result, ExternalData(None, False), result.registry.schema_version_map(), is_full=True
        )
        add_inference(result, findings)
        if findings.errors:
            raise ConversionError("The model is not valid, and converting does not mend it.", findings.errors)

    def _error(self, goal: Goal, refusals: list[Diagnostic]) -> ConversionError:
        """With the nearest opset for each node and for the model, as trials show them."""
        hints: dict[str, str] = {}
        nearest = None
        for domain, opset in self._other_goals(goal):
            still = {
                each.location for each in self.refusals(goal._replace(opsets=goal.opsets | {domain: opset}))
            }
            for each in (each for each in refusals if each.location not in still):
                hints.setdefault(each.location, f"the nearest opset that works is {_spelled(domain, opset)}.")
            if not still:
                nearest = domain, opset
                break
        moved = [
            _spelled(name, opset)
            for name, opset in goal.opsets.items()
            if opset != self.model.opsets.get(name, opset)
        ]
        to = f" to opset {listed(moved, 'and')}" if moved else ""
        count = len({each.location for each in refusals})
        summary = f"{counted(count, 'node')} cannot be converted{to}."
        if nearest:
            summary += f" The nearest opset that works for the whole model is {_spelled(*nearest)}."
        diagnostics = (each._replace(hint=hints.get(each.location)) for each in refusals)
        return ConversionError(summary, diagnostics, nearest[1] if nearest else None)

    def _other_goals(self, goal: Goal) -> Iterator[tuple[str, int]]:
        """Other opsets for one domain, the nearest to the goal first."""
        own, domains = self.model.opsets, self.model.registry.domains
        names = [name for name, opset in own.items() if goal.opsets[name] != opset] or [""]
        choices = [
            (abs(opset - goal.opsets[name]), abs(opset - own.get(name, opset)), name, opset)
            for name in names
            if name in domains and name in goal.opsets
            for opset in domains[name].opsets
        ]
        return ((name, opset) for distance, _, name, opset in sorted(choices) if distance)


def _outside_the_standard(node: BoundNode) -> str | None:
    if is_standard_domain(node.domain):
        return None
    return f"The domain {printable(node.domain)} is outside the standard."


def _spelled(domain: str, opset: int) -> str:
    return f"{opset} of {printable(domain)}" if domain else str(opset)


def _places(places: list[Path]) -> str:
    return f"{places[0]} and {counted(len(places) - 1, 'more node')}" if places[1:] else str(places[0])
