"""A pytest plugin that keeps each call of onnx's `infer_shapes` with its result. See `ported.py`."""

import os
import pickle

import onnx.shape_inference

CALLS = []
_infer_shapes = onnx.shape_inference.infer_shapes


def _recorded(model, *arguments, **options):
    given = model if isinstance(model, bytes | str) else model.SerializeToString()
    test, result = os.environ.get("PYTEST_CURRENT_TEST", "").split("::")[-1].split()[0], None
    try:
        result = _infer_shapes(model, *arguments, **options)
        return result
    finally:
        CALLS.append((test, given, arguments, options, result and result.SerializeToString()))


onnx.shape_inference.infer_shapes = _recorded


def pytest_sessionfinish():
    with open(os.environ["RECORDED_CALLS"], "wb") as file:
        pickle.dump(CALLS, file)
