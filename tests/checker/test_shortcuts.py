"""What makes a check quick changes no verdict, and leaves nothing behind."""

from itertools import product

import onnx
import pytest
from onnx import TensorProto

import onnxdefs
from onnxdefs.proto.tensors import DATA_FIELDS, is_plain_tensor
from onnxdefs.values.elements import ElementType
from onnxdefs.values.value_types import ValueType, shaped
from tests.support.models import parsed

RELU = "g (float[2] x) => (float[2] y) { y = Relu(x) }"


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


def stored_in(field, length):
    item = b"-" if field == "string_data" else 2**40 if "64" in field else -1
    return {field: b"\xff" * length if field == "raw_data" else [item] * length}


def test_a_plain_tensor_of_any_type_would_pass_the_thorough_check():
    plain = set()
    for dtype, field, dims, length in product(range(30), DATA_FIELDS, ([], [0], [2]), range(17)):
        tensor = TensorProto(name="w", data_type=dtype, dims=dims, **stored_in(field, length))
        if is_plain_tensor(tensor):
            plain.add((dtype, field))
            tensor.doc_string = "One more field rules the shortcut out."
            assert not is_plain_tensor(tensor)
            model = parsed(RELU)
            model.graph.initializer.append(tensor)
            assert onnxdefs.check(model).diagnostics == onnxdefs.check(parsed(RELU)).diagnostics
    assert {(TensorProto.INT8, "int32_data"), (TensorProto.FLOAT16, "raw_data")} <= plain


@pytest.mark.parametrize(("imports", "codes"), [([("", 21)], []), ([("ai.onnx.ml", 3)], ["opset-import"])])
def test_a_function_needs_its_own_import_for_a_node_that_the_model_has_too(imports, codes):
    model = parsed(RELU, 21)
    opsets = [onnx.helper.make_opsetid(*each) for each in imports]
    model.opset_import.add(domain="local", version=1)
    model.functions.append(onnx.helper.make_function("local", "F", ["x"], ["y"], model.graph.node, opsets))
    assert [found.code for found in onnxdefs.check(model).errors] == codes


def test_nodes_that_differ_only_after_a_long_attribute_are_judged_apart():
    model = parsed("g (int64[2] x) => (int64[2] y) { y = Identity(x) }")
    model.opset_import.add(domain="ai.onnx.ml", version=2)
    for name, length in (("whole", 1000), ("cut", 999)):
        node = model.graph.node.add(op_type="LabelEncoder", domain="ai.onnx.ml", input=["x"], output=[name])
        node.name = name
        node.attribute.append(onnx.helper.make_attribute("keys_int64s", range(1000)))
        node.attribute.append(onnx.helper.make_attribute("values_int64s", range(length)))
    assert [found.node for found in onnxdefs.check(model).errors] == ["cut"]


def test_the_quick_way_to_make_a_type_fills_every_field():
    fields = "tensor", ElementType.INT64, (2,), (3, 4)
    assert shaped(*fields) == ValueType(*fields)
