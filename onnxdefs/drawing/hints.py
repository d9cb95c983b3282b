"""What a schema says for the sake of drawing, compiled: its `draw`, `open` and `rulings`."""

from __future__ import annotations

from typing import Any, NamedTuple

from onnxdefs.drawing.elements import ANY, Sensible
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
        exactly, among, low, high = (outcome(rule, scope) for rule in self[:4])
        return Sensible(_as_tuple(exactly), _as_tuple(among), low, high, self.order)

    def fitting_shapes(self, scope: Scope) -> list[Dims]:
        shapes = _as_tuple(outcome(self.shapes, scope)) or ()
        return [each for each in shapes if type(each) is tuple and all(map(is_size, each))]

    def item_count(self, scope: Scope) -> int | None:
        """The number of entries in a list, or of dims under a starred name."""
        exactly = _as_tuple(outcome(self.exactly, scope))
        length = outcome(self.length, scope) if exactly is None else len(exactly)
        return length if is_size(length) else None


NO_HINT = Hint()


def is_size(number: object) -> bool:
    return isinstance(number, int) and number >= 0


def _as_tuple(value: object) -> tuple[Any, ...] | None:
    return value if value is None or type(value) is tuple else (value,)


class Hints:
    def __init__(self, schema: OpSchema) -> None:
        self._program = program_of(schema)
        self.by_name: dict[str, Hint] = {}
        self.conditions: list[Rule] = []
        """What every drawn node meets, beyond being valid."""
        for name, entry in schema.draw.items():
            texts = entry.exactly, entry.among, entry.low, entry.high, entry.shapes, entry.length
            exactly, among, low, high, shapes, length = (
                rule.evaluate if text and (rule := self._compile(text)) else None for text in texts
            )
            self.by_name[name] = Hint(exactly, among, low, high, shapes, length, entry.order, entry.keep)
            if entry.that and (rule := self._compile(entry.that)):
                self.conditions.append(rule._replace(reads=rule.reads | {name}))
        self.open = [(each, rule) for each in schema.open.values() if (rule := self._compile(each.when))]
        self.rulings = [
            (each, rule) for each in schema.rulings.values() if (rule := self._compile(each.when))
        ]

    def of(self, name: str) -> Hint:
        return self.by_name.get(name, NO_HINT)

    def _compile(self, text: Snippet | None) -> Rule | None:
        """No text always holds. An inherited one that reads a name which has gone gives no rule."""
        compiler = self._program.compiler()
        try:
            evaluate = compiler.compile(parse_expression(text.text if text else "True"))
        except RuleError:
            return None
        return Rule(evaluate, self._program.reached(compiler.used))


def hints_of(schema: OpSchema) -> Hints:
    return schema._once(Hints)
