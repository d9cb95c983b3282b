"""Each change to a node's validity or result has a migration, or a reason why it needs none."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from onnxdefs.authoring.lint.bodies import call_faults
from onnxdefs.bodies.migrating import Step
from onnxdefs.bodies.restating import changed_defaults, place_in
from onnxdefs.model.signature import Signature
from onnxdefs.registry import Registry
from onnxdefs.reporting.codes import Severity
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.rules.bodies import SELF
from onnxdefs.rules.program import program_of
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import is_standard_domain


def lint_migration(schema: OpSchema, registry: Registry) -> Iterator[Diagnostic]:
    previous = registry.find(schema.name, schema.since_version - 1, schema.domain)
    for form in schema.instead:
        yield from _misuses(
            Step.in_place(form.case, Signature(schema, registry, schema.since_version)), "bad-form"
        )
    for step in (Step(schema, previous, registry), *([Step(previous, schema, registry)] if previous else ())):
        yield from _misuses(step, "bad-migration")
        if (
            step.route is None
            and not step.source.deprecated
            and (difference := next(_differences(step), None))
        ):
            way = "up" if step.is_up else "down"
            message = f"{difference}, but nothing says how a node moves {way}."
            hint = f"give `migrate.{way}` its cases, or the reason why it needs none."
            # `convert` refuses such a node, so nothing goes wrong. Only the standard promises a way.
            severity: Severity | None = None if _is_of_the_standard(schema) else "warning"
            yield Problem("missing-migration", message, hint, severity).in_file(schema.file, schema.line)


def _is_of_the_standard(schema: OpSchema) -> bool:
    """A vendor's folder may add to a domain of the standard too."""
    return is_standard_domain(schema.domain) and layout.is_standard_root(str(Path(schema.file).parents[2]))


def _misuses(step: Step, code: str) -> Iterator[Diagnostic]:
    for case in step.program.cases:
        opsets = step.opsets(case)
        for source, call in (each for each in case.calls if each[1].op_type != SELF):
            yield from call_faults(call, source, opsets[step.source.domain], opsets, step.registry, code)


def _differences(step: Step) -> Iterator[str]:
    """Those that may stop a valid node or change its result, and that the signatures do not settle."""
    source, other = step.source, step.other
    if other is None:
        return
    if other.deprecated and step.is_up:
        yield f"{other.label} is deprecated"
    for change in step.newer.changes:
        if change.needed_when and not step.is_up:
            yield f"A node may need {step.newer.label}"
        if (mark := change.alters_result_when) and not _is_about_defaults(mark.text, source, other):
            yield f"{step.newer.label} alters results"
    if not (step.is_up or is_standard_domain(source.domain)):
        return  # A vendor may add to an operator in silence. A node that uses the addition is refused.
    yield from _attribute_differences(source, other)
    yield from _parameter_differences(source, other, step.is_up)
    yield from _new_rules(source, other)


def _is_about_defaults(condition: str, source: OpSchema, other: OpSchema) -> bool:
    marks = {f"not given({name})" for name in changed_defaults(source, other)}
    return marks.issuperset(" ".join(condition.split()).split(" or "))


def _attribute_differences(source: OpSchema, other: OpSchema) -> Iterator[str]:
    inputs = {each.name for each in (*source.inputs, *other.inputs)}
    for name, ours in source.attributes.items():
        if (theirs := other.attributes.get(name)) is None:
            if name not in inputs:
                yield f"{other.label} has no attribute {quoted(name)}"
        elif ours.type != theirs.type:
            yield f"The attribute {quoted(name)} has another type in {other.label}"
        elif theirs.values and not (ours.values and ours.values.keys() <= theirs.values.keys()):
            yield f"{other.label} allows fewer values for {quoted(name)}"
    for name, theirs in other.attributes.items():
        own = source.attributes.get(name)
        if theirs.required and name not in inputs and not (own and (own.required or own.default is not None)):
            yield f"{other.label} requires the attribute {quoted(name)}"


def _parameter_differences(source: OpSchema, other: OpSchema, is_up: bool) -> Iterator[str]:
    for side in ("inputs", "outputs"):
        theirs, reached = getattr(other, side), set()
        for index, ours in enumerate(getattr(source, side)):
            subject = f"{side.removesuffix('s')} {quoted(ours.name)}"
            reached.add(place := place_in(other, source, side, index))
            if place is None:
                if ours.name not in other.attributes:
                    yield f"{other.label} has no {subject}"
            elif ours.is_optional and not theirs[place].is_optional:
                yield f"{other.label} requires the {subject}"
            elif is_up and not ours.types <= theirs[place].types:
                yield f"{other.label} accepts fewer types for the {subject}"
        for index, each in enumerate(theirs):
            if index not in reached and not each.is_optional and each.name not in source.attributes:
                yield f"{other.label} requires the {side.removesuffix('s')} {quoted(each.name)}"


def _new_rules(source: OpSchema, other: OpSchema) -> Iterator[str]:
    """A rule about an operand that only one side has is part of that difference."""
    ours, theirs = program_of(source), program_of(other)
    new = {*theirs.input_names} - {
        *ours.input_names
    } | theirs.attribute_names.keys() - ours.attribute_names.keys()
    shared = {each.id for each in source.rules.require}
    for rule, _, reads in theirs.checks:
        if rule.severity == "error" and rule.id not in shared and new.isdisjoint(theirs.reached(reads)):
            yield f"Only {other.label} has the rule {quoted(rule.id)}"
