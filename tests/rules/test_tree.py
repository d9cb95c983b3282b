"""Rule text becomes a tree, which tells what it reads and where each part stands."""

import re
from pathlib import Path

import pytest

import onnxdefs
from onnxdefs.reporting.limits import MAX_EXPRESSION_DEPTH
from onnxdefs.rules.syntax import RuleError, parse_expression, parse_statements
from onnxdefs.rules.tree import names_read


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("a if b else c[d:]", "a b c d"),
        ("len(X.shape) + Op(*a, axis=b)", "X a b"),
        ("'a' + 1", ""),
        ("(d + e for d in d if d > f)", "e d f"),
        ("(c for a, (b, c) in p for q in (a, b, r)) + a", "p r a"),
    ],
)
def test_an_expression_reads_the_names_that_no_loop_of_it_binds(text, names):
    assert [each.name for each in names_read(parse_expression(text))] == names.split()


def test_a_body_does_not_read_what_it_sets():
    body = "def step(a, *more: n):\n  return Add(a, b)\nfor i, j in pairs:\n  y = Loop(i, X, body=step)"
    assert [each.name for each in names_read(*parse_statements(body))] == ["n", "b", "pairs", "X"]


def test_a_node_knows_its_place_in_a_text_of_several_lines():
    last = parse_expression("a\n  + (b  *c)").operands[1]
    assert (last.span.line, last.span.column, last.span.text) == (1, 5, "b * c")


def test_a_tree_is_shared_and_cannot_change():
    node = parse_expression("a + b")
    assert node is parse_expression("a + b")
    with pytest.raises(AttributeError):
        node.sign = "-"


def test_a_rule_may_nest_up_to_the_limit():
    assert parse_expression("-" * (MAX_EXPRESSION_DEPTH - 1) + "a").sign == "negate"
    with pytest.raises(RuleError, match="may nest"):
        parse_expression("-" * MAX_EXPRESSION_DEPTH + "a")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("y = [1]", "`[1]` is outside the rule language."),
        ("y = *a", "`*a` is outside the rule language."),
        ("y = a[1:, 2]", "`1:` is outside the rule language."),
        ("y = [" + "-" * 900 + "1]", "may nest"),
        ("y = a is b", '"is" compares only with None.'),
        ("y = a[0](1)", "Only builtins can be called."),
        ("y = Op(**a)", "Attributes are passed one by one."),
        ("y.z = 1", "Only names can be assigned to."),
        ("a, (b, c) = d", "Only names can be assigned to."),
        ("a, *b = d", "Only names can be assigned to."),
        ("y = (1 for a[0] in b)", "Only names can be assigned to."),
        ("a = b = 1", "A body has only"),
        ("return 1", "A body has only"),
        ("raise Other('why')", "A body refuses a node with"),
        ("def f(*a):\n  return a", "A subgraph is written"),
        ("def f(a):\n  b = a", "A subgraph is written"),
    ],
    ids=lambda text: text[:20],
)
def test_the_parser_names_what_it_refuses(text, message):
    with pytest.raises(RuleError, match=re.escape(message)):
        parse_statements(text)


def test_only_the_parser_and_the_writer_of_python_samples_know_pythons_tree():
    package = Path(onnxdefs.__file__).parent
    importing = re.compile(r"^\s*(import|from) ast\b", re.MULTILINE)
    modules = [each for each in package.rglob("*.py") if importing.search(each.read_text("utf-8"))]
    assert {each.relative_to(package).as_posix() for each in modules} == {"rules/syntax.py"}
