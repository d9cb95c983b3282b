"""Following sorts through a schema's expressions, to find comparisons whose outcome is fixed by mistake."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from pathlib import PurePath

from onnxdefs.authoring.lint import expression_types
from onnxdefs.authoring.lint.expression_types import (
    ANY,
    NUMERIC,
    ExpressionType,
    Kind,
    applied,
    either,
    of_kind,
    one_of,
    tuple_of,
)
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, did_you_mean, listed, quoted
from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.rules.expressions import CONSTANTS
from onnxdefs.rules.program import program_of
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.values import arithmetic
from onnxdefs.values.elements import BY_NAME

_ARITHMETIC = {
    ast.Add: arithmetic.add,
    ast.Sub: arithmetic.subtract,
    ast.Mult: arithmetic.multiply,
    ast.FloorDiv: arithmetic.floor_divide,
    ast.Mod: arithmetic.modulo,
}
_RELATIONS = {
    ast.Eq: arithmetic.equal,
    ast.NotEq: arithmetic.unequal,
    ast.Gt: arithmetic.greater,
    ast.GtE: arithmetic.greater_or_equal,
    ast.Lt: arithmetic.less,
    ast.LtE: arithmetic.less_or_equal,
}
_CONDITION = of_kind(Kind.CONDITION)


class Analysis:
    """The sorts of one schema's expressions. `found` gathers the faults that they show on the way."""

    def __init__(self, schema: OpSchema, choices: Mapping[str, Collection[object]]) -> None:
        """`choices` has, by attribute, every value that a rule has reason to ask for."""
        program = program_of(schema)
        self.schema, self.found = schema, list[Diagnostic]()
        self.choices = {
            key: choices[name] for key, name in program.attribute_names.items() if name in choices
        }
        self.names = {
            key: expression_types.of_attribute(schema.attributes[n])
            for key, n in program.attribute_names.items()
        }
        self.names |= zip(program.input_names, map(expression_types.of_input, schema.inputs), strict=True)
        self.ranks: dict[str, ExpressionType] = {}
        for key, parameter in zip(program.input_names, schema.inputs, strict=True):
            if pattern := schema.rules.patterns.get(parameter.name):
                self._bind_pattern(key, parse_expression(pattern.text))

    def _bind_pattern(self, operand: str, pattern: ast.expr) -> None:
        if not isinstance(pattern, ast.Tuple):
            return  # A name may mean a dim on one side of a condition, and several on the other.
        fixed = sum(not isinstance(each, ast.Starred) for each in pattern.elts)
        self.ranks[operand] = (
            one_of([fixed]) if fixed == len(pattern.elts) else expression_types.at_least(fixed)
        )
        for entry in pattern.elts:
            match entry:
                case ast.Starred(ast.Name(name)) if name not in self.schema.rules.let:
                    self.names.setdefault(name, tuple_of(expression_types.at_least))
                case ast.Name(name) if name not in self.schema.rules.let:
                    self.names.setdefault(name, expression_types.at_least())

    def sort(self, snippet: Snippet, node: ast.expr | None = None) -> ExpressionType:
        """Of a snippet, or of an expression in it."""
        return _Reading(self, snippet, {}).sort(node or parse_expression(snippet.text))

    def named(self, name: str) -> ExpressionType:
        if name not in self.names and name in self.schema.rules.let:
            self.names[name] = self.sort(self.schema.rules.let[name])
        if name in self.names:
            return self.names[name]
        return one_of([CONSTANTS[name]]) if name in CONSTANTS else ANY

    def report(self, snippet: Snippet, node: ast.expr, message: str, hint: str | None = None) -> None:
        code = "bad-body" if self.schema.body and snippet is self.schema.body.source else "bad-rule"
        self.found.append(Problem(code, message, hint).in_file(*place_of(snippet, node)))


def place_of(snippet: Snippet, node: ast.expr | ast.stmt) -> tuple[str, int, int]:
    return snippet.file, snippet.line + node.lineno - 1, snippet.column + node.col_offset


class _Reading:
    """One expression, among the variables of the generators around it."""

    def __init__(self, analysis: Analysis, snippet: Snippet, variables: Mapping[str, ExpressionType]) -> None:
        self.analysis, self.snippet, self.variables = analysis, snippet, variables
        self.report = partial(analysis.report, snippet)

    def sort(self, node: ast.expr) -> ExpressionType:
        match node:
            case ast.Constant(value):
                return one_of([value])
            case ast.Name(name):
                return self.variables[name] if name in self.variables else self.analysis.named(name)
            case ast.Attribute(ast.Name(name), "rank") if name in self.analysis.ranks.keys() - self.variables:
                absent = [one_of([None])] * (Kind.NONE in self.analysis.named(name).kinds)
                return either(self.analysis.ranks[name], *absent)
            case ast.Attribute(owner, name):
                return expression_types.of_property(self.sort(owner), name)
            case ast.BinOp(left, op, right):
                operands = self.sort(left), self.sort(right)
                operation = _ARITHMETIC.get(type(op))
                return applied(operation, Kind.NUMBER, *operands) if operation else of_kind(Kind.NUMBER)
            case ast.UnaryOp(ast.Not(), operand):
                return applied(arithmetic.invert, Kind.CONDITION, self._tested(operand))
            case ast.UnaryOp(_, operand):
                return applied(arithmetic.negate, Kind.NUMBER, self.sort(operand))
            case ast.BoolOp(op, values):
                return _joined(list(map(self._tested, values)), isinstance(op, ast.Or))
            case ast.Compare(left, ops, rights):
                return _joined(list(map(self._link, (left, *rights), ops, rights)), False)
            case ast.IfExp(test, then, otherwise):
                self._tested(test)
                return either(self.sort(then), self.sort(otherwise))
            case ast.Subscript(items, index):
                whole, _ = self.sort(items), self.sort(index)
                return tuple_of(whole.any_item) if isinstance(index, ast.Slice) else whole.any_item()
            case ast.Tuple(entries):
                members = list(map(self.sort, entries))
                return tuple_of(lambda: either(*members) if members else ANY)
            case ast.Starred(items):
                return self.sort(items).any_item()
            case ast.GeneratorExp():
                return self._generator(node)
            case ast.Call(ast.Name(name), arguments, []) if name in BUILTINS:
                return _called(name, list(map(self.sort, arguments)))
            case ast.Call(ast.Name("given" | "wanted")):
                return _CONDITION
        for part in _parts(node):
            self.sort(part)
        return ANY

    def _tested(self, node: ast.expr) -> ExpressionType:
        sort = self.sort(node)
        if isinstance(node, ast.GeneratorExp) and sort.any_item().kinds == _CONDITION.kinds:
            message = "A tuple of conditions is true whenever it is not empty, whatever they say."
            self.report(node, message, "put it in all() or any().")
        return applied(arithmetic.truth, Kind.CONDITION, sort)

    def _generator(self, node: ast.GeneratorExp) -> ExpressionType:
        inner = self
        for clause in node.generators:
            item = inner.sort(clause.iter).any_item() if isinstance(clause.target, ast.Name) else ANY
            names = (each.id for each in ast.walk(clause.target) if isinstance(each, ast.Name))
            inner = _Reading(self.analysis, self.snippet, {**inner.variables, **dict.fromkeys(names, item)})
            for test in clause.ifs:
                inner._tested(test)
        element = inner.sort(node.elt)
        # Two items need not be equal, so only the values of a condition carry over.
        return tuple_of(
            lambda: element if element.kinds == _CONDITION.kinds else element._replace(values=None)
        )

    def _link(self, left: ast.expr, op: ast.cmpop, right: ast.expr) -> ExpressionType:
        a = self.sort(left)
        if isinstance(op, ast.Is | ast.IsNot):
            absent = [kind is Kind.NONE for kind in a.kinds]
            return one_of(each == isinstance(op, ast.Is) for each in absent) if absent else _CONDITION
        if not isinstance(op, ast.In | ast.NotIn):
            return self._relation(left, a, type(op), right, self.sort(right))
        if isinstance(right, ast.Tuple) and not any(isinstance(each, ast.Starred) for each in right.elts):
            members = list(map(self.sort, right.elts))
            fits = [self._fit(left, a, *each) for each in zip(right.elts, members, strict=True)]
            among = applied(lambda x, *rest: arithmetic.contains(x, rest), Kind.CONDITION, a, *members[:8])
            found = among if all(fits) and len(members) <= 8 else _CONDITION
            return found if isinstance(op, ast.In) else applied(arithmetic.invert, Kind.CONDITION, found)
        self._fit(left, a, right, self.sort(right).any_item())
        return _CONDITION

    def _relation(
        self, left: ast.expr, a: ExpressionType, op: type[ast.cmpop], right: ast.expr, b: ExpressionType
    ) -> ExpressionType:
        if not self._fit(left, a, right, b):
            return _CONDITION
        may_be_nan = Kind.NUMBER in a.kinds and a.values is None
        if ast.dump(left) == ast.dump(right) and not may_be_nan:
            return one_of([op in (ast.Eq, ast.GtE, ast.LtE)])
        return applied(_RELATIONS[op], Kind.CONDITION, a, b)

    def _fit(self, left: ast.expr, a: ExpressionType, right: ast.expr, b: ExpressionType) -> bool:
        """Whether two things can be compared to some purpose. If not, that is reported."""
        ours, theirs = a.present().kinds, b.present().kinds
        if ours and theirs and not (ours & theirs or (ours & NUMERIC and theirs & NUMERIC)):
            one, other = ast.unparse(left), ast.unparse(right)
            message = f"`{one:.60}` is {a}, so it can never equal {b}, such as `{other:.60}`."
            texts = [each for each in (*(a.values or ()), *(b.values or ())) if isinstance(each, str)]
            meant = [BY_NAME[each.lower()].name for each in texts if each.lower() in BY_NAME]
            self.report(left, message, f"write {meant[0]}, without quotes." if meant else None)
            return False
        return self._is_choice(left, right) and self._is_choice(right, left)

    def _is_choice(self, subject: ast.expr, other: ast.expr) -> bool:
        match subject, other:
            case ast.Name(name), ast.Constant(str(text)) if name not in self.variables:
                choices = list(map(str, self.analysis.choices.get(name, [text])))
                if text not in choices and not is_in_template(self.snippet):
                    hint = did_you_mean(text, choices) or f"it can be {listed(map(quoted, choices))}."
                    self.report(other, f"The attribute {quoted(name)} is never {quoted(text)}.", hint)
                    return False
        return True


def is_in_template(snippet: Snippet) -> bool:
    return PurePath(snippet.file).parent.name == "templates"


def _parts(node: ast.AST) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, ast.expr) else _parts(child)


def _joined(tests: list[ExpressionType], decisive: bool) -> ExpressionType:
    """`or` if `decisive` is true, else `and`."""
    if any(each.values == (decisive,) for each in tests):
        return one_of([decisive])
    return one_of([not decisive]) if all(each.values == (not decisive,) for each in tests) else _CONDITION


def _called(name: str, arguments: list[ExpressionType]) -> ExpressionType:
    match name, arguments:
        case "default", [value, fallback]:
            return either(value.present(), fallback)
        case "len", _:
            return expression_types.at_least()
        case "all", [items] if items.any_item().values == (True,):
            return one_of([True])
    return expression_types.of_builtin(name)
