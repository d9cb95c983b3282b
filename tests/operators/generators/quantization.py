import math

import numpy as np
from onnx import TensorProto

from tests.operators.drawing import generates


@generates("QuantizeLinear", "DequantizeLinear")
def linear(g):
    shape, dtype = g.shape(low=1, empty=False), g.pick("uint8", "int8")
    axis, block_size, scale = g.axis(len(shape)), None, ()
    if g.version >= 21 and g.chance(0.3):
        block_size, scale = g.int(1, 3), list(shape)
        scale[axis] = math.ceil(shape[axis] / block_size)
    elif g.version >= 13 and g.chance():
        scale = (shape[axis],)
    data = g.tensor(shape, "float32" if g.operator == "QuantizeLinear" else dtype)
    return g.node(data, g.tensor(scale), g.maybe(g.tensor(scale, dtype)), axis=axis, block_size=block_size)


@generates("Pack", "Unpack")
def packing(g):
    shape, word = list(g.shape(low=1)), g.pick("uint8", "uint32")
    axis, (radix, group) = g.axis(len(shape)), g.pick((2 ** g.int(1, 8), 1), (3, 5), (5, 3))
    code = {"bits": radix.bit_length() - 1} if group == 1 else {"radix": radix, "group_size": group}
    if g.operator == "Pack":
        kind = TensorProto.DataType.Value(word.upper())
        return g.node(g.tensor(shape, "uint8", 0, 1), axis=axis, output_type=kind, **code)
    count = g.int(0, 12)
    bits = math.ceil(count / group) * (radix**group - 1).bit_length()
    shape[axis] = math.ceil(bits / np.iinfo(word).bits)
    return g.node(np.zeros(shape, word), g.ints(count), axis=axis, **code)


@generates("DequantizePacked")
def blocks(g):
    name, elements, size = g.pick(("gguf:q4_0", 32, 18), ("gguf:q6_k", 256, 210), ("gguf:nvfp4", 64, 36))
    rows, count = g.shape(high=2), g.int(1, 2)
    content = np.zeros(math.prod(rows) * count * size, np.uint8)
    kind = g.maybe(TensorProto.FLOAT16)
    return g.node(content, format=name, shape=[*rows, count * elements], output_dtype=kind)
