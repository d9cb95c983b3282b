"""Writing a draft in a node's place, holding it to the rules, and converting its nodes in turn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import NamedTuple, Protocol

from onnxdefs.bodies.building import Ports
from onnxdefs.bodies.migrating import Operands, stand_in_ports
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.names import Names, defined_by, read_by
from onnxdefs.model.nodes import Binder, Block, BoundGraph, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.proto import AttributeProto, GraphProto, NodeProto
from onnxdefs.proto.value_types import is_complete, write_type
from onnxdefs.rewriting.conversion.plans import Plan
from onnxdefs.rewriting.conversion.recipes import DraftSplicer, Recipe, literal_node
from onnxdefs.rewriting.conversion.steps import Draft, Refusal
from onnxdefs.rewriting.splicing import declare_outputs
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType, both, map_dims, without_shape, without_value

Arguments = Mapping[str, AttributeProto] | None
"""The attributes of the call, in a function."""


class Site(NamedTuple):
    """A node on its way. `form` is under the version that it has reached."""

    node: BoundNode
    form: Form
    operands: Operands
    binder: Binder
    values: Values
    arguments: Arguments


class Planner(Protocol):
    def plan(self, top: Block, values: Values, arguments: Arguments = None) -> Plan: ...
    def towards(self, opsets: Mapping[str, int]) -> Planner: ...


class Drafter:
    def __init__(self, planner: Planner, walk: Walk) -> None:
        self._planner, self._walk = planner, walk
        self._binders: dict[object, Binder] = {}

    def recipe(self, site: Site, draft: Draft) -> Recipe | Refusal:
        """Raises BodyError."""
        if not site.node.graphs:
            return self._recipe(site._replace(arguments=None), draft, stand_in_ports(site.form), [])
        node = site.node.proto
        ports = stand_in_ports(site.form, Names(chain(defined_by([node]), read_by(node))))
        carried = self._carried(site, {**site.binder.opsets, **draft.opsets}, ports)
        if isinstance(carried, Refusal):
            return carried
        return self._recipe(site._replace(form=carried[0]), draft, ports, carried[1])

    def _recipe(self, site: Site, draft: Draft, ports: Ports, warnings: list[str]) -> Recipe | Refusal:
        opsets = {**site.binder.opsets, **draft.opsets}
        block, values, faults = self._read(draft.write(site.form, ports), opsets, site, ports)
        for fault in chain(faults, _contradictions(values.of(ports.outputs), site.operands.outputs)):
            return Refusal(f"{draft.subject} gives nodes that do not fit: {fault}")
        for graph in (graph for _, node in block.walk() for graph in node.graphs.values()):
            _declare_interface(graph.proto, self._walk.values_in(graph))
        plan = self._planner.plan(block, values, site.arguments)
        for found in plan.obstacles(DraftSplicer(stand_in_ports(site.form))):
            is_same = found.op_type == site.node.op_type
            return Refusal(
                found.message if is_same else f"{draft.subject} needs {found.op_type}. {found.message}"
            )
        warnings = [draft.warning, *warnings, *plan.commit(DraftSplicer(ports)).warnings]
        return Recipe.of(block.proto.node[:], ports, draft.change, warnings)

    def _read(
        self, nodes: list[NodeProto], opsets: Mapping[str, int], site: Site, ports: Ports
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
        self._walk.graph(block, Frame(findings, {}, arguments=site.arguments), outer)
        later = registry.runtime.codes if registry.runtime else ()  # These are for the nodes at the goal.
        errors = [each.message for each in findings.errors if each.code not in later]
        return block, self._walk.visits.pop(block).values, errors

    def _carried(self, site: Site, opsets: dict[str, int], ports: Ports) -> tuple[Form, list[str]] | Refusal:
        """The form with copies of its subgraphs in other opsets, and the warnings about them."""
        block, _, _ = self._read([literal_node(site.form, ports)], site.binder.opsets, site, ports)
        escort, splicer = self._planner.towards(opsets), DraftSplicer(ports)
        warnings: list[str] = []
        for graph in block.nodes[0].graphs.values():
            declare_outputs(graph.proto, values := self._walk.values_in(graph))
            plan = escort.plan(graph, values, site.arguments)
            for found in plan.obstacles(splicer):
                return Refusal(f"Its subgraph has {found.op_type}. {found.message}")
            warnings += plan.commit(splicer).warnings
        listed = [(each.name, each) for each in block.proto.node[0].attribute]
        return site.form.with_attributes(listed), warnings


def _declare_interface(graph: GraphProto, values: Values) -> None:
    """A `def` has no types, and onnxruntime needs some, such as that of a loop's counter."""
    for info in (each for each in (*graph.input, *graph.output) if not each.type.WhichOneof("value")):
        if is_complete(known := values.type_of(info.name)):
            write_type(known if known.shape == () else without_shape(known), info.type)


def _contradictions(found: Inputs, expected: Inputs) -> Iterator[str]:
    for ours, theirs in zip(found, expected, strict=True):
        if ours and theirs and ours != theirs:
            try:
                both(_numbers_only(ours), _numbers_only(theirs))
            except Violation:
                yield f"an output would be {ours} instead of {theirs}."


def _numbers_only(known: ValueType) -> ValueType:
    return map_dims(without_value(known), lambda dim: dim if type(dim) is int else UNKNOWN)
