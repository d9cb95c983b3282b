"""Each diagnostic code of a schema file, at its line."""

import pytest

from onnxdefs.reporting.codes import GROUPS
from tests.support.schemas import SWIRL, linted, registry_of, write_domain

GAIN = SWIRL + "attributes:\n  gain:\n    type: float\n    default: 1.0\n    description: The gain.\n"
NEXT = "extends: 1\nchanges: Changes.\n"
EXAMPLE = """\
examples:
  - title: One
    inputs:
      X: {type: float, shape: [2]}
    outputs:
      Y: {type: float, shape: [3]}
"""
VARIADIC = "inputs:\n  - {name: A, type: T, variadic: true, description: Many.}\n"


def one(text):
    return {"Swirl/1.yaml": text}


def two(text, first=SWIRL):
    return {"Swirl/1.yaml": first, "Swirl/2.yaml": text}


def migration(case):
    return two(f"{NEXT}migrate:\n  up:\n    - {case}\n", GAIN)


def body(text):
    return one(f"{SWIRL}function:\n  imports: {{ai.onnx: 18}}\n  body: |\n    A = Abs(X)\n    {text}\n")


FAULTS = [
    ("yaml-syntax", 2, "not valid YAML", one(SWIRL.replace("Swirls.", "Swirls: fast."))),
    ("yaml-limit", 1, "limit", one("a: " + "[" * 99)),
    ("schema-format", 2, 'did you mean "summary"', one(SWIRL.replace("summary", "sumary"))),
    (
        "schema-format",
        11,
        '"description" is missing',
        one(SWIRL.replace("    description: The output.\n", "")),
    ),
    ("schema-format", 1, '"changes"', two("extends: 1\n")),
    ("schema-layout", 1, "not a version", one(SWIRL) | {"Swirl/v2.yaml": SWIRL}),
    ("version-range", 1, "1 to 3", {"Swirl/4.yaml": SWIRL}),
    ("duplicate-schema", 1, "also defined", one(SWIRL) | {"Swirl/1.yml": SWIRL}),
    ("bad-extends", 1, "just before is 1", two(NEXT.replace("1", "2"))),
    ("bad-extends", 4, 'did you mean "gain"', two(NEXT + "attributes:\n  gian: null\n", GAIN)),
    ("unknown-template", 15, 'did you mean "window"', one(SWIRL + "use: windw\n")),
    ("bad-parameter", 7, "not the last", one(SWIRL.replace("inputs:\n", VARIADIC))),
    (
        "bad-parameter",
        8,
        "used twice",
        one(SWIRL.replace("inputs:\n", "inputs:\n  - {name: X, type: T, description: A.}\n")),
    ),
    ("bad-type", 5, 'did you mean "floats"', one(SWIRL.replace("floats", "flaots"))),
    ("bad-type", 5, "map", one(SWIRL.replace("floats", "'map(float, float, float)'"))),
    ("bad-type", 8, "variables are T", one(SWIRL.replace("type: T", "type: U", 1))),
    ("bad-default", 18, "beside", one(GAIN.replace("default:", "computed_default: 2\n    default:"))),
    ("bad-rule", 18, '"Z" is not defined', one(GAIN.replace("default: 1.0", "computed_default: Z.rank"))),
    ("bad-default", 18, "must be of type float", one(GAIN.replace("1.0", "high"))),
    ("bad-rule", 13, 'did you mean "shape"', one(SWIRL.replace("X.shape", "X.shap"))),
    ("bad-rule", 13, "Only builtins", one(SWIRL.replace("X.shape", "__import__('os').getcwd()"))),
    ("bad-rule", 18, '"b" is not defined', one(SWIRL + "let:\n  a: >-\n    (1,\n     b)\n")),
    ("bad-rule", 16, "through itself", one(SWIRL + "let:\n  a: a + 1\n")),
    ("copied-value", 13, "`shape: X.shape`", one(SWIRL.replace("shape: X.shape", "like: X"))),
    (
        "template-needs",
        15,
        'needs the name "width"',
        one(SWIRL + "use: halved\n") | {"templates/halved.yaml": "needs: [width]\nlet: {half: width // 2}\n"},
    ),
    ("bad-body", 19, 'did you mean "Relu"', body("Y = Rleu(A)")),
    ("bad-body", 19, 'did you mean "alpha"', body("Y = Elu(A, alhpa=1.0)")),
    ("bad-body", 19, "added in opset 20", body("Y = Gelu(A)")),
    ("bad-example", 16, "the rules give", one(SWIRL + EXAMPLE)),
    ("unmarked-change", 1, "from 1.0 to 2.0", two(NEXT + "attributes:\n  gain: {default: 2}\n", GAIN)),
    ("missing-migration", 1, 'no attribute "gain"', two(NEXT + "attributes:\n  gain: null\n", GAIN)),
    ("bad-migration", 5, 'did you mean "gain"', migration("set: {gian: 2.0}")),
    ("bad-migration", 5, '"Z" is not defined', migration("{when: Z, unchanged: It is.}")),
    ("bad-migration", 5, "exactly one of", migration("when: gain > 1")),
    ("bad-migration", 5, "never assigns", migration("body: Z = Self(X)")),
    ("bad-migration", 5, "not imported", migration("body: Y = com.other.Swirl(X)")),
    ("bad-migration", 5, "those after it", migration("unchanged: It is.\n    - impossible: It is not.")),
    ("bad-migration", 16, "no earlier version", one(SWIRL + "migrate:\n  up: None is needed.\n")),
    ("bad-form", 16, "exactly one of", one(SWIRL + "instead:\n  - when: X.rank > 1\n")),
    ("bad-form", 16, '"Z" is not defined', one(SWIRL + "instead:\n  - body: Y = Self(Z)\n")),
    ("unwritten-prose", 2, "still to be written", one(SWIRL.replace("Swirls.", "TODO"))),
]


@pytest.mark.parametrize(("code", "line", "words", "files"), FAULTS, ids=[each[0] for each in FAULTS])
def test_one_fault_gives_one_finding_at_its_line(code, line, words, files, tmp_path):
    found = linted(tmp_path, files)
    assert [(each.code, each.line) for each in found] == [(code, line)]
    assert words in str(found[0])


def test_every_code_of_a_schema_file_is_tested():
    assert GROUPS["Schema files"].keys() - {each[0] for each in FAULTS} == {
        "bad-runtime",
        "released-change",
        "wrong-numbers",
    }


def test_all_faults_of_a_file_come_in_one_run(tmp_path):
    text = (
        GAIN.replace("category", "categroy")
        .replace("floats", "flaots")
        .replace("X.shape", "Z")
        .replace("1.0", "[]")
    )
    assert [(each.line, each.column) for each in linted(tmp_path, one(text))] == [
        (1, 1),
        (5, 7),
        (13, 12),
        (18, 14),
    ]


def test_a_version_merges_into_the_one_before(tmp_path):
    later = NEXT + (
        "types:\n  T: {add: [int8], remove: [double]}\n"
        "inputs:\n  - {name: gain, type: float, optional: true, description: The gain.}\n"
        "attributes:\n  gain: null\n"
    )
    first, second = registry_of(write_domain(tmp_path, two(later, GAIN))).history("Swirl", "com.test")
    assert [str(each) for each in second.inputs] == ["X: T", "gain?: tensor(float)"]
    assert second.inputs[0].types == first.inputs[0].types - {"tensor(double)"} | {"tensor(int8)"}
    assert (list(first.attributes), list(second.attributes)) == (["gain"], [])
