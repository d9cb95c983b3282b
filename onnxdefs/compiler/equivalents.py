"""The faults in a schema's equal forms, and in what it says about casting."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.compiler.documents import Faults, Table
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.rules.bodies import SELF
from onnxdefs.rules.migrations import RouteProgram
from onnxdefs.rules.program import Program
from onnxdefs.rules.syntax import RuleError
from onnxdefs.rules.terms import migrating_by
from onnxdefs.schema import OpSchema
from onnxdefs.schema.equivalents import EqualForm


def check_equivalents(program: Program, document: Table, opsets: range, faults: Faults) -> None:
    """`opsets` are those that have this version."""
    schema = program.schema
    for form, entry in zip(schema.instead, document.get("instead", ()), strict=True):
        check_action(entry, faults)
        errors = _form_errors(form, schema, opsets)
        faults.extend(error.finding("bad-form", f"In {schema.label}: ") for error in errors)
    casting = schema.casting
    for names, formals in ((casting.indices, schema.inputs), (casting.bounds, schema.outputs)):
        for name in set(names) - set(known := [each.name for each in formals]):
            message = f"{schema.label} has no {quoted(name)} there."
            faults.add(document.places["casting"], "bad-rule", message, did_you_mean(name, known))
    texts = filter(None, (casting.unless, *casting.bounds.values()))
    faults.extend(error.finding("bad-rule") for error in program.faults_in(texts))


def check_action(form: Table, faults: Faults) -> None:
    if ("body" in form) == ("set" in form):
        faults.add(form.place, "bad-form", "An equal form has exactly one of `body` and `set`.")


def _form_errors(form: EqualForm, schema: OpSchema, opsets: range) -> Iterator[RuleError]:
    program = RouteProgram(migrating_by(form.case, schema), schema)
    yield from program.faults
    if form.opset and form.opset not in opsets:
        selves = [text for text, call in program.cases[0].calls if call.op_type == SELF]
        for text in [*selves, *form.edits.values()][:1]:
            message = f"The form keeps the operator, which has another version in opset {form.opset}."
            yield RuleError(message, hint="leave out `opset`.").within(text)
