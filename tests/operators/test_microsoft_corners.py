"""Corners of onnxruntime's kernels that a default run of random nodes seldom meets."""

import numpy as np
import pytest
from onnx import ValueInfoProto, helper, numpy_helper

import onnxdefs
from tests.support.judging import same_values
from tests.support.models import run, types_of
from tests.support.operators import BASE_OPSET, MICROSOFT

RNG = np.random.default_rng(0)


def reals(*shape):
    return RNG.normal(size=shape).astype(np.float32)


def codes(*shape):
    return RNG.integers(0, 256, shape, np.uint8)


def model_of(op_type, *inputs, **attributes):
    names = ["" if value is None else f"x{index}" for index, value in enumerate(inputs)]
    weights = [
        numpy_helper.from_array(value, name) for name, value in zip(names, inputs, strict=True) if name
    ]
    node = helper.make_node(op_type, names, ["y"], domain=MICROSOFT, **attributes)
    graph = helper.make_graph([node], "corner", [], [ValueInfoProto(name="y")], weights)
    opsets = [helper.make_opsetid("", BASE_OPSET), helper.make_opsetid(MICROSOFT, 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10)


def four_bits(block, *others, **attributes):
    inputs = reals(2, block), codes(3, 1, block // 2), reals(3, 1), *others
    return model_of("MatMulNBits", *inputs, K=block, N=3, block_size=block, **attributes)


WINDOW = {"kernel_shape": [2, 2], "strides": [2, 2], "ceil_mode": 2}
UNIT = np.array(1, np.float32), np.array(0, np.uint8)
CORNERS = {
    "blocks of 256 are multiplied in int8": four_bits(256, accuracy_level=4),
    "longer blocks are rounded in runs of 256": four_bits(512, accuracy_level=4),
    "only a ceil_mode of 1 counts in a maximum": model_of("NhwcMaxPool", codes(1, 3, 3, 1), **WINDOW),
    "and in a mean": model_of("QLinearAveragePool", codes(1, 1, 3, 3), *UNIT, *UNIT, **WINDOW),
}


@pytest.mark.parametrize("model", CORNERS.values(), ids=CORNERS)
def test_inference_and_the_body_follow_the_kernel(model):
    (expected,), expanded = run(model), onnxdefs.expand(model)
    assert types_of(model)["y"] == list(expected.shape)
    assert MICROSOFT not in {node.domain for node in expanded.graph.node}
    assert same_values(run(expanded), [expected], atol=1e-3)


def test_the_kernel_ignores_packed_zero_points_beside_g_idx():
    model = four_bits(16, codes(3, 1), np.zeros(16, np.int32))
    with pytest.warns(UserWarning, match="ignores packed zero points"):
        onnxdefs.expand(model)
    given = run(model)
    model.graph.node[0].input[3] = ""
    assert same_values(run(model), given)


def test_the_kernel_does_not_transpose_before_a_vector():
    matrix, vector = reals(3, 3), reals(3)
    model = model_of("FusedMatMul", matrix, vector, transA=1)
    with pytest.warns(UserWarning, match="does not transpose"):
        onnxdefs.expand(model)
    assert same_values(run(model), [matrix @ vector])
