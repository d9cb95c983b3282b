"""What a schema says for the sake of drawing, compiled: its `draw`, `open` and `rulings`."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from onnxdefs.drawing.elements import ANY, Sensible
from onnxdefs.drawing.nodes import parameter_at
from onnxdefs.drawing.values import Dims
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import Evaluate, Scope
from onnxdefs.rules.syntax import RuleError, parse_expression
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Violation


class Rule(NamedTuple):
    evaluate: Evaluate
    reads: set[str]


def outcome(evaluate: Evaluate | None, scope: Scope) -> Any:
    """The value of a rule. It is None unless all of it is known, as it often is not in a node half made."""
    try:
        value = evaluate(scope) if evaluate else None
    except (Violation, RuleFault, OverBudget):
        return None
    return value if _is_known(value) else None


def _is_known(value: object) -> bool:
    return all(map(_is_known, value)) if type(value) is tuple else value is not UNKNOWN


class Hint(NamedTuple):
    """The entry of one input, attribute or dim. A rule that gives None asks for nothing."""

    exactly: Evaluate | None = None
    among: Evaluate | None = None
    low: Evaluate | None = None
    high: Evaluate | None = None
    shapes: Evaluate | None = None
    length: Evaluate | None = None
    order: str | None = None
    keep: bool = False

    def sensible(self, scope: Scope) -> Sensible:
        if self is NO_HINT:
            return ANY
        exactly, among = (_as_tuple(outcome(rule, scope)) for rule in (self.exactly, self.among))
        if exactly is not None:
            return Sensible(wholes=(exactly,))
        if among and all(type(each) is tuple for each in among):
            return Sensible(wholes=among)
        return Sensible((), among or (), outcome(self.low, scope), outcome(self.high, scope), self.order)

    def lengths(self, scope: Scope) -> list[int]:
        """The choices for the number of items. It is empty if any will do."""
        if self is NO_HINT:
            return []
        wholes = self.sensible(scope).wholes if self.exactly or self.among else ()
        return list(map(len, wholes)) or list(filter(is_size, [outcome(self.length, scope)]))

    def fitting_shapes(self, scope: Scope, present: Dims) -> list[Dims]:
        """Likewise. Where only the number of elements is asked for, a shape that has it can stay."""
        shapes = _as_tuple(outcome(self.shapes, scope)) or ()
        stated = [each for each in shapes if type(each) is tuple and all(map(is_size, each))]
        return stated or [
            present if count == math.prod(present) else (count,) for count in self.lengths(scope)
        ]


NO_HINT = Hint()


def is_size(number: object) -> bool:
    return isinstance(number, int) and number >= 0


def _as_tuple(value: object) -> tuple[Any, ...] | None:
    return value if value is None or type(value) is tuple else (value,)


class Hints:
    def __init__(self, schema: OpSchema) -> None:
        self._program = program_of(schema)
        self.by_name: dict[str, Hint] = {}
        self.conditions: dict[str, Rule] = {}
        """What every drawn node meets, beyond being valid."""
        for name, entry in schema.draw.items():
            texts = entry.exactly, entry.among, entry.low, entry.high, entry.shapes, entry.length
            exactly, among, low, high, shapes, length = (
                rule.evaluate if text and (rule := self.compile(text)) else None for text in texts
            )
            self.by_name[name] = Hint(exactly, among, low, high, shapes, length, entry.order, entry.keep)
            if entry.that and (rule := self.compile(entry.that)):
                self.conditions[name] = rule._replace(reads=rule.reads | {name})
        self.open = [(each, rule) for each in schema.open.values() if (rule := self.compile(each.when))]
        self.rulings = [(each, rule) for each in schema.rulings.values() if (rule := self.compile(each.when))]

    def of(self, name: str) -> Hint:
        return self.by_name.get(name, NO_HINT)

    def of_input(self, position: int, scope: Scope) -> Hint:
        """This also tells the scope which member of a variadic input is meant."""
        inputs = self._program.schema.inputs
        scope["index"] = position + 1 - len(inputs)
        return self.of(parameter_at(inputs, position).name)

    def compile(self, text: Snippet | None) -> Rule | None:
        """No text always holds. An inherited one that reads a name which has gone gives no rule."""
        compiler = self._program.compiler("index")
        try:
            evaluate = compiler.compile(parse_expression(text.text if text else "True"))
        except RuleError:
            return None
        return Rule(evaluate, self._program.reached(compiler.used))


def hints_of(schema: OpSchema) -> Hints:
    return schema._once(Hints)
