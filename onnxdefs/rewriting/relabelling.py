"""Whether a node means the same under another opset."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import chain
from types import MappingProxyType

from onnxdefs.bodies.migrating import Operands, Results, Step
from onnxdefs.bodies.restating import place_in
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.model.signature import Signature
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import RESULTS, Evaluate
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.schema import OpSchema, rule_code
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.shape_inference.nodes import infer_form
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.typestrings import bare
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Truth, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType


def operands_of(node: BoundNode, values: Values, walk: Walk) -> Operands:
    results = {
        label: tuple(walk.values_in(graph).type_of(info.name) for info in graph.proto.output)
        for label, graph in node.graphs.items()
    }
    return Operands(values.of(node.inputs), values.of(node.outputs), results)


def relabelling_obstacle(
    form: Form,
    target: int,
    inputs: Inputs | None = None,
    outputs: Inputs = (),
    results: Results = MappingProxyType({}),
) -> str | None:
    """Why a node cannot stand as it is under the opset `target`, or None if it can."""
    if form.signature is None or form.signature.opset == target:
        return None
    registry, written = form.signature.registry, form.signature.schema
    relabelled = registry.find(written.name, target, written.domain)
    if written is relabelled:
        return None
    if relabelled is None:
        return f"{written.name} was added in opset {registry.versions(written.name, written.domain)[0]}."
    if relabelled.deprecated:
        return f"{written.name} is deprecated in version {relabelled.since_version}."
    types = [ANYTHING if present else None for present in form.present] if inputs is None else inputs
    low, high = sorted((written.since_version, relabelled.since_version))
    crossed = [
        each for each in registry.history(written.name, written.domain) if low < each.since_version <= high
    ]
    operands = Operands(types, outputs, results)
    obstacles = chain(
        errors_of(form.under(Signature(relabelled, registry, target)), types),
        () if inputs is None else doubted_types(written, relabelled, types),
        () if inputs is None else doubted_rules(written, relabelled, form, types),
        refused_outputs(written, relabelled, outputs),
        (reason for each in crossed for reason in marked_changes(each, form, operands, target)),
        _migrations(form, operands, [each.since_version for each in crossed], target),
    )
    return next(obstacles, None)


def _migrations(form: Form, operands: Operands, versions: list[int], target: int) -> Iterator[str]:
    """A node that a migration would rewrite or refuse does not mean the same without it."""
    assert form.signature is not None
    registry, is_up = form.signature.registry, target > form.signature.opset
    for version in versions if is_up else reversed(versions):
        assert form.signature is not None
        source = form.signature.schema
        step = Step(source, registry.find(source.name, version - (not is_up), source.domain), registry)
        if step.changes(form, operands):
            yield f"The node needs the migration of {step.newer.label}: {notes_of(step.newer)}"
        assert step.signature is not None
        form = form.under(step.signature)


def notes_of(schema: OpSchema) -> str:
    return " ".join(" ".join(change.note.split()) for change in schema.changes)


def errors_of(form: Form, inputs: Inputs) -> Iterator[str]:
    return (problem.message for problem in infer_form(form, inputs).problems if problem.level == "error")


def _parameters(
    written: OpSchema, relabelled: OpSchema, side: str, types: Inputs
) -> Iterator[tuple[ValueType, OpSchema.FormalParameter, OpSchema.FormalParameter]]:
    """Each input or output that both versions have, with its formal parameter in each."""
    ours, theirs = getattr(written, side), getattr(relabelled, side)
    for index, known in enumerate(types if ours else ()):
        if known is not None and (place := place_in(relabelled, written, side, index)) is not None:
            yield known, ours[min(index, len(ours) - 1)], theirs[min(place, len(theirs) - 1)]


def doubted_types(written: OpSchema, relabelled: OpSchema, inputs: Inputs) -> Iterator[str]:
    """Inference refuses only what is surely wrong. A type that is lost must surely not occur."""
    if all(known is None or known.type_string for known in inputs):
        return
    parameters = list(_parameters(written, relabelled, "inputs", inputs))
    settled = {old.type_str for known, old, _ in parameters if known.type_string and old.is_homogeneous}
    for known, old, new in parameters:
        if known.type_string is None and old.type_str not in settled and not old.types <= new.types:
            yield f"{relabelled.label} accepts fewer types for {quoted(new.name)}, whose type is not known."


def doubted_rules(written: OpSchema, relabelled: OpSchema, form: Form, inputs: Inputs) -> Iterator[str]:
    """What only the other version demands must surely hold."""
    rankless = [known if known and known.shape is UNKNOWN else None for known in inputs]
    for _, old, new in _parameters(written, relabelled, "inputs", rankless):
        if _fixes_rank(relabelled, new.name) and not _fixes_rank(written, old.name):
            yield f"{relabelled.label} needs a certain rank for {quoted(new.name)}, whose rank is not known."
    if relabelled.since_version > written.since_version or written.migration.down:
        return  # A later version spells out what held before, and a migration covers the rest.
    shared = {meaning for _, _, meaning in program_of(written).requirements}
    for rule, holds, meaning in program_of(relabelled).requirements:
        is_new = rule.severity == "error" and meaning not in shared
        if is_new and _truth(holds, relabelled, form, Operands(inputs)) is not True:
            code = rule_code(relabelled, rule.id)
            yield f"The node may break {code} in version {relabelled.since_version}."


def _fixes_rank(schema: OpSchema, name: str) -> bool:
    pattern = schema.rules.patterns.get(name)
    return pattern is not None and not any(
        isinstance(part, ast.Starred) for part in ast.walk(parse_expression(pattern.text))
    )


def refused_outputs(written: OpSchema, relabelled: OpSchema, outputs: Inputs) -> Iterator[str]:
    """The type of an output need not follow from the inputs: a subgraph may set it."""
    for known, old, new in _parameters(written, relabelled, "outputs", outputs):
        if not ({known.type_string} if known.type_string else old.types) <= new.types:
            what = bare(known.type_string) if known.type_string else f"every type of {written.label}"
            yield f"{relabelled.label} cannot give {what} as {quoted(new.name)}."


def _truth(condition: Evaluate, schema: OpSchema, form: Form, operands: Operands) -> Truth:
    program = program_of(schema)
    scope = program.scope(operands.inputs, form.values, form.wanted)
    scope[RESULTS] = operands.results
    try:
        program.match(scope)
        return truth(condition(scope))
    except (Violation, OverBudget, RuleFault):
        return UNKNOWN


def marked_changes(schema: OpSchema, form: Form, operands: Operands, target: int) -> Iterator[str]:
    def holds(text: Snippet | None) -> Truth:
        return _truth(program_of(schema).conditions[text], schema, form, operands) if text else False

    for change in schema.changes:
        if (alters := holds(change.alters_result_when)) is not False:
            gives = "may give" if alters is UNKNOWN else "gives"
            yield f"{schema.label} {gives} another result: {change.note}"
        if target < schema.since_version and (needs := holds(change.needed_when)) is not False:
            yield f"The node {'may need' if needs is UNKNOWN else 'needs'} {schema.label}: {change.note}"
