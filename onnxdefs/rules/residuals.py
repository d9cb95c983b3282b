"""What a rule demands of the dims that it cannot decide on.

A requirement that came out unknown is evaluated once more, by closures that give a condition where the
usual ones give a truth. So is the test of `granted`.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import Literal

from onnxdefs.rules import tree
from onnxdefs.rules.builtins.demands import stretching
from onnxdefs.rules.evaluation import binary, tentatively
from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.scope import GRANT, Evaluate, Scope
from onnxdefs.rules.signs import SIGNS
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.rules.tree import Expression
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.conditions import Condition, all_of, any_of, equality, joined, negation
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation


class ResidualCompiler(ExpressionCompiler):
    """Compiles expressions, and also tests as conditions. `lets` has the text of each step."""

    def __init__(
        self,
        names: Collection[str],
        attributes: Mapping[str, str],
        outputs: Mapping[str, int],
        lets: Mapping[str, Snippet],
    ) -> None:
        super().__init__(names, attributes, outputs)
        self._lets = lets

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
            case tree.Invocation() if node.keywords or tree.has_star(node.arguments):
                pass
            case tree.Invocation("all" | "any" as name, [tree.Generator() as items]):
                tests = self._generator(items, self.condition, is_kept=False)
                return _quantified(all_of if name == "all" else any_of, tests)
            case tree.Invocation("broadcasts_to", [_, _] as arguments):
                return binary(stretching, *(self.compile(tree.unstarred(each)) for each in arguments))
            case tree.Name(name) if name in self._lets and name not in self._loop_slots:
                self._name(node)
                return self._step(name)
        value = self.compile(node)
        return lambda scope: _as_condition(value(scope))

    def _step(self, name: str) -> Evaluate:
        """A `let` that is read as a test. It is compiled when first run, apart from any loop around it."""
        key = f"<{name}>"

        @cache
        def test() -> Evaluate:
            compiler = ResidualCompiler(self.names, self.attributes, self.outputs, self._lets)
            return compiler.condition(parse_expression(self._lets[name].text))

        return lambda scope: scope[key] if key in scope else scope.setdefault(key, test()(scope))

    def _call(self, node: tree.Invocation, is_kept: bool) -> Evaluate:
        match node:
            case tree.Invocation("granted", [test]) if not (node.keywords or isinstance(test, tree.Starred)):
                return _granted(self.condition(test))
        return super()._call(node, is_kept)


def remainder(test: Evaluate, scope: Scope) -> Condition:
    """The condition that a test comes to. It demands nothing, and is unknown if it cannot be evaluated."""
    try:
        condition: Condition = tentatively(test, scope)
    except (Violation, RuleFault, RecursionError):  # The last comes of too long a chain of `let`.
        return UNKNOWN
    return condition


def _granted(test: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        condition = remainder(test, scope)
        return condition if type(condition) is bool else GRANT in scope and scope[GRANT](condition)

    return evaluate


def _as_condition(value: object) -> Condition:
    return negation(equality(value, 0)) if type(value) is Expr else truth(value)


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
