"""Rules that compile, and yet cannot mean what their author wanted."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from onnxdefs.authoring.lint.analysis import Analysis
from onnxdefs.authoring.lint.expression_types import ExpressionType, Kind
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.rules import tree
from onnxdefs.rules.program import program_of
from onnxdefs.rules.syntax import parse_expression, parse_statements
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Requirement, Snippet
from onnxdefs.values.typestrings import split_type

_TUPLE_HINT = "a tuple of one is written (n,)."
_EXPECTED = {
    "like": (Kind.OPERAND, "name an input, or make a type with tensor()."),
    "shape": (Kind.TUPLE, _TUPLE_HINT),
    "value": (Kind.TUPLE, _TUPLE_HINT),
}


def lint_rules(schema: OpSchema, history: Sequence[OpSchema]) -> list[Diagnostic]:
    analysis = Analysis(schema, _choices(schema, history))
    for name in schema.rules.let:
        analysis.named(name)
    for change in schema.changes:
        for condition in filter(None, (change.alters_result_when, change.needed_when)):
            analysis.type_of(condition)
    if schema.body:
        for expression in _expressions(parse_statements(schema.body.source.text)):
            analysis.type_of(schema.body.source, expression)
    faults = [
        *(
            (rule.that, _requirement_fault(schema, rule, analysis.type_of(rule.that)))
            for rule in schema.rules.require
        ),
        *_output_faults(schema, analysis),
        *_copied_values(schema),
    ]
    return [
        *analysis.found,
        *(problem.in_file(text.file, text.line, text.column) for text, problem in faults if problem),
    ]


def _choices(schema: OpSchema, history: Sequence[OpSchema]) -> dict[str, list[object]]:
    """A rule is shared by versions, so it may ask for a value that only another of them has."""
    choices = {}
    for name in schema.attributes:
        namesakes = [each.attributes[name] for each in (schema, *history) if name in each.attributes]
        if all(each.values for each in namesakes):
            choices[name] = list(dict.fromkeys(value for each in namesakes for value in each.values))
    return choices


def _expressions(nodes: Sequence[tree.Syntax]) -> Iterator[tree.Syntax]:
    """The outermost ones."""
    for node in nodes:
        yield from _expressions(tree.parts(node)) if isinstance(node, tree.Statement) else [node]


def _requirement_fault(schema: OpSchema, rule: Requirement, found: ExpressionType) -> Problem | None:
    is_flag = found.values is not None and all(type(each) is int and each in (0, 1) for each in found.values)
    if Kind.CONDITION not in found.kinds and not is_flag:
        hint = "put its conditions in all()." if Kind.TUPLE in found.kinds else "compare it with something."
        return Problem("bad-rule", f"The rule {quoted(rule.id)} is {found}, and no condition.", hint)
    # A rule from a template, or from an earlier version, may have its use elsewhere.
    if rule.that.file != schema.file or found.values is None or len(found.values) > 1:
        return None
    if found.values[0]:
        hint = "the types, the patterns and the attributes' values are checked before it."
        return Problem("bad-rule", f"The rule {quoted(rule.id)} can never fail.", hint)
    return Problem("bad-rule", f"The rule {quoted(rule.id)} can never hold, so it refuses every node.")


def _output_faults(schema: OpSchema, analysis: Analysis) -> Iterator[tuple[Snippet, Problem]]:
    for output, rules in schema.rules.outputs.items():
        for key, snippet in rules.items():
            found = analysis.type_of(snippet)
            if key in _EXPECTED and (kind := _EXPECTED[key][0]) not in found.kinds:
                message = f"The `{key}` of {quoted(output)} must be {kind.value}, but is {found}."
                yield snippet, Problem("bad-rule", message, _EXPECTED[key][1])


def _copied_values(schema: OpSchema) -> Iterator[tuple[Snippet, Problem]]:
    """`like: X` reads as "the type of X", but also tells inference that the output holds X's elements."""
    inputs = dict(zip(program_of(schema).input_names, schema.inputs, strict=True))
    for output, rules in schema.rules.outputs.items():
        if "like" not in rules or rules.keys() & {"shape", "value"}:
            continue
        for name in _copied(parse_expression(rules["like"].text), schema.rules.let):
            source = inputs.get(name)
            is_tensor = source and any(split_type(each)[0] == "tensor" for each in source.types)
            if source and is_tensor and not _is_shown_equal(schema, source.name, output):
                message = f"`like` says that {quoted(output)} holds the same elements as {quoted(name)}."
                hint = f"write `shape: {name}.shape` for the shape alone, or show the copy in an example."
                yield rules["like"], Problem("copied-value", message, hint)


def _copied(node: tree.Expression, lets: Mapping[str, Snippet]) -> list[str]:
    """The names whose whole operand an expression may give."""
    match node:
        case tree.Name(name):
            return _copied(parse_expression(lets[name].text), lets) if name in lets else [name]
        case tree.Conditional(_, then, otherwise):
            return _copied(then, lets) + _copied(otherwise, lets)
        case tree.Subscript(items) | tree.Slice(items):
            return _copied(items, lets)
    return []


def _is_shown_equal(schema: OpSchema, source: str, output: str) -> bool:
    for example in schema.examples:
        given, result = example.get("inputs", {}).get(source) or {}, example.get("outputs", {}).get(output)
        candidates = given if isinstance(given, tuple) else given.get("items", (given,))
        if result and "data" in result and result in candidates:
            return True
    return False
