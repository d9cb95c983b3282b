"""The tree of the rule language. The parser makes it, and all that reads a rule reads this."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Protocol, TypeAlias

from onnxdefs.schema.frozen import Frozen


class Span(Protocol):
    """The piece of a rule's text that a node stands for. Lines and columns count from 0."""

    @property
    def line(self) -> int: ...
    @property
    def column(self) -> int: ...
    @property
    def text(self) -> str: ...


class Constant(Frozen):
    value: int | float | str | None
    span: Span


class Name(Frozen):
    name: str
    span: Span


class Property(Frozen):
    """`X.shape`"""

    operand: Expression
    name: str
    span: Span


class Operation(Frozen):
    """`-a`, `a + b`, `a < b` or `a and b and c`. `sign` is a key of `SIGNS`."""

    sign: str
    operands: tuple[Expression, ...]
    span: Span


class Chain(Frozen):
    """`a <= b < c`"""

    signs: tuple[str, ...]
    operands: tuple[Expression, ...]
    span: Span

    def conjunction(self) -> Operation:
        """`a <= b and b < c`"""
        links = (Operation(sign, self.operands[i : i + 2], self.span) for i, sign in enumerate(self.signs))
        return Operation("and", tuple(links), self.span)


class Conditional(Frozen):
    """`then if test else otherwise`"""

    test: Expression
    then: Expression
    otherwise: Expression
    span: Span


class Subscript(Frozen):
    """`operand[position]`"""

    operand: Expression
    position: Expression
    span: Span


class Slice(Frozen):
    """`operand[start:stop:step]`, with None for each of the three bounds that is left out."""

    operand: Expression
    bounds: tuple[Expression | None, ...]
    span: Span


class Starred(Frozen):
    """`*operand`, among the items of a tuple or the arguments of a call."""

    operand: Expression
    span: Span


class Tuple(Frozen):
    items: tuple[Expression | Starred, ...]
    span: Span


class Clause(Frozen):
    """`for target in source if test`"""

    target: Name | Tuple
    source: Expression
    tests: tuple[Expression, ...]


class Generator(Frozen):
    element: Expression
    clauses: tuple[Clause, ...]
    span: Span


class Invocation(Frozen):
    """A call of a builtin, or in a body of an operator, whose `name` may start with its domain."""

    name: str
    arguments: tuple[Expression | Starred, ...]
    keywords: Mapping[str, Expression]
    span: Span


class Assignment(Frozen):
    target: Name | Tuple
    source: Expression
    span: Span


class Branch(Frozen):
    test: Expression
    then: tuple[Statement, ...]
    otherwise: tuple[Statement, ...]
    span: Span


class Loop(Frozen):
    target: Name | Tuple
    source: Expression
    statements: tuple[Statement, ...]
    span: Span


class Definition(Frozen):
    """A subgraph: `def name(a, b, *rest: count)`, which ends with `return results`."""

    name: str
    inputs: tuple[Name, ...]
    rest: tuple[Name, Expression] | None
    statements: tuple[Statement, ...]
    results: Expression
    span: Span


class Raise(Frozen):
    """`raise Impossible(reason)`"""

    reason: str
    span: Span


Expression: TypeAlias = (
    Constant
    | Name
    | Property
    | Operation
    | Chain
    | Conditional
    | Subscript
    | Slice
    | Tuple
    | Generator
    | Invocation
)
Statement: TypeAlias = Assignment | Branch | Loop | Definition | Raise
Syntax: TypeAlias = Expression | Starred | Statement


def parts(node: Syntax) -> tuple[Syntax, ...]:
    """The nodes right below one, in the order of the text. Names that it sets are not among them."""
    match node:
        case Constant() | Name() | Raise():
            return ()
        case Property(operand) | Starred(operand) | Assignment(_, operand):
            return (operand,)
        case Operation(_, operands) | Chain(_, operands):
            return operands
        case Conditional(test, then, otherwise):
            return then, test, otherwise
        case Subscript(operand, position):
            return operand, position
        case Slice(operand, bounds):
            return operand, *filter(None, bounds)
        case Tuple(items):
            return items
        case Generator(element, clauses):
            return element, *(part for each in clauses for part in (each.source, *each.tests))
        case Invocation(_, arguments, keywords):
            return *arguments, *keywords.values()
        case Branch():
            return node.test, *node.then, *node.otherwise
        case Loop(_, source, statements):
            return source, *statements
        case Definition(_, _, rest, statements, results):
            return *(rest[1:] if rest else ()), *statements, results


def walk(*nodes: Syntax) -> Iterator[Syntax]:
    """Each node, and after it all below it."""
    for node in nodes:
        yield node
        yield from walk(*parts(node))


def unstarred(item: Expression | Starred) -> Expression:
    return item.operand if isinstance(item, Starred) else item


def has_star(items: Iterable[Syntax]) -> bool:
    return Starred in map(type, items)


def names_in(target: Name | Tuple) -> list[Name]:
    return [each for each in walk(target) if isinstance(each, Name)]


def names_read(*nodes: Syntax) -> Iterator[Name]:
    """Each use of a name that expressions, or the statements of a body, do not set themselves."""
    own = {name for each in walk(*nodes) for name in _assigned(each)}
    return (name for node in nodes for name in _free(node, own))


def _assigned(node: Syntax) -> list[str]:
    match node:
        case Assignment(target) | Loop(target):
            return [each.name for each in names_in(target)]
        case Definition(name, inputs, rest):
            return [name, *(each.name for each in (*inputs, *(rest[:1] if rest else ())))]
    return []


def _free(node: Syntax, bound: Collection[str]) -> list[Name]:
    if isinstance(node, Name):
        return [] if node.name in bound else [node]
    if not isinstance(node, Generator):
        return [name for part in parts(node) for name in _free(part, bound)]
    found = []
    for clause in node.clauses:
        found += _free(clause.source, bound)
        bound = {*bound, *(each.name for each in names_in(clause.target))}
        found += [name for test in clause.tests for name in _free(test, bound)]
    return _free(node.element, bound) + found
