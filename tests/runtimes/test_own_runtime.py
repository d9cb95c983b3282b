"""A runtime that its vendor writes."""

import pickle

import pytest
from onnx import helper

import onnxdefs
from onnxdefs import Registry, SchemaError
from onnxdefs.authoring.lint import lint
from onnxdefs.website import reference_files
from onnxdefs.website.reference import Reference
from tests.support.models import ACME, codes_of, parsed, types_of
from tests.support.schemas import SWIRL, registry_of, write_domain

BASE = """\
opsets:
  ai.onnx: {min: 13, max: 21}
kernels:
  Relu: {types: {T: [float]}}
  Mul: {}
  Constant: {}
  DepthToSpace: {}
  If: {}
  Reshape: [{versions: [13], types: {data: [float]}}, {versions: [21], types: {T: [int8]}}]
"""
NARROW = """\
operators:
  Relu:
    let: {width: "X.shape[-1]"}
    require:
      narrow:
        that: width <= 64
        message: The width is {width}.
"""


@pytest.fixture
def chip(tmp_path):
    def write(more="", base=BASE):
        (folder := tmp_path / "runtimes/chip").mkdir(parents=True, exist_ok=True)
        (folder / "runtime.yaml").write_text(base + more, encoding="utf-8", newline="")
        return folder

    return write


@pytest.mark.parametrize("source", ["initializer", "node", "input"])
def test_a_large_tensor_counts_as_a_constant_unless_a_caller_may_replace_it(chip, source):
    folder = chip("operators: {Mul: {require: {fixed: {that: is_constant(B), message: B varies.}}}}")
    model, weights = one("y = Mul(x, w)", "float[9, 9]"), helper.make_tensor("w", 1, [9, 9], [1] * 81)
    if source == "node":
        model.graph.node.insert(0, helper.make_node("Constant", [], ["w"], value=weights))
    else:
        model.graph.initializer.append(weights)
    if source == "input":
        model.graph.input.append(helper.make_tensor_value_info("w", 1, [9, 9]))
    assert codes_of(model, runtime=folder) == ["chip/fixed"] * (source == "input")


def one(node, x="float[2, 3]", opset=21, imports=""):
    return parsed(f"g ({x} x, int64[2] s) => ({x.partition('[')[0]}[?, ?] y) {{ {node} }}", opset, imports)


@pytest.mark.parametrize(
    ("more", "model", "codes"),
    [
        ("", one("y = Relu(x)"), []),
        ("", one("y = Relu(x)", opset=12), ["runtime-opset"]),
        ("ir_versions: {max: 9}", one("y = Relu(x)"), ["runtime-ir-version"]),
        ("", one("y = Sin(x)"), ["runtime-kernel"]),
        ("", one("y = Relu(x)", "double[2, 3]"), ["runtime-type"]),
        ("casts: {double: float}", one("y = Relu(x)", "double[2, 3]"), []),
        ("", one("y = Reshape(x, s)", opset=13), []),
        ("", one("y = Reshape(x, s)", "int8[2, 3]", opset=13), ["runtime-type"]),
        ("", one("y = Reshape(x, s)", "int8[2, 3]"), []),
        ("", one("y = Reshape(x, s)", opset=14), ["runtime-kernel"]),
        ("", one("y = com.microsoft.Gelu(x)", imports='"com.microsoft": 1'), ["runtime-domain"]),
        ("  HardSigmoid: {}\n", one("y = HardSwish(x)"), ["runtime-kernel"]),
        ("  HardSigmoid: {}\ninlines_functions: [ai.onnx]", one("y = HardSwish(x)"), []),
        ("inlines_functions: [ai.onnx]", one("y = HardSwish(x)"), ["runtime-kernel"]),
        (NARROW, one("y = Relu(x)", "float[2, 65]"), ["chip/narrow"]),
        (NARROW, one("y = Relu(x)", "float[2, W]"), []),
        (NARROW + "    versions: [13]\n", one("y = Relu(x)", "float[2, 65]"), []),
        ("", one("[a] t = Relu(x) [a] y = Relu(t)"), ["duplicate-node-name"]),
        ("relax: [duplicate-node-name]", one("[a] t = Relu(x) [a] y = Relu(t)"), []),
        (
            "operators: {Relu: {relax: [unknown-attribute]}}",
            one("t = Relu<a = 1>(x) y = Mul<a = 1>(t, t)"),
            ["unknown-attribute"],
        ),
    ],
)
def test_a_model_is_held_to_what_the_file_says(chip, more, model, codes):
    assert codes_of(model, runtime=chip(more)) == codes


def test_inference_goes_on_past_a_relaxed_rule(chip):
    model = parsed("g (float[1, 6, 2, 2] x) => (float[?, ?, ?, ?] y) { y = DepthToSpace<blocksize = 2>(x) }")
    folder = chip("relax: [DepthToSpace/whole-blocks]")
    assert (codes_of(model), codes_of(model, runtime=folder)) == (["DepthToSpace/whole-blocks"], [])
    assert types_of(model, runtime=folder)["y"] == [1, 1, 4, 4]


def test_a_rule_about_symbols_is_a_condition(chip):
    model = one("y = Relu(x)", "float[2, W]")
    [condition] = onnxdefs.accepts(model, runtime=chip(NARROW)).conditions
    assert (condition.text, condition.code) == ("W <= 64", "chip/narrow")
    assert not onnxdefs.accepts(model).conditions


@pytest.mark.parametrize(("more", "codes"), [("", ["runtime-kernel"]), ("folds_constants: true", [])])
def test_a_branch_that_is_never_taken_needs_kernels_unless_it_is_dropped(chip, more, codes):
    branches = "then_branch = a () => (p) { p = Sin(x) }, else_branch = b () => (q) { q = Relu(x) }"
    model = one(f"c = Constant<value = bool {{0}}>() y = If(c) <{branches}>")
    assert codes_of(model, runtime=chip(more)) == codes


def test_it_adds_operators(chip, tmp_path):
    folder = chip("  Swirl: {}\n")
    write_domain(folder, {"Swirl/1.yaml": SWIRL}, "ai.onnx", latest=21)
    model, registry = one("y = Swirl(x)"), registry_of(tmp_path)
    assert not codes_of(model, runtime="chip", registry=registry)
    assert "--runtime chip" in onnxdefs.check(model, registry=registry).errors[0].hint
    assert types_of(model, registry=registry)["y"] == [2, 3]


def test_a_registry_under_it_pickles(chip):
    registry = pickle.loads(pickle.dumps(Registry.standard().under(chip(NARROW))))
    assert codes_of(one("y = Relu(x)", "float[2, 65]"), registry=registry) == ["chip/narrow"]


def test_a_file_from_a_windows_editor_reads_the_same(chip):
    folder = chip(base="\ufeff" + (BASE + NARROW).replace("\n", "\r\n"))
    assert codes_of(one("y = Relu(x)", "float[2, 65]"), runtime=folder) == ["chip/narrow"]


@pytest.mark.parametrize(
    ("more", "code", "words"),
    [
        ("kernel: {}", "schema-format", '"kernels"'),
        ("  Rleu: {}", "bad-runtime", '"Relu"?'),
        ("  Sin: {versions: [8]}", "bad-runtime", "7 and 22"),
        ("  Sin: {types: {U: [float]}}", "bad-runtime", "are T."),
        ("  Sin: {types: {T: [flaot]}}", "bad-type", '"float"?'),
        ("  com.acme.Swirl: {}", "bad-runtime", 'not among the "opsets"'),
        ("casts: {half: float}", "bad-type", '"half"'),
        ("ir_versions: {min: 9, max: 8}", "version-range", "min <= max"),
        ("operators: {Conv: {relax: [channels]}}", "bad-runtime", '"Conv/channels"?'),
        ("refuse: {tensor-surpluss: Cut it.}", "bad-runtime", '"tensor-surplus"?'),
        ("require: {a: {that: inptus, message: M.}}", "bad-rule", '"inputs"?'),
        ("operators: {Relu: {shapes: {Z: '(n,)'}}}", "bad-runtime", 'no input "Z"'),
        ("operators: {Relu: {shapes: {X: '(n,'}}}", "bad-rule", ""),
        ("operators: {Relu: {in_standard: {when: X.rank == 1, body: Y = Abs(Z)}}}", "bad-rule", '"Z"'),
    ],
)
def test_a_fault_in_the_file_has_a_place_and_stops_a_check(chip, more, code, words):
    [found] = lint(folder := chip(more), Registry.standard()).diagnostics
    assert (found.code, found.line) == (code, BASE.count("\n") + 1)
    assert words in str(found)
    with pytest.raises(SchemaError) as raised:
        onnxdefs.check(one("y = Relu(x)"), runtime=folder)
    assert list(raised.value.diagnostics) == [found]


@pytest.mark.parametrize(
    ("name", "hint"), [("onnxrutime", 'did you mean "onnxruntime"?'), ("", "runtime.yaml")]
)
def test_an_unknown_runtime_is_refused(name, hint):
    with pytest.raises(SchemaError, match="There is no runtime") as raised:
        onnxdefs.check(one("y = Relu(x)"), runtime=name)
    assert hint in str(raised.value)


def test_an_operators_page_lists_its_kernels(chip, tmp_path):
    base = "opsets: {com.acme: {max: 1}}\nkernels: {com.acme.ScaledNorm: {types: {T: [float]}}}\n"
    chip("casts: {float16: float}", base)
    (registry := registry_of(ACME)).load(tmp_path)
    pages = reference_files(Reference(registry, ["com.acme"]))
    assert (
        "<code>T</code>: float; float16 is computed as float" in pages["operators/com.acme/ScaledNorm/1.md"]
    )
    assert "| It loads opsets 1 to 1. |" in pages["operators/com.acme/ScaledNorm/2.md"]
    assert not [path for path, text in pages.items() if "onnxruntime" in text and path.endswith(".md")]


def test_a_dialect_must_be_a_shipped_runtime(tmp_path):
    (tmp_path / "runtime.yaml").write_text(
        "dialect: onnxrt\nopsets: {ai.onnx: {max: 17}}\nkernels: {Relu: {}}\n"
    )
    with pytest.raises(SchemaError, match=r'"onnxrt" .* is no shipped runtime; those are onnxruntime,'):
        onnxdefs.Registry.standard().under(tmp_path)
