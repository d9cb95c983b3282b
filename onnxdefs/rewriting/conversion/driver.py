"""Taking every node of a graph or function to the goal, step by step."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Protocol

from onnxdefs.bodies.building import BodyError
from onnxdefs.bodies.migrating import Operands
from onnxdefs.model.findings import Findings
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.nodes import Block, BoundFunction, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.model.signature import Signature
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, as_text, quoted
from onnxdefs.reporting.limits import MAX_CONVERSION_DEPTH
from onnxdefs.rewriting.conversion.drafts import Arguments, Drafter, Site
from onnxdefs.rewriting.conversion.errors import ConversionError
from onnxdefs.rewriting.conversion.goals import Goal
from onnxdefs.rewriting.conversion.plans import Plan
from onnxdefs.rewriting.conversion.recipes import Recipe, literal_node
from onnxdefs.rewriting.conversion.routes import Route, route_for, steps_between
from onnxdefs.rewriting.conversion.steps import Draft, Refusal, body_draft, refusal_for, take
from onnxdefs.rewriting.relabelling import operands_of
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, map_dims

Outcome = Recipe | Refusal | None
"""None for a node that stays as it is."""


class Callees(Protocol):
    def name_for(self, function: BoundFunction, form: Form, inputs: Inputs) -> str | list[Diagnostic]:
        """The converted function for one call, or the nodes in it that cannot move."""


class Converter:
    """Without `doubts`, a type that is not known stands in no node's way."""

    def __init__(self, goal: Goal, walk: Walk, callees: Callees | None = None, doubts: bool = True) -> None:
        self.goal, self.walk, self.callees, self.doubts = goal, walk, callees, doubts
        self._drafter = Drafter(self, walk)
        self._routes: dict[Signature, Route] = {}
        self._outcomes: dict[object, Outcome] = {}
        self._depth = 0
        self._evaded: tuple[OpSchema, ...] = ()

    def towards(self, opsets: Mapping[str, int]) -> Converter:
        """One that only changes opsets, and leaves calls alone."""
        return Converter(Goal(dict(opsets), additions=self.goal.additions), self.walk, None, self.doubts)

    def plan(self, top: Block, values: Values, arguments: Arguments = None) -> Plan:
        """The walk must have been through `top`, and found these values. Nothing is changed."""
        plan = Plan(top)
        self._plan_block(top, values, arguments, plan)
        return plan

    def expanded(self, node: BoundNode, block: Block) -> Recipe | Refusal:
        """The body of a node outside functions, in the opsets of the goal."""
        values = self.walk.values_in(block)
        site = Site(node, node.form, operands_of(node, values, self.walk), block.binder, values, None)
        body = body_draft(node.form, site.operands, self.goal.opsets[node.domain])
        return self._settle(site, body) if body else Refusal("The operator has no body.")

    def _plan_block(self, block: Block, values: Values, arguments: Arguments, plan: Plan) -> None:
        for node in block.nodes:
            if (signature := node.form.signature) is None:
                self._plan_stranger(node, block, values, arguments, plan)
            elif not (route := self._routes.get(signature) or self._route(signature)).is_idle:
                outcome = self._outcome(node, route, block, values, arguments)
                if isinstance(outcome, Recipe):
                    plan.recipes[node] = outcome
                    continue
                if outcome:
                    _refuse(node, outcome.reason, plan)
            for graph in node.graphs.values():
                if graph not in self.walk.visits:
                    self.walk.graph(graph, Frame(Findings(), {}, arguments=arguments, depth=1), values)
                self._plan_block(graph, self.walk.values_in(graph), arguments, plan)

    def _plan_stranger(
        self, node: BoundNode, block: Block, values: Values, arguments: Arguments, plan: Plan
    ) -> None:
        """A node without a schema: a call of a local function, or an operator that is not known."""
        if function := self.walk.functions.called_by(node):
            inputs = values.of(node.inputs)
            form = node.form if arguments is None else node.form.called_with(inputs, arguments)
            callee = self.callees.name_for(function, form, inputs) if self.callees else node.op_type
            if isinstance(callee, list):
                plan.refusals[node] = callee
            elif callee != node.op_type:
                plan.callees[node] = callee
            return
        here, bar = block.binder.opsets.get(node.domain), self.goal.bars(node.domain)
        if bar or self.goal.opsets.get(node.domain, here) != here:
            _refuse(node, f"{bar or ''} Nothing is known about {quoted(node.op_type)}.".strip(), plan)

    def _route(self, signature: Signature) -> Route:
        return self._routes.setdefault(signature, route_for(signature, self.goal))

    def _outcome(
        self, node: BoundNode, route: Route, block: Block, values: Values, arguments: Arguments
    ) -> Outcome:
        """Nodes of one form with the same types share their outcome."""
        inputs = values.of(node.inputs)
        form = node.form if arguments is None else node.form.called_with(inputs, arguments)
        kinds = tuple([each and each.type_string for each in values.of(node.outputs)])
        keys: list[object] = [(form, inputs, kinds, self._evaded)]
        if route.only_types_differ:
            keys.append((route.start, kinds, *[each and (each.type_string or "") for each in inputs]))
        is_shared = form is node.form and not form.has_graphs
        for key in keys if is_shared else ():
            if key in self._outcomes:
                return self._outcomes[key]
        operands = operands_of(node, values, self.walk)
        site = Site(node, form.under(route.start), operands, block.binder, values, arguments)
        outcome = self._move(site, route)
        if isinstance(outcome, Refusal) and block in self.walk.visits and not self.walk.visits[block].runs:
            # In a graph that never runs, the shapes need not fit.
            return self._move(site._replace(operands=_without_dims(operands)), route)
        if is_shared:
            self._outcomes.update(dict.fromkeys(keys[:1] if outcome else keys, outcome))
        return outcome or (None if form is node.form else self._resolved(site, route))

    def _resolved(self, site: Site, route: Route) -> Outcome:
        """A node in a function may refer to an attribute that its call leaves out and the target lacks."""
        if route.end is None or not site.node.form.under(route.end).misfits:
            return None
        opsets = {route.end.schema.domain: route.target}
        draft = Draft(
            opsets, lambda *each: [literal_node(*each)], "The node", "got the attributes of its call"
        )
        return self._settle(site, draft)

    def _move(self, site: Site, route: Route, taken: int = 0) -> Outcome:
        """Take the steps that are left. Where one fails, the body of the version before it may serve."""
        if taken == len(route.steps):
            return self._arrive(site, route)
        step = route.steps[taken]
        outcome: Outcome
        if isinstance(draft := take(step, site.form, site.operands, self.doubts), Draft):
            outcome = self._settle(site, draft)
        elif draft is None and step.signature:
            outcome = self._move(site._replace(form=site.form.under(step.signature)), route, taken + 1)
        else:
            outcome = draft
        if not isinstance(outcome, Refusal) or not (
            body := body_draft(site.form, site.operands, route.target)
        ):
            return outcome
        if isinstance(expanded := self._settle(site, body), Recipe):
            return expanded
        return outcome if step.other else Refusal(f"{outcome.reason} {expanded.reason}")

    def _arrive(self, site: Site, route: Route) -> Outcome:
        """A node that may not stay in the target becomes the fewest nodes that may."""
        assert route.end is not None
        form, loader, schema = site.form.under(route.end), self.goal.loader, route.end.schema
        if not (reason := route.bar or (loader and loader.misfit(form, site.operands))):
            return None
        if any(schema is each for each in self._evaded):
            return Refusal(reason)
        outer, self._evaded = self._evaded, (*self._evaded, schema)
        try:
            outcomes = [self._settle(*each) for each in self._ways_round(site._replace(form=form), route)]
        finally:
            self._evaded = outer
        if recipes := [each for each in outcomes if isinstance(each, Recipe)]:
            return min(recipes, key=lambda recipe: len(recipe.nodes))
        if not outcomes:
            return Refusal(f"{reason} {schema.name} has no body to take its place.")
        last = next((each.reason for each in reversed(outcomes) if isinstance(each, Refusal)), reason)
        return Refusal(reason if last == reason else f"{reason} {last}")

    def _ways_round(self, site: Site, route: Route) -> Iterator[tuple[Site, Draft]]:
        """What an earlier opset would make of the node, and its body."""
        assert route.end is not None
        form = site.form
        for step in steps_between(route.end, 0, self.goal):
            if isinstance(draft := take(step, form, site.operands, self.doubts), Draft):
                yield site._replace(form=form), draft
            if draft or step.signature is None:
                break
            form = form.under(step.signature)
        if body := body_draft(site.form, site.operands, route.target):
            yield site, body

    def _settle(self, site: Site, draft: Draft) -> Recipe | Refusal:
        if self._depth >= MAX_CONVERSION_DEPTH:
            steps = f"{MAX_CONVERSION_DEPTH} steps"
            raise ConversionError(
                f"{draft.subject} is still being rewritten after {steps}, so it uses itself."
            )
        self._depth += 1
        try:
            return self._drafter.recipe(site, draft)
        except BodyError as error:
            return refusal_for(error, draft.subject)
        finally:
            self._depth -= 1


def _refuse(node: BoundNode, reason: str, plan: Plan) -> None:
    problem = Problem("not-convertible", reason)
    plan.refusals[node] = [problem.at(str(node.path), as_text(node.name) or None, as_text(node.op_type))]


def _without_dims(operands: Operands) -> Operands:
    def vague(known: ValueType | None) -> ValueType | None:
        return map_dims(known, lambda dim: UNKNOWN) if known and known.value is UNKNOWN else known

    inputs, outputs = (tuple(map(vague, each)) for each in (operands.inputs, operands.outputs))
    return operands._replace(inputs=inputs, outputs=outputs)
