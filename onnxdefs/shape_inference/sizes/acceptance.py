"""`accepts`: the sizes of its inputs at which a model runs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from onnxdefs.model.findings import Findings
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.files import ModelSource
from onnxdefs.proto.skimming import outline
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import Diagnostic, as_text, counted
from onnxdefs.schema.runtimes import RuntimeName
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.demands import Conditions, Origin, on_inputs
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.sizes.contradictions import (
    EXACT_FORMULAS,
    contradiction_in,
    report_contradiction,
)
from onnxdefs.shape_inference.sizes.plain_conditions import text_of
from onnxdefs.shape_inference.sizes.searching import nearest
from onnxdefs.shape_inference.sizes.simplifying import System
from onnxdefs.shape_inference.symbols import Bindings
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.conditions import Condition
from onnxdefs.values.polynomials import Atom
from onnxdefs.values.substitution import Substitution, mentioned, symbols_of
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType

_SMALL_SIZE = 3  # At 1 everything broadcasts, which would make a poor example.


class SizeCondition(NamedTuple):
    """A Python expression over the inputs' symbols, and the first node that fails without it."""

    text: str
    code: str
    """The code of the finding at that node, for sizes that break the condition."""
    node: str | None
    op_type: str
    location: str


class Gap(NamedTuple):
    """A place where a model may demand more than could be worked out."""

    reason: str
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
    """The conditions that the given sizes break."""
    example: dict[str, int] | None
    """A size for each symbol that meets the conditions, as near to the given ones as was found."""
    nearest: dict[str, int]
    """The given sizes that have to change, as they are in the example."""

    @property
    def ok(self) -> bool:
        return not (self.errors or self.failed)

    def to_json(self) -> dict[str, object]:
        lists = {name: getattr(self, name) for name in ("conditions", "conditional", "gaps", "failed")}
        return {
            "ok": self.ok,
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
    walk = walk_model(bound, findings, Bindings(ranks=bindings.ranks), EXACT_FORMULAS)
    demanded, gaps = on_inputs(walk.demands.sure), list(_gaps(walk))
    if causes := contradiction_in(demanded):
        report_contradiction(demanded, findings)
        return Acceptance(_listed(causes), [], gaps, findings.diagnostics, _listed(causes)[-1:], None, {})
    stated = System(demanded).statements()
    given = {dim.atom: size for dim, size in bindings.sizes.items() if dim.atom}
    failed = _failed(stated, demanded, given)
    example = None if findings.errors else _example(walk, stated | demanded, given)
    changed = {symbol: example[symbol] for symbol in given if example and example[symbol] != given[symbol]}
    if given and not (failed or findings.errors):  # With numbers, rules decide what formulas left open.
        walk_model(bound, findings, bindings)
    conditional = _conditional(on_inputs(walk.demands.local), demanded, stated)
    return Acceptance(
        sorted(_listed(stated), key=lambda each: each.text.partition(" ")[0]),
        _listed(conditional),
        gaps,
        findings.errors,
        _listed(failed),
        None if example is None else _named(example),
        _named(changed),
    )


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
    numbers = Substitution(given)

    def broken(conditions: Conditions) -> Conditions:
        left = {each: numbers.condition(each) for each in conditions}
        return {each: origin for each, origin in conditions.items() if contradiction_in({left[each]: origin})}

    if not given:
        return {}
    described = {each: origin for each, origin in stated.items() if 0 not in map(given.get, mentioned(each))}
    return broken(described) or dict(list(broken(demanded).items())[:1])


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


def _gaps(walk: Walk) -> Iterator[Gap]:
    """The nodes at which track of the sizes is lost, and the rules that depend on more than sizes."""
    followed: set[BoundNode] = set()
    reasons: dict[BoundNode, str] = {}
    for block, visit in walk.visits.items():
        for node in block.nodes if visit.runs else ():
            if all(map(_is_followed, visit.values.of(node.inputs))):
                followed.add(node)
                if not all(map(_is_followed, visit.values.of(node.outputs))):
                    reasons[node] = f"The sizes that {as_text(node.op_type)} gives have no formula"
    for (code, node), origin in walk.demands.unsettled.items():
        if node in followed or origin.calls:
            reasons.setdefault(node, f"The rule {code} depends on more than sizes")
    for reason, count in Counter(reasons.values()).items():
        first = next(node for node in reasons if reasons[node] == reason)
        others = f", here and at {counted(count - 1, 'other node')}" if count > 1 else ""
        yield Gap(f"{reason}{others}.", str(first.path))


def _is_followed(known: ValueType | None) -> bool:
    if known is None or known.kind == "map" or () in (known.value, known.items):
        return True
    if known.element is not UNKNOWN:
        return _is_followed(known.element)
    return known.shape is not UNKNOWN and not any(
        dim is UNKNOWN or (not isinstance(dim, int) and dim.serial) for dim in known.shape
    )
