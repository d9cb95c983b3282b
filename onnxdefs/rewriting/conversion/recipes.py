"""Converted nodes under stand-in names, which serve every node of one form and one set of types."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from onnxdefs.bodies.building import Ports
from onnxdefs.bodies.migrating import STAND_IN
from onnxdefs.model.forms import Form
from onnxdefs.model.names import Names, defined_by, nodes_within, rename
from onnxdefs.model.nodes import BoundNode
from onnxdefs.proto import NodeProto
from onnxdefs.rewriting.splicing import Splicer
from onnxdefs.schema.domains import domain_key


class Recipe(NamedTuple):
    nodes: Sequence[bytes]
    ports: Ports
    inner: Sequence[str]
    """The stand-ins that are no ports."""
    domains: frozenset[str]
    change: str
    warnings: tuple[str, ...]

    @classmethod
    def of(
        cls, nodes: Sequence[NodeProto], ports: Ports, change: str, warnings: Sequence[str] = ()
    ) -> Recipe:
        inner = [
            name for name in defined_by(nodes) if name.startswith(STAND_IN) and name not in ports.outputs
        ]
        domains = frozenset(domain_key(node.domain) for node in nodes_within(nodes))
        contents = [node.SerializeToString() for node in nodes]
        return cls(contents, ports, inner, domains, change, tuple(dict.fromkeys(filter(None, warnings))))

    def nodes_for(self, node: BoundNode, fresh: Callable[[BoundNode, str], str]) -> list[NodeProto]:
        names = {name: fresh(node, name.removeprefix(STAND_IN)) for name in self.inner}
        names.update(zip(self.ports.inputs, node.inputs, strict=True))
        names.update(zip(self.ports.outputs, node.outputs, strict=True))
        nodes = list(map(NodeProto.FromString, self.nodes))
        rename(nodes, lambda name: names.get(name, name))
        return nodes


def literal_node(form: Form, ports: Ports) -> NodeProto:
    """The node of a form, with the values of its attributes in place of any references."""
    assert form.signature is not None
    schema = form.signature.schema
    node = NodeProto(
        op_type=schema.name, domain=schema.domain or None, input=ports.inputs, output=ports.outputs
    )
    while len(node.input) > schema.min_input and not node.input[-1]:
        del node.input[-1]
    for name, attribute in form.listed:
        (copy := node.attribute.add()).MergeFromString(attribute.SerializeToString())
        copy.name = name
    return node


class DraftSplicer(Splicer):
    """It splices within a draft, whose values and nodes get their real names when it is used."""

    def __init__(self, ports: Ports) -> None:
        super().__init__(Names(), Names())
        self._ports = ports

    def fresh(self, node: BoundNode, wish: str) -> str:
        return self._ports.fresh(wish)

    def _inherit(self, node: BoundNode, protos: Sequence[NodeProto]) -> None:
        if node.name or node.proto.metadata_props or node.proto.doc_string:  # It is from a model's subgraph.
            self._nodes.reserve(each.name for each in node.place.protos)
            super()._inherit(node, protos)
