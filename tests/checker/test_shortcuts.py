"""What makes a check quick changes no verdict, and leaves nothing behind."""

import gc

import onnx
import pytest
from onnx import TensorProto

import onnxdefs
from onnxdefs import checker
from tests.support.models import parsed

RELU = "g (float[2] x) => (float[2] y) { y = Relu(x) }"


@pytest.mark.parametrize("was_enabled", [True, False])
def test_the_cycle_collector_is_left_as_it_was_even_after_an_error(was_enabled):
    (gc.enable if was_enabled else gc.disable)()
    try:
        with pytest.raises(checker.ValidationError):
            checker.check_model(parsed(RELU.replace("Relu", "Nothing")))
        assert gc.isenabled() is was_enabled
    finally:
        gc.enable()


def test_a_node_that_was_valid_in_one_opset_is_judged_anew_in_another():
    text = "g (float[1, 2] x, int64[1] a) => (float[?] y) { y = Squeeze(x, a) }"
    verdicts = [onnxdefs.check(parsed(text, opset)).ok for opset in (13, 13, 11, 13)]
    assert verdicts == [True, True, False, True]


@pytest.mark.parametrize("is_constant", [False, True])
@pytest.mark.parametrize(
    ("fields", "codes"),
    [
        ({"dims": [2], "raw_data": bytes(8)}, []),
        ({"dims": [2], "float_data": [1, 2]}, []),
        ({"dims": [2], "raw_data": bytes(2)}, ["tensor-data"]),
        ({"dims": [2], "int64_data": [1, 2]}, ["tensor-data"]),
        ({"dims": [2], "raw_data": bytes(8), "float_data": [1, 2]}, ["tensor-data"]),
        ({"dims": [2], "doc_string": "12345678"}, ["tensor-data"]),
        ({"dims": [-1, -2], "raw_data": bytes(8)}, ["tensor-shape"]),
        ({"dims": [-1], "raw_data": b""}, ["tensor-shape"]),
    ],
)
def test_a_tensor_that_only_looks_plain_is_still_checked(fields, codes, is_constant):
    model, tensor = parsed(RELU), TensorProto(name="w", data_type=TensorProto.FLOAT, **fields)
    if is_constant:
        model.graph.node.append(onnx.helper.make_node("Constant", [], ["w"], value=tensor))
    else:
        model.graph.initializer.append(tensor)
    assert [found.code for found in onnxdefs.check(model).errors] == codes
