import numpy as np

from tests.operators.drawing import generates
from tests.operators.generators.windows import Window


def signed(g, shape, dtype="float32"):
    """Numbers on both sides of zero, close enough to it that no activation saturates."""
    return np.asarray(g.tensor(shape, low=-8, high=8) / 4, dtype)


@generates("com.microsoft.Gelu", "com.microsoft.QuickGelu")
def gelu(g):
    return g.node(signed(g, g.shape()), alpha=g.pick(None, 1.0, -0.5))


@generates("com.microsoft.BiasGelu", "com.microsoft.FastGelu")
def gelu_with_bias(g):
    shape = (*g.shape(high=3), g.dim(empty=False))
    bias = signed(g, shape[-1:])
    return g.node(signed(g, shape), bias if g.operator == "BiasGelu" else g.maybe(bias))


CONVOLUTION_ACTIVATIONS = {
    None: None,
    "Relu": None,
    "Tanh": None,
    "Sigmoid": None,
    "HardSwish": None,
    "LeakyRelu": [0.25],
    "HardSigmoid": [0.25, 0.375],
    "Clip": [-1.0, 1.5],
}


@generates("com.microsoft.FusedConv")
def fused_convolution(g):
    window, group = Window(g), g.pick(1, 1, 2)
    n, c, m = g.dim(), g.int(1, 2), group * g.int(1, 2)
    positions = window.positions
    if window.attributes["auto_pad"] in ("SAME_UPPER", "SAME_LOWER"):
        positions = [-(-dim // stride) for dim, stride in zip(window.size, window.strides, strict=True)]
    activation = g.pick(*CONVOLUTION_ACTIVATIONS)
    return g.node(
        signed(g, (n, c * group, *window.size)),
        signed(g, (m, c, *window.kernel)),
        g.maybe(signed(g, (m,))),
        g.maybe(signed(g, (n, m, *positions))),
        activation=activation,
        activation_params=CONVOLUTION_ACTIVATIONS[activation],
        group=group,
        kernel_shape=g.maybe(window.kernel),
        **window.attributes,
    )


@generates("com.microsoft.FusedGemm")
def fused_gemm(g):
    m, k, n = g.dim(), g.dim(empty=False), g.dim()
    trans_a, trans_b = g.pick(None, 0, 1), g.pick(None, 0, 1)
    return g.node(
        signed(g, (k, m) if trans_a else (m, k)),
        signed(g, (n, k) if trans_b else (k, n)),
        g.maybe(signed(g, g.broadcastable((m, n)))),
        activation=g.value_of("activation"),
        activation_alpha=0.375,
        activation_beta=0.75,
        activation_gamma=1.5,
        alpha=g.maybe(0.5),
        beta=g.maybe(2.0),
        transA=trans_a,
        transB=trans_b,
    )


def stored(shape, transposed, stack_inside):
    """The shape in which a factor is passed, so that the flags bring it to the given one."""
    if transposed:
        shape = (*shape[:-2], *shape[-2:][::-1])
    return (shape[-2], *shape[:-2], shape[-1]) if stack_inside else shape


@generates("com.microsoft.FusedMatMul", "com.microsoft.TransposeMatMul")
def fused_matmul(g):
    m, k, n = g.dim(), g.dim(empty=False), g.dim()
    trans_a, trans_b = g.pick(None, 0, 1), g.pick(None, 0, 1)
    batch_a, batch_b = (g.maybe(1, 0.3) if g.operator == "FusedMatMul" else None for _ in range(2))
    stack = g.shape(1, 2, empty=False)
    if batch_a or batch_b:
        left, right = (*stack, m, k), (*(g.pick(dim, dim, 1) for dim in stack), k, n)
    else:
        left, right = (
            (k,) if g.chance(0.15) else (*g.broadcastable(stack), *matrix) for matrix in ((m, k), (k, n))
        )
    return g.node(
        signed(g, stored(left, trans_a, batch_a)),
        signed(g, stored(right, trans_b, batch_b)),
        alpha=g.maybe(0.125),
        transA=trans_a,
        transB=trans_b,
        transBatchA=batch_a,
        transBatchB=batch_b,
    )


@generates("com.microsoft.SkipLayerNormalization", "com.microsoft.SkipSimplifiedLayerNormalization")
def skip_normalization(g):
    dtype, rows = g.pick("float32", "float32", "float16"), (g.dim(empty=False), g.int(2, 5))
    shape = (g.dim(empty=False), *rows) if g.chance(0.7) else rows
    skip = g.pick(shape, shape, rows, (1, *rows)) if len(shape) == 3 else shape
    gamma, *others = (signed(g, rows[1:], dtype) for _ in g.schema.inputs[2:])
    outputs, omitted = g.pick((1, ()), (3, ()), (4, ()), (4, (1, 2)))
    return g.node(
        signed(g, shape, dtype),
        signed(g, skip, dtype),
        gamma,
        *map(g.maybe, others),
        outputs=outputs,
        omitted=omitted,
        epsilon=g.maybe(0.25),
    )
