"""A field is declared once, and the rest follows."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from onnxdefs import OpSchema, Registry
from onnxdefs.schema import layout
from onnxdefs.schema.behaviour import Case, Change, Requirement, Sentence, Snippet
from onnxdefs.schema.comparison import differ_beyond_types
from onnxdefs.schema.frozen import FrozenDict
from onnxdefs.schema.records import from_record, to_record
from tools.generate_json_schemas import json_schemas

STANDARD = Registry.standard()
ELU = STANDARD.get_schema("Elu", 22)


def test_the_json_schemas_are_those_that_the_fields_give():
    stale = [path.name for path, text in json_schemas() if Path(path).read_text(encoding="utf-8") != text]
    assert stale == [], "run python tools/generate_json_schemas.py"


@pytest.mark.parametrize("name", ["Resize", "Scan", "Constant", "LabelEncoder"])
def test_a_record_gives_the_schema_back(name):
    for schema in STANDARD.history(name, STANDARD.domains_with(name)[0]):
        again = from_record(OpSchema, json.loads(json.dumps(to_record(schema))))
        assert again == schema and repr(again._fields()) == repr(schema._fields())


def test_what_no_check_reads_is_decoded_on_demand():
    schema = from_record(OpSchema, to_record(ELU))
    copy = schema._replace(line=0)
    assert "examples" not in vars(schema) and "examples" not in vars(copy)
    assert copy.examples == ELU.examples != () and copy.examples is copy.examples


@pytest.mark.parametrize(
    "make",
    [Change, lambda: Change("a", note="b"), lambda: Case(whom=None), lambda: Change(*"abcd")],
)
def test_a_constructor_takes_only_its_fields(make):
    with pytest.raises(TypeError, match=r"Change|Case"):
        make()


def alpha(**fields):
    return {"attributes": FrozenDict(alpha=ELU.attributes["alpha"]._replace(**fields))}


def rule(text="alpha > 0", severity="error", line=1):
    that, message = Snippet(text, "a.yaml", line, 1), Sentence(f"No, {line}.", "a.yaml", line, 1)
    return {"rules": ELU.rules._replace(require=(Requirement("id", that, message, severity=severity),))}


@pytest.mark.parametrize(
    ("old", "new", "differ"),
    [
        ({}, {"summary": "Other words.", "since_version": 99, "type_constraints": ()}, False),
        ({}, alpha(description="Other words."), False),
        ({}, rule(severity="warning"), False),
        (rule(), rule(line=2), False),
        (alpha(default=float("nan")), alpha(default=float("nan")), False),
        (alpha(default=0.0), alpha(default=-0.0), True),
        ({}, alpha(minimum=0), True),
        ({}, {"deprecated": True}, True),
        ({}, {"inputs": [ELU.inputs[0]._replace(is_optional=True)]}, True),
        (rule(), rule("alpha > 1"), True),
    ],
)
def test_versions_differ_only_in_what_matters_to_a_node(old, new, differ):
    assert differ_beyond_types(*(ELU._replace(**each, _derived={}) for each in (old, new))) == differ


EDITOR = Draft202012Validator(json.loads(Path(layout.STANDARD, "operator.schema.json").read_bytes()))


def is_marked(name):
    """For each place where a type stands."""
    places = [
        {"types": {"T": ["float", name]}},
        {"types": {"T": {"add": [name]}}},
        {"inputs": [{"name": "X", "type": name}]},
        {"examples": [{"title": "One", "inputs": {"X": {"type": name}}}]},
    ]
    return {not EDITOR.is_valid({"use": "mine", "category": "my own", **each}) for each in places}


@pytest.mark.parametrize("name", ["flaot", "float32", "unit8", "doubel", "strng", "int", "seq(flaot)"])
def test_an_editor_marks_a_slip_in_an_element_type(name):
    assert is_marked(name) == {True}


@pytest.mark.parametrize("name", ["float16", "floats", "my_floats", "ints", "T1", "seq(tensor(int64))"])
def test_an_editor_passes_types_and_the_names_of_a_users_own(name):
    assert is_marked(name) == {False}


@pytest.mark.parametrize(
    ("part", "names"),
    [("type", {"bfloat16", "floats"}), ("category", {"pooling"}), ("template", {"window", "reduce"})],
)
def test_an_editor_is_offered_the_shipped_names(part, names):
    assert names <= set(EDITOR.schema["$defs"][f"{part}_names"]["anyOf"][0]["enum"])
