"""The cases of migrations that no example reaches, on the values where a rewriting could go wrong."""

import numpy as np
import onnx
import pytest

import onnxdefs
from tests.support import runtimes
from tests.support.converting import converted, validity_fault
from tests.support.judging import element_type, same_values
from tests.support.models import parsed

INF, NAN = np.inf, np.nan
LOWEST, HIGHEST = -(2**63), 2**63 - 1


def f32(*items):
    return np.array(items, np.float32)


def i64(*items):
    return np.array(items, np.int64)


def of(dtype, *items):
    return np.array(items, dtype)


def noise(*shape):
    return np.random.default_rng(len(shape)).uniform(-2, 2, shape).astype(np.float32)


def model_of(opset, nodes, feeds, symbolic=False):
    """The inputs are a, b, c and so on, and the outputs are those that the last node gives."""
    domain = "ai.onnx.ml" if "ai.onnx.ml" in nodes else ""
    text = f"g () => () {{ {nodes} }}"
    model = parsed(text, 17, f'"{domain}": {opset}') if domain else parsed(text, opset)
    for name, array in feeds.items():
        dims = [f"{name}{axis}" for axis in range(array.ndim)] if symbolic else array.shape
        model.graph.input.append(onnx.helper.make_tensor_value_info(name, element_type(array), dims))
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in model.graph.node[-1].output if name)
    return onnxdefs.infer(model), domain


def named(arrays):
    return dict(zip("abcdefgh", map(np.asarray, arrays), strict=False))


def result_of(model, feeds, optimizer=False):
    answer = runtimes.run_onnxruntime(model, feeds, optimizer)
    assert answer.error is None, answer.error
    return answer.result


SPECIAL = f32(-INF, -2.5, -1.5, -0.5, -0.49999997, 0, 0.49999997, 0.5, 1.5, 2.5, 8388609, INF, NAN)
EXTREME = i64(LOWEST, LOWEST + 1, -1, 0, 2**53, 2**53 + 1, HIGHEST - 1, HIGHEST)
IMAGE, CHANNELS = noise(2, 3, 5, 6), f32(1, 2, 3)
POOL = "kernel_shape = [3, 2], strides = [2, 3], ceil_mode = 1"
DROPPING = "kernel_shape = [2, 3], strides = [2, 2], pads = [1, 0, 1, 0], ceil_mode = 1"
CODES = of(np.int8, [-128, 0, 5], [127, -7, 1])
TIES = f32([-1000, 0.5, 1.5], [2.5, -0.5, 1000])
HEADS = noise(1, 2, 3, 4)
STEP = "step (float{0} s, float{0} x) => (float{0} t, float{0} u) {{ t = Add(s, x) u = Identity(t) }}"
SCAN, SCAN_OF_SCALARS = (f"num_scan_inputs = 1, body = {STEP.format(shape)}" for shape in ("[2]", ""))
TABLE = 'keys_strings = ["x", "y"], values_int64s = [7, 3], default_int64 = 9'
TENSORS = 'keys_tensor = string[2] {"x", "y"}, values_tensor = int64[2] {7, 3}, default_tensor = int64[1] {9}'

# Opset, target, nodes, inputs. onnxruntime runs both models.
ALIKE = [
    (11, 10, "y = Round(a)", [SPECIAL]),
    (9, 8, "y = Sign(a)", [SPECIAL[:-1]]),
    (9, 8, "y = IsNaN(a)", [SPECIAL]),
    (10, 9, "y = IsInf<detect_negative = 0>(a)", [SPECIAL]),
    (11, 10, "y = Equal(a, b)", [SPECIAL[:, None], SPECIAL]),
    (9, 8, "y = Less(a, b)", [EXTREME[:, None], EXTREME]),
    (9, 8, "y = Greater(a, b)", [EXTREME[:, None], EXTREME]),
    (9, 7, "y = Where(a, b, c)", [of(bool, [True], [False]), SPECIAL, SPECIAL[::-1].copy()]),
    (9, 7, "y = Where(a, b, c)", [of(bool, [True], [False]), EXTREME, EXTREME[::-1].copy()]),
    (10, 9, "y = Mod(a, b)", [i64([-7], [7], [0], [2**62 + 1]), i64(-3, 3, 7)]),
    (18, 17, "y = BitwiseAnd(a, b)", [EXTREME[:, None], EXTREME]),
    (18, 17, "y = BitwiseOr(a, b)", [CODES, CODES[0]]),
    (18, 17, "y = BitwiseXor(a, b)", [of(np.uint8, [255], [129]), of(np.uint8, 1, 128)]),
    (18, 17, "y = BitwiseNot(a)", [EXTREME]),
    (14, 13, "y = Mul(a, b)", [of(np.uint8, 200, 3), of(np.uint8, 200, 5)]),
    (12, 11, "y = Pow(a, b)", [f32(-1, 2), i64(2**24 + 1, -3)]),
    (12, 11, "y = ArgMax<axis = -1, select_last_index = 1, keepdims = 0>(a)", [f32([3, 3, 1], [0, 0, 0])]),
    (11, 7, "y = Gather<axis = -1>(a, b)", [IMAGE, of(np.int32, -6, -1, 0, 5)]),
    (11, 9, "y = GatherElements<axis = 1>(a, b)", [TIES, i64([-1, 0], [2, -3])]),
    (12, 9, "y = GatherND<batch_dims = 1>(a, b)", [IMAGE, i64([[-1, 2]], [[0, -5]])]),
    (11, 10, "y = ScatterElements<axis = 1>(a, b, c)", [TIES, i64([-1], [0]), f32([7], [8])]),
    (11, 10, "d = Constant<value = int64 {3}>() y = OneHot(a, d, b)", [i64(-4, -3, -1, 2, 3), f32(0, 1)]),
    (11, 10, "y = Slice(a, b, c, d)", [IMAGE, i64(1), i64(3), i64(-1)]),
    (10, 9, "y = Slice(a, b, c)", [IMAGE, i64(LOWEST, -2, 1, 4), i64(1, HIGHEST, -1, 6)]),
    (10, 9, "y = Slice(a, b, c)", [IMAGE, i64(0, 2), i64(9, 1)]),
    (11, 10, "k = Constant<value = int64[1] {2}>() y, z = TopK<axis = -2>(a, k)", [IMAGE]),
    (11, 10, "d = Constant<value = int64 {3}>() y = OneHot<axis = -2>(a, d, b)", [i64(2, 0), f32(0, 1)]),
    (
        11,
        10,
        f"z, y = Scan<{SCAN}, scan_input_axes = [-1], scan_output_axes = [-1]>(a, b)",
        [f32(1, 2), TIES],
    ),
    (11, 9, "y = Range(a, b, c)", [np.int64(9), np.int64(-2), np.int64(-3)]),
    (11, 9, "y = Range(a, b, c)", [np.float32(1), np.float32(0), np.float32(0.5)]),
    (11, 9, "y = CumSum<exclusive = 1, reverse = 1>(a, b)", [f32(INF, 1, 2), np.int64(0)]),
    (11, 10, "y, z = TopK<largest = 0>(a, b)", [of(np.int32, 5, -(2**31), 5, 2**31 - 1), i64(3)]),
    (10, 9, f"y = MaxPool<{POOL}>(a)", [IMAGE]),
    (10, 9, f"y = AveragePool<{POOL}, pads = [1, 0, 1, 1], count_include_pad = 1>(a)", [IMAGE]),
    (22, 21, f"y, z = MaxPool<{DROPPING}>(a)", [IMAGE]),
    (22, 21, f"y = LpPool<{DROPPING}>(a)", [IMAGE]),
    (22, 21, f"y = AveragePool<{DROPPING}, count_include_pad = 1>(a)", [IMAGE]),
    (19, 18, f"y = AveragePool<{POOL}, dilations = [1, 2], pads = [1, 1, 0, 0]>(a)", [IMAGE]),
    (18, 17, f"y = LpPool<{POOL}, dilations = [1, 2], p = 3>(a)", [IMAGE]),
    (
        11,
        10,
        'y = ConvTranspose<auto_pad = "SAME_UPPER", strides = [2, 2]>(a, b)',
        [IMAGE, noise(3, 1, 3, 4)],
    ),
    (
        11,
        10,
        "y = ConvTranspose<output_shape = [10, 11], strides = [2, 2]>(a, b)",
        [IMAGE, noise(3, 1, 3, 4)],
    ),
    (13, 7, "y = QuantizeLinear<axis = 0>(a, b, c)", [TIES, f32(1, 1), of(np.int8, 1, -3)]),
    (13, 7, "y = DequantizeLinear<axis = -2>(a, b, c)", [CODES, f32(0.1, 3), of(np.int8, 127, -128)]),
    (21, 19, "y = QuantizeLinear<output_dtype = 3>(a, b)", [TIES, np.float32(1)]),
    (21, 19, "y = QuantizeLinear<output_dtype = 5>(a, b)", [TIES, np.float32(0.01)]),
    (21, 19, "y = DequantizeLinear<block_size = 2>(a, b)", [CODES, f32([1, 2], [3, 4])]),
    (21, 19, "y = DequantizeLinear(a, b, c)", [of(np.uint16, 0, 65535), np.float32(0.5), np.uint16(9)]),
    (19, 18, "y = DequantizeLinear(a, b)", [CODES, np.float16(0.1)]),
    (24, 23, "q = Cast<to = 18>(a) y = Cast<to = 1>(q)", [SPECIAL]),
    (9, 13, "y, z = Dropout(a)", [TIES]),
    (13, 9, "y, z = Dropout(a)", [TIES]),
    (9, 13, "y = MeanVarianceNormalization(a)", [IMAGE]),
    (7, 9, "y = BatchNormalization<spatial = 0>(a, b, b, b, b)", [IMAGE, abs(noise(3, 5, 6))]),
    (14, 13, "y, m, v = BatchNormalization<training_mode = 1>(a, b, b, b, b)", [IMAGE, CHANNELS]),
    (17, 20, "y = DFT(a)", [noise(1, 4, 3, 1)]),
    (20, 17, "y = DFT(a)", [noise(1, 4, 3, 1)]),
    (24, 23, 'y = TensorScatter<mode = "circular">(a, b, c)', [IMAGE, noise(2, 3, 2, 6) + 9, i64(4, 1)]),
]
# The same, where the migration must not lean on a dim.
ALIKE_WITH_SYMBOLS = [
    (10, 9, f"y = MaxPool<{DROPPING}>(a)", [IMAGE]),
    (10, 9, f"y = AveragePool<{POOL}>(a)", [IMAGE]),
    (11, 10, "y = Gather(a, b)", [IMAGE, np.int64(-1)]),
    (21, 19, "y = QuantizeLinear<block_size = 2>(a, b)", [TIES, f32([1, 2], [3, 4])]),
    (9, 8, "y = Flatten<axis = 2>(a)", [IMAGE.astype(np.int32)]),
]


@pytest.mark.parametrize(
    ("opset", "target", "nodes", "arrays", "symbolic"),
    [*((*row, False) for row in ALIKE), *((*row, True) for row in ALIKE_WITH_SYMBOLS)],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_rewritten_node_gives_what_onnxruntime_gave(opset, target, nodes, arrays, symbolic):
    source, _ = model_of(opset, nodes, feeds := named(arrays), symbolic)
    result = converted(source, target)
    assert result.graph != source.graph
    assert validity_fault(result) is None
    expected = result_of(source, feeds)
    for optimizer in (True, False):
        assert same_values(result_of(result, feeds, optimizer), expected, 1e-5, 1e-6)


SMALL = f32(-1, -0.5, -1e-10, 0, 1e-10, 1e-4, 3, 1e30, INF, NAN)
POWERS = f32(-INF, -200, -1e-10, 0, 1e-10, 1e-4, 3, 200, INF, NAN)
DIVIDENDS, DIVISORS = f32([-7.5], [7.5], [6], [0], [INF]), f32(-3, 3, INF, -INF)
ALONG = CHANNELS.reshape(3, 1, 1)
GROUPS = noise(1, 4, 3)
STANDARD = ((GROUPS.reshape(2, 6).T - GROUPS.reshape(2, 6).mean(1)) / GROUPS.reshape(2, 6).std(1)).T
HALF = np.float16

with np.errstate(all="ignore"):
    # Opset, target, nodes, inputs, the first output. onnxruntime cannot run the source.
    BY_DEFINITION = [
        (6, 13, "y = Sub<broadcast = 1, axis = 1>(a, b)", [IMAGE, CHANNELS], IMAGE - ALONG),
        (6, 13, "y = Pow<broadcast = 1, axis = 1>(a, b)", [IMAGE, CHANNELS], IMAGE**ALONG),
        (1, 13, "y = PRelu(a, b)", [IMAGE, CHANNELS], np.where(IMAGE < 0, IMAGE * ALONG, IMAGE)),
        (1, 13, "y = Concat(a, a)", [TIES], np.hstack([TIES, TIES])),
        (1, 13, "y = Selu<consumed_inputs = [0]>(a)", [f32(-INF, 1)], f32(-1.6732 * 1.0507, 1.0507)),
        (1, 13, "y = GlobalLpPool<p = 1.0>(a)", [IMAGE], abs(IMAGE).sum((2, 3), keepdims=True)),
        (29, 21, "y = Log1p(a)", [SMALL], np.log1p(SMALL)),
        (29, 21, "y = Expm1(a)", [POWERS], np.expm1(POWERS)),
        (28, 21, "y = Mod(a, b)", [DIVIDENDS, DIVISORS], DIVIDENDS % DIVISORS),
        (
            28,
            21,
            'y = BitShift<direction = "RIGHT">(a, b)',
            [EXTREME[[0, 0, 0, -1]], i64(0, 62, 64, -1)],
            i64(LOWEST, -2, -1, 0),
        ),
        (
            28,
            21,
            'y = BitShift<direction = "LEFT">(a, b)',
            [of(np.int8, 1, -1, 1), of(np.int8, 7, 8, -1)],
            of(np.int8, -128, 0, 0),
        ),
        (
            28,
            21,
            'y = BitShift<direction = "LEFT">(a, b)',
            [of(np.uint32, 1, 1), of(np.uint32, 31, 32)],
            of(np.uint32, 2**31, 0),
        ),
        (
            29,
            21,
            'y = ScatterND<reduction = "mean">(a, b, c)',
            [f32(3, 5), of(np.int32, [0], [0]), f32(1, 8)],
            f32(4, 5),
        ),
        (
            29,
            21,
            "y = MeanVarianceNormalization<axes = [1]>(a)",
            [of(HALF, [4, 4], [-900, 900])],
            of(HALF, [0, 0], [-1, 1]),
        ),
        (26, 21, "y = CumProd<reverse = 1>(a, b)", [f32(2, 3, 4), np.int64(0)], f32(24, 12, 4)),
        (
            18,
            21,
            "y = GroupNormalization<num_groups = 2, epsilon = 0.0>(a, b, b)",
            [GROUPS, f32(2, 3)],
            ((STANDARD + 1) * f32([2], [3])).reshape(1, 4, 3),
        ),
        (
            8,
            13,
            f'z, y = Scan<{SCAN_OF_SCALARS}>("", a, b)',
            [f32(1, 2), TIES],
            f32(1, 2) + TIES.sum(1),
        ),
    ]


@pytest.mark.parametrize(
    ("opset", "target", "nodes", "arrays", "expected"),
    BY_DEFINITION,
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_rewritten_node_gives_what_its_version_defined(opset, target, nodes, arrays, expected):
    source, _ = model_of(opset, nodes, feeds := named(arrays))
    result = converted(source, target)
    assert validity_fault(result) is None
    for optimizer in (True, False):
        assert same_values(result_of(result, feeds, optimizer)[0], expected, 1e-5, 0)


@pytest.mark.parametrize(
    ("opset", "target", "mask", "spelled_out"),
    [
        (23, 24, of(bool, [True], [True], [True]), np.ones((3, 3), bool)),
        (24, 23, of(bool, [True], [True], [True]), np.tile([True, False, False], (3, 1))),
        (24, 23, noise(3, 2), np.pad(noise(3, 2), ((0, 0), (0, 1)), constant_values=-INF)),
    ],
)
def test_a_short_mask_keeps_its_meaning(opset, target, mask, spelled_out):
    nodes = "y = Attention(a, a, a, b)"
    source, _ = model_of(opset, nodes, feeds := named([HEADS, mask]), symbolic=True)
    plain, _ = model_of(23, nodes, plain_feeds := named([HEADS, spelled_out]))
    assert same_values(result_of(converted(source, target), feeds), result_of(plain, plain_feeds))


@pytest.mark.parametrize(
    ("opset", "target", "attributes"),
    [
        (1, 4, 'classes_strings = ["x", "y"]'),
        (2, 1, TABLE),
        (
            4,
            1,
            TENSORS,
        ),
    ],
)
def test_labels_keep_their_values(opset, target, attributes):
    feeds = named([of(object, "y", "other", "x")])
    source, domain = model_of(opset, f"y = ai.onnx.ml.LabelEncoder<{attributes}>(a)", feeds)
    result = converted(source, {domain: target})
    assert validity_fault(result) is None
    assert same_values(result_of(result, feeds), result_of(source, feeds))


@pytest.mark.parametrize(
    ("opset", "target", "nodes", "arrays", "reason"),
    [
        (6, 7, "y = Dropout(a)", [TIES], "asks for training"),
        (6, 7, "y = BatchNormalization(a, b, b, b, b)", [IMAGE, CHANNELS], "is_test says otherwise"),
        (12, 11, "y = Dropout(a, b, c)", [TIES, np.float32(0.5), np.True_], "training"),
        (1, 2, "y = GlobalLpPool<p = 1.5>(a)", [IMAGE], "here it is 1.5"),
        (
            10,
            11,
            'y = ConvTranspose<auto_pad = "SAME_UPPER">(a, b)',
            [IMAGE, noise(3, 1, 2, 2)],
            "explicit pads",
        ),
        (10, 9, f'y = MaxPool<{POOL}, auto_pad = "VALID">(a)', [noise(1, 1, 6, 6)], "VALID"),
        (12, 11, "y = Pow(a, a)", [EXTREME], "every int64"),
        (11, 10, "y, z = TopK(a, b)", [EXTREME, i64(1)], "64-bit"),
        (9, 13, "y = Erf(a)", [EXTREME], "no integers"),
        (20, 19, "y = GridSample(a, b)", [noise(1, 1, 3), noise(1, 2, 1)], "two spatial axes"),
        (
            9,
            11,
            "d = Constant<value = int64 {3}>() y = OneHot(a, d, b)",
            [i64(1), f32(0, 1)],
            "may be negative",
        ),
        (23, 24, "y = Cast<to = 18>(a)", [TIES], "may be infinite"),
    ],
)
def test_a_node_without_an_equivalent_is_refused(opset, target, nodes, arrays, reason):
    with pytest.raises(onnxdefs.ConversionError, match=reason):
        converted(model_of(opset, nodes, named(arrays))[0], target)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize(
    ("opset", "target", "nodes", "arrays"),
    [
        (9, 11, "d = Constant<value = int64 {3}>() y = OneHot(a, d, b)", [of(np.uint8, 1), f32(0, 1)]),
        (23, 24, "c = Constant<value = float {1e30}>() y = Cast<to = 18>(c)", []),
        (23, 24, "y = Cast<to = 18, saturate = 0>(a)", [TIES]),
        (23, 24, "y = Cast<to = 17>(a)", [TIES]),
    ],
)
def test_a_node_that_cannot_reach_a_changed_corner_stays(opset, target, nodes, arrays):
    source, _ = model_of(opset, nodes, named(arrays))
    assert onnxdefs.convert(source, target).graph.node == source.graph.node


@pytest.mark.filterwarnings("error::UserWarning")
def test_an_unsorted_topk_finds_the_same_elements():
    source, _ = model_of(11, "y, z = TopK<sorted = 0>(a, b)", feeds := named([TIES, i64(2)]))
    assert same_values(result_of(onnxdefs.convert(source, 10), feeds)[0], f32([1.5, 0.5], [1000, 2.5]))
