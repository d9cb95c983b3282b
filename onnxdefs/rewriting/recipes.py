"""Converted nodes under stand-in names, which serve every node of one form and one set of types."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from onnxdefs.bodies.building import Ports
from onnxdefs.bodies.migrating import STAND_IN
from onnxdefs.model.names import Names, defined_by, nesting, nodes_within, rename
from onnxdefs.model.nodes import BoundNode
from onnxdefs.proto import NodeProto
from onnxdefs.rewriting.offers import Caveat
from onnxdefs.rewriting.splicing import Splicer
from onnxdefs.schema.domains import domain_key


class Recipe(NamedTuple):
    nodes: Sequence[bytes]
    ports: Ports
    inner: Sequence[str]
    """The stand-ins that are no ports."""
    domains: frozenset[str]
    operators: tuple[str, ...]
    """Those of the nodes, but for Constant."""
    depth: int
    """How many levels of subgraphs the nodes have."""
    change: str
    caveats: tuple[Caveat, ...]

    @classmethod
    def of(
        cls, nodes: Sequence[NodeProto], ports: Ports, change: str, caveats: Sequence[Caveat] = ()
    ) -> Recipe:
        inner = [
            name for name in defined_by(nodes) if name.startswith(STAND_IN) and name not in ports.outputs
        ]
        domains = frozenset(domain_key(node.domain) for node in nodes_within(nodes))
        contents = [node.SerializeToString() for node in nodes]
        distinct = tuple(dict.fromkeys(caveats))
        operators = tuple(node.op_type for node in nodes_within(nodes) if node.op_type != "Constant")
        return cls(contents, ports, inner, domains, operators, nesting(nodes), change, distinct)

    @property
    def work(self) -> int:
        return len(self.operators)

    def nodes_for(self, node: BoundNode, fresh: Callable[[BoundNode, str], str]) -> list[NodeProto]:
        names = {name: fresh(node, name.removeprefix(STAND_IN)) for name in self.inner}
        names.update(zip(self.ports.inputs, node.inputs, strict=True))
        names.update(zip(self.ports.outputs, node.outputs, strict=True))
        nodes = list(map(NodeProto.FromString, self.nodes))
        rename(nodes, lambda name: names.get(name, name))
        return nodes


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
