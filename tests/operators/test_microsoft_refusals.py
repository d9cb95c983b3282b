"""Nodes of com.microsoft that onnxruntime refuses, each beside one that it runs."""

import numpy as np
import pytest
from onnx import helper

import onnxdefs
from tests.operators.generators.microsoft_search import GPT_DECODER, WHISPER_ENCODER
from tests.support import runtimes


def node(op_type, inputs, **attributes):
    feeds = {name: value for name, value in inputs.items() if value is not None}
    names = [name if name in feeds else "" for name in inputs]
    elem_type, rank = helper.np_dtype_to_tensor_dtype(feeds["x"].dtype), 3 if op_type == "BeamSearch" else 2
    graph = helper.make_graph(
        [helper.make_node(op_type, names, ["y"], domain="com.microsoft", **attributes)],
        "g",
        [
            helper.make_tensor_value_info(k, helper.np_dtype_to_tensor_dtype(v.dtype), v.shape)
            for k, v in feeds.items()
        ],
        [helper.make_tensor_value_info("y", elem_type, [None] * rank)],
    )
    imports = [helper.make_opsetid("", 21), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, ir_version=10, opset_imports=imports), feeds


def experts(bits=(4, 4), dtype="float16", has_third=False, has_zero_points=False, **attributes):
    attributes = {"activation_type": "swiglu", "swiglu_fusion": 1, "block_size": 32} | attributes
    rows = 128 if attributes["activation_type"].endswith("glu") else 64

    def layer(number, rows, bits):
        return {
            f"w{number}": np.ones((2, rows, 8 * bits), "uint8"),
            f"s{number}": np.ones((2, rows, 2), dtype),
            f"b{number}": None,
        }

    inputs = (
        {"x": np.ones((3, 64), dtype), "r": np.ones((3, 2), dtype)}
        | layer(1, rows, bits[0])
        | layer(2, 64, bits[1])
    )
    inputs |= layer(3, 64, bits[0]) if has_third else dict.fromkeys(["w3", "s3", "b3"])
    inputs["z"] = np.ones((2, rows, 1), "uint8") if has_zero_points else None
    return node("QMoE", inputs, expert_weight_bits=bits[0], fc2_expert_weight_bits=bits[1], **attributes)


def search(op_type="BeamSearch", without=None, **attributes):
    inputs = {"x": np.zeros((1, 1), "int32"), "most": np.int32([5]), "least": np.int32([1])}
    if op_type == "BeamSearch":
        inputs |= {"beams": np.int32([2]), "results": np.int32([1]), "penalty": np.float32([1])}
    inputs = {name: None if name == without else value for name, value in inputs.items()}
    return node(op_type, inputs, decoder=GPT_DECODER, eos_token_id=3, pad_token_id=0, **attributes)


RAW = {"bits": (3, 3), "weights_prepacked": 0}
CASES = [
    (None, experts()),
    (None, experts(**RAW)),
    (None, experts(activation_type="relu", swiglu_fusion=2)),
    (None, search()),
    (None, search("GreedySearch", without="least")),
    ("QMoE/three-bit-form", experts(bits=(3, 3))),
    ("QMoE/three-bit-form", experts(**RAW, dtype="float32")),
    ("QMoE/three-bit-form", experts(**RAW, activation_type="relu")),
    ("QMoE/fused-bits", experts(fc3_expert_weight_bits=8)),
    ("onnxruntime/interleaved-swiglu", experts(swiglu_fusion=2)),
    ("onnxruntime/expert-activation", experts(activation_type="relu2")),
    ("onnxruntime/one-code-width", experts(bits=(4, 8))),
    ("onnxruntime/two-layers", experts(activation_type="silu", has_third=True)),
    ("onnxruntime/three-bit-zero-points", experts(**RAW, has_zero_points=True)),
    ("attribute-value", search(model_type=5, encoder=WHISPER_ENCODER)),
    ("BeamSearch/missing-encoder", search(model_type=1)),
    ("onnxruntime/beam-settings", search(without="penalty")),
    ("onnxruntime/beam-settings", search(without="least")),
    ("onnxruntime/decoder-alone", search("Sampling", model_type=1, encoder=WHISPER_ENCODER)),
]


@pytest.mark.parametrize(("code", "case"), CASES, ids=[str(code) for code, _ in CASES])
def test_the_check_refuses_just_what_the_kernel_does(code, case):
    model, feeds = case
    assert bool(runtimes.run_onnxruntime(model, feeds, optimizer=True).error) == bool(code)
    found = [each.code for each in onnxdefs.check(model, runtime="onnxruntime").errors]
    assert [each.removeprefix("com.microsoft.") for each in found] == [code] * bool(code)
