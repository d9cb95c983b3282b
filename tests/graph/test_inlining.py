"""Existing models inside new graphs."""

import numpy as np
import onnx
import pytest

import onnxdefs
from onnxdefs import graph, types
from onnxdefs.checker import ValidationError
from onnxdefs.opsets import ml_v1, v9, v13, v17
from onnxdefs.opsets import v21 as op
from onnxdefs.types import FLOAT, INT64
from tests.support.models import MODELS, facts_of, feeds_for, parsed, run

SCALE = "scale (float[N, 2] x) => (float[N, 2] y) <float[2] w = {2, 3}> { [mul] y = Mul(x, w) }"
ONES = np.ones((1, 2), np.float32)


@pytest.fixture
def x():
    return graph.input("x", FLOAT, ("rows", 2))


def built(**outputs):
    model = graph.build(outputs)
    onnx.checker.check_model(model.SerializeToString(), full_check=True)
    assert not onnxdefs.check(model).errors
    return model


def results(model, **feeds):
    return [each.tolist() for each in run(model, **(feeds or {"x": ONES}))]


def opsets(model):
    return {each.domain: each.version for each in model.opset_import}


def like(info):
    tensor = info.type.tensor_type
    dtype = getattr(types, onnx.TensorProto.DataType.Name(tensor.elem_type))
    return graph.input(f"new_{info.name}", dtype, [max(dim.dim_value, 0) or None for dim in tensor.shape.dim])


@pytest.mark.parametrize("path", MODELS, ids=lambda path: path.stem)
def test_an_exported_model_gives_the_same_results_inlined(path):
    original = onnx.load(path)
    feeds = feeds_for(original, facts_of(path)["runs"][0]["dims"])
    model = graph.build(
        graph.inline(path, {i.name: like(i) for i in original.graph.input if i.name in feeds})
    )
    assert not onnxdefs.check(model).errors
    np.testing.assert_equal(run(model, **{f"new_{k}": v for k, v in feeds.items()}), run(original, **feeds))


def test_a_model_gets_steps_before_and_after_it(x):
    original = parsed(SCALE, 13)
    before = original.SerializeToString()
    y = graph.inline(original, {"x": x + 1})["y"]
    assert (y.dtype, y.shape) == (FLOAT, ("rows", 2))
    model = built(z=y[:, ::-1])
    assert (results(model), opsets(model)) == ([[[6, 4]]], {"": 13})
    assert original.SerializeToString() == before


def test_a_model_inlined_twice_shares_only_equal_weights(x):
    once = graph.inline(parsed(SCALE), {"x": x}, name="first")["y"]
    twice = graph.inline(parsed(SCALE), {"x": once})["y"]
    model = built(y=graph.inline(parsed(SCALE.replace("2, 3", "5, 7")), {"x": twice})["y"])
    assert results(model) == [[[20, 63]]]
    assert [each.name for each in model.graph.initializer] == ["first/w", "w"]
    assert [node.name for node in model.graph.node] == ["first/mul", "mul", "mul_1"]


def test_an_input_with_an_initializer_may_be_left_out_or_be_numbers(x):
    model = parsed("g (float[N, 2] x, float[2] w = {2, 3}) => (float[N, 2] y) { y = Mul(x, w) }")
    outputs = {"a": graph.inline(model, {"x": x})["y"], "b": graph.inline(model, {"x": x, "w": [4, 5]})["y"]}
    assert results(built(**outputs)) == [[[2, 3]], [[4, 5]]]


def test_an_output_may_be_an_input_or_a_weight_and_an_unused_one_costs_nothing(x):
    text = "g (float[N, 2] a) => (float[N, 2] a, float[1] w, float[N, 2] y) <float[1] w = {7}> { y = Neg(a) }"
    outputs = graph.inline(parsed(text), {"a": x})
    model = built(p=outputs["a"], q=outputs["w"])
    assert results(model) == [[[1, 1]], [7]]
    assert "Neg" not in [node.op_type for node in model.graph.node]


def test_a_model_can_stand_in_a_body(x):
    (y,) = op.Loop(
        3, True, x, body=lambda step, going, v: (going, graph.inline(parsed(SCALE), {"x": v})["y"])
    )
    assert results(built(y=y)) == [[[8, 27]]]


def test_a_subgraph_that_hides_an_input_does_not_hide_its_value(x):
    text = """g (float[N, 2] a, float[N, 2] b) => (float[N, 2] y) <int64 n = {2}> {
        y = Loop(n, "", a) <body = g (int64 i, bool c, float[N, 2] a) => (bool d, float[N, 2] r) {
            d = Identity(c) r = Add(a, b) }> }"""
    assert results(graph.build(graph.inline(parsed(text), {"a": x, "b": x}))) == [[[3, 3]]]


def test_the_names_of_dims_do_not_leak(x):
    text = "g (float[N, 2] x) => (int64[2, rows] y) { y = NonZero(x) }"
    assert graph.inline(parsed(text), {"x": x})["y"].shape == (2, None)


def test_a_size_left_over_from_tracing_gives_way():
    text = "g (float[N, 2] x) => (float[1, 2] y) { y = Neg(x) }"
    y = graph.inline(parsed(text, 13), {"x": graph.input("x", FLOAT, (4, 2))})["y"]
    assert y.shape == (4, 2)
    assert results(built(y=op.Abs(y)), x=np.ones((4, 2), np.float32)) == [[[1, 1]] * 4]


def with_function(operator, opset=21):
    header = f'<domain: "local", opset_import: ["": {opset}, "local": 1]>'
    text = f"""g (float[N, 2] x) => (float[N, 2] y) {{ y = local.Outer(x) }}
        {header} Outer (a) => (b) {{ b = local.Inner(a) }}
        {header} Inner (a) => (b) {{ b = {operator}(a, a) }}"""
    return parsed(text, opset, '"local": 1')


def test_functions_of_one_name_stay_apart(x):
    for operator in ("Add", "Add", "Mul"):
        x = graph.inline(with_function(operator, 14 if operator == "Mul" else 21), {"x": x})["y"]
    model = built(y=x)
    assert (results(model), len(model.functions)) == ([[[16, 16]]], 4)


def test_external_data_comes_along(x, tmp_path):
    weights = np.arange(2000, dtype=np.float32).reshape(2, -1)
    graph.save(graph.build({"y": x @ weights}), path := tmp_path / "a.onnx", save_as_external_data=True)
    assert results(built(**graph.inline(path, {"x": x}))) == [(ONES @ weights).tolist()]
    with pytest.raises(ValueError, match="pass its path"):
        graph.inline(onnxdefs.load(path), {"x": x})
    (tmp_path / "a.onnx.data").unlink()
    with pytest.raises(ValidationError, match="is missing"):
        graph.inline(path, {"x": x})


@pytest.mark.parametrize(
    ("opset", "step", "expected", "result"),
    [
        (14, op.Neg, 21, [[-2, -3]]),
        (21, v13.Neg, 21, [[-2, -3]]),
        (21, lambda y: v17.ReduceMax(y, axes=[1]), 17, [[3]]),
        (9, lambda y: y % 2, 21, [[0, 1]]),
    ],
)
def test_the_latest_opset_wins_unless_a_call_cannot_follow(x, opset, step, expected, result):
    model = built(y=step(graph.inline(parsed(SCALE, opset), {"x": x})["y"]))
    assert (opsets(model), results(model)) == ({"": expected}, [result])


@pytest.mark.parametrize(
    ("node", "opset", "step", "expected"),
    [
        ("Softmax<axis = 0>(x)", 11, op.Neg, 21),
        ("ReduceMean<axes = [1]>(x)", 13, op.Neg, 21),
        ("Clip<min = 1.0, max = 2.0>(x)", 9, v13.Neg, 13),
        ("Gelu(x)", 20, lambda y: -v17.ReduceMax(y[None], axes=[0], keepdims=0), 17),
    ],
)
def test_a_model_is_converted_where_its_nodes_cannot_stay(x, node, opset, step, expected):
    original = parsed(f"g (float[N, 2] x) => (float[N, M] y) {{ y = {node} }}", opset)
    model, data = built(y=step(graph.inline(original, {"x": x})["y"])), np.float32([[0, 1], [3, -2]])
    assert opsets(model) == {"": expected}
    np.testing.assert_allclose(run(model, x=data)[0], -run(original, x=data)[0], atol=1e-6)


def test_a_model_that_cannot_be_converted_is_refused_with_its_node(x):
    text = """g (float[N, 2] x) => (float[N, 2, 2] y) {
        a = Constant<value_ints = [2]>() u = Unsqueeze(x, a) [fft] y = DFT(u) }"""
    y = graph.inline(parsed(text, 20), {"x": x}, name="net")["y"]
    with pytest.raises(ValueError, match=r'(?s)"net" comes from opset 20 and ReduceMax from opset 13.*"fft"'):
        graph.build({"y": v13.ReduceMax(y, axes=[1])})


def test_the_calls_follow_a_model_that_cannot_move(x):
    text = """g (float[N, 2] x) => (float[N, 2] y) <float[2] s = {2, 3}> {
        y = SimplifiedLayerNormalization(x, s) }"""
    model = graph.build({"y": op.Neg(graph.inline(parsed(text, 13), {"x": x})["y"])})
    assert opsets(model) == {"": 13}
    np.testing.assert_allclose(results(model), [[[-2, -3]]], atol=1e-4)


def test_only_the_domains_in_use_are_imported(x):
    text = "g (float[N, 2] x) => (float[N, 2] y) { y = ai.onnx.ml.Binarizer(x) }"
    y = graph.inline(parsed(text, 21, '"ai.onnx.ml": 3, "org.unused": 1'), {"x": x})["y"]
    assert opsets(built(y=ml_v1.Normalizer(v9.Neg(y)))) == {"": 9, "ai.onnx.ml": 3}


def test_an_unknown_operator_stays_but_cannot_change_its_opset(x):
    text = "g (float[N, 2] x) => (float[N, 2] y) { y = org.own.Op(x) }"
    first, second = (graph.inline(parsed(text, 21, f'"org.own": {n}'), {"x": x})["y"] for n in (1, 2))
    assert opsets(graph.build({"y": first})) == {"org.own": 1}
    with pytest.raises(ValueError, match=r"one opset of org\.own.*No schemas"):
        graph.build({"y": first + second})


@pytest.mark.parametrize(
    ("text", "inputs", "error", "words"),
    [
        (SCALE, lambda x: {}, ValueError, 'needs a value for "x"'),
        (SCALE, lambda x: {"image": x}, ValueError, 'no input "image"; it needs "x"'),
        (SCALE, lambda x: [x], TypeError, "by name"),
        (SCALE, lambda x: {"x": x[0]}, ValueError, r"is float\[N, 2\], but got float\[2\]"),
        (SCALE, lambda x: {"x": op.Cast(x, to=INT64)}, ValueError, "but got int64"),
        (SCALE.replace("N, 2", "N, M"), lambda x: {"x": np.ones((1, 3), "f")}, ValidationError, "broadcast"),
        (SCALE.replace("x, w", "x, v"), lambda x: {"x": x}, ValidationError, '"v"'),
    ],
)
def test_a_mistake_raises_at_the_call(x, text, inputs, error, words):
    with pytest.raises(error, match=words):
        graph.inline(parsed(text), inputs(x))
