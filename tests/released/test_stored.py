"""What users stored with the release works with today's code."""

import ast
import json
import sys
from importlib import import_module

import pytest

import onnxdefs
from onnxdefs import graph, types
from onnxdefs.authoring.lint import lint
from onnxdefs.authoring.lint.released import read_export
from onnxdefs.generators.export import export
from tests.support.models import ROOT, codes_of, parsed, types_of
from tests.support.schemas import registry_of

STORED = ROOT / "tests/data/released"
PACKAGES = ("acme_ops", "microsoft_ops", "moving_ops")
SAMPLE, MOVING = STORED / "org.sample", STORED / "moving_ops/schemas/org.moving"


@pytest.fixture
def package(monkeypatch):
    monkeypatch.syspath_prepend(STORED)
    yield import_module
    for name in [name for name in sys.modules if name.startswith(PACKAGES)]:
        del sys.modules[name]


def test_a_generated_package_builds_a_model_that_checks(package):
    y = package("acme_ops.v2").ScaledNorm(graph.input("x", types.FLOAT, ("N", 2)), [1.0, 2.0], norm="max")
    assert y.shape == ("N", 2)
    assert codes_of(graph.build({"y": y}), registry=package("acme_ops").registry) == []


def test_a_generated_package_for_com_microsoft_wins_operator_by_operator(package):
    assert package("microsoft_ops.v1").Gelu.schema.summary == "A Gelu of our own."
    shipped = onnxdefs.Registry.standard().names("com.microsoft")
    assert package("microsoft_ops").registry.names("com.microsoft") == sorted({*shipped, "Gelu"})


def test_all_that_a_generated_package_imports_is_there():
    nodes = (node for path in STORED.glob("*_ops/*.py*") for node in ast.walk(ast.parse(path.read_bytes())))
    imports = [node for node in nodes if isinstance(node, ast.ImportFrom) and not node.level]
    names = {(node.module, each.name) for node in imports for each in node.names if "onnxdefs" in node.module}
    assert {module for module, _ in names} >= {"onnxdefs.graph.operators", "onnxdefs.graph.aliases"}
    assert [each for each in names if not hasattr(import_module(each[0]), each[1])] == []


@pytest.mark.parametrize(("source", "target", "attributes"), [(1, 3, {"mille": 500}), (2, 1, {"percent": 5})])
def test_a_domain_converts_by_its_migrations(package, source, target, attributes):
    amount = {"percent" if source == 1 else "mille": 50}
    y = package(f"moving_ops.v{source}").Shift(graph.input("x", types.FLOAT, (2,)), **amount)
    registry = package("moving_ops").registry
    [node] = onnxdefs.convert(graph.build({"y": y}), {"org.moving": target}, registry=registry).graph.node
    assert {each.name: each.i for each in node.attribute} == attributes


@pytest.mark.parametrize(
    ("folder", "name", "count"), [(SAMPLE, "export.json", 2), (MOVING, "export-with-trees.json", 4)]
)
def test_a_domain_passes_lint_against_its_export(folder, name, count):
    released = read_export(STORED / name)
    assert len(released[folder.name].signatures) == count
    assert lint(folder, onnxdefs.Registry.standard(), released=released).diagnostics == []


@pytest.mark.parametrize(
    ("runtime", "text", "codes"),
    [
        ("acme_chip", "(float[2] x) => (float[2] y) { y = Relu(x) }", []),
        ("acme_chip", "(float[N] x) => (float[N] y) { y = Relu(x) }", ["acme_chip/static-shapes"]),
        ("acme_chip", "(int64[2] x) => (int64[2] y) { y = Neg(x) }", ["runtime-type"]),
        ("acme_dsp", "(float[2] x) => (float[2] y) { y = Twice(x) }", []),
        ("acme_dsp", "(float16[2] x) => (float16[2] y) { y = Add(x, x) }", []),
        ("acme_dsp", "(float[2] x) => (float[2] y) { y = HardSwish(x) }", ["runtime-kernel"]),
        (
            "acme_dsp",
            "(float[2, 2] x) => (float[2, 2] y) { y = Transpose <perm = [1, 0]> (x) }",
            ["acme_dsp/batch-stays"],
        ),
    ],
)
def test_a_runtime_gives_its_verdicts(runtime, text, codes):
    assert codes_of(parsed(f"g {text}", opset=17), runtime=STORED / "runtimes" / runtime) == codes


def test_the_runtimes_pass_lint():
    assert lint(STORED / "runtimes", onnxdefs.Registry.standard()).diagnostics == []


def test_a_domain_keeps_its_shapes_and_codes():
    registry, imports = registry_of(SAMPLE), '"org.sample": 1'
    head = "g (float[N, 3] x, float[3] v) => (float[?, ?] y)"
    median = parsed(head + "{ y = org.sample.ReduceMedian <axes = [1]> (x) }", imports=imports)
    assert types_of(median, registry=registry)["y"] == ["N", 1]
    blend = parsed(head + "{ y = org.sample.Blend(x, v) }", imports=imports)
    assert codes_of(blend, registry=registry) == ["Blend/same-rank"]


def kept(old, new, view=type):
    """What `new` has in the places that `old` has."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: kept(old[key], new[key], view) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list):
        return [kept(*pair, view) for pair in zip(old, new, strict=False)]
    return view(new)


@pytest.mark.parametrize(("folder", "name"), [(SAMPLE, "export.json"), (MOVING, "export-with-trees.json")])
def test_an_export_keeps_each_field_that_it_had(folder, name):
    released = json.loads((STORED / name).read_text())
    today = json.loads(json.dumps(export(registry_of(folder), folder.name, trees=True)))
    assert kept(released, today) == kept(released, released)
    if folder == MOVING:  # It uses no template, so each value stays too.
        assert kept(released, today, lambda value: value) == released
