from tests.operators.drawing import generates


def factor_shapes(g):
    stack, m, k, n = g.shape(high=2), g.dim(), g.dim(), g.dim()
    left = (k,) if g.chance(0.2) else (*g.broadcastable(stack), m, k)
    right = (k,) if g.chance(0.2) else (*g.broadcastable(stack), k, n)
    return left, right


def swapped(shape, transposed):
    return (*shape[:-2], *shape[-2:][::-1]) if transposed else shape


def per_column(g, shape):
    """The shape of a scale or a zero point of the right factor."""
    return g.pick(
        (), (1,), shape[-1:] if len(shape) == 2 else (*shape[:-2], 1, shape[-1]) if shape[2:] else ()
    )


@generates("MatMul")
def matmul(g):
    dtype = g.dtype()
    return g.node(*(g.tensor(shape, dtype) for shape in factor_shapes(g)))


@generates("Gemm")
def gemm(g):
    rows, k, n = g.shape(high=3) if g.version >= 29 else (g.dim(),), g.dim(), g.dim()
    trans_a, trans_b, broadcast = (g.pick(None, 0, 1) for _ in range(3))
    bias = g.tensor(g.broadcastable((*rows, n)) if broadcast or g.version >= 7 else (*rows, n))
    return g.node(
        g.tensor(swapped((*rows, k), trans_a)),
        g.tensor(swapped((k, n), trans_b)),
        g.maybe(bias) if g.version >= 11 else bias,
        alpha=g.maybe(0.5),
        beta=g.maybe(2.0),
        transA=trans_a,
        transB=trans_b,
        broadcast=broadcast,
    )


@generates("MatMulInteger")
def matmul_integer(g):
    (left, right), dtype = factor_shapes(g), g.dtype()
    zero_points = (g.maybe(g.tensor(shape, dtype)) for shape in (g.pick((), (1,)), per_column(g, right)))
    return g.node(g.tensor(left, dtype), g.tensor(right, dtype), *zero_points)


@generates("QLinearMatMul")
def qlinear_matmul(g):
    (left, right), dtype = factor_shapes(g), g.dtype()

    def parameters(shape):
        return g.tensor(shape), g.tensor(shape, dtype)

    a = g.tensor(left, dtype), *parameters(g.pick((), (1,)))
    b = g.tensor(right, dtype), *parameters(per_column(g, right))
    return g.node(*a, *b, *parameters(()))


@generates("GroupedMatMul")
def grouped_matmul(g):
    m, k, n, groups, trans_b = g.dim(), g.dim(), g.dim(), g.dim(empty=False), g.pick(None, 0, 1)
    return g.node(
        g.tensor((m, k)),
        g.tensor(swapped((groups, k, n), trans_b)),
        g.tensor((m, g.dim()), g.dtype(2), 0, groups - 1),
        g.maybe(g.tensor((groups, n))),
        transB=trans_b,
    )
