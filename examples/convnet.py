"""A small convolutional classifier. Run it to write convnet.onnx."""

import numpy as np
from numpy.typing import NDArray

from onnxdefs import graph
from onnxdefs.opsets import v21 as op
from onnxdefs.proto import ModelProto
from onnxdefs.types import FLOAT

Weights = NDArray[np.float32]


def convnet(filters: Weights, bias: Weights, classifier: Weights) -> ModelProto:
    image = graph.input("image", FLOAT, ("N", 3, 8, 8))
    features = op.Relu(op.Conv(image, graph.constant(filters), graph.constant(bias), pads=[1, 1, 1, 1]))
    pooled = op.MaxPool(features, kernel_shape=[2, 2], strides=[2, 2]).Y
    scores = op.MatMul(op.Flatten(pooled), graph.constant(classifier))
    return graph.build({"probabilities": op.Softmax(scores)})


def random_weights() -> list[Weights]:
    rng = np.random.default_rng(0)
    return [rng.normal(0, 0.1, shape).astype(np.float32) for shape in ((4, 3, 3, 3), (4,), (64, 10))]


if __name__ == "__main__":
    graph.save(convnet(*random_weights()), "convnet.onnx")
