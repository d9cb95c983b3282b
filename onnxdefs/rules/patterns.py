"""Shape patterns, such as `(n, c, *size)`: they check a rank, bind names, and unify repeated ones."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from onnxdefs.rules import tree
from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.scope import Evaluate, Scope
from onnxdefs.rules.syntax import RuleError
from onnxdefs.rules.tree import Expression
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.conditions import equality
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import Dim, Shape, both, show


class Expectation(NamedTuple):
    """A dim that must equal an expression. It waits until every pattern has bound its names."""

    expression: Expression
    evaluate: Evaluate
    actual: Shape | Dim
    subject: str
    shape: tuple[Dim, ...]

    def verify(self, scope: Scope) -> None:
        expected = self.evaluate(scope)
        if expected is None or (condition := equality(self.actual, expected)) is True:
            return
        scope.demands.append(("dim-mismatch", condition))
        if condition is False:
            text = self.expression.span.text
            wanted = text if text == show(expected) else f"{text} = {show(expected)}"
            message = (
                f"{self.subject} has shape {show(self.shape)}, with {show(self.actual)} in place of {wanted}."
            )
            raise Violation("dim-mismatch", message)


class Match:
    """The state of matching all inputs of one node."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.origins: dict[str, tuple[str, tuple[Dim, ...]]] = {}
        self.expectations: list[Expectation] = []

    def bind(self, name: str, value: Shape | Dim, subject: str, shape: tuple[Dim, ...]) -> None:
        earlier = self.scope.get(name, UNKNOWN)
        try:
            merged = self.scope[name] = value if earlier is UNKNOWN else both(earlier, value)
        except Violation as violation:
            other, other_shape = self.origins[name]
            message = (
                f"{subject} has shape {show(shape)} and {other} has shape {show(other_shape)}, "
                f"but they must agree on {name}: {show(value)} is not {show(earlier)}."
            )
            raise Violation(violation.problem.code, message) from None
        if earlier is not UNKNOWN and earlier != value:
            self.scope.demands.append(("dim-mismatch", equality(earlier, value)))
        if merged is not earlier:
            self.origins[name] = subject, shape


Pattern = Callable[[Match, str, tuple[Dim, ...]], None]
_Entry = tuple[int, Expression, "str | Evaluate"]
"""A place in a pattern, what stands there, and the name that it binds or the value that it expects."""


def bound_names(node: Expression, taken: Collection[str]) -> Iterator[str]:
    """The names that a pattern introduces. One that is `taken` is compared with instead."""
    if isinstance(node, tree.Conditional):
        yield from bound_names(node.then, taken)
        yield from bound_names(node.otherwise, taken)
    for entry in map(tree.unstarred, node.items) if isinstance(node, tree.Tuple) else ():
        if isinstance(entry, tree.Name) and entry.name not in taken and entry.name != "_":
            yield entry.name


def compile_pattern(node: Expression, compiler: ExpressionCompiler, bound: Collection[str]) -> Pattern:
    if isinstance(node, tree.Conditional):
        then, otherwise = (compile_pattern(branch, compiler, bound) for branch in (node.then, node.otherwise))
        return _conditional(compiler.compile(node.test), then, otherwise)
    if not isinstance(node, tree.Tuple):
        message = "An input's shape is a tuple, such as (n, c, *size)."
        raise RuleError(message, node.span, "one dim is written (n,).")
    stars = [index for index, item in enumerate(node.items) if isinstance(item, tree.Starred)]
    if len(stars) > 1:
        raise RuleError("A pattern may have one starred entry at most.", node.items[stars[1]].span)
    entries: list[_Entry] = []
    for index, entry in enumerate(map(tree.unstarred, node.items)):
        if not isinstance(entry, tree.Name) or (entry.name not in bound and entry.name != "_"):
            entries.append((index, entry, compiler.compile(entry)))
        elif entry.name != "_":
            entries.append((index, entry, entry.name))
    return _positional(entries, stars[0] if stars else None, node)


def _conditional(test: Evaluate, then: Pattern, otherwise: Pattern) -> Pattern:
    def apply(match: Match, subject: str, shape: tuple[Dim, ...]) -> None:
        known = truth(test(match.scope))
        if known is not UNKNOWN:
            (then if known else otherwise)(match, subject, shape)

    return apply


def _positional(entries: list[_Entry], star: int | None, node: tree.Tuple) -> Pattern:
    fixed = len(node.items) - (star is not None)

    def apply(match: Match, subject: str, shape: tuple[Dim, ...]) -> None:
        extra = len(shape) - fixed
        if extra < 0 or (extra and star is None):
            rank = f"{fixed}{'' if star is None else ' or more'}"
            message = f"{subject} has shape {show(shape)}, but must have rank {rank}: {node.span.text}."
            raise Violation("rank-mismatch", message)
        for index, entry, meaning in entries:
            part: Shape | Dim
            if star is None or index < star:
                part = shape[index]
            else:
                part = shape[star : star + extra] if index == star else shape[index + extra - 1]
            if isinstance(meaning, str):
                match.bind(meaning, part, subject, shape)
            else:
                match.expectations.append(Expectation(entry, meaning, part, subject, shape))

    return apply
