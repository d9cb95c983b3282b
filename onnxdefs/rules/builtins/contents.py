"""Builtins that move the elements of small tensors. Elements are flat tuples in row-major order."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeGuard, TypeVar

from onnxdefs.reporting.limits import MAX_INTEGER_VALUES
from onnxdefs.rules.builtins.arguments import Operand, Position, Positions, are_plain, is_vague, out_of_range
from onnxdefs.rules.builtins.sequences import items_of, known
from onnxdefs.rules.builtins.shapes import broadcast
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.rules.builtins.types import as_type
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Unknown
from onnxdefs.values.value_types import Contents, Item, Shape, ValueType, element_count, show

T = TypeVar("T")


class _Grid(NamedTuple):
    """A tensor whose dims are numbers, and whose elements are followed."""

    shape: tuple[int, ...]
    elements: tuple[Item, ...]

    def strides(self) -> list[int]:
        return [math.prod(self.shape[axis + 1 :]) for axis in range(len(self.shape))]

    def check_axes(self, axes: Iterable[int]) -> None:
        for axis in axes:
            if not -len(self.shape) <= axis < len(self.shape):
                raise out_of_range(axis, self.shape)

    def walk(self, offsets_by_axis: Iterable[Sequence[int | None]]) -> Contents:
        """The elements at every sum of one offset from each axis. None stands for an unknown offset."""
        offsets: list[int | None] = [0]
        for steps in offsets_by_axis:
            if len(offsets) * len(steps) > MAX_INTEGER_VALUES:
                return UNKNOWN
            offsets = [None if at is None or step is None else at + step for at in offsets for step in steps]
        return tuple([UNKNOWN if offset is None else self.elements[offset] for offset in offsets])


def _is_small(shape: Shape) -> TypeGuard[tuple[int, ...]]:
    return element_count(shape, MAX_INTEGER_VALUES) is not None


def _grid(operand: Operand) -> _Grid | None:
    if operand is UNKNOWN or operand.value is UNKNOWN or not _is_small(shape := operand.shape):
        return None
    return _Grid(shape, operand.value)


def _are_opaque(operands: Iterable[Operand]) -> bool:
    for operand in operands:  # noqa: SIM110 (a generator would triple the cost)
        if operand is not UNKNOWN and operand.value is not UNKNOWN:
            return False
    return True


@builtin
def stretched(operand: Operand, shape: Shape) -> Contents:
    """The operand's elements once it is broadcast to `shape`."""
    if not (grid := _grid(operand)) or not _is_small(shape):
        return UNKNOWN
    if grid.shape == shape:
        return grid.elements
    extra = len(shape) - len(grid.shape)
    own = (1,) * extra + grid.shape
    if extra < 0 or any(size not in (1, n) for size, n in zip(own, shape, strict=True)):
        raise RuleFault(f"the shape {show(grid.shape)} does not stretch to {show(shape)}")
    if len(grid.elements) == 1:
        return grid.elements * math.prod(shape)
    axes = zip(shape, own, [0] * extra + grid.strides(), strict=True)
    return grid.walk([i * stride * (size != 1) for i in range(n)] for n, size, stride in axes)


@builtin
def paired(*operands: Operand) -> tuple[tuple[Item, ...], ...] | Unknown:
    """For each position of the broadcast result, a tuple with each operand's element there."""
    if _are_opaque(operands):
        return UNKNOWN
    shape = broadcast(*[as_type(operand).shape for operand in operands])
    if not _is_small(shape):
        return UNKNOWN
    blank = (UNKNOWN,) * math.prod(shape)
    columns = [blank if (column := stretched(each, shape)) is UNKNOWN else column for each in operands]
    return tuple(zip(*columns, strict=True))


@builtin
def taken(operand: Operand, axes: Positions, positions: tuple[Positions, ...] | Unknown) -> Contents:
    """The elements left when each of `axes` keeps only its list of `positions`, in that order."""
    if not (grid := _grid(operand)) or not are_plain(axes) or positions is UNKNOWN:
        return UNKNOWN
    if len(axes) != len(positions):
        raise RuleFault(f"the axes {show(axes)} need one list of positions each, not {len(positions)}")
    grid.check_axes(axes)
    kept: list[Sequence[Position]] = list(map(range, grid.shape))
    for index, chosen in enumerate(positions):
        if chosen is UNKNOWN:
            return UNKNOWN
        kept[axes[index]] = chosen
    if len(kept) == 1 and len(kept[0]) <= MAX_INTEGER_VALUES:  # A shape, most often.
        [size], elements = grid
        return tuple([UNKNOWN if is_vague(i) or not -size <= i < size else elements[i] for i in kept[0]])
    return grid.walk(
        [None if is_vague(i) or not -size <= i < size else i % size * stride for i in chosen]
        for chosen, size, stride in zip(kept, grid.shape, grid.strides(), strict=True)
    )


@builtin
def transposed(operand: Operand, order: Positions) -> Contents:
    """The operand's elements once its axes are put in `order`."""
    if not (grid := _grid(operand)) or not are_plain(order):
        return UNKNOWN
    grid.check_axes(order)
    strides = grid.strides()
    if sorted(axis % len(strides) for axis in order) != list(range(len(strides))):
        raise RuleFault(f"{show(order)} is not an order of the axes of {show(grid.shape)}")
    return grid.walk([i * strides[axis] for i in range(grid.shape[axis])] for axis in order)


@builtin
def joined(operands: tuple[Operand, ...] | Unknown, axis: Position) -> Contents:
    """The elements of the operands, concatenated along `axis`."""
    if operands is UNKNOWN or is_vague(axis) or _are_opaque(operands):
        return UNKNOWN
    parts: list[tuple[Item, ...]] = []
    for operand in operands:
        if operand is UNKNOWN or not _is_small(shape := operand.shape):
            return UNKNOWN
        if not parts:
            rows = math.prod(shape[:axis])
        parts.append((UNKNOWN,) * math.prod(shape) if operand.value is UNKNOWN else operand.value)
    result: list[Item] = []
    for row in range(min(rows, MAX_INTEGER_VALUES)):
        for part in parts:
            width = len(part) // rows
            result += part[row * width : (row + 1) * width]
    return tuple(result)


@builtin
def lanes(operand: Operand, axes: Positions) -> tuple[tuple[Item, ...], ...] | Unknown:
    """For each position of a reduction over `axes`, a tuple of the elements that it combines."""
    if not (grid := _grid(operand)) or not are_plain(axes):
        return UNKNOWN
    others = [axis for axis in range(len(grid.shape)) if axis not in axes]
    elements = transposed(operand, (*others, *axes))
    return chunks(elements, math.prod(grid.shape[axis] for axis in axes))


def _offset(shape: tuple[int, ...], place: Positions) -> int | None:
    """Where the element at a place lies among all elements, if the place is known and exists."""
    if not are_plain(place):
        return None
    if len(place) != len(shape):
        raise RuleFault(f"{show(place)} is not a place in the shape {show(shape)}")
    offset = 0
    for index, size in zip(place, shape, strict=True):
        if not -size <= index < size:
            return None
        offset = offset * size + index % size
    return offset


@builtin
def places(shape: Shape) -> tuple[tuple[int, ...], ...] | Unknown:
    """The coordinates of each element of a small tensor with this shape, in row-major order."""
    return tuple(itertools.product(*map(range, shape))) if _is_small(shape) else UNKNOWN


@builtin
def element_at(operand: Operand, place: Positions) -> Item:
    """The operand's element at these coordinates. A negative one counts from the end."""
    if not (grid := _grid(operand)) or (offset := _offset(grid.shape, place)) is None:
        return UNKNOWN
    return grid.elements[offset]


@builtin
def overwritten(operand: Operand, targets: tuple[Positions, ...] | Unknown, updates: Contents) -> Contents:
    """The operand's elements, with `updates` at the places `targets`. A place hit twice is unknown."""
    if operand is UNKNOWN or not _is_small(shape := operand.shape) or targets is UNKNOWN:
        return UNKNOWN
    written: dict[int, Item] = {}
    news = itertools.repeat(UNKNOWN) if updates is UNKNOWN else items_of(updates)
    for place, update in zip(items_of(targets), news, strict=False):
        if (offset := _offset(shape, place)) is None:
            return UNKNOWN
        written[offset] = UNKNOWN if offset in written else update
    elements = (UNKNOWN,) * math.prod(shape) if operand.value is UNKNOWN else operand.value
    return tuple(written.get(offset, element) for offset, element in enumerate(elements))


@builtin
def chunks(items: tuple[T, ...] | Unknown, length: Position) -> tuple[tuple[T, ...], ...] | Unknown:
    """The items in consecutive tuples of one length."""
    if items is UNKNOWN or is_vague(length) or length < 1:
        return UNKNOWN
    return tuple(items[start : start + length] for start in range(0, len(items_of(items)), length))


@builtin
def is_constant(operand: object) -> bool:
    """Whether an operand's elements are fixed before the model runs, however many it has."""
    return isinstance(operand, ValueType) and (operand.is_stored is True or known(operand.value))
