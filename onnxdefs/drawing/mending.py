"""From a changed node to a valid one: change what the broken rules read, and keep what helps."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from onnxdefs.drawing.changes import Alteration, Subject, subjects_of
from onnxdefs.drawing.dice import Dice
from onnxdefs.drawing.inspection import Assessment, Inspector
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.proposals import Proposer
from onnxdefs.drawing.settling import Settling
from onnxdefs.drawing.values import Container, DrawnTensor
from onnxdefs.rules.scope import Scope
from onnxdefs.rules.syntax import identifier

_HOPELESS = Assessment(1000)


class Draft(NamedTuple):
    node: DrawnNode
    assessed: Assessment


class Effort(NamedTuple):
    tries: int
    most_elements: int
    is_forced: bool = False
    """Whether the change holds even against the hints."""


class Mender:
    def __init__(self, inspector: Inspector, examples: Sequence[DrawnNode], dice: Dice) -> None:
        self._inspector, self._examples, self._dice = inspector, examples, dice

    def mended(self, change: Alteration, effort: Effort) -> Draft | None:
        """The subject of the change stays. Unless it is forced, a result that is not open is preferred."""
        held, dice = change.subject, self._dice
        draft, fallback = self._draft(change, held, effort), None
        for _ in range(effort.tries):
            blamed, faults = draft.assessed.blamed, draft.assessed.faults
            if not faults:
                blamed = frozenset().union(*self._inspector.open_results(*draft).values())
                fallback = fallback or draft
                if effort.is_forced or not blamed - {held.name} or dice.chance(0.15):
                    return draft
            scope = draft.assessed.scope or self._inspector.bare_scope(draft.node)
            if not (subjects := self._suspects(draft.node, scope, blamed, held)):
                break
            proposal = Proposer(draft.node, scope, self._examples, dice, mends=True).change(
                dice.pick(subjects)
            )
            if proposal.dims or (proposal.node != draft.node and _keeps(proposal.node, draft.node, held)):
                other = self._draft(proposal, held, effort)
                if other.assessed.faults < faults + (not faults or dice.chance(0.3)):
                    draft = other
        return fallback or (None if draft.assessed.faults else draft)

    def _draft(self, change: Alteration, held: Subject, effort: Effort) -> Draft:
        node = Settling(self._inspector, change, held, [held] * effort.is_forced, self._dice).settled()
        if node is None:
            return Draft(change.node, _HOPELESS)
        return Draft(node, self._inspector.assess(node, effort.most_elements))

    def _suspects(
        self, node: DrawnNode, scope: Scope, blamed: Collection[str], held: Subject
    ) -> list[Subject]:
        free = [each for each in subjects_of(node, scope) if each != held]
        return [each for each in free if self._name_in_rules(each) in blamed] or free

    def _name_in_rules(self, subject: Subject) -> str:
        if subject.aspect == "output":
            return "output_count"
        names = self._inspector.program.input_names
        return identifier(subject.name) if subject.name else names[min(subject.position, len(names) - 1)]


def _keeps(new: DrawnNode, old: DrawnNode, held: Subject) -> bool:
    """Whether a change of one thing has left the held one alone."""
    return held.aspect in ("attribute", "dim") or _state(new, held) == _state(old, held)


def _state(node: DrawnNode, subject: Subject) -> object:
    place = slice(subject.position, subject.position + 1)
    if subject.aspect == "output":
        return any(node.outputs[place])
    match subject.aspect, node.inputs[place]:
        case "type", (DrawnTensor() | Container() as value,):
            return value.type_string
        case "shape", (DrawnTensor() as value,):
            return value.shape
        case "elements", (value,):
            return value
        case _, values:
            return any(values)
