"""The right value of a migration on empty tensors, signed zeros, extreme constants and dims of 1."""

import numpy as np
import onnx
import pytest

import onnxdefs
from tests.rewriting.test_migration_corners import HIGHEST, INF, LOWEST, f32, i64, model_of, named, noise, of
from tests.support import runtimes
from tests.support.converting import converted, validity_fault
from tests.support.judging import same_values
from tests.support.models import parsed

HALF = np.float16
LARGEST = np.finfo(np.float32).max
AXIS = "d = Constant<value = int64 {1}>()"
SQUARE, HEADS = noise(3, 3), noise(1, 1, 3, 2)
ZEROS = f32(-0.0, 0.0)


def empty(*shape, dtype=np.float32):
    return np.zeros(shape, dtype)


def attention(queries, cap=INF):
    scores = queries.astype(float) @ queries.swapaxes(-1, -2) / np.sqrt(queries.shape[-1])
    weights = np.exp(scores if cap == INF else cap * np.tanh(scores / cap))
    return weights / weights.sum(-1, keepdims=True) @ queries


# Opset, target, nodes, inputs, the first output.
EMPTY = [
    (14, 13, "y = Reshape<allowzero = 1>(a, b)", [empty(0, 4), i64(1, 0, 4)], empty(1, 0, 4)),
    (14, 7, "y = Reshape<allowzero = 1>(a, b)", [empty(2, 0), i64(0, 5, 0)], empty(0, 5, 0)),
    (14, 13, "y = Reshape<allowzero = 1>(a, b)", [empty(3, 0), i64(-1, 4)], empty(0, 4)),
    (14, 13, "y = Reshape<allowzero = 1>(a, b)", [SQUARE, i64(-1, 1)], SQUARE.reshape(9, 1)),
    (14, 13, "y = Reshape<allowzero = 1>(a, b)", [f32([7]), i64()], np.float32(7)),
    (11, 9, f"{AXIS} y = CumSum(a, d)", [empty(0, 3)], empty(0, 3)),
    (11, 10, f"{AXIS} y = CumSum(a, d)", [empty(3, 0)], empty(3, 0)),
    (11, 10, f"{AXIS} y = CumSum<reverse = 1, exclusive = 1>(a, d)", [i64([1, 2, 4])], i64([6, 4, 0])),
    (26, 25, f"{AXIS} y = CumProd(a, d)", [empty(0, 3, 0)], empty(0, 3, 0)),
    (26, 25, f"{AXIS} y = CumProd<reverse = 1>(a, d)", [f32([2, 3, 4])], f32([24, 12, 4])),
    (11, 10, "y = GatherElements<axis = 1>(a, b)", [empty(2, 0), empty(2, 0, dtype=np.int64)], empty(2, 0)),
    (11, 10, "y = ScatterElements(a, b, a)", [empty(0), i64()], empty(0)),
    (21, 17, "y = GroupNormalization<num_groups = 2>(a, b, b)", [empty(0, 4, 3), noise(4)], empty(0, 4, 3)),
]
TWO_PADS = """p = Constant<value = int64[2] {1, 0}>()
u = Constant<value = float {0.0}>() v = Constant<value = float {-0.0}>() w = Pad(a, p, u) x = Pad(b, p, v)
y = Concat<axis = 0>(w, x)"""
SIGNED_ZERO = [
    (11, 10, TWO_PADS, [f32(1), f32(2)], f32(0, 1, -0.0, 2)),
    (8, 7, "y = Min(a, b)", [ZEROS, f32([1], [2])], np.stack([ZEROS, ZEROS])),
    (8, 7, "y = Max(a, b)", [ZEROS, f32([-1], [-2])], np.stack([ZEROS, ZEROS])),
    (29, 21, "y = Expm1(a)", [ZEROS], ZEROS),
    (29, 21, "y = Log1p(a)", [ZEROS], ZEROS),
    (11, 10, "y = Round(a)", [f32(-0.0, -0.3, -0.5, 0.0, 0.3, -1.5)], f32(-0.0, -0.0, -0.0, 0, 0, -2)),
    (11, 10, f"{AXIS} y = CumSum(a, d)", [f32([-0.0, -0.0, 0.0])], f32([-0.0, -0.0, 0.0])),
    (10, 11, "y = Pad<pads = [1, 0], value = -0.0>(a)", [f32(0)], ZEROS),
]
EXTREME = [
    (14, 13, "y = Trilu(a, b)", [SQUARE, np.int64(HIGHEST)], np.zeros((3, 3))),
    (14, 13, "y = Trilu<upper = 0>(a, b)", [SQUARE, np.int64(HIGHEST)], SQUARE),
    (14, 13, "y = Trilu(a, b)", [SQUARE, np.int64(LOWEST)], SQUARE),
    (11, 10, "y = Range(a, b, c)", of(np.int32, -(2**31), 2**31 - 1, 2**30), np.arange(-2, 2) * 2**30),
    (11, 10, "y = Range(a, b, c)", i64(LOWEST, 2**62, 2**62), i64(LOWEST, -(2**62), 0)),
    (11, 10, "y = Range(a, b, c)", i64(HIGHEST - 3, HIGHEST, 2), i64(HIGHEST - 3, HIGHEST - 1)),
    (11, 10, "y = Clip(a, b)", [f32(-INF, INF), np.float32(0)], f32(0, LARGEST)),
    (11, 10, "y = Clip(a, b)", [of(HALF, -1, 65504), HALF(0)], of(HALF, 0, 65504)),
    (10, 13, "y = Clip<min = -1e30, max = 1e30>(a)", [of(HALF, -65504, 1)], of(HALF, -65504, 1)),
    (
        25,
        24,
        f"y = Attention<right_window_size = {HIGHEST}, left_window_size = {HIGHEST}>(a, a, a)",
        [HEADS],
        attention(HEADS),
    ),
    (23, 22, "y = Attention<softcap = 1e6>(a, a, a)", [HEADS.astype(HALF)], attention(HEADS, 1e6)),
    (24, 23, "y = Swish<alpha = 1e6>(a)", [of(HALF, -1, 0, 2)], f32(-0.0, 0, 2)),
    (10, 9, "y = ThresholdedRelu<alpha = 0.3>(a)", [of(HALF, 0.3, 0.2998)], of(HALF, 0.3, 0)),
    (10, 9, "y = ThresholdedRelu<alpha = 0.5>(a)", [of(HALF, 0.5, 1)], of(HALF, 0, 1)),
    (9, 8, f"y = ConstantOfShape<value = int64[1] {{{HIGHEST}}}>(a)", [i64(2)], i64(HIGHEST, HIGHEST)),
    (9, 8, f"y = ConstantOfShape<value = int64[1] {{{LOWEST + 1}}}>(a)", [i64(1)], i64(LOWEST + 1)),
    (12, 11, "y = Celu<alpha = 1e-39>(a)", [f32(0, 1)], f32(0, 1)),
    (24, 23, "y = Swish(a)", [f32(-200, 200)], f32(-0.0, 200)),
]
STRETCHED = [
    (13, 12, "d = Constant<value = int64[1] {1}>() y = Squeeze(a, d)", [f32([1], [2])], f32(1, 2)),
    (12, 11, 'y = Einsum<equation = "ij,jk">(a, b)', [f32([1], [2]), f32([3], [4])], f32([7], [14])),
    (12, 11, 'y = Einsum<equation = "ij,jk">(a, b)', [f32([1, 2]), f32([3, 4])], f32([9, 12])),
]
# These need the model to state its dims. With symbols they rest on a premise, or leave a width to -1.
EMPTY_AS_DECLARED = [
    (9, 8, "y = Flatten<axis = 1>(a)", [empty(2, 0, 5, dtype=np.int32)], empty(2, 0)),
    (9, 8, "y = Flatten<axis = 2>(a)", [empty(2, 0, 5, dtype=np.int32)], empty(0, 5)),
    (11, 10, "y = GatherND(a, b)", [empty(2, 3, 0), i64([1, -1])], empty(1, 0)),
    (11, 10, "y = GatherND(a, b)", [empty(0, 3, 2), empty(0, 2, dtype=np.int64)], empty(0, 2)),
    (11, 13, "y = Softmax<axis = 2>(a)", [empty(2, 0, 3, 4)], empty(2, 0, 3, 4)),
    (
        23,
        22,
        "y = Attention<q_num_heads = 2, kv_num_heads = 2>(a, b, b)",
        [empty(1, 0, 4), noise(1, 3, 4)],
        empty(1, 0, 4),
    ),
    (
        23,
        22,
        "y = RotaryEmbedding<num_heads = 2, interleaved = 1>(a, b, b)",
        [empty(0, 3, 4), empty(0, 3, 1)],
        empty(0, 3, 4),
    ),
]


def results_of(model, feeds):
    """Under onnxruntime's default options, and with its optimizer off."""
    assert validity_fault(model) is None
    for optimizer in (True, False):
        answer = runtimes.run_onnxruntime(model, feeds, optimizer)
        assert answer.error is None, answer.error
        yield answer.result[0]


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    ("opset", "target", "nodes", "arrays", "expected", "symbolic"),
    [
        *((*row, True) for row in (*EMPTY, *SIGNED_ZERO, *EXTREME, *STRETCHED)),
        *((*row, False) for row in EMPTY_AS_DECLARED),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_rewritten_node_gives_the_right_value(opset, target, nodes, arrays, expected, symbolic):
    source, _ = model_of(opset, nodes, feeds := named(arrays), symbolic)
    if "Reshape" in nodes or "ConstantOfShape" in nodes:  # The length of the last input gives the rank.
        source.graph.input[-1].type.tensor_type.shape.dim[0].dim_value = len(arrays[-1])
        source = onnxdefs.infer(source)
    for found in results_of(onnxdefs.convert(source, target), feeds):
        assert same_values(found, expected, 5e-3 if found.dtype == HALF else 1e-5, 0)
        assert (np.signbit(found) == np.signbit(expected)).all()


def test_a_target_that_follows_from_the_sizes_needs_no_more_nodes():
    text = """g (float[B, S, 8] x) => (float[?, ?, ?] y) <int64[1] heads = {2}, int64[1] width = {4}> {
        sizes = Shape<end = 2>(x)  tokens = ReduceProd(sizes)
        target = Concat<axis = 0>(tokens, heads, width)
        y = Reshape<allowzero = 1>(x, target)
    }"""
    result = converted(parsed(text, 15), 13)
    assert [each.input[0] for each in result.graph.node if each.op_type == "Reshape"] == ["x"]
    assert "Expand" not in [each.op_type for each in result.graph.node]
    assert [each.text for each in onnxdefs.accepts(result, dims={"B": 3, "S": 0}).failed] == ["B*S >= 1"]


WEIGHTS = np.random.default_rng(0).integers(-127, 128, (4, 8)).astype(np.int8)
SCALES = f32(0.001, 0.002, 0.5, 0.001)
QUANTIZED_LAYER = """g (float[1, 8] x) => (float[1, 4] y)
<float xs = {{0.02}}, float ys = {{0.01}}, uint8 z = {{128}}, int32[4] b = {{5, 5, 5, 5}}> {{
    xq = QuantizeLinear(x, xs, z)
    xd = DequantizeLinear(xq, xs, z)
    wd = DequantizeLinear<{}>(w, ws)
    bd = DequantizeLinear<axis = 0>(b, bs)
    g = Gemm<transB = 1>(xd, wd, bd)
    yq = QuantizeLinear(g, ys, z)
    y = DequantizeLinear(yq, ys, z)
}}"""


@pytest.mark.parametrize(
    ("target", "attributes", "weights", "scales"),
    [
        (12, "axis = 0", WEIGHTS, SCALES),
        (10, "axis = 0", WEIGHTS, SCALES),
        (12, "axis = 0", WEIGHTS.astype(np.int16), SCALES),
        (19, "axis = 1, block_size = 4", WEIGHTS, np.stack([SCALES, SCALES], 1)),
        (19, "axis = 1, block_size = 4", WEIGHTS.astype(np.int16), np.stack([SCALES, SCALES], 1)),
    ],
)
def test_weights_with_several_scales_are_not_quantized_anew(target, attributes, weights, scales):
    source = parsed(QUANTIZED_LAYER.format(attributes))
    stored = {"w": weights, "ws": scales, "bs": SCALES * 0.02}
    source.graph.initializer.extend(onnx.numpy_helper.from_array(each, name) for name, each in stored.items())
    x = np.round(noise(1, 8) * 50) * np.float32(0.02)
    expected = np.clip(np.round((x @ WEIGHTS.T + 5 * 0.02) * SCALES / 0.01), -128, 127) * 0.01
    for found in results_of(onnxdefs.convert(source, target), {"x": x}):
        assert same_values(found, expected, 0, 1e-6)


def test_no_shipped_migration_only_warns():
    registry = onnxdefs.Registry.standard()
    schemas = [
        each
        for domain in registry.domains
        for name in registry.names(domain)
        for each in registry.history(name, domain)
    ]
    routes = [route for each in schemas for route in (each.migration.up, each.migration.down) if route]
    assert len(routes) > 200
    assert [case.warning for route in routes for case in route.cases if case.warning] == []
