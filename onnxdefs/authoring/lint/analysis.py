"""Following types through a schema's expressions, to find comparisons whose outcome is fixed by mistake."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import partial
from pathlib import PurePath

from onnxdefs.authoring.lint import expression_types
from onnxdefs.authoring.lint.expression_types import (
    ANY,
    NUMERIC,
    ExpressionType,
    Kind,
    applied,
    at_least,
    either,
    of_kind,
    one_of,
    tuple_of,
)
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, did_you_mean, listed, quoted
from onnxdefs.rules import tree
from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.rules.expressions import CONSTANTS
from onnxdefs.rules.program import program_of
from onnxdefs.rules.signs import ARITHMETIC, SIGNS
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.rules.tree import Syntax
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.values import arithmetic
from onnxdefs.values.elements import BY_NAME

_MOST_MEMBERS = 8
_CONDITION = of_kind(Kind.CONDITION)


class Analysis:
    """The types of one schema's expressions. `found` gathers the faults that they show on the way."""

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

    def _bind_pattern(self, operand: str, pattern: tree.Expression) -> None:
        if not isinstance(pattern, tree.Tuple):
            return  # A name may mean a dim on one side of a condition, and several on the other.
        fixed = sum(not isinstance(each, tree.Starred) for each in pattern.items)
        self.ranks[operand] = at_least(fixed) if tree.has_star(pattern.items) else one_of([fixed])
        for entry in pattern.items:
            match entry:
                case tree.Starred(tree.Name(name)) if name not in self.schema.rules.let:
                    self.names.setdefault(name, tuple_of(at_least))
                case tree.Name(name) if name not in self.schema.rules.let:
                    self.names.setdefault(name, at_least())

    def type_of(self, snippet: Snippet, node: Syntax | None = None) -> ExpressionType:
        """Of a snippet, or of an expression in it."""
        return _Reading(self, snippet, {}).type_of(node or parse_expression(snippet.text))

    def named(self, name: str) -> ExpressionType:
        if name not in self.names and name in self.schema.rules.let:
            self.names[name] = self.type_of(self.schema.rules.let[name])
        if name in self.names:
            return self.names[name]
        return one_of([CONSTANTS[name]]) if name in CONSTANTS else ANY

    def report(self, snippet: Snippet, node: Syntax, message: str, hint: str | None = None) -> None:
        code = "bad-body" if self.schema.body and snippet is self.schema.body.source else "bad-rule"
        self.found.append(Problem(code, message, hint).in_file(*place_of(snippet, node)))


def place_of(snippet: Snippet, node: Syntax) -> tuple[str, int, int]:
    return snippet.file, snippet.line + node.span.line, snippet.column + node.span.column


class _Reading:
    """One expression, among the variables of the generators around it."""

    def __init__(self, analysis: Analysis, snippet: Snippet, variables: Mapping[str, ExpressionType]) -> None:
        self.analysis, self.snippet, self.variables = analysis, snippet, variables
        self.report = partial(analysis.report, snippet)

    def type_of(self, node: Syntax) -> ExpressionType:
        match node:
            case tree.Constant(value):
                return one_of([value])
            case tree.Name(name):
                return self.variables[name] if name in self.variables else self.analysis.named(name)
            case tree.Property(tree.Name(name), "rank") if (
                name in self.analysis.ranks.keys() - self.variables
            ):
                absent = [one_of([None])] * (Kind.NONE in self.analysis.named(name).kinds)
                return either(self.analysis.ranks[name], *absent)
            case tree.Property(operand, name):
                return expression_types.of_property(self.type_of(operand), name)
            case tree.Operation():
                return self._operation(node)
            case tree.Chain():
                return self._operation(node.conjunction())
            case tree.Conditional(test, then, otherwise):
                self._tested(test)
                return either(self.type_of(then), self.type_of(otherwise))
            case tree.Subscript() | tree.Slice():
                whole, *_ = map(self.type_of, tree.parts(node))
                return tuple_of(whole.any_item) if isinstance(node, tree.Slice) else whole.any_item()
            case tree.Tuple(items):
                members = list(map(self.type_of, items))
                return tuple_of(lambda: either(*members) if members else ANY)
            case tree.Starred(operand):
                return self.type_of(operand).any_item()
            case tree.Generator():
                return self._generator(node)
            case tree.Invocation(name, arguments) if name in BUILTINS:
                return _called(name, list(map(self.type_of, arguments)))
            case tree.Invocation("given" | "wanted"):
                return _CONDITION
        for part in tree.parts(node):
            self.type_of(part)
        return ANY

    def _operation(self, node: tree.Operation) -> ExpressionType:
        sign, operands = node.sign, node.operands
        if sign in ("and", "or"):
            return _joined(list(map(self._tested, operands)), sign == "or")
        if sign == "not":
            return applied(SIGNS[sign].apply, Kind.CONDITION, self._tested(operands[0]))
        if sign not in ARITHMETIC:
            return self._comparison(sign, *operands)
        types = list(map(self.type_of, operands))
        return (
            of_kind(Kind.NUMBER) if sign in ("/", "**") else applied(SIGNS[sign].apply, Kind.NUMBER, *types)
        )

    def _tested(self, node: Syntax) -> ExpressionType:
        found = self.type_of(node)
        if isinstance(node, tree.Generator) and found.any_item().kinds == _CONDITION.kinds:
            message = "A tuple of conditions is true whenever it is not empty, whatever they say."
            self.report(node, message, "put it in all() or any().")
        return applied(arithmetic.truth, Kind.CONDITION, found)

    def _generator(self, node: tree.Generator) -> ExpressionType:
        inner = self
        for clause in node.clauses:
            item = inner.type_of(clause.source).any_item() if isinstance(clause.target, tree.Name) else ANY
            variables = {each.name: item for each in tree.names_in(clause.target)}
            inner = _Reading(self.analysis, self.snippet, {**inner.variables, **variables})
            for test in clause.tests:
                inner._tested(test)
        element = inner.type_of(node.element)
        # Two items need not be equal, so only the values of a condition carry over.
        return tuple_of(
            lambda: element if element.kinds == _CONDITION.kinds else element._replace(values=None)
        )

    def _comparison(self, sign: str, left: Syntax, right: Syntax) -> ExpressionType:
        a = self.type_of(left)
        if sign in ("is", "is not"):
            absent = [kind is Kind.NONE for kind in a.kinds]
            return one_of(each == (sign == "is") for each in absent) if absent else _CONDITION
        if sign in ("in", "not in"):
            return self._membership(sign, left, a, right)
        if not self._fit(left, a, right, b := self.type_of(right)):
            return _CONDITION
        may_be_nan = Kind.NUMBER in a.kinds and a.values is None
        if not may_be_nan and left.span.text == right.span.text:
            return one_of([sign in ("==", ">=", "<=")])
        return applied(SIGNS[sign].apply, Kind.CONDITION, a, b)

    def _membership(self, sign: str, left: Syntax, a: ExpressionType, right: Syntax) -> ExpressionType:
        if not isinstance(right, tree.Tuple) or tree.has_star(right.items):
            self._fit(left, a, right, self.type_of(right).any_item())
            return _CONDITION
        members = list(map(self.type_of, right.items))
        fits = [self._fit(left, a, item, member) for item, member in zip(right.items, members, strict=True)]
        if not all(fits) or len(members) > _MOST_MEMBERS:
            return _CONDITION
        return applied(lambda x, *rest: SIGNS[sign].apply(x, rest), Kind.CONDITION, a, *members)

    def _fit(self, left: Syntax, a: ExpressionType, right: Syntax, b: ExpressionType) -> bool:
        """Whether two things can be compared to some purpose. If not, that is reported."""
        ours, theirs = a.present().kinds, b.present().kinds
        if ours and theirs and not (ours & theirs or (ours & NUMERIC and theirs & NUMERIC)):
            one, other = left.span.text, right.span.text
            message = f"`{one:.60}` is {a}, so it can never equal {b}, such as `{other:.60}`."
            texts = [each for each in (*(a.values or ()), *(b.values or ())) if isinstance(each, str)]
            meant = [BY_NAME[each.lower()].name for each in texts if each.lower() in BY_NAME]
            self.report(left, message, f"write {meant[0]}, without quotes." if meant else None)
            return False
        return self._is_choice(left, right) and self._is_choice(right, left)

    def _is_choice(self, subject: Syntax, other: Syntax) -> bool:
        match subject, other:
            case tree.Name(name), tree.Constant(str(text)) if name not in self.variables:
                choices = list(map(str, self.analysis.choices.get(name, [text])))
                if text not in choices and not is_in_template(self.snippet):
                    hint = did_you_mean(text, choices) or f"it can be {listed(map(quoted, choices))}."
                    self.report(other, f"The attribute {quoted(name)} is never {quoted(text)}.", hint)
                    return False
        return True


def is_in_template(snippet: Snippet) -> bool:
    return PurePath(snippet.file).parent.name == "templates"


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
            return at_least()
        case "all", [items] if items.any_item().values == (True,):
            return one_of([True])
    return expression_types.of_builtin(name)
