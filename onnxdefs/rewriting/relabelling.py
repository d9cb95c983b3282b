"""Whether a node means the same under another opset."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import chain

from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.signature import Signature
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import Evaluate
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.schema import OpSchema, rule_code
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.shape_inference.nodes import infer_form
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.typestrings import bare
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Truth, Violation
from onnxdefs.values.value_types import ANYTHING


def relabelling_obstacle(
    form: Form, target: int, inputs: Inputs | None = None, outputs: Inputs = ()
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
    problems = infer_form(form.under(Signature(relabelled, registry, target)), types).problems
    obstacles = chain(
        (problem.message for problem in problems if problem.level == "error"),
        () if inputs is None else _doubts(written, relabelled, form, types),
        _refused_outputs(written, relabelled, outputs),
        (reason for schema in crossed for reason in _changes(schema, form, types, target)),
    )
    return next(obstacles, None)


def _doubts(written: OpSchema, relabelled: OpSchema, form: Form, inputs: Inputs) -> Iterator[str]:
    """Inference refuses only what is surely wrong. What only the other version demands must surely hold."""
    for index, known in enumerate(inputs[: relabelled.max_input] if written.inputs else ()):
        old, new = (each.inputs[min(index, len(each.inputs) - 1)] for each in (written, relabelled))
        if known is None:
            continue
        if known.type_string is None and not old.types <= new.types:
            yield f"{relabelled.label} accepts fewer types for {quoted(new.name)}, whose type is not known."
        if (
            known.shape is UNKNOWN
            and _fixes_rank(relabelled, new.name)
            and not _fixes_rank(written, old.name)
        ):
            yield f"{relabelled.label} needs a certain rank for {quoted(new.name)}, whose rank is not known."
    if relabelled.since_version > written.since_version:
        return  # A later version spells out what held before, or marks the change.
    shared = {meaning for _, _, meaning in program_of(written).requirements}
    for rule, holds, meaning in program_of(relabelled).requirements:
        is_new = rule.severity == "error" and meaning not in shared
        if is_new and _truth(holds, relabelled, form, inputs) is not True:
            yield f"The node may break {rule_code(relabelled, rule.id)} in version {relabelled.since_version}."


def _fixes_rank(schema: OpSchema, name: str) -> bool:
    pattern = schema.rules.patterns.get(name)
    return pattern is not None and not any(
        isinstance(part, ast.Starred) for part in ast.walk(parse_expression(pattern.text))
    )


def _refused_outputs(written: OpSchema, relabelled: OpSchema, outputs: Inputs) -> Iterator[str]:
    """The type of an output need not follow from the inputs: a subgraph may set it."""
    for index, known in enumerate(outputs[: min(written.max_output, relabelled.max_output)]):
        old, new = (each.outputs[min(index, len(each.outputs) - 1)] for each in (written, relabelled))
        if known is not None and not ({known.type_string} if known.type_string else old.types) <= new.types:
            what = bare(known.type_string) if known.type_string else f"every type of {written.label}"
            yield f"{relabelled.label} cannot give {what} as {quoted(new.name)}."


def _truth(condition: Evaluate, schema: OpSchema, form: Form, inputs: Inputs) -> Truth:
    program = program_of(schema)
    scope = program.scope(inputs, form.values, form.wanted)
    try:
        program.match(scope)
        return truth(condition(scope))
    except (Violation, OverBudget, RuleFault):
        return UNKNOWN


def _changes(schema: OpSchema, form: Form, inputs: Inputs, target: int) -> Iterator[str]:
    def holds(text: Snippet | None) -> Truth:
        return _truth(program_of(schema).conditions[text], schema, form, inputs) if text else False

    for change in schema.changes:
        if (alters := holds(change.alters_result_when)) is not False:
            gives = "may give" if alters is UNKNOWN else "gives"
            yield f"{schema.label} {gives} another result: {change.note}"
        if target < schema.since_version and (needs := holds(change.needed_when)) is not False:
            yield f"The node {'may need' if needs is UNKNOWN else 'needs'} {schema.label}: {change.note}"
