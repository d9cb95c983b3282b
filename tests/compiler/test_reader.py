"""YAML as people save it, and files that are made to hang a reader."""

import pytest

from onnxdefs.compiler.documents import Faults, plain
from onnxdefs.compiler.reader import parse_yaml
from tests.support.schemas import SWIRL, linted, registry_of, write_domain

BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{i}: &a{i} [{', '.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1e-5", 1e-5),
        ("on", "on"),
        ("NO", "NO"),
        ("010", 10),
        ("0x10", 16),
        ("-.inf", float("-inf")),
        ("'1'", "1"),
        ("2001-01-01", "2001-01-01"),
        ("1:30", "1:30"),
        ("~", None),
        ("True", True),
        ("größe 形状", "größe 形状"),
    ],
)
def test_scalars_are_those_of_yaml_1_2(text, value):
    found = plain(parse_yaml(f"key: {text}".encode(), "file", Faults()))["key"]
    assert (found, type(found)) == (value, type(value))


@pytest.mark.parametrize(
    "files",
    [
        {"Swirl/1.yaml": "\ufeff" + SWIRL},
        {"Swirl/1.yaml": SWIRL.replace("\n", "\r\n")},
        {"Swirl/1.yaml": f"---\n{SWIRL.rstrip()}"},
        {"Swirl/1.yml": SWIRL},
        {
            "Swirl/1.yaml": SWIRL,
            "README.md": "#",
            ".DS_Store": b"\0",
            "Swirl/1.yaml~": "[",
            "Swirl/._1.yaml": b"\0\5",
        },
    ],
    ids=["bom", "crlf", "marker", "yml", "stray files"],
)
def test_a_file_loads_however_it_was_saved(files, tmp_path):
    assert linted(tmp_path, files) == []
    assert registry_of(tmp_path).get_schema("Swirl", "com.test").description == "Swirls the input."


def test_an_integer_serves_as_a_float(tmp_path):
    text = SWIRL + "attributes:\n  gain: {type: float, default: 1, description: The gain.}\n"
    schema = registry_of(write_domain(tmp_path, {"Swirl/1.yaml": text})).get_schema("Swirl", "com.test")
    assert schema.attributes["gain"].default_value.f == 1.0


@pytest.mark.parametrize(
    ("content", "code", "line", "words"),
    [
        (SWIRL.replace("  T:", "\tT:"), "yaml-syntax", 5, "a tab"),
        (SWIRL + "summary: Again.\n", "yaml-syntax", 15, "first appears on line 2"),
        (f"```yaml\n{SWIRL}```\n", "yaml-syntax", 1, "code fence"),
        (SWIRL.encode("utf-16"), "yaml-syntax", 1, "UTF-16"),
        (SWIRL.replace("the input", "größe").encode("latin-1"), "yaml-syntax", 3, "not UTF-8"),
        (SWIRL + "let: !!python/object:os.system x\n", "yaml-syntax", 15, "Tags"),
        (SWIRL + "---\na: 1\n", "yaml-syntax", 15, "more than one"),
        (SWIRL.replace("summary: ", "summary:\xa0"), "yaml-syntax", 2, "no-break space"),
        ("", "yaml-syntax", 1, "empty"),
        ("a: &a [*a]", "yaml-syntax", 1, "no complete anchor"),
        (BOMB, "yaml-limit", 5, "limit of 50000"),
        ("a: " + "[" * 100_000, "yaml-limit", 1, "limit of 32"),
        ("#" * (2 << 20), "yaml-limit", 1, "limit of 1 MiB"),
    ],
    ids=lambda given: str(given)[:20] if isinstance(given, int) or len(given) < 30 else "",
)
def test_a_refusal_names_its_cause_and_line(content, code, line, words, tmp_path):
    [found] = linted(tmp_path, {"Swirl/1.yaml": content})
    assert (found.code, found.line) == (code, line)
    assert words in found.message


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("{<<: *a}", {"x": 1, "y": 1}),
        ("{x: 0, <<: *a}", {"x": 0, "y": 1}),
        ("{<<: [*b, *a], z: 0}", {"x": 1, "y": 2, "z": 0}),
        ("{<<: Shifts left.}", {"<<": "Shifts left."}),
        ("{'<<': *b}", {"<<": {"y": 2, "z": 2}}),
    ],
)
def test_merge_keys_bring_in_mappings(text, value):
    content = f"a: &a {{x: 1, y: 1}}\nb: &b {{y: 2, z: 2}}\nkey: {text}"
    assert plain(parse_yaml(content.encode(), "file", Faults()))["key"] == value


def test_a_fault_in_a_merged_mapping_has_the_line_where_it_is_written(tmp_path):
    attributes = "attributes:\n  a: &a\n    type: int\n    description: A.\n    mni: 0\n  b: {<<: *a}\n"
    assert {(each.code, each.line) for each in linted(tmp_path, {"Swirl/1.yaml": SWIRL + attributes})} == {
        ("schema-format", 19)
    }
