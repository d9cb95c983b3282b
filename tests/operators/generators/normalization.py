from tests.operators.drawing import generates


@generates("BatchNormalization")
def batch_normalization(g):
    shape = g.shape(4, 4) if g.version == 1 else g.shape(low=1 if g.version >= 9 else 2)
    spatial, training = g.pick(None, 0, 1) if g.version == 7 else None, g.chance(0.3)
    statistics = shape[1:] if spatial == 0 else shape[1:2] or (1,)
    return g.node(
        g.tensor(shape),
        *(g.tensor(statistics) for _ in range(4)),
        outputs=len(g.schema.outputs) if training else 1,
        consumed_inputs=[0, 0, 0, 1, 1],
        epsilon=g.maybe(0.01),
        is_test=int(not training),
        spatial=spatial,
        training_mode=1 if training else g.maybe(0),
    )


@generates("InstanceNormalization")
def instance_normalization(g):
    shape = g.shape(4, 4) if g.version == 1 else g.shape(low=3)
    return g.node(g.tensor(shape), g.tensor(shape[1:2]), g.tensor(shape[1:2]), epsilon=g.maybe(0.01))


@generates("LayerNormalization", "RMSNormalization")
def layer_normalization(g):
    shape = g.shape(low=1)
    axis = g.maybe(g.axis(len(shape)))
    weights = g.pick(shape[-1 if axis is None else axis :], g.broadcastable(shape))
    return g.node(
        g.tensor(shape),
        g.tensor(weights),
        g.maybe(g.tensor(weights)) if g.operator == "LayerNormalization" else None,
        outputs=g.int(1, len(g.schema.outputs)),
        axis=axis,
        epsilon=g.maybe(0.01),
    )


@generates("GroupNormalization")
def group_normalization(g):
    groups = g.int(1, 3)
    channels = groups * g.int(1, 3)
    weights = (channels if g.version >= 21 else groups,)
    data = g.tensor((g.dim(), channels, *g.shape(high=2)))
    return g.node(data, g.tensor(weights), g.tensor(weights), num_groups=groups, epsilon=g.maybe(0.01))


@generates("LpNormalization")
def lp_normalization(g):
    shape = g.shape(low=1)
    return g.node(g.tensor(shape), axis=g.maybe(g.axis(len(shape))), p=g.maybe(g.value_of("p")))


@generates("MeanVarianceNormalization")
def mean_variance_normalization(g):
    shape = g.shape(low=1)
    axes = g.rng.sample(range(len(shape)), g.int(1, len(shape)))
    return g.node(g.tensor(shape), axes=g.maybe(axes) if len(shape) == 4 else axes, epsilon=g.maybe(0.01))


@generates("LRN")
def lrn(g):
    shape = g.pick(g.shape(4, 4), g.shape(low=3))
    return g.node(g.tensor(shape), size=g.int(1, 5), alpha=g.maybe(0.5), beta=g.maybe(0.5), bias=g.maybe(2.0))
