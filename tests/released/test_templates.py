"""Files that use the release's templates mean what they meant. The release gave each expected value."""

import json

import pytest

import onnxdefs
from onnxdefs.authoring.lint import lint
from onnxdefs.authoring.lint.templates import names_defined_by, names_read_by
from onnxdefs.compiler.documents import Faults, FilePosition, Table
from onnxdefs.compiler.library import Library, Use
from tests.support.models import ROOT, codes_of, parsed, types_of
from tests.support.schemas import registry_of

STORED = ROOT / "tests/data/released"
DOMAIN = STORED / "org.templated"


@pytest.fixture(scope="module")
def registry():
    return registry_of(DOMAIN)


def model_of(inputs, node, version=1):
    return parsed(f"g ({inputs}) => (float[?, ?, ?] y) {{ {node} }}", imports=f'"org.templated": {version}')


def test_a_stored_domain_passes_lint():
    assert lint(DOMAIN, onnxdefs.Registry.standard()).diagnostics == []


@pytest.mark.parametrize(
    ("inputs", "node", "shapes"),
    [
        ("float[N, 2, 3] p, float[5, 3] q", "y, z = org.templated.Product(p, q)", [["N", 2, 5], [2, 3]]),
        ("float[N, 9, H] x", "y = org.templated.Blur(x)", [["N", 6, "H - 3"]]),
        (
            "float[N, 3, 9] x, float[4, 3, 2] w",
            "y = org.templated.Shrink<dilations = [2]>(x, w)",
            [["N", 4, 5]],
        ),
        ("float[N, 3, 9] x", "y = org.templated.Peak<kernel_shape = [2], strides = [2]>(x)", [["N", 3, 4]]),
        ("float[N, 3, 9] x, int64[7, 1] i", "y = org.templated.Pick(x, i)", [["N", 7, 9]]),
    ],
)
def test_a_stored_operator_keeps_its_shapes(inputs, node, shapes, registry):
    found = types_of(model_of(inputs, node), registry=registry)
    assert [found[name] for name in "yz" if name in found] == shapes


@pytest.mark.parametrize(
    ("inputs", "node", "code"),
    [
        ("float[N, 2, 3] p, float[3, 5] q", "y, z = org.templated.Product(p, q)", "Product/inner-dims"),
        ("float[N, 3, 2] x, float[4, 3, 2] w", "y = org.templated.Shrink(x, w)", "Shrink/window-fits"),
        ("float[N, 3, 9] x, int64[7, 3] i", "y = org.templated.Pick(x, i)", "Pick/tuple-length"),
    ],
)
def test_a_stored_operator_keeps_its_rules(inputs, node, code, registry):
    assert codes_of(model_of(inputs, node), registry=registry) == [code]


@pytest.mark.parametrize(("length", "pads"), [(9, None), (10, [0, 2]), (11, [0, 1]), ("L", [0, 2])])
def test_a_stored_migration_keeps_its_steps(length, pads, registry):
    node = "y = org.templated.Peak<kernel_shape = [3], strides = [3], ceil_mode = 1>(x)"
    result = onnxdefs.convert(
        model_of(f"float[N, 3, {length}] x", node, 2), {"org.templated": 1}, registry=registry
    )
    assert {each.name: each.ints for each in result.graph.node[0].attribute}.get("pads") == pads


def test_a_shipped_template_takes_and_gives_the_names_that_it_did():
    """A new name could clash with a user's, unless it starts with an underscore."""
    library, place = Library(str(ROOT / "schemas/ai.onnx"), Faults()), FilePosition("", 1, 1)
    for name, released in json.loads((STORED / "templates.json").read_text()).items():
        parts = list(library.templates_of(Use(name, place, Table(place)), set()))
        defined = set().union(*map(names_defined_by, parts))
        parameters = {each for part in parts for each in part.get("parameters", ())}
        read = {each for part in parts for each, _ in names_read_by(part)}
        assert (read & parameters) - defined <= set(released["needs"]), name
        assert sorted(each for each in defined if each[0] != "_") == released["defines"], name
