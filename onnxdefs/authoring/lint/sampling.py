"""Trying something on drawn nodes, and telling each fault by the smallest node that shows it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import chain, cycle
from typing import NamedTuple, Protocol

from onnxdefs.compiler.documents import FilePosition
from onnxdefs.drawing import Drawer, DrawnNode, DrawnTensor
from onnxdefs.proto import ModelProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic, Problem
from onnxdefs.schema import OpSchema, layout
from onnxdefs.values.elements import ElementType

NODES, NODES_IF_SETTLED = 120, 12
_USUAL_OPSET = 13
_ENOUGH_TO_CONDEMN = 16
_FACTORS = (1, 0.973, 1, 9.73, 97.3)
"""Drawn floats are small and lie on a grid. That shows ties, but hides rounding and clipping."""


class Fault(NamedTuple):
    code: str
    place: FilePosition
    statement: str
    """What goes wrong, as the second half of a sentence that names the node."""
    hint: str | None = None

    def of(self, node: str) -> Diagnostic:
        message = f"For {node}, {self.statement.rstrip('.')}."
        return Problem(self.code, message, self.hint).in_file(*self.place)


class Doubt(NamedTuple):
    """Something that some nodes may fail, but not all that meet it."""

    topic: object
    fault: Fault | None


Trial = Callable[[DrawnNode], Iterable[Fault | Doubt]]


class Agreement(NamedTuple):
    has_run: bool
    difference: str | None = None
    """How the result differs, or else why there is none."""


class Run(Protocol):
    """What needs a runtime."""

    def examples(self, schema: OpSchema, registry: Registry) -> Iterable[Diagnostic]: ...
    def against_rules(self, drawer: Drawer, node: DrawnNode) -> Agreement: ...
    def against_node(self, drawer: Drawer, node: DrawnNode, other: ModelProto) -> Agreement: ...


def is_settled(schema: OpSchema, registry: Registry) -> bool:
    """Whether it is a released version that we ship, which the tests hold to the oracles too."""
    is_released = schema.since_version <= registry.domain(schema.domain).last_release
    return is_released and layout.is_standard_file(schema.file)


def last_opset(schema: OpSchema, registry: Registry) -> int:
    later = (each for each in registry.versions(schema.name, schema.domain) if each > schema.since_version)
    return min(later, default=registry.domain(schema.domain).max_version + 1) - 1


def _usual_opset(schema: OpSchema, registry: Registry) -> int:
    """Among those in which the schema is current, one that runtimes are likely to have."""
    usual = 0 if schema.domain else min(last_opset(schema, registry), _USUAL_OPSET)
    return max(schema.since_version, usual)


class DrawnSample:
    """The drawn nodes of one operator version."""

    def __init__(self, schema: OpSchema, registry: Registry, count: int | None, opset: int = 0) -> None:
        self.schema, self.registry = schema, registry
        self.opset = opset or _usual_opset(schema, registry)
        self.count = (
            count if count is not None else NODES_IF_SETTLED if is_settled(schema, registry) else NODES
        )

    @cached_property
    def drawer(self) -> Drawer:
        return Drawer(self.schema, self.registry, self.opset)

    @cached_property
    def nodes(self) -> list[DrawnNode]:
        """Cases and branches turn on attributes, and on dims that are not known. So those vary more often."""
        drawn = self.drawer.nodes(self.count) if self.count else []
        for index, name in zip(range(2, len(drawn), 2), cycle(self.schema.attributes), strict=False):
            drawn[index] = next(self.drawer.neighbours(drawn[index], name), drawn[index])
        if not is_settled(self.schema, self.registry):
            drawn = [self._scaled(node, factor) for node, factor in zip(drawn, cycle(_FACTORS), strict=False)]
            drawn[2::3] = map(self._negated, drawn[2::3])
        return [_with_symbols(node) if index % 4 == 3 else node for index, node in enumerate(drawn)]

    def _negated(self, node: DrawnNode) -> DrawnNode:
        """Drawn float attributes are positive, whether or not the rules ask for that."""
        for name, value in node.attributes.items():
            if isinstance(value, float) and name not in self.schema.draw:
                node = self.drawer.with_attribute(node, name, -value) or node
        return node

    def _scaled(self, node: DrawnNode, factor: float) -> DrawnNode:
        first = next(iter(node.inputs), None)
        is_free = factor != 1 and first and node.parameter(0).name not in self.schema.draw
        if not (
            is_free
            and isinstance(first, DrawnTensor)
            and first.dtype in (ElementType.FLOAT, ElementType.DOUBLE)
        ):
            return node
        return self.drawer.with_elements(node, 0, [float(each) * factor for each in first.elements]) or node

    def faults(self, trial: Trial) -> list[Diagnostic]:
        """The first of each line."""
        found: dict[object, tuple[DrawnNode, Fault]] = {}
        doubted: dict[object, tuple[DrawnNode, Fault]] = {}
        failures, cleared = Counter[object](), set[object]()
        for node, each in ((drawn, each) for drawn in self.nodes for each in trial(drawn)):
            if isinstance(each, Fault):
                found.setdefault(each.place[:2], (node, each))
            elif each.fault:
                doubted.setdefault(each.topic, (node, each.fault))
                failures[each.topic] += 1
            else:
                cleared.add(each.topic)
        for topic, (node, fault) in doubted.items():
            if topic not in cleared and failures[topic] >= _ENOUGH_TO_CONDEMN:
                found.setdefault(fault.place[:2], (node, fault))
        return [self._at_smallest(node, fault, trial) for node, fault in found.values()]

    def _at_smallest(self, node: DrawnNode, fault: Fault, trial: Trial) -> Diagnostic:
        while smaller := next(self._smaller_failures(node, fault, trial), None):
            node, fault = smaller
        return fault.of(f"{node}{' with symbols for dims' * bool(node.symbolic)}")

    def _smaller_failures(
        self, node: DrawnNode, fault: Fault, trial: Trial
    ) -> Iterator[tuple[DrawnNode, Fault]]:
        plainer = (replace(node, symbolic=frozenset()), replace(node, constants=frozenset()))
        smaller = (each for other in self.drawer.smaller(node) for each in self._with_data_of(node, other))
        for other in chain((each for each in plainer if each != node), smaller):
            for each in trial(other):
                if (found := each if isinstance(each, Fault) else each.fault) and found[:2] == fault[:2]:
                    yield other, found

    def _with_data_of(self, node: DrawnNode, smaller: DrawnNode) -> Iterator[DrawnNode]:
        """A fault may hang on one element, such as a tie, which a smaller node is unlikely to draw again."""
        yield smaller
        old, new = (next(iter(each.inputs), None) for each in (node, smaller))
        if not (isinstance(old, DrawnTensor) and isinstance(new, DrawnTensor) and old.dtype is new.dtype):
            return
        if 0 < new.size < old.size and node.parameter(0).name not in self.schema.draw:
            for start in range(0, old.size, new.size):
                part = replace(new, elements=(old.elements * 2)[start : start + new.size])
                if self.drawer.is_valid(other := replace(smaller, inputs=(part, *smaller.inputs[1:]))):
                    yield other


def _with_symbols(node: DrawnNode) -> DrawnNode:
    tensors = ((at, value) for at, value in enumerate(node.inputs) if isinstance(value, DrawnTensor))
    dims = (
        (at, axis) for at, value in tensors if at not in node.constants for axis in range(len(value.shape))
    )
    return replace(node, symbolic=frozenset(dims))
