"""The typed module of com.microsoft."""

import numpy as np
import pytest

from onnxdefs import graph
from onnxdefs.checker import ValidationError
from onnxdefs.opsets import microsoft_v1 as ms
from onnxdefs.opsets import v21 as op
from onnxdefs.types import FLOAT
from tests.support.models import run


def test_namesakes_of_both_domains_mix_in_a_model_that_runs():
    x = graph.input("x", FLOAT, ("N", 4))
    model = graph.build({"ours": op.Gelu(x), "theirs": ms.Gelu(x)})
    assert {node.domain for node in model.graph.node} == {"", "com.microsoft"}
    np.testing.assert_allclose(*run(model, x=np.float32([[-2, -1, 1, 2]])), rtol=1e-5)


def test_a_call_is_inferred_and_checked():
    x = graph.input("x", FLOAT, ("N", "S", 64))
    assert ms.MultiHeadAttention(x, x, x, num_heads=4).output.shape == ("N", "S", 64)
    with pytest.raises(ValidationError, match=r"com\.microsoft\.MultiHeadAttention/"):
        ms.MultiHeadAttention(x, x, x, num_heads=5)
