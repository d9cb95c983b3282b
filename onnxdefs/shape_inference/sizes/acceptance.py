"""`accepts`: the sizes of its inputs at which a model runs."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.files import ModelSource
from onnxdefs.proto.skimming import outline
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import Diagnostic, as_text
from onnxdefs.schema.runtimes import RuntimeName
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.demands import Conditions, Origin, on_inputs, without
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.premises import PREMISE
from onnxdefs.shape_inference.sizes.contradictions import report_contradiction
from onnxdefs.shape_inference.sizes.gaps import Gap, gaps_in
from onnxdefs.shape_inference.sizes.needs import needs_and_premises
from onnxdefs.shape_inference.solver.plain_conditions import text_of
from onnxdefs.shape_inference.solver.searching import nearest
from onnxdefs.shape_inference.solver.simplifying import System, contradiction_in
from onnxdefs.shape_inference.symbols import Bindings
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.conditions import Condition, negation
from onnxdefs.values.polynomials import Atom
from onnxdefs.values.substitution import Substitution, mentioned, symbols_of
from onnxdefs.values.unknown import UNKNOWN

_AS_INFER = Trust(overrules=True)
_SMALL_SIZE = 3  # At 1 everything broadcasts, which would make a poor example.


class SizeCondition(NamedTuple):
    """A Python expression over the inputs' symbols, and the first node that fails without it."""

    text: str
    code: str
    """The code of the finding at that node, for sizes that break the condition, or else `premise`."""
    node: str | None
    op_type: str
    location: str


class Acceptance(NamedTuple):
    """Which sizes a model accepts. The conditions describe sizes from 1 up."""

    conditions: list[SizeCondition]
    """What every run needs."""
    conditional: list[SizeCondition]
    """What a run needs as well if it enters the branch or loop in which the node stands."""
    gaps: list[Gap]
    errors: list[Diagnostic]
    """What is wrong at any size, or else at the given sizes."""
    failed: list[SizeCondition]
    """The conditions that the given sizes break, or else the premises that they do."""
    example: dict[str, int] | None
    """A size for each symbol that meets the conditions, as near to the given ones as was found."""
    nearest: dict[str, int]
    """The given sizes that have to change, as they are in the example."""
    premises: list[SizeCondition]
    """What the inferred formulas need as well. The model may run without them."""

    @property
    def ok(self) -> bool:
        return not (self.errors or self.failed)

    @property
    def only_premises_fail(self) -> bool:
        """Whether the model may run at the given sizes, although its formulas do not hold there."""
        return not self.errors and {each.code for each in self.failed} == {PREMISE}

    def to_json(self) -> dict[str, object]:
        lists = {
            name: getattr(self, name) for name in ("conditions", "conditional", "premises", "gaps", "failed")
        }
        return {
            "ok": self.ok,
            "only_premises_fail": self.only_premises_fail,
            **{name: [each._asdict() for each in items] for name, items in lists.items()},
            "errors": [each.to_json() for each in self.errors],
            "example": self.example,
            "nearest": self.nearest,
        }


def accepts(
    model: ModelSource,
    *,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    runtime: RuntimeName | None = None,
    registry: Registry | None = None,
) -> Acceptance:
    """The conditions on the sizes of a model's inputs, and which of them `dims` and `shapes` break.

    Raises ModelError, or ValueError for `dims` or `shapes` that do not fit the inputs.
    With `runtime`, a name or a folder, that runtime's rules count too.
    """
    bound = BoundModel(outline(model), (registry or default_registry()).under(runtime), model)
    findings = Findings()
    bindings = bind_sizes(bound.proto.graph, dims, shapes)
    walk = walk_model(bound, findings, Bindings(ranks=bindings.ranks), _AS_INFER)
    demanded, gaps = on_inputs(walk.demands.sure), list(gaps_in(walk))
    if causes := contradiction_in(demanded):
        report_contradiction(demanded, findings)
        return Acceptance(_listed(causes), [], gaps, findings.diagnostics, _listed(causes)[-1:], None, {}, [])
    needs, premises = needs_and_premises(bound, walk)
    stated, presumed = (system := System(needs)).statements(), System(premises).statements()
    if presumed:  # Exact formulas may have lost track of what the plain ones demand.
        plain = without(System(premises | demanded).statements(), stated | presumed)
        presumed |= {
            each: origin._replace(code=PREMISE)
            for each, origin in plain.items()
            if not contradiction_in({negation(each): origin} | stated | presumed)
        }
    for symbol, origin in system.understated(stated):
        gaps.append(Gap(f"The sizes that {symbol.text} may have take too many words.", str(origin.path)))
    given = {dim.atom: size for dim, size in bindings.sizes.items() if dim.atom}
    example = None if findings.errors else _example(walk, stated | presumed | demanded, given)
    changed = {symbol: example[symbol] for symbol in given if example and example[symbol] != given[symbol]}
    failed, unmet = _failed(stated, needs, given), _broken(premises | presumed, given)
    if given and not (failed or findings.errors):
        unmet = _still_unmet(bound, bindings, unmet, findings)
        failed = _failed({each: presumed[each] for each in presumed if each in unmet}, unmet, given)
    conditional = _conditional(on_inputs(walk.demands.local), demanded, stated)
    return Acceptance(
        _in_order(stated),
        _listed(conditional),
        gaps,
        findings.errors,
        _listed(failed),
        None if example is None else _named(example),
        _named(changed),
        _in_order(presumed),
    )


def _still_unmet(model: BoundModel, bindings: Bindings, unmet: Conditions, findings: Findings) -> Conditions:
    """With numbers, rules decide what formulas left open, and a branch that does not run needs no premise."""
    walk = walk_model(model, findings, bindings, _AS_INFER)
    if unmet and not findings.errors:
        report_contradiction(on_inputs(walk.demands.sure), findings)
    idle = {block.path for block, visit in walk.visits.items() if not visit.runs}
    return {each: origin for each, origin in unmet.items() if origin.node.place.path not in idle}


def _in_order(conditions: Conditions) -> list[SizeCondition]:
    return sorted(_listed(conditions), key=lambda each: each.text.partition(" ")[0])


def _named(sizes: Mapping[Atom, int]) -> dict[str, int]:
    """As `dims` takes them."""
    return {symbol.label or symbol.text: size for symbol, size in sizes.items()}


def _listed(conditions: Conditions) -> list[SizeCondition]:
    def public(condition: Condition, origin: Origin) -> SizeCondition:
        name, op_type = as_text(origin.node.name) or None, as_text(origin.node.op_type)
        return SizeCondition(text_of(condition), origin.code, name, op_type, str(origin.path))

    return [public(*pair) for pair in conditions.items()]


def _failed(stated: Conditions, demanded: Conditions, given: Mapping[Atom, int]) -> Conditions:
    """The stated conditions that the sizes break, or else the first of the nodes' own that they do."""
    described = {each: origin for each, origin in stated.items() if 0 not in map(given.get, mentioned(each))}
    return _broken(described, given) or dict(list(_broken(demanded, given).items())[:1])


def _broken(conditions: Conditions, given: Mapping[Atom, int]) -> Conditions:
    numbers = Substitution(given)
    touched = (
        (each, origin) for each, origin in conditions.items() if not given.keys().isdisjoint(mentioned(each))
    )
    return {each: origin for each, origin in touched if contradiction_in({numbers.condition(each): origin})}


def _example(walk: Walk, conditions: Conditions, given: Mapping[Atom, int]) -> dict[Atom, int] | None:
    shapes = [known.shape for known in walk.symbols.inputs.values() if known.shape is not UNKNOWN]
    sizes = [dim for shape in [*shapes, walk.symbols.dims.values()] for dim in shape if dim is not UNKNOWN]
    symbols = [each for dim in sizes for each in sorted(symbols_of(dim), key=lambda atom: atom.text)]
    wanted = dict.fromkeys(symbols, _SMALL_SIZE) | dict(given)
    described = [each for each in conditions if 0 not in map(given.get, mentioned(each))]
    return nearest(described, wanted, wanted.keys() - given.keys())


def _conditional(local: Conditions, demanded: Conditions, stated: Conditions) -> Conditions:
    """What each branch or loop adds to the stated conditions. Two branches need not agree."""
    by_graph: dict[object, Conditions] = {}
    for condition, origin in local.items():
        by_graph.setdefault((origin.calls, origin.node.place.path), {})[condition] = origin
    added: Conditions = {}
    for own in by_graph.values():
        conditions = contradiction_in(demanded | own) or System(demanded | own).statements()
        added |= {each: origin for each, origin in conditions.items() if origin in own.values()}
    return {each: origin for each, origin in added.items() if each not in stated}
