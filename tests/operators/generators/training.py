import numpy as np
from onnx import TensorProto

from tests.operators.drawing import generates


@generates("Dropout")
def dropout(g):
    switches = (g.maybe(np.array(0.5, np.float32)), g.maybe(np.array(g.chance()))) if g.version >= 12 else ()
    return g.node(g.tensor(g.shape()), *switches, outputs=g.int(1, 2), ratio=g.maybe(0.25), is_test=1)


@generates("Bernoulli", "RandomNormalLike", "RandomUniformLike")
def random_like(g):
    return g.node(g.tensor(g.shape(), low=0, high=1), dtype=g.maybe(TensorProto.DOUBLE))


@generates("RandomNormal", "RandomUniform")
def random_tensor(g):
    return g.node(shape=list(g.shape(low=1)), dtype=g.maybe(TensorProto.DOUBLE))


@generates("Multinomial")
def multinomial(g):
    scores = g.tensor(g.shape(2, 2, empty=False))
    return g.node(scores, sample_size=g.maybe(g.int(1, 4)), dtype=g.maybe(TensorProto.INT64))


@generates("Adagrad", "Adam", "Momentum")
def optimizer(g):
    shapes, memories = [g.shape(low=1) for _ in range(g.int(1, 2))], 2 if g.operator == "Adam" else 1
    return g.node(
        g.tensor(()),
        g.ints(g.int(0, 3)),
        *map(g.tensor, shapes * (2 + memories)),
        outputs=len(shapes) * (1 + memories),
        alpha=0.5,
        beta=0.75,
        norm_coefficient=0.125,
        mode=g.value_of("mode"),
    )


@generates("Gradient")
def gradient(g):
    return g.node(g.tensor(g.shape()), xs=["x0"], y="x0")
