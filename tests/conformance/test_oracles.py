"""From a node to its expected outputs."""

import numpy as np
import pytest

from onnxdefs import Registry
from onnxdefs.conformance.agreement import mismatch
from onnxdefs.conformance.oracles import BODY, Oracles
from onnxdefs.drawing import Container, Drawer, DrawnNode, DrawnTensor
from onnxdefs.schema.frozen import EMPTY
from onnxdefs.values.elements import ElementType as E
from tests.support.runtimes import POOL

REGISTRY = Registry.standard()


def tensor(data, dtype=E.FLOAT):
    return DrawnTensor(dtype, np.shape(data), tuple(np.ravel(data).tolist()))


def node_of(name, opset, *inputs, **attributes):
    return DrawnNode(REGISTRY.get_schema(name, opset), opset, attributes, inputs, (True,))


def verdict(node, is_ruled=True):
    schema = node.schema if is_ruled else node.schema._replace(rulings=EMPTY, _derived={})
    return Oracles(POOL).confirm(Drawer(schema, REGISTRY, node.opset), node)


def test_all_that_run_a_node_have_a_say():
    found = verdict(node_of("HardSwish", 22, tensor([-4.0, 1.5])))
    assert found.by == ("onnxruntime", "reference", BODY)
    np.testing.assert_allclose(found.outputs[0], [0, 1.125])


RULED = {
    "strings in slices": (
        node_of("Gather", 13, tensor([["a", "b"], ["c", "d"]], E.STRING), tensor([1], E.INT64)),
        [["c", "d"]],
    ),
    "after the last item": (
        node_of(
            "SequenceInsert",
            13,
            Container("seq(tensor(float))", (tensor([1.0]),)),
            tensor([2.0]),
            tensor(1, E.INT64),
        ),
        [[1], [2]],
    ),
    "several axes at once": (
        node_of("Softmax", 11, tensor(np.zeros((1, 2, 2))), axis=1),
        np.full((1, 2, 2), 0.25).tolist(),
    ),
    "a window past the end": (
        node_of(
            "AveragePool", 22, tensor([[[1.0, 2.0, 6.0, 5.0]]]), kernel_shape=(3,), strides=(3,), ceil_mode=1
        ),
        [[[3, 5]]],
    ),
    "SAME with dilations": (
        node_of(
            "AveragePool",
            22,
            tensor([[[1.0, 2.0, 5.0]]]),
            kernel_shape=(2,),
            dilations=(2,),
            auto_pad="SAME_UPPER",
        ),
        [[[2, 3, 2]]],
    ),
    "a bias for each group": (
        node_of(
            "ConvTranspose",
            22,
            tensor([[[1.0], [1.0]]]),
            tensor([[[1.0]], [[2.0]]]),
            tensor([10.0, 20.0]),
            group=2,
        ),
        [[[11], [22]]],
    ),
}


@pytest.mark.parametrize(("node", "right"), RULED.values(), ids=RULED)
def test_a_ruling_settles_a_dispute_for_the_right_result(node, right):
    unruled = verdict(node, is_ruled=False)
    assert unruled.outputs is None
    assert "differs from" in unruled.dispute
    assert np.asarray(verdict(node).outputs[0]).tolist() == right


def test_a_fault_in_float_casts_doubt_on_a_type_that_one_oracle_has():
    node = node_of(
        "AveragePool", 22, tensor([[[1, 2, 6, 5]]], E.BFLOAT16), kernel_shape=(3,), strides=(3,), ceil_mode=1
    )
    assert verdict(node, is_ruled=False).dispute.startswith("in float, ")


def test_an_open_result_is_not_confirmed():
    assert verdict(node_of("RandomUniformLike", 22, tensor([1.0]), seed=1.0)).outputs is None


@pytest.mark.parametrize(
    ("expected", "got", "words"),
    [
        (np.float32([1, 2]), np.float32([1, 2.0001]), None),
        (np.float32([1, 2]), np.float32([1, 2.01]), "2.01 in place of 2 at [1] in Y"),
        (np.float16([1, 2]), np.float16([1, 2.01]), None),
        (np.float32([-3e38, 2]), np.float32([-3e38, 3]), "3 in place of 2"),
        (np.float32([1]), np.float32([np.nan]), "nan in place of 1"),
        (np.int64([2**60]), np.int64([2**60 + 1]), "in place of"),
        (np.float32([1]), np.float64([1]), "float64 in place of float32"),
        (np.float32([1]), np.float32([[1]]), "the shape (1, 1) in place of (1)"),
    ],
)
def test_results_agree_within_the_tolerance_of_their_type(expected, got, words):
    found = mismatch(node_of("Relu", 14, tensor([1.0])), [expected], [got])
    assert words in found if words else found is None
