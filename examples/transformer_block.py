"""One pre-norm transformer block, for any batch and length. Run it to write transformer_block.onnx."""

import numpy as np
from numpy.typing import NDArray

from onnxdefs import graph
from onnxdefs.opsets import v21 as op
from onnxdefs.proto import ModelProto
from onnxdefs.types import FLOAT, Tensor

WIDTH, HEADS = 16, 4

Weights = dict[str, NDArray[np.float32]]


def transformer_block(weights: Weights) -> ModelProto:
    w = {name: graph.constant(array, FLOAT) for name, array in weights.items()}

    def normalized(x: Tensor[FLOAT]) -> Tensor[FLOAT]:
        return op.LayerNormalization(x, [1.0] * WIDTH).Y

    def by_head(x: Tensor[FLOAT]) -> Tensor[FLOAT]:
        return op.Transpose(op.Reshape(x, [0, 0, HEADS, -1]), perm=[0, 2, 1, 3])

    x = graph.input("x", FLOAT, ("batch", "length", WIDTH))
    q, k, v = map(by_head, op.Split(op.MatMul(normalized(x), w["qkv"]), axis=-1, num_outputs=3))
    scores = op.Mul(op.MatMul(q, op.Transpose(k, perm=[0, 1, 3, 2])), (WIDTH / HEADS) ** -0.5)
    mixed = op.Transpose(op.MatMul(op.Softmax(scores), v), perm=[0, 2, 1, 3])
    x = op.Add(x, op.MatMul(op.Reshape(mixed, [0, 0, WIDTH]), w["out"]))
    hidden = op.Gelu(op.MatMul(normalized(x), w["up"]), approximate="tanh")
    return graph.build({"y": op.Add(x, op.MatMul(hidden, w["down"]))})


def random_weights() -> Weights:
    rng = np.random.default_rng(0)
    widths = {"qkv": (1, 3), "out": (1, 1), "up": (1, 4), "down": (4, 1)}
    return {
        name: rng.normal(0, 0.2, (a * WIDTH, b * WIDTH)).astype(np.float32) for name, (a, b) in widths.items()
    }


if __name__ == "__main__":
    graph.save(transformer_block(random_weights()), "transformer_block.onnx")
