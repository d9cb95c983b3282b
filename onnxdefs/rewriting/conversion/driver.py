"""Taking every node of a graph or function to the goal. What a step writes is converted in turn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple, Protocol

from onnxdefs.bodies.building import BodyError, Ports
from onnxdefs.bodies.migrating import Step, stand_in_ports
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.names import Names, defined_by, read_by
from onnxdefs.model.nodes import Binder, Block, BoundFunction, BoundGraph, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, GraphProto, NodeProto
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, as_text, quoted
from onnxdefs.reporting.limits import MAX_CONVERSION_DEPTH, MAX_EXPANDED_NODES
from onnxdefs.rewriting.conversion.errors import ConversionError
from onnxdefs.rewriting.conversion.recipes import DraftSplicer, Recipe, literal_node
from onnxdefs.rewriting.conversion.steps import (
    Draft,
    Refusal,
    body_draft,
    is_idle,
    only_types_differ,
    refusal_for,
    steps_between,
    take,
)
from onnxdefs.rewriting.relabelling import Operands, operands_of
from onnxdefs.rewriting.splicing import Splicer, declare_outputs
from onnxdefs.schema.naming import operator_name
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType, both, map_dims, without_value

Arguments = Mapping[str, AttributeProto] | None
Outcome = Recipe | Refusal | None
"""None for a node that stays as it is."""


class Goal(NamedTuple):
    opsets: dict[str, int]
    """A domain that the model lacks joins these at the opset of the first node that needs it."""
    bars: Callable[[BoundNode], str | None] = lambda node: None
    """Why no node of an operator may stay."""
    misfit: Callable[[Form, Operands], str | None] | None = None
    """Why a node may not stay, although its opset is the right one."""


class Callees(Protocol):
    def name_for(self, function: BoundFunction, form: Form, inputs: Inputs) -> str | list[Diagnostic]:
        """The converted function for one call, or the nodes in it that cannot move."""


class Site(NamedTuple):
    """A node on its way. `form` is under the version that it has reached."""

    node: BoundNode
    form: Form
    operands: Operands
    binder: Binder
    values: Values
    arguments: Arguments


class Plan:
    """What is to become of the nodes of a graph or function, at any depth."""

    def __init__(self, top: Block) -> None:
        self.top = top
        self.recipes: dict[BoundNode, Recipe] = {}
        self.callees: dict[BoundNode, str] = {}
        self.refusals: dict[BoundNode, list[Diagnostic]] = {}


class Tally:
    """What was done to a model."""

    def __init__(self) -> None:
        self.changes: Counter[tuple[str, str]] = Counter()
        """How many nodes of each operator changed in each way."""
        self.warnings: dict[str, list[Path]] = {}
        self.domains: set[str] = set()

    def note(self, node: BoundNode, recipe: Recipe) -> None:
        self.changes[operator_name(node.schema) if node.schema else node.op_type, recipe.change] += 1
        self.domains |= recipe.domains
        for warning in recipe.warnings:
            self.warnings.setdefault(warning, []).append(node.path)

    def absorb(self, other: Tally) -> None:
        self.changes += other.changes
        self.domains |= other.domains
        for warning, places in other.warnings.items():
            self.warnings.setdefault(warning, []).extend(places)


class Applied(NamedTuple):
    refusals: list[Diagnostic]
    tally: Tally


class Converter:
    """Without `doubts`, a type that is not known stands in no node's way."""

    def __init__(self, goal: Goal, walk: Walk, callees: Callees | None = None, doubts: bool = True) -> None:
        self.goal, self.walk, self.callees, self.doubts = goal, walk, callees, doubts
        self._binders: dict[object, Binder] = {}
        self._routes: dict[Signature, _Route] = {}
        self._outcomes: dict[object, Outcome] = {}
        self._depth = 0

    def plan(self, top: Block, values: Values, arguments: Arguments = None) -> Plan:
        """The walk must have been through `top`, and found these values. Nothing is changed."""
        plan = Plan(top)
        self._plan_block(top, values, arguments, plan)
        return plan

    def apply(self, plan: Plan, splicer: Splicer, read_elsewhere: list[str], commits: bool = True) -> Applied:
        """Change the block, unless a node cannot move that is still needed then."""
        tally = Tally()
        if not (plan.recipes or plan.refusals or plan.callees):
            return Applied([], tally)
        if sum(len(recipe.nodes) for recipe in plan.recipes.values()) > MAX_EXPANDED_NODES:
            raise ConversionError(
                f"The converted model would exceed the limit of {MAX_EXPANDED_NODES} nodes."
            )
        pending = {node: recipe.nodes_for(node, splicer.fresh) for node, recipe in plan.recipes.items()}
        dead = splicer.dead(plan.top, pending, read_elsewhere)
        refusals = [each for node, found in plan.refusals.items() if node not in dead.nodes for each in found]
        if commits and not refusals:
            for node in (each for each in plan.recipes if each not in dead.nodes):
                tally.note(node, plan.recipes[node])
            for node, name in plan.callees.items():
                node.proto.op_type = name
            splicer.commit(plan.top, pending, dead)
        return Applied(refusals, tally)

    def _plan_block(self, block: Block, values: Values, arguments: Arguments, plan: Plan) -> None:
        runs = block not in self.walk.visits or self.walk.visits[block].runs
        for node in block.nodes:
            outcome: Outcome = None
            if node.form.signature is None:
                outcome = self._plan_stranger(node, block.binder, values, arguments, plan)
            elif not self._route(node).is_idle:
                operands = operands_of(node, values, self.walk)
                form = node.form if arguments is None else node.form.called_with(operands.inputs, arguments)
                site = Site(node, form, operands, block.binder, values, arguments)
                outcome = self._outcome(site)
                if (
                    isinstance(outcome, Refusal) and not runs
                ):  # Its shapes need not fit, so they prove nothing.
                    outcome = self._outcome(site._replace(operands=_without_dims(operands)))
            if isinstance(outcome, Recipe):
                plan.recipes[node] = outcome
                continue
            if outcome:
                name, problem = as_text(node.name) or None, Problem("not-convertible", outcome.reason)
                plan.refusals[node] = [problem.at(str(node.path), name, as_text(node.op_type))]
            for graph in node.graphs.values():
                if graph not in self.walk.visits:
                    self.walk.graph(graph, Frame(Findings(), {}, arguments=arguments, depth=1), values)
                self._plan_block(graph, self.walk.values_in(graph), arguments, plan)

    def _plan_stranger(
        self, node: BoundNode, binder: Binder, values: Values, arguments: Arguments, plan: Plan
    ) -> Refusal | None:
        """A node without a schema: a call of a local function, or an operator that is not known."""
        if function := self.walk.functions.called_by(node):
            inputs = values.of(node.inputs)
            form = node.form if arguments is None else node.form.called_with(inputs, arguments)
            callee = self.callees.name_for(function, form, inputs) if self.callees else node.op_type
            if isinstance(callee, list):
                plan.refusals[node] = callee
            elif callee != node.op_type:
                plan.callees[node] = callee
            return None
        here = binder.opsets.get(node.domain)
        reason = self.goal.bars(node)
        if reason or self.goal.opsets.get(node.domain, here) != here:
            return Refusal(
                f"{reason or ''} Nothing is known about the operator {quoted(node.op_type)}.".strip()
            )
        return None

    def _route(self, node: BoundNode) -> _Route:
        signature = node.form.signature
        assert signature is not None
        if (route := self._routes.get(signature)) is None:
            target = self.goal.opsets.setdefault(signature.schema.domain, signature.opset)
            route = self._routes[signature] = _route_for(signature, target, self.goal.bars(node), self.goal)
        return route

    def _outcome(self, site: Site) -> Outcome:
        form, (inputs, outputs, _), route = site.form, site.operands, self._route(site.node)
        if form.has_graphs or form is not site.node.form:
            return self._move(site.form.under(route.start), site, route) or self._resolved(site, route)
        types = tuple([each and each.type_string for each in outputs])
        if route.only_types_differ:
            kinds = (
                form.signature,
                tuple([each and each.type_string for each in inputs]),
                types,
                form.present,
            )
            if kinds in self._outcomes:
                return None
        if (key := (form, inputs, types)) not in self._outcomes:
            self._outcomes[key] = self._move(form.under(route.start), site, route)
        if route.only_types_differ and self._outcomes[key] is None:
            self._outcomes[kinds] = None
        return self._outcomes[key]

    def _resolved(self, site: Site, route: _Route) -> Recipe | None:
        """A node in a function may refer to an attribute that its call leaves out and the target lacks."""
        last = route.steps[-1].signature if route.steps else None
        if last is None or not site.node.form.under(last).misfits:
            return None
        outcome = self._settle(
            site, Draft({last.schema.domain: last.opset}, lambda *each: [literal_node(*each)], _RESOLVED)
        )
        return outcome if isinstance(outcome, Recipe) else None

    def _move(self, form: Form, site: Site, route: _Route, taken: int = 0) -> Outcome:
        """Take the steps that are left. Where one fails, the body of the version before it may serve."""
        site, step = site._replace(form=form), next(iter(route.steps[taken:]), None)
        outcome: Outcome
        if step is None:
            reason = route.bar or (self.goal.misfit and self.goal.misfit(form, site.operands))
            outcome = Refusal(reason) if reason else None
        elif isinstance(draft := take(step, form, site.operands, self.doubts), Draft):
            outcome = self._settle(site, draft, f"The migration of {step.newer.label}")
        elif draft is None:
            assert step.signature is not None
            outcome = self._move(form.under(step.signature), site, route, taken + 1)
        else:
            outcome = draft
        if not isinstance(outcome, Refusal) or not (body := body_draft(form, site.operands, route.target)):
            return outcome
        assert form.signature is not None
        expanded = self._settle(site, body, f"The body of {form.signature.schema.label}")
        if isinstance(expanded, Refusal) and (step is None or step.other is None):
            return Refusal(f"{outcome.reason} {expanded.reason}")
        return outcome if isinstance(expanded, Refusal) else expanded

    def _settle(self, site: Site, draft: Draft, subject: str = "It") -> Recipe | Refusal:
        """Write a draft, hold it to the rules, and convert its nodes."""
        if self._depth >= MAX_CONVERSION_DEPTH:
            raise ConversionError(
                f"{site.node.op_type} is still being rewritten after {MAX_CONVERSION_DEPTH} steps; "
                "a body or a migration uses itself."
            )
        self._depth += 1
        try:
            return self._recipe(site, draft, subject)
        except BodyError as error:
            return refusal_for(error, subject)
        finally:
            self._depth -= 1

    def _recipe(self, site: Site, draft: Draft, subject: str) -> Recipe | Refusal:
        form, proto = site.form, [site.node.proto] if site.node.graphs else []
        ports = stand_in_ports(form, Names(chain(defined_by(proto), *map(read_by, proto))))
        opsets, warnings = {**site.binder.opsets, **draft.opsets}, [draft.warning]
        if site.node.graphs:
            carried = self._carried(site, opsets, ports)
            if isinstance(carried, Refusal):
                return carried
            form, warnings = carried[0], [*warnings, *carried[1]]
        block, values, faults = self._read(draft.write(form, ports), opsets, site, ports)
        for fault in chain(faults, _contradictions(values.of(ports.outputs), site.operands.outputs)):
            return Refusal(f"{subject} gives nodes that do not fit: {fault}")
        arguments = site.arguments if site.node.graphs else None
        refusals, tally = self.apply(self.plan(block, values, arguments), DraftSplicer(ports), [])
        for refusal in refusals:
            is_same = refusal.op_type == site.node.op_type
            return Refusal(
                refusal.message if is_same else f"{subject} needs {refusal.op_type}. {refusal.message}"
            )
        return Recipe.of(block.proto.node[:], ports, draft.change, [*warnings, *tally.warnings])

    def _read(
        self, nodes: list[NodeProto], opsets: Mapping[str, int], site: Site, ports: Ports
    ) -> tuple[BoundGraph, Values, list[str]]:
        """New nodes as a graph among the values around the site, with its types and its errors."""
        key = frozenset(opsets.items())
        if key not in self._binders:
            self._binders[key] = Binder(site.binder.registry, opsets)
        graph = GraphProto(node=nodes)
        for name in filter(None, ports.outputs):
            graph.output.add(name=name)
        block, outer, findings = (
            BoundGraph(graph, self._binders[key], Path()),
            Values(site.values),
            Findings(),
        )
        outer.update(zip(ports.inputs, site.operands.inputs, strict=True))
        self.walk.graph(
            block, Frame(findings, {}, arguments=site.arguments if site.node.graphs else None), outer
        )
        return block, self.walk.visits.pop(block).values, [each.message for each in findings.errors]

    def _carried(self, site: Site, opsets: dict[str, int], ports: Ports) -> tuple[Form, list[str]] | Refusal:
        """The form with copies of its subgraphs in other opsets, and the warnings about them."""
        original = site.form.under(site.node.form.signature) if site.node.form.signature else site.form
        block, _, _ = self._read([literal_node(original, ports)], site.binder.opsets, site, ports)
        escort = Converter(Goal(dict(opsets)), self.walk, None, self.doubts)
        warnings: list[str] = []
        for graph in block.nodes[0].graphs.values():
            declare_outputs(graph.proto, values := self.walk.values_in(graph))
            refusals, tally = escort.apply(
                escort.plan(graph, values, site.arguments), DraftSplicer(ports), []
            )
            for refusal in refusals:
                return Refusal(f"Its subgraph has {refusal.op_type}. {refusal.message}")
            warnings += tally.warnings
        listed = [(each.name, each) for each in block.proto.node[0].attribute]
        return Form(site.form.signature, site.form.present, site.form.wanted, listed), warnings


_RESOLVED = "got the attributes of its call"


class _Route(NamedTuple):
    """The way of all nodes with one signature."""

    start: Signature
    steps: list[Step]
    target: int
    bar: str | None
    """Why no node may stay at the end of it."""
    is_idle: bool
    only_types_differ: bool


def _route_for(start: Signature, target: int, bar: str | None, goal: Goal) -> _Route:
    schema, registry = start.schema, start.registry
    if schema.deprecated and schema.migration.up:  # It names a successor, which serves this node too.
        start = Signature.find(registry, schema.name, schema.since_version - 1, schema.domain) or start
    steps = steps_between(start, target)
    if (last := steps[-1].other if steps else start.schema) and last.deprecated:
        bar = bar or f"{operator_name(last)} is deprecated in version {last.since_version}."
    is_simple = not bar and goal.misfit is None and all(map(only_types_differ, steps))
    return _Route(start, steps, target, bar, is_simple and all(map(is_idle, steps)), is_simple)


def _contradictions(found: Inputs, expected: Inputs) -> Iterator[str]:
    for ours, theirs in zip(found, expected, strict=True):
        if ours and theirs:
            try:
                both(_numbers_only(ours), _numbers_only(theirs))
            except Violation:
                yield f"an output would be {ours} instead of {theirs}."


def _numbers_only(known: ValueType) -> ValueType:
    return map_dims(without_value(known), lambda dim: dim if type(dim) is int else UNKNOWN)


def _without_dims(operands: Operands) -> Operands:
    def vague(known: ValueType | None) -> ValueType | None:
        return map_dims(known, lambda dim: UNKNOWN) if known and known.value is UNKNOWN else known

    return operands._replace(
        inputs=tuple(map(vague, operands.inputs)), outputs=tuple(map(vague, operands.outputs))
    )
