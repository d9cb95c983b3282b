"""The equal forms that are open to a node, as offers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from onnxdefs.bodies.building import BodyError, Ports
from onnxdefs.bodies.migrating import Operands, Step
from onnxdefs.model.forms import Form
from onnxdefs.model.signature import Signature
from onnxdefs.proto import NodeProto
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.offers import Offer
from onnxdefs.rewriting.routes import steps_between
from onnxdefs.rewriting.steps import first_change
from onnxdefs.rules.migrations import CaseProgram


class EqualForms:
    """Each is compiled once for all the nodes of a version."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._compiled: dict[object, list[Step]] = {}

    def of_runtime(self, form: Form, operands: Operands) -> list[Offer]:
        return self._offers(self._own_forms, form, operands)

    def of_operator(self, alike: Iterable[Form], operands: Operands) -> list[Offer]:
        """Those of the first of the node's `later_versions` that has any."""
        return first_of(self._offers(equal_forms, each, operands) for each in alike)

    def _own_forms(self, signature: Signature) -> list[Step]:
        entries = self._goal.loader.runtime.terms_for(signature.schema) if self._goal.loader else ()
        forms = (form for terms in entries for form in terms.instead)
        return [Step.in_place(form.case, signature, signature.opset) for form in forms]

    def _offers(self, find: Callable[[Signature], list[Step]], form: Form, operands: Operands) -> list[Offer]:
        assert form.signature is not None
        if (key := (find, form.signature.schema.domain, form.signature.schema.label)) not in self._compiled:
            self._compiled[key] = find(form.signature)
        return [each for step in self._compiled[key] for each in form_offers(step, form, operands)]


def later_versions(form: Form, operands: Operands, goal: Goal) -> list[Form]:
    """The node, and then under each later version that means the same, which may have more to offer."""
    signature = form.signature
    assert signature is not None
    latest = signature.registry.domain(signature.schema.domain).max_version
    return first_change(steps_between(signature, latest, goal.additions), form, operands, goal.doubts)[1]


def first_of(choices: Iterable[list[Offer]]) -> list[Offer]:
    return next(filter(None, choices), [])


def equal_forms(signature: Signature) -> list[Step]:
    return [Step.in_place(form.case, signature) for form in signature.schema.instead]


def form_offers(step: Step, form: Form, operands: Operands) -> Iterator[Offer]:
    """One if the equal form is open to the node."""
    with suppress(BodyError):
        if case := step.sure_case(form, operands):
            write, subject = partial(_written, step, case, operands), f"An equal form of {step.source.label}"
            yield Offer(form, step.opsets(case), write, subject, evades=f"{subject} {id(step)}")


def _written(step: Step, case: CaseProgram, operands: Operands, form: Form, ports: Ports) -> list[NodeProto]:
    return (
        step.nodes(case, form, operands, ports)
        if case.body
        else step.restated(case, form, operands, ports).nodes
    )
