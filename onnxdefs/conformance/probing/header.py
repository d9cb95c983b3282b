"""The IR versions and the opsets of the default domain that a backend loads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from typing import NamedTuple

from onnxdefs.conformance.arrays import feeds_of
from onnxdefs.drawing import Drawer, DrawnNode
from onnxdefs.proto import IR_VERSION, ModelProto
from onnxdefs.registry import Registry
from onnxdefs.running import Feeds, Runner

_PILOTS = ("Relu", "Identity", "Add")
_MOST_CANDIDATES, _ENOUGH_PILOTS = 20, 3
_LIKELY_OPSETS, _LIKELY_IR_VERSION, _FIRST_IR_VERSION = (13, 17, 21, 11, 24, 7), 8, 3
_IMAGE = (1, 2, 4, 4)


class Header(NamedTuple):
    """The first and the last of each."""

    ir_versions: tuple[int, int]
    opsets: tuple[int, int]

    def stamped(self, content: bytes, node: DrawnNode) -> ModelProto:
        """The model with the nearest versions that load, so that only its node is on trial."""
        model = ModelProto.FromString(content)
        model.ir_version = _nearest(model.ir_version, self.ir_versions)
        for each in model.opset_import:
            if node.schema.domain and not each.domain:
                each.version = _nearest(each.version, self.opsets)
        return model


def _nearest(version: int, ends: tuple[int, int]) -> int:
    return min(max(version, ends[0]), ends[1])


def all_versions(registry: Registry) -> Header:
    domain = registry.domain("")
    return Header((_FIRST_IR_VERSION, IR_VERSION), (domain.min_version, domain.max_version))


def measure_header(runner: Runner, registry: Registry, operators: Sequence[str], opset: int | None) -> Header:
    """It finds a few nodes that run, and then changes their versions. If none runs, it rules nothing out."""
    ir_versions, known = (range(first, last + 1) for first, last in all_versions(registry))

    @cache
    def models(operator: str, at: int) -> list[tuple[ModelProto, Feeds]]:
        return list(_models(registry, operator, at))

    @cache
    def runs(operator: str, at: int, ir_version: int | None) -> bool:
        for model, feeds in models(operator, at):
            stamped = ModelProto.FromString(model.SerializeToString())
            stamped.ir_version = ir_version or model.ir_version
            if runner.run(stamped, feeds).ran:
                return True
        return False

    candidates = list(dict.fromkeys((*_PILOTS, *operators)))[:_MOST_CANDIDATES]
    for at, ir_version in product(filter(None, (opset, *_LIKELY_OPSETS)), (None, _LIKELY_IR_VERSION)):
        if pilots := list(
            islice((each for each in candidates if runs(each, at, ir_version)), _ENOUGH_PILOTS)
        ):
            irs = [each for each in ir_versions if runs(pilots[0], at, each)]
            loaded = [each for each in known if any(runs(pilot, each, irs[-1]) for pilot in pilots)]
            return Header((irs[0], irs[-1]), (loaded[0], loaded[-1]))
    return all_versions(registry)


def _models(registry: Registry, operator: str, opset: int) -> Iterator[tuple[ModelProto, Feeds]]:
    if (schema := registry.find(operator, opset)) and not schema.deprecated:
        drawer = Drawer(schema, registry, opset)
        for first in drawer.nodes(1):
            for node in filter(None, (first, drawer.with_shape(first, 0, _IMAGE) if first.inputs else None)):
                yield drawer.model(node), feeds_of(node)
