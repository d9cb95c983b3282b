"""onnx's own checker and inference, taught a domain of ours."""

import subprocess
import sys

import onnx
import pytest

import onnxdefs
from tests.support.models import ACME, parsed
from tests.support.schemas import registry_of


@pytest.fixture
def taught():
    for _ in range(2):
        onnxdefs.register_with_onnx("com.acme", registry=registry_of(ACME))
    yield
    for version in (1, 2):
        onnx.defs.deregister_schema("ScaledNorm", version, "com.acme")


def model(attributes="", width=8):
    node = f"y = com.acme.ScaledNorm{attributes}(x, s)"
    text = f"g (float[N, 8] x, float[{width}] s) => (float[?, ?] y) {{ {node} }}"
    return parsed(text, imports='"com.acme": 2')


def test_onnx_checks_and_infers_the_domain(taught):
    inferred = onnx.shape_inference.infer_shapes(model("<epsilon = 0.1>"), strict_mode=True)
    assert inferred.graph.output[0].type == onnx.helper.make_tensor_type_proto(1, ["N", 8])
    with pytest.raises(onnx.checker.ValidationError, match="epsilno"):
        onnx.checker.check_model(model("<epsilno = 0.1>"))
    with pytest.raises(onnx.shape_inference.InferenceError, match="must agree on width"):
        onnx.checker.check_model(model(width=7), full_check=True)


def test_the_schemas_are_withdrawn_before_python_ends():
    """An onnx before 1.23 hangs or crashes at exit while it holds a Python function."""
    program = f"""
import atexit, onnx, onnxdefs
atexit.register(lambda: print(onnx.defs.has("ScaledNorm", "com.acme")))
(registry := onnxdefs.Registry.standard()).load({str(ACME)!r})
onnxdefs.register_with_onnx("com.acme", registry=registry)
print(onnx.defs.has("ScaledNorm", "com.acme"))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["True", "False"]
