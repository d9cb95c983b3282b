"""Fresh sizes, shapes and values."""

from __future__ import annotations

import math
from collections.abc import Sequence

from onnxdefs.drawing.dice import Dice
from onnxdefs.drawing.elements import ANY, Sensible, as_stored, holds, whole_numbers
from onnxdefs.drawing.values import Container, Dims, DrawnTensor, Value, element_type_of
from onnxdefs.reporting.limits import MAX_INTEGER_VALUES
from onnxdefs.values.elements import BY_NAME, ElementType
from onnxdefs.values.typestrings import canonical_type, split_type

_SIZES = (*[1] * 7, *[2] * 12, *[3] * 12, *[4] * 8, *[5] * 5, 6, 6, 7, 7, 8, 9, 12, 17, 33)
_RANKS = (0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5)

_EVERYDAY_NAMES = "float float16 double int64 int32 int16 int8 uint64 uint32 uint16 uint8 bool"
EVERYDAY_TYPES = tuple(BY_NAME[name] for name in _EVERYDAY_NAMES.split())
"""The element types that NumPy has, strings and complex numbers apart."""


def fresh_size(dice: Dice) -> int:
    return dice.pick(_SIZES)


def fresh_shape(dice: Dice, rank: int | None = None) -> Dims:
    return tuple(dice.picks(_SIZES, dice.pick(_RANKS) if rank is None else rank))


def fresh_type(types: Sequence[str], dice: Dice) -> str:
    """Most often one of float, then another everyday one."""
    floats = [each for each in types if element_type_of(each) is ElementType.FLOAT]
    everyday = [each for each in types if element_type_of(each) in EVERYDAY_TYPES]
    return dice.pick(dice.pick((floats, floats, everyday, everyday, types)) or types)


def fresh_tensor(dtype: ElementType, shape: Dims, sensible: Sensible, dice: Dice) -> DrawnTensor:
    """One too large for rules to follow has no elements yet, since most drafts are thrown away."""
    count = math.prod(shape)
    return (
        filled(dtype, shape, sensible, dice) if count <= MAX_INTEGER_VALUES else DrawnTensor(dtype, shape, ())
    )


def filled(dtype: ElementType, shape: Dims, sensible: Sensible, dice: Dice) -> DrawnTensor:
    return DrawnTensor(dtype, shape, sensible.draw(dtype, math.prod(shape), dice))


def fresh_value(type_string: str, shape: Dims, sensible: Sensible, dice: Dice) -> Value:
    """The shape is that of the tensors within, and those of a sequence may depart from it on one axis."""
    kind, inner = split_type(canonical_type(type_string))
    if kind == "tensor":
        return fresh_tensor(BY_NAME[inner], shape, sensible, dice)
    items: list[Value] = []
    if kind == "sparse_tensor":
        items = [filled(BY_NAME[inner], shape, sensible, dice)]
    elif kind == "map":
        keys, values = (element_type_of(each) or ElementType.FLOAT for each in inner.split(",", 1))
        length = (dice.between(1, 4),)
        distinct = sensible._replace(order="distinct")
        items = [filled(keys, length, distinct, dice), filled(values, length, ANY, dice)]
    elif kind != "opaque":
        count = dice.pick((0, 1, 1, 1, 1) if kind == "optional" else (0, 1, 1, 2, 2, 2, 3, 3, 3, 4))
        axis = dice.between(0, 2 * len(shape))
        shapes = (
            tuple(d if a != axis else fresh_size(dice) for a, d in enumerate(shape)) for _ in range(count)
        )
        items = [fresh_value(inner, each, sensible, dice) for each in shapes]
    return Container(type_string, tuple(items))


def shape_of(value: Value) -> Dims:
    """That of a tensor, or of the first in a container."""
    return value.shape if isinstance(value, DrawnTensor) else shape_of(value.items[0]) if value.items else ()


def retyped(value: Value, type_string: str, sensible: Sensible, dice: Dice) -> Value:
    """Integers stay what they are where they can, since they may be a shape or an index."""
    (kind, inner), dtype = split_type(type_string), element_type_of(type_string)
    if isinstance(value, Container) and kind == value.kind and kind in ("seq", "optional"):
        return Container(type_string, tuple(retyped(item, inner, sensible, dice) for item in value.items))
    if isinstance(value, DrawnTensor) and kind == "tensor" and dtype:
        are_integers = (
            whole_numbers(dtype) and whole_numbers(value.dtype) and value.dtype is not ElementType.BOOL
        )
        if are_integers and holds(dtype, value.elements):
            return DrawnTensor(dtype, value.shape, as_stored(dtype, value.elements))
    return fresh_value(type_string, shape_of(value), sensible, dice)
