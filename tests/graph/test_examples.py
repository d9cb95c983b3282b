"""The programs in examples/, under onnxruntime and against NumPy."""

import runpy

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

import onnxdefs
from tests.support.models import ROOT, exported, facts_of, feeds_for, run

RNG = np.random.default_rng(1)


def example(name):
    return runpy.run_path(str(ROOT / "examples" / f"{name}.py"))


def softmax(x):
    return np.exp(x) / np.exp(x).sum(-1, keepdims=True)


def test_the_convolutional_net():
    program, image = example("convnet"), RNG.random((2, 3, 8, 8), np.float32)
    filters, bias, classifier = weights = program["random_weights"]()
    windows = sliding_window_view(np.pad(image, [(0, 0), (0, 0), (1, 1), (1, 1)]), (3, 3), (2, 3))
    features = np.maximum(np.einsum("nchwij,mcij->nmhw", windows, filters) + bias[:, None, None], 0)
    expected = softmax(features.reshape(2, 4, 4, 2, 4, 2).max((3, 5)).reshape(2, -1) @ classifier)
    assert run(program["convnet"](*weights), image=image)[0] == pytest.approx(expected, abs=1e-5)


def test_the_transformer_block():
    def normalized(x):
        return (x - x.mean(-1, keepdims=True)) / np.sqrt(x.var(-1, keepdims=True) + 1e-5)

    program, x = example("transformer_block"), RNG.random((2, 5, 16), np.float32)
    w = program["random_weights"]()
    q, k, v = (part.reshape(2, 5, 4, 4) for part in np.split(normalized(x) @ w["qkv"], 3, -1))
    mixed = np.einsum("bhqk,bkhd->bqhd", softmax(np.einsum("bqhd,bkhd->bhqk", q, k) / 2), v)
    middle = x + mixed.reshape(2, 5, 16) @ w["out"]
    up = normalized(middle) @ w["up"]
    expected = middle + up / 2 * (1 + np.tanh((2 / np.pi) ** 0.5 * (up + 0.044715 * up**3))) @ w["down"]
    assert run(program["transformer_block"](w), x=x)[0] == pytest.approx(expected, abs=1e-4)


def test_the_loop():
    squares = np.array([2, 9, 100], np.float32)
    roots, steps = run(example("newton_loop")["newton_loop"](), squares=squares)
    assert roots == pytest.approx(np.sqrt(squares))
    assert steps[-1] <= 1e-4 < steps[-2]


def test_the_rewriter():
    model = onnxdefs.load(exported("bert_ts"))
    rewritten = example("rewrite_gemm")["without_gemm"](model)
    assert [sum(node.op_type == "Gemm" for node in each.graph.node) for each in (model, rewritten)] == [1, 0]
    assert onnxdefs.check(rewritten).ok
    feeds = feeds_for(model, facts_of(exported("bert_ts"))["runs"][0]["dims"])
    for before, after in zip(run(model, **feeds), run(rewritten, **feeds), strict=True):
        assert after == pytest.approx(before, abs=1e-5)
