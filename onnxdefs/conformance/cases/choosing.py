"""Choosing the cases of one operator version."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from onnxdefs.checker import check
from onnxdefs.conformance.agreement import mismatch
from onnxdefs.conformance.cases.points import SLIPS, Kind, Point, aims, position_of, shown_by, with_slip
from onnxdefs.conformance.comparison.differences import arrays_in, share_of_nan
from onnxdefs.conformance.oracles import Oracles, Outputs
from onnxdefs.drawing import Drawer, DrawnNode
from onnxdefs.proto import ModelProto
from onnxdefs.proto.value_types import write_type
from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import ElementType
from onnxdefs.values.value_types import ValueType

_POOL = 40
_TRIES = {Kind.PLAIN: _POOL, Kind.INPUT: 30, Kind.ATTRIBUTE: 30, Kind.NEGATIVE_AXIS: 20}
"""How many nodes are run for one point. The other kinds need no luck with the data, and have `_FEW_TRIES`."""
_FEW_TRIES = 5
_MOST_REQUESTS = 12


class Case(NamedTuple):
    node: DrawnNode
    model: ModelProto
    outputs: Outputs
    adds: tuple[Point, ...]
    """What no earlier case of the suite has."""
    by: tuple[str, ...]


@dataclass
class Suite:
    """The cases of one operator version."""

    schema: OpSchema
    cases: list[Case] = field(default_factory=list)
    disputes: dict[DrawnNode, str] = field(default_factory=dict)
    lack: str | None = None
    """Why there is no case."""

    @property
    def slips(self) -> list[Point]:
        return [point for point in aims(self.schema) if point.kind in SLIPS]

    @property
    def uncaught(self) -> list[Point]:
        caught = {point for case in self.cases for point in case.adds}
        return [point for point in self.slips if point not in caught]


def choose(drawer: Drawer, oracles: Oracles, count: int, runtime: Registry | None = None) -> Suite:
    """With `runtime`, the registry under one, only what it should run is kept."""
    return _Chooser(drawer, oracles, count, runtime).suite()


class _Chooser:
    def __init__(self, drawer: Drawer, oracles: Oracles, count: int, runtime: Registry | None) -> None:
        self._drawer, self._oracles, self._count, self._runtime = drawer, oracles, count, runtime
        self._suite = Suite(drawer.schema)
        self._drawn = drawer.nodes(max(_POOL, 2 * count))
        self._pool = [node for node in self._drawn if not drawer.open_results(node)]
        self._covered: set[Point] = set()
        self._sought = aims(drawer.schema)
        self._tried: set[DrawnNode] = set()
        self._lacks: dict[str, None] = {}

    def suite(self) -> Suite:
        """The points that are known beforehand are sought, and so is all else that the drawn nodes show."""
        found = sorted(
            {point: None for node in self._pool for point in shown_by(node)}, key=lambda each: each.kind
        )
        self._sought = sorted(dict.fromkeys([*self._sought, *found]), key=lambda each: each.kind)
        while self._sought and len(self._suite.cases) < self._count:
            point = self._sought[0]
            if point not in self._covered:
                candidates = (node for node in self._candidates(point) if node not in self._tried)
                tries = islice(candidates, _TRIES.get(point.kind, _FEW_TRIES))
                if case := next(filter(None, (self._case(node, point) for node in tries)), None):
                    self._suite.cases.append(case)
                    self._covered.update(case.adds)
            if not self._suite.cases:
                return replace(self._suite, lack=self._lack())
            del self._sought[0]
        return self._suite

    def _lack(self) -> str:
        if not self._drawn:
            return "no valid node could be drawn"
        if not self._pool:
            return "its results are open"
        return "the oracles disagree" if self._suite.disputes else next(iter(self._lacks))

    def _candidates(self, point: Point) -> Iterator[DrawnNode]:
        """The simplest come first, unless cases are short. Then each must do several things at once."""
        wanted = [each for each in self._sought if each not in self._covered and each.kind <= Kind.OUTPUT]
        is_crowded = point.kind is not Kind.PLAIN and len(wanted) > self._count - len(self._suite.cases)

        def rank(node: DrawnNode) -> tuple[bool, int]:
            new = [each for each in shown_by(node) if each not in self._covered]
            is_rare = any(each.kind is Kind.RARE_TYPE for each in shown_by(node))
            return is_rare, -len(set(new) & set(wanted)) if is_crowded else len(new) * (
                point.kind > Kind.PLAIN
            )

        proven = [case.node for case in self._suite.cases]
        pool = sorted(self._pool, key=rank)
        requested = (
            each for node in (*proven[::-1], *pool)[:_MOST_REQUESTS] for each in self._made_for(point, node)
        )
        for node in _in_turns([each for each in pool if point in shown_by(each)], requested):
            if point in shown_by(node):
                if is_crowded and point.kind is not Kind.TYPE:
                    yield from islice(self._retyped(node, wanted), 1)
                yield node

    def _retyped(self, node: DrawnNode, wanted: list[Point]) -> Iterator[DrawnNode]:
        for point in (
            wanted if not {*shown_by(node)} & {each for each in wanted if each.kind is Kind.TYPE} else ()
        ):
            if point.kind is Kind.TYPE:
                yield from self._made_for(point, node)

    def _made_for(self, point: Point, node: DrawnNode) -> Iterable[DrawnNode]:
        drawer, schema = self._drawer, node.schema
        match point.kind:
            case Kind.ATTRIBUTE | Kind.NEGATIVE_AXIS:
                return islice(drawer.neighbours(node, point.name), 4)
            case Kind.INPUT:
                made = drawer.with_input(node, position_of(schema.inputs, point.name), True)
                return chain([made], islice(drawer.neighbours(made, point.name), 3)) if made else ()
            case Kind.TYPE | Kind.RARE_TYPE if node.inputs and isinstance(point.value, ElementType):
                made = drawer.with_type(node, 0, point.value)
            case Kind.VALUE:
                is_list = schema.attributes[point.name].type.name.endswith("S")
                made = drawer.with_attribute(node, point.name, (point.value,) if is_list else point.value)
            case Kind.OUTPUT:
                made = drawer.with_output(node, position_of(schema.outputs, point.name), True)
            case _:
                made = None
        return [made] if made else ()

    def _case(self, node: DrawnNode, point: Point) -> Case | None:
        drawer = self._drawer
        if point not in shown_by(node) or drawer.open_results(node):
            return None
        if self._runtime and check(drawer.model(node), registry=self._runtime).errors:
            return self._pass_over(node, "the runtime does not run it")
        verdict = self._oracles.confirm(drawer, node)
        if verdict.dispute:
            self._suite.disputes[node] = verdict.dispute
        if (outputs := verdict.outputs) is None:
            return self._pass_over(node, "no oracle runs it")
        arrays = list(arrays_in(list(outputs)))
        is_empty = not any(each.size for each in arrays)
        if share_of_nan(
            [each for each in arrays if each.itemsize > 1]
        ):  # In 8 bits, NaN stands for overflow.
            return self._pass_over(node, "its results are NaN")
        if (is_empty and point.kind is Kind.TYPE) or not self._shows(node, outputs, point):
            return None
        model = _declared(drawer.model(node), outputs)
        if errors := check(model, registry=drawer.registry).errors:
            return self._pass_over(node, errors[0].message.rstrip("."))
        others = [each for each in shown_by(node) if each not in self._covered and each != point]
        others = [
            each
            for each in others
            if self._shows(node, outputs, each) and not (is_empty and each.kind is Kind.TYPE)
        ]
        self._tried.add(node)
        return Case(node, model, outputs, (point, *others), verdict.by)

    def _pass_over(self, node: DrawnNode, reason: str) -> Case | None:
        self._tried.add(node)
        self._lacks[reason] = None
        return None

    def _shows(self, node: DrawnNode, outputs: Outputs, point: Point) -> bool:
        """Whether a backend that slipped on this point would fail the case."""
        if (slipped := with_slip(node, point)) is None or not self._drawer.is_valid(slipped):
            return True
        other = self._oracles.first_answer(self._drawer, slipped)
        return other is not None and mismatch(node, outputs, other) is not None


def _in_turns(first: Iterable[DrawnNode], second: Iterable[DrawnNode]) -> Iterator[DrawnNode]:
    later = iter(second)
    for node in first:
        yield node
        yield from islice(later, 1)
    yield from later


def _declared(model: ModelProto, outputs: Outputs) -> ModelProto:
    """The model, with the shapes that its tensors really have."""
    for info, output in zip(model.graph.output, outputs, strict=True):
        if isinstance(output, np.ndarray) and info.type.HasField("tensor_type"):
            write_type(ValueType("tensor", shape=output.shape), info.type)
    return model
