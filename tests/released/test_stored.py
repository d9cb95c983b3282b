"""What users stored with the release works with today's code."""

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
SAMPLE = STORED / "org.sample"


@pytest.fixture
def package(monkeypatch):
    monkeypatch.syspath_prepend(STORED)
    yield import_module
    for name in [name for name in sys.modules if name.startswith(("acme_ops", "microsoft_ops"))]:
        del sys.modules[name]


def test_a_generated_package_builds_a_model_that_checks(package):
    y = package("acme_ops.v2").ScaledNorm(graph.input("x", types.FLOAT, ("N", 2)), [1.0, 2.0], norm="max")
    assert y.shape == ("N", 2)
    assert codes_of(graph.build({"y": y}), registry=package("acme_ops").registry) == []


def test_a_generated_package_for_com_microsoft_wins_operator_by_operator(package):
    assert package("microsoft_ops.v1").Gelu.schema.summary == "A Gelu of our own."
    shipped = onnxdefs.Registry.standard().names("com.microsoft")
    assert package("microsoft_ops").registry.names("com.microsoft") == sorted({*shipped, "Gelu"})


def test_a_domain_passes_lint_against_its_export():
    released = read_export(STORED / "export.json")
    assert released["org.sample"].signatures.keys() == {("Blend", 1), ("ReduceMedian", 1)}
    assert lint(SAMPLE, onnxdefs.Registry.standard(), released=released).diagnostics == []


def test_a_domain_keeps_its_shapes_and_codes():
    registry, imports = registry_of(SAMPLE), '"org.sample": 1'
    head = "g (float[N, 3] x, float[3] v) => (float[?, ?] y)"
    median = parsed(head + "{ y = org.sample.ReduceMedian <axes = [1]> (x) }", imports=imports)
    assert types_of(median, registry=registry)["y"] == ["N", 1]
    blend = parsed(head + "{ y = org.sample.Blend(x, v) }", imports=imports)
    assert codes_of(blend, registry=registry) == ["Blend/same-rank"]


def kept(old, new):
    """The kinds of value that `new` has in the places that `old` has."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: kept(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list):
        return list(map(kept, old, new))
    return type(new)


def test_an_export_keeps_each_field_that_it_had():
    released = json.loads((STORED / "export.json").read_text())
    today = json.loads(json.dumps(export(registry_of(SAMPLE), "org.sample")))
    assert kept(released, today) == kept(released, released)
