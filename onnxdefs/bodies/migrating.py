"""Running a migration for one node."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from itertools import chain, dropwhile
from operator import not_
from types import MappingProxyType
from typing import NamedTuple

from onnxdefs.bodies.building import BodyDeclines, BodyRun, Ports, body_errors
from onnxdefs.bodies.emitter import NodeEmitter
from onnxdefs.bodies.restating import explicit_attributes, restate
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.names import Names, read_by
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, NodeProto
from onnxdefs.registry import Registry
from onnxdefs.rules.bodies import SELF, GraphValue
from onnxdefs.rules.migrations import CaseProgram, RouteProgram
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import GRANT, RESULTS, Evaluate, Scope
from onnxdefs.rules.terms import migrating_by
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Case, Direction, Migration
from onnxdefs.schema.domains import domain_name
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Truth, Violation
from onnxdefs.values.value_types import ValueType, show

STAND_IN = "\1"

_BASE = {"": 13}
"""Another domain's migration needs ai.onnx at least for its constants, whether or not it imports that."""

Results = Mapping[str, tuple[ValueType, ...]]
"""For each graph attribute of a node, the inferred types of its outputs."""


class Operands(NamedTuple):
    """What is known of the values around a node."""

    inputs: Inputs
    outputs: Inputs = ()
    results: Results = MappingProxyType({})


class Restated(NamedTuple):
    """The node under the other version, after the nodes that make its new inputs."""

    nodes: list[NodeProto]
    form: Form
    inputs: Inputs

    def equals(self, form: Form, ports: Ports) -> bool:
        """Whether it is just the node that it came from."""
        node = self.nodes[-1]
        return (
            _trimmed(node.input) == _trimmed(ports.inputs)
            and _trimmed(node.output) == _trimmed(ports.outputs)
            and self.form.values == form.values
            and _attribute_types(self.form) == _attribute_types(form)
        )


def _attribute_types(form: Form) -> dict[str, type]:
    """They tell 1 from 1.0, which are equal as values."""
    return {name: type(value) for name, value in form.values.items()}


def _trimmed(names: Sequence[str]) -> list[str]:
    return list(dropwhile(not_, reversed(names)))


def stand_in_ports(form: Form, names: Names | None = None) -> Ports:
    """Ports for nodes that will serve any node of this form. No model has such names."""
    taken = names or Names()

    def fresh(wish: str) -> str:
        return taken.fresh(STAND_IN + wish)

    inputs = [fresh("<in>") if is_there else "" for is_there in form.present]
    return Ports(inputs, [fresh("<out>") if is_there else "" for is_there in form.wanted], fresh)


class Step:
    """From one version of an operator to the next or the previous. Below the first, `other` is None."""

    def __init__(self, source: OpSchema, other: OpSchema | None, registry: Registry, reach: int = 0) -> None:
        self.source, self.other, self.registry = source, other, registry
        self.is_up = other is not None and other.since_version > source.since_version
        self.newer = other if other and self.is_up else source
        self.opset = self.newer.since_version - (not self.is_up)
        """The opset just across the change."""
        self.reach = max(reach, self.opset)
        """The last opset on the way that has the other version, where constants have the most types."""
        self.migration: Migration = self.newer.migration
        self.route: Direction | None = self.migration.up if self.is_up else self.migration.down
        self.signature = Signature(other, registry, self.opset) if other else None

    @classmethod
    def in_place(cls, case: Case, signature: Signature, opset: int = 0) -> Step:
        """One that rewrites some nodes, and stays at their version. It writes in that opset by default."""
        step = cls(migrating_by(case, signature.schema), signature.schema, signature.registry)
        step.opset = step.reach = opset or signature.schema.since_version
        step.signature = signature
        return step

    def joined(self, following: Step) -> Step:
        """One step for two that have no cases."""
        leap = copy(following)
        leap.source, leap.route = self.source, None
        return leap

    @property
    def program(self) -> RouteProgram:
        programs = self.source._once(_programs)
        if self.is_up not in programs or programs[self.is_up].other is not self.other:
            programs[self.is_up] = RouteProgram(self.source, self.other)
        return programs[self.is_up]

    def opsets(self, case: CaseProgram | None = None) -> dict[str, int]:
        """Those of the nodes that a case writes. A name is looked up in the operator's own domain first."""
        names_operators = case is not None and (case.body or case.calls)
        own = {
            self.source.domain: (case and case.case.opset) or (self.opset if names_operators else self.reach)
        }
        return own | _BASE | dict(self.migration.imports) | own

    def case_for(
        self, form: Form, operands: Operands, grantor: Callable[[], object] | None = None
    ) -> CaseProgram | None:
        """The first case whose condition is not surely false. `grantor` makes each a judge of premises."""
        if not (self.route and self.route.cases):
            return None
        scope = self._scope(form, operands)
        for case in self.program.cases:
            if grantor:
                scope[GRANT] = grantor()
            if holds(case.when, scope) is not False:
                return case
        return None

    def sure_case(self, form: Form, operands: Operands) -> CaseProgram | None:
        scope = self._scope(form, operands)
        return next((each for each in self.program.cases if holds(each.when, scope) is True), None)

    def objection(self, case: CaseProgram, form: Form, operands: Operands) -> str:
        """The reason that an `impossible` case gives."""
        scope = self._scope(form, operands)
        with body_errors(self.source):
            return "".join(part if isinstance(part, str) else show(part(scope)) for part in case.impossible)

    def _scope(self, form: Form, operands: Operands) -> Scope:
        scope = form.scope(operands.inputs)
        scope.lets, scope[RESULTS] = self.program.lets, operands.results
        with body_errors(self.source):
            program_of(self.source).match(scope)
        return scope

    def _start(self, form: Form, operands: Operands, case: CaseProgram | None) -> BodyRun:
        opsets = self.opsets(case)
        run = BodyRun(form, operands.inputs, _Emitter(self.registry, opsets, form), passes_references=False)
        run.scope.lets, run.scope[RESULTS] = self.program.lets, operands.results
        run.scope.setdefault("opset", opsets[self.source.domain])
        return run

    def nodes(self, case: CaseProgram, form: Form, operands: Operands, ports: Ports) -> list[NodeProto]:
        """Those of a case with a body. Raises BodyError."""
        assert case.body is not None
        with body_errors(self.source):
            run = self._start(form, operands, case)
            case.body(run.scope)
            return run.finish(run.assigned_outputs(), ports)

    def restated(self, case: CaseProgram | None, form: Form, operands: Operands, ports: Ports) -> Restated:
        """What follows from the two signatures, with the edits of the case. Raises BodyError."""
        assert self.other is not None
        with body_errors(self.source):
            run = self._start(form, operands, case)
            edits = {name: edit(run.scope) for name, edit in case.edits.items()} if case else {}
            inputs, attributes, places = restate(run, self.other, edits)
            count = max((place + 1 for place in places if place is not None), default=0)
            outputs = run.emitter.node(qualified(self.other), inputs, attributes, count)
            nodes = run.finish([None if place is None else outputs[place] for place in places], ports)
        if not nodes:
            raise BodyDeclines(self.source, "the node has no output")
        node = nodes[-1]
        types = [each if isinstance(each, GraphValue) else None for each in inputs]
        types = (types + [None] * len(node.input))[: len(node.input)]
        listed = [(each.name, each) for each in node.attribute]
        present, wanted = tuple(map(bool, node.input)), tuple(map(bool, node.output))
        return Restated(nodes, Form(self.signature, present, wanted, listed), types)


def _programs(schema: OpSchema) -> dict[bool, RouteProgram]:
    """Those that start from a schema, by whether they go up."""
    return {}


def qualified(schema: OpSchema) -> str:
    return f"{domain_name(schema.domain)}.{schema.name}"


def holds(condition: Evaluate | None, scope: Scope) -> Truth:
    try:
        return condition is None or truth(condition(scope))
    except (Violation, RuleFault, OverBudget):
        return UNKNOWN


class _Emitter(NodeEmitter):
    """It knows `Self`, and leaves out the optional outputs of the node's operator that nothing needs."""

    def __init__(self, registry: Registry, opsets: Mapping[str, int], form: Form) -> None:
        super().__init__(registry, opsets)
        assert form.signature is not None
        self._form, self._source = form, form.signature.schema

    def node(
        self, op_type: str, inputs: Sequence[object], attributes: Mapping[str, object], count: int
    ) -> tuple[GraphValue, ...]:
        if op_type != SELF:
            return super().node(op_type, inputs, attributes, count)
        other = self._schema(qualified(self._source))
        carried = explicit_attributes(self._form, self._source, other)
        kept = {name: each for name, each in carried.items() if name in other.attributes}
        return super().node(qualified(other), inputs, {**kept, **attributes}, count)

    def _attribute(self, schema: OpSchema, name: str, value: object) -> AttributeProto:
        return value if isinstance(value, AttributeProto) else super()._attribute(schema, name, value)

    def finish(self, outputs: Sequence[object]) -> tuple[list[str], list[NodeProto]]:
        names, nodes = super().finish(outputs)
        for node in (each for each in nodes if each.op_type == self._source.name and len(each.output) > 1):
            needed = {*names, *chain.from_iterable(map(read_by, nodes))}
            formals = self._schema(f"{domain_name(node.domain)}.{node.op_type}").outputs
            for index, formal in zip(range(len(node.output)), formals, strict=False):
                if formal.is_optional and node.output[index] not in needed:
                    node.output[index] = ""
            while not node.output[-1]:
                del node.output[-1]
        return names, nodes
