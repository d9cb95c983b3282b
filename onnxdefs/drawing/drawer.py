"""The valid nodes of one operator version: a walk from its examples, one mended change at a time."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import cycle, islice

from onnxdefs.drawing.changes import Alteration, Subject, set_attribute, set_inputs, set_outputs, subjects_of
from onnxdefs.drawing.dice import Dice
from onnxdefs.drawing.elements import as_stored, holds
from onnxdefs.drawing.hints import outcome
from onnxdefs.drawing.inspection import Assessment, Inspector
from onnxdefs.drawing.making import shape_of
from onnxdefs.drawing.mending import Draft, Effort, Mender
from onnxdefs.drawing.models import model_of
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.proposals import Proposer
from onnxdefs.drawing.settling import finished
from onnxdefs.drawing.shrinking import bulk, reductions
from onnxdefs.drawing.starts import bare_node, example_nodes
from onnxdefs.drawing.values import AttributeValue, DrawnTensor, Element, element_type_of
from onnxdefs.proto import ModelProto
from onnxdefs.proto.tensors import MAX_COUNT
from onnxdefs.registry import Registry
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.values.elements import ElementType
from onnxdefs.values.value_types import ValueType

_WALKING = Effort(tries=6, most_elements=2048)
_STARTING = Effort(tries=80, most_elements=2048)
_ON_REQUEST = Effort(tries=15, most_elements=1 << 20, is_forced=True)
_ATTEMPTS_ON_REQUEST = 3
_MOST_REPEATS = 40
"""After so many steps in a row that bring nothing new, an operator is taken to have no more nodes."""

_NOTHING = Subject("attribute")


class Drawer:
    """Draws valid nodes with data. The same seed gives the same nodes, and the same answers to requests."""

    def __init__(self, schema: OpSchema, registry: Registry, opset: int | None = None, seed: int = 0) -> None:
        self.schema, self.registry, self.opset, self.seed = (
            schema,
            registry,
            opset or schema.since_version,
            seed,
        )
        self._inspector = Inspector(schema, registry, self.opset)
        self._last: tuple[DrawnNode, int, Assessment] | None = None
        self._examples = list(example_nodes(schema, self.opset, self._dice("examples")))

    def __iter__(self) -> Iterator[DrawnNode]:
        return _distinct(self._walk(self._dice("walk")))

    def nodes(self, count: int) -> list[DrawnNode]:
        return list(islice(self, count))

    def neighbours(self, node: DrawnNode, name: str | None = None) -> Iterator[DrawnNode]:
        """Valid nodes that are one random change away: of any kind, or of the attribute or input `name`."""
        dice, start = self._dice("neighbours", node), Draft(node, self._assess(node))
        free = (each for each in subjects_of(node, self.scope(node)) if name in (None, each.name_in(node)))
        subjects = cycle(_deck(node, list(free), dice))
        steps = (self._finished(self._step(start, subject, dice).node, dice) for subject in subjects)
        return (each for each in _distinct(steps) if each != node)

    def smaller(self, node: DrawnNode) -> Iterator[DrawnNode]:
        """Valid nodes of less bulk, the boldest first."""
        dice, scope = self._dice("smaller", node), self.scope(node)
        mender, effort = self._mender(dice), Effort(tries=4, most_elements=_room_of(node))
        for change in reductions(node, subjects_of(node, scope), self._proposer(node, scope, dice)):
            if (draft := mender.mended(change, effort)) and bulk(draft.node) < bulk(node):
                yield self._finished(draft.node, dice)

    def is_valid(self, node: DrawnNode) -> bool:
        """Whether it meets the schema's rules, and each `that` of its `draw`."""
        return not self._assess(node).faults

    def unmet_conditions(self, node: DrawnNode) -> set[str]:
        """The names under `draw` whose `that` it does not meet."""
        return self._inspector.unmet_conditions(node)

    def open_results(self, node: DrawnNode) -> tuple[str, ...]:
        """Why the standard does not fix the numbers that a valid node gives. Empty if it does."""
        return tuple(self._inspector.open_results(node, self._assess(node)))

    def wrong_oracles(self, node: DrawnNode) -> set[str]:
        """Those that the schema's rulings take to be wrong for a valid node."""
        scope, rulings = self.scope(node), self._inspector.hints.rulings
        return {name for ruling, rule in rulings if outcome(rule.evaluate, scope) for name in ruling.wrong}

    def outputs(self, node: DrawnNode) -> list[ValueType]:
        """What inference finds for each output of a valid node, given all its data."""
        return list(self._assess(node).outputs)

    def scope(self, node: DrawnNode) -> Scope:
        return self._inspector.scope(node)

    def model(self, node: DrawnNode) -> ModelProto:
        return model_of(node, self.registry, self.outputs(node))

    def with_attribute(self, node: DrawnNode, name: str, value: AttributeValue | None) -> DrawnNode | None:
        return self._request(node, Subject("attribute", name), lambda _: set_attribute(node, name, value))

    def with_type(self, node: DrawnNode, position: int, wish: ElementType | str) -> DrawnNode | None:
        """`wish` is a type string, or the element type within the input's present one."""
        present = value.type_string if (value := node.inputs[position]) else ""
        text = (
            wish if isinstance(wish, str) else present.replace(f"({element_type_of(present)})", f"({wish})")
        )
        if not present or text not in node.parameter(position).types:
            return None
        return self._request(node, Subject("type", "", position), lambda by: by.with_type(position, text))

    def with_shape(self, node: DrawnNode, position: int, shape: Sequence[int]) -> DrawnNode | None:
        if node.inputs[position] is None:
            return None
        return self._request(
            node, Subject("shape", "", position), lambda by: by.with_shape({position: (*shape,)})
        )

    def with_elements(self, node: DrawnNode, position: int, elements: Sequence[Element]) -> DrawnNode | None:
        """With another number of elements, the input becomes a list of them."""
        if not isinstance(old := node.inputs[position], DrawnTensor) or not holds(old.dtype, elements):
            return None
        shape = old.shape if len(elements) == old.size else (len(elements),)
        changed = set_inputs(node, {position: DrawnTensor(old.dtype, shape, as_stored(old.dtype, elements))})
        return self._request(node, Subject("elements", "", position), lambda _: changed)

    def with_input(self, node: DrawnNode, position: int, is_present: bool) -> DrawnNode | None:
        def change(by: Proposer) -> DrawnNode:
            return by.with_input(position, True) if is_present else set_inputs(node, {position: None})

        return self._request(node, Subject("input", "", position), change)

    def with_output(self, node: DrawnNode, position: int, is_wanted: bool) -> DrawnNode | None:
        return self._request(
            node, Subject("output", "", position), lambda _: set_outputs(node, {position: is_wanted})
        )

    def _request(
        self, node: DrawnNode, subject: Subject, change: Callable[[Proposer], DrawnNode]
    ) -> DrawnNode | None:
        dice = self._dice(subject, node)
        for _ in range(_ATTEMPTS_ON_REQUEST):
            changed = change(self._proposer(node, self.scope(node), dice))
            if draft := self._mender(dice).mended(Alteration(subject, changed), _ON_REQUEST):
                return self._finished(draft.node, dice)
        return None

    def _walk(self, dice: Dice) -> Iterator[DrawnNode]:
        starts, deck = self._starts, list[Subject]()
        yield from (self._finished(start.node, dice) for start in starts[:1])
        draft = None
        while starts:
            reached = dice.pick(starts) if draft is None or dice.chance(0.08) else draft
            subjects = subjects_of(reached.node, self.scope(reached.node))
            for _ in range(2 + len(subjects) // 5):
                deck = deck or _deck(
                    reached.node, subjects, dice
                )  # So every subject has its turn before any has two.
                reached = self._step(reached, deck.pop() if deck else _NOTHING, dice)
            if dice.chance(0.5):
                reached = self._in_float(reached, dice)
            # Little follows from an empty tensor or an open result, so the walk does not go on from there.
            is_empty = any(value and 0 in shape_of(value) for value in reached.node.inputs)
            draft = draft if is_empty or any(self._inspector.open_results(*reached).values()) else reached
            tensors = [at for at, value in enumerate(reached.node.inputs) if isinstance(value, DrawnTensor)]
            share = dice.pick((0, 0, 0.5, 1))
            constants = frozenset(at for at in tensors if dice.chance(share if at else 0.05))
            yield self._finished(replace(reached.node, constants=constants), dice)

    def _step(self, draft: Draft, subject: Subject, dice: Dice) -> Draft:
        """The same draft, if it lacks the subject or the change cannot be mended."""
        if subject not in subjects_of(draft.node, scope := self.scope(draft.node)):
            return draft
        return self._mended(draft, self._proposer(draft.node, scope, dice).change(subject), dice)

    def _in_float(self, draft: Draft, dice: Dice) -> Draft:
        """Most runtimes have most operators in float, so such nodes tell the most."""
        node, wish = draft.node, f"tensor({ElementType.FLOAT})"
        first = next(iter(node.inputs), None)
        if (
            not isinstance(first, DrawnTensor)
            or first.type_string == wish
            or wish not in node.parameter(0).types
        ):
            return draft
        changed = self._proposer(node, self.scope(node), dice).with_type(0, wish)
        return self._mended(draft, Alteration(Subject("type", "", 0), changed), dice)

    def _mended(self, draft: Draft, change: Alteration, dice: Dice) -> Draft:
        return (
            self._mender(dice).mended(change, _WALKING._replace(most_elements=_room_of(draft.node))) or draft
        )

    @cached_property
    def _starts(self) -> list[Draft]:
        """The examples, made small where they are not. One that breaks a rule is the last resort."""
        dice = self._dice("starts")
        mender = self._mender(dice)
        valid = [node for node in self._examples if not self._assess(node, MAX_COUNT).faults]
        bare = (
            self._with_required_attributes(bare_node(self.schema, self.opset, dice), dice) for _ in range(8)
        )
        for nodes, effort in (
            (valid, _STARTING),
            (valid, _ON_REQUEST),
            (self._examples, _STARTING),
            (bare, _STARTING),
        ):
            if starts := [
                each for node in nodes if (each := mender.mended(Alteration(_NOTHING, node), effort))
            ]:
                return starts
        return []

    def _with_required_attributes(self, node: DrawnNode, dice: Dice) -> DrawnNode:
        for name in (name for name, formal in self.schema.attributes.items() if formal.required):
            proposer = self._proposer(node, self._inspector.bare_scope(node), dice)
            node = set_attribute(node, name, proposer.attribute(name))
        return node

    def _assess(self, node: DrawnNode, most_elements: int = _ON_REQUEST.most_elements) -> Assessment:
        """Several questions in a row are often about one node."""
        last = self._last
        if last is None or last[0] is not node or last[1] != most_elements:
            last = self._last = node, most_elements, self._inspector.assess(node, most_elements)
        return last[2]

    def _finished(self, node: DrawnNode, dice: Dice) -> DrawnNode:
        return finished(node, self._inspector, dice)

    def _proposer(self, node: DrawnNode, scope: Scope, dice: Dice) -> Proposer:
        return Proposer(node, scope, self._examples, dice)

    def _mender(self, dice: Dice) -> Mender:
        return Mender(self._inspector, self._examples, dice)

    def _dice(self, *purpose: object) -> Dice:
        return Dice(self.seed, self.schema.domain, self.schema.label, *purpose)


def _deck(node: DrawnNode, subjects: list[Subject], dice: Dice) -> list[Subject]:
    """An enumeration comes up more often, and so does the first shape, since much follows from that."""
    first_shape = [each for each in subjects if each.aspect == "shape"][:1]
    choices = [
        each for each in subjects if each.aspect == "attribute" and node.schema.attributes[each.name].values
    ]
    return dice.shuffled([*subjects, *first_shape * 2, *choices])


def _room_of(node: DrawnNode) -> int:
    """The most elements that a tensor may have in the nodes around this one."""
    return max([_WALKING.most_elements, *(math.prod(shape_of(value)) for value in node.inputs if value)])


def _distinct(nodes: Iterator[DrawnNode]) -> Iterator[DrawnNode]:
    seen, repeats = set[DrawnNode](), 0
    for node in nodes:
        repeats = repeats + 1 if node in seen else 0
        if repeats > _MOST_REPEATS:
            return
        if not repeats:
            seen.add(node)
            yield node
