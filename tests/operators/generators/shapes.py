import numpy as np
from onnx import TensorProto, numpy_helper

from tests.operators.drawing import generates
from tests.operators.facts import fact


@generates("Reshape")
def reshape(g):
    shape = g.shape(empty=False)
    target = g.rng.sample(shape, len(shape))
    if len(target) > 1 and g.chance():
        target[-2:] = [target[-2] * target[-1]]
    target = [0 if dim == old and g.chance() else dim for dim, old in zip(target, shape, strict=False)]
    if target and g.chance():
        target[g.int(0, len(target) - 1)] = -1
    if g.version >= 14 and g.chance(0.2):
        return g.node(g.tensor((*shape, 0)), g.ints([0, *shape]), allowzero=1)
    return g.node(g.tensor(shape, g.dtype()), g.ints(target) if g.version >= 5 else None, shape=target)


def some_axes(g, rank, negative=True, least=0):
    return [a - rank * (negative and g.chance()) for a in g.rng.sample(range(rank), g.int(least, rank))]


@generates("Identity", "Size", "NonZero")
def any_tensor(g):
    return g.node(g.tensor(g.shape(), g.dtype(), low=0, high=2))


@generates("Shape")
def shape_of(g):
    return g.node(g.tensor(g.shape()), start=g.maybe(g.int(-5, 5)), end=g.maybe(g.int(-5, 5)))


@generates("Cast")
def cast(g):
    name = g.pick("FLOAT", "INT64", "INT32", "BOOL", "DOUBLE", "UINT8")
    return g.node(
        g.tensor(g.shape(), g.dtype()), to=name if g.version == 1 else TensorProto.DataType.Value(name)
    )


@generates("CastLike")
def cast_like(g):
    return g.node(g.tensor(g.shape(), g.dtype()), g.tensor(g.shape(), g.dtype()))


@generates("BitCast")
def bit_cast(g):
    return g.node(
        g.tensor(g.shape(), g.pick("float32", "int32")), to=g.pick(TensorProto.FLOAT, TensorProto.UINT32)
    )


@generates("Constant")
def constant(g):
    choices = {
        "value": numpy_helper.from_array(g.tensor(g.shape())),
        "value_int": 3,
        "value_ints": [1] * g.int(1, 3),
        "value_float": 0.5,
        "value_floats": [0.5] * g.int(1, 3),
        "value_string": "a",
        "value_strings": ["a"] * g.int(1, 3),
    }
    name = g.pick(*(name for name in choices if name in g.schema.attributes))
    return g.node(**{name: choices[name]})


@generates("ConstantOfShape")
def constant_of_shape(g):
    value = numpy_helper.from_array(g.tensor((1,), g.pick("float32", "int64", "bool")))
    return g.node(g.ints(g.shape()), value=g.maybe(value))


@generates("EyeLike")
def eye_like(g):
    return g.node(g.tensor(g.shape(2, 2)), dtype=g.maybe(TensorProto.INT64), k=g.maybe(g.int(-3, 3)))


@generates("Range")
def numbers(g):
    dtype = g.dtype()
    delta = g.pick(-2, -1, 1, 3) * (g.pick(1, 0.3) if dtype == "float32" else 1)
    start = g.int(-4, 4)
    # Rounding decides the length where the limit is a whole number of steps away.
    limit = g.pick(g.int(-6, 9), start + g.int(1, 12) * delta)
    return g.node(*(np.array(number, dtype) for number in (start, limit, delta)))


@fact("Range")
def has_fractional_step(node):
    return bool((node.input(2) % 1).any())


@generates("Expand")
def expand(g):
    shape = g.shape()
    return g.node(g.tensor(g.broadcastable(shape), g.dtype()), g.ints(g.broadcastable(shape)))


@generates("Flatten")
def flatten(g):
    shape = g.shape(low=1)
    return g.node(g.tensor(shape), axis=g.maybe(g.int(-len(shape) if g.version >= 11 else 0, len(shape))))


@generates("Squeeze")
def squeeze(g):
    shape = list(g.shape())
    axes = some_axes(g, len(shape), g.version >= 11)
    for axis in axes:
        shape[axis] = 1
    return g.node(g.tensor(shape), g.ints(axes) if axes and g.version >= 13 else None, axes=axes or None)


@generates("Unsqueeze")
def unsqueeze(g):
    rank = g.int(1, 5)
    axes = some_axes(g, rank, g.version >= 11, least=1)
    data = g.tensor(g.shape(rank - len(axes), rank - len(axes)), g.dtype())
    return g.node(data, g.ints(axes) if g.version >= 13 else None, axes=axes)


@generates("Transpose")
def transpose(g):
    shape = g.shape(low=1)
    return g.node(g.tensor(shape, g.dtype()), perm=g.maybe(g.rng.sample(range(len(shape)), len(shape))))


@generates("Tile")
def tile(g):
    shape = g.shape(low=1, high=3)
    if g.version == 1:
        return g.node(g.tensor(shape), g.tensor(()), g.tensor((), low=0, high=len(shape) - 1))
    return g.node(g.tensor(shape, g.dtype()), g.ints([g.int(0, 3) for _ in shape]))


@generates("Split")
def split(g):
    shape, count = list(g.shape(low=1)), g.int(1, 3)
    axis = g.axis(len(shape), negative=g.version >= 11)
    lengths = g.maybe([g.dim() for _ in range(count)])
    shape[axis] = sum(lengths) if lengths else count * g.int(2, 3) - (g.version >= 18 and g.chance())
    return g.node(
        g.tensor(shape, g.dtype()),
        g.ints(lengths) if lengths and g.version >= 13 else None,
        outputs=count,
        axis=axis,
        split=lengths,
        num_outputs=None if lengths else count,
    )


@generates("Pad")
def pad(g):
    mode = g.maybe(g.value_of("mode"))
    shape = g.shape(low=1, empty=mode is None)
    axes = g.maybe(some_axes(g, len(shape), least=1)) if g.version >= 18 else None
    dims = [shape[axis] for axis in axes or range(len(shape))]
    pads = [g.int(-(dim // 2) if mode is None and g.version > 1 else 0, max(dim - 1, 0)) for dim in dims * 2]
    if g.version < 11:
        return g.node(g.tensor(shape), pads=pads, paddings=pads, mode=mode)
    return g.node(g.tensor(shape), g.ints(pads), g.maybe(g.tensor(())), axes and g.ints(axes), mode=mode)
