"""What a new IR version changes in a converted model."""

import numpy as np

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
