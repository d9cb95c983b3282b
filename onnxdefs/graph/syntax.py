"""What each of Python's operators does with tensors."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from onnxdefs.graph import arithmetic
from onnxdefs.graph.arguments import as_tensor
from onnxdefs.graph.idioms import Opset, idiom
from onnxdefs.graph.indexing import index
from onnxdefs.types import DOUBLE, Element, Tensor


def _node(op_type: str, op: Opset, *operands: Tensor) -> Tensor:
    return op(op_type, *operands)


_WRITERS: Mapping[str, Callable[..., Tensor]] = {
    "a + b": partial(_node, "Add"),
    "a - b": partial(_node, "Sub"),
    "a * b": partial(_node, "Mul"),
    "a / b": partial(_node, "Div"),
    "a // b": arithmetic.floor_divide,
    "a % b": arithmetic.remainder,
    "a ** b": partial(_node, "Pow"),
    "a @ b": partial(_node, "MatMul"),
    "a < b": partial(_node, "Less"),
    "a <= b": arithmetic.less_or_equal,
    "a > b": partial(_node, "Greater"),
    "a >= b": arithmetic.greater_or_equal,
    "a & b": partial(arithmetic.logical, "And"),
    "a | b": partial(arithmetic.logical, "Or"),
    "a ^ b": partial(arithmetic.logical, "Xor"),
    "~a": partial(arithmetic.logical, "Not"),
    "-a": partial(_node, "Neg"),
    "+a": lambda op, a: a,
    "abs(a)": partial(_node, "Abs"),
}


def evaluate(expression: str, operands: Sequence[object]) -> Tensor:
    """The value of an expression such as `a + b`. At least one of the operands is a tensor."""
    first = next(each for each in operands if isinstance(each, Tensor))
    if expression == "a[b]":
        return index(first, operands[1])
    is_true_division = expression == "a / b" and arithmetic.is_whole(first)
    dtype = DOUBLE if is_true_division else first.dtype
    tensors = [as_tensor(each, dtype, f"An operand of `{expression}`") for each in operands]
    if is_true_division and all(each.dtype is DOUBLE or arithmetic.is_whole(each) for each in tensors):
        tensors = list(map(_as_double, tensors))  # Div would truncate.
    if len({each.dtype for each in tensors} - {Element}) > 1:
        a, b = (each._known.dtype for each in tensors)
        raise TypeError(
            f"`{expression}` needs one element type, but a is {a} and b is {b}; cast one of them."
        )
    return idiom(expression, tensors, lambda op: _WRITERS[expression](op, *tensors))


def _as_double(tensor: Tensor) -> Tensor:
    if not arithmetic.is_whole(tensor):
        return tensor
    return idiom("a / b", [tensor], lambda op: op("Cast", tensor, to=DOUBLE))
