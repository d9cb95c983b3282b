"""Weights in files beside the model."""

import numpy as np
import onnx
import pytest

import onnxdefs
from onnxdefs.shape_inference import infer_shapes_path
from tests.support.models import exported


@pytest.fixture
def model(tmp_path):
    (tmp_path / "model").mkdir()
    path = tmp_path / "model/m.onnx"
    onnx.save(onnx.load(exported("resnet_ts")), path, save_as_external_data=True, location="w.bin")
    return path


def findings(path):
    return [f"{found.message} {found.hint}" for found in onnxdefs.check(path).diagnostics]


def test_whole_data_passes(model):
    assert findings(model) == []


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (None, "is missing"),
        (b"short", "has 5 bytes"),
        (b"version https://git-lfs.github.com", "git lfs pull"),
    ],
)
def test_a_faulty_file_is_one_finding(model, content, words):
    data = model.with_name("w.bin")
    data.write_bytes(content) if content else data.unlink()
    [finding] = findings(model)
    assert words in finding


def test_a_link_out_of_the_folder_is_refused(model, tmp_path):
    model.with_name("w.bin").rename(tmp_path / "elsewhere")
    model.with_name("w.bin").symlink_to(tmp_path / "elsewhere")
    [finding] = findings(model)
    assert "outside the model's folder" in finding


def test_a_model_saved_elsewhere_keeps_its_weights_and_harms_no_file(model, tmp_path):
    (tmp_path / "w.bin").write_bytes(b"of another model")
    infer_shapes_path(model, tmp_path / "out.onnx")
    assert (tmp_path / "w.bin").read_bytes() == b"of another model"
    old, new = (onnx.load(path).graph.initializer for path in (model, tmp_path / "out.onnx"))
    for a, b in zip(old, new, strict=True):
        np.testing.assert_array_equal(onnx.numpy_helper.to_array(a), onnx.numpy_helper.to_array(b))


def test_the_weights_are_never_the_output(model):
    with pytest.raises(onnxdefs.ModelError, match="holds the model's weights"):
        infer_shapes_path(model, model.with_name("w.bin"))
    assert findings(model) == []
