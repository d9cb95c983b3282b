"""A sample of the limits of OpenCV and OpenVINO, each held to the newest release on both sides."""

import numpy as np
import pytest
from click.testing import CliRunner

import onnxdefs
from benchmarks.real_runs import is_right, model_trials
from onnxdefs.cli import main
from onnxdefs.running import Runner
from tests.support.converting import operators
from tests.support.models import DEPLOYED, codes_of, feeds_for, parsed
from tests.support.runtimes import run_onnxruntime, run_reference
from tools.environments import RELEASES, backend

# One worker builds the environments.
pytestmark = pytest.mark.xdist_group("environments")

IMAGE, MATRIX = "float[1, 2, 4, 4] x", "float[4, 6] x"
GELU = (
    "half = Constant<value = float {0.5}>() one = Constant<value = float {1}>() "
    "root = Constant<value = float {1.4142135}>() d = Div(x, root) e = Erf(d) a = Add(e, one) %s"
)
HALVING = 's = Constant<value_floats = [1.0, 1.0, 0.5, 0.5]>() y = Resize<mode = "cubic", %s>(x, "", s)'
ALIGNED = (
    "b = Constant<value_ints = [0]>() c = Constant<value = float[1, 4] {0, 0, 3, 3}>() "
    "y = RoiAlign<mode = %s, sampling_ratio = 2>(x, c, b)"
)
RAMP = np.arange(120).reshape(2, 3, 4, 5)
RECURRENT = "float[3, 2, 4] x, float[1, 8, 4] w, float[1, 8, 2] r"

# The runtime, the code, the inputs, the nodes with a gap, what fills it to go wrong, and what to be right.
MENDED = [
    (
        "opencv",
        "half-of-gelu",
        MATRIX,
        GELU,
        "m = Mul(half, a) y = Mul(x, m)",
        "m = Mul(x, a) y = Mul(m, half)",
    ),
    ("opencv", "runtime-result", MATRIX, "y, z = Split%s(x)", "", "<axis = 0>"),
    (
        "opencv",
        "stated-mode",
        IMAGE,
        's = Constant<value_floats = [1.0, 1.0, 2.0, 2.0]>() y = Resize%s(x, "", s)',
        "",
        '<mode = "nearest">',
    ),
    (
        "opencv",
        "runtime-kernel",
        MATRIX,
        "n = Constant<value = int64[6] {1, 2, 3, 4, 4, 4}>() y = %s",
        "ReverseSequence(x, n)",
        "Relu(x)",
    ),
    ("openvino", "stated-hidden-size", RECURRENT, "y = LSTM%s(x, w, r)", "", "<hidden_size = 2>"),
    ("openvino", "runtime-result", "float[1, 4, 2] x", "y = DFT<axis = %s>(x)", -2, 1),
    ("openvino", "runtime-result", IMAGE, HALVING, "exclude_outside = 1", "exclude_outside = 0"),
    (
        "openvino",
        "runtime-result",
        MATRIX,
        "e = Constant<value = %s>() y = Shape(e)",
        "float[2, 0] {}",
        "float[1] {3}",
    ),
]
REFUSED = [
    ("opencv", "odd-size", IMAGE, "y = LRN<size = %s>(x)", 4, 3),
    ("openvino", "runtime-result", IMAGE, ALIGNED, '"max"', '"avg"'),
]
# The runtime, the inputs with values on which it goes wrong, and the nodes.
DOUBTED = [
    ("opencv", {"float[1, 2] x": [[0, -200]]}, "y = LogSoftmax(x)"),
    ("opencv", {"float[2] x": [100, 1]}, "y = Softplus(x)"),
    ("openvino", {"uint8[2] x": [200, 3], "uint8[2] n": [1, 7]}, 'y = BitShift<direction = "LEFT">(x, n)'),
    ("openvino", {"float[2, 1, 0] x": np.ones((2, 1, 0))}, "y = Transpose<perm = [0, 2, 1]>(x)"),
    ("openvino", {"int64[3] x": [1, 1, 3]}, "c = Constant<value_int = 10>() s = ReduceSum(x) y = Div(c, s)"),
    ("openvino", {"float[2, 3, 4, 5] x": RAMP, "int64[4] n": [2, 2, 2, 2]}, "y = Tile(x, n)"),
    ("openvino", {"float[2, 3, 20, 1] x": RAMP.reshape(2, 3, 20, 1), "int64 a": 2}, 'y = DFT(x, "", a)'),
    (
        "openvino",
        {"float[2, 3, 4, 5] x": RAMP, "int64[4] n": [2, 3, 3, 3]},
        'y = Resize<mode = "linear", antialias = 1>(x, "", "", n)',
    ),
]


@pytest.fixture(scope="module")
def runners():
    with Runner(newest("opencv"), 60) as opencv, Runner(newest("openvino"), 60) as openvino:
        yield {"opencv": opencv, "openvino": openvino}


def newest(name):
    return backend(f"{name}@{RELEASES[name][-1]}")


def model_of(inputs, nodes, filling):
    return onnxdefs.infer(parsed(f"g ({inputs}) => (y) {{ {nodes} }}" % filling, opset=17))


def runs_right(runner, model, original, feeds=None):
    feeds = feeds or feeds_for(original, {})
    expected = run_onnxruntime(original, feeds).result or run_reference(original, feeds).result
    outcome = runner.run(model, feeds)
    return outcome.ran and is_right(outcome.outputs, expected, 2e-3)


@pytest.mark.parametrize(("name", "code", "inputs", "nodes", "wrong", "right"), MENDED + REFUSED)
def test_a_limit_parts_what_goes_wrong_from_what_runs(runners, name, code, inputs, nodes, wrong, right):
    model = model_of(inputs, nodes, right)
    assert runs_right(runners[name], model, model)
    assert codes_of(model, runtime=name) == []

    model = model_of(inputs, nodes, wrong)
    assert not runs_right(runners[name], model, model)
    assert [each.removeprefix(f"{name}/") for each in codes_of(model, runtime=name)] == [code]


@pytest.mark.parametrize(("name", "inputs", "nodes", "wrong"), [(row[0], *row[2:5]) for row in MENDED])
def test_convert_gets_round_a_limit(runners, name, inputs, nodes, wrong):
    model = model_of(inputs, nodes, wrong)
    assert runs_right(runners[name], onnxdefs.convert(model, runtime=name), model)


@pytest.mark.parametrize(("name", "inputs", "nodes"), DOUBTED)
def test_convert_mends_what_goes_wrong_for_some_values(runners, name, inputs, nodes):
    model = onnxdefs.infer(parsed(f"g ({', '.join(inputs)}) => (y) {{ {nodes} }}", opset=20))
    types = {label: each.dtype for label, each in feeds_for(model, {}).items()}
    feeds = {label: np.array(each, types[label]) for label, each in zip(types, inputs.values(), strict=True)}
    assert not runs_right(runners[name], model, model, feeds)
    assert codes_of(model, runtime=name) == ["runtime-result"]

    result = onnxdefs.convert(model, runtime=name)
    assert runs_right(runners[name], result, model, feeds)
    assert codes_of(result, runtime=name) == []


@pytest.mark.parametrize("name", ["t5_merged", "t5_decoder_bnb4"])
def test_a_deployed_model_is_made_to_run_on_openvino(runners, name):
    [trial] = model_trials(each for each in DEPLOYED if each.stem == name)
    assert not runners["openvino"].run(trial.model, trial.feeds).ran
    outcome = runners["openvino"].run(onnxdefs.convert(trial.model, runtime="openvino"), trial.feeds)
    assert is_right(outcome.outputs, trial.outputs, 1e-3)


@pytest.mark.parametrize("name", ["opencv", "openvino"])
def test_smoothing_as_pytorch_exports_it_is_mended(runners, name):
    nodes = HALVING % "antialias = 1, exclude_outside = 1, cubic_coeff_a = -0.5"
    model = onnxdefs.infer(parsed(f"g ({IMAGE}) => (y) {{ {nodes} }}", opset=18))
    assert not runs_right(runners[name], model, model)
    assert set(codes_of(model, runtime=name)) == {"runtime-result"}
    assert runs_right(runners[name], onnxdefs.convert(model, runtime=name), model)


def test_a_node_of_which_a_runtime_only_warns_takes_its_form():
    nodes = "p = MatMul(x, w) q = Add(p, x) h = Reshape(q, s) y = Transpose<perm = [0, 2, 1, 3]>(h)"
    model = parsed(f"g (float[2, 3, 8] x, float[8, 8] w) => (y) <int64[4] s = {{2, 3, -1, 4}}> {{ {nodes} }}")
    assert codes_of(model := onnxdefs.infer(model), runtime="opencv") == ["opencv/stated-heads"]
    assert codes_of(result := onnxdefs.convert(model, runtime="opencv"), runtime="opencv") == []
    assert operators(result) == ["MatMul", "Add", "Constant", "Reshape", "Transpose"]


def test_a_warning_of_wrong_values_stands_once_and_shows_in_the_table():
    model = model_of("int32[3] x", "y = %s(x, x)", "Div")
    assert codes_of(model, runtime="openvino") == ["runtime-result"]
    [support] = (each for each in onnxdefs.runtimes(model) if each.runtime.name == "openvino")
    assert support.runs == RELEASES["openvino"] == list(support.doubts)
    pool = model_of(IMAGE, "y = AveragePool<kernel_shape = [2, 2], pads = [%s, 1, 1, 1]>(x)", 1)
    assert codes_of(pool, runtime="opencv@4.14") == ["runtime-result"]


@pytest.mark.parametrize("name", ["opencv", "openvino"])
def test_a_local_function_is_refused_and_then_inlined(runners, name):
    function = '<domain: "local", opset_import: ["": 17]> F (a) => (b) { b = Softmax(a) }'
    model = parsed(f"g ({MATRIX}) => (float[4, 6] y) {{ y = local.F(x) }} {function}", 17, '"local": 1')
    assert not runs_right(runners[name], model, model)
    assert f"{name}/no-functions" in codes_of(model, runtime=name)
    assert runs_right(runners[name], onnxdefs.convert(model, runtime=name), model)


@pytest.mark.parametrize("name", ["opencv", "openvino"])
def test_it_runs_an_operator_that_onnxruntime_adds(runners, name):
    model = parsed(
        f"g ({MATRIX}, float[6] s) => (float[4, 6] y) {{ y = SimplifiedLayerNormalization(x, s) }}"
    )
    assert runs_right(runners[name], model, model)
    assert codes_of(model, runtime=name) == []
    assert codes_of(model, runtime=f"{name}@{RELEASES[name][0]}") == ["runtime-kernel"]


@pytest.mark.parametrize("name", ["opencv", "openvino"])
def test_a_probe_finds_nothing_untrue_in_a_sample_of_operators(name):
    options = ["--opset=22", "--count=4", "--seed=5", "--jobs=1", "--python", newest(name).python]
    result = CliRunner().invoke(
        main, ["probe", name, "GlobalMaxPool", "Sigmoid", "Det", *options, "--against", name]
    )
    assert result.exit_code == 0, result.output
