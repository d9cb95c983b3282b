from tests.operators.drawing import generates


@generates("Gelu")
def gelu(g):
    return g.node(g.tensor(g.shape()), approximate=g.maybe(g.value_of("approximate")))
