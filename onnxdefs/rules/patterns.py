"""Shape patterns, such as `(n, c, *size)`: they check a rank, bind names, and unify repeated ones."""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.scope import Evaluate, Scope
from onnxdefs.rules.syntax import RuleError
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.conditions import equality
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import Dim, Shape, both, show


class Entry(NamedTuple):
    """One place in a pattern: a name to bind, an expression to compare with, or neither for `_`."""

    text: str
    binds: bool
    expected: Evaluate | None


class Comparison(NamedTuple):
    """A dim that must equal an expression. It waits until every pattern has bound its names."""

    entry: Entry
    actual: Shape | Dim
    subject: str
    shape: tuple[Dim, ...]

    def verify(self, scope: Scope) -> None:
        expected = self.entry.expected(scope) if self.entry.expected else None
        if expected is None or (condition := equality(self.actual, expected)) is True:
            return
        scope.demands.append(("dim-mismatch", condition))
        if condition is False:
            text = self.entry.text
            wanted = text if text == show(expected) else f"{text} = {show(expected)}"
            message = (
                f"{self.subject} has shape {show(self.shape)}, with {show(self.actual)} in place of {wanted}."
            )
            raise Violation("dim-mismatch", message)


class Match:
    """The state of matching all inputs of one node."""

    __slots__ = ("scope", "origins", "comparisons")

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.origins: dict[str, tuple[str, tuple[Dim, ...]]] = {}
        self.comparisons: list[Comparison] = []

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


def bound_names(node: ast.expr, taken: Collection[str]) -> Iterator[str]:
    """The names that a pattern introduces. One that is `taken` is compared with instead."""
    if isinstance(node, ast.IfExp):
        yield from bound_names(node.body, taken)
        yield from bound_names(node.orelse, taken)
    for item in node.elts if isinstance(node, ast.Tuple) else ():
        inner = item.value if isinstance(item, ast.Starred) else item
        if isinstance(inner, ast.Name) and inner.id not in taken and inner.id != "_":
            yield inner.id


def compile_pattern(node: ast.expr, compiler: ExpressionCompiler, bound: Collection[str]) -> Pattern:
    if isinstance(node, ast.IfExp):
        then, otherwise = (compile_pattern(branch, compiler, bound) for branch in (node.body, node.orelse))
        return _conditional(compiler.compile(node.test), then, otherwise)
    if not isinstance(node, ast.Tuple):
        raise RuleError(
            "An input's shape is a tuple, such as (n, c, *size).", node, "one dim is written (n,)."
        )
    stars = [index for index, item in enumerate(node.elts) if isinstance(item, ast.Starred)]
    if len(stars) > 1:
        raise RuleError("A pattern may have one starred entry at most.", node.elts[stars[1]])
    entries = [
        _entry(item.value if isinstance(item, ast.Starred) else item, compiler, bound) for item in node.elts
    ]
    return _positional(entries, stars[0] if stars else None, node)


def _entry(node: ast.expr, compiler: ExpressionCompiler, bound: Collection[str]) -> Entry:
    if isinstance(node, ast.Name) and (node.id in bound or node.id == "_"):
        return Entry(node.id, node.id != "_", None)
    return Entry(ast.unparse(node), False, compiler.compile(node))


def _conditional(test: Evaluate, then: Pattern, otherwise: Pattern) -> Pattern:
    def apply(match: Match, subject: str, shape: tuple[Dim, ...]) -> None:
        known = truth(test(match.scope))
        if known is not UNKNOWN:
            (then if known else otherwise)(match, subject, shape)

    return apply


def _positional(entries: list[Entry], star: int | None, node: ast.expr) -> Pattern:
    fixed = len(entries) - (star is not None)
    telling = [(index, entry) for index, entry in enumerate(entries) if entry.binds or entry.expected]

    def apply(match: Match, subject: str, shape: tuple[Dim, ...]) -> None:
        extra = len(shape) - fixed
        if extra < 0 or (extra and star is None):
            rank = f"{fixed}{'' if star is None else ' or more'}"
            message = f"{subject} has shape {show(shape)}, but must have rank {rank}: {ast.unparse(node)}."
            raise Violation("rank-mismatch", message)
        for index, entry in telling:
            part: Shape | Dim
            if star is None or index < star:
                part = shape[index]
            else:
                part = shape[star : star + extra] if index == star else shape[index + extra - 1]
            if entry.binds:
                match.bind(entry.text, part, subject, shape)
            else:
                match.comparisons.append(Comparison(entry, part, subject, shape))

    return apply
