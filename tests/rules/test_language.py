"""What expressions mean, above all where a part of them is unknown."""

from itertools import product

import pytest

from onnxdefs.rules.expressions import ExpressionCompiler
from onnxdefs.rules.residuals import ResidualCompiler
from onnxdefs.rules.scope import GRANT, Scope
from onnxdefs.rules.syntax import RuleError, parse_expression
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.values.conditions import all_of, compared
from onnxdefs.values.polynomials import symbol
from onnxdefs.values.unknown import UNKNOWN, OverBudget, Violation

NAMES = {name: symbol(name) for name in "BSH"}


def evaluate(text):
    return ExpressionCompiler(NAMES, {}, {}).compile(parse_expression(text))(Scope(NAMES, {}))


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("B * S * 20 // (B * 20)", "S"),
        ("(S + 1) * (S - 1) + 1", "S*S"),
        ("ceil_div(ceil_div(H, 2), 2)", "(H + 3) // 4"),
        ("trunc_div(H - 1, 4)", "max(H - 1, 0) // 4"),
        ("floor(H * 0.5)", "H // 2"),
        ("4 * S % 2", "0"),
        ("min(S, S + 1)", "S"),
        ("broadcast((B, 1, 3), (S, 1))", "(B, S, 3)"),
        ("broadcast((B,), (S,))", "(broadcast(B, S),)"),
        ("(S >= 0, S > 0, 2 * S == 1, S == B)", "(True, ?, False, ?)"),
        ("surely(S == 0)", "False"),
        ("(unknown + 1, unknown or True, unknown and False, not unknown)", "(?, True, False, ?)"),
        ("(1, 2) if unknown else (1, 3)", "(1, ?)"),
        ("(d + 1 for d in (1, unknown))", "(2, ?)"),
        ("(d for d in (1, unknown) if d > 0)", "?"),
        ("same(unknown, 3, S)", "3"),
        ("(None is None, unknown is None)", "(True, ?)"),
        ("slice_len(4, -6, -2**63, -1)", "1"),
        ("9 ** 9 ** 9", "?"),
        ("(1e300 ** 2, floor(1e300) * floor(1e300))", "(?, ?)"),
        ("(cast(x, INT4) for x in (2.7, -2.7, 2.2, 2.5, -0.5, 7.6, 3, inf))", "(3, -3, 2, ?, ?, ?, 3, ?)"),
        ("(cast(0.7, UINT2), cast(0.7, INT2), cast(2.7, UINT4), cast(2.7, INT8))", "(1, 1, 3, 2)"),
        ("omit((1, 2, 3), ('a', 'b', 'a'), 'a')", "(2,)"),
        ("positions_in(((0, 1), (0, 2), (0, 1)), ((0, 2), (0, 1), (1, 1)))", "(1, 0, None)"),
        ("(positions_in((1, S), (2,)), positions_in(((0, 1),), ((0, unknown),)))", "(?, ?)"),
        ("positions_of((0, S, 2, unknown, 0), 0)", "(0, 4)"),
        ("(positions_of((1, S), 0), positions_of(unknown, 0))", "((), ?)"),
        ("(default(1, 1 // 0), default(None, 2))", "(1, 2)"),
        ("omit((1, 2), ('a', unknown), 'a')", "?"),
        ("(count((None, 1, None), None), count((None, unknown), None), count((S, 1), 1))", "(2, ?, ?)"),
        ("(a * b for a in (1, 2) if a > 1 for b in (3, 4, 5) if b > 3 if b < 5)", "(8,)"),
    ],
)
def test_an_expression_gives(text, result):
    assert repr(evaluate(text)) == result


@pytest.mark.parametrize(
    ("test", "result", "asked"),
    [
        ("S >= 0", True, []),
        ("S < 0", False, []),
        ("S > 1", "answer", [compared(NAMES["S"], ">=", 2)]),
        ("wide", "answer", [compared(NAMES["S"], ">=", 2)]),
        ("all(S > 0 for S in (B, H))", "answer", [all_of(compared(NAMES[n], ">=", 1) for n in "BH")]),
        ("1 // 0", "answer", [UNKNOWN]),
    ],
)
def test_granted_asks_only_about_what_it_cannot_decide(test, result, asked):
    compiler = ResidualCompiler({*NAMES, "wide"}, {}, {}, {"wide": Snippet("S > 1", "", 1, 1)})
    granted, questions = compiler.compile(parse_expression(f"granted({test})")), []
    assert granted(Scope(NAMES | {GRANT: lambda each: questions.append(each) or "answer"}, {})) == result
    assert questions == asked
    assert granted(Scope(NAMES, {})) is (result is True)


def test_two_shapes_broadcast_as_they_do_beside_a_scalar():
    def outcome(text, a, b):
        scope = Scope({"a": a, "b": b}, {})
        try:
            return ExpressionCompiler("ab", {}, {}).compile(parse_expression(text))(scope), scope.demands
        except Violation as violation:
            return violation.problem.code

    dims = (1, 2, 3, NAMES["B"], NAMES["S"], UNKNOWN)
    shapes = [UNKNOWN, *(shape for rank in range(3) for shape in product(dims, repeat=rank))]
    for a, b in product(shapes, repeat=2):
        assert outcome("broadcast(a, b)", a, b) == outcome("broadcast(a, b, ())", a, b), (a, b)


@pytest.mark.parametrize("text", ["same(2, 3)", "broadcast((2,), (3,))", "normalize_axis(2, 2)"])
def test_a_builtin_refuses_what_is_surely_invalid(text):
    with pytest.raises(Violation):
        evaluate(text)


@pytest.mark.parametrize(
    "text",
    [
        "open('f')",
        "S.__class__",
        "lambda: 1",
        "[1]",
        "{1: 2}",
        "f'{S}'",
        "(x := 1)",
        "S << 1",
        "b'x'",
        "len()",
        "1) + (2",
        "-" * 500 + "1",
        "(" * 500,
        "undefined",
        "S is 1",
        "(yield)",
    ],
    ids=lambda text: text[:20],
)
def test_what_is_outside_the_language_does_not_compile(text):
    with pytest.raises(RuleError):
        evaluate(text)


@pytest.mark.parametrize(
    "text",
    [
        "sum(1 for a in range(1000) for b in range(1000) for c in range(1000))",
        f"sum({' and '.join(['i + 1'] * 2000)} for i in range(9999))",
        "sum(max(items) for items in repeat(range(9999), 9999))",
        "(items for items in repeat(range(9999), 9999))",
        "sum(len((a, a)) for a in (range(9999),) for i in range(99))",
        "sum(sum(*args) for args in ((range(9999),),) for i in range(99))",
        "sum(len(broadcast(a, a)) for a in (range(9999),) for i in range(99))",
    ],
    ids=[
        "many items",
        "a long element",
        "a long argument",
        "a large result",
        "a doubled name",
        "starred arguments",
        "long shapes",
    ],
)
def test_an_endless_rule_runs_out_of_budget(text):
    with pytest.raises(OverBudget):
        evaluate(text)


def test_a_tuple_that_is_only_looped_over_pays_nothing_for_what_it_holds():
    assert evaluate("sum(len(x) for a in (range(9999),) for i in range(200) for x in (a, a))") == 9999 * 400


def test_a_long_shape_beside_an_unknown_one_is_not_walked_for_free():
    assert evaluate("broadcast(range(9999), unknown)") is UNKNOWN
    with pytest.raises(OverBudget):
        evaluate("any(broadcast(a, unknown) for a in (range(9999),) for i in range(99))")
