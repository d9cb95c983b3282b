"""The quantized operators of com.microsoft."""

import math

import ml_dtypes
import numpy as np

from tests.operators.drawing import generates
from tests.operators.facts import fact


def microsoft(*names):
    return [f"com.microsoft.{name}" for name in names]


def byte_type(draw):
    return draw.pick("uint8", "int8")


def codes(draw, shape, dtype):
    limits = ml_dtypes.iinfo(dtype)
    return draw.tensor(shape, dtype, max(limits.min, -(2**20)), min(limits.max, 2**20))


def small_codes(draw, shape, dtype):
    """Seven bits, since some processors saturate the sum of two products of eight."""
    return draw.tensor(shape, dtype, *((0, 127) if dtype == "uint8" else (-64, 63)))


def reals(draw, shape, low=-1.0, high=1.0, dtype="float32"):
    return np.array([draw.rng.uniform(low, high) for _ in range(math.prod(shape))], dtype).reshape(shape)


def scale(draw, shape=(), around=0.02, dtype="float32"):
    return reals(draw, shape, around / 2, around * 2, dtype)


def parameters(draw, dtype, around=0.02):
    return scale(draw, around=around), codes(draw, (), dtype)


def quantized(draw, shape, dtype):
    return codes(draw, shape, dtype), *parameters(draw, dtype)


def factor_types(draw):
    return draw.pick(("uint8", "uint8"), ("uint8", "int8"), ("int8", "int8"))


@generates(*microsoft("QLinearAdd", "QLinearMul"))
def binary(draw):
    dtype, shape = byte_type(draw), draw.shape()
    a, b = (quantized(draw, draw.pick(shape, draw.broadcastable(shape)), dtype) for _ in range(2))
    c_scale, c_zero = parameters(draw, dtype, 0.05)
    return draw.node(*a, *b, c_scale, draw.maybe(c_zero, 0.8))


@generates(*microsoft("QLinearLeakyRelu", "QLinearSigmoid"))
def activation(draw):
    dtype = byte_type(draw)
    x, x_scale, x_zero = quantized(draw, draw.shape(), dtype)
    alpha = draw.pick(None, 0.3, -1.5)
    return draw.node(x, x_scale, draw.maybe(x_zero), *parameters(draw, dtype), alpha=alpha)


@generates("com.microsoft.QLinearSoftmax")
def softmax(draw):
    dtype, shape = byte_type(draw), draw.shape(1, empty=False)
    x, x_scale, x_zero = quantized(draw, shape, dtype)
    y_scale, y_zero = np.array(1 / 256, "float32"), np.array(np.iinfo(dtype).min, dtype)
    if draw.chance():
        y_scale, y_zero = scale(draw), codes(draw, (), dtype)
    axis = draw.pick(None, len(shape) - 1, draw.axis(len(shape)))
    return draw.node(x, x_scale, draw.maybe(x_zero), y_scale, y_zero, axis=axis, opset=draw.pick(11, 13))


@generates("com.microsoft.QLinearWhere")
def where(draw):
    dtype, shape = byte_type(draw), draw.shape(empty=False)
    x, y = (quantized(draw, draw.broadcastable(shape), dtype) for _ in range(2))
    return draw.node(draw.tensor(draw.broadcastable(shape), "bool"), *x, *y, *parameters(draw, dtype))


@generates("com.microsoft.QLinearConcat")
def concat(draw):
    dtype, shape = byte_type(draw), list(draw.shape(1, empty=False))
    axis, pieces = draw.axis(len(shape)), []
    for _ in range(draw.int(1, 3)):
        shape[axis] = draw.dim()
        pieces += quantized(draw, shape, dtype)
    return draw.node(*parameters(draw, dtype), *pieces, axis=axis)


@generates(*microsoft("QuantizeLinear", "DequantizeLinear"))
def linear(draw):
    is_forward, shape = draw.operator == "QuantizeLinear", draw.shape()
    dtype = draw.pick("uint8", "int8", "uint16", "int16", "uint4", "int4", *([] if is_forward else ["int32"]))
    axis, each = None, draw.pick((), (1,))
    if shape and draw.chance():
        axis = None if len(shape) > 1 and draw.chance(0.3) else draw.axis(len(shape))
        each = (shape[1 if axis is None else axis],)
    x = reals(draw, shape, -3, 3) if is_forward else codes(draw, shape, dtype)
    zero = draw.maybe(draw.weight(codes(draw, each, dtype)), 0.8)
    return draw.node(draw.weight(x) if "4" in dtype else x, draw.weight(scale(draw, each)), zero, axis=axis)


def window(draw, dilated):
    """The spatial dims of an input, and the attributes of a window that fits them."""
    kernel = [draw.int(1, 3) for _ in range(draw.int(1, 3))]
    gaps = [draw.int(1, 2) for _ in kernel] if dilated and draw.chance(0.4) else None
    spans = [(n - 1) * gap + 1 for n, gap in zip(kernel, gaps or [1] * len(kernel), strict=True)]
    auto_pad = draw.pick(None, None, None, "VALID", "SAME_UPPER", "SAME_LOWER")
    return [span + draw.int(0, 4) for span in spans], {
        "kernel_shape": kernel,
        "dilations": gaps,
        "strides": draw.maybe([draw.int(1, 3) for _ in kernel], 0.7),
        "auto_pad": auto_pad,
        "pads": None if auto_pad else draw.maybe([draw.int(0, n - 1) for n in kernel * 2]),
        "ceil_mode": draw.pick(None, 1),
    }


def batch_shape(draw, channels, size, channels_last):
    return (draw.int(1, 2), *size, channels) if channels_last else (draw.int(1, 2), channels, *size)


@generates("com.microsoft.QLinearAveragePool")
def average_pool(draw):
    (size, attributes), dtype, last = window(draw, dilated=False), byte_type(draw), draw.pick(None, 1)
    x = quantized(draw, batch_shape(draw, draw.int(1, 3), size, last), dtype)
    attributes |= {"channels_last": last, "count_include_pad": draw.pick(None, 1)}
    return draw.node(*x, *parameters(draw, dtype), **attributes)


@generates("com.microsoft.QLinearGlobalAveragePool")
def global_average_pool(draw):
    dtype, last = byte_type(draw), draw.pick(None, 1)
    shape = batch_shape(draw, draw.int(1, 3), draw.shape(1, 3, empty=False), last)
    return draw.node(*quantized(draw, shape, dtype), *parameters(draw, dtype), channels_last=last)


@generates("com.microsoft.NhwcMaxPool")
def max_pool(draw):
    size, attributes = window(draw, dilated=True)
    return draw.node(codes(draw, batch_shape(draw, draw.int(1, 3), size, 1), byte_type(draw)), **attributes)


@fact("com.microsoft.NhwcMaxPool")
def dilated(node):
    return any(gap > 1 for gap in node.attributes.get("dilations") or ())


@generates("com.microsoft.QLinearConv")
def convolution(draw):
    (size, attributes), (x_type, w_type) = window(draw, dilated=True), factor_types(draw)
    if attributes["auto_pad"] in ("SAME_UPPER", "SAME_LOWER"):
        attributes["dilations"] = None
    group, depth, last = draw.int(1, 2), draw.int(1, 3), draw.pick(None, 1)
    filters = group * draw.int(1, 2)
    each = draw.pick((), (filters,))
    return draw.node(
        *quantized(draw, batch_shape(draw, group * depth, size, last), x_type),
        small_codes(draw, (filters, depth, *attributes["kernel_shape"]), w_type),
        scale(draw, each),
        np.full(each, small_codes(draw, (), w_type)),
        *parameters(draw, x_type, 0.2),
        draw.maybe(draw.tensor((filters,), "int32", -999, 999)),
        group=group,
        channels_last=last,
        **attributes,
    )


@generates("com.microsoft.QGemm")
def gemm(draw):
    (a_type, b_type), (m, k, n) = factor_types(draw), draw.shape(3, 3, empty=False)
    trans_a, trans_b, each = draw.pick(None, 1), draw.pick(None, 1), draw.pick((), (1,), (n,))
    return draw.node(
        *quantized(draw, (k, m) if trans_a else (m, k), a_type),
        small_codes(draw, (n, k) if trans_b else (k, n), b_type),
        scale(draw, each),
        small_codes(draw, each, b_type),
        draw.maybe(draw.tensor(draw.broadcastable((m, n)), "int32", -999, 999)),
        *draw.pick((), parameters(draw, a_type, 0.1)),
        alpha=draw.pick(None, 0.7),
        transA=trans_a,
        transB=trans_b,
    )


def factor_shapes(draw):
    stack, (m, k, n) = draw.shape(0, 2, empty=False), draw.shape(3, 3, empty=False)
    left = (k,) if draw.chance(0.15) else (*draw.broadcastable(stack), m, k)
    right = (k,) if draw.chance(0.1) else (*draw.broadcastable(stack), k, n)
    return left, right


@generates("com.microsoft.MatMulInteger16")
def matmul_16(draw):
    return draw.node(*(draw.tensor(shape, "int16", -999, 999) for shape in factor_shapes(draw)))


@generates(*microsoft("DynamicQuantizeMatMul", "MatMulIntegerToFloat"))
def matmul_to_float(draw):
    (left, right), (a_type, b_type) = factor_shapes(draw), factor_types(draw)
    width = right[-1] if len(right) > 1 else 1
    by_column = [] if len(right) == 1 else [(*right[:-2], 1, width), *[(width,)] * (len(right) == 2)]
    each = draw.pick((), (1,), *by_column)
    b, b_scale, b_zero, bias = map(
        draw.weight,
        (
            small_codes(draw, right, b_type),
            scale(draw, each),
            small_codes(draw, each, b_type),
            reals(draw, (width,)),
        ),
    )
    b_zero, bias = draw.maybe(b_zero), draw.maybe(bias)
    if draw.operator == "DynamicQuantizeMatMul":
        return draw.node(reals(draw, left), b, b_scale, b_zero, bias)
    a, a_scale, a_zero = quantized(draw, left, a_type)
    if bias is None and min(len(left), len(right)) > 1 and draw.chance(0.4):
        a_scale = scale(draw, (left[-2], 1))
    scales = (b_scale, a_scale) if len(each) == 1 and draw.chance() else (a_scale, b_scale)
    return draw.node(a, b, *map(draw.weight, scales), draw.maybe(a_zero), b_zero, bias)


@generates("com.microsoft.MatMulNBits")
def matmul_n_bits(draw):
    bits, dtype = draw.pick(2, 4, 4, 8), draw.pick("float32", "float32", "float16")
    block = draw.pick(16, 16, 32, 32, 64, 256 if bits == 2 else 512)
    k, n = draw.pick(block, 2 * block, draw.int(1, 80)), draw.int(1, 5)
    blocks = math.ceil(k / block)

    def by_row(width):
        return draw.pick((n, width), (n * width,))

    b = codes(draw, (n if draw.chance(0.93) else 0, blocks, block * bits // 8), "uint8")
    zeros = draw.maybe(codes(draw, by_row(math.ceil(blocks * bits / 8)), "uint8"))
    if bits < 8 and draw.chance(0.25):
        zeros = reals(draw, by_row(blocks), 0, 2**bits, dtype)
    groups = draw.tensor((k,), "int32", 0, blocks - 1) if bits < 8 and draw.chance(0.2) else None
    weights = b, scale(draw, by_row(blocks), 2.0**-bits, dtype), zeros, groups
    return draw.node(
        reals(draw, (*draw.shape(0, 2), k), dtype=dtype),
        *map(draw.weight, weights),
        draw.maybe(reals(draw, (n,), dtype=dtype)),
        K=k,
        N=n,
        bits=bits,
        block_size=block,
        accuracy_level=draw.pick(None, None, 1, 2, 3, 4, 4),
    )


@generates("com.microsoft.MatMulBnb4")
def matmul_bnb4(draw):
    k, n, block, trans_b = draw.int(1, 20), draw.int(1, 9), draw.pick(16, 32, 64), draw.pick(None, None, 0)
    return draw.node(
        reals(draw, (*draw.shape(0, 2), n if trans_b == 0 else k)),
        codes(draw, (math.ceil(n * k / 2),), "uint8"),
        scale(draw, (math.ceil(n * k / block),), 1),
        K=k,
        N=n,
        block_size=block,
        quant_type=draw.value_of("quant_type"),
        training_mode=draw.pick(None, 1),
        transB=trans_b,
    )


@generates("com.microsoft.MatMulFpQ4")
def matmul_fp_q4(draw):
    kind, k, n = draw.int(0, 2), draw.int(1, 80), draw.int(1, 5)
    blob = np.zeros(n * math.ceil(k / 32) * (21 if kind else 20), "uint8")
    return draw.node(reals(draw, (2, k)), blob, draw.weight(draw.ints([k, n])), blk_quant_type=kind)


@generates("com.microsoft.GatherBlockQuantized")
def gather_blocks(draw):
    dtype = draw.pick("uint8", "uint8", "int4", "uint4", "float8_e4m3fn", "float8_e5m2")
    is_bytes, is_float = dtype == "uint8", dtype.startswith("float")
    shape, bits = list(draw.shape(2, 3, empty=False)), draw.pick(2, 4, 8) if is_bytes else 4
    picked, cut = (0, -1) if is_bytes else (draw.axis(len(shape)), draw.axis(len(shape)))
    per_byte, block = 8 // bits if is_bytes else 1, draw.pick(16, 32, 0 if is_float else 16)
    shape[cut] = draw.int(1, 70 // per_byte)
    blocked = [1 if is_float and draw.chance(0.3) else dim for dim in shape]
    blocked[cut] = math.ceil(shape[cut] * per_byte / block) if block else 1
    if is_float:
        data, zeros = reals(draw, shape, -9, 9, dtype), None
    else:
        data = codes(draw, shape, dtype)
        zeros = draw.maybe(codes(draw, (*blocked[:-1], math.ceil(blocked[-1] / per_byte)), dtype))
    return draw.node(
        data if is_bytes else draw.weight(data),
        draw.tensor(draw.shape(0, 2), draw.pick("int32", "int64"), -shape[picked] - 1, shape[picked]),
        scale(draw, blocked, 0.2, draw.pick("float32", "float16")),
        zeros if is_bytes else draw.weight(zeros),
        bits=bits,
        block_size=block,
        gather_axis=picked,
        quantize_axis=cut,
    )


@generates("com.microsoft.DynamicQuantizeLSTM")
def lstm(draw):
    direction, dtype = draw.value_of("direction"), byte_type(draw)
    count, (steps, batch, features, hidden) = 1 + (direction == "bidirectional"), draw.shape(4, 4, False)

    def scale_and_zero():
        if draw.chance():
            return scale(draw, (count,), 0.01), small_codes(draw, (count,), dtype)
        each = (count, 4 * hidden)
        return scale(draw, each, 0.01), np.full(each, 64 if dtype == "uint8" else 0, dtype)

    functions = draw.pick(None, None, ["Sigmoid", "Relu", "Tanh"], ["Tanh", "Sigmoid", "Relu"])
    return draw.node(
        reals(draw, (steps, batch, features)),
        small_codes(draw, (count, features, 4 * hidden), dtype),
        small_codes(draw, (count, hidden, 4 * hidden), dtype),
        draw.maybe(reals(draw, (count, 8 * hidden))),
        draw.maybe(draw.tensor((batch,), "int32", 1, steps)),
        draw.maybe(reals(draw, (count, batch, hidden))),
        draw.maybe(reals(draw, (count, batch, hidden))),
        draw.maybe(reals(draw, (count, 3 * hidden))),
        *scale_and_zero(),
        *scale_and_zero(),
        outputs=3,
        omitted=draw.pick((), (), (0,), (1,)),
        activations=functions and functions * count,
        clip=draw.pick(None, None, 0.5),
        direction=direction,
        hidden_size=hidden,
        input_forget=draw.pick(None, 1),
    )
