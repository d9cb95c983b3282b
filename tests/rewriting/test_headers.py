"""What a new IR version changes in a converted model."""

import numpy as np
import pytest

import onnxdefs
from tests.support.models import parsed, run


def test_a_subgraph_stops_listing_its_constants_as_inputs():
    model = parsed(
        "g (int64 n, bool c, float[2] x) => (float[2] y) { y = Loop(n, c, x) <body = "
        "body (int64 i, bool go, float[2] v, float k = {3.0}) => (bool d, float[2] u) "
        "{ d = Identity(go) u = Add(v, k) }> }",
        opset=8,
    )
    model.ir_version = 3
    converted = onnxdefs.convert(model, 13)
    assert onnxdefs.check(model).diagnostics == onnxdefs.check(converted).diagnostics == []
    [y] = run(converted, n=np.array(2), c=np.array(True), x=np.ones(2, np.float32))
    assert y.tolist() == [7, 7]


def with_default():
    return parsed("g (float[2] x, float[2] w) => (float[2] y) <float[2] w = {1, 2}> { y = Add(x, w) }", 13)


def test_an_input_with_a_default_can_still_be_fed():
    result, ones = onnxdefs.convert(with_default(), 8), np.ones(2, np.float32)
    assert (result.ir_version, run(result, x=ones, w=ones)[0].tolist()) == (4, [2, 2])


def test_a_runtime_without_defaults_is_refused(tmp_path):
    (tmp_path / "runtime.yaml").write_text(
        "ir_versions: {max: 3}\nopsets: {ai.onnx: {max: 8}}\nkernels: {Add: {}}\n"
    )
    with pytest.raises(onnxdefs.ConversionError, match='input "w"'):
        onnxdefs.convert(with_default(), runtime=tmp_path)
