import numpy as np

from tests.operators.drawing import generates

KINDS = ("L1", "L2", "LogSum", "LogSumExp", "Max", "Mean", "Min", "Prod", "Sum", "SumSquare")


def flag(g):
    return g.pick(None, 0, 1)


@generates(*(f"Reduce{kind}" for kind in KINDS))
def reduce(g):
    shape = g.shape()
    rank = len(shape)
    axes = [
        axis - rank * (g.version >= 11 and g.chance()) for axis in g.rng.sample(range(rank), g.int(0, rank))
    ]
    data = g.tensor(shape, "float32" if "Log" in g.operator else g.dtype())
    if "axes" in g.schema.attributes:
        return g.node(data, axes=axes or None, keepdims=flag(g))
    return g.node(data, g.maybe(g.ints(axes), 0.8), keepdims=flag(g), noop_with_empty_axes=flag(g))


@generates("Softmax", "LogSoftmax", "Hardmax")
def softmax(g):
    shape = g.shape(low=1)
    axis = g.axis(len(shape), negative=g.version >= 11)
    return g.node(g.tensor(shape), axis=g.maybe(axis, 0.7) if len(shape) > 1 else axis)


@generates("ArgMax", "ArgMin")
def arg_extreme(g):
    shape = list(g.shape(low=1))
    axis = g.maybe(g.axis(len(shape), negative=g.version >= 11), 0.8)
    shape[axis or 0] = g.dim(empty=False)
    return g.node(g.tensor(shape, g.dtype()), axis=axis, keepdims=flag(g), select_last_index=flag(g))


@generates("CumSum", "CumProd")
def cumulative(g):
    shape = g.shape(low=1)
    axis = np.array(g.axis(len(shape)), g.dtype(1))
    return g.node(g.tensor(shape, g.dtype()), axis, exclusive=flag(g), reverse=flag(g))


@generates("LogCumSumExp")
def log_cum_sum_exp(g):
    shape = g.shape(low=1)
    return g.node(g.tensor(shape), axis=g.maybe(g.axis(len(shape))))


@generates("TopK")
def top_k(g):
    shape = list(g.shape(low=1))
    axis = g.maybe(g.axis(len(shape), negative=g.version >= 11))
    shape[-1 if axis is None else axis] = size = g.dim(empty=False)
    k = g.int(1, size)
    count = g.ints([k]) if g.version >= 10 else None
    return g.node(
        g.tensor(shape, g.dtype()), count, outputs=2, k=k, axis=axis, largest=flag(g), sorted=flag(g)
    )


@generates("NegativeLogLikelihoodLoss", "SoftmaxCrossEntropyLoss")
def classification_loss(g):
    n, classes, size = g.dim(), g.dim(empty=False), g.shape(high=2)
    labels = g.tensor((n, *size), g.dtype(1), 0, classes - 1)
    ignored = g.pick(None, None, 0, -100)
    if ignored is not None and labels.size:
        labels.flat[0] = ignored
    return g.node(
        g.tensor((n, classes, *size)),
        labels,
        g.maybe(g.tensor((classes,))),
        outputs=g.int(1, len(g.schema.outputs)),
        ignore_index=ignored,
        reduction=g.maybe(g.value_of("reduction"), 0.8),
    )
