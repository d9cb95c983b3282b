from tests.operators.drawing import generates

UNARY = """
    Abs Neg Sign Ceil Floor Round Reciprocal Sqrt Exp Expm1 Log Log1p Erf Sin Cos Tan Asin Acos Atan
    Sinh Cosh Tanh Asinh Acosh Atanh IsNaN Not BitwiseNot Relu Sigmoid HardSwish Mish Softplus Softsign
    LeakyRelu Elu Celu Selu HardSigmoid Shrink Swish ThresholdedRelu
""".split()  # noqa: SIM905
BINARY = """
    Add Sub Mul Div Equal Greater GreaterOrEqual Less LessOrEqual And Or Xor BitwiseAnd BitwiseOr BitwiseXor
""".split()  # noqa: SIM905


def coefficients(g):
    return {name: g.maybe(g.pick(0.25, 1.0, 2.5)) for name in ("alpha", "beta", "gamma", "bias", "lambd")}


def broadcasting(g, count):
    shape = g.shape()
    return [g.broadcastable(shape) if g.chance(0.7) else shape for _ in range(count)]


def pair(g):
    """Two shapes that this version accepts, and the attributes that make it so."""
    if "broadcast" not in g.schema.attributes:
        return *broadcasting(g, 2), {}
    shape = g.shape()
    start = g.int(0, len(shape))
    return g.pick(
        (shape, shape, {}),
        (shape, (1,) * start, {"broadcast": 1}),
        (shape, shape[start:], {"broadcast": 1}),
        (shape, shape[start : g.int(start, len(shape))], {"broadcast": 1, "axis": start}),
    )


@generates(*UNARY)
def unary(g):
    return g.node(g.tensor(g.shape(), g.dtype(), low=-4), **coefficients(g))


@generates("IsInf")
def is_inf(g):
    flags = {name: g.maybe(g.int(0, 1)) for name in ("detect_negative", "detect_positive")}
    return g.node(g.tensor(g.shape()), **flags)


@generates("Gelu")
def gelu(g):
    return g.node(g.tensor(g.shape()), approximate=g.maybe(g.value_of("approximate")))


@generates("SwiGLU", "GeGLU")
def gated(g):
    shape = g.shape()
    return g.node(
        g.tensor(shape), g.tensor(shape), approximate=g.maybe(g.value_of("approximate")), **coefficients(g)
    )


@generates(*BINARY)
def binary(g):
    (left, right, attributes), dtype = pair(g), g.dtype()
    return g.node(g.tensor(left, dtype), g.tensor(right, dtype), **attributes)


@generates("Pow")
def power(g):
    left, right, attributes = pair(g)
    return g.node(g.tensor(left, g.dtype()), g.tensor(right, g.dtype(1)), **attributes)


@generates("Mod")
def mod(g):
    dtype = g.dtype()
    fmod = 1 if dtype == "float32" and g.version < 28 else g.maybe(g.value_of("fmod"))
    return g.node(*(g.tensor(shape, dtype) for shape in broadcasting(g, 2)), fmod=fmod)


@generates("BitShift")
def bit_shift(g):
    dtype = g.dtype()
    return g.node(
        *(g.tensor(shape, dtype) for shape in broadcasting(g, 2)), direction=g.value_of("direction")
    )


@generates("Max", "Min", "Mean", "Sum")
def variadic(g):
    count, dtype = g.int(1, 4), g.dtype()
    shapes = broadcasting(g, count) if g.version >= 8 else [g.shape()] * count
    return g.node(*(g.tensor(shape, dtype) for shape in shapes))


@generates("Where")
def where(g):
    (condition, x, y), dtype = broadcasting(g, 3), g.dtype(1)
    return g.node(g.tensor(condition, "bool"), g.tensor(x, dtype), g.tensor(y, dtype))


@generates("Clip")
def clip(g):
    dtype = g.dtype()
    if g.version < 11:
        return g.node(g.tensor(g.shape()), min=g.maybe(2.0), max=g.maybe(3.0))
    return g.node(g.tensor(g.shape(), dtype), g.maybe(g.tensor((), dtype)), g.maybe(g.tensor((), dtype)))


@generates("PRelu")
def prelu(g):
    shape, dtype = g.shape(), g.dtype()
    slope = g.broadcastable(shape) if g.version >= 7 else g.pick(shape, shape[1:2], (1,) if shape else ())
    return g.node(g.tensor(shape, dtype, low=-4), g.tensor(slope, dtype))
