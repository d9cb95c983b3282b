"""Saving a model with its weights as external data."""

import os

import numpy as np
import onnx
import onnxruntime
import pytest

import onnxdefs
from tests.support.models import parsed

WEIGHT = np.arange(512 * 1024, dtype=np.float32).reshape(512, 1024)


@pytest.fixture(params=["raw_data", "float_data"])
def model(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    model = parsed(
        "g (float[N, 512] x) => (float[N, 1024] y) { t = Add(x, b) u = MatMul(t, w) y = Mul(u, one) }"
    )
    for name, array in (("one", np.float32(1)), ("b", np.zeros(512, np.float32)), ("w", WEIGHT)):
        data = array.tobytes() if request.param == "raw_data" else array.flatten()
        model.graph.initializer.add(name=name, data_type=1, dims=array.shape, **{request.param: data})
    return model


def assert_usable(path):
    assert onnxdefs.check(path).diagnostics == []
    onnx.checker.check_model(path)
    [y] = onnxruntime.InferenceSession(path).run(None, {"x": np.eye(2, 512, dtype=np.float32)})
    np.testing.assert_array_equal(y, WEIGHT[:2])


def test_large_tensors_move_out_and_the_model_in_memory_stays(model):
    before = model.SerializeToString()
    for _ in range(2):
        onnxdefs.save(model, "m.onnx", save_as_external_data=True)
    assert_usable("m.onnx")
    assert model.SerializeToString() == before
    assert sorted(os.listdir()) == ["m.onnx", "m.onnx.data"]
    places = [[e.value for e in each.external_data] for each in onnxdefs.load("m.onnx").graph.initializer]
    assert places == [[], ["m.onnx.data", "0", "2048"], ["m.onnx.data", "65536", str(WEIGHT.nbytes)]]


def test_the_location_and_the_threshold_can_be_chosen(model):
    onnxdefs.save(model, "m.onnx", save_as_external_data=True, location="w.bin", size_threshold=4096)
    assert_usable("m.onnx")
    assert os.path.getsize("w.bin") == WEIGHT.nbytes


def test_no_data_file_is_made_for_nothing(model):
    onnxdefs.save(model, "m.onnx", save_as_external_data=True, size_threshold=1 << 30)
    assert os.listdir() == ["m.onnx"]


@pytest.mark.parametrize(
    ("location", "cause"),
    [
        ("other.data", "another model's weights"),
        ("../w.bin", "outside the model's folder"),
        ("a/../w.bin", 'may not have ".."'),
        ("m.onnx", "choose another location"),
    ],
)
def test_a_location_that_would_do_harm_is_refused(model, location, cause, tmp_path):
    (tmp_path / "other.data").write_bytes(b"kept")
    with pytest.raises(onnxdefs.ModelError, match=cause):
        onnxdefs.save(model, "m.onnx", save_as_external_data=True, location=location)
    assert [(each.name, each.read_bytes()) for each in tmp_path.iterdir()] == [("other.data", b"kept")]


def test_data_that_the_model_still_needs_is_not_replaced(model):
    onnxdefs.save(model, "m.onnx", save_as_external_data=True)
    with pytest.raises(onnxdefs.ModelError, match="needs the file"):
        onnxdefs.save(onnxdefs.load("m.onnx"), "m.onnx", save_as_external_data=True)
    assert_usable("m.onnx")


@pytest.mark.parametrize("dtype", [each for each in onnx.TensorProto.DataType.values() if each not in (0, 8)])
def test_the_typed_field_of_each_element_type_moves_out_with_its_values(dtype, tmp_path):
    values = np.array([1, 0, 2, -1, 1]).astype(onnx.helper.tensor_dtype_to_np_dtype(dtype))
    tensor = onnx.helper.make_tensor("w", dtype, [5], values)
    model = onnx.helper.make_model(onnx.helper.make_graph([], "g", [], [], [tensor]))
    onnxdefs.save(model, tmp_path / "m.onnx", save_as_external_data=True, size_threshold=0)
    expected = onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(tensor)).raw_data
    assert (tensor.raw_data, (tmp_path / "m.onnx.data").read_bytes()) == (b"", expected)
