"""NumPy's basic indexing, as Slice, Gather and Unsqueeze."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Mapping, Sequence
from types import EllipsisType
from typing import NamedTuple, SupportsIndex, TypeAlias

from onnxdefs.graph.idioms import Opset, idiom
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.types import INT32, INT64, Tensor

Position: TypeAlias = int | Tensor

_FIRST_WITH_STEPS, _FIRST_WITH_NEGATIVE_INDICES = 10, 11
_END = 2**63 - 1
# From here on, onnxruntime may take the end of a backward slice to mean "as far as it goes".
_HUGE = 2**31 - 1


class _Range(NamedTuple):
    start: Position | None
    stop: Position | None
    step: int


_Item: TypeAlias = Position | _Range | None
_EVERYTHING, _REVERSED = _Range(None, None, 1), _Range(None, None, -1)


def index(tensor: Tensor, key: object) -> Tensor:
    items = [_read(item) for item in (key if isinstance(key, tuple) else (key,))]
    rank = None if tensor.shape is None else len(tensor.shape)
    front, back = _around_ellipsis(items, rank)
    taken = _by_axis(*([item for item in side if item is not None] for side in (front, back)))
    kept = _by_axis(*([item for item in side if not isinstance(item, Position)] for side in (front, back)))
    ranges = {axis: item for axis, item in taken.items() if isinstance(item, _Range) and item != _EVERYTHING}
    picks = {axis: item for axis, item in taken.items() if isinstance(item, Position)}
    new_axes = [axis for axis, item in kept.items() if item is None]

    def write(op: Opset) -> Tensor:
        if back:
            op.require(_FIRST_WITH_NEGATIVE_INDICES, "An ellipsis in a tensor of unknown rank")
        result = _sliced(op, tensor, ranges)
        # In this order, the removal of an axis moves none of those that are still to come.
        for axis in sorted(picks, key=abs, reverse=True):
            result = _picked(op, result, axis, picks[axis])
        return op("Unsqueeze", result, axes=new_axes) if new_axes else result

    positions = [*picks.values(), *(bound for each in ranges.values() for bound in each[:2])]
    return idiom("a[...]", [tensor, *(each for each in positions if isinstance(each, Tensor))], write)


def _read(item: object) -> _Item | EllipsisType:
    if item is None or item is ...:
        return item
    if not isinstance(item, slice):
        return _position(item)
    start, stop, step = (
        None if each is None else _position(each) for each in (item.start, item.stop, item.step)
    )
    if isinstance(step, Tensor):
        raise TypeError("The step of a slice must be a number; for a tensor, use the operator Slice.")
    if step == 0:
        raise ValueError("The step of a slice cannot be 0.")
    return _Range(start, stop, step or 1)


def _position(item: object) -> Position:
    if isinstance(item, Tensor) and item.dtype in (INT32, INT64) and item.shape == ():
        return item
    if isinstance(item, SupportsIndex) and not isinstance(item, bool) and not getattr(item, "shape", ()):
        return max(-_END, min(operator.index(item), _END))
    raise TypeError(
        f"{item!r:.60} is no basic index: an integer, an integer tensor of rank 0, a slice, None or `...`. "
        "For several indices use the operator Gather, and for a mask Compress."
    )


def _around_ellipsis(
    items: Sequence[_Item | EllipsisType], rank: int | None
) -> tuple[list[_Item], list[_Item]]:
    """The items whose axes count from the front and from the back. With a known rank, all do the first."""
    plain = [item for item in items if item is not ...]
    count = sum(item is not None for item in plain)
    if len(items) - len(plain) > 1:
        raise IndexError("An index can have only one `...`.")
    if rank is not None and count > rank:
        raise IndexError(f"The tensor has rank {rank}, but the index takes {counted(count, 'dim')}.")
    at = items.index(...) if ... in items else len(items)
    if rank is None:
        return plain[:at], plain[at:]
    return [*plain[:at], *[_EVERYTHING] * (rank - count), *plain[at:]], []


def _by_axis(front: Iterable[_Item], back: Sequence[_Item]) -> dict[int, _Item]:
    return dict(enumerate(front)) | dict(enumerate(back, -len(back)))


def _length(tensor: Tensor, axis: int) -> int | None:
    dim = tensor.shape[axis] if tensor.shape else None
    return dim if isinstance(dim, int) else None


def _picked(op: Opset, tensor: Tensor, axis: int, position: Position) -> Tensor:
    if isinstance(position, Tensor):
        op.require(_FIRST_WITH_NEGATIVE_INDICES, "A tensor as an index")
    elif (length := _length(tensor, axis)) is not None:
        if not -length <= position < length:
            raise IndexError(f"The index {position} is out of bounds for axis {axis}, of length {length}.")
        position %= length
    elif position < 0 and op.version < _FIRST_WITH_NEGATIVE_INDICES:
        one = _sliced(op, tensor, {axis: _Range(position, position + 1 or None, 1)})
        return op("Squeeze", one, axes=[axis])
    return op("Gather", tensor, position, axis=axis)


def _sliced(op: Opset, tensor: Tensor, ranges: Mapping[int, _Range]) -> Tensor:
    if op.version < _FIRST_WITH_STEPS:
        return _sliced_by_attributes(op, tensor, ranges)
    tricky = {
        axis: each for axis, each in ranges.items() if _is_clamped_unlike_numpy(each, _length(tensor, axis))
    }
    tensor = _slice_node(op, tensor, {**ranges, **dict.fromkeys(tricky, _REVERSED)})
    forward = {
        axis: _Range(_mirrored(op, start), _mirrored(op, stop), -step)
        for axis, (start, stop, step) in tricky.items()
    }
    return _slice_node(op, tensor, forward)


def _is_clamped_unlike_numpy(part: _Range, length: int | None) -> bool:
    """Backwards from before the first element, NumPy takes nothing, but Slice takes that element."""
    if part.step > 0:
        return False
    if isinstance(part.start, Tensor) or isinstance(part.stop, Tensor):
        return True
    return (part.start or 0) < -(length or 1) or (part.stop or 0) >= _HUGE


def _mirrored(op: Opset, position: Position | None) -> Position | None:
    """The same place, once the axis is reversed."""
    if isinstance(position, Tensor):
        return op("Sub", -1, position)
    return None if position is None else -1 - position


def _slice_node(op: Opset, tensor: Tensor, ranges: Mapping[int, _Range]) -> Tensor:
    if not ranges:
        return tensor
    starts, stops = zip(*map(_bounds, ranges.values()), strict=True)
    steps = [each.step for each in ranges.values()]
    return op(
        "Slice",
        tensor,
        _vector(op, starts),
        _vector(op, stops),
        list(ranges),
        None if set(steps) == {1} else steps,
    )


def _bounds(part: _Range) -> tuple[Position, Position]:
    first, beyond = (0, _END) if part.step > 0 else (-1, -_END)
    return first if part.start is None else part.start, beyond if part.stop is None else part.stop


def _vector(op: Opset, positions: Sequence[Position]) -> Tensor | list[Position]:
    if not any(isinstance(each, Tensor) for each in positions):
        return list(positions)
    parts = [
        op("Unsqueeze", each if each.dtype is INT64 else op("Cast", each, to=INT64), axes=[0])
        if isinstance(each, Tensor)
        else [each]
        for each in positions
    ]
    return op("Concat", *parts, axis=0)


def _sliced_by_attributes(op: Opset, tensor: Tensor, ranges: Mapping[int, _Range]) -> Tensor:
    """The first Slice has no steps, but along an axis of known length, Gather can take them."""
    plain = {axis: _bounds(each) for axis, each in ranges.items() if each.step == 1}
    for axis, each in ranges.items():
        if any(isinstance(bound, Tensor) for bound in each):
            op.require(_FIRST_WITH_STEPS, "A tensor as the bound of a slice")
        if axis in plain:
            continue
        if (length := _length(tensor, axis)) is None:
            op.require(_FIRST_WITH_STEPS, "A step along an axis of unknown length")
        else:
            tensor = op("Gather", tensor, list(range(*slice(*each).indices(length))), axis=axis)
    if not plain:
        return tensor
    starts, stops = zip(*plain.values(), strict=True)
    return op("Slice", tensor, starts=starts, ends=stops, axes=list(plain))
