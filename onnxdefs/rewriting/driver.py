"""The one walk that asks the passes about each node, tries their offers and holds new nodes to the goal."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from math import copysign
from typing import NamedTuple, Protocol

from onnxdefs.bodies.building import BodyError, Ports
from onnxdefs.bodies.migrating import Operands, stand_in_ports
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.names import Names, defined_by, read_by
from onnxdefs.model.nodes import Binder, Block, BoundFunction, BoundGraph, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.proto import GraphProto, NodeProto
from onnxdefs.reporting.limits import MAX_CONVERSION_DEPTH
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.neighbourhoods import Around, Neighbourhood
from onnxdefs.rewriting.offers import (
    Arguments,
    Caveat,
    Offer,
    Pass,
    Refusal,
    Site,
    literal_node,
    refusal_for,
)
from onnxdefs.rewriting.passes.equal_forms import EqualForms
from onnxdefs.rewriting.passes.fitting import Fitting
from onnxdefs.rewriting.passes.moving import Moving
from onnxdefs.rewriting.passes.previews import Confined, Untried
from onnxdefs.rewriting.plans import Plan
from onnxdefs.rewriting.recipes import DraftSplicer, Recipe
from onnxdefs.rewriting.routes import Routes
from onnxdefs.rewriting.splicing import declare_interface, declare_outputs
from onnxdefs.rewriting.steps import operands_of
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType, both, map_dims, without_value

Outcome = Recipe | Refusal | None
"""None for a node that stays as it is."""


class Callees(Protocol):
    def name_for(self, function: BoundFunction, form: Form, inputs: Inputs) -> str | Refusal:
        """That of the converted function for one call."""


class _Spot(NamedTuple):
    """A block, with what is known of its values."""

    block: Block
    values: Values
    arguments: Arguments
    near: Neighbourhood | None


class Driver:
    def __init__(self, goal: Goal, walk: Walk, callees: Callees | None = None) -> None:
        self.goal, self.walk, self._callees = goal, walk, callees
        routes, forms = Routes(goal), EqualForms(goal)
        self._towards_goal: list[Pass] = [Moving(routes, walk.functions, forms), Fitting(routes, forms)]
        self._outcomes: dict[object, Outcome] = {}
        self._binders: dict[object, Binder] = {}
        self._trying: list[Offer] = []

    def plan(
        self, top: Block, values: Values, arguments: Arguments = None, passes: Sequence[Pass] = ()
    ) -> Plan:
        """What the passes make of the nodes, by default those that lead to the goal. Nothing is changed.

        The walk must have been through `top`, and found these values. Raises ConversionError.
        """
        near = Neighbourhood(top, values) if self.goal.loader else None
        return self._planned(Plan(top), _Spot(top, values, arguments, near), passes or self._towards_goal)

    def count_misfits(self, top: Block, values: Values) -> int:
        """How many nodes cannot stay as they are. It tries no offer, and so is much quicker than a plan."""
        return len(self.plan(top, values, passes=[*map(Untried, self._towards_goal)]).refusals)

    def refuses_all(self, top: Block, values: Values, nodes: Collection[BoundNode]) -> bool:
        """It looks at these nodes alone."""
        plan = self.plan(top, values, passes=[Confined(each, nodes) for each in self._towards_goal])
        return len(plan.refusals) == len(nodes)

    def _planned(self, plan: Plan, spot: _Spot, passes: Sequence[Pass]) -> Plan:
        block, values, arguments, near = spot
        for node in block.nodes:
            if self._callees and (function := self.walk.functions.called_by(node)):
                inputs = values.of(node.inputs)
                plan.add(node, self._callees.name_for(function, _form_in(node, inputs, arguments), inputs))
            elif concerned := tuple([each for each in passes if each.concerns(node)]):
                plan.add(node, self._outcome(node, spot, concerned))
            for graph in () if node in plan.recipes else node.graphs.values():
                if graph not in self.walk.visits:
                    self.walk.graph(graph, Frame(Findings(), {}, arguments=arguments, depth=1), values)
                inner = self.walk.values_in(graph)
                self._planned(
                    plan, _Spot(graph, inner, arguments, near and Neighbourhood(graph, inner, near)), passes
                )
        return plan

    def _outcome(self, node: BoundNode, spot: _Spot, passes: tuple[Pass, ...]) -> Outcome:
        """Nodes of one form with the same types share their outcome."""
        block, values, arguments, near = spot
        inputs, evaded = values.of(node.inputs), frozenset(each.evades for each in self._trying)
        form, around = _form_in(node, inputs, arguments), near.around(node) if near else Around()
        outputs = [each and each.type_string for each in values.of(node.outputs)]
        key = (form, inputs, _signs_of_zeros(inputs), around, passes, evaded, *outputs)
        if key in self._outcomes:
            return self._outcomes[key]
        operands = operands_of(node, values, self.walk)
        site = Site(node, form, operands, block.binder, values, arguments, evaded, around, near)
        outcome = self._decide(site, passes)
        if isinstance(outcome, Refusal) and block in self.walk.visits and not self.walk.visits[block].runs:
            # In a graph that never runs, the shapes need not fit.
            return self._decide(site._replace(operands=_without_dims(operands)), passes)
        if form is node.form and not form.has_graphs and all(each.is_local for each in passes):
            self._outcomes[key] = outcome
        return outcome

    def _decide(self, site: Site, passes: Iterable[Pass]) -> Outcome:
        """The first pass that has anything to say decides. Its fallbacks come last."""
        best: Recipe | None = None
        refusals: list[Refusal] = []
        for answer in next(filter(None, (list(each.answers(site)) for each in passes)), []):
            is_fallback = isinstance(answer, Offer) and answer.is_fallback
            is_closed = best or any(each.is_fault for each in refusals)  # A fault in a file must show.
            if (is_fallback and is_closed) or (best and best.work <= 1):
                break
            outcome = self._try(site, answer) if isinstance(answer, Offer) else answer
            if isinstance(outcome, Recipe):
                best = min(best or outcome, outcome, key=lambda each: (each.work, len(each.nodes)))
            elif not is_fallback:
                refusals.append(outcome)
        if best or not refusals:
            return best
        first, last = refusals[0].reason, refusals[-1].reason
        return refusals[0]._replace(reason=last if last.startswith(first) else f"{first} {last}")

    def _try(self, site: Site, offer: Offer) -> Recipe | Refusal:
        if len(self._trying) >= MAX_CONVERSION_DEPTH:
            steps = f"{MAX_CONVERSION_DEPTH} steps"
            raise ConversionError(
                f"{offer.subject} is still being rewritten after {steps}, so it uses itself."
            )
        self._trying.append(offer)
        try:
            return self._recipe(site if site.node.graphs else site._replace(arguments=None), offer)
        except BodyError as error:
            return refusal_for(error, offer.subject)
        finally:
            self._trying.pop()

    def _recipe(self, site: Site, offer: Offer) -> Recipe | Refusal:
        """Write the offer in the node's place, hold it to the rules, and take its nodes to the goal."""
        node, form, caveats = site.node.proto, offer.form, list(offer.caveats)
        ports = stand_in_ports(
            form, Names(chain(defined_by([node]), read_by(node)) if form.has_graphs else ())
        )
        if offer.opsets is None:
            return Recipe.of(offer.write(form, ports), ports, offer.change, caveats)
        opsets = {**site.binder.opsets, **offer.opsets}
        if form.has_graphs:
            if isinstance(carried := self._carried(site, form, opsets, ports, caveats), Refusal):
                return carried
            form = carried
        block, values, faults = self._read(offer.write(form, ports), opsets, site, ports)
        for fault in chain(faults, _contradictions(values.of(ports.outputs), site.operands.outputs)):
            return Refusal(f"{offer.subject} gives nodes that do not fit: {fault}")
        for graph in (graph for _, inner in block.walk() for graph in inner.graphs.values()):
            declare_interface(graph.proto, self.walk.values_in(graph))
        near = site.neighbourhood and Neighbourhood(block, values, None, (site.around, ports))
        plan = self._planned(Plan(block), _Spot(block, values, site.arguments, near), self._towards_goal)
        for found in plan.obstacles(DraftSplicer(stand_in_ports(form))):
            is_same = found.op_type == site.node.op_type
            return Refusal(
                found.message if is_same else f"{offer.subject} needs {found.op_type}. {found.message}"
            )
        caveats += plan.commit(DraftSplicer(ports)).caveats
        return Recipe.of(block.proto.node[:], ports, offer.change, caveats)

    def _read(
        self, nodes: list[NodeProto], opsets: dict[str, int], site: Site, ports: Ports
    ) -> tuple[BoundGraph, Values, list[str]]:
        """New nodes as a graph among the values around the site, with its types and its errors."""
        registry = site.binder.registry
        if (key := frozenset(opsets.items())) not in self._binders:
            self._binders[key] = Binder(registry, opsets)
        graph = GraphProto(node=nodes)
        for name in filter(None, ports.outputs):
            graph.output.add(name=name)
        block = BoundGraph(graph, self._binders[key], Path())
        outer, findings = Values(site.values), Findings()
        outer.update(zip(ports.inputs, site.operands.inputs, strict=True))
        self.walk.graph(block, Frame(findings, {}, arguments=site.arguments), outer)
        errors = [each.message for each in findings.errors]
        return block, self.walk.visits.pop(block).values, errors

    def _carried(
        self, site: Site, form: Form, opsets: dict[str, int], ports: Ports, caveats: list[Caveat]
    ) -> Form | Refusal:
        """The form with copies of its subgraphs in other opsets."""
        block, _, _ = self._read([literal_node(site.node, form, ports)], site.binder.opsets, site, ports)
        escort, splicer = Driver(self.goal.only_opsets(opsets), self.walk), DraftSplicer(ports)
        for graph in block.nodes[0].graphs.values():
            declare_outputs(graph.proto, values := self.walk.values_in(graph))
            plan = escort.plan(graph, values, site.arguments)
            for found in plan.obstacles(splicer):
                return Refusal(f"Its subgraph has {found.op_type}. {found.message}")
            caveats += plan.commit(splicer).caveats
        return form.with_attributes([(each.name, each) for each in block.proto.node[0].attribute])


def _form_in(node: BoundNode, inputs: Inputs, arguments: Arguments) -> Form:
    return node.form if arguments is None else node.form.called_with(inputs, arguments)


def _signs_of_zeros(inputs: Inputs) -> tuple[float, ...]:
    """-0.0 equals 0.0, so equal inputs do not tell them apart."""
    contents = (each.value for each in inputs if each and isinstance(each.value, tuple))
    return tuple(copysign(1, x) for elements in contents for x in elements if type(x) is float and not x)


def _without_dims(operands: Operands) -> Operands:
    def vague(known: ValueType | None) -> ValueType | None:
        return map_dims(known, lambda dim: UNKNOWN) if known and known.value is UNKNOWN else known

    inputs, outputs = (tuple(map(vague, each)) for each in (operands.inputs, operands.outputs))
    return operands._replace(inputs=inputs, outputs=outputs)


def _contradictions(found: Inputs, expected: Inputs) -> Iterator[str]:
    for ours, theirs in zip(found, expected, strict=True):
        if ours and theirs and ours != theirs:
            try:
                both(_numbers_only(ours), _numbers_only(theirs))
            except Violation:
                yield f"an output would be {ours} instead of {theirs}."


def _numbers_only(known: ValueType) -> ValueType:
    return map_dims(without_value(known), lambda dim: dim if type(dim) is int else UNKNOWN)
