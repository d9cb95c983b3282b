"""Passing a template its parameters."""

import pytest

import onnxdefs
from onnxdefs.authoring.lint.templates import names_defined_by, names_read_by
from onnxdefs.authoring.resolved import resolve
from onnxdefs.compiler.documents import Faults
from onnxdefs.compiler.library import Library, uses
from onnxdefs.compiler.reader import read_yaml
from tests.support.models import ROOT, parsed, types_of
from tests.support.schemas import SWIRL, linted, registry_of, write_domain

HALVED = """\
parameters: {width: A dim., parts: "How many share it. Without it, 2."}
defines: {half: One share.}
let: {parts: 2, half: width // parts}
"""
TEMPLATES = {
    "templates/halved.yaml": HALVED,
    "templates/outer.yaml": "parameters: {whole: A dim.}\nuse: [{halved: {width: 2 * whole}}]\n",
    "templates/plain.yaml": "needs: [width]\nlet: {half: width // 2}\n",
}
USER = SWIRL.replace("X.shape", "(half,)")
PARTS = "attributes: {parts: {type: int, default: 4, description: A count.}}\n"


@pytest.mark.parametrize(
    ("first", "second", "half"),
    [
        ("use: [{halved: {width: X.size}}]", "", 6),
        ("use: [{halved: {width: 30, parts: X.rank + 2}}]", "", 10),
        ("use: halved\nlet: {width: X.size}", "", 6),
        ("use: [{halved: {width: width}}]\nlet: {width: X.size}", "", 6),
        (PARTS + "use: [{halved: {width: X.size, parts: parts}}]", "", 3),
        ("use: [{outer: {whole: X.size}}]", "", 12),
        ("use: [outer, {halved: {width: 8}}]\nlet: {whole: 0}", "", 4),
        ("use: [{plain: {width: X.size}}]", "", 6),
        ("use: [{halved: {width: X.size}}]", "let: {width: 2}", 1),
        ("let: {parts: 3, half: 0}", "use: [{halved: {width: X.size, parts: parts}}]", 4),
    ],
)
def test_an_argument_reaches_the_rules_of_its_template(first, second, half, tmp_path):
    files = {"Swirl/1.yaml": USER + first, "Swirl/2.yaml": "extends: 1\nchanges: More.\n" + second}
    registry = registry_of(write_domain(tmp_path, files | TEMPLATES))
    model = parsed("g (float[12] x) => (float[?] y) { y = com.test.Swirl(x) }", imports='"com.test": 2')
    assert types_of(model, registry=registry)["y"] == [half]


@pytest.mark.parametrize(
    ("use", "code", "words"),
    [
        ("use: [{halved: {width: 2, part: 1}}]", "template-needs", 'did you mean "parts"'),
        ("use: [{halved: {parts: 1}}]", "template-needs", "pass it, as in `- halved: {width: ...}`"),
        ("use: [{halved: {width: 2}}]\nlet: {width: 3}", "template-needs", "a second meaning"),
        ("use: [{halved: {width: 2}}, {plain: {width: 3}}]", "template-needs", "a second meaning"),
        ("use: [{halved: {width: X.siz}}]", "bad-rule", "siz"),
        ("use: [{halved: {width: [1, 2]}}]\nlet: {width: 3}", "schema-format", "round brackets"),
        ("use: [{halved: 3}]\nlet: {half: 3}", "schema-format", "must be a mapping"),
        ("use: [{halfed: {width: 2}}]\nlet: {half: 3}", "unknown-template", 'did you mean "halved"'),
        ("parameters: {half: A dim.}\nlet: {half: 3}", "schema-format", 'Unknown key "parameters"'),
    ],
)
def test_a_wrong_use_is_reported_where_it_stands(use, code, words, tmp_path):
    [found] = [
        each
        for each in linted(tmp_path, {"Swirl/1.yaml": USER + use} | TEMPLATES)
        if each.severity == "error"
    ]
    assert (found.code, found.line) == (code, USER.count("\n") + 1)
    assert words in str(found)


def test_conv_stands_alone_and_says_what_the_other_convolutions_share():
    def shared(schema):
        rules = {each.id: (each.that.text.split(), each.message.text) for each in schema.rules.require}
        steps = {name: each.text.split() for name, each in schema.rules.let.items()}
        bounds = {
            name: (a.type, a.default, a.minimum, list(a.values)) for name, a in schema.attributes.items()
        }
        return rules | steps | bounds

    conv, templated = (onnxdefs.get_schema(name) for name in ("Conv", "ConvInteger"))
    assert [each.version for each in resolve(conv).chain] == [1, None, 11, 22]  # And `same_padding`.
    assert shared(conv) == {name: each for name, each in shared(templated).items() if name in shared(conv)}
    assert shared(templated).keys() - shared(conv).keys() == {"per-tensor", "per-filter"}


def test_a_shipped_operator_reads_only_the_steps_that_its_templates_announce():
    unannounced = {}
    for folder in {path.parent for path in (ROOT / "schemas").rglob("[0-9]*.yaml")}:
        own = [read_yaml(str(path), Faults()) for path in folder.glob("*.yaml")]
        if not (used := [use for each in own for use in uses(each)]):
            continue
        library = Library(str(folder.parent), Faults())
        templates = [each for use in used for each in library.templates_of(use, set())]
        steps = {name for each in templates for name in each.get("let", ())}
        announced = {
            name for each in templates for key in ("parameters", "defines") for name in each.get(key, ())
        }
        read = {name for each in own for name, _ in names_read_by(each)}
        if hidden := (read & steps) - announced.union(*map(names_defined_by, own)):
            unannounced[folder.name] = hidden
    assert unannounced == {}
