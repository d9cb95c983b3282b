"""Nodes and graphs that are bound to their schemas, and the traversal of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from onnxdefs.model.findings import Path
from onnxdefs.model.forms import Form
from onnxdefs.model.signature import Operator, Signature, signatures_in
from onnxdefs.proto import AttributeProto, FunctionProto, GraphProto, NodeProto
from onnxdefs.proto.attributes import is_plain, subgraphs
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import as_text
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key

_LONGEST_SHARED_ATTRIBUTE = 1024
_MOST_SHARED = 1024
_ALL = slice(None)  # `[:]` would make this anew for each node.
_NO_GRAPHS: Mapping[str, BoundGraph] = MappingProxyType({})

_Key = tuple[str | int, ...]
"""Operator, domain, the counts of inputs and outputs, and, if some name is empty, which are not."""
_WholeKey = tuple[_Key, *tuple[bytes, ...]]
"""That, and the attributes."""


class Placement(NamedTuple):
    """Where a list of nodes stands. A node points here and not at its block, so they form no circle."""

    path: Path
    protos: Sequence[NodeProto]


class BoundNode:
    """A node as it was read: its form, the names of its values, its subgraphs and its place."""

    __slots__ = ("form", "inputs", "outputs", "proto", "index", "place", "graphs")

    # Only the binder makes one. It sets the fields itself, since a call of `__init__` slows every check.
    form: Form
    inputs: list[str]
    outputs: list[str]
    proto: NodeProto
    index: int
    place: Placement
    graphs: Mapping[str, BoundGraph]

    @property
    def name(self) -> str:
        return self.proto.name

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
        self.registry, self.opsets = registry, dict(opsets)
        self._signatures = signatures_in(registry)
        self._stand_ins: dict[Operator, Signature | None] = {}
        self._bare = registry._once(_bare_forms)(tuple(opsets.items()))
        self._unshared: dict[_Key, Form] = {}
        self._forms: dict[_WholeKey, Form] = {}

    @classmethod
    def of(cls, signature: Signature, opsets: Mapping[str, int] | None = None) -> Binder:
        """One that reads an operator by this signature, whether or not its schema is registered."""
        schema = signature.schema
        binder = cls(signature.registry, {**(opsets or {}), schema.domain: signature.opset})
        binder._signatures = {(schema.name, schema.domain, signature.opset): signature}
        binder._bare = {}
        return binder

    def node(self, proto: NodeProto) -> BoundNode:
        """A node that stands in no graph."""
        return self.nodes(Placement(Path(), [proto]))[0]

    def block(self, protos: Sequence[NodeProto]) -> Block:
        """Copies of nodes that stand in no graph yet."""
        return Block(GraphProto(node=protos), self, Path())

    def nodes(self, place: Placement) -> list[BoundNode]:
        bare, forms, nodes = self._bare, self._forms, []
        # Everything that reads a model pays for this loop, so it keeps to the least that tells forms apart.
        for index, proto in enumerate(place.protos):
            inputs, outputs, attributes = proto.input[_ALL], proto.output[_ALL], proto.attribute
            key: _Key = proto.op_type, proto.domain, len(inputs), len(outputs)
            if "" in inputs or "" in outputs:
                key = *key, *map(bool, inputs + outputs)
            if count := len(attributes):
                whole: _WholeKey
                if count == 1:
                    listed = [attributes[0]]
                    whole = key, listed[0].SerializeToString()
                else:
                    whole = key, *_contents(listed := attributes[_ALL])
                form = forms.get(whole) or self._form(whole, proto, listed)
            else:
                form = bare.get(key) or self._bare_form(key, proto)
            node = BoundNode()
            node.form, node.inputs, node.outputs = form, inputs, outputs
            node.proto, node.index, node.place = proto, index, place
            node.graphs = self._graphs(node) if form.has_graphs else _NO_GRAPHS
            nodes.append(node)
        return nodes

    def _form(self, whole: _WholeKey, proto: NodeProto, attributes: list[AttributeProto]) -> Form:
        bare = self._bare.get(whole[0]) or self._bare_form(whole[0], proto)
        listed, are_plain = [], True
        for each in attributes:
            listed.append((as_text(each.name), each))
            are_plain = are_plain and is_plain(each)
        form = bare.with_attributes(listed, are_plain)
        if not form.has_graphs and len(whole[-1]) <= _LONGEST_SHARED_ATTRIBUTE:
            self._forms[whole] = form
        return form

    def _graphs(self, node: BoundNode) -> dict[str, BoundGraph]:
        path = node.path
        return {
            label: BoundGraph(graph, self, path.subgraph(label)) for label, graph in subgraphs(node.proto)
        }

    def _bare_form(self, key: _Key, proto: NodeProto) -> Form:
        """The form without attributes. It holds nothing of its model, so it serves other models too."""
        if form := self._unshared.get(key):
            return form
        domain = domain_key(proto.domain)
        operator = proto.op_type, domain, self.opsets.get(domain)
        signature = self._signatures.get(operator) or self._signature(operator)
        form = Form(
            signature, tuple(map(bool, proto.input[:])), tuple(map(bool, proto.output[:])), are_plain=True
        )
        if signature is None:
            form.stand_in = self._stand_ins[operator]
        is_shared = signature and len(self._bare) < _MOST_SHARED
        return (self._bare if is_shared else self._unshared).setdefault(key, form)

    def _signature(self, operator: Operator) -> Signature | None:
        """Only what is found is kept for the next model. Names that are unknown have no end."""
        if operator in self._stand_ins:
            return None
        op_type, domain, opset = operator
        if signature := Signature.find(self.registry, op_type, opset, domain):
            return self._signatures.setdefault(operator, signature)
        added = self.registry.addition(op_type, opset, domain) if opset else None
        self._stand_ins[operator] = Signature(added.schema, self.registry, opset) if added and opset else None
        return None


def _contents(attributes: list[AttributeProto]) -> tuple[bytes, ...]:
    """Their bytes, up to the first that is too long to share. A forest has many such lists."""
    contents = []
    for attribute in attributes:
        contents.append(content := attribute.SerializeToString())
        if len(content) > _LONGEST_SHARED_ATTRIBUTE:
            break
    return tuple(contents)


def _bare_forms(registry: Registry) -> Callable[[object], dict[_Key, Form]]:
    """For each of the latest sets of opsets, the forms without attributes."""
    return lru_cache(maxsize=32)(lambda opsets: {})


class Block:
    """The nodes of a graph or a function. They are read when they are first asked for."""

    def __init__(self, proto: GraphProto | FunctionProto, binder: Binder, path: Path) -> None:
        self.proto, self.binder, self.place = proto, binder, Placement(path, proto.node)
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
    proto: GraphProto


class BoundFunction(Block):
    proto: FunctionProto

    @property
    def attribute_names(self) -> list[str]:
        """Those without a default, and then those with one."""
        return self.proto.attribute[:] + [default.name for default in self.proto.attribute_proto[:]]


def ports_of(block: Block) -> Iterator[str]:
    """The values that its graphs take or give, at any depth, and that a function gives."""
    for inner in block.blocks():
        if isinstance(inner, BoundFunction):
            yield from inner.proto.output
        elif isinstance(inner, BoundGraph):
            yield from (info.name for info in (*inner.proto.input, *inner.proto.output))
