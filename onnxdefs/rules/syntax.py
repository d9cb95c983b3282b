"""Parsing rule text into its tree, and faults in it. Only this module knows that Python's parser helps."""

from __future__ import annotations

import ast
import keyword
import re
import warnings
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from onnxdefs.reporting.diagnostics import Diagnostic, Problem
from onnxdefs.reporting.limits import MAX_EXPRESSION_DEPTH
from onnxdefs.rules import tree
from onnxdefs.rules.signs import SIGNS
from onnxdefs.rules.tree import Expression, Name, Span, Statement
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.frozen import FrozenDict

T = TypeVar("T")

_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_WARNED_OF = re.compile(r"\\|[0-9]\.?[a-z]")  # Python warns of a bad escape, and of `1if`.
_SIGN_OF = {getattr(ast, sign.in_python): text for text, sign in SIGNS.items()}


class RuleError(Exception):
    """Rule text that cannot be compiled. `line` and `column` count from the text's start, from 0."""

    def __init__(self, message: str, span: Span | None = None, hint: str | None = None) -> None:
        super().__init__(message)
        self.message, self.hint = message, hint
        self.line, self.column = (span.line, span.column) if span else (0, 0)
        self.snippet: Snippet | None = None

    def within(self, snippet: Snippet) -> RuleError:
        self.snippet = self.snippet or snippet
        return self

    def finding(self, code: str, prefix: str = "") -> Diagnostic:
        """At its place in the file of the snippet that it is `within`."""
        assert self.snippet is not None
        place = self.snippet.file, self.snippet.line + self.line, self.snippet.column + self.column
        return Problem(code, prefix + self.message, self.hint).in_file(*place)


def attempt(snippet: Snippet | None, build: Callable[[str], T], faults: list[RuleError]) -> T | None:
    """What `build` makes of the text, if there is one. Its fault is noted, and gives None."""
    if snippet:
        try:
            return build(snippet.text)
        except RuleError as error:
            faults.append(error.within(snippet))
    return None


@lru_cache(maxsize=4096)
def parse_expression(text: str) -> Expression:
    try:
        root, first_line = _parse(text, "eval", first_line=1), 1
    except RuleError:
        # The brackets let an expression span lines, and a generator stand bare.
        root, first_line = _parse(f"(\n{text}\n)", "eval", first_line=2), 2
    assert isinstance(root, ast.Expression)
    if root.body.lineno < first_line and not isinstance(root.body, ast.Tuple | ast.GeneratorExp):
        raise RuleError("This is not valid rule syntax: unmatched ')'.")
    return _Parser(first_line).expression(root.body)


@lru_cache(maxsize=512)
def parse_statements(text: str) -> tuple[Statement, ...]:
    root = _parse(text, "exec", first_line=1)
    assert isinstance(root, ast.Module)
    return _Parser(first_line=1).block(root.body)


def split_message(text: str) -> list[str | Expression]:
    """A message as its plain parts and the expressions between braces."""
    parts: list[str | Expression] = []
    end = 0
    for match in _PLACEHOLDER.finditer(text):
        parts += [text[end : match.start()], match[0][0] if match[1] is None else parse_expression(match[1])]
        end = match.end()
    return [*parts, text[end:]]


def identifier(name: str) -> str:
    """The name by which rules know a parameter or attribute: `outputs...` is `outputs`."""
    if name.isidentifier() and name.isascii() and not keyword.iskeyword(name):
        return name
    from unicodedata import normalize

    plain = "".join(c if f"_{c}".isidentifier() else "_" for c in normalize("NFKC", name)).strip("_")
    return f"{plain}_" if keyword.iskeyword(plain) else plain if plain.isidentifier() else f"_{plain}"


def _parse(source: str, mode: str, first_line: int) -> ast.AST:
    try:
        if not _WARNED_OF.search(source):
            return ast.parse(source, mode=mode)
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source, mode=mode)
    except SyntaxError as error:
        fault = RuleError(f"This is not valid rule syntax: {error.msg}.")
        last_line = source.rstrip("\n)").count("\n") + 1
        fault.line = max(min(error.lineno or 0, last_line) - first_line, 0)
        fault.column = max((error.offset or 1) - 1, 0)
        raise fault from None
    except ValueError as error:
        raise RuleError(f"This is not valid rule syntax: {error}.") from None
    except (RecursionError, MemoryError):
        raise _too_deep() from None


def _too_deep() -> RuleError:
    return RuleError(f"A rule may nest {MAX_EXPRESSION_DEPTH} deep at most.", hint="name its parts in `let`.")


class _ParsedSpan:
    __slots__ = ("_node", "line", "column")

    def __init__(self, node: ast.expr | ast.stmt | ast.arg, first_line: int) -> None:
        self._node, self.line, self.column = node, max(node.lineno - first_line, 0), node.col_offset

    @property
    def text(self) -> str:
        return ast.unparse(self._node)


class _Parser:
    """From Python's tree to ours. Syntax without a case here is outside the language."""

    def __init__(self, first_line: int) -> None:
        self._first_line, self._depth = first_line, 0

    def _span(self, node: ast.expr | ast.stmt | ast.arg) -> Span:
        return _ParsedSpan(node, self._first_line)

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > MAX_EXPRESSION_DEPTH:
            raise _too_deep()

    def _refusal(self, node: ast.expr) -> RuleError:
        span = self._span(node)
        hint = "write a tuple or a generator." if isinstance(node, ast.List | ast.ListComp) else None
        try:
            return RuleError(f"`{span.text:.60}` is outside the rule language.", span, hint)
        except RecursionError:
            return _too_deep()

    def expression(self, node: ast.expr) -> Expression:
        self._descend()
        parsed = self._expression(node, self._span(node))
        self._depth -= 1
        return parsed

    def _expression(self, node: ast.expr, span: Span) -> Expression:
        parse = self.expression
        match node:
            case ast.Name():
                return Name(node.id, span)
            case ast.Constant() if isinstance(node.value, int | float | str | None):
                return tree.Constant(node.value, span)
            case ast.Call():
                return self._invocation(node, span)
            case ast.Attribute():
                return tree.Property(parse(node.value), node.attr, span)
            case ast.Compare():
                return self._comparison(node, span)
            case ast.BinOp() if sign := _SIGN_OF.get(type(node.op)):
                return tree.Operation(sign, (parse(node.left), parse(node.right)), span)
            case ast.UnaryOp() if sign := _SIGN_OF.get(type(node.op)):
                return tree.Operation(sign, (parse(node.operand),), span)
            case ast.BoolOp():
                return tree.Operation(_SIGN_OF[type(node.op)], tuple(map(parse, node.values)), span)
            case ast.IfExp():
                return tree.Conditional(parse(node.test), parse(node.body), parse(node.orelse), span)
            case ast.Subscript(operand, ast.Slice(start, stop, step)):
                bounds = (parse(each) if each else None for each in (start, stop, step))
                return tree.Slice(parse(operand), tuple(bounds), span)
            case ast.Subscript():
                return tree.Subscript(parse(node.value), parse(node.slice), span)
            case ast.Tuple():
                return tree.Tuple(tuple(map(self._item, node.elts)), span)
            case ast.GeneratorExp():
                return tree.Generator(parse(node.elt), tuple(map(self._clause, node.generators)), span)
        raise self._refusal(node)

    def _item(self, node: ast.expr) -> Expression | tree.Starred:
        if isinstance(node, ast.Starred):
            return tree.Starred(self.expression(node.value), self._span(node))
        return self.expression(node)

    def _comparison(self, node: ast.Compare, span: Span) -> Expression:
        signs = tuple([_SIGN_OF[type(each)] for each in node.ops])
        operands = tuple(map(self.expression, (node.left, *node.comparators)))
        for sign, right in zip(signs, operands[1:], strict=True):
            if sign in ("is", "is not") and not (isinstance(right, tree.Constant) and right.value is None):
                raise RuleError('"is" compares only with None.', right.span, "use == instead.")
        return tree.Chain(signs, operands, span) if signs[1:] else tree.Operation(signs[0], operands, span)

    def _invocation(self, node: ast.Call, span: Span) -> Expression:
        callee, suffix = node.func, ""
        while isinstance(callee, ast.Attribute):
            suffix, callee = f".{callee.attr}{suffix}", callee.value
        if not isinstance(callee, ast.Name):
            raise RuleError("Only builtins can be called.", span)
        arguments, keywords = tuple(map(self._item, node.args)), {}
        for each in node.keywords:
            if each.arg is None:
                raise RuleError("Attributes are passed one by one.", span)
            keywords[each.arg] = self.expression(each.value)
        return tree.Invocation(callee.id + suffix, arguments, FrozenDict(keywords), span)

    def _clause(self, node: ast.comprehension) -> tree.Clause:
        tests = map(self.expression, node.ifs)
        return tree.Clause(self._target(node.target), self.expression(node.iter), tuple(tests))

    def _target(self, node: ast.expr, may_nest: bool = True) -> Name | tree.Tuple:
        target = self.expression(node)
        inner, allowed = (
            (tree.walk(target), (Name, tree.Tuple)) if may_nest else (tree.parts(target), (Name,))
        )
        if isinstance(target, Name | tree.Tuple) and all(isinstance(each, allowed) for each in inner):
            return target
        raise RuleError("Only names can be assigned to.", target.span)

    def block(self, nodes: Sequence[ast.stmt]) -> tuple[Statement, ...]:
        self._descend()
        statements = tuple(map(self._statement, nodes))
        self._depth -= 1
        return statements

    def _statement(self, node: ast.stmt) -> Statement:
        span, parse = self._span(node), self.expression
        match node:
            case ast.Assign([target], source):
                return tree.Assignment(self._target(target, may_nest=False), parse(source), span)
            case ast.If(test, then, otherwise):
                return tree.Branch(parse(test), self.block(then), self.block(otherwise), span)
            case ast.For(target, source, block, []):
                return tree.Loop(self._target(target, may_nest=False), parse(source), self.block(block), span)
            case ast.FunctionDef():
                return self._definition(node, span)
            case ast.Raise(ast.Call(ast.Name("Impossible"), [ast.Constant(str(reason))], []), None):
                return tree.Raise(reason, span)
            case ast.Raise():
                raise RuleError('A body refuses a node with `raise Impossible("the reason")`.', span)
        raise RuleError("A body has only assignments, `if`, `for`, `def` and `raise`.", span)

    def _definition(self, node: ast.FunctionDef, span: Span) -> Statement:
        *block, last = node.body
        given, star = node.args, node.args.vararg
        unusual = (given.posonlyargs, given.kwonlyargs, given.kwarg, given.defaults, node.decorator_list)
        if (
            any(unusual)
            or (star and not star.annotation)
            or not (isinstance(last, ast.Return) and last.value)
        ):
            message = "A subgraph is written `def name(a, b, *rest: count):`, and ends with `return`."
            raise RuleError(message, span)
        inputs, rest = tuple(Name(each.arg, self._span(each)) for each in given.args), None
        if star and star.annotation:
            rest = Name(star.arg, self._span(star)), self.expression(star.annotation)
        return tree.Definition(node.name, inputs, rest, self.block(block), self.expression(last.value), span)
