"""`convert --static` and `--fold`: fixed shapes, and what follows from them."""

import numpy as np
import onnx
import pytest

import onnxdefs
from onnxdefs import ConversionError
from tests.support.converting import fault_in, operators, random_feeds, recorded_feeds
from tests.support.models import exported, parsed, run

FLATTENING = (
    "g (float[N, 2, H] x) => (float[N, ?] y) <int64[1] rest = {-1}> "
    "{ n = Shape<end = 1>(x) s = Concat<axis = 0>(n, rest) t = Reshape(x, s) idle = Neg(x) y = Identity(t) }"
)


def dims_of(info):
    return [dim.dim_value if dim.HasField("dim_value") else None for dim in info.type.tensor_type.shape.dim]


def folded(text, opset=21, **arrays):
    model = parsed(text, opset)
    model.graph.initializer.extend(onnx.numpy_helper.from_array(each, name) for name, each in arrays.items())
    return model, onnxdefs.convert(model, static=True, fold=True)


@pytest.mark.parametrize("sizes", [{"dims": {"N": 3, "H": 5}}, {"shapes": {"x": (3, 2, 5)}}])
def test_known_values_become_constants_and_dead_nodes_go(sizes):
    result = onnxdefs.convert(model := parsed(FLATTENING), static=True, **sizes)
    assert (operators(result), [each.name for each in result.graph.initializer]) == (["Reshape"], ["s"])
    assert [dims_of(each) for each in (*result.graph.input, *result.graph.output)] == [[3, 2, 5], [3, 10]]
    assert fault_in(result, model, random_feeds(result)) is None


@pytest.mark.parametrize("name", ["bert_ts", "local_functions_ts"])
def test_an_exported_model_has_every_shape_and_no_shape_node(name):
    model, feeds = onnx.load(exported(name)), recorded_feeds(exported(name))
    result = onnxdefs.convert(model, static=True, shapes={name: each.shape for name, each in feeds.items()})
    graph = result.graph
    declared = {info.name for info in (*graph.value_info, *graph.output) if None not in dims_of(info)}
    assert {name for node in graph.node for name in node.output} <= declared
    assert "Shape" not in operators(result)
    assert fault_in(result, model, feeds) is None


@pytest.mark.parametrize(("size", "left"), [(1, ["Add"]), (2, ["Neg"])])
def test_an_if_that_is_decided_becomes_its_branch(size, left):
    model = parsed(
        "g (float[N] x) => (float[N] y) <int64 one = {1}> { n = Size(x) c = Equal(n, one) y = If(c) <"
        "then_branch = a () => (float[N] p) <float w = {2}> { p = Add(x, w) }, "
        "else_branch = b () => (float[N] q) { q = Neg(x) }> }"
    )
    result = onnxdefs.convert(model, static=True, dims={"N": size})
    assert operators(result) == left
    assert fault_in(result, model, random_feeds(result)) is None


def test_a_branch_may_give_a_known_value():
    model = parsed(
        "g (float[N] x, bool c) => (int64[1] y) { y = If(c) <then_branch = a () => (int64[1] p) "
        "{ p = Shape(x) }, else_branch = b () => (int64[1] q) { q = Constant<value_ints = [7]>() }> }"
    )
    result = onnxdefs.convert(model, static=True, dims={"N": 3})
    assert operators(result) == ["If"]
    assert fault_in(result, model, random_feeds(result)) is None


@pytest.mark.parametrize(
    ("dims", "words"),
    [
        ({"N": 1}, "H still has no size. The model accepts --dim H=[24]"),
        ({"N": 1, "H": 5}, r"it needs H % 2 == 0\. The nearest that it accepts is --dim H=[46]"),
    ],
)
def test_a_missing_or_unfit_size_is_named(dims, words):
    model = parsed(
        "g (float[N, H] x) => (float[?, 2] y) <int64[2] s = {-1, 2}, int64[1] a = {0}> "
        "{ t = ReduceSum(x, a) y = Reshape(t, s) }"
    )
    with pytest.raises(ConversionError, match=words):
        onnxdefs.convert(model, static=True, dims=dims)


def with_batch_of_one(target):
    return parsed(
        f"g (float[1, 2, 3] x) => (float[1, 6] y) <int64[2] s = {{{target}}}, float[1, 2, 3] a> "
        "{ a = Relu(x) [flat] y = Reshape(a, s) }"
    )


def test_a_fixed_size_can_be_replaced():
    result = onnxdefs.convert(with_batch_of_one("-1, 6"), static=True, shapes={"x": (4, 2, 3)})
    assert dims_of(result.graph.output[0]) == [4, 6]
    assert run(result, x=np.ones((4, 2, 3), "f"))[0].shape == (4, 6)


@pytest.mark.parametrize("target", ["1, 6", "1, -1"])
def test_a_constant_that_holds_the_old_size_is_named(target):
    with pytest.raises(ConversionError, match='The constant "s" sets axis 0 to 1') as caught:
        onnxdefs.convert(with_batch_of_one(target), static=True, shapes={"x": (4, 2, 3)})
    assert [each.node for each in caught.value.diagnostics] == ["flat"]


def test_a_refusal_says_if_fixed_shapes_would_help():
    text = "g (float[N] x, int64[2] given) => (float[?] y) {{ n = Shape(x) p = {} y = Pad(x, p) }}"
    for amounts, helps in (("Concat<axis = 0>(n, n)", True), ("Identity(given)", False)):
        with pytest.raises(ConversionError) as caught:
            onnxdefs.convert(parsed(text.format(amounts), 13), 10)
        assert ("add --static" in str(caught.value)) == helps


def test_a_model_from_before_ir_4_gets_real_constants():
    model = parsed("g (float[N] x, float[1] w) => (float[N] y) <float[1] w = {2}> { y = Mul(x, w) }", 8)
    model.ir_version = 3
    result = onnxdefs.convert(model, static=True, dims={"N": 2})
    assert ([each.name for each in result.graph.input], result.ir_version) == (["x"], 4)
    assert fault_in(result, model, random_feeds(result)) is None


def test_folding_computes_constants_but_not_what_must_stay():
    model, result = folded(
        "g (float[20, 20] x, float[20, 20] d) => (float[20, 20] y) <float s = {0.5}> { table = Sin(w) "
        "given = Cos(d) real = DequantizeLinear(q, s) turned = Transpose(real) wide = Cast<to = 1>(q) "
        "noise = RandomUniformLike<high = 0.0>(w) y = Sum(x, table, given, turned, wide, noise) }",
        w=(weights := np.arange(400, dtype="f").reshape(20, 20)),
        d=weights,
        q=weights.astype(np.int8),
    )
    assert operators(result) == ["Cos", "DequantizeLinear", "Transpose", "Cast", "RandomUniformLike", "Sum"]
    assert fault_in(result, model, random_feeds(model) | {"d": -weights / 2}) is None


def test_folding_does_not_let_the_file_grow_much():
    model, result = folded(
        "g (float[1] x) => (float[?, ?] y, float[?, ?] z) <int64[2] s = {1000, 1000}, int64[1] a = {0}> "
        "{ r = Sin(w) large = Expand(r, s) y = Add(x, large) small = ReduceMax(large, a) z = Add(x, small) }",
        w=np.arange(1000, dtype="f"),
    )
    assert "Sin" not in operators(result)
    assert result.ByteSize() < 3 * model.ByteSize()
    assert fault_in(result, model, random_feeds(model)) is None


def test_folding_reads_external_data_and_leaves_what_cannot_be_computed(tmp_path):
    model = parsed(
        "g (float[1] x) => (float[?] y, float[?] z) "
        "{ a = Sin(w) y = Add(x, a) b = Gather(w, i) z = Add(x, b) }"
    )
    arrays = {"w": np.arange(100, dtype="f"), "i": np.full(2000, 500)}
    model.graph.initializer.extend(onnx.numpy_helper.from_array(each, name) for name, each in arrays.items())
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, size_threshold=0)
    result = onnxdefs.convert(tmp_path / "m.onnx", fold=True)
    assert operators(result) == ["Add", "Gather", "Add"]
    np.testing.assert_allclose(
        onnx.numpy_helper.to_array(result.graph.initializer[-1]), np.sin(arrays["w"]), atol=1e-6
    )
