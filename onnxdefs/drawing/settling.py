"""After a change, the rest of a node follows the shape patterns and the hints of `draw`."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import TypeVar

from onnxdefs.drawing.changes import Alteration, Subject, set_attribute, set_inputs
from onnxdefs.drawing.dice import Dice
from onnxdefs.drawing.elements import Sensible, as_stored
from onnxdefs.drawing.hints import Hint, is_size, outcome
from onnxdefs.drawing.inspection import Inspector
from onnxdefs.drawing.making import filled, fresh_shape, fresh_size, fresh_tensor
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.patterns import Part, Slot, parts_of, patterns_of
from onnxdefs.drawing.values import AttributeValue, Container, Dims, DrawnTensor, Element, Value
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import ElementType

T = TypeVar("T")

_PASSES = 6
_A = OpSchema.AttrType
ATTRIBUTE_ELEMENTS = {
    **dict.fromkeys((_A.INT, _A.INTS), ElementType.INT64),
    **dict.fromkeys((_A.FLOAT, _A.FLOATS), ElementType.FLOAT),
    **dict.fromkeys((_A.STRING, _A.STRINGS), ElementType.STRING),
}


class Settling:
    """One node on its way. The others follow the `leading` subject, and hints pass over `forced` ones."""

    def __init__(
        self,
        inspector: Inspector,
        change: Alteration,
        leading: Subject,
        forced: Collection[Subject],
        dice: Dice,
    ) -> None:
        self.node, self._inspector, self._forced, self._dice = change.node, inspector, forced, dice
        self._hints, self._patterns = inspector.hints, patterns_of(inspector.schema)
        self._cached: Scope | None = None
        self._dims: dict[str, Part] = {}
        self._fixed_dims: set[str] = set()
        self._leaders = [each.position for each in (leading, change.subject) if each.aspect == "shape"]
        self._bind(self._leaders[:1] if leading.aspect == "shape" else [])
        if leading in forced:
            self._fixed_dims = set(self._dims)
        self._dims = {**change.dims, **self._dims}
        # An input that has just come has no shape of its own yet.
        newcomer = change.subject.position if change.subject.aspect == "input" else None
        self._bind([*self._leaders, *(at for at in range(len(self.node.inputs)) if at != newcomer)])

    def settled(self) -> DrawnNode | None:
        """None if the hints contradict each other for this node."""
        for _ in range(_PASSES):
            if not any([self._follow_hints(), self._follow_patterns(), self._follow_in_elements()]):
                return self.node
        return None

    @property
    def _scope(self) -> Scope:
        if self._cached is None:
            self._cached = self._inspector.bare_scope(self.node)
            self._cached.update(self._dims)
        return self._cached

    def _become(self, node: DrawnNode) -> bool:
        self.node, self._cached = node, None
        return True

    def _places(self, position: int) -> tuple[Slot, ...] | None:
        layout = self._patterns.layouts.get(self.node.parameter(position).name)
        return layout(self._scope) if layout else None

    def _bind(self, positions: list[int]) -> None:
        for position in positions:
            if isinstance(value := self.node.inputs[position], DrawnTensor) and (
                places := self._places(position)
            ):
                for place, part in zip(places, parts_of(value.shape, places) or (), strict=False):
                    if place.name:
                        self._dims.setdefault(place.name, part)
        self._cached = None

    def _follow_hints(self) -> bool:
        changed = False
        for name, hint in self._hints.by_name.items():
            if name in self._dims and name not in self._fixed_dims:
                if (dims := self._sensible_dims(self._dims[name], hint)) != self._dims[name]:
                    self._dims[name] = dims
                    changed = self._become(self.node)
            elif name in self.node.attributes and Subject("attribute", name) not in self._forced:
                value = self.node.attributes[name]
                if (sensible := self._sensible_attribute(name, value, hint)) is not value:
                    changed = self._become(set_attribute(self.node, name, sensible))
        return changed

    def _sensible_dims(self, part: Part, hint: Hint) -> Part:
        dims, sensible = part if isinstance(part, tuple) else (part,), hint.sensible(self._scope)
        if isinstance(part, tuple) and len(dims) not in (lengths := hint.lengths(self._scope) or [len(dims)]):
            count = self._dice.pick(lengths)
            dims = (*dims, *fresh_shape(self._dice, count))[:count]
        if not sensible.admits(ElementType.INT64, dims):
            dims = sizes_within(sensible, len(dims), self._dice)
        return dims if isinstance(part, tuple) else dims[0]

    def _sensible_attribute(self, name: str, value: AttributeValue, hint: Hint) -> AttributeValue:
        sensible, formal = hint.sensible(self._scope), self.node.schema.attributes[name]
        if isinstance(value, DrawnTensor):
            shape = self._one_of(hint.fitting_shapes(self._scope, value.shape), value.shape)
            fits = shape == value.shape and sensible.admits(value.dtype, value.elements)
            return value if fits else filled(value.dtype, shape, sensible, self._dice)
        if (dtype := ATTRIBUTE_ELEMENTS.get(formal.type)) is None:
            return value
        items = [
            x for x in (value if isinstance(value, tuple) else (value,)) if not isinstance(x, DrawnTensor)
        ]
        count = self._one_of(hint.lengths(self._scope), len(items)) if isinstance(value, tuple) else 1
        if count == len(items) and sensible.admits(dtype, as_stored(dtype, items)):
            return value
        drawn = attribute_elements(formal, sensible, count, self._dice)
        return drawn if isinstance(value, tuple) else drawn[0]

    def _one_of(self, choices: list[T], present: T) -> T:
        return self._dice.pick(choices) if choices and present not in choices else present

    def _tensors(self, aspect: str) -> Iterator[tuple[int, DrawnTensor]]:
        forced = [each.position for each in self._forced if each.aspect in (aspect, "elements")]
        for position in range(len(self.node.inputs)):
            if isinstance(value := self.node.inputs[position], DrawnTensor) and position not in forced:
                yield position, value

    def _follow_patterns(self) -> bool:
        changed = False
        for position, tensor in self._tensors("shape"):
            places = self._places(position)
            by_pattern = tensor.shape if places is None else self._shape_at(places, tensor.shape)
            hint = self._hints.of_input(position, self._scope)
            shapes = hint.fitting_shapes(self._scope, by_pattern)
            shape = tensor.shape if tensor.shape in shapes else self._one_of(shapes, by_pattern)
            if shape != tensor.shape:
                value = fresh_tensor(tensor.dtype, shape, hint.sensible(self._scope), self._dice)
                changed = self._become(set_inputs(self.node, {position: value}))
            if shape != by_pattern:
                self._rebind(position)
        return changed

    def _rebind(self, position: int) -> None:
        for place in self._places(position) or ():
            if place.name and place.name not in self._fixed_dims:
                self._dims.pop(place.name, None)
        self._bind([position, *range(len(self.node.inputs))])

    def _shape_at(self, places: tuple[Slot, ...], present: Dims) -> Dims:
        parts, shape = parts_of(present, places), list[int]()
        for index, place in enumerate(places):
            part = self._dims.get(place.name) if place.name else outcome(place.expected, self._scope)
            if part is None or not all(map(is_size, part if isinstance(part, tuple) else (part,))):
                part = parts[index] if parts else self._fresh_part(place)
            if place.name and place.name not in self._dims:
                self._dims[place.name], self._cached = part, None
            shape += part if isinstance(part, tuple) else (part,)
        return tuple(shape)

    def _fresh_part(self, place: Slot) -> Part:
        return (
            fresh_shape(self._dice, self._dice.between(0, 2)) if place.is_starred else fresh_size(self._dice)
        )

    def _follow_in_elements(self) -> bool:
        changed = False
        for position, tensor in self._tensors("elements"):
            sensible = self._hints.of_input(position, self._scope).sensible(self._scope)
            if tensor.elements and not sensible.admits(tensor.dtype, tensor.elements):
                value = fresh_tensor(tensor.dtype, tensor.shape, sensible, self._dice)
                changed = self._become(set_inputs(self.node, {position: value}))
        return changed


def sizes_within(sensible: Sensible, count: int, dice: Dice) -> Dims:
    within = sensible._replace(low=1) if sensible.low is None and sensible.high != 0 else sensible
    return tuple(max(int(each), 0) for each in within.draw(ElementType.INT64, count, dice))


def attribute_elements(
    formal: OpSchema.Attribute, sensible: Sensible, count: int, dice: Dice
) -> tuple[Element, ...]:
    """What the hint leaves open comes from the attribute's own values and bounds."""
    low = formal.minimum if sensible.low is None else sensible.low
    high = formal.maximum if sensible.high is None else sensible.high
    dtype = ATTRIBUTE_ELEMENTS[formal.type]
    if high is None and isinstance(low, int) and dtype is ElementType.INT64:
        high = low + dice.pick((1, 2, 2, 3, 6))
    among = sensible.among or tuple(formal.values)
    return sensible._replace(among=among, low=low, high=high).draw(dtype, count, dice)


def finished(node: DrawnNode, inspector: Inspector, dice: Dice) -> DrawnNode:
    """A valid node, with the elements of its large tensors too."""

    def with_elements(value: Value, position: int) -> Value:
        if isinstance(value, Container):
            return replace(value, items=tuple(with_elements(item, position) for item in value.items))
        if len(value.elements) == value.size:
            return value
        scope = inspector.scope(node)
        return filled(
            value.dtype, value.shape, inspector.hints.of_input(position, scope).sensible(scope), dice
        )

    inputs = (value and with_elements(value, position) for position, value in enumerate(node.inputs))
    return replace(node, inputs=tuple(inputs))
