"""Builtins on shapes and axes."""

from __future__ import annotations

from onnxdefs.rules.builtins.arguments import Position, Positions, are_plain, is_vague, not_a_tuple
from onnxdefs.rules.builtins.sequences import either, items_of, range_
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values import dims
from onnxdefs.values.arithmetic import Dim, equal, every, some
from onnxdefs.values.polynomials import Expr, TooLarge
from onnxdefs.values.slices import is_disputed, slice_length, slice_start, slice_stop
from onnxdefs.values.unknown import UNKNOWN, Truth, Unknown, Violation
from onnxdefs.values.value_types import Shape, show


@builtin
def normalize_axis(axis: Position, rank: int | Unknown) -> int | Unknown:
    """The axis counted from the front. One outside `-rank` to `rank - 1` is an error."""
    if type(axis) is not int and is_vague(axis):
        return 0 if rank == 1 else UNKNOWN
    if rank is UNKNOWN:
        return axis if axis >= 0 else UNKNOWN
    if not -rank <= axis < rank:
        hint = f"use an axis from {-rank} to {rank - 1}." if rank else "a scalar has no axes."
        raise Violation("axis-out-of-range", f"Axis {axis} does not exist at rank {rank}.", hint)
    return axis % rank


@builtin
def normalize_axes(axes: Positions, rank: int | Unknown) -> tuple[int | Unknown, ...] | Unknown:
    """Each axis counted from the front. One that is out of range, or repeated, is an error."""
    if axes is UNKNOWN:
        return UNKNOWN
    normalized = [normalize_axis(axis, rank) for axis in items_of(axes)]
    if len(normalized) > 1 and len({*normalized} - {UNKNOWN}) < len(normalized) - normalized.count(UNKNOWN):
        raise Violation("duplicate-axis", f"The axes {show(axes)} name one axis twice.")
    return tuple(normalized)


@builtin
def without_axes(shape: Shape, axes: Positions) -> Shape:
    """The dims that are left when the normalized `axes` go. Unknown axes still settle the rank."""
    if shape is UNKNOWN or axes is UNKNOWN:
        return UNKNOWN
    if axes == ():
        return items_of(shape)
    rest = tuple([dim for axis, dim in enumerate(items_of(shape)) if axis not in axes])
    unsure = len(axes) - (len(shape) - len(rest))
    return tuple(either(*rest[i : i + unsure + 1]) for i in range(len(rest) - unsure)) if unsure else rest


@builtin
def with_axes(shape: Shape, axes: Positions, dim: Dim) -> Shape:
    """The shape with `dim` put in at each of the normalized `axes`, which are those of the result."""
    if shape is UNKNOWN or axes is UNKNOWN:
        return UNKNOWN
    added, result = len(items_of(axes)), list(items_of(shape))
    if not are_plain(axes):
        return tuple(either(dim, *shape[max(i - added, 0) : i + 1]) for i in range(len(shape) + added))
    for axis in sorted(axes):
        result[axis:axis] = (dim,)
    return tuple(result)


@builtin
def having_axes(shape: Shape, axes: Positions) -> Shape:
    """The shape, unchanged. It is an error if the shape lacks one of the axes."""
    if shape is not UNKNOWN and axes is not UNKNOWN:
        for axis in items_of(axes):
            normalize_axis(axis, len(items_of(shape)))
    return shape


@builtin
def broadcast(*shapes: Shape) -> Shape:
    """The shape to which all the shapes stretch, as in NumPy. Shapes that cannot are an error."""
    result: tuple[Dim, ...] = ()
    for shape in shapes:
        if type(shape) is not tuple and shape is not UNKNOWN:
            raise not_a_tuple(shape)
        if shape is UNKNOWN or not shape or shape == result[-len(shape) :]:
            continue
        if not result:
            result = shape
            continue
        extra = len(shape) - len(result)
        merged = list((1,) * extra + result)
        for axis, dim in enumerate(shape, max(-extra, 0)):
            if dim != 1 and dim != merged[axis]:
                if (wider := _broadcast_dim(merged[axis], dim)) is None:
                    raise Violation(
                        "not-broadcastable", f"Cannot broadcast {' with '.join(map(show, shapes))}."
                    )
                merged[axis] = wider
        result = tuple(merged)
    return UNKNOWN if UNKNOWN in shapes else result


def _broadcast_dim(a: Dim, b: Dim) -> Dim | None:
    """What `a` and a different `b`, which is not 1, broadcast to. None if they cannot."""
    if a == 1:
        return b
    if type(a) is int and type(b) is int:
        return None
    if type(a) is int or type(b) is int:
        return a if type(a) is int else b
    try:
        return dims.broadcast(a, b) if isinstance(a, Expr) and isinstance(b, Expr) else UNKNOWN
    except TooLarge:
        return UNKNOWN


@builtin
def broadcasts_to(shape: Shape, target: Shape) -> Truth:
    """Whether `shape` stretches to `target` while `target` stays as it is."""
    if shape is UNKNOWN or target is UNKNOWN:
        return UNKNOWN
    pairs = zip(items_of(shape)[::-1], items_of(target)[::-1], strict=False)
    return len(shape) <= len(target) and every(some((equal(a, 1), equal(a, b))) for a, b in pairs)


@builtin
def data_dim(found: Dim, least: Dim, most: Dim) -> Dim:
    """The dim `found`, or if the data decide it, a symbol from `least` to `most` that equal nodes share."""
    return found


@builtin
def follows_sizes(dim: Dim) -> bool:
    """Whether the dim is a number or a formula over the sizes of the inputs, and owes nothing to data."""
    return not dim.serial if isinstance(dim, Expr) else dim is not UNKNOWN


@builtin
def slice_len(size: Dim, start: Position, end: Position, step: Position) -> Dim:
    """How many positions of an axis a slice takes, with the clamping of the Slice operator."""
    return (0 if size == 0 else UNKNOWN) if is_vague(step) else slice_length(size, start, end, step)


@builtin
def slice_indices(size: Dim, start: Position, end: Position, step: Position) -> tuple[int, ...] | Unknown:
    """The positions of an axis that a slice takes."""
    if is_vague(step) or not are_plain((size, start, end)) or step == 0 or is_disputed(end, step):
        return UNKNOWN
    return range_(slice_start(size, start, step), slice_stop(size, end, step), step)
