"""Starting operators, and adding one to the default domain from a folder of one's own."""

import json
import sys
from importlib import import_module
from pathlib import Path

import onnx
import pytest

from onnxdefs import Registry, graph, types
from tests.support.models import ACME, codes_of
from tests.support.schemas import SWIRL, registry_of, write_domain

NEXT = Registry.standard().domain().last_release + 1


def files():
    return {str(path): path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("versions", "arguments", "written", "latest"),
    [
        ("min: 1, max: 3", "", 3, 3),
        ("min: 1, max: 3, last_release: 3", "", 4, 4),
        ("min: 1, max: 3, last_release: 2", "", 3, 3),
        ("min: 1, max: 3, last_release: 3", "--version 2", 2, 3),
        ("min: 1, max: 3", "--version 7", 7, 7),
    ],
)
def test_new_writes_into_the_first_opset_that_is_not_released(cli, versions, arguments, written, latest):
    write_domain(Path("schemas"), {"domain.yaml": f"versions: {{{versions}}}\n"})
    cli(f"new Swirl {arguments}")
    registry = registry_of("schemas")
    assert registry.versions("Swirl", "com.test") == [written]
    assert registry.domain("com.test").max_version == latest


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("com.test.Swirl --version 2", "has version 2 already"),
        ("com.test.Swirl --version 0", "not in the range"),
        ("com.test.Other --version 1", "first opset of com.test is 2"),
        ("ai.onnx.Relu --version 14", "has Relu-14 already"),
    ],
)
def test_new_writes_nothing_for_a_version_that_cannot_be(cli, arguments, words):
    write_domain(Path("schemas"), {"domain.yaml": "versions: {min: 2, max: 3}\n", "Swirl/2.yaml": SWIRL})
    before = files()
    assert words in cli(f"new {arguments}", 2)
    assert files() == before


def test_a_version_of_a_standard_operator_starts_as_a_copy_outside_a_clone(cli):
    assert f"schemas/ai.onnx/Elu/{NEXT}.yaml" in cli("new ai.onnx.Elu")
    assert "not released yet" in cli("new Elu", 2)
    *_, last, new = registry_of("schemas").history("Elu")
    assert (new.since_version, list(new.attributes), new.doc) == (NEXT, ["alpha"], last.doc)
    found = json.loads(cli("lint --format json"))["diagnostics"]
    assert [each["code"] for each in found] == ["unwritten-prose"]


def test_import_writes_only_what_onnxruntime_adds_to_the_default_domain(cli):
    cli("import --from onnxruntime --domain ai.onnx")
    added = {(path.parent.name, int(path.stem)) for path in Path("schemas/ai.onnx").glob("*/*.yaml")}
    assert {("SimplifiedLayerNormalization", 1), ("LayerNormalization", 1)} <= added
    assert not added & {(each.name, each.since_version) for each in onnx.defs.get_all_schemas_with_history()}
    registry = registry_of("schemas")
    assert not registry.get_schema("ThresholdedRelu", 1).allows_unchecked_attributes
    assert registry.get_schema("SimplifiedLayerNormalization").allows_unchecked_attributes
    assert json.loads(cli("lint --format json"))["ok"]


@pytest.fixture
def added(tmp_path):
    write_domain(tmp_path / "mine", {"Swirl/1.yaml": SWIRL, "Gelu/1.yaml": SWIRL}, "ai.onnx", 1)
    yield
    for name in [name for name in sys.modules if name.startswith("my_ops")]:
        del sys.modules[name]


def test_stubs_declare_only_the_added_operators(cli, added, monkeypatch):
    cli("stubs --schemas mine -o my_ops")
    stubs = "".join(path.read_text() for path in Path("my_ops").glob("*.pyi"))
    assert stubs.count("def __call__") == 2
    assert "from onnxdefs.opsets.v19 import *\nfrom .v1 import Gelu" in Path("my_ops/v19.pyi").read_text()
    assert "Gelu" not in Path("my_ops/v20.pyi").read_text()
    monkeypatch.syspath_prepend(".")
    op = import_module("my_ops.v21")
    model = graph.build({"y": op.Relu(op.Swirl(graph.input("x", types.FLOAT, (2,))))})
    assert codes_of(model, registry=import_module("my_ops").registry) == []


def test_docs_has_pages_only_for_the_added_operators(cli, added):
    cli("docs --schemas mine -o out")
    pages = {path.parent.name for path in Path("out/docs/operators").glob("*/*/index.md")}
    assert pages == {"Gelu", "Swirl"}


def test_lint_says_how_many_examples_ran(cli):
    assert cli(f"lint --run {ACME}").startswith("Ran 2 examples.\n")
