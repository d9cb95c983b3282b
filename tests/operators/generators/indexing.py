import numpy as np

from tests.operators.drawing import generates
from tests.operators.facts import fact
from tests.operators.generators.shapes import some_axes


@generates("Concat")
def concat(g):
    shape, dtype = list(g.shape(1, 4)), g.dtype()
    axis, pieces = g.axis(len(shape), negative=g.version >= 11), []
    for _ in range(g.int(1, 3)):
        shape[axis] = g.dim()
        pieces.append(g.tensor(shape, dtype))
    return g.node(*pieces, axis=axis)


def positions(g, shape, length, dtype="int64"):
    return g.tensor(shape, dtype, -length if g.version >= 11 else 0, length - 1)


@generates("Gather")
def gather(g):
    shape = list(g.shape(low=1))
    axis = g.axis(len(shape))
    shape[axis] = g.dim(empty=False)
    return g.node(
        g.tensor(shape, g.dtype()), positions(g, g.shape(high=2), shape[axis], g.dtype(1)), axis=axis
    )


@generates("Slice")
def slices(g):
    shape = g.shape(low=1)
    axes = g.maybe(some_axes(g, len(shape), g.version >= 11, least=1), 0.7)
    count = len(axes or shape)
    starts, ends = (
        [g.pick(g.int(-7, 7), g.int(-7, 7), 2**63 - 1, -(2**63)) for _ in range(count)] for _ in "se"
    )
    if g.version == 1:
        return g.node(g.tensor(shape), starts=starts, ends=ends, axes=axes)
    steps = axes and g.maybe(g.ints([g.pick(-2, -1, 1, 2, 3) for _ in axes]))
    return g.node(g.tensor(shape, g.dtype()), g.ints(starts), g.ints(ends), axes and g.ints(axes), steps)


@fact("Slice")
def goes_back_to_the_largest_integer(node):
    ends, steps = node.input(2), node.input(4)
    return steps is not None and any(
        end == 2**63 - 1 and step < 0 for end, step in zip(ends.flat, steps.flat, strict=False)
    )


@generates("GatherElements", "Scatter", "ScatterElements")
def elements(g):
    shape = g.shape(low=1, empty=False)
    axis, extent = g.axis(len(shape)), list(shape)
    extent[axis] = g.dim()
    updates = None if g.operator == "GatherElements" else g.tensor(extent)
    indices = positions(g, extent, shape[axis], g.dtype(1))
    return g.node(g.tensor(shape), indices, updates, axis=axis, reduction=g.maybe(g.value_of("reduction")))


@generates("GatherND", "ScatterND")
def tuples(g):
    shape = g.shape(low=1, empty=False)
    first = g.int(0, len(shape) - 1) if "batch_dims" in g.schema.attributes else 0
    k = g.int(1, len(shape) - first)
    picks = (*shape[:first], *g.shape(high=2))
    indices = np.stack([positions(g, picks, dim) for dim in shape[first : first + k]], axis=-1)
    updates = g.tensor((*picks, *shape[k:])) if g.operator == "ScatterND" else None
    return g.node(
        g.tensor(shape), indices, updates, batch_dims=first, reduction=g.maybe(g.value_of("reduction"))
    )


@generates("TensorScatter")
def tensor_scatter(g):
    cache = g.shape(low=2, empty=False)
    axis, update = g.int(1, len(cache) - 1), list(cache)
    update[axis] = g.int(1, cache[axis])
    offsets = g.tensor(cache[:1], "int64", 0, cache[axis] - update[axis])
    return g.node(g.tensor(cache), g.tensor(update), g.maybe(offsets), axis=axis, mode=g.value_of("mode"))


@generates("Compress")
def compress(g):
    data = g.tensor(g.shape(low=1))
    axis = g.maybe(g.axis(data.ndim, negative=g.version >= 11))
    length = data.size if axis is None else data.shape[axis]
    return g.node(data, g.tensor((g.int(0, length),), "bool"), axis=axis)


@generates("OneHot")
def one_hot(g):
    shape, depth = g.shape(low=1), g.dim(empty=False)
    return g.node(
        positions(g, shape, depth),
        g.ints(g.pick(depth, [depth])),
        g.tensor((2,)),
        axis=g.axis(len(shape) + 1),
    )


@generates("Trilu")
def trilu(g):
    return g.node(g.tensor(g.shape(low=2)), g.maybe(g.ints(g.int(-3, 3))), upper=g.maybe(0))


@generates("Unique")
def unique(g):
    shape = g.shape(low=1, empty=False)
    data = g.tensor(shape, g.pick("float32", "int64"))
    return g.node(data, outputs=g.int(1, 4), axis=g.maybe(g.axis(len(shape))), sorted=g.value_of("sorted"))


@generates("ReverseSequence")
def reverse_sequence(g):
    shape, batch = g.shape(low=2), g.int(0, 1)
    lengths = g.tensor((shape[batch],), "int64", 0, shape[1 - batch])
    return g.node(g.tensor(shape), lengths, batch_axis=batch, time_axis=1 - batch)
