"""A file is checked without its weights, with the findings of a full load."""

import tracemalloc

import onnx
import pytest
from onnx import helper

import onnxdefs
from onnxdefs.proto.skimming import skim

COUNT = 1 << 20
PAYLOADS = {
    "raw_data": lambda count: {"data_type": 1, "raw_data": bytes(4 * count)},
    "float_data": lambda count: {"data_type": 1, "float_data": [0.5] * count},
    "int64_data": lambda count: {"data_type": 7, "int64_data": [300] * count},
}


def holding(tensor, place):
    constant, output = helper.make_node("Constant", [], ["w"], value=tensor), [onnx.ValueInfoProto(name="w")]
    branch = helper.make_graph([constant], "branch", [], output)
    nodes = {
        "constant": [constant],
        "subgraph": [helper.make_node("If", ["c"], ["y"], then_branch=branch, else_branch=branch)],
    }
    inputs = [helper.make_tensor_value_info("c", onnx.TensorProto.BOOL, [])]
    return helper.make_model(
        helper.make_graph(nodes.get(place, []), "g", inputs, [], [tensor] * (place not in nodes))
    )


@pytest.mark.parametrize("place", ["initializer", "constant", "subgraph"])
@pytest.mark.parametrize("field", PAYLOADS)
@pytest.mark.parametrize("lacking", [0, 1])
def test_a_payload_is_stepped_over_and_still_measured(place, field, lacking, tmp_path):
    model = holding(onnx.TensorProto(name="w", dims=[COUNT], **PAYLOADS[field](COUNT - lacking)), place)
    onnx.save(model, path := tmp_path / "m.onnx")
    assert skim(path).ByteSize() < 1000
    assert onnxdefs.check(path).diagnostics == onnxdefs.check(model).diagnostics
    assert onnxdefs.check(path).ok == (not lacking)


def test_the_weights_are_never_copied(tmp_path):
    tensor = onnx.TensorProto(name="w", dims=[16 * COUNT], **PAYLOADS["raw_data"](16 * COUNT))
    onnx.save(holding(tensor, "initializer"), path := tmp_path / "m.onnx")
    onnxdefs.check(b"")  # So that no import is measured.
    tracemalloc.start()
    try:
        assert onnxdefs.check(path).ok
        assert tracemalloc.get_traced_memory()[1] < 4 << 20
    finally:
        tracemalloc.stop()


def test_a_file_that_ends_inside_its_weights_is_truncated(tmp_path):
    model = holding(onnx.TensorProto(name="w", dims=[COUNT], **PAYLOADS["raw_data"](COUNT)), "initializer")
    (path := tmp_path / "m.onnx").write_bytes(model.SerializeToString()[:-5000])
    assert "truncated" in str(onnxdefs.check(path))
