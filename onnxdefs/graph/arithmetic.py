"""The operators of Python that no single node of every opset computes as NumPy does."""

from __future__ import annotations

from onnxdefs.graph.idioms import Opset
from onnxdefs.types import BOOL, Tensor
from onnxdefs.values.arithmetic import less
from onnxdefs.values.elements import INTEGER_RANGES
from onnxdefs.values.unknown import UNKNOWN

_FIRST_WITH_OR_EQUAL = 12


def is_whole(tensor: Tensor) -> bool:
    if tensor._known.dtype is UNKNOWN:
        raise TypeError("The result depends on the element type, which is not known; set it with Cast.")
    return tensor._known.dtype in INTEGER_RANGES


def floor_divide(op: Opset, a: Tensor, b: Tensor) -> Tensor:
    if not is_whole(a):
        return _floor_divide_floats(op, a, b)
    truncated = op("Div", a, b)
    if _is_never_negative(a) and _is_never_negative(b):
        return truncated
    left_over = op("Sub", a, op("Mul", truncated, b))
    return _minus_one_where(op, _signs_differ(op, left_over, b), truncated)


def _floor_divide_floats(op: Opset, a: Tensor, b: Tensor) -> Tensor:
    """Flooring a / b would not do: 1 / 0.1 rounds up to 10, and yet 1 // 0.1 is 9."""
    left_over = op("Mod", a, b, fmod=1)
    truncated = op("Div", op("Sub", a, left_over), b)
    nearly_whole = _minus_one_where(op, _signs_differ(op, left_over, b), truncated)
    below = op("Floor", nearly_whole)
    is_nearer_above = op("Greater", op("Sub", nearly_whole, below), 0.5)
    whole = op("Add", below, op("Cast", is_nearer_above, to=a.dtype))
    return op("Where", op("Greater", op("Abs", b), 0), whole, op("Div", a, b))


def remainder(op: Opset, a: Tensor, b: Tensor) -> Tensor:
    """It has the sign of the divisor."""
    if is_whole(a):
        return op("Mod", a, b)
    left_over = op("Mod", a, b, fmod=1)
    return op("Where", _signs_differ(op, left_over, b), op("Add", left_over, b), left_over)


def _is_never_negative(tensor: Tensor) -> bool:
    known = tensor._known
    if known.dtype is not UNKNOWN and -1 not in INTEGER_RANGES[known.dtype]:
        return True
    return known.value is not UNKNOWN and all(less(item, 0) is False for item in known.value)


def _signs_differ(op: Opset, a: Tensor, b: Tensor) -> Tensor:
    return op(
        "Or",
        op("And", op("Less", a, 0), op("Greater", b, 0)),
        op("And", op("Greater", a, 0), op("Less", b, 0)),
    )


def _minus_one_where(op: Opset, condition: Tensor, tensor: Tensor) -> Tensor:
    return op("Sub", tensor, op("Cast", condition, to=tensor.dtype))


def less_or_equal(op: Opset, a: Tensor, b: Tensor) -> Tensor:
    return op("LessOrEqual", a, b) if op.version >= _FIRST_WITH_OR_EQUAL else _is_not_above(op, a, b)


def greater_or_equal(op: Opset, a: Tensor, b: Tensor) -> Tensor:
    return op("GreaterOrEqual", a, b) if op.version >= _FIRST_WITH_OR_EQUAL else _is_not_above(op, b, a)


def _is_not_above(op: Opset, a: Tensor, b: Tensor) -> Tensor:
    """Equal takes no floats in the oldest opsets, and NaN is neither above nor below anything."""
    fails = op("Greater", a, b)
    return op("Not", fails if is_whole(a) else op("Or", fails, op("Or", op("IsNaN", a), op("IsNaN", b))))


def logical(op_type: str, op: Opset, *operands: Tensor) -> Tensor:
    """And, Or, Xor or Not: of truth values, or of the bits of integers."""
    return op(op_type if operands[0].dtype is BOOL else f"Bitwise{op_type}", *operands)
