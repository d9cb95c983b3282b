"""Cases of migrations that no example reaches: symbolic dims, and operands that arrive at run time."""

import numpy as np
import pytest

from onnxdefs import ConversionError
from tests.support.converting import converted, fault_in, random_feeds
from tests.support.models import parsed

I64 = np.int64
IMAGE = "float[N, 2, H, W] x"
NEAREST = 'coordinate_transformation_mode = "asymmetric", nearest_mode = "floor"'

# The opsets, the inputs, the rank and type of y, the nodes, and the values of inputs that are not random.
CASES = [
    (11, 13, IMAGE, 4, "y = LogSoftmax<axis = 2>(x)", {}),
    (11, 14, "float[2, 3, E] x", 3, "y = Softmax(x)", {"x": np.zeros((2, 3, 0), "f")}),
    (11, 13, "float[N, 4, 1] x", 3, "y = Softmax(x)", {}),
    (13, 9, IMAGE, 4, "y = Softmax<axis = -3>(x)", {}),
    (13, 9, "float[N] x", 1, "y = Softmax(x)", {}),
    (13, 11, IMAGE, 4, "y = Hardmax<axis = 0>(x)", {}),
    (18, 11, "float[N, 2] x", 2, "y, z = Split<num_outputs = 2>(x)", {}),
    (18, 11, "float[5, 2] x", 2, "z, w, y = Split<num_outputs = 3>(x)", {}),
    (13, 11, "float[2, 5] x, int64[2] s", 2, "z, y = Split<axis = -1>(x, s)", {"s": I64([2, 3])}),
    (18, 13, IMAGE, 4, "y = ReduceL2<noop_with_empty_axes = 1>(x)", {}),
    (18, 9, IMAGE, 4, "a = Constant<value_ints = [-1]>() y = ReduceProd(x, a)", {}),
    (15, 9, IMAGE, "int64[?]", "y = Shape<start = -3, end = 9>(x)", {}),
    (14, 13, "float[0, 3] x", 2, "s = Constant<value_ints = [3, 0]>() y = Reshape<allowzero = 1>(x, s)", {}),
    (
        18,
        13,
        f"{IMAGE}, int64[4] p, int64[2] a",
        4,
        "y = Pad(x, p, , a)",
        {"p": I64([1, 2, 0, 3]), "a": I64([-1, 1])},
    ),
    (19, 11, "float[N, M] x, int64[4] p", 2, 'y = Pad<mode = "wrap">(x, p)', {"p": I64([2, -1, 1, 2])}),
    (
        19,
        11,
        "float[4, 3] x",
        2,
        'p = Constant<value_ints = [2, -1, 1, 2]>() y = Pad<mode = "wrap">(x, p)',
        {},
    ),
    (13, 10, "int32[2] x", "int32[?]", "p = Constant<value_ints = [1, 2]>() y = Pad(x, p)", {}),
    (10, 13, "double[2] x", "double[?]", "y = Pad<pads = [1, 2], value = 0.1>(x)", {}),
    (13, 10, "float[N] x, float low", 1, "y = Clip(x, low)", {}),
    (13, 10, "float[N] x", 1, "a = Constant<value_float = 4.0>() b = Neg(a) y = Clip(x, a, b)", {}),
    (11, 10, "float[1, N, 1] x", 1, "y = Squeeze<axes = [2, 0]>(x)", {}),
    (
        13,
        12,
        "float[N, S] x",
        1,
        "a = Constant<value_ints = [1]>() y = Squeeze(x, a)",
        {"x": np.ones((2, 1), "f")},
    ),
    (10, 13, "float[N] x", 1, "y = Clip<min = 0.0>(x)", {}),
    (
        13,
        11,
        "int64[3] x, int64 top",
        "int64[?]",
        "y = Clip(x, , top)",
        {"x": I64([2**60 + 1, 0, 2**61]), "top": np.array(2**60 + 3)},
    ),
    (13, 11, "int64[2] x, int64[2, 1] z", "int64[?, ?]", "y = Min(x, z, x)", {"x": I64([-(2**60) - 1, 5])}),
    (13, 7, "float[N, 1] x, float[M] z", 2, "y = Max(x, z)", {}),
    (14, 11, "float[B, N, M] x, int64 k", 3, "y = Trilu<upper = 0>(x, k)", {"k": np.array(-1)}),
    (14, 11, "bool[N, 4] x", "bool[?, ?]", "y = Trilu(x)", {}),
    (9, 13, f"{IMAGE}, float[4] s", 4, "y = Upsample(x, s)", {"s": np.float32([1, 1, 1.5, 3])}),
    (10, 11, "float[1, 1, 5, 7] x, float[4] s", 4, "y = Resize(x, s)", {"s": np.float32([1, 1, 1.7, 0.6])}),
    (
        13,
        9,
        IMAGE,
        4,
        f"s = Constant<value_floats = [1.0, 1.0, 2.5, 2.0]>() y = Resize<{NEAREST}>(x, , s)",
        {},
    ),
    (13, 10, "float[1, 2, 3, 4] x", 4, "s = Constant<value_ints = [1, 2, 9, 8]>() y = Resize(x, , , s)", {}),
    (
        18,
        11,
        f"{IMAGE}, int64[2] s",
        4,
        'y = Resize<axes = [3, 2], mode = "linear">(x, , , s)',
        {"s": I64([7, 2])},
    ),
    (18, 13, f"{IMAGE}, float[1] s", 4, "y = Resize<axes = [-1]>(x, , s)", {"s": np.float32([2.5])}),
    (
        11,
        13,
        IMAGE,
        4,
        "r = Constant<value = float[0] {}>() s = Constant<value = float[4] {1, 1, 2.5, 0.75}>() y = Resize"
        '<coordinate_transformation_mode = "tf_half_pixel_for_nn", nearest_mode = "floor">(x, r, s)',
        {},
    ),
    (
        12,
        11,
        "float[B, 2, Q, 4] x, float[B, 2, 5, 4] z",
        4,
        'y = Einsum<equation = "bhqd,bhkd->bhqk">(x, z)',
        {},
    ),
    (12, 11, "float[B, 2, 4, 5] x, float[2, 5, 6] z", 3, 'y = Einsum<equation = "bhqd,hdm->mbq">(x, z)', {}),
    (12, 11, "float[B, 1, 2, 4] x, float[1, 5, 4, 6] z", 4, 'y = Einsum<equation = "...ij,...jk">(x, z)', {}),
    (12, 11, "float[2, 4] x, float[4, 5] z, float[5] w", 1, 'y = Einsum<equation = "ij,jk,k">(x, z, w)', {}),
    (12, 11, "float[N] x, float[4] z", 2, 'y = Einsum<equation = "i,j->ji">(x, z)', {}),
    (12, 11, "float[2, 1] x, float[4, 5] z", 2, 'y = Einsum<equation = "ij,jk">(x, z)', {}),
    (12, 11, "float[N, 2, N] x", 2, 'y = Einsum<equation = "iji->ji">(x)', {}),
]

REFUSALS = [
    (13, 10, "float[2] x, int64[2] p", "y = Pad(x, p)", "not known before the model runs"),
    (13, 10, "int64[2] x", "p = Constant<value_ints = [1, 1]>() t = Pad(x, p) y = Cast<to = 1>(t)", "int64"),
    (13, 10, "float[2] x, float[1] s", 'y = Resize<mode = "linear">(x, , s)', "by their corners"),
    (
        11,
        10,
        "float[2] x, float[3] z, bool c",
        "y = If(c) <then_branch = a () => (float[?] p) { p = Neg(x) }, "
        "else_branch = b () => (float[?] q) { q = Neg(z) }>",
        "same shapes",
    ),
]


def model_of(opset, inputs, output, nodes):
    declared = output if isinstance(output, str) else f"float[{', '.join('?' * output)}]"
    return parsed(f"g ({inputs}) => ({declared} y) {{ {nodes} }}", opset)


@pytest.mark.parametrize(("start", "end", "inputs", "output", "nodes", "values"), CASES)
def test_a_node_keeps_its_numbers(start, end, inputs, output, nodes, values):
    model = model_of(start, inputs, output, nodes)
    feeds = random_feeds(model, {"H": 4, "W": 5, "M": 4}) | values
    assert fault_in(converted(model, end), model, feeds, rtol=1e-5, atol=1e-6) is None


@pytest.mark.parametrize(("start", "end", "inputs", "nodes", "words"), REFUSALS)
def test_a_node_without_an_equivalent_is_refused(start, end, inputs, nodes, words):
    with pytest.raises(ConversionError, match=words):
        converted(model_of(start, inputs, 1, nodes), end)
