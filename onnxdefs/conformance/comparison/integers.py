"""The values that an integer input may take, by the rules of the nodes that it reaches."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from onnxdefs.model.findings import Findings
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.model.scopes import Values
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.symbols import Bindings
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.elements import INTEGER_RANGES
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import Spread, ValueType, element_count

Span = tuple[int, int]
"""The least and the greatest value."""

_LISTED, _LEAP, _LARGEST_TABLE, _FURTHEST = 64, 15, 1 << 20, 1 << 40
_COUNTS, _NUMBERS, _LARGE_NUMBERS = (1, 4), (0, 100), (-1000, 1000)


class Spans(NamedTuple):
    usual: Span
    extreme: Span


def integer_spans(model: BoundModel, bindings: Bindings, types: dict[str, ValueType]) -> dict[str, Spans]:
    names = [
        name for name, known in types.items() if known.kind == "tensor" and known.dtype in INTEGER_RANGES
    ]
    if not names:
        return {}
    walk = walk_model(model, Findings(), bindings)
    spans = {name: _Reach(model, walk, name, types[name]).spans() for name in names}
    steps = [each.shape[1] for each in types.values() if each.shape is not UNKNOWN and len(each.shape) > 1]
    if steps and isinstance(steps[0], int):  # A mask is built from a length, and no rule sees the link.
        lengths = (name for name in names if "len" in name.lower() and spans[name].usual == _NUMBERS)
        spans |= dict.fromkeys(lengths, Spans((1, max(steps[0], 1)), (0, steps[0])))
    return spans


def narrowed(spans: Spans, runs: Callable[[int], bool]) -> Spans:
    """Where no rule bounds an input, a kernel still may. `runs` tries one number throughout the input."""
    if spans.usual != _NUMBERS or not runs(1) or (runs(-1) and runs(_NUMBERS[1])):
        return spans
    greatest = _last_taken(runs, 1, _LARGEST_TABLE)
    return Spans(*[(0, greatest if greatest < _LARGEST_TABLE else _NUMBERS[1])] * 2)


def _last_taken(takes: Callable[[int], bool], start: int, end: int) -> int:
    """It looks near the start first, since a Cast may wrap a far number into the range."""
    step = 1 if end > start else -1
    while start != end:
        leap = min(start + _LEAP * max(abs(start), 1) * step, end, key=lambda each: each * step)
        if not takes(leap):
            return start + step * bisect_left(
                range(start + step, leap, step), True, key=lambda each: not takes(each)
            )
        start = leap
    return end


class _Reach:
    """The nodes that read an input's elements, or integers that are computed from them."""

    def __init__(self, model: BoundModel, walk: Walk, name: str, known: ValueType) -> None:
        self._model, self._walk, self._name, self._known = model, walk, name, known
        self._integers, self._operands, self._is_count = {name}, Values(), False
        nodes: list[BoundNode] = []
        for block, node in model.graph.walk():
            if self._integers.isdisjoint(node.inputs):
                continue
            values = walk.values_in(block)
            outputs = {name: values.type_of(name) for name in node.outputs if name}
            inputs = {name: values.type_of(name) for name in node.inputs if name}
            self._is_count |= bool(node.graphs) or (_are_sized(inputs) and not _are_sized(outputs))
            if not node.graphs:
                nodes.append(node)
                self._operands.update(inputs)
                self._integers |= {
                    name
                    for name, each in outputs.items()
                    if each.dtype in INTEGER_RANGES and each.value is UNKNOWN
                }
        self._block = model.binder.block([node.proto for node in nodes])

    def spans(self) -> Spans:
        assert self._known.dtype is not UNKNOWN
        whole = INTEGER_RANGES[self._known.dtype]
        ends = max(whole[0], -_FURTHEST), min(whole[-1], _FURTHEST)
        start = 1 if self._takes(1) else 0
        least, greatest = (_last_taken(self._takes, start, end) for end in ends)
        if self._is_count:
            usual = extreme = _COUNTS
        elif greatest < ends[1] or whole[-1] < 1 << 16:  # An index, or a quantized number.
            usual, extreme = (0 if greatest < ends[1] else least, greatest), (least, greatest)
        else:  # What becomes a float is too touchy for the largest numbers.
            stays_integer = any(info.name in self._integers for info in self._model.proto.graph.output)
            usual, extreme = _NUMBERS, ends if stays_integer else _LARGE_NUMBERS
        return Spans(
            *((min(max(low, least), greatest), min(high, greatest)) for low, high in (usual, extreme))
        )

    def _takes(self, number: int) -> bool:
        count = element_count(self._known.shape, _LISTED)
        filled = (
            self._known._replace(value=(number,) * count)
            if count
            else self._known._replace(spread=Spread(number, number, 0))
        )
        values, findings = Values(self._operands), Findings()
        values[self._name] = filled
        Walk(self._walk.symbols, self._model.functions).block(self._block, Frame(findings, {}), values)
        return not findings.errors


def _are_sized(types: dict[str, ValueType]) -> bool:
    return all(
        each.shape is not UNKNOWN and all(type(dim) is int for dim in each.shape) for each in types.values()
    )
