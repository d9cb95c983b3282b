"""A sample of onnxruntime's limits, each held to the installed release on both sides."""

import numpy as np
import onnxruntime
import pytest
from click.testing import CliRunner

import onnxdefs
from benchmarks.real_runs import is_right
from onnxdefs.cli import main
from tests.support.models import feeds_for, parsed
from tests.support.runtimes import run_onnxruntime, run_reference

RELEASE = f"onnxruntime@{onnxruntime.__version__}"
IMAGE, VECTOR, HEADS = "float[1, 1, 6, 7] x", "float[3] x", "float[1, 2, 3, 4] x"
SAME = 'auto_pad = "SAME_UPPER"'

# The code, the inputs, the nodes with a gap, what fills it to go wrong, and what fills it to be right.
LIMITS = [
    (
        "dilated-same",
        f"{IMAGE}, float[1, 1, 3, 3] w",
        f"y = Conv<{SAME}, dilations = [%s]>(x, w)",
        "2, 1",
        "1, 1",
    ),
    (
        "runtime-result",
        IMAGE,
        f"y = MaxPool<{SAME}, kernel_shape = [2, 2], dilations = [%s]>(x)",
        "2, 2",
        "1, 1",
    ),
    (
        "pad-below-kernel",
        IMAGE,
        "y = LpPool<kernel_shape = [2, 2], dilations = [3, 3], pads = [%s, 0, 0, 0]>(x)",
        2,
        0,
    ),
    ("same-skips-elements", IMAGE, f"y = MaxPool<{SAME}, kernel_shape = [%s, 1], strides = [2, 1]>(x)", 1, 2),
    ("three-spatial-axes", "float[1, 1, 2, 2, 2%s] x", "y = GlobalMaxPool(x)", ", 2", ""),
    (
        "short-reflection",
        VECTOR,
        'p = Constant<value_ints = [%s, 1]>() y = Pad<mode = "reflect">(x, p)',
        3,
        2,
    ),
    (
        "long-axes",
        VECTOR,
        'p = Constant<value_ints = [1, 1]>() a = Constant<value = %s[1] {0}>() y = Pad(x, p, "", a)',
        "int32",
        "int64",
    ),
    (
        "linear-axes",
        HEADS,
        's = Constant<value_floats = [%s, 1.0, 2.0, 1.0]>() y = Resize<mode = "linear">(x, "", s)',
        2.0,
        1.0,
    ),
    (
        "cubic-axes",
        HEADS,
        's = Constant<value_floats = [1.0, %s, 1.0, 1.0]>() y = Resize<mode = "cubic">(x, "", s)',
        0.5,
        2.0,
    ),
    (
        "vector-value",
        VECTOR,
        "s = Shape(x) c = ConstantOfShape<value = float%s {2}>(s) y = Add(x, c)",
        "",
        "[1]",
    ),
    (
        "after-relu",
        "double[3] x",
        "r = Relu(x) a = Constant<value = double {0.5}>() c = Clip(r, a) y = Add(c, %s)",
        "x",
        "r",
    ),
    ("plain-flags", VECTOR, "a = Constant<value_int = 0>() y = CumSum<reverse = %s>(x, a)", 2, 1),
    ("idle-saturate", VECTOR, "y = Cast<to = 11, saturate = %s>(x)", 0, 1),
    ("full-mask", f"{HEADS}, float[%s, 3] m", "y = Attention(x, x, x, m)", 1, 3),
    (
        "stated-hidden-size",
        "float[3, 1, 2] x, float[1, 2, 2] w",
        "y = RNN%s(x, w, w)",
        "",
        "<hidden_size = 2>",
    ),
    (
        "half-reduction",
        "%s[2] x",
        'i = Constant<value_ints = [0, 0]>() y = ScatterElements<reduction = "add">(x, i, x)',
        "float16",
        "float",
    ),
]


def model_of(inputs, nodes, filling):
    model = parsed(f"g ({inputs}) => (y) {{ {nodes} }}" % filling, opset=23)
    return onnxdefs.infer(model), feeds_for(model, {})


def is_run_right(model, feeds, expected):
    answer = run_onnxruntime(model, feeds, optimizer=True)
    return answer.error is None and is_right(answer.result, expected, 2e-3)


def expected_of(model, feeds):
    """The reference misplaces a window that is shorter than its stride, and refuses a long reflection."""
    node = model.graph.node[0]
    if model.graph.node[-1].op_type == "Pad" and model.graph.node[-1].attribute:
        return [np.pad(feeds["x"], node.attribute[0].ints, "reflect")]
    if node.op_type == "MaxPool" and node.attribute[1].ints == [1, 1]:
        return [np.ascontiguousarray(feeds["x"][:, :, ::2])]
    return run_reference(model, feeds).result


@pytest.mark.parametrize(
    ("code", "inputs", "nodes", "wrong", "right"), LIMITS, ids=[row[0] for row in LIMITS]
)
def test_a_limit_parts_what_goes_wrong_from_what_runs_and_convert_gets_round_it(
    code, inputs, nodes, wrong, right
):
    model, feeds = model_of(inputs, nodes, right)
    assert is_run_right(model, feeds, expected_of(model, feeds))
    assert not onnxdefs.check(model, runtime=RELEASE).errors

    model, feeds = model_of(inputs, nodes, wrong)
    expected = expected_of(model, feeds)
    assert not is_run_right(model, feeds, expected)
    found = onnxdefs.check(model, runtime=RELEASE).errors
    assert [each.code.removeprefix("onnxruntime/") for each in found] == [code]
    assert is_run_right(onnxdefs.convert(model, runtime=RELEASE), feeds, expected)


@pytest.mark.parametrize(
    ("nodes", "release", "later"),
    [
        ('p = Constant<value_ints = [4, 0]>() y = Pad<mode = "wrap">(x, p)', "1.30", "1.31"),
        ("y = ReduceSum<noop_with_empty_axes = 1>(x)", "1.16", "1.24"),
    ],
)
def test_a_limit_of_old_releases_names_the_first_that_is_rid_of_it(nodes, release, later):
    model = onnxdefs.infer(parsed(f"g ({VECTOR}) => (y) {{ {nodes} }}", opset=19))
    model.ir_version = 9
    [found] = onnxdefs.check(model, runtime=f"onnxruntime@{release}").errors
    assert found.message.endswith(f"The first release that runs it is {later}.")
    assert not onnxdefs.check(model, runtime=f"onnxruntime@{later}").errors


@pytest.mark.parametrize(("version", "shape", "runs"), [(1, "2", True), (3, "1, 2", True), (3, "2", False)])
def test_a_tree_takes_one_sample_as_a_vector_only_in_version_1(version, shape, runs):
    nodes = "".join(
        f"nodes_{name}ids = [0], " for name in ("tree", "node", "feature", "truenode", "falsenode")
    )
    votes = "".join(f"target_{name}ids = [0], " for name in ("tree", "node", ""))
    leaf = 'nodes_modes = ["LEAF"], nodes_values = [0.0], target_weights = [2.0], n_targets = 1'
    node = f"y = ai.onnx.ml.TreeEnsembleRegressor<{nodes}{votes}{leaf}>(x)"
    model = parsed(f"g (float[{shape}] x) => (float[1, 1] y) {{ {node} }}", 17, f'"ai.onnx.ml": {version}')
    assert is_run_right(model, feeds_for(model, {}), [np.float32([[2]])]) == runs
    assert onnxdefs.check(model, runtime=RELEASE).ok == runs


def test_a_probe_finds_nothing_untrue_in_a_sample_of_operators():
    operators = ["LRN", "CumSum", "GlobalMaxPool"]
    arguments = ["probe", "onnxruntime", *operators, "--opset=22", "--count=4", "--seed=5", "--jobs=1"]
    result = CliRunner().invoke(main, [*arguments, "--against", RELEASE])
    assert result.exit_code == 0, result.output
