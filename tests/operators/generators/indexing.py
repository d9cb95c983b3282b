from tests.operators.drawing import generates


@generates("Concat")
def concat(g):
    shape, dtype = list(g.shape(1, 4)), g.dtype()
    axis, pieces = g.axis(len(shape), negative=g.version >= 11), []
    for _ in range(g.int(1, 3)):
        shape[axis] = g.dim()
        pieces.append(g.tensor(shape, dtype))
    return g.node(*pieces, axis=axis)
