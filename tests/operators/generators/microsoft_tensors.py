import numpy as np
from onnx import TensorProto, helper

from tests.operators.drawing import Typed, generates
from tests.operators.generators.microsoft_fused import signed
from tests.operators.generators.windows import Window


def number(g, value, dtype):
    """One number, as a scalar or as a vector."""
    return np.array(g.pick(value, [value]), dtype)


@generates("com.microsoft.AttnLSTM")
def attention_lstm(g):
    steps, batch, features, hidden, entries, depth, units, width = (g.int(1, 3) for _ in range(8))
    direction = g.maybe(g.value_of("direction"))
    ways = 2 if direction == "bidirectional" else 1
    projection = g.maybe(signed(g, (ways, depth + hidden, width)))
    return g.node(
        signed(g, (steps, batch, features)),
        signed(g, (ways, 4 * hidden, features + (depth if projection is None else width))),
        signed(g, (ways, 4 * hidden, hidden)),
        g.maybe(signed(g, (ways, 8 * hidden))),
        g.maybe(g.tensor((batch,), "int32", high=steps)),
        g.maybe(signed(g, (ways, batch, hidden))),
        g.maybe(signed(g, (ways, batch, hidden))),
        g.maybe(signed(g, (ways, 3 * hidden))),
        signed(g, (ways, hidden, units)),
        signed(g, (ways, depth, units)),
        signed(g, (ways, units)),
        signed(g, (batch, entries, depth)),
        g.maybe(g.tensor((batch,), "int32", high=entries)),
        projection,
        outputs=g.int(1, 3),
        direction=direction,
        hidden_size=hidden,
    )


@generates("com.microsoft.BifurcationDetector")
def bifurcation_detector(g):
    length = g.int(1, 5)
    start = g.int(0, length)
    return g.node(
        g.tensor((length,), "int64"),
        g.tensor((g.int(1, 4),), "int64"),
        number(g, start, "int64"),
        g.maybe(g.tensor((length + 1 - start,), "int64")),
        outputs=2,
        min_ngram_size=g.maybe(2),
        max_ngram_size=g.maybe(g.int(2, 4)),
    )


@generates("com.microsoft.CDist")
def distances(g):
    features, dtype = g.dim(empty=False), g.pick("float32", "float64")
    a, b = (signed(g, (g.dim(), features), dtype) for _ in range(2))
    return g.node(a, b, metric=g.pick(None, "euclidean", "sqeuclidean"))


@generates("com.microsoft.ConvTransposeWithDynamicPads")
def transposed_convolution(g):
    window, group, m = Window(g, pads_below_kernel=True), g.pick(1, 1, 2), g.int(1, 2)
    c = group * g.int(1, 2)
    return g.node(
        g.tensor((g.dim(empty=False), c, *(dim + 2 for dim in window.size))),
        g.tensor((c, m, *window.kernel)),
        g.ints(window.attributes["pads"] or [0] * 2 * len(window.kernel)),
        g.maybe(g.tensor((m * group,))),
        group=group,
        output_padding=g.maybe([g.int(0, stride - 1) for stride in window.strides]),
        **window.attributes,
    )


@generates("com.microsoft.CropAndResize")
def crop_and_resize(g):
    shape, boxes = g.shape(4, 4, empty=False), g.dim()
    return g.node(
        g.tensor(shape),
        signed(g, (boxes, 4)),
        g.tensor((boxes,), "int32", 0, shape[0] - 1),
        g.tensor((2,), "int32"),
        mode=g.pick(None, "bilinear", "nearest", "NEAREST"),
    )


@generates("com.microsoft.DynamicTimeWarping")
def time_warping(g):
    return g.node(g.tensor((*g.pick((), (1,)), *g.shape(2, 2, empty=False))))


@generates("com.microsoft.ExpandDims")
def expand_dims(g):
    shape = g.shape()
    return g.node(g.tensor(shape, g.dtype()), number(g, g.axis(len(shape) + 1), "int32"))


@generates("com.microsoft.GatherND")
def gather_nd(g):
    shape, picks = g.shape(low=1, empty=False), g.shape(high=2, empty=False)
    columns = [g.tensor(picks, "int64", -dim, dim - 1) for dim in shape[: g.int(1, len(shape))]]
    return g.node(g.tensor(shape, g.dtype()), np.stack(columns, -1).astype(g.pick("int32", "int64")))


@generates("com.microsoft.GridSample")
def grid_sample(g):
    mode, n = g.maybe(g.value_of("mode"), 0.8), g.dim(empty=False)
    k = 2 if mode == "bicubic" else g.pick(2, 2, 3)
    return g.node(
        g.tensor((n, g.int(1, 2), *(g.int(2, 4) for _ in range(k)))),
        signed(g, (n, *g.shape(k, k, empty=False), k)),
        align_corners=g.pick(None, 0, 1, 2),
        mode=mode,
        padding_mode=g.maybe(g.value_of("padding_mode"), 0.8),
    )


@generates("com.microsoft.Inverse")
def inverse(g):
    n = g.dim(empty=False)
    return g.node(g.tensor((*g.shape(high=2), n, n)) + 20 * np.eye(n, dtype="float32"))


@generates("com.microsoft.MaxpoolWithMask")
def masked_pooling(g):
    window, outer = Window(g, pads_below_kernel=True), (g.int(1, 2), g.int(1, 2))
    mask = g.tensor((*g.pick(outer, (1, 1)), *window.size), "int32", 0, 1)
    return g.node(g.tensor((*outer, *window.size)), mask, kernel_shape=window.kernel, **window.attributes)


@generates("com.microsoft.MurmurHash3")
def murmur_hash(g):
    return g.node(g.tensor(g.shape(), g.dtype()), positive=g.pick(None, 0, 1, 2), seed=g.maybe(7))


@generates("com.microsoft.NGramRepeatBlock")
def ngram_repeat_block(g):
    batch, vocabulary = g.dim(), g.int(2, 5)
    tokens = g.tensor((batch, g.dim()), "int64", 0, vocabulary - 1)
    return g.node(tokens, g.tensor((batch, vocabulary)), ngram_size=g.int(1, 3))


@generates("com.microsoft.Pad")
def pad(g):
    shape, mode = [g.int(3, 5) for _ in range(g.int(1, 3))], g.maybe(g.value_of("mode"))
    amounts = [g.int(-1 if mode in (None, "constant") else 0, 2) for _ in shape * 2]
    value = g.maybe(number(g, 9, "float32"))
    return g.node(g.tensor(shape), g.ints(g.pick(amounts, [amounts])), value, mode=mode)


@generates("com.microsoft.Range")
def range_(g):
    dtype = g.pick("float32", "float64", "int16", "int32", "int64")
    start, limit, delta = (number(g, n, dtype) for n in (g.int(-3, 3), g.int(-6, 9), g.pick(-2, 1, 3)))
    return g.node(start, limit, g.maybe(delta))


@generates("com.microsoft.SampleOp")
def sample(g):
    return g.node(g.tensor(g.shape()))


@generates("com.microsoft.SparseToDenseMatMul")
def sparse_matmul(g):
    m, k, n = g.shape(3, 3, empty=False)
    trans_a, trans_b = g.pick(None, 0, 1), g.pick(None, 0, 1)
    # onnxruntime compares the inner dims before it transposes, and so loads no other shapes.
    m, n = k if trans_a else m, k if trans_b else n
    a = g.tensor((k, m) if trans_a else (m, k), low=0, high=1)
    return g.node(
        Typed(a, helper.make_sparse_tensor_type_proto(TensorProto.FLOAT, a.shape)),
        g.tensor((n, k) if trans_b else (k, n)),
        transA=trans_a,
        transB=trans_b,
    )


@generates("com.microsoft.Tokenizer")
def tokenizer(g):
    texts = np.array(["", "a", "one two", "x y z"], object)[g.tensor(g.shape(1, 2), "int64", 0, 3)]
    pattern = g.pick({"separators": [" "]}, {"separators": [""]}, {"tokenexp": "[a-z]+"})
    return g.node(texts, mark=g.int(0, 1), mincharnum=1, pad_value="#", **pattern)


@generates("com.microsoft.Trilu")
def triangle(g):
    diagonal = g.maybe(number(g, g.int(-3, 3), "int64"))
    return g.node(g.tensor(g.shape(low=2)), diagonal, upper=g.pick(None, 0, 1, 2))


@generates("com.microsoft.UnfoldTensor")
def unfold(g):
    shape = g.shape(low=1, empty=False)
    dim = g.maybe(g.axis(len(shape)))
    size = g.int(1, shape[-1 if dim is None else dim])
    return g.node(g.tensor(shape, g.dtype()), dim=dim, size=size, step=g.maybe(g.int(1, 3)))


@generates("com.microsoft.Unique")
def unique(g):
    return g.node(g.tensor((g.dim(),)), outputs=3)


@generates("com.microsoft.WordConvEmbedding")
def word_embedding(g):
    filters, taps, depth = (g.int(1, 3) for _ in range(3))
    return g.node(
        g.tensor((g.dim(empty=False), taps + g.int(0, 3)), "int32"),
        signed(g, (filters, 1, taps, depth)),
        signed(g, (filters,)),
        signed(g, (5, depth)),
        embedding_size=g.pick(None, -1, filters),
        conv_window_size=g.maybe(taps),
        char_embedding_size=g.maybe(depth),
    )
