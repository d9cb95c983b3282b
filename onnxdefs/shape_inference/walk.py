"""The walk over a graph, its subgraphs and the functions that it calls."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from onnxdefs.bodies import BodyError, Use, function_for
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.functions import call_key, function_table
from onnxdefs.model.signature import Signature
from onnxdefs.proto import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    NodeProto,
    OperatorSetIdProto,
    ValueInfoProto,
)
from onnxdefs.proto.attributes import stored_type
from onnxdefs.proto.repeated import each_of
from onnxdefs.proto.value_types import read_attributes, read_sparse_tensor, read_tensor
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Problem, counted, quoted
from onnxdefs.reporting.limits import MAX_CALL_DEPTH, MAX_GRAPH_DEPTH, MAX_NESTED_VISITS
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key
from onnxdefs.shape_inference.calls import Call
from onnxdefs.shape_inference.declarations import Symbols, merge, with_named_dims
from onnxdefs.shape_inference.natives import NATIVES
from onnxdefs.shape_inference.nodes import Inferred, infer_operator
from onnxdefs.values.polynomials import next_serial
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType, either, forget_symbols, without_shape

_GRAPH_TYPES = (AttributeProto.GRAPH, AttributeProto.GRAPHS)
_LONGEST_REMEMBERED_ATTRIBUTE = 1024
_FAULTS_OF_ANY_SHAPE = (
    "type-constraint",
    "type-mismatch",
    "declared-type",
    "attribute-value",
    "subgraph-signature",
)


class Values(dict[str, Any]):
    """The type of each value in a graph. A function's input that its caller left out is None."""

    __slots__ = ("outer",)

    def __init__(self, outer: Values | None = None) -> None:
        self.outer = outer

    def __missing__(self, name: str) -> Any:
        return ANYTHING if self.outer is None else self.outer[name]


class Frame(NamedTuple):
    """Where a list of nodes stands."""

    opsets: Mapping[str, int]
    findings: Findings
    path: Path = Path()
    arguments: Mapping[str, AttributeProto] | None = None
    """Inside a function, the attributes of the call."""
    callers: tuple[FunctionProto, ...] = ()
    depth: int = 0
    records: bool = True
    runs: bool = True


class Visit(NamedTuple):
    """A graph with the types found in it."""

    graph: GraphProto
    values: Values
    contradicted: set[str]
    runs: bool = True
    """A graph that never runs need not fit the shapes around it, so its own are not written."""


def read_opsets(imports: Iterable[OperatorSetIdProto]) -> dict[str, int]:
    return {domain_key(each.domain): each.version for each in imports}


class Walk:
    """One inference. It goes on past errors: the outputs of a faulty node are simply less known."""

    def __init__(
        self,
        registry: Registry,
        symbols: Symbols,
        functions: Iterable[FunctionProto] = (),
        trusts_defaults: bool = False,
        trusts_numbers: bool = False,
    ) -> None:
        self.registry, self.symbols = registry, symbols
        self.trusts_defaults, self.trusts_numbers = trusts_defaults, trusts_numbers
        self.functions = function_table(functions)
        self.visits: dict[tuple[str, ...], Visit] = {}
        self._signatures: dict[tuple[str, str, int | None], Signature | None] = {}
        self._answers: dict[object, dict[object, Inferred]] = {}
        self._nested_visits = 0

    def graph(
        self, graph: GraphProto, frame: Frame, outer: Values | None = None, inputs: Sequence[ValueType] = ()
    ) -> list[ValueType]:
        visit = Visit(graph, Values(outer), set(), frame.runs)
        values = visit.values
        declared = {info.name: info for infos in (graph.value_info, graph.output) for info in infos}
        values.update((tensor.name, read_tensor(tensor)) for tensor in graph.initializer)
        for sparse in graph.sparse_initializer:
            values[sparse.values.name] = read_sparse_tensor(sparse)._replace(kind="tensor")
        for index, info in enumerate(graph.input):
            values[info.name] = with_named_dims(self._input(info, inputs[index : index + 1], visit, frame))
        for name in [name for name in values if name in declared]:
            values[name] = self._merged(values[name], declared[name], visit, frame)
        self._nodes(graph.node, frame, visit, declared)
        if frame.records:
            self.visits[frame.path.steps] = visit
        return [values[info.name] or ANYTHING for info in graph.output]

    def _declared(self, info: ValueInfoProto, frame: Frame) -> ValueType:
        """In a subgraph, writers declare the shape of one item for a sequence whose items differ."""
        declared = self.symbols.read(info.type)
        return without_shape(declared) if frame.depth and declared.element is not UNKNOWN else declared

    def _input(
        self, info: ValueInfoProto, given: Sequence[ValueType], visit: Visit, frame: Frame
    ) -> ValueType:
        declared = self._declared(info, frame)
        if given:
            try:
                return merge(given[0], declared, self.trusts_numbers)
            except Violation as violation:
                # Exporters declare the shapes of one traced run on subgraph inputs, and runtimes ignore them.
                is_shape = violation.problem.code == "declared-shape"
                return either(given[0], declared) if is_shape else self._merged(given[0], info, visit, frame)
        if info.name not in visit.values:
            return declared
        stored = self._merged(visit.values[info.name], info, visit, frame)
        return stored if self.trusts_defaults or info.name in visit.contradicted else declared

    def _merged(
        self,
        inferred: ValueType,
        info: ValueInfoProto,
        visit: Visit,
        frame: Frame,
        node: NodeProto | None = None,
    ) -> ValueType:
        declared = self._declared(info, frame)
        is_stored = (sparse.values.name == info.name for sparse in visit.graph.sparse_initializer)
        if node is None and declared.kind == "sparse_tensor" and any(is_stored):
            inferred = inferred._replace(kind="sparse_tensor")
        try:
            return merge(inferred, declared, self.trusts_numbers)
        except Violation as violation:
            message = f"{quoted(info.name)} is declared as {declared}, but is {inferred}."
            path = frame.path.named("value", info.name) if node is None else frame.path
            frame.findings.add(path, Problem(violation.problem.code, message), node)
            visit.contradicted.add(info.name)
            common: ValueType = either(inferred, declared)
            return common

    def _nodes(
        self, nodes: Sequence[NodeProto], frame: Frame, visit: Visit, declared: Mapping[str, ValueInfoProto]
    ) -> None:
        values = visit.values
        # This loop sets the speed of inference. About half of a model's nodes repeat an earlier question.
        answers = self._answers.setdefault(tuple(frame.opsets.items()), {}) if frame.arguments is None else {}
        for index, node in enumerate(each_of(nodes)):
            names, attributes = node.output[:], node.attribute
            inputs = tuple([values[name] if name else None for name in node.input[:]])
            wanted = tuple(map(bool, names))
            question: tuple[object, ...] = (node.op_type, node.domain, inputs, wanted)
            if attributes:
                question += tuple([attribute.SerializeToString() for attribute in attributes[:]])
            if (answer := answers.get(question)) is None:
                signature = self._signature(node, frame)
                answer = self._node(index, node, signature, inputs, wanted, frame, values)
                if signature and _is_repeatable(signature.schema, question):
                    answers[question] = answer
            if answer.problems:
                frame.findings.extend(self._place(index, node, frame), answer.problems, node)
            for name, known in zip(names, answer.outputs, strict=False):
                if name in declared:
                    try:
                        known = merge(known, self._declared(declared[name], frame), self.trusts_numbers)
                    except Violation:
                        at_node = frame._replace(path=self._place(index, node, frame))
                        known = self._merged(known, declared[name], visit, at_node, node)
                values[name] = with_named_dims(known)
        values.pop("", None)

    def _place(self, index: int, node: NodeProto, frame: Frame) -> Path:
        signature = self._signature(node, frame)
        return frame.path.node(index, node, signature.schema if signature else None)

    def node(
        self, node: NodeProto, signature: Signature, inputs: Sequence[ValueType | None], frame: Frame
    ) -> Inferred:
        """One node by itself, outside any graph."""
        return self._node(0, node, signature, tuple(inputs), tuple(map(bool, node.output)), frame, Values())

    def pin(self, node: NodeProto, schema: OpSchema, opset: int) -> None:
        """Use this schema for the node's operator, whether or not it is registered."""
        self._signatures[node.op_type, domain_key(node.domain), opset] = Signature(
            schema, self.registry, opset
        )

    def _signature(self, node: NodeProto, frame: Frame) -> Signature | None:
        domain = domain_key(node.domain)
        key = op_type, _, opset = node.op_type, domain, frame.opsets.get(domain)
        if key not in self._signatures:
            self._signatures[key] = Signature.find(self.registry, op_type, opset, domain)
        return self._signatures[key]

    def _node(
        self,
        index: int,
        node: NodeProto,
        signature: Signature | None,
        inputs: tuple[ValueType | None, ...],
        wanted: tuple[bool, ...],
        frame: Frame,
        values: Values,
    ) -> Inferred:
        attributes = {attribute.name: attribute for attribute in node.attribute[:]}
        if frame.arguments is not None:
            attributes = _with_arguments(attributes, frame.arguments)
        if signature is None:
            if function := self.functions.get(call_key(node)):
                at_node = frame._replace(path=frame.path.node(index, node))
                return self.call(function, inputs, attributes, len(wanted), at_node)
            return Inferred([ANYTHING] * len(wanted))
        schema, operands = signature.schema, read_attributes(attributes.items())
        kinds = tuple(
            [(name, attribute.type or stored_type(attribute)) for name, attribute in attributes.items()]
        )
        if problems := signature.check(inputs, wanted, kinds):
            return Inferred([ANYTHING] * len(wanted), problems)

        def fallback(scope: Scope) -> Sequence[ValueType]:
            at_node = frame._replace(path=frame.path.node(index, node, schema))
            return self._without_rules(signature, node, inputs, attributes, scope, at_node, values)

        return infer_operator(
            schema,
            self.registry,
            inputs,
            operands,
            wanted,
            fallback if needs_more_than_rules(schema) else None,
        )

    def _without_rules(
        self,
        signature: Signature,
        node: NodeProto,
        inputs: Sequence[ValueType | None],
        attributes: Mapping[str, AttributeProto],
        scope: Scope,
        frame: Frame,
        values: Values,
    ) -> Sequence[ValueType]:
        """The outputs by a Python function, by a native rule, or through the operator's body."""
        schema = signature.schema

        def infer_graph(
            name: str,
            graph: GraphProto,
            inputs: Sequence[ValueType],
            trial: Findings | None = None,
            runs: bool = True,
        ) -> list[ValueType]:
            inner = frame._replace(path=frame.path.subgraph(name), depth=frame.depth + 1)
            if not self._may_enter(len(graph.node), inner):
                return [ANYTHING] * len(graph.output)
            if trial or not runs:
                inner = inner._replace(
                    findings=trial or Findings(), records=frame.records and not trial, runs=False
                )
            mark = next_serial()
            outputs = self.graph(graph, inner, values, inputs)
            if not runs:
                frame.findings.absorb(inner.findings, _FAULTS_OF_ANY_SHAPE)
            return [forget_symbols(known, mark) for known in outputs]

        call = Call(schema, node, inputs, attributes, infer_graph)
        if schema._inference_function:
            from onnxdefs.shape_inference.context import run_function

            return run_function(schema._inference_function, call)
        if schema.rules.native:
            # A graph that came as a function's argument reads the names of another scope.
            passed = any(each.ref_attr_name and each.type in _GRAPH_TYPES for each in node.attribute)
            return () if passed else NATIVES[schema.rules.native](call, scope)
        return self._through_body(call, signature.opset, frame)

    def _through_body(self, call: Call, opset: int, frame: Frame) -> Sequence[ValueType]:
        wanted = list(map(bool, call.node.output))
        try:
            function = function_for(
                Use(call.schema, opset, call.inputs, call.attributes, wanted), self.registry
            )
        except BodyError as error:
            if error.lacks_knowledge:
                return ()
            raise ValueError(error) from error
        trial = Findings()
        outputs, _ = self.call(function, call.inputs, {}, len(wanted), frame._replace(findings=trial))
        for found in trial.errors:
            raise Violation(
                found.code, f"In the body of {call.schema.name}, at {found.op_type}: {found.message}"
            )
        return outputs

    def call(
        self,
        function: FunctionProto,
        inputs: Sequence[ValueType | None],
        attributes: Mapping[str, AttributeProto],
        output_count: int,
        frame: Frame,
    ) -> Inferred:
        """The outputs of one call of a function."""
        unknown = [ANYTHING] * output_count
        for kind, count, most in (
            ("input", len(inputs), len(function.input)),
            ("output", output_count, len(function.output)),
        ):
            if count > most:
                message = f"{quoted(function.name)} has {counted(most, kind)}, but the call has {count}."
                return Inferred(unknown, [Problem("function-call", message)])
        arguments = {default.name: default for default in function.attribute_proto} | dict(attributes)
        opsets = {**frame.opsets, **read_opsets(function.opset_import)}
        callers = (*frame.callers, function)
        inner = Frame(
            opsets, frame.findings, frame.path.function(function), arguments, callers, frame.depth, False
        )
        if any(caller is function for caller in frame.callers) or not self._may_enter(
            len(function.node), inner
        ):
            return Inferred(unknown)  # The checker reports recursion.
        visit, mark = Visit(GraphProto(), Values(), set()), next_serial()
        visit.values.update(dict.fromkeys(function.input))
        visit.values.update(zip(function.input, inputs, strict=False))
        # A function's value_info describes one traced call, and need not hold for this one.
        self._nodes(function.node, inner, visit, {})
        return Inferred([forget_symbols(visit.values[name] or ANYTHING, mark) for name in function.output])

    def _may_enter(self, node_count: int, frame: Frame) -> bool:
        self._nested_visits += node_count + 10
        if self._nested_visits > MAX_NESTED_VISITS:
            limit = f"{MAX_NESTED_VISITS} nodes in subgraphs and calls"
        elif frame.depth > MAX_GRAPH_DEPTH or len(frame.callers) > MAX_CALL_DEPTH:
            limit = f"{MAX_GRAPH_DEPTH} nested graphs or {MAX_CALL_DEPTH} nested calls"
        else:
            return True
        frame.findings.add(Path(), Problem("not-inferred", f"Inference stopped at its limit of {limit}."))
        return False


def needs_more_than_rules(schema: OpSchema) -> bool:
    """Whether a Python function, a native rule or the operator's body gives the outputs."""
    rules = schema.rules
    return bool(schema._inference_function or rules.native or (schema.body and not rules.give_shapes))


def _is_repeatable(schema: OpSchema, question: tuple[object, ...]) -> bool:
    """Whether the node alone settles the answer. A subgraph may read the values around it too."""
    if needs_more_than_rules(schema):
        return False
    return all(type(part) is not bytes or len(part) <= _LONGEST_REMEMBERED_ATTRIBUTE for part in question[4:])


def _with_arguments(
    attributes: Mapping[str, AttributeProto], arguments: Mapping[str, AttributeProto]
) -> dict[str, AttributeProto]:
    """The attributes with each reference replaced by its argument, or dropped if the call has none."""
    resolved = {
        name: arguments.get(a.ref_attr_name) if a.ref_attr_name else a for name, a in attributes.items()
    }
    return {name: attribute for name, attribute in resolved.items() if attribute is not None}
