"""Moving a node to the goal's opset, version by version."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from onnxdefs.bodies.building import BodyError, Ports
from onnxdefs.bodies.migrating import Operands, Step
from onnxdefs.model.forms import Form
from onnxdefs.model.functions import FunctionTable
from onnxdefs.model.nodes import BoundNode
from onnxdefs.proto import NodeProto
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rewriting.offers import Answer, Offer, Refusal, Site, body_offers, literal_node
from onnxdefs.rewriting.passes.equal_forms import EqualForms, later_versions
from onnxdefs.rewriting.routes import Routes
from onnxdefs.rewriting.steps import first_change
from onnxdefs.schema import layout


class Moving:
    is_local = True

    def __init__(self, routes: Routes, functions: FunctionTable, forms: EqualForms) -> None:
        self._routes, self._goal, self._functions, self._forms = routes, routes.goal, functions, forms

    def concerns(self, node: BoundNode) -> bool:
        signature = node.form.signature
        return not (self._routes[signature].is_idle if signature else self._functions.called_by(node))

    def answers(self, site: Site) -> Iterator[Answer]:
        if site.form.signature is None:
            yield from self._unknown(site)
            return
        route = self._routes[site.form.signature]
        answer, forms = first_change(
            route.steps, site.form.under(route.start), site.operands, self._goal.doubts
        )
        if answer:
            yield answer
            # Where a step fails, the body of a version before it may serve, or for a runtime an equal form.
            step = route.steps[len(forms) - 1]
            is_absent = isinstance(answer, Refusal) and step.other is None
            caveats = _doubts_about(step, forms[-1], site.operands)
            for form in reversed(forms):
                offers = body_offers(form, site.operands, route.target, not (is_absent and form is forms[-1]))
                yield from (each._replace(caveats=caveats) for each in offers)
            if self._goal.loader:
                alike = later_versions(forms[0], site.operands, self._goal)
                offers = self._forms.of_operator(alike, site.operands)
                yield from (each._replace(is_fallback=True) for each in site.detours(offers))
        elif site.form is not site.node.form and route.end and site.node.form.under(route.end).misfits:
            # The node refers to an attribute that its call leaves out and the target lacks.
            opsets, write = {site.node.domain: route.target}, partial(_as_called, site.node)
            yield Offer(forms[-1], opsets, write, "The node", "got the attributes of its call")

    def _unknown(self, site: Site) -> Iterator[Refusal]:
        domain = site.node.domain
        here, bar = site.binder.opsets.get(domain), self._goal.bars(domain)
        if bar or self._goal.opsets.get(domain, here) != here:
            yield Refusal(f"{bar or ''} Nothing is known about {quoted(site.node.op_type)}.".strip())


def _doubts_about(step: Step, form: Form, operands: Operands) -> tuple[str, ...]:
    """Where a user's case should have served and the body is needed after all, the case may be wrong."""
    with suppress(BodyError):
        case = None if layout.is_standard_file(step.newer.file) else step.case_for(form, operands)
        if case and (case.body or case.edits):
            failure = f"The migration of {step.newer.label} gave no valid nodes, so the body took its place."
            return (f"{failure} `onnxdefs lint` may tell why.",)
    return ()


def _as_called(node: BoundNode, form: Form, ports: Ports) -> list[NodeProto]:
    return [literal_node(node, form, ports)]
