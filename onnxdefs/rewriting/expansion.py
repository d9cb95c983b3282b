"""Replacing function operators and calls of model-local functions by their bodies."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from typing import Any, TypeVar, overload

from onnxdefs import bodies as functions
from onnxdefs.bodies.building import body_program
from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.functions import (
    FunctionKey,
    call_key,
    call_problems,
    function_key,
    function_table,
    inlined_size,
    nodes_within,
)
from onnxdefs.model.names import Names, defined_by, defined_in, rename
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, FunctionProto, GraphProto, ModelProto, NodeProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.proto.files import FilePath, Message, ModelSource, copy_of
from onnxdefs.proto.value_types import is_complete, write_type
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import as_text, did_you_mean, quoted
from onnxdefs.reporting.limits import MAX_CALL_DEPTH, MAX_EXPANDED_NODES
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.shape_inference.models import model_opsets, walk_model
from onnxdefs.shape_inference.walk import Values, read_opsets
from onnxdefs.values.value_types import ANYTHING, without_shape

M = TypeVar("M", bound=Message)


class ExpansionError(ValueError):
    """The model cannot be expanded."""


@overload
def expand(
    model: M, *, only: Collection[str] = (), keep: Collection[str] = (), registry: Registry | None = None
) -> M: ...
@overload
def expand(
    model: FilePath | bytes,
    *,
    only: Collection[str] = (),
    keep: Collection[str] = (),
    registry: Registry | None = None,
) -> ModelProto: ...
def expand(
    model: ModelSource,
    *,
    only: Collection[str] = (),
    keep: Collection[str] = (),
    registry: Registry | None = None,
) -> Any:
    """A copy, of the class it was given, with function operators and local functions inlined.

    `only` and `keep` name the operators and functions to inline, or to leave. A node stays, with a
    warning, if its body depends on a type or shape that cannot be inferred. Raises ExpansionError.
    """
    from warnings import warn

    expansion = Expansion(copy_of(model), registry or default_registry(), only, keep)
    expansion.run()
    for remark in expansion.left.values():
        warn(remark, stacklevel=2)
    return expansion.model


class Expansion:
    """Works in rounds, in place. Each round infers the types that the next layer of bodies may need."""

    def __init__(
        self, model: ModelProto, registry: Registry, only: Collection[str], keep: Collection[str]
    ) -> None:
        self.model, self.registry = model, registry
        self.only, self.keep = ({names} if isinstance(names, str) else set(names) for names in (only, keep))
        self.functions = function_table(model.functions)
        self.opsets = model_opsets(model)
        graph = model.graph
        self.names = Names([*defined_in(graph), *(info.name for info in graph.value_info)])
        self.node_names = Names(node.name for node in nodes_within(graph.node))
        self.size = sum(1 for _ in nodes_within(graph.node))
        self.inlined: dict[str, int] = {}
        """How often each operator or function was inlined."""
        self.left: dict[str, str] = {}
        """Why a node stays, by its place."""

    def run(self) -> None:
        self._check_choices()
        for _, problem in call_problems(self.functions):
            raise ExpansionError(problem.message)
        wanted = {key: function for key, function in self.functions.items() if self._is_chosen(function.name)}
        self._check_size(inlined_size(self.model.graph.node, wanted))
        for _ in range(2 * MAX_CALL_DEPTH):
            self.left.clear()
            try:
                changed = self._round()
            except UnicodeDecodeError:  # Protobuf reads such a name, but does not write it.
                raise ExpansionError("A name that must be copied is not valid UTF-8.") from None
            if not changed:
                self._drop_unused_functions()
                return
        raise ExpansionError(
            f"The bodies still nest after {2 * MAX_CALL_DEPTH} rounds; one of them uses itself."
        )

    def _check_choices(self) -> None:
        known = {name for domain in self.registry.domains for name in self.registry.names(domain)}
        known |= {function.name for function in self.model.functions}
        for name in sorted((self.only | self.keep) - known):
            hint = did_you_mean(name, known)
            raise ExpansionError(
                f"There is no operator or function {quoted(name)}{f'; {hint}' if hint else '.'}"
            )

    def _check_size(self, size: int) -> None:
        if size > MAX_EXPANDED_NODES:
            raise ExpansionError(f"The expanded model would exceed the limit of {MAX_EXPANDED_NODES} nodes.")

    def _is_chosen(self, name: str) -> bool:
        return name not in self.keep and (not self.only or name in self.only)

    def _schema(self, node: NodeProto) -> OpSchema | None:
        domain = domain_key(node.domain)
        return (
            self.registry.find(node.op_type, self.opsets[domain], domain) if domain in self.opsets else None
        )

    def _round(self) -> bool:
        """Inline one layer: calls of local functions while there are any, then function operators."""
        chosen = [node for node in nodes_within(self.model.graph.node) if self._is_chosen(node.op_type)]
        schemas = list(map(self._schema, chosen))
        if any(
            schema is None and call_key(node) in self.functions
            for node, schema in zip(chosen, schemas, strict=True)
        ):
            return self._graph(self.model.graph, Path(), None)
        if not any(schema and schema.body for schema in schemas):
            return False
        visits = walk_model(self.model, self.registry, Findings()).visits
        return self._graph(self.model.graph, Path(), {steps: visit.values for steps, visit in visits.items()})

    def _graph(self, graph: GraphProto, path: Path, types: Mapping[tuple[str, ...], Values] | None) -> bool:
        changed, bodies = False, {}
        for index, node in enumerate(graph.node):
            schema = self._schema(node)
            for name, subgraph in subgraphs(node):
                changed |= self._graph(subgraph, path.node(index, node, schema).subgraph(name), types)
            if not self._is_chosen(node.op_type):
                continue
            if types is None and schema is None and (function := self.functions.get(call_key(node))):
                bodies[index] = self._call(node, function)
            elif types is not None and schema and schema.body:
                place = path.node(index, node, schema)
                for name, subgraph in subgraphs(node):
                    _declare_outputs(subgraph, types.get(place.subgraph(name).steps, Values()))
                if (body := self._body(node, schema, types.get(path.steps), str(place))) is not None:
                    bodies[index] = body
        if bodies:
            self._splice(graph, bodies)
        return changed or bool(bodies)

    def _splice(self, graph: GraphProto, bodies: Mapping[int, list[NodeProto]]) -> None:
        for index, body in bodies.items():
            node = graph.node[index]
            self.inlined[node.op_type] = self.inlined.get(node.op_type, 0) + 1
            for inner in nodes_within(body):
                wish = f"{as_text(node.name or node.op_type)}/{as_text(inner.name or inner.op_type)}"
                inner.name = self.node_names.fresh(wish)
                self.size += 1
        self._check_size(self.size - len(bodies))
        self.size -= len(bodies)
        nodes = [
            each.SerializeToString() for i, node in enumerate(graph.node) for each in bodies.get(i, [node])
        ]
        del graph.node[:]
        for serialized in nodes:
            graph.node.add().MergeFromString(serialized)

    def _fresh(self, node: NodeProto, wish: str) -> str:
        return self.names.fresh(f"{as_text(node.name or node.op_type)}/{as_text(wish)}")

    def _body(
        self, node: NodeProto, schema: OpSchema, types: Values | None, place: str
    ) -> list[NodeProto] | None:
        assert schema.body is not None
        opset = self.opsets[schema.domain]
        for problem in Signature(schema, self.registry, opset).check_node(node):
            raise ExpansionError(f"{place}: {problem.message}")
        if opset < schema.body.opsets[0]:
            self.left[place] = f"{place} stays: its body needs opset {schema.body.opsets[0]}."
            return None
        inputs = [(ANYTHING if types is None else types[name]) if name else None for name in node.input]
        use = functions.Use(
            schema, opset, inputs, {a.name: a for a in node.attribute}, list(map(bool, node.output))
        )
        try:
            nodes = functions.nodes_for(
                use, self.registry, node.input, node.output, lambda wish: self._fresh(node, wish)
            )
        except functions.BodyError as error:
            if not error.lacks_knowledge:
                raise ExpansionError(f"{place}: {error}") from None
            self.left[place] = f"{place} stays. {error}"
            return None
        # What comes from the node's own subgraphs is written for the model's opsets already.
        borrowed = {inner.op_type for _, graph in subgraphs(node) for inner in nodes_within(graph.node)}
        borrowed -= {call.op_type for call in schema._once(body_program).calls}
        self._adopt(
            [each for each in nodes if each.op_type not in borrowed], schema.body.imports, schema.label
        )
        return nodes

    def _call(self, node: NodeProto, function: FunctionProto) -> list[NodeProto]:
        if len(node.input) > len(function.input) or len(node.output) > len(function.output):
            raise ExpansionError(
                f"A call of {quoted(function.name)} has more inputs or outputs than the function."
            )
        nodes = [NodeProto.FromString(each.SerializeToString()) for each in function.node]
        names = dict.fromkeys(function.input, "") | dict(zip(function.input, node.input, strict=False))
        copies = []
        for formal, actual in zip(function.output, node.output, strict=False):
            if actual and formal in names:  # The function returns an input, or one value twice.
                copies.append(NodeProto(op_type="Identity", input=[names[formal]], output=[actual]))
            elif actual:
                names[formal] = actual
        names |= {name: self._fresh(node, name) for name in defined_by(nodes) if name not in names}
        rename(nodes, lambda name: names.get(name, name))
        arguments = {each.name: each for each in (*function.attribute_proto, *node.attribute)}
        for inner in list(nodes_within(nodes)):
            self._pass_arguments(inner, arguments)
        self._adopt(
            nodes + copies,
            {"": self.registry.domain().max_version} | self.opsets | read_opsets(function.opset_import),
            function.name,
        )
        return nodes + copies

    def _pass_arguments(self, node: NodeProto, arguments: Mapping[str, AttributeProto]) -> None:
        for attribute in [each for each in node.attribute if each.ref_attr_name]:
            name, argument = attribute.name, arguments.get(attribute.ref_attr_name)
            if argument is None:
                node.attribute.remove(attribute)
            else:
                attribute.ParseFromString(argument.SerializeToString())
                attribute.name = name

    def _adopt(self, nodes: Iterable[NodeProto], opsets: Mapping[str, int], origin: str) -> None:
        """Import the domains of inlined nodes, and refuse a node that would mean something else here."""
        for node in nodes_within(nodes):
            domain = domain_key(node.domain)
            if domain not in opsets or self.opsets.get(domain) == opsets[domain]:
                continue
            if domain not in self.opsets:
                self.opsets[domain] = opsets[domain]
                self.model.opset_import.add(domain=domain, version=opsets[domain])
                continue
            here, there = self.opsets[domain], opsets[domain]
            if reason := relabelling_obstacle(self.registry, node, there, here):
                raise ExpansionError(
                    f"The body of {quoted(origin)} is written for {domain_name(domain)} opset {there}, "
                    f"and the model has opset {here}. {reason}"
                )

    def _drop_unused_functions(self) -> None:
        """Drop the functions that were chosen for inlining and that nothing calls any more."""
        training = [
            graph for info in self.model.training_info for graph in (info.initialization, info.algorithm)
        ]
        used: set[FunctionKey] = set()
        pending = [self.model.graph.node, *(graph.node for graph in training)]
        pending += [function.node for function in self.model.functions if not self._is_chosen(function.name)]
        while pending:
            called = {call_key(node) for node in nodes_within(pending.pop())} & self.functions.keys() - used
            used |= called
            pending += [self.functions[key].node for key in called]
        for index in reversed(range(len(self.model.functions))):
            function = self.model.functions[index]
            if self._is_chosen(function.name) and function_key(function) not in used:
                del self.model.functions[index]


def _declare_outputs(graph: GraphProto, types: Values) -> None:
    """A body may need the types of a subgraph's outputs, which a model is free to leave out."""
    for info in graph.output:
        if not info.type.WhichOneof("value") and is_complete(known := types[info.name] or ANYTHING):
            write_type(without_shape(known), info.type)
