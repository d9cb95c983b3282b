"""Random changes to a node. Hints steer them, and so do the numbers that the node already has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from onnxdefs.drawing.changes import Alteration, Subject, set_attribute, set_inputs, set_outputs
from onnxdefs.drawing.dice import Dice
from onnxdefs.drawing.elements import ANY, Sensible, holds, whole_numbers
from onnxdefs.drawing.hints import Hint, hints_of, is_size
from onnxdefs.drawing.making import (
    filled,
    fresh_shape,
    fresh_size,
    fresh_type,
    fresh_value,
    retyped,
    shape_of,
)
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.patterns import patterns_of
from onnxdefs.drawing.settling import ATTRIBUTE_ELEMENTS, attribute_elements, sizes_within
from onnxdefs.drawing.values import AttributeValue, Dims, DrawnTensor, Element, Value, element_type_of
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import ElementType
from onnxdefs.values.typestrings import bare

_FLOATS = (0.25, 0.5, 0.75, 1.5, 2.0, 3.0)
_MOST_RANK = 6


class Proposer:
    """Proposes changes to one node. While it `mends` one, it tries more of the numbers in `scope`."""

    def __init__(
        self, node: DrawnNode, scope: Scope, examples: Sequence[DrawnNode], dice: Dice, mends: bool = False
    ) -> None:
        self._node, self._scope, self._examples, self._dice = node, scope, examples, dice
        self._schema, self._hints, self._borrowing = node.schema, hints_of(node.schema), 0.6 if mends else 0.1

    def change(self, subject: Subject) -> Alteration:
        node, position = self._node, subject.position
        match subject.aspect:
            case "attribute":
                return Alteration(subject, set_attribute(node, subject.name, self.attribute(subject.name)))
            case "dim":
                return Alteration(subject, node, {subject.name: self._part(subject.name)})
            case "output":
                return Alteration(
                    subject, self.with_output(position, not any(node.outputs[position : position + 1]))
                )
            case "input":
                return Alteration(
                    subject, self.with_input(position, not any(node.inputs[position : position + 1]))
                )
            case "type":
                return Alteration(subject, self.with_type(position, self._type(position)))
            case "shape":
                return Alteration(subject, self._reshaped(position))
            case "elements":
                return Alteration(subject, set_inputs(node, {position: self._refilled(position)}))

    def with_type(self, position: int, type_string: str) -> DrawnNode:
        """The inputs of the same type variable follow. So, at times, do others of the same element type."""
        node, old = self._node, element_type_of(self._input(position).type_string)
        changed, new = node.parameter(position), element_type_of(type_string)
        spreads, values = self._dice.chance(0.7), {}
        for at, value in enumerate(node.inputs):
            if value is None:
                continue
            parameter, alike = node.parameter(at), value.type_string.replace(f"({old})", f"({new})")
            if at == position or (parameter.type_str == changed.type_str and parameter.is_homogeneous):
                values[at] = retyped(value, type_string, self._sensible(at), self._dice)
            elif spreads and alike != value.type_string and alike in parameter.types:
                values[at] = retyped(value, alike, self._sensible(at), self._dice)
        return set_inputs(node, values)

    def with_shape(self, shapes: dict[int, Dims]) -> DrawnNode:
        return set_inputs(
            self._node, {at: self._value(at, self._input(at).type_string, shapes[at]) for at in shapes}
        )

    def with_input(self, position: int, is_present: bool) -> DrawnNode:
        """Optional neighbours may come or go with it, as many are needed in pairs."""
        positions = self._with_neighbours(self._schema.inputs, position)
        node = self._node
        for at in positions:
            if is_present != any(node.inputs[at : at + 1]):
                node = set_inputs(node, {at: self._newcomer(node, at) if is_present else None})
        return node

    def with_output(self, position: int, is_wanted: bool) -> DrawnNode:
        positions = self._with_neighbours(self._schema.outputs, position)
        return set_outputs(self._node, dict.fromkeys(positions, is_wanted))

    def _with_neighbours(self, parameters: Sequence[OpSchema.FormalParameter], position: int) -> list[int]:
        near = (at for at in (position - 1, position + 1) if 0 <= at < len(parameters))
        return [position, *(at for at in near if parameters[at].is_optional and self._dice.chance(0.15))]

    def _newcomer(self, node: DrawnNode, position: int) -> Value:
        parameter = node.parameter(position)
        kin = [
            v for at, v in enumerate(node.inputs) if v and node.parameter(at).type_str == parameter.type_str
        ]
        shown = [value for each in self._examples for value in each.inputs[position : position + 1] if value]
        if parameter.is_variadic and kin:
            return self._value(position, kin[-1].type_string, shape_of(kin[-1]))
        type_string = kin[0].type_string if kin else self._type(position)
        if shown and self._dice.chance(0.4):
            return retyped(self._dice.pick(shown), type_string, self._sensible(position), self._dice)
        return self._value(position, type_string, self._borrowed_shape())

    def _input(self, position: int) -> Value:
        value = self._node.inputs[position]
        assert value is not None
        return value

    def _hint(self, position: int) -> Hint:
        return self._hints.of_input(position, self._scope)

    def _sensible(self, position: int) -> Sensible:
        return self._hint(position).sensible(self._scope)

    def _value(self, position: int, type_string: str, shape: Dims) -> Value:
        return fresh_value(type_string, shape, self._sensible(position), self._dice)

    def _type(self, position: int) -> str:
        types = sorted(self._node.parameter(position).types)
        alike = [each for each in types if element_type_of(each) in self._element_types]
        return self._dice.pick(alike) if alike and self._borrows() else fresh_type(types, self._dice)

    def _refilled(self, position: int) -> Value:
        value, dice = self._input(position), self._dice
        if isinstance(value, DrawnTensor) and whole_numbers(value.dtype) and self._sensible(position) == ANY:
            fitting = [each for each in self._tuples if len(each) == value.size and holds(value.dtype, each)]
            if fitting and self._borrows():
                return DrawnTensor(value.dtype, value.shape, dice.pick(fitting))
            if self._borrows():
                small = Sensible(low=dice.between(-1, 1), high=dice.between(1, 4))
                return fresh_value(value.type_string, value.shape, small, dice)
        return self._value(position, value.type_string, shape_of(value))

    def _reshaped(self, position: int) -> DrawnNode:
        """An edit of one axis may reach the other inputs of that rank too."""
        shape, dice = shape_of(self._input(position)), self._dice
        if shapes := self._hint(position).fitting_shapes(self._scope, shape):
            return self.with_shape({position: dice.pick(shapes)})
        if self._borrows():
            return self.with_shape({position: self._borrowed_shape()})
        edit, spreads = self._edit(len(shape)), dice.chance(0.6)
        others = [
            (at, shape_of(v)) for at, v in enumerate(self._node.inputs) if v and not self._hint(at).keep
        ]
        alike = {at: edit(other) for at, other in others if spreads and shape and len(other) == len(shape)}
        return self.with_shape({**alike, position: edit(shape)})

    def _edit(self, rank: int) -> Callable[[Dims], Dims]:
        dice, size = self._dice, self._size()
        axis, kind = dice.between(0, max(rank - 1, 0)), dice.pick("sssiiddf")
        if kind == "f" or not rank:
            fresh = fresh_shape(dice)
            return lambda _: fresh
        if kind == "i" and rank < _MOST_RANK:
            axis = dice.between(0, rank)
            return lambda shape: (*shape[:axis], size, *shape[axis:])
        return lambda shape: (*shape[:axis], *[size] * (kind != "d"), *shape[axis + 1 :])

    def _size(self) -> int:
        sizes = [each for each in self._numbers if each > 0] if self._borrows() else []
        return (
            self._borrowed_number(sizes)
            if sizes
            else 0
            if self._dice.chance(0.04)
            else fresh_size(self._dice)
        )

    def _borrowed_number(self, numbers: Sequence[int]) -> int:
        a, b = self._dice.picks(numbers, 2)
        return self._dice.pick((a, a, a, a * b, a * 2, a // b if b > 0 and a % b == 0 else a + 1))

    def _borrowed_shape(self) -> Dims:
        """A shape that the node has elsewhere, or a part of one, or one that stretches to it."""
        dice = self._dice
        shape = dice.pick([each for each in self._tuples if all(map(is_size, each))] or [()])
        stretched = tuple(1 if dice.chance(0.3) else dim for dim in shape[dice.between(0, len(shape)) :])
        return dice.pick((shape, shape, stretched, stretched, (), (1,), (self._size(),), (len(shape),)))

    def _part(self, name: str) -> int | Dims:
        dice, hint, present = self._dice, self._hints.of(name), self._scope.get(name)
        sensible = hint.sensible(self._scope)
        if not patterns_of(self._schema).starred[name]:
            size = self._size()
            return size if sensible.admits(ElementType.INT64, [size]) else sizes_within(sensible, 1, dice)[0]
        if not isinstance(present, tuple) or self._borrows():
            return self._borrowed_shape()
        return self._edit(len(present))(present)

    def attribute(self, name: str) -> AttributeValue | None:
        formal, dice, hint = self._schema.attributes[name], self._dice, self._hints.of(name)
        present = self._node.attributes.get(name)
        if present is not None and not formal.required and dice.chance(0.3):
            return None
        shown = [each.attributes[name] for each in self._examples if name in each.attributes]
        sensible = hint.sensible(self._scope)
        if formal.type is OpSchema.AttrType.TENSOR:
            dtype = self._output_element_type()
            shape = dice.pick(hint.fitting_shapes(self._scope, ()) or [fresh_shape(dice)[:3]])
            return filled(dtype, shape, sensible, dice)
        is_free_text = ATTRIBUTE_ELEMENTS.get(formal.type) is ElementType.STRING and not formal.values
        if formal.type not in ATTRIBUTE_ELEMENTS or (
            is_free_text and not (sensible.among or sensible.wholes)
        ):
            texts = list(sensible.among) or shown
            return dice.pick(texts) if texts else present
        if sensible == ANY and (
            others := [each for each in formal.values if each not in (present, formal.default)]
        ):
            sensible = Sensible(among=(*others, *others, *formal.values))
        if not formal.type.name.endswith("S"):
            return self._items(formal, sensible, 1, shown)[0]
        elsewhere = [len(each) for each in (*self._tuples, *shown) if isinstance(each, tuple) and each]
        count = dice.pick(hint.lengths(self._scope) or [1, 2, 3, *elsewhere[:3]])
        return self._items(formal, sensible, count, shown)

    def _items(
        self, formal: OpSchema.Attribute, sensible: Sensible, count: int, shown: Iterable[AttributeValue]
    ) -> tuple[Element, ...]:
        dice = self._dice
        if sensible._replace(order=None) != ANY or formal.values:
            return attribute_elements(formal, sensible, count, dice)
        if formal.is_flag:
            return tuple(dice.picks((2,) if dice.chance(0.04) else (0, 1, 1 - bool(formal.default)), count))
        if formal.is_element_type:
            return tuple(int(self._output_element_type()) for _ in range(count))
        known = [
            x for each in (formal.default, *shown) for x in (each if isinstance(each, tuple) else (each,))
        ]
        low, high = formal.minimum, formal.maximum
        if ATTRIBUTE_ELEMENTS[formal.type] is ElementType.FLOAT:
            floats = [each for each in _FLOATS if _is_within(each, low, high)]
            return attribute_elements(formal, sensible._replace(among=tuple(floats)), count, dice)
        if "axis" in formal.name or "axes" in formal.name:
            rank = max((len(shape_of(value)) for value in self._node.inputs if value), default=1)
            low, high = -rank if low is None else low, rank - dice.chance(0.8) if high is None else high
            return Sensible(low=low, high=high, order="distinct").draw(ElementType.INT64, count, dice)
        if low is None:
            low = min([1, *(each for each in known if isinstance(each, int))])
        numbers = [each for each in self._numbers if _is_within(each, low, high)]
        if numbers and self._borrows():
            return tuple(self._borrowed_number(numbers) for _ in range(count))
        return attribute_elements(formal, sensible._replace(low=int(low)), count, dice)

    def _output_element_type(self) -> ElementType:
        types = sorted({bare(text) for each in self._schema.outputs for text in each.types})
        if self._element_types and self._borrows():
            return self._dice.pick(self._element_types)
        return element_type_of(fresh_type(types, self._dice)) or ElementType.FLOAT

    def _borrows(self) -> bool:
        return self._dice.chance(self._borrowing)

    @cached_property
    def _element_types(self) -> list[ElementType]:
        return [
            dtype for value in self._node.inputs if value and (dtype := element_type_of(value.type_string))
        ]

    @cached_property
    def _tuples(self) -> list[Dims]:
        """The shapes of the inputs, and the short lists of integers that the rules have read or made."""
        values = [*(shape_of(value) for value in self._node.inputs if value), *self._scope.values()]
        lists = (each for each in values if type(each) is tuple and len(each) <= 2 * _MOST_RANK)
        return list(dict.fromkeys(each for each in lists if all(type(item) is int for item in each)))

    @cached_property
    def _numbers(self) -> list[int]:
        numbers = [*(item for each in self._tuples for item in each), *self._scope.values()]
        return list(dict.fromkeys(each for each in numbers if type(each) is int and abs(each) < 1024))


def _is_within(number: float, low: float | None, high: float | None) -> bool:
    return (low is None or low <= number) and (high is None or number <= high)
