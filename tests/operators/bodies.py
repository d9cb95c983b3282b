"""Expanding a node, and holding the result to the numbers that the node should give."""

import numpy as np
import onnx

import onnxdefs
from tests.support import runtimes
from tests.support.judging import complaints, same_values
from tests.support.operators import MICROSOFT

_QUANTIZED = ("int8", "uint8", "int16", "uint16")


def has_node_of(model, schema):
    return any((node.domain, node.op_type) == (schema.domain, schema.name) for node in model.graph.node)


def expansion_fault(model, schema, feeds, expected, name, rtol=1e-3, atol=1e-4):
    """How the numbers of the expanded model differ from the expected ones, or None."""
    expanded = onnxdefs.expand(model)
    assert not has_node_of(expanded, schema), name
    return numbers_fault(expanded, schema, feeds, expected, name, rtol, atol)


def numbers_fault(expanded, schema, feeds, expected, name, rtol=1e-3, atol=1e-4):
    assert not (found := complaints(onnxdefs.check(expanded).diagnostics)), f"{name}: {found[0]}"
    onnx.checker.check_model(expanded.SerializeToString(), full_check=True)
    agree = _near_the_kernel if schema.domain == MICROSOFT else _same
    answers = []
    # A model that came from onnxruntime must still run there.
    others = () if schema.domain == MICROSOFT else (runtimes.run_reference,)
    for run in (*others, runtimes.run_onnxruntime):
        answers.append(answer := run(expanded, feeds))
        if answer.error is None and agree(schema, answer.result, list(expected), rtol, atol):
            return None
    return f"{name}: expected {expected!r:.600}, but the runtimes gave {answers!r:.2000}"


def _same(schema, actual, expected, rtol, atol):
    return same_values(actual, expected, rtol, atol)


def _near_the_kernel(schema, actual, expected, rtol, atol):
    """A kernel rounds at other points than a body, which shows in quantized and half-precision outputs."""
    quantizes = any("scale" in parameter.name.lower() for parameter in schema.inputs)

    def near(ours, theirs):
        if quantizes and theirs.dtype.name in _QUANTIZED:
            return same_values(np.asarray(ours, float), theirs.astype(float), rtol=0, atol=1)
        return same_values(ours, theirs, *((1e-2, 1e-2) if theirs.dtype == np.float16 else (rtol, atol)))

    return len(actual) == len(expected) and all(map(near, actual, expected))
