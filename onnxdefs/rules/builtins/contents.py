"""Builtins that move the elements of small tensors. Elements are flat tuples in row-major order."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import Any

from onnxdefs.reporting.limits import MAX_INTEGER_VALUES
from onnxdefs.rules.builtins.sequences import is_vague, items_of, known, zip_
from onnxdefs.rules.builtins.shapes import broadcast
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType, element_count


def _strides(shape: Sequence[int]) -> list[int]:
    return [math.prod(shape[axis + 1 :]) for axis in range(len(shape))]


def _walk(elements: Sequence[Any], offsets_by_axis: Iterable[Sequence[Any]]) -> Any:
    """The elements at every sum of one offset from each axis. None stands for an unknown offset."""
    offsets: list[Any] = [0]
    for steps in offsets_by_axis:
        if len(offsets) * len(steps) > MAX_INTEGER_VALUES:
            return UNKNOWN
        offsets = [None if at is None or step is None else at + step for at in offsets for step in steps]
    return tuple(UNKNOWN if offset is None else elements[offset] for offset in offsets)


def _is_opaque(operand: Any) -> bool:
    return operand is UNKNOWN or operand.value is UNKNOWN


@builtin
def stretched(operand: ValueType, shape: Any) -> Any:
    """The operand's elements once it is broadcast to `shape`."""
    if _is_opaque(operand) or element_count(shape, MAX_INTEGER_VALUES) is None:
        return UNKNOWN
    if operand.shape == shape:
        return operand.value
    own = (1,) * (len(shape) - len(operand.shape)) + operand.shape
    axes = zip(shape, own, _strides(own), strict=True)
    return _walk(operand.value, ([i * stride * (size != 1) for i in range(n)] for n, size, stride in axes))


@builtin
def paired(*operands: ValueType) -> Any:
    """For each position of the broadcast result, a tuple with each operand's element there."""
    if all(map(_is_opaque, operands)):
        return UNKNOWN
    shape = broadcast(*(operand.shape for operand in operands))
    if (count := element_count(shape, MAX_INTEGER_VALUES)) is None:
        return UNKNOWN
    columns = [stretched(operand, shape) for operand in operands]
    return tuple(
        zip(*((UNKNOWN,) * count if column is UNKNOWN else column for column in columns), strict=True)
    )


@builtin
def taken(operand: ValueType, axes: Any, positions: Any) -> Any:
    """The elements left when each of `axes` keeps only its list of `positions`, in that order."""
    if _is_opaque(operand) or not known(axes) or positions is UNKNOWN or UNKNOWN in positions:
        return UNKNOWN
    kept = [range(size) for size in operand.shape]
    for axis, chosen in zip(axes, positions, strict=True):
        kept[axis] = chosen
    return _walk(
        operand.value,
        (
            [None if is_vague(i) or not -size <= i < size else i % size * stride for i in chosen]
            for chosen, size, stride in zip(kept, operand.shape, _strides(operand.shape), strict=True)
        ),
    )


@builtin
def transposed(operand: ValueType, order: Any) -> Any:
    """The operand's elements once its axes are put in `order`."""
    if _is_opaque(operand) or not known(order):
        return UNKNOWN
    strides = _strides(operand.shape)
    return _walk(operand.value, ([i * strides[axis] for i in range(operand.shape[axis])] for axis in order))


@builtin
def joined(operands: Any, axis: Any) -> Any:
    """The elements of the operands, concatenated along `axis`."""
    if operands is UNKNOWN or is_vague(axis) or all(map(_is_opaque, operands)):
        return UNKNOWN
    counts = [element_count(operand.shape, MAX_INTEGER_VALUES) for operand in operands]
    if None in counts:
        return UNKNOWN
    rows = math.prod(operands[0].shape[:axis])
    result: list[Any] = []
    for row in range(min(rows, MAX_INTEGER_VALUES)):
        for operand, count in zip(operands, counts, strict=True):
            width = (count or 0) // rows
            result += (UNKNOWN,) * width if _is_opaque(operand) else operand.value[row * width :][:width]
    return tuple(result)


@builtin
def lanes(operand: ValueType, axes: Any) -> Any:
    """For each position of a reduction over `axes`, a tuple of the elements that it combines."""
    if _is_opaque(operand) or not known(axes):
        return UNKNOWN
    others = [axis for axis in range(len(operand.shape)) if axis not in axes]
    elements = transposed(operand, (*others, *axes))
    return chunks(elements, math.prod(operand.shape[axis] for axis in axes))


def _offset(shape: Sequence[int], place: Any) -> int | None:
    """Where the element at a place lies among all elements, if the place is known and exists."""
    if not known(place):
        return None
    offset = 0
    for index, size in zip(place, shape, strict=True):
        if not -size <= index < size:
            return None
        offset = offset * size + index % size
    return offset


@builtin
def places(shape: Any) -> Any:
    """The coordinates of each element of a small tensor with this shape, in row-major order."""
    if element_count(shape, MAX_INTEGER_VALUES) is None:
        return UNKNOWN
    return tuple(itertools.product(*map(range, shape)))


@builtin
def element_at(operand: ValueType, place: Any) -> Any:
    """The operand's element at these coordinates. A negative one counts from the end."""
    offset = None if _is_opaque(operand) else _offset(operand.shape, place)
    return UNKNOWN if offset is None else operand.value[offset]


@builtin
def overwritten(operand: ValueType, targets: Any, updates: Any) -> Any:
    """The operand's elements, with `updates` at the places `targets`. A place hit twice is unknown."""
    count = element_count(operand.shape, MAX_INTEGER_VALUES)
    if count is None or targets is UNKNOWN:
        return UNKNOWN
    written: dict[int, Any] = {}
    for place, update in zip_(targets, updates):
        if (offset := _offset(operand.shape, place)) is None:
            return UNKNOWN
        written[offset] = UNKNOWN if offset in written else update
    elements = (UNKNOWN,) * count if _is_opaque(operand) else operand.value
    return tuple(written.get(offset, element) for offset, element in enumerate(elements))


@builtin
def chunks(items: Any, length: Any) -> Any:
    """The items in consecutive tuples of one length."""
    if items is UNKNOWN or is_vague(length) or length < 1:
        return UNKNOWN
    return tuple(items[start : start + length] for start in range(0, len(items_of(items)), length))
