"""Nodes and graphs that are bound to their schemas, and the traversal of them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from onnxdefs.model.findings import Path
from onnxdefs.model.forms import Form
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, FunctionProto, GraphProto, NodeProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.proto.repeated import each_of
from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key

_LONGEST_SHARED_ATTRIBUTES = 1024
_NO_GRAPHS: Mapping[str, BoundGraph] = MappingProxyType({})


class Place(NamedTuple):
    """Where a list of nodes stands. A node points here and not at its block, so they form no circle."""

    path: Path
    protos: Sequence[NodeProto]


class BoundNode:
    """A node as it was read: its form, the names of its values, its subgraphs and its place."""

    __slots__ = ("form", "inputs", "outputs", "name", "index", "place", "graphs")

    def __init__(
        self, form: Form, inputs: list[str], outputs: list[str], name: str, index: int, place: Place
    ) -> None:
        self.form, self.inputs, self.outputs = form, inputs, outputs
        self.name, self.index, self.place = name, index, place
        self.graphs = _NO_GRAPHS

    @property
    def proto(self) -> NodeProto:
        return self.place.protos[self.index]

    @property
    def op_type(self) -> str:
        return self.proto.op_type

    @property
    def domain(self) -> str:
        return domain_key(self.proto.domain)

    @property
    def schema(self) -> OpSchema | None:
        return self.form.signature.schema if self.form.signature else None

    @property
    def path(self) -> Path:
        return self.place.path.node(self.index, self.proto, self.schema)

    def input(self, formal: str) -> str | tuple[str, ...] | None:
        """The value given for a formal input: a tuple if that is variadic, and None if it is left out."""
        return _actual(self.schema.inputs if self.schema else (), self.inputs, formal)

    def output(self, formal: str) -> str | tuple[str, ...] | None:
        return _actual(self.schema.outputs if self.schema else (), self.outputs, formal)

    def attribute(self, name: str) -> AttributeProto | None:
        """The attribute as the node sets it, or else the schema's default, if there is one."""
        if (stored := self.form.attributes.get(name)) is not None:
            return stored
        formal = self.schema.attributes.get(name) if self.schema else None
        return None if formal is None or formal.default is None else formal.default_value


def _actual(
    parameters: Sequence[OpSchema.FormalParameter], names: list[str], formal: str
) -> str | tuple[str, ...] | None:
    for index, parameter in enumerate(parameters):
        if parameter.name == formal and parameter.is_variadic:
            return tuple(names[index:])
        if parameter.name == formal:
            return names[index] or None if index < len(names) else None
    raise KeyError(formal)


class Binder:
    """Reads nodes under one set of opsets. Nodes that differ only in their names get the same form."""

    def __init__(self, registry: Registry, opsets: Mapping[str, int]) -> None:
        self.registry, self.opsets = registry, opsets
        self._signatures: dict[tuple[str, str], Signature | None] = {}
        self._stand_ins: dict[tuple[str, str], Signature | None] = {}
        self._forms: dict[tuple[object, ...], Form] = {}

    @classmethod
    def of(cls, signature: Signature, opsets: Mapping[str, int] | None = None) -> Binder:
        """One that reads an operator by this signature, whether or not its schema is registered."""
        schema = signature.schema
        binder = cls(signature.registry, {**(opsets or {}), schema.domain: signature.opset})
        binder._signatures[schema.name, schema.domain] = signature
        return binder

    def node(self, proto: NodeProto) -> BoundNode:
        """A node that stands in no graph."""
        return self.nodes(Place(Path(), [proto]))[0]

    def block(self, protos: Sequence[NodeProto]) -> Block:
        """Copies of nodes that stand in no graph yet."""
        return Block(GraphProto(node=protos), self, Path())

    def nodes(self, place: Place) -> list[BoundNode]:
        forms, nodes = self._forms, []
        # Everything that reads a model pays for this loop, so it keeps to the least that tells forms apart.
        for index, proto in enumerate(each_of(place.protos)):
            inputs, outputs, attributes = proto.input[:], proto.output[:], proto.attribute
            key: tuple[object, ...] = (proto.op_type, proto.domain, len(inputs), len(outputs))
            if "" in inputs or "" in outputs:
                key += (*map(bool, inputs), *map(bool, outputs))
            size = 0
            if attributes:
                for attribute in attributes[:]:
                    content = attribute.SerializeToString()
                    if (size := size + len(content) + 1) > _LONGEST_SHARED_ATTRIBUTES:
                        key += (None,)
                        break
                    key += (content,)
            if (form := forms.get(key)) is None:
                form = self._form(proto, inputs, outputs)
                if size <= _LONGEST_SHARED_ATTRIBUTES and not form.has_graphs:
                    forms[key] = form
            nodes.append(node := BoundNode(form, inputs, outputs, proto.name, index, place))
            if form.has_graphs:
                path = node.path
                node.graphs = {
                    label: BoundGraph(graph, self, path.subgraph(label)) for label, graph in subgraphs(proto)
                }
        return nodes

    def _form(self, proto: NodeProto, inputs: list[str], outputs: list[str]) -> Form:
        op_type, domain = operator = proto.op_type, domain_key(proto.domain)
        if operator not in self._signatures:
            self._signatures[operator] = Signature.find(
                self.registry, op_type, self.opsets.get(domain), domain
            )
        listed = [(attribute.name, attribute) for attribute in proto.attribute[:]]
        form = Form(self._signatures[operator], tuple(map(bool, inputs)), tuple(map(bool, outputs)), listed)
        if form.signature is None and (opset := self.opsets.get(domain)):
            if operator not in self._stand_ins:
                added = self.registry.addition(op_type, opset, domain)
                self._stand_ins[operator] = added and Signature(added.schema, self.registry, opset)
            form.stand_in = self._stand_ins[operator]
        return form


class Block:
    """The nodes of a graph or a function. They are read when they are first asked for."""

    __slots__ = ("proto", "binder", "place", "_nodes")

    def __init__(self, proto: GraphProto | FunctionProto, binder: Binder, path: Path) -> None:
        self.proto, self.binder, self.place = proto, binder, Place(path, proto.node)
        self._nodes: list[BoundNode] | None = None

    @property
    def path(self) -> Path:
        return self.place.path

    @property
    def nodes(self) -> list[BoundNode]:
        if self._nodes is None:
            self._nodes = self.binder.nodes(self.place)
        return self._nodes

    def blocks(self) -> Iterator[Block]:
        """Its subgraphs at any depth, each after those inside it, and then itself."""
        for node in self.nodes:
            for graph in node.graphs.values():
                yield from graph.blocks()
        yield self

    def walk(self) -> Iterator[tuple[Block, BoundNode]]:
        """Each node at any depth with the block that holds it, in the order of the file."""
        for node in self.nodes:
            yield self, node
            for graph in node.graphs.values():
                yield from graph.walk()


class BoundGraph(Block):
    __slots__ = ()
    proto: GraphProto


class BoundFunction(Block):
    __slots__ = ()
    proto: FunctionProto

    @property
    def attribute_names(self) -> list[str]:
        """Those without a default, and then those with one."""
        return [*self.proto.attribute, *(default.name for default in self.proto.attribute_proto)]
