"""Builtins for an output's `spread`: how far the integers of a tensor reach, however many there are."""

from __future__ import annotations

from itertools import pairwise

from onnxdefs.rules.builtins.arguments import Operand, Position, Positions
from onnxdefs.rules.builtins.contents import chunks
from onnxdefs.rules.builtins.numbers import max_, min_
from onnxdefs.rules.builtins.sequences import items_of, prod
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.rules.builtins.types import as_type
from onnxdefs.values.arithmetic import Number, add, greater_or_equal, multiply, subtract
from onnxdefs.values.elements import INTEGER_RANGES
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.slices import slice_length, slice_start
from onnxdefs.values.unknown import UNKNOWN, Unknown
from onnxdefs.values.value_types import Dim, Item, Spread, ValueType


def spread_of(operand: ValueType) -> Spread | Unknown:
    if operand.value is UNKNOWN:
        return UNKNOWN if operand.spread is UNKNOWN else operand.spread._replace(corners=UNKNOWN)
    numbers = [item for item in operand.value if isinstance(item, int | Expr)]
    if operand.dtype not in INTEGER_RANGES or not numbers or len(numbers) < len(operand.value):
        return UNKNOWN
    steps = {subtract(after, before) for before, after in pairwise(numbers)} or {0}
    if len(steps) == 1 and type(step := steps.pop()) is int:
        return progression(numbers[0], step, len(numbers))
    plain = [number for number in numbers if isinstance(number, int)]
    return Spread(min(plain), max(plain)) if len(plain) == len(numbers) else UNKNOWN


def _between(least: Number, greatest: Number, step: Dim = UNKNOWN) -> Spread | Unknown:
    if not (isinstance(least, int | Expr) and isinstance(greatest, int | Expr)):
        return UNKNOWN
    return Spread(least, greatest, 0 if least == greatest else step if type(step) is int else UNKNOWN)


@builtin
def progression(first: Number, step: Number, count: Number) -> Spread | Unknown:
    """The spread of `count` integers that run from `first` in even steps."""
    if type(step) is not int:
        return UNKNOWN
    last = add(first, multiply(subtract(count, 1), step)) if step else first
    return _between(first, last, step) if step >= 0 else _between(last, first, step)


@builtin
def unordered(operand: Operand) -> Spread | Unknown:
    """The spread of a tensor that has each element of the operand, in any order and any number of times."""
    spread = spread_of(as_type(operand))
    return UNKNOWN if spread is UNKNOWN else _between(spread.least, spread.greatest)


def _scaled(spread: Spread, factor: Dim) -> Spread | Unknown:
    if (keeps_order := greater_or_equal(factor, 0)) is UNKNOWN:
        return UNKNOWN
    ends = multiply(spread.least, factor), multiply(spread.greatest, factor)
    return _between(*(ends if keeps_order else ends[::-1]), step=multiply(spread.step, factor))


@builtin
def spread_times(operand: Operand, factor: Number) -> Spread | Unknown:
    """The spread of the operand's elements, each times one integer."""
    spread = spread_of(as_type(operand))
    return _scaled(spread, factor) if spread is not UNKNOWN and isinstance(factor, int | Expr) else UNKNOWN


@builtin
def spread_of_sum(left: Operand, right: Operand, factor: int) -> Spread | Unknown:
    """The spread of `left + factor * right`, where the two broadcast as in NumPy."""
    left, right = as_type(left), as_type(right)
    if (a := spread_of(left)) is UNKNOWN or (b := spread_times(right, factor)) is UNKNOWN:
        return UNKNOWN
    if not (a.step == 0 or b.step == 0 or _cross(left, right)):
        return UNKNOWN
    step = a.step if prod(right.shape) == 1 else b.step if prod(left.shape) == 1 else UNKNOWN
    return _between(add(a.least, b.least), add(a.greatest, b.greatest), step)


def _cross(left: ValueType, right: ValueType) -> bool:
    """Whether broadcasting pairs each element of one with each of the other."""
    if left.shape is UNKNOWN or right.shape is UNKNOWN:
        return False
    return all(1 in pair for pair in zip(left.shape[::-1], right.shape[::-1], strict=False))


def _lane(operand: ValueType, axis: Position) -> tuple[Dim, int, Dim] | None:
    """The first element, the step and the length, if the operand is a progression along this axis alone."""
    if (spread := spread_of(operand)) is UNKNOWN or spread.step is UNKNOWN or operand.shape is UNKNOWN:
        return None
    if type(axis) is not int or any(dim != 1 for at, dim in enumerate(operand.shape) if at != axis):
        return None
    return (spread.first, spread.step, operand.shape[axis]) if 0 <= axis < len(operand.shape) else None


@builtin
def spread_of_picks(operand: Operand, axis: Position, indices: Operand) -> Spread | Unknown:
    """The spread of the operand's elements at `indices` on a normalized axis."""
    if not (lane := _lane(as_type(operand), axis)) or (picks := spread_of(as_type(indices))) is UNKNOWN:
        return UNKNOWN
    first, step, length = lane
    if greater_or_equal(-1, picks.greatest) is True:
        first = add(first, multiply(length, step))
    elif greater_or_equal(picks.least, 0) is not True:
        return UNKNOWN
    if (offsets := _scaled(picks, step)) is UNKNOWN:
        return UNKNOWN
    return _between(add(first, offsets.least), add(first, offsets.greatest), offsets.step)


@builtin
def spread_of_slice(operand: Operand, cuts: tuple[Positions, ...] | Unknown) -> Spread | Unknown:
    """The spread of what is left by `cuts`, each of them a normalized axis, a start, an end and a step."""
    operand = as_type(operand)
    if cuts is UNKNOWN or operand.shape is UNKNOWN or (spread := spread_of(operand)) is UNKNOWN:
        return UNKNOWN
    if spread.step == 0:
        return spread
    for cut in items_of(cuts):
        if cut is UNKNOWN or len(items_of(cut)) != 4:
            return UNKNOWN
        axis, start, end, stride = cut
        if not (type(axis) is int and type(stride) is int and 0 <= axis < len(operand.shape)):
            return UNKNOWN
        size = operand.shape[axis]
        kept = slice_length(size, start, end, stride)
        if size != 1 and (kept is UNKNOWN or kept != size or stride != 1):
            if not (lane := _lane(operand, axis)):
                return UNKNOWN
            first = add(lane[0], multiply(slice_start(size, start, stride), lane[1]))
            spread = progression(first, lane[1] * stride, kept)
    return spread


@builtin
def spread_of_join(operands: tuple[Operand, ...] | Unknown, axis: Position) -> Spread | Unknown:
    """The spread of the operands, concatenated along a normalized axis."""
    parts: list[Spread] = []
    are_columns = True
    for operand in () if operands is UNKNOWN else map(as_type, operands):
        spread, shape = spread_of(operand), operand.shape
        if spread is UNKNOWN or shape is UNKNOWN or type(axis) is not int:
            return UNKNOWN
        if greater_or_equal(shape[axis], 1) is not True:
            return UNKNOWN
        parts.append(spread)
        are_columns &= shape[axis:] == (1,)
    if not parts:
        return UNKNOWN
    leasts, greatests = tuple([part.least for part in parts]), tuple([part.greatest for part in parts])
    whole = _between(min_(leasts), max_(greatests))
    return whole._replace(corners=(leasts, greatests)) if are_columns and whole is not UNKNOWN else whole


@builtin
def extreme_rows(operand: Operand) -> tuple[tuple[Item, ...], ...] | Unknown:
    """Tuples along the last axis that hold each column's least and greatest element, if it has any."""
    operand = as_type(operand)
    if operand.shape is UNKNOWN or not operand.shape:
        return UNKNOWN
    if operand.spread is UNKNOWN:
        return chunks(operand.value, operand.shape[-1])
    return chunks(operand.spread[:2], 1) if operand.shape[-1] == 1 else operand.spread.corners
