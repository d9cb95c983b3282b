"""Mistakes of meaning that no example touches, in a vendor's domain whose only oracle is its bodies."""

import json
from pathlib import Path

import pytest

import onnxdefs
from onnxdefs import Registry
from onnxdefs.authoring.lint import lint
from onnxdefs.authoring.lint.released import read_export
from onnxdefs.authoring.lint.running import LintRunner
from onnxdefs.generators.export import export
from tests.support.models import parsed
from tests.support.runtimes import POOL
from tests.support.schemas import registry_of, write_domain

SOUND = Path(__file__).parents[2] / "data/org.meaning"
FILES = {str(path.relative_to(SOUND)): path.read_text() for path in SOUND.rglob("*.yaml")}
NODES = 20

# The file, the old text, the new, whether it takes `--run`, the code, and words of the finding.
MISTAKES = [
    ("Snap/2", "width: bits,", "width: bits + 1,", False, "bad-migration", "up to Snap-2"),
    ("Snap/2", "width: bits,", "width: 'min(bits + 1, 6)',", True, "bad-migration", "in place of"),
    ("Snap/2", "bits: width,", "bits: 4,", True, "bad-migration", "down from Snap-2"),
    ("Snap/2", "bits: width,", "bits: width + 8,", False, "bad-migration", "is not valid"),
    ("Snap/2", "bits, bits: null}", "bits}", False, "bad-migration", 'reads "bits" but leaves it'),
    ("Snap/2", "Floor(Div", "Ceil(Div", True, "bad-migration", "in place of"),
    ("Snap/3", "Floor(Div", "Ceil(Div", True, "unmarked-change", "but Snap-3 gives"),
    ("Snap/3", "like(0.5, X)", "like(0.25, X)", True, "unmarked-change", "but Snap-3 gives"),
    ("Snap/3", "when: width < 4", "when: width < 3", True, "unmarked-change", "width=3"),
    ("Frame/1", "+ pads[0] + pads[1]", "- pads[0] - pads[1]", False, "bad-body", "but the rules give"),
    ("Frame/1", "+ pads[0] + pads[1]", "+ 2 * pads[0]", False, "bad-body", "but the rules give"),
    ("Frame/2", "(pads[0], pads[1])", """'"wide"'""", False, "bad-migration", "cannot be built"),
    ("Frame/2", "(pads[0], pads[1])", "(pads[0], 0)", False, "bad-migration", 'gives "Y" the type'),
    ("Frame/2", "(pads[0], pads[1])", "(pads[1], pads[0])", True, "bad-migration", "in place of"),
    ("Frame/2", "Y = Sub(", "Y = Add(", True, "bad-migration", "down from Frame-2"),
    ("Frame/2", "when: fill != 0", "when: fill > 0", True, "bad-migration", "down from Frame-2"),
    ("Take/1", "Less(", "LessOrEqual(", True, "bad-body", 'gives "Y" the shape'),
    ("Take/1", "const((count,)))", "const((count + 1,)))", False, "bad-form", 'gives "Y" the type'),
    ("Take/1", "Slice(X,", "Slice(Abs(X),", True, "bad-form", "in place of"),
    ("runtimes/chip/runtime", "Max(X,", "Min(X,", True, "bad-form", "For Relu-14("),
]
# Where the finding stands at another line than the mistake.
LINES = {
    "- pads[0] - pads[1]": "Y = Pad",
    "+ 2 * pads[0]": "Y = Pad",
    "LessOrEqual(": "places =",
    "when: width < 3": "Y = Clip",
    "when: fill > 0": "{pads: margins",
    "Y = Add(": "moved =",
    "like(0.25, X)": "step =",
    ("Snap/3", "Ceil(Div"): "Y = Clip",
    ("Snap/2", "Ceil(Div"): "{width: bits",
}


def planted(root, file, old, new):
    text = FILES[f"{file}.yaml"]
    assert old in text
    return write_domain(root, FILES | {f"{file}.yaml": text.replace(old, new, 1)}, SOUND.name)


def line_of(words, path):
    return path.read_text().partition(words)[0].count("\n") + 1


def test_the_sound_domain_passes_and_its_nodes_do_run():
    runner = LintRunner(POOL)
    assert lint(SOUND, Registry.standard(), run=runner, nodes=NODES).diagnostics == []
    assert runner.drawn > 5 * NODES


@pytest.mark.parametrize(
    ("file", "old", "new", "runs", "code", "words"), MISTAKES, ids=[f"{m[0]} {m[2]}" for m in MISTAKES]
)
def test_a_mistake_is_found_at_its_line(file, old, new, runs, code, words, tmp_path):
    folder, operator = planted(tmp_path, file, old, new), file.partition("/")[0]
    only, nodes = ([], 4) if operator == "runtimes" else ([operator], NODES)
    found = lint(
        folder, Registry.standard(), only, run=LintRunner(POOL) if runs else None, nodes=nodes
    ).errors
    path = folder / f"{file}.yaml"
    place = str(path), line_of(LINES.get(new) or LINES.get((file, new), new), path)
    assert any(
        (each.code, (each.file, each.line)) == (code, place) and words in each.message for each in found
    ), "\n".join(map(str, found))


def test_the_test_of_an_if_may_be_a_conditional_expression(tmp_path):
    branch = "if (count > 0 if count else False):\n          Y = Slice("
    folder = planted(tmp_path, "Take/1", "Y = Slice(", branch)
    assert lint(folder, Registry.standard(), ["Take"]).diagnostics == []


def test_a_finding_shows_the_smallest_node(tmp_path):
    folder = planted(tmp_path, "Frame/1", "+ pads[0] + pads[1]", "+ 2 * pads[0]")
    [found] = lint(folder, Registry.standard(), ["Frame"]).diagnostics
    assert found.message.startswith("For Frame-1(X: float[1]=")
    assert "pads=(0, 1)" in found.message or "pads=(1, 0)" in found.message


def test_convert_does_not_use_the_body_in_place_of_a_faulty_migration(tmp_path):
    text = "g (float[2] x) => (float[5] y) { y = org.meaning.Frame<pads = [1, 2]>(x) }"
    model, target = parsed(text, 18, '"org.meaning": 1'), {"org.meaning": 2}
    assert onnxdefs.convert(model, target, registry=registry_of(SOUND)).graph.node[-1].op_type == "Frame"
    registry = registry_of(planted(tmp_path, "Frame/2", "(pads[0], pads[1])", """'"wide"'"""))
    with pytest.raises(onnxdefs.ConversionError, match="The migration of Frame-2 fails"):
        onnxdefs.convert(model, target, registry=registry)


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("Frame/1", "+ pads[0] + pads[1]", "+ 2 * pads[0]", '"Y" changes from float['),
        ("Take/1", "min(count, length)", "count", '"Y" changes from float['),
        ("Frame/1", "+ pads[0] + pads[1]", "+ sum(pads)", None),
    ],
)
def test_a_released_shape_may_be_reworded_but_not_changed(file, old, new, words, tmp_path):
    (path := tmp_path / "released.json").write_text(json.dumps(export(registry_of(SOUND), SOUND.name)))
    folder = planted(tmp_path, file, old, new)
    report = lint(folder, Registry.standard(), [file.partition("/")[0]], read_export(path), nodes=0)
    found = [(each.line, words in each.message) for each in report.errors if each.code == "released-change"]
    assert found == [(line_of("shape: (", folder / f"{file}.yaml"), True)] * bool(words)


def test_convert_warns_where_the_body_stands_in_for_a_node_that_a_migration_spoils(tmp_path):
    model = parsed(
        "g (float[2] x) => (float[2] y) { y = org.meaning.Snap<bits = 6>(x) }", 18, '"org.meaning": 1'
    )
    registry = registry_of(planted(tmp_path, "Snap/2", "width: bits,", "width: bits + 1,"))
    with pytest.warns(UserWarning, match="The migration of Snap-2 gave no valid nodes"):
        onnxdefs.convert(model, {"org.meaning": 2}, registry=registry)
