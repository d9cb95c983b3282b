"""What may keep a node from meaning the same under another version of its operator."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from onnxdefs.bodies.migrating import Operands
from onnxdefs.bodies.restating import place_in
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rules.builtins import sequences
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import RESULTS, Evaluate, Scope
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.rules.tree import has_star, walk
from onnxdefs.schema import OpSchema, rule_code
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.shape_inference.nodes import infer_form
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.typestrings import bare
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Truth, Violation
from onnxdefs.values.value_types import ValueType


def errors_of(form: Form, inputs: Inputs) -> Iterator[str]:
    return (problem.message for problem in infer_form(form, inputs).problems if problem.level == "error")


def _parameters(
    source: OpSchema, other: OpSchema, side: str, types: Inputs
) -> Iterator[tuple[ValueType, OpSchema.FormalParameter, OpSchema.FormalParameter]]:
    """Each input or output that both versions have, with its formal parameter in each."""
    ours, theirs = getattr(source, side), getattr(other, side)
    for index, known in enumerate(types if ours else ()):
        if known is not None and (place := place_in(other, source, side, index)) is not None:
            yield known, ours[min(index, len(ours) - 1)], theirs[min(place, len(theirs) - 1)]


def doubted_types(source: OpSchema, other: OpSchema, inputs: Inputs) -> Iterator[str]:
    """Inference refuses only what is surely wrong. A type that is lost must surely not occur."""
    if all(known is None or known.type_string for known in inputs):
        return
    parameters = list(_parameters(source, other, "inputs", inputs))
    settled = {old.type_str for known, old, _ in parameters if known.type_string and old.is_homogeneous}
    for known, old, new in parameters:
        if known.type_string is None and old.type_str not in settled and not old.types <= new.types:
            yield f"{other.label} accepts fewer types for {quoted(new.name)}, whose type is not known."


def doubted_rules(
    source: OpSchema, other: OpSchema, before: Scope, form: Form, inputs: Inputs
) -> Iterator[str]:
    """What only the other version demands must surely hold. `before` is the node under its own version."""
    rankless = [known if known and known.shape is UNKNOWN else None for known in inputs]
    for _, old, new in _parameters(source, other, "inputs", rankless):
        if _fixes_rank(other, new.name) and not _fixes_rank(source, old.name):
            yield f"{other.label} needs a certain rank for {quoted(new.name)}, whose rank is not known."
    if other.since_version > source.since_version or source.migration.down:
        return  # A later version spells out what held before, and a migration covers the rest.
    agreed = set(_agreed_lets(source, other, before, form.scope(inputs)))
    shared = {meaning - agreed for _, _, meaning in program_of(source).requirements}
    for rule, holds, meaning in program_of(other).requirements:
        is_new = rule.severity == "error" and meaning - agreed not in shared
        if is_new and _truth(holds, other, form, Operands(inputs)) is not True:
            code = rule_code(other, rule.id)
            yield f"The node may break {code} in version {other.since_version}."


def _agreed_lets(source: OpSchema, other: OpSchema, before: Scope, after: Scope) -> Iterator[str]:
    """The two texts of each `let` that the versions spell differently, but that has one value here."""
    for name, theirs in other.rules.let.items():
        if (ours := source.rules.let.get(name)) and ours.text != theirs.text:
            with suppress(Violation, OverBudget, RuleFault):
                if sequences.known(before[name]) and before[name] == after[name]:
                    yield from (ours.text, theirs.text)


def _fixes_rank(schema: OpSchema, name: str) -> bool:
    pattern = schema.rules.patterns.get(name)
    return pattern is not None and not has_star(walk(parse_expression(pattern.text)))


def refused_outputs(source: OpSchema, other: OpSchema, outputs: Inputs) -> Iterator[str]:
    """The type of an output need not follow from the inputs: a subgraph may set it."""
    for known, old, new in _parameters(source, other, "outputs", outputs):
        if not ({known.type_string} if known.type_string else old.types) <= new.types:
            what = bare(known.type_string) if known.type_string else f"every type of {source.label}"
            yield f"{other.label} cannot give {what} as {quoted(new.name)}."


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
