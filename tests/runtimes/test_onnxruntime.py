"""The shipped runtime, against the installed onnxruntime."""

import numpy as np
import onnx
import onnxruntime
import pytest
from click.testing import CliRunner

import onnxdefs
from benchmarks.real_runs import is_right
from onnxdefs.authoring.importer.kernel_tables import Facts, KernelFacts, write_runtime
from onnxdefs.authoring.lint import lint
from onnxdefs.cli import main
from onnxdefs.registry.runtimes import read_runtime
from onnxdefs.reporting.codes import GROUPS
from tests.operators.test_microsoft_refusals import CASES
from tests.operators.test_microsoft_search import SUBGRAPHS
from tests.support.judging import EXACT, WRONG, verdicts
from tests.support.loading import ONNXRUNTIME, UNDER_ONNXRUNTIME, load_error, outcome, tally, typed_nodes
from tests.support.models import DEPLOYED, codes_of, feeds_for, parsed, run, types_of
from tests.support.runtimes import run_onnxruntime
from tests.support.standard_cases import plain_cases

LOCAL = '"local": 1'


def one(node, x="float[2]", y=None, opset=21, imports="", after=""):
    return parsed(f"g ({x} x) => ({y or x} y) {{ {node} }} {after}", opset, imports)


def function(body, opset=21):
    return f'<domain: "local", opset_import: ["": {opset}]> Flip (a) => (b) {{ {body} }}'


def branching(condition):
    then, otherwise = "a () => (double[2] p) { p = Acos(x) }", "b () => (double[2] q) { q = Neg(x) }"
    return one(f"{condition} y = If(c) <then_branch = {then}, else_branch = {otherwise}>", "double[2]")


def with_weight(node, **fields):
    model = one(node, y="float[?]")
    model.graph.initializer.add(**{"name": "w", "data_type": 1, "dims": [2]} | fields)
    return model


def with_ir_version(version, model=None):
    model = model or one("y = Neg(x)")
    model.ClearField("ir_version")
    model.MergeFrom(onnx.ModelProto(ir_version=version))
    return model


def choosing(then, after=""):
    branches = f"then_branch = a () => (float[2] p) {{ {then} }}, else_branch = b () => (q) {{ q = Neg(x) }}"
    return one(f"m = ReduceMax<keepdims = 0>(x) c = Greater(m, m) y = If(c) <{branches}> {after}")


def recurrent(layout):
    weights = "w = Constant<value = float[1, 1, 1] {1}>()"
    return one(
        f"{weights} y = RNN<hidden_size = 1, layout = {layout}>(x, w, w)",
        "float[1, 1, 1]",
        "float[1, 1, 1, 1]",
    )


REFUSED = [
    ("runtime-ir-version", with_ir_version(None), "set ir_version"),
    ("node-order", one("y = Neg(t) t = Neg(y)"), "sort"),
    ("node-order", choosing("p = Neg(t)", "t = Neg(y)"), "sort"),
    ("node-order", choosing("p = Neg(t) t = Neg(x)"), "sort"),
    ("node-order", one("y = local.Flip(x)", imports=LOCAL, after=function("b = Neg(t) t = Neg(a)")), "sort"),
    ("runtime-ir-version", with_ir_version(15), "convert --runtime onnxruntime"),
    ("runtime-opset", one("t = Neg(x) y = Neg(t)", opset=29), "convert --runtime onnxruntime"),
    ("runtime-opset", one("y = local.Flip(x)", imports=LOCAL, after=function("b = Neg(a)", 29)), "convert"),
    ("runtime-kernel", one("y = Neg(x)", opset=5), "use opset 6"),
    ("runtime-kernel", one("y = Bernoulli(x)", opset=22), "convert"),
    ("runtime-kernel", one("y = com.microsoft.FastGleu(x)", imports='"com.microsoft": 1'), '"FastGelu"?'),
    ("runtime-kernel", one("y = ATen(x)"), "replace the node"),
    ("runtime-type", one("y = Acos(x)", "double[2]"), "T can be float."),
    ("runtime-type", one("y = Add(x, x)", "bfloat16[2]"), "Cast to one of these"),
    ("runtime-type", one("y = Elu(x)", "double[2]", opset=19), "T can be float."),
    (
        "runtime-type",
        one("y = local.Flip(x)", "double[2]", imports=LOCAL, after=function("b = Acos(a)")),
        "float",
    ),
    ("runtime-type", branching("m = ReduceMax<keepdims = 0>(x) c = Greater(m, m)"), "T can be float."),
    ("runtime-domain", one("y = com.acme.Swirl(x)", imports='"com.acme": 1'), "custom operator"),
    ("runtime-function", one("y = local.Flips(x)", imports=LOCAL, after=function("b = Neg(a)")), '"Flip"?'),
    ("deprecated-operator", one("y = Affine(x)", opset=10), "Use Mul and Add."),
    ("onnxruntime/tensor-surplus", with_weight("y = Add(x, w)", raw_data=bytes(12)), "cut the data"),
    (
        "onnxruntime/tensor-data",
        with_weight("y = Cast<to = 1>(w)", data_type=22, dims=[8], int32_data=[5]),
        "raw_data",
    ),
    ("onnxruntime/sequence-first", recurrent(layout=1), "Transpose"),
]

LOADED = {
    "nodes out of order": one("y = Neg(t) t = Neg(x)"),
    "a branch that reads a later value": choosing("p = Neg(t)", "t = Neg(x)"),
    "a type of a later IR version": with_ir_version(7, one("t = Cast<to = 17>(x) y = Cast<to = 1>(t)")),
    "a weight that is no input": with_ir_version(3, with_weight("y = Add(x, w)", raw_data=bytes(8))),
    "the last versions": with_ir_version(14),
    "half precision between casts": one("y = Acos(x)", "float16[2]"),
    "a function operator": one("y = HardSwish(x)"),
    "a body for a type without a kernel": one("y = Elu(x)", "double[2]", opset=18),
    "a local function": one("y = local.Flip(x)", imports=LOCAL, after=function("b = Acos(a)")),
    "a branch that is never taken": branching("c = Constant<value = bool {0}>()"),
    "surplus in an unused weight": with_weight("y = Neg(x)", raw_data=bytes(12)),
    "an unknown domain that no node uses": one("y = Neg(x)", imports='"com.acme": 7'),
    "a fixed shape of any type": one("y = Shape(x)", "int4[2]", "int64[1]"),
    "the usual layout": recurrent(layout=0),
}


@pytest.mark.parametrize(("code", "model", "way_out"), REFUSED, ids=[row[0] for row in REFUSED])
def test_what_it_cannot_load_is_one_error_with_the_way_out(code, model, way_out):
    assert load_error(model.SerializeToString())
    found = onnxdefs.check(model, runtime="onnxruntime").errors
    assert [each.code for each in found] == [code]
    assert way_out in found[0].hint
    assert not [each for each in codes_of(model) if "runtime" in each]


def test_every_general_code_for_a_model_that_does_not_load_is_tested():
    assert {*GROUPS["Runtimes"]} - {"runtime-result"} <= {row[0] for row in REFUSED + CASES}


@pytest.mark.parametrize("model", LOADED.values(), ids=LOADED)
def test_what_it_loads_is_not_refused(model):
    assert load_error(model.SerializeToString()) is None
    assert not onnxdefs.check(model, runtime="onnxruntime").errors


def test_it_foresees_which_of_the_standards_cases_load():
    outcomes = [outcome(case.name, case.serialized) for case in plain_cases()]
    for case, each in zip(plain_cases(), outcomes, strict=True):
        if each.kind == "refused":  # It loads, so it must fail in the run or give other numbers.
            answer = run_onnxruntime(case.model, case.feeds, optimizer=True)
            assert answer.error or not is_right(answer.result, case.outputs, case.rtol), each
    assert not [each for each in outcomes if each.kind == "missed" and "locale" not in each.theirs]
    assert tally(outcomes)["foreseen"] >= 250


# A search loads only with subgraphs that declare their types. Its rules are among the CASES.
@pytest.mark.parametrize(
    "operator",
    [
        operator
        for operator, entries in ONNXRUNTIME.terms.items()
        if operator and operator[1] not in SUBGRAPHS and any(each.inlined_in is not None for each in entries)
    ],
    ids=lambda each: each[1],
)
def test_no_node_that_runs_is_refused_by_where_it_is_inlined(operator):
    history = UNDER_ONNXRUNTIME.history(operator[1], operator[0])
    nodes = dict(each for schema in history for each in typed_nodes(schema))
    outcomes = [outcome(*each) for each in nodes.items()]
    assert tally(outcomes)["loaded"]
    for each in outcomes:
        if each.kind == "refused":  # It loads, so it must fail in the run.
            model = onnx.load_from_string(nodes[each.name])
            assert run_onnxruntime(model, feeds_for(model, {}), optimizer=True).error, each


@pytest.mark.parametrize("path", DEPLOYED, ids=lambda path: path.stem)
def test_a_deployed_model_passes_and_its_added_operators_are_exact(path):
    assert not onnxdefs.check(path, runtime="onnxruntime").errors
    found = verdicts(path)
    assert found == verdicts(path, lambda model: onnxdefs.infer(model, strict=True, runtime="onnxruntime"))
    assert WRONG not in found.values()
    for node in onnx.load(path).graph.node:
        if "LayerNormalization" in node.op_type and all(
            found.get(name, EXACT) == EXACT for name in node.input
        ):
            assert found[node.output[0]] == EXACT


def test_a_real_signal_of_rank_2_is_valid_only_under_it():
    sizes = "step = Constant<value = int64 {4}>() width = Constant<value = int64 {8}>()"
    model = one(f'{sizes} y = STFT(x, step, "", width)', "float[2, 16]", "float[?, ?, ?, ?]")
    [spectra] = run(model, x=np.ones((2, 16), "f"))
    assert (codes_of(model), codes_of(model, runtime="onnxruntime")) == (["rank-mismatch"], [])
    assert types_of(model, runtime="onnxruntime")["y"] == list(spectra.shape)


@pytest.mark.parametrize(("signal", "is_named"), [("float[2, 16]", True), ("float[16]", False)])
def test_an_error_names_it_only_if_it_accepts_the_node(signal, is_named):
    model = one("step = Constant<value = int64 {4}>() y = STFT(x, step)", signal, "float[?, ?, ?, ?]")
    [found] = onnxdefs.check(model).errors
    assert ("--runtime onnxruntime" in (found.hint or "")) is is_named
    assert ("convert --standard" in (found.hint or "")) is is_named


def test_an_unknown_name_in_com_microsoft_is_a_warning_without_it():
    model = one("y = com.microsoft.FastGleu(x)", imports='"com.microsoft": 1')
    [found] = onnxdefs.check(model).diagnostics
    assert (found.code, found.severity, found.hint) == (
        "unknown-domain",
        "warning",
        'did you mean "FastGelu"?',
    )
    assert codes_of(model, runtime="onnxruntime") == ["runtime-kernel"]


def test_its_files_lint_without_a_finding():
    assert not lint(ONNXRUNTIME.folder, onnxdefs.Registry.standard()).diagnostics


def imported(folder):
    return CliRunner().invoke(main, ["import", "--runtime", "onnxruntime", "-o", str(folder)])


def kernels_of(runtime):
    """A version is left out where its opset does not load."""
    return {
        (operator, version, frozenset(kernel.types.items()))
        for operator, kernels in runtime.kernels.items()
        for kernel in kernels
        for version in kernel.versions
        if runtime.release in kernel.releases and version <= runtime.opsets[operator[0]][-1]
    }


def test_the_kernels_of_the_installed_release_are_those_that_import_writes(tmp_path):
    assert imported(tmp_path).exit_code == 0
    copy, shipped = (
        read_runtime(str(tmp_path / "runtimes/onnxruntime")),
        ONNXRUNTIME.at(onnxruntime.__version__),
    )
    assert copy.releases == (shipped.release,)
    assert (copy.ir_versions, copy.opsets) == (shipped.ir_versions, shipped.opsets)
    assert kernels_of(copy) == kernels_of(shipped)


@pytest.mark.parametrize(
    ("version", "codes"),
    [("1.15.1", ["runtime-result"]), ("1.24.4", []), ("1.100.0", ["onnxruntime/short-reflection"])],
)
def test_an_imported_release_has_the_rules_of_the_nearest_that_was_measured(tmp_path, version, codes):
    facts = Facts(
        version, 10, {"": 21, "ai.onnx.ml": 5, "com.microsoft": 1}, [KernelFacts("", "Pad", 21, {})]
    )
    path, _ = write_runtime("onnxruntime", facts, tmp_path, onnxdefs.Registry.standard())
    model = parsed('g (float[2] x) => (float[6] y) <int64[2] p = {4, 0}> { y = Pad<mode = "reflect">(x, p) }')
    assert codes_of(model, runtime=path.parent) == codes


def test_import_leaves_a_file_that_it_did_not_write(tmp_path):
    (path := tmp_path / "runtimes/onnxruntime/kernels.yaml").parent.mkdir(parents=True)
    path.write_text("kernels: {}\n")
    result = imported(tmp_path)
    assert (result.exit_code, path.read_text()) == (2, "kernels: {}\n")
    assert "was not generated by onnxdefs" in result.output
