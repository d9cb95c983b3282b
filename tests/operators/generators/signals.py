import numpy as np
from onnx import TensorProto

from tests.operators.drawing import generates


@generates("DFT")
def dft(g):
    size, inverse, onesided = [dim + 1 for dim in g.shape(2, 3, empty=False)], g.int(0, 1), g.int(0, 1)
    axis = g.pick(g.int(0, len(size) - 1), -2)
    data = g.tensor((*size, 1 + inverse if onesided else g.int(1, 2)))
    given = g.maybe(g.ints(axis)) if g.version >= 20 else None
    return g.node(data, g.maybe(g.ints(g.int(2, 8))), given, axis=axis, inverse=inverse, onesided=onesided)


@generates("STFT")
def stft(g):
    length, (window, stated) = g.int(2, 6), g.pick((True, True), (True, False), (False, True))
    return g.node(
        g.tensor((g.dim(empty=False), length + g.int(0, 9), 1)),
        g.ints(g.int(1, 3)),
        g.tensor((length,)) if window else None,
        g.ints(length) if stated else None,
        onesided=g.maybe(g.value_of("onesided")),
    )


@generates("HannWindow", "HammingWindow", "BlackmanWindow")
def window(g):
    return g.node(
        g.ints(g.int(2, 9)), periodic=g.value_of("periodic"), output_datatype=g.maybe(TensorProto.DOUBLE)
    )


@generates("MelWeightMatrix")
def mel(g):
    edges = (np.array(hertz, np.float32) for hertz in (0, 4000))
    return g.node(g.ints(g.int(1, 4)), g.ints(g.int(8, 17)), g.ints(8000), *edges)
