"""Cases that differ from a given one in a single feature."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, TypeVar

from onnxdefs.conformance.probing.stock import MOST_ELEMENTS, ProbeCase, Stock
from onnxdefs.drawing import Drawer, DrawnNode, DrawnTensor
from onnxdefs.drawing.values import element_type_of
from onnxdefs.reporting.limits import MAX_INTEGER_VALUES
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import ElementType

Place = TypeVar("Place")

_MOST_INPUTS, _MOST_RANK, _OTHER_VALUES = 8, 7, 3
_LARGE_DIM, _HUGE_DIM, _LARGE_NUMBER, _MANY_INPUTS = 992, 8256, 17, 20
_LARGE_INTEGERS = {ElementType.INT32: 2**24 + 1, ElementType.INT64: 2**32 + 1}
_USUAL_SHAPES = (1, 2, 4, 4), (2, 4), (1, 16, 8, 8)
_WIDE_INTEGERS = tuple(_LARGE_INTEGERS)


class Knob(NamedTuple):
    """A number in a case, which can be turned up."""

    present: int
    largest: int
    turn: Callable[[int], ProbeCase | None]


def _tensors(node: DrawnNode) -> dict[int, DrawnTensor]:
    return {at: value for at, value in enumerate(node.inputs) if isinstance(value, DrawnTensor)}


def _declared(_: Drawer, node: DrawnNode, constants: list[int], symbolic: list[tuple[int, int]]) -> DrawnNode:
    kept = frozenset(each for each in symbolic if each[0] not in constants)
    return replace(node, constants=frozenset(constants), symbolic=kept)


def with_constants(stock: Stock, case: ProbeCase, constants: Iterable[int]) -> ProbeCase | None:
    return stock.changed(case, _declared, sorted(constants), sorted(case.node.symbolic))


def _with_symbols(stock: Stock, case: ProbeCase, is_symbolic: Callable[[int, int], bool]) -> ProbeCase | None:
    axes = [(at, axis) for at, value in _tensors(case.node).items() for axis in range(len(value.shape))]
    return stock.changed(
        case, _declared, sorted(case.node.constants), [each for each in axes if is_symbolic(*each)]
    )


def at_times_symbolic(stock: Stock, case: ProbeCase) -> ProbeCase:
    """One case in five gets symbolic dims."""
    dice = random.Random(case.key)
    if dice.random() > 0.2:
        return case
    patterns: list[Callable[[int, int], bool]] = [
        lambda *_: True,
        lambda at, _: at == 0,
        lambda *place: place == (0, 0),
        lambda *_: dice.random() < 0.4,
    ]
    return _with_symbols(stock, case, patterns[int(dice.random() * len(patterns))]) or case


def tamed(stock: Stock, case: ProbeCase) -> Iterator[ProbeCase]:
    """As in most models: floats, constant operands, and a first input of a usual shape."""
    tensors = _tensors(case.node)
    if 0 in tensors and tensors[0].dtype is not ElementType.FLOAT:
        case = stock.changed(case, Drawer.with_type, 0, ElementType.FLOAT) or case
    for each in filter(
        None,
        (
            case,
            *(stock.changed(case, Drawer.with_shape, 0, shape) for shape in _USUAL_SHAPES if 0 in tensors),
        ),
    ):
        yield from filter(
            None, (with_constants(stock, each, kept) for kept in (_tensors(each.node).keys() - {0}, ()))
        )


def as_image(stock: Stock, case: ProbeCase) -> ProbeCase | None:
    image = stock.changed(case, Drawer.with_shape, 0, (1, 4, 8, 8)) if 0 in _tensors(case.node) else None
    return image and with_constants(stock, image, _tensors(image.node).keys() - {0})


def declarations(stock: Stock, case: ProbeCase) -> Iterator[ProbeCase]:
    """Each operand as a constant or not, and symbolic dims or none."""
    node = case.node
    changes = [
        with_constants(stock, case, node.constants ^ {at}) for at in islice(_tensors(node), _MOST_INPUTS)
    ]
    changes.append(_with_symbols(stock, case, lambda *_: not node.symbolic))
    changes.append(_with_symbols(stock, case, lambda *place: place == (0, 0)))
    return filter(None, changes)


def attribute_values(stock: Stock, case: ProbeCase, name: str) -> Iterator[ProbeCase]:
    formal = stock.schema.attributes[name]
    values: Iterable[int | float | str | None]
    if formal.is_element_type:
        types = (element_type_of(text) for each in stock.schema.outputs for text in each.types)
        values = sorted(set(map(int, filter(None, types))))
    elif formal.type.name.endswith("S") or not (formal.values or formal.is_flag):
        return islice(stock.neighbours(case, name), _OTHER_VALUES)
    else:
        values = formal.values or (0, 1)
    return filter(None, (stock.changed(case, Drawer.with_attribute, name, each) for each in values))


def optional_parts(stock: Stock, case: ProbeCase) -> Iterator[ProbeCase]:
    node, changes = case.node, []
    for at in (at for at, formal in enumerate(stock.schema.inputs) if formal.is_optional):
        changes.append(stock.changed(case, Drawer.with_input, at, not any(node.inputs[at : at + 1])))
        if changes[-1] and at in _tensors(changes[-1].node):
            changes.append(with_constants(stock, changes[-1], changes[-1].node.constants | {at}))
    for at in (at for at, formal in enumerate(stock.schema.outputs) if formal.is_optional):
        changes.append(stock.changed(case, Drawer.with_output, at, not any(node.outputs[at : at + 1])))
    return filter(None, changes)


def ranks(stock: Stock, case: ProbeCase) -> Iterator[ProbeCase]:
    """Of the first two inputs."""
    for at, value in islice(_tensors(case.node).items(), 2):
        shapes = ((*value.shape, 2, 1, 2, 1, 2, 1, 2)[:rank] for rank in range(_MOST_RANK + 1))
        yield from filter(None, (stock.changed(case, Drawer.with_shape, at, shape) for shape in shapes))


def large_integers(stock: Stock, case: ProbeCase) -> Iterator[ProbeCase]:
    """Some backends compute with floats, or with 32 bits."""
    for dtype, number in _LARGE_INTEGERS.items() if 0 in _tensors(case.node) else ():
        if typed := stock.changed(case, Drawer.with_type, 0, dtype):
            elements = [number + 2 * index for index in range(_tensors(typed.node)[0].size)]
            yield from filter(None, [stock.changed(typed, _with_data, elements)])


def _with_data(drawer: Drawer, node: DrawnNode, elements: list[int]) -> DrawnNode | None:
    """Not of an input that sizes depend on."""
    first = replace(_tensors(node)[0], elements=tuple(elements))
    changed = replace(node, inputs=(first, *node.inputs[1:]))
    is_alike = drawer.is_valid(changed) and [x.shape for x in drawer.outputs(changed)] == [
        x.shape for x in drawer.outputs(node)
    ]
    return changed if is_alike else None


def knobs(stock: Stock, case: ProbeCase) -> Iterator[Knob]:
    """The dims of the first two inputs, the last entry of a list of integers, and the number of inputs."""
    node = case.node
    for at, value in _tensors(node).items():
        for axis, dim in enumerate(value.shape if at < 2 else ()):
            is_last = not at and axis == len(value.shape) - 1
            largest = max(_LARGE_DIM, _HUGE_DIM // (value.size // dim)) if is_last and dim else _LARGE_DIM
            yield Knob(dim, largest, _turning(stock, case, _with_dim, (at, axis)))
        if at and value.dtype in _WIDE_INTEGERS and len(value.shape) < 2 and value.size:
            yield Knob(int(value.elements[-1]), _LARGE_NUMBER, _turning(stock, case, _with_entry, at))
    if node.inputs and node.parameter(len(node.inputs)).is_variadic:
        yield Knob(len(node.inputs), _MANY_INPUTS, _turning(stock, case, _with_copies, len(node.inputs) - 1))


def attribute_knob(stock: Stock, case: ProbeCase, name: str) -> Knob | None:
    formal, value = stock.schema.attributes[name], case.node.attributes.get(name)
    is_count = formal.type in (OpSchema.AttrType.INT, OpSchema.AttrType.INTS)
    last = value[-1] if isinstance(value, tuple) and value else value
    if not is_count or formal.is_flag or formal.values or formal.is_element_type or not isinstance(last, int):
        return None
    return Knob(last, _LARGE_NUMBER, _turning(stock, case, _with_number, name))


def _turning(
    stock: Stock,
    case: ProbeCase,
    change: Callable[[Drawer, DrawnNode, Place, int], DrawnNode | None],
    place: Place,
) -> Callable[[int], ProbeCase | None]:
    return lambda number: stock.changed(case, change, place, number)


def _with_dim(drawer: Drawer, node: DrawnNode, place: tuple[int, int], dim: int) -> DrawnNode | None:
    at, axis = place
    old = _tensors(node)[at].shape
    shape = *old[:axis], dim, *old[axis + 1 :]
    # Rules do not see the elements of a long list of integers, and would pass an invalid one.
    most = MAX_INTEGER_VALUES if _tensors(node)[at].dtype in _WIDE_INTEGERS else MOST_ELEMENTS
    return drawer.with_shape(node, at, shape) if math.prod(shape) <= most else None


def _with_entry(drawer: Drawer, node: DrawnNode, at: int, number: int) -> DrawnNode | None:
    return drawer.with_elements(node, at, (*_tensors(node)[at].elements[:-1], number))


def _with_number(drawer: Drawer, node: DrawnNode, name: str, number: int) -> DrawnNode | None:
    old = node.attributes[name]
    return drawer.with_attribute(node, name, (*old[:-1], number) if isinstance(old, tuple) else number)


def _with_copies(drawer: Drawer, node: DrawnNode, at: int, count: int) -> DrawnNode | None:
    longer = replace(node, inputs=node.inputs + node.inputs[at : at + 1] * (count - len(node.inputs)))
    return longer if drawer.is_valid(longer) else None
