"""What fitting a node to a runtime needs to know of the nodes around it."""

from __future__ import annotations

from itertools import compress
from typing import NamedTuple

from onnxdefs.bodies.building import Ports
from onnxdefs.model.nodes import Block, BoundFunction, BoundGraph, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.rewriting.foldable import is_foldable
from onnxdefs.rewriting.holding import INDICES, Held, formal_at, held_by, hint_for, within
from onnxdefs.rewriting.splicing import Wiring
from onnxdefs.rules.terms import Surroundings
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType


class Fact(NamedTuple):
    """What is known of a value beyond its type."""

    producer: str = ""
    held: Held = None
    is_constant: bool = False
    """Whether it follows from the stored values alone, by nodes that folding can compute."""
    ancestors: tuple[str, ...] = ()
    """The producers of its producer's inputs."""


class Around(NamedTuple):
    """The facts at one node."""

    inputs: tuple[Fact, ...] = ()
    outputs: tuple[Fact, ...] = ()
    consumers: tuple[tuple[str, ...], ...] = ()
    """For each output, the operators that read it."""
    in_subgraph: bool = False
    in_function: bool = False
    shared: tuple[bool, ...] = ()

    @property
    def surroundings(self) -> Surroundings:
        producers = tuple(each.producer for each in self.inputs)
        consumers = tuple(reader for readers in self.consumers for reader in readers)
        ancestors = tuple(each.ancestors for each in self.inputs)
        return Surroundings(producers, consumers, self.in_subgraph, self.in_function, self.shared, ancestors)


class Neighbourhood:
    """The facts of one block. New nodes have those of the node that they replace at their `ports`."""

    def __init__(
        self,
        block: Block,
        values: Values,
        outer: Neighbourhood | None = None,
        replaced: tuple[Around, Ports] = (Around(), Ports((), (), str)),
    ) -> None:
        (around, ports), self._values = replaced, values
        self._in_subgraph: bool = around.in_subgraph or outer is not None
        self._in_function: bool = (
            outer._in_function if outer else around.in_function or isinstance(block, BoundFunction)
        )
        self._outer, self._wiring = outer, Wiring(block)
        self._facts = dict(zip(ports.inputs, around.inputs, strict=True))
        self._consumers = dict(zip(ports.outputs, around.consumers, strict=True))
        self._shared = self._wiring.results.union(compress(ports.inputs, around.shared))
        self._indices = {name for node in block.nodes for name in _index_inputs(node, values)}
        if isinstance(block, BoundGraph):
            stored = {each.name for each in block.proto.initializer} - {
                each.name for each in block.proto.input
            }
            self._facts |= {name: Fact("", held_by(values[name]), True) for name in stored}
        for node in block.nodes:
            self._facts.update(zip(node.outputs, self._made_by(node), strict=True))
        self._facts.pop("", None)

    def __getitem__(self, name: str) -> Fact:
        """A run in which an index is not valid fails, so no node of the block meets such a value."""
        fact = self._facts.get(name) or (self._outer[name] if self._outer else Fact())
        held = held_by(self._values[name]) if fact.held is None else fact.held
        return fact._replace(held=within(held, INDICES) if name in self._indices else held)

    def around(self, node: BoundNode) -> Around:
        inputs, outputs = (tuple(self[name] for name in names) for names in (node.inputs, node.outputs))
        readers = tuple(map(self._readers, node.outputs))
        shared = tuple(name in self._shared or len(self._readers(name)) > 1 for name in node.inputs)
        return Around(inputs, outputs, readers, self._in_subgraph, self._in_function, shared)

    def producer(self, name: str) -> BoundNode | None:
        """The node of this block that makes a value."""
        return self._wiring.producers.get(name)

    def _readers(self, name: str) -> tuple[str, ...]:
        return *(each.op_type for each in self._wiring.users.get(name, ())), *self._consumers.get(name, ())

    def _made_by(self, node: BoundNode) -> list[Fact]:
        if node.schema is None or node.form.misfits:
            return [Fact(node.op_type)] * len(node.outputs)
        types, outputs = self._values.of(node.inputs), self._values.of(node.outputs)
        facts = [self[name] for name in node.inputs]
        is_constant = is_foldable(node, self._values) and all(
            fact.is_constant for fact, name in zip(facts, node.inputs, strict=True) if name
        )
        held = [each.held for each in facts]
        hints = (hint_for(node.form, index, known, types, held) for index, known in enumerate(outputs))
        ancestors = tuple(each.producer for each in facts)
        return [Fact(node.op_type, each, is_constant, ancestors) for each in map(held_by, outputs, hints)]


def _index_inputs(node: BoundNode, values: Values) -> list[str]:
    if not (node.schema and node.schema.casting.indices) or any(map(_has_long_axis, values.of(node.inputs))):
        return []
    formals, indices = node.schema.inputs, node.schema.casting.indices
    return [name for index, name in enumerate(node.inputs) if formal_at(formals, index).name in indices]


def _has_long_axis(known: ValueType | None) -> bool:
    dims = () if known is None or known.shape is UNKNOWN else known.shape
    return any(type(dim) is int and dim not in INDICES for dim in dims)
