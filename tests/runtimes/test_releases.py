"""A runtime with several releases, and the table of where a model runs."""

import json

import onnx
import pytest
from click.testing import CliRunner

import onnxdefs
from onnxdefs import Registry, SchemaError
from onnxdefs.cli import main
from onnxdefs.registry.overlay import overlay
from onnxdefs.registry.runtimes import read_runtime
from tests.support.models import DEPLOYED, MODELS, codes_of, parsed, types_of

MEASURED = """\
releases: ["1.9", "1.10", "2.0", "2.1"]
ir_versions: [{max: 9, until: "1.9"}, {max: 10, since: "1.10"}]
opsets:
  ai.onnx: [{max: 18, until: "1.10"}, {max: 21, since: "2.0"}]
kernels:
  Relu: [{types: {T: [float]}}, {types: {T: [double]}, since: "2.0"}]
  Sin: {until: "1.10"}
  Abs: {}
  Div: {}
  If: {}
  Neg: {}
  Constant: {}
  NonZero: {}
operators:
  Relu:
    require:
      narrow: {that: "X.shape[-1] <= 64", message: Measured words., since: "1.10", until: "2.0"}
      flat: {that: X.rank <= 2, message: "The rank is {X.rank}.", outcome: differs, since: "2.1"}
"""
WRITTEN = """\
operators:
  Relu:
    require:
      narrow: {that: "X.shape[-1] <= 64", message: It is too wide., since: "1.10", until: "2.0"}
  Neg:
    require:
      after-abs: {that: 'producers[0] != "Abs"', message: It follows an Abs., outcome: crashes}
      before-div: {that: '"Div" not in consumers', message: A Div reads it.}
      nested: {that: not in_subgraph, message: It is in a subgraph.}
  Div:
    require:
      large: {that: "outputs[0].dtype != INT32", message: It rounds., outcome: differs, severity: warning}
  Abs:
    since: "2.1"
    let: {rows: "X.shape[0] + 1"}
    output_shapes: {Y: "(rows, *X.shape[1:])"}
"""


@pytest.fixture
def chip(tmp_path):
    (folder := tmp_path / "runtimes/chip").mkdir(parents=True)
    (folder / "measured.yaml").write_text(MEASURED)
    (folder / "runtime.yaml").write_text(WRITTEN)
    return folder


@pytest.fixture
def registry(chip):
    (registry := Registry.standard()).load(chip)
    return registry


def one(nodes, x="float[2, 3]", opset=18, ir_version=9):
    model = parsed(f"g ({x} x, bool c) => ({x} y) {{ {nodes} }}", opset)
    model.ir_version = ir_version
    return model


BRANCH = "b () => (float[2, 3] p) { p = Neg(x) }"
VERDICTS = [
    (one("y = Relu(x)"), "1.9 1.10 2.0 2.1", None),
    (one("y = Relu(x)", ir_version=10), "1.10 2.0 2.1", "runtime-ir-version"),
    (one("y = Relu(x)", opset=19), "2.0 2.1", "runtime-opset"),
    (one("y = Relu(x)", "double[2]"), "2.0 2.1", "runtime-type"),
    (one("y = Sin(x)"), "1.9 1.10", "runtime-kernel"),
    (one("y = Relu(x)", "float[65]"), "1.9 2.1", "chip/narrow"),
    (one("y = Relu(x)", "float[1, 2, 3]"), "1.9 1.10 2.0", "runtime-result"),
    (one("t = Relu(x) y = Neg(t)"), "1.9 1.10 2.0 2.1", None),
    (one("t = Abs(x) y = Neg(t)", "float[?, 3]"), "", "chip/after-abs"),
    (one("t = Neg(x) y = Div(x, t)"), "", "chip/before-div"),
    (one(f"y = If(c) <then_branch = {BRANCH}, else_branch = {BRANCH}>"), "", "chip/nested"),
    (one("y = Relu(x, x)"), "", "input-count"),
]


@pytest.mark.parametrize(("model", "runs", "code"), VERDICTS)
def test_the_table_and_each_check_agree_on_the_releases_that_run_it(registry, model, runs, code):
    [support] = (each for each in onnxdefs.runtimes(model, registry=registry) if each.runtime.name == "chip")
    assert support.runs == runs.split()
    for release, cause in support.causes.items():
        found = onnxdefs.check(model, runtime=f"chip@{release}", registry=registry).errors
        assert {each.code for each in found} == ({code} if cause else set())
        assert not cause or (cause.code, cause.location) == (code, found[0].location)


@pytest.mark.parametrize("path", [*MODELS[::4], *DEPLOYED[::3]], ids=lambda path: path.stem)
def test_they_agree_for_the_shipped_runtimes_too(path):
    for support in onnxdefs.runtimes(path):
        for release in {support.runtime.releases[0], support.runtime.release}:
            label = support.runtime.at(release).label
            assert onnxdefs.check(path, runtime=label).ok == (release in support.runs), label


@pytest.mark.parametrize(
    ("model", "release", "end"),
    [
        (one("y = Relu(x)", "double[2]"), "1.9", "T = double. The first release that runs it is 2.0."),
        (one("y = Relu(x)", "float[65]"), "1.10", "It is too wide. The next release that runs it is 2.1."),
        (one("y = Sin(x)"), "2.1", "Sin-7. The last release that runs it is 1.10."),
        (
            one("y = Relu(x)", opset=19),
            "1.9",
            "chip@1.9 loads 1 to 18. The first release that loads it is 2.0.",
        ),
        (one("y = Cos(x)"), "1.9", "chip@1.9 has no kernel for Cos-7."),
    ],
)
def test_a_message_names_the_release_that_runs_the_node(chip, model, release, end):
    [found] = onnxdefs.check(model, runtime=f"{chip}@{release}").errors
    assert found.message.endswith(end)


def test_a_result_that_is_wrong_for_some_values_is_a_warning(chip):
    report = onnxdefs.check(one("y = Div(x, x)", "int32[2]"), runtime=chip)
    assert [(each.code, each.severity) for each in report.diagnostics] == [("runtime-result", "warning")]
    assert codes_of(one("y = Div(x, x)"), runtime=chip) == []


def test_two_operators_keep_their_own_rules_of_one_name(chip):
    rules = (
        f"{name}: {{require: {{rank: {{that: X.rank == {rank}, message: No.}}}}}}"
        for name, rank in (("Abs", 2), ("Neg", 1))
    )
    (chip / "runtime.yaml").write_text(f"operators: {{{', '.join(rules)}}}")
    assert [each.op_type for each in onnxdefs.check(one("t = Abs(x) y = Neg(t)"), runtime=chip).errors] == [
        "Neg"
    ]


def test_a_limit_on_a_symbol_is_a_condition_in_its_releases(registry):
    model = one("y = Relu(x)", "float[N]")
    assert onnxdefs.accepts(model, dims={"N": 65}, runtime="chip@2.0", registry=registry).failed
    assert not onnxdefs.accepts(model, dims={"N": 65}, runtime="chip", registry=registry).failed


def test_inference_gives_the_shape_of_the_release(registry):
    model = parsed("g (float[N, 3] x) => (float[?, ?] y) { y = Abs(x) }", 18)
    assert types_of(model, runtime="chip", registry=registry)["y"] == ["N + 1", 3]
    assert types_of(model, runtime="chip@2.0", registry=registry)["y"] == ["N", 3]


def test_a_check_reads_of_a_shipped_runtime_only_what_the_model_needs():
    runtime = read_runtime((registry := Registry.standard()).runtimes["onnxruntime"])
    overlay(registry, runtime)
    assert onnxdefs.check(one("y = Relu(x)"), registry=registry).ok
    assert set(runtime.kernels._read) == {("", "Relu")}
    assert set(runtime.terms._read) - {("", "Relu")} == {None, *runtime.amending} < set(runtime.terms)


def test_a_patch_release_stands_for_its_minor_one_and_any_other_is_refused(registry):
    assert registry.under("chip@1.10.3").runtime.release == "1.10"
    with pytest.raises(SchemaError, match=r'"1\.1" of chip was not measured.*1\.9, 1\.10, 2\.0 and 2\.1'):
        registry.under("chip@1.1")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('kernels: {Cos: {since: "3"}}', '"3" is not among the "releases"'),
        ('kernels: {Cos: {since: "2.0", until: "1.9"}}', "No release lies between"),
        ("kernels: {Cos: {since: 1.10}}", "must be text"),
        ("operators: {Abs: {output_shapes: {Z: X.shape}}}", 'no output "Z"'),
    ],
)
def test_a_fault_in_the_releases_is_named(chip, text, words):
    (chip / "runtime.yaml").write_text(text)
    with pytest.raises(SchemaError, match=words):
        Registry.standard().under(chip)


def test_the_command_prints_a_row_for_each_cause(chip, tmp_path):
    onnx.save(one("y = Relu(x)", "float[N]", ir_version=10), path := tmp_path / "m.onnx")
    words = ["runtimes", str(path), "--schemas", str(chip), "--dim", "N=65"]
    lines = [" ".join(line.split()) for line in CliRunner().invoke(main, words).output.splitlines()]
    assert lines[2:5] == ["chip 2.1 yes", "1.10, 2.0 no: It is too wide.", 'at node 0 (Relu-14, output "y")']
    assert lines[5].startswith("1.9 no: The IR version is 10")
    [file] = json.loads(CliRunner().invoke(main, [*words, "--format", "json"]).output)["files"]
    assert [each["runs"] for each in file["runtimes"][0]["releases"]] == [False, False, False, True]
    groups = [(each["releases"], bool(each["cause"])) for each in file["runtimes"][0]["groups"]]
    assert groups == [("2.1", False), ("1.10, 2.0", True), ("1.9", True)]


def test_the_command_lists_the_runtimes_and_names_a_file_that_is_no_model(chip):
    listing = CliRunner().invoke(main, ["runtimes", "--schemas", str(chip), "--format", "json"])
    oldest = json.loads(listing.output)["runtimes"][0]["releases"][0]
    assert oldest == {"release": "1.9", "ir_versions": [1, 9], "opsets": {"ai.onnx": [1, 18]}}
    done = CliRunner().invoke(main, ["runtimes", str(chip / "runtime.yaml")])
    assert (done.exit_code, "runtime.yaml: " in done.output) == (2, True)
