"""Builtins that move the elements of small tensors. Elements are flat tuples in row-major order."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import Any

from onnxdefs.limits import MAX_INTEGER_VALUES
from onnxdefs.rules.builtins.sequences import is_vague, known
from onnxdefs.rules.builtins.shapes import broadcast
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.rules.unknown import UNKNOWN
from onnxdefs.rules.values import ValueType, element_count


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
    width = math.prod(operand.shape[axis] for axis in axes)
    if elements is UNKNOWN or not width:
        return UNKNOWN
    return tuple(elements[start : start + width] for start in range(0, len(elements), width))
