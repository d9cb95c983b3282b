"""What a rule demands of the dims that it cannot decide on.

A requirement that came out unknown is evaluated once more, by closures that give a condition where the
usual ones give a truth.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal

from onnxdefs.rules import tree
from onnxdefs.rules.builtins.demands import stretching
from onnxdefs.rules.evaluation import binary
from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.scope import Evaluate, Scope
from onnxdefs.rules.signs import SIGNS
from onnxdefs.rules.tree import Expression
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.conditions import Condition, all_of, any_of, equality, joined, negation
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation


class ResidualCompiler(ExpressionCompiler):
    """Compiles expressions that are known to be in the language."""

    def __init__(
        self,
        names: Collection[str],
        attributes: Mapping[str, str],
        outputs: Mapping[str, int],
        lets: Mapping[str, Expression],
    ) -> None:
        super().__init__(names, attributes, outputs)
        self._lets = lets
        self._steps: dict[str, Evaluate] = {}

    def condition(self, node: Expression) -> Evaluate:
        match node:
            case tree.Operation("and" | "or" as word, operands):
                return _junction(word, list(map(self.condition, operands)))
            case tree.Operation("not", [operand]):
                return _negated(self.condition(operand))
            case tree.Operation(sign, [left, right]) if relate := SIGNS[sign].condition:
                return binary(relate, self.compile(left), self.compile(right))
            case tree.Chain():
                return self.condition(node.conjunction())
            case tree.Conditional():
                test, then, otherwise = map(self.condition, (node.test, node.then, node.otherwise))
                cases = _junction("or", [_negated(test), then]), _junction("or", [test, otherwise])
                return _junction("and", cases)
            case tree.Invocation("all" | "any" as name, [tree.Generator() as items]):
                tests = self._generator(items, self.condition, is_kept=False)
                return _quantified(all_of if name == "all" else any_of, tests)
            case tree.Invocation("broadcasts_to", arguments) if not tree.has_star(arguments):
                return binary(stretching, *(self.compile(tree.unstarred(each)) for each in arguments))
            case tree.Name(name) if name in self._lets and name not in self._loop_slots:
                return self._step(name)
        value = self.compile(node)
        return lambda scope: _as_condition(value(scope))

    def _step(self, name: str) -> Evaluate:
        """A `let` that is read as a test. It does not see the variables of a loop around the reader."""
        if name not in self._steps:
            outer, self._loop_slots = self._loop_slots, {}
            self._steps[name] = _once(f"<{name}>", self.condition(self._lets[name]))
            self._loop_slots = outer
        return self._steps[name]


def _as_condition(value: object) -> Condition:
    return negation(equality(value, 0)) if type(value) is Expr else truth(value)


def _once(key: str, test: Evaluate) -> Evaluate:
    return lambda scope: scope[key] if key in scope else scope.setdefault(key, test(scope))


def _negated(test: Evaluate) -> Evaluate:
    return lambda scope: negation(test(scope))


def _quantified(join: Callable[[Sequence[Condition]], Condition], items: Evaluate) -> Evaluate:
    return lambda scope: UNKNOWN if (parts := items(scope)) is UNKNOWN else join(parts)


def _junction(word: Literal["and", "or"], tests: Sequence[Evaluate]) -> Evaluate:
    def attempt(test: Evaluate, scope: Scope) -> Condition:
        try:
            part: Condition = test(scope)
        except (Violation, RuleFault):  # An earlier test was the guard against this.
            return UNKNOWN
        return part

    return lambda scope: joined(word, (attempt(test, scope) for test in tests))
