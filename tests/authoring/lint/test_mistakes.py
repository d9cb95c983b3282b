"""Edits of a sound operator that compile, and that lint must still refuse at their line."""

import pytest

from onnxdefs import Registry
from onnxdefs.authoring.lint import lint
from onnxdefs.authoring.lint.running import LintRunner
from tests.support.models import ACME
from tests.support.runtimes import POOL
from tests.support.schemas import SWIRL, linted, registry_of, write_domain

FIRST, SECOND = ((ACME / f"ScaledNorm/{version}.yaml").read_text() for version in (1, 2))
RESULT = "Y = Mul(Div(X, Add(size, like(epsilon, X))), scale)"
RULE, EXAMPLE = "that: epsilon > 0", "- title: Scaling by the largest magnitude"
NUMBERS = "Y: {type: float, data: [[0.5, -10.0]]}"
SHAPE = "shape: (*batch, width)\n    differentiable: true\n    description: The normalized"
SPARE = "require:\n  spare:\n    message: No.\n    that: "

# The old text, the new, the code, a text on the line at fault, and words of the finding.
MISTAKES = [
    (RESULT, "Y = Greater(X, size)", "bad-body", "Y = G", "bool[1, 2], but the rules give float[1, 2]"),
    (RESULT, "Y = Identity(size)", "bad-body", "Y = I", "float[1, 1], but the rules give float[1, 2]"),
    (RESULT, "Y = Add(X, last)", "bad-body", "Y = A", '"A" is float and "B" is int64'),
    (RESULT, "Y = X + scale", "bad-body", "Y = X", "call an operator such as Add"),
    (RESULT, "Y = Mul(X, 2.0)", "bad-body", "Y = M", "const() or like()"),
    (RESULT, f'if norm == "max":\n        {RESULT}', "bad-body", "last =", 'gives the output "Y" no value'),
    (RESULT, "Y = Mul(X, X) + 1", "bad-body", "Y = M", "on a graph value and 1.\n  hint: arithmetic is"),
    (RESULT, "Y = ScaledNorm(X, scale)", "bad-body", "Y = S", "never ends"),
    ("ai.onnx: 18", "ai.onnx: 99", "bad-body", "last =", "imports opset 99 of ai.onnx"),
    (NUMBERS, "Y: {type: float, data: [[a, b]]}", "bad-example", EXAMPLE, "not all float"),
    (NUMBERS, "Y: {type: float, data: [[1], [1, 2]]}", "bad-example", EXAMPLE, "differ in length"),
    (NUMBERS, "Y: {type: float, items: []}", "bad-example", EXAMPLE, "has no `items`"),
    ("like(epsilon, X)", "const(epsilon)", "bad-body", "Y = M", 'and "B" is float, but Add needs one'),
    ("size = Sqrt", "root = Sqrt", "bad-body", "Y = M", "-> Y, the body of ScaledNorm-1 cannot"),
    ("Sqrt(ReduceMean(Mul(X, X), last))", "Sqrt(last)", "bad-body", "Sqrt(last)", "cannot be int64"),
    ('if norm == "rms"', 'if norm == "rsm"', "bad-body", "if norm", 'is never "rsm"'),
    (SHAPE, SHAPE.replace("width", "unknown"), "bad-body", "Y = M", "the rules give only float[1, ?]"),
    ("require:", SPARE + "width + 1", "bad-rule", "width + 1", "is a number, and no condition"),
    ("require:", SPARE + 'X.dtype != "float"', "bad-rule", "X.dtype", "write FLOAT, without quotes"),
    ("require:", SPARE + "width >= 0", "bad-rule", "width >= 0", "can never fail"),
    ("require:", SPARE + "X.dtype != INT64", "bad-rule", "X.dtype", "can never fail"),
    ("require:", SPARE + "(d > 0 for d in batch)", "bad-rule", "for d", "all()"),
    (NUMBERS, "Y: {type: float, shape: [M, 2]}", "bad-example", EXAMPLE, "cannot confirm"),
    (NUMBERS, "Y: {type: float, shape: [1, 3]}", "bad-example", EXAMPLE, "with batch = (1), width = 2"),
    (RULE, "that: epsilon >= 0", "bad-example", "title: Epsilon", "`epsilon >= 0` is True, with epsilon = 0"),
    ("breaks: positive-epsilon", "breaks: positiv-epsilon", "bad-example", "title: Epsilon", "did you mean"),
]


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def line_of(words, text):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"), MISTAKES, ids=[m[1][-28:] for m in MISTAKES]
)
def test_a_mistake_is_found_at_its_line_and_the_folder_still_loads(old, new, code, line, words, tmp_path):
    text = edited(FIRST, old, new)
    [found] = linted(tmp_path, {"ScaledNorm/1.yaml": text})
    assert (found.severity, found.code, found.line) == ("error", code, line_of(line, text))
    assert words in str(found)
    assert registry_of(tmp_path).has("ScaledNorm", "com.test")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Y = Identity(scaled)", "Y = Add(scaled, bias)", '"B", is required but left empty'),
        ("Y = Add(scaled, bias)", "Y = Identity(bias)", "bias: float[1]"),
    ],
)
def test_a_body_is_tried_with_and_without_an_optional_input(old, new, words, tmp_path):
    text = edited(SECOND, old, new)
    [found] = linted(tmp_path, {"ScaledNorm/1.yaml": FIRST, "ScaledNorm/2.yaml": text})
    assert (found.code, found.line) == ("bad-body", line_of(old, SECOND))
    assert words in found.message


def test_a_body_that_declines_every_example_is_not_passed_in_silence(tmp_path):
    text = edited(FIRST, RESULT, f'raise Impossible("never")\n    {RESULT}')
    [found] = linted(tmp_path, {"ScaledNorm/1.yaml": text})
    assert (found.code, found.severity, found.message[-6:]) == ("bad-body", "warning", "never.")


def test_a_body_without_examples_is_tried_too(tmp_path):
    text = SWIRL + "function:\n  imports: {ai.onnx: 18}\n  body: Y = IsNaN(X)\n"
    assert [(each.code, each.line) for each in linted(tmp_path, {"Swirl/1.yaml": text})] == [("bad-body", 17)]


@pytest.mark.parametrize(
    ("rule", "given", "stated", "codes"),
    [
        ("shape: (X.shape[0] * 2,)", "shape: [N]", "shape: [2 * N]", []),
        ("shape: (X.shape[0] * 2,)", "shape: [N]", "shape: [N]", ["bad-example"]),
        ("shape: (unknown,)", "shape: [2]", "shape: [2]", ["bad-example"]),
        ("shape: (unknown,)", "data: [1, 2]", "data: [1]", []),
        ("differentiable: true", "data: [1, 2]", "data: [1]", ["bad-example"]),
        ("like: X", "data: [1, 2]", "data: [1, 2]", []),
        ("like: X", "shape: [2]", "shape: [2]", ["copied-value"]),
    ],
)
def test_the_rules_confirm_what_an_example_claims(rule, given, stated, codes, tmp_path):
    example = f"inputs: {{X: {{type: float, {given}}}}}, outputs: {{Y: {{type: float, {stated}}}}}"
    text = edited(SWIRL, "shape: X.shape", rule) + f"examples:\n  - {{title: One, {example}}}\n"
    assert [each.code for each in linted(tmp_path, {"Swirl/1.yaml": text})] == codes


@pytest.mark.parametrize(
    ("needs", "severity", "words"),
    [
        ("", "warning", "add `X: what it means` under `parameters`"),
        ("parameters: {X: An input., width: A dim.}\n", "error", 'does not need "width"'),
        ("parameters: {X: An input.}\ndefines: {deep: A rank.}\n", "error", 'does not define "deep"'),
        ("needs: []\n", "error", 'reads "X", but does not declare so'),
        ("needs: [X, width]\n", "error", 'does not need "width"'),
    ],
)
def test_a_template_declares_the_names_that_it_reads(needs, severity, words, tmp_path):
    files = {"Swirl/1.yaml": SWIRL + "use: deep\n", "templates/deep.yaml": needs + "let: {depth: X.rank}\n"}
    [found] = linted(tmp_path, files)
    assert (found.code, found.severity) == ("template-needs", severity)
    assert words in str(found)


@pytest.mark.parametrize(
    "case",
    [
        "when: depth > 1\n      unchanged: Nothing differs.",
        "body: Y = Mul(X, like(1 + 0 * depth, X))",
        "impossible: It is {depth} deep.",
        "set: {X: 'Mul(X, like(1 + 0 * depth, X))'}",
    ],
)
def test_what_a_template_needs_covers_its_migration(case, tmp_path):
    def faults(needs, let):
        files = {
            "Swirl/1.yaml": SWIRL + let,
            "Swirl/2.yaml": "extends: 1\nchanges: More.\nuse: back\n",
            "templates/back.yaml": f"needs: [{needs}]\nmigrate:\n  down:\n    - {case}\n",
        }
        return [each for each in linted(tmp_path, files) if each.severity == "error"]

    own = "X, " if "X" in case else ""
    assert faults(f"{own}depth", "let: {depth: X.rank}\n") == []
    [undeclared] = faults(own, "let: {depth: X.rank}\n")
    assert 'reads "depth", but does not declare so' in undeclared.message
    [unmet] = faults(f"{own}depth", "")
    assert (unmet.code, unmet.line) == ("template-needs", 3)
    assert unmet.file.endswith("2.yaml")


WRONG_SIGN = f"""{SWIRL}examples:
  - title: One
    inputs: {{X: {{type: float, data: [-1]}}}}
    outputs: {{Y: {{type: float, data: [0.1587]}}}}
"""


@pytest.mark.parametrize(
    ("old", "new", "severity", "words"),
    [
        ("[[0.5, -10.0]]", "[[0.5, -10.1]]", "error", "gives -10 in place of -10.1 at [0, 1]"),
        ("ReduceMax", "ReduceMin", "error", "is not what the body computes"),
        (RESULT, "Y = Add(X, Gather(scale, Cast(size, to=INT64)))", "warning", "does not run"),
    ],
)
def test_running_finds_wrong_numbers(old, new, severity, words, tmp_path):
    folder = write_domain(tmp_path, {"ScaledNorm/1.yaml": edited(FIRST, old, new)})
    assert lint(folder, Registry.standard(), nodes=0).diagnostics == []
    [found] = lint(folder, Registry.standard(), run=LintRunner(POOL), nodes=0).diagnostics
    assert (found.code, found.severity, found.line) == ("wrong-numbers", severity, line_of(EXAMPLE, FIRST))
    assert words in found.message


@pytest.mark.parametrize(
    ("domain", "codes", "ran"),
    [("com.microsoft", ["wrong-numbers"], 1), ("com.test", [], 0)],
)
def test_an_operator_without_a_body_runs_through_its_kernel(domain, codes, ran, tmp_path):
    folder, runner = write_domain(tmp_path, {"Gelu/1.yaml": WRONG_SIGN}, domain, 1), LintRunner(POOL)
    assert [each.code for each in lint(folder, Registry.standard(), run=runner).diagnostics] == codes
    assert (runner.ran, runner.passed_over.total()) == (ran, 1 - ran)
