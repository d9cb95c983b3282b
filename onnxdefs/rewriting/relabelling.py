"""Whether a node means the same under another opset. It does if `convert` would leave it alone."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.bodies.migrating import Operands, Step
from onnxdefs.model.forms import Form
from onnxdefs.rewriting.obstacles import errors_of, marked_changes
from onnxdefs.rewriting.offers import Answer, Refusal
from onnxdefs.rewriting.routes import steps_between
from onnxdefs.rewriting.steps import first_change
from onnxdefs.values.value_types import ANYTHING


def relabelling_obstacle(form: Form, target: int, operands: Operands | None = None) -> str | None:
    """Why a node cannot stand as it is under the opset `target`. Without `operands`, any types will do."""
    if form.signature is None:
        return None
    known = operands or Operands([ANYTHING if present else None for present in form.present])
    for step in steps_between(form.signature, target):
        answer, _ = first_change([step], form, known, doubts=operands is not None)
        if answer and (reason := next(_reasons(answer, step, form, known), None)):
            return reason
        form = form.under(step.signature) if step.signature else form
    return None


def _reasons(answer: Answer, step: Step, form: Form, known: Operands) -> Iterator[str]:
    """The plainest first. There is none if the answer only spells out a default that alters no result."""
    if step.other is None or step.signature is None:
        yield f"{step.source.name} was added in opset {step.source.since_version}."
        return
    if step.other.deprecated:
        yield f"{step.source.name} is deprecated in version {step.other.since_version}."
    yield from errors_of(form.under(step.signature), known.inputs)
    yield from marked_changes(step.newer, form, known, step.opset)
    if isinstance(answer, Refusal):
        yield answer.reason
    elif step.case_for(form, known):
        notes = " ".join(word for change in step.newer.changes for word in change.note.split())
        yield f"The node needs the migration of {step.newer.label}: {notes}"
