"""What a rule demands of the dims that it cannot decide on.

A requirement that came out unknown is evaluated once more, by closures that give a condition where the
usual ones give a truth.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal

from onnxdefs.rules.builtins.demands import stretching
from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.scope import Evaluate, Scope
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.conditions import Condition, all_of, any_of, at_least, equality, joined, negation
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation


def _membership(item: object, items: object) -> Condition:
    return any_of(equality(item, each) for each in items) if type(items) is tuple else UNKNOWN


_RELATIONS: dict[type, Callable[[object, object], Condition]] = {
    ast.Eq: equality,
    ast.NotEq: lambda a, b: negation(equality(a, b)),
    ast.GtE: at_least,
    ast.LtE: lambda a, b: at_least(b, a),
    ast.Lt: lambda a, b: negation(at_least(a, b)),
    ast.Gt: lambda a, b: negation(at_least(b, a)),
    ast.In: _membership,
    ast.NotIn: lambda a, b: negation(_membership(a, b)),
}


class ResidualCompiler(ExpressionCompiler):
    """Compiles expressions that are known to be in the language. `lets` has the text of each step."""

    def __init__(
        self,
        names: Collection[str],
        attributes: Mapping[str, str],
        outputs: Mapping[str, int],
        lets: Mapping[str, str],
    ) -> None:
        super().__init__(names, attributes, outputs)
        self._lets = lets
        self._steps: dict[str, Evaluate] = {}
        self._tests: set[ast.expr] = set()

    def compile(self, node: ast.expr) -> Evaluate:
        return self.condition(node) if node in self._tests else super().compile(node)

    def condition(self, node: ast.expr) -> Evaluate:
        match node:
            case ast.BoolOp(op, values):
                return _junction("or" if isinstance(op, ast.Or) else "and", list(map(self.condition, values)))
            case ast.UnaryOp(ast.Not(), operand):
                return _negated(self.condition(operand))
            case ast.IfExp():
                test, then, otherwise = map(self.condition, (node.test, node.body, node.orelse))
                cases = _junction("or", [_negated(test), then]), _junction("or", [test, otherwise])
                return _junction("and", cases)
            case ast.Compare(left, ops, others) if all(type(op) in _RELATIONS for op in ops):
                sides = list(map(self.compile, (left, *others)))
                links = zip(ops, sides, sides[1:], strict=False)
                return _junction("and", [_applied(_RELATIONS[type(op)], a, b) for op, a, b in links])
            case ast.Call(ast.Name("all" | "any" as name), [ast.GeneratorExp() as items]):
                self._tests.add(items.elt)
                return _quantified(all_of if name == "all" else any_of, self.compile_consumed(items))
            case ast.Call(ast.Name("broadcasts_to"), [shape, target]):
                return _applied(stretching, self.compile(shape), self.compile(target))
            case ast.Name(name) if name in self._lets and name not in self._loop_slots:
                return self._step(name)
        value = super().compile(node)
        return lambda scope: _as_condition(value(scope))

    def _step(self, name: str) -> Evaluate:
        """A `let` that is read as a test. It does not see the variables of a loop around the reader."""
        if name not in self._steps:
            outer, self._loop_slots = self._loop_slots, {}
            self._steps[name] = _once(f"<{name}>", self.condition(parse_expression(self._lets[name])))
            self._loop_slots = outer
        return self._steps[name]


def _as_condition(value: object) -> Condition:
    return negation(equality(value, 0)) if type(value) is Expr else truth(value)


def _once(key: str, test: Evaluate) -> Evaluate:
    return lambda scope: scope[key] if key in scope else scope.setdefault(key, test(scope))


def _negated(test: Evaluate) -> Evaluate:
    return lambda scope: negation(test(scope))


def _applied(relate: Callable[[object, object], Condition], left: Evaluate, right: Evaluate) -> Evaluate:
    return lambda scope: relate(left(scope), right(scope))


def _quantified(join: Callable[[Sequence[Condition]], Condition], items: Evaluate) -> Evaluate:
    return lambda scope: UNKNOWN if (parts := items(scope)) is UNKNOWN else join(parts)


def _junction(word: Literal["and", "or"], tests: Sequence[Evaluate]) -> Evaluate:
    def attempt(test: Evaluate, scope: Scope) -> Condition:
        try:
            part: Condition = test(scope)
        except (Violation, RuleFault):  # An earlier test was the guard against this.
            return UNKNOWN
        return part

    return tests[0] if len(tests) == 1 else lambda scope: joined(word, (attempt(t, scope) for t in tests))
