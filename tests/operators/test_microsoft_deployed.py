"""The nodes of com.microsoft in models that real optimizers and quantizers wrote."""

import numpy as np
import onnx
import pytest
from onnxruntime.quantization import quantize_dynamic

import onnxdefs
from tests.support.judging import EXACT, same_values, verdicts
from tests.support.models import ROOT, exported, facts_of, feeds_for, run
from tests.support.operators import MICROSOFT

FOLDER = ROOT / "tests/data/deployed"
NAMES = [
    "bert_mha_fused",
    "crnn_dynamic_quant",
    "ghostnet_qoperator",
    "qwen3_genai_int4",
    "segformer_extended",
    "t5_decoder_bnb4",
]
each_model = pytest.mark.parametrize("path", [FOLDER / f"{name}.onnx" for name in NAMES], ids=NAMES)


def vendor_nodes(model):
    return [node for node in model.graph.node if node.domain == MICROSOFT]


def first_of_each_operator(model):
    return {node.op_type: node for node in reversed(vendor_nodes(model))}


def is_refused(model, node):
    return node.name in {found.node for found in onnxdefs.check(model).errors}


@each_model
def test_each_node_is_valid_and_has_exact_outputs(path):
    found, nodes = verdicts(path), vendor_nodes(onnx.load(path))
    assert not {each.node for each in onnxdefs.check(path).diagnostics} & {node.name for node in nodes}
    assert {found[name] for node in nodes for name in node.output if name in found} == {EXACT}


@pytest.mark.parametrize(
    ("name", "op_type", "attribute", "value"),
    [
        ("bert_mha_fused", "MultiHeadAttention", "num_heads", 3),
        ("crnn_dynamic_quant", "DynamicQuantizeLSTM", "hidden_size", 12),
        ("qwen3_genai_int4", "GroupQueryAttention", "num_heads", 8),
        ("qwen3_genai_int4", "GroupQueryAttention", "kv_num_heads", 1),
        ("qwen3_genai_int4", "GatherBlockQuantized", "block_size", 32),
        ("qwen3_genai_int4", "MatMulNBits", "block_size", 32),
        ("qwen3_genai_int4", "MatMulNBits", "bits", 8),
        ("qwen3_genai_int4", "MatMulNBits", "N", 32),
        ("segformer_extended", "FusedConv", "group", 2),
        ("t5_decoder_bnb4", "MatMulBnb4", "block_size", 32),
        ("t5_decoder_bnb4", "MatMulBnb4", "K", 32),
    ],
)
def test_a_wrong_count_is_an_error_at_its_node(name, op_type, attribute, value):
    model = onnx.load(FOLDER / f"{name}.onnx")
    node = first_of_each_operator(model)[op_type]
    next(each for each in node.attribute if each.name == attribute).i = value
    assert is_refused(model, node)


@each_model
def test_a_wrong_weight_shape_is_an_error_at_its_node(path):
    model, refusals = onnx.load(path), {}
    weights = {each.name: onnx.numpy_helper.to_array(each) for each in model.graph.initializer if each.dims}
    widened = model.graph.initializer.add()
    for op_type, node in first_of_each_operator(model).items():
        for index, name in enumerate(node.input):
            if name in weights:
                *leading, last = weights[name].shape
                array = np.resize(weights[name], (*leading, last + 2))
                widened.CopyFrom(onnx.numpy_helper.from_array(array, "widened"))
                node.input[index] = widened.name
                refusals[op_type, index] = is_refused(model, node)
                node.input[index] = name
    assert set(refusals.values()) == {True}, refusals


def keeps_its_numbers_when_expanded(model, dims):
    feeds, expanded = feeds_for(model, dims), onnxdefs.expand(model)
    assert not vendor_nodes(expanded)
    return same_values(run(expanded, **feeds), run(model, **feeds), atol=2e-3)


@each_model
def test_the_expanded_model_gives_the_same_numbers(path):
    assert keeps_its_numbers_when_expanded(onnx.load(path), facts_of(path)["runs"][0]["dims"])


@pytest.mark.parametrize(
    ("name", "written"),
    [("lstm_tagger_ts", "DynamicQuantizeLSTM"), ("bert_ort_optimized", "QEmbedLayerNormalization")],
)
def test_what_the_quantizer_writes_expands(name, written, tmp_path):
    source, quantized = onnx.load(exported(name)), tmp_path / "quantized.onnx"
    quantize_dynamic(source, quantized, extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT})
    model = onnx.load(quantized)
    assert written in first_of_each_operator(model)
    assert keeps_its_numbers_when_expanded(model, facts_of(exported(name))["runs"][0]["dims"])
