from tests.operators.drawing import generates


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
