"""Only a `keepdims` of 1 keeps an axis, as in onnx's inference and in onnxruntime."""

import pytest

from onnxdefs.shape_inference import infer_shapes
from tests.support.models import parsed


@pytest.mark.parametrize("operator", ["ArgMax", "ArgMin", "ReduceMax"])
@pytest.mark.parametrize(("keepdims", "shape"), [(1, [1, 3]), (0, [3]), (2, [3]), (-1, [3])])
def test_the_axis_stays_only_for_one(operator, keepdims, shape):
    axis = "axes = [0]" if operator == "ReduceMax" else "axis = 0"
    model = parsed(f"g (float[2, 3] x) => (y) {{ y = {operator}<{axis}, keepdims = {keepdims}>(x) }}", 13)
    dims = infer_shapes(model).graph.output[0].type.tensor_type.shape.dim
    assert [dim.dim_value for dim in dims] == shape
