"""Choosing the cases of one operator version."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
import onnx

from onnxdefs.checker import check
from onnxdefs.conformance.agreement import mismatch
from onnxdefs.conformance.cases.points import SLIPS, Point, PointKind, aims, shown_by, with_slip
from onnxdefs.conformance.cases.seeking import Seeker
from onnxdefs.conformance.comparison.differences import arrays_in, share_of_nan
from onnxdefs.conformance.oracles import Oracles, Outputs, may_have_kernel, obstacle_in_body
from onnxdefs.drawing import Drawer, DrawnNode
from onnxdefs.proto import ModelProto
from onnxdefs.proto.value_types import write_type
from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.values.value_types import ValueType

_POOL = 40
_TRIES = {PointKind.PLAIN: _POOL, PointKind.INPUT: 30, PointKind.ATTRIBUTE: 30, PointKind.NEGATIVE_AXIS: 20}
"""How many nodes are run for one point. The other kinds need no luck with the data, and have `_FEW_TRIES`."""
_FEW_TRIES = 5


class DrawnCase(NamedTuple):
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
    cases: list[DrawnCase] = field(default_factory=list)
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
        drawn = drawer.nodes(max(_POOL, 2 * count))
        self._seeker = Seeker(drawer, (node for node in drawn if not drawer.open_results(node)))
        self._suite = Suite(drawer.schema)
        self._covered: set[Point] = set()
        self._spent: set[DrawnNode] = set()
        self._lacks = (
            [] if self._seeker.pool else ["the results are open" if drawn else "no node could be drawn"]
        )

    def suite(self) -> Suite:
        """The points that are known beforehand are sought, and so is all else that the drawn nodes show."""
        points = dict.fromkeys(chain(aims(self._drawer.schema), *self._seeker.pool.values()))
        sought, cases = sorted(points, key=lambda point: point.kind), self._suite.cases
        while sought and len(cases) < self._count:
            if case := self._case_for(sought):
                cases.append(case)
                self._covered.update(case.adds)
            elif not cases:
                return replace(
                    self._suite, lack="the oracles disagree" if self._suite.disputes else self._lacks[0]
                )
            sought = [point for point in sought[1:] if point not in self._covered]
        return self._suite

    def _case_for(self, sought: list[Point]) -> DrawnCase | None:
        """One that shows the first of the points."""
        point, proven = sought[0], [case.node for case in self._suite.cases]
        wanted = [each for each in sought if each.kind <= PointKind.OUTPUT]
        if proven and len(wanted) > self._count - len(proven):
            nodes = self._seeker.busy_nodes(point, wanted, proven)
        else:
            nodes = self._seeker.plain_nodes(point, self._covered, proven)
        fresh = (node for node in nodes if node not in self._spent and not self._drawer.open_results(node))
        tries = islice(fresh, _TRIES.get(point.kind, _FEW_TRIES))
        return next(filter(None, (self._case(node, point) for node in tries)), None)

    def _case(self, node: DrawnNode, point: Point) -> DrawnCase | None:
        if isinstance(case := self._confirmed(node), str):
            self._spent.add(node)
            self._lacks.append(case)
            return None
        if not self._shows(case, point):
            return None
        self._spent.add(node)
        others = (each for each in shown_by(node) if each != point and each not in self._covered)
        return case._replace(adds=(point, *(each for each in others if self._shows(case, each))))

    def _confirmed(self, node: DrawnNode) -> DrawnCase | str:
        """The node as a case, or else why it is none."""
        drawer = self._drawer
        if self._runtime and check(drawer.model(node), registry=self._runtime).errors:
            return "the runtime does not run it"
        outputs, by, dispute = self._oracles.confirm(drawer, node)
        if dispute:
            self._suite.disputes[node] = dispute
        if outputs is None:
            obstacle = None if self._lacks else obstacle_in_body(drawer, node)
            return f"no oracle runs it; {obstacle.rstrip('.')}" if obstacle else "no oracle runs it"
        # In a float of 8 bits, NaN stands for overflow.
        if share_of_nan([each for each in arrays_in(list(outputs)) if each.itemsize > 1]):
            return "the results are NaN; give the inputs a range under `draw`"
        model = _declared(drawer.model(node), outputs)
        if errors := check(model, registry=drawer.registry).errors:
            return errors[0].message.rstrip(".")
        return (
            "onnx's checker refuses it"
            if _onnx_refuses(node, model)
            else DrawnCase(node, model, outputs, (), by)
        )

    def _shows(self, case: DrawnCase, point: Point) -> bool:
        """Whether a backend that slipped on this point would fail the case."""
        if point.kind is PointKind.TYPE:
            return any(each.size for each in arrays_in(list(case.outputs)))
        if (slipped := with_slip(case.node, point)) is None:
            return True
        if not self._drawer.is_valid(slipped):  # What `draw` asks of another operand proves nothing.
            return self._drawer.unmet_conditions(slipped) <= {point.name}
        other = self._oracles.first_answer(self._drawer, slipped)
        return other is not None and mismatch(case.node, case.outputs, other) is not None


def _onnx_refuses(node: DrawnNode, model: ModelProto) -> bool:
    """It refuses a few valid models, and many backends ask it before they load one."""
    is_too_new = not node.schema.domain and node.opset > onnx.defs.onnx_opset_version()
    is_known = onnx.defs.has(node.schema.name, node.opset, node.schema.domain) and may_have_kernel(
        node.schema
    )
    if is_too_new or not is_known or model.ir_version > onnx.IR_VERSION:
        return False
    try:
        onnx.checker.check_model(model.SerializeToString(), full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError):
        return True
    return False


def _declared(model: ModelProto, outputs: Outputs) -> ModelProto:
    """The model, with the shapes that its tensors really have."""
    for info, output in zip(model.graph.output, outputs, strict=True):
        if isinstance(output, np.ndarray) and info.type.HasField("tensor_type"):
            write_type(ValueType("tensor", shape=output.shape), info.type)
    return model
