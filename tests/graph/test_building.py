"""Calls, and the models that are built from them."""

import ml_dtypes
import numpy as np
import onnx
import pytest

import onnxdefs
from onnxdefs import graph, types
from onnxdefs.checker import ValidationError
from onnxdefs.model.ir_versions import ir_version
from onnxdefs.opsets import microsoft_v1, ml_v3, v9, v11, v12, v13, v17, v18
from onnxdefs.opsets import v21 as op
from onnxdefs.types import BOOL, DOUBLE, FLOAT, INT32, INT64, Sequence, Tensor
from tests.support.models import run


@pytest.fixture
def x():
    return graph.input("x", FLOAT, ("N", 4))


def built(**outputs):
    model = graph.build(outputs)
    onnx.checker.check_model(model.SerializeToString(), full_check=True)
    assert not onnxdefs.check(model).diagnostics
    return model


def test_a_call_knows_its_shape_and_type():
    image = graph.input("x", FLOAT, ("N", 3, "H", 32))
    y = op.Relu(
        op.Conv(image, graph.constant(np.zeros((8, 3, 3, 3), np.float32)), strides=[2, 2], pads=[1] * 4)
    )
    assert (y.shape, y.dtype) == (("N", 8, "(H + 1) // 2", 16), FLOAT)
    assert op.Cast(y, to=INT64).dtype is INT64


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda x: op.Softmax(x, axs=1), 'did you mean "axis"'),
        (lambda x: op.Concat(x, x), 'requires the attribute "axis"'),
        (lambda x: op.Softmax(x, axis="last"), "needs int"),
        (lambda x: op.Gelu(x, approximate="fast"), '"none" or "tanh"'),
        (lambda x: op.Add(x, graph.constant([1], INT64)), "one type T"),
        (lambda x: op.Sin(op.Shape(x)), "cannot be int64"),
        (lambda x: op.MatMul(x, graph.constant(np.zeros((5, 2), np.float32))), "rows of 4 elements"),
        (lambda x: op.Gemm(B=x), '"A", is required'),
        (lambda x: op.Clip(x, mx=1), "mx"),
        (lambda x: op.Relu(x, x), "has 1 input"),
        (lambda x: op.Upsample(x, [1.0, 2.0]), "deprecated"),
        (lambda x: op.Split(x, [1, 1], axis=1), "add up to 2"),
        (lambda x: op.If(True, then_branch=lambda: x, else_branch=lambda: op.Shape(x)), "in else_branch"),
    ],
)
def test_a_mistake_raises_at_the_call_in_the_words_of_the_checker(x, call, words):
    with pytest.raises(ValidationError, match=words):
        call(x)


def test_an_operator_of_a_later_opset_is_absent():
    with pytest.raises(AttributeError, match="added in opset 20"):
        _ = v17.Gelu


def test_a_number_takes_the_type_of_the_tensor_beside_it():
    wide, whole = graph.input("d", DOUBLE, (2,)), graph.input("i", INT32, (2,))
    model = built(a=op.Mul(0.1, wide), b=op.Gather(op.Add(whole, 1), 0), c=op.Where([True, False], whole, 7))
    a, b, c = run(model, d=np.ones(2), i=np.array([3, 4], np.int32))
    assert (a.tolist(), b.dtype, b, c.tolist()) == ([0.1, 0.1], np.int32, 4, [3, 7])
    with pytest.raises(ValueError, match=r"0\.5 does not fit int32"):
        op.Add(whole, 0.5)


def test_several_outputs_are_a_named_tuple_whose_unread_optional_ones_are_left_out(x):
    result = op.LayerNormalization(x, [1.0] * 4)
    assert result._fields == ("Y", "Mean", "InvStdDev")
    assert list(built(y=result.Y).graph.node[0].output) == ["y"]
    assert list(built(y=result.Y, s=result.InvStdDev).graph.node[0].output) == ["y", "", "s"]
    with pytest.raises(TypeError, match=r"as in `\.Y`"):
        op.Relu(result)


def test_batch_normalization_has_the_outputs_of_its_mode(x):
    ones = [1.0] * 4
    assert len(built(y=op.BatchNormalization(x, ones, ones, ones, ones).Y).graph.node[0].output) == 1
    assert (
        len(built(y=op.BatchNormalization(x, ones, ones, ones, ones, training_mode=1).Y).graph.node[0].output)
        == 3
    )


def test_the_number_of_variadic_outputs_follows_from_the_arguments(x):
    assert [part.shape for part in op.Split(x, [1, 3], axis=1)] == [("N", 1), ("N", 3)]
    assert len(op.Split(x, num_outputs=4, axis=1)) == 4
    assert len(v13.Split(x, axis=1, output_count=2)) == 2
    with pytest.raises(TypeError, match="pass output_count="):
        v13.Split(x, axis=1)


def test_a_branch_holds_the_nodes_that_it_made(x):
    flag, shared = graph.input("flag", BOOL, ()), op.Relu(x)
    (y,) = op.If(flag, then_branch=lambda: op.Neg(shared), else_branch=lambda: shared)
    model = built(y=y)
    assert [node.op_type for node in model.graph.node] == ["Relu", "If"]
    assert run(model, x=np.ones((1, 4), np.float32), flag=np.array(True))[0].tolist() == [[-1] * 4]


def test_a_loop_that_grows_its_value_claims_no_length(x):
    (grown,) = op.Loop(3, None, x, body=lambda run, going, rows: (going, op.Concat(rows, rows, axis=0)))
    assert grown.shape == (None, 4)
    assert run(built(y=grown), x=np.ones((1, 4), np.float32))[0].shape == (8, 4)


def test_bodies_nest_and_read_the_values_around_them(x):
    def row(total, values):
        (inner,) = op.Loop(2, True, values, body=lambda run, going, v: (going, op.Add(v, total)))
        return inner, op.ReduceSum(inner, keepdims=0)

    last, sums = op.Scan(graph.constant([1.0] * 4), x, body=row, num_scan_inputs=1)
    assert (last.shape, sums.shape) == ((4,), ("N",))
    assert run(built(sums=sums), x=np.zeros((2, 4), np.float32))[0].tolist() == [8, 16]


def test_a_parameter_cannot_leave_its_body(x):
    leaked = []
    op.Loop(1, True, x, body=lambda run, going, value: leaked.append(value) or (going, value))
    with pytest.raises(ValueError, match="outside that function"):
        graph.build({"y": op.Relu(leaked[0])})


def test_sequences_optionals_and_maps_have_types(x):
    items = graph.input("items", Sequence[Tensor[FLOAT]], (None,))
    (lengths,) = op.SequenceMap(items, body=op.Shape)
    maps, nothing = ml_v3.ZipMap(x, classlabels_int64s=range(4)), op.Optional(type=Tensor[FLOAT])
    assert (type(lengths), type(nothing), repr(maps)) == (
        Sequence,
        types.Optional,
        "<Sequence seq(map(int64, float[]))>",
    )
    assert run(built(y=lengths), items=[np.ones(3, np.float32)])[0][0].tolist() == [3]


def test_opsets_that_agree_can_be_mixed(x):
    model = built(y=v18.Relu(v13.Sigmoid(x)))
    assert ([each.version for each in model.opset_import], model.ir_version) == ([18], 8)


@pytest.mark.parametrize("old", [lambda x: v17.ReduceMean(x, axes=[1]), lambda x: v12.Softmax(x, axis=0)])
def test_opsets_that_cannot_agree_are_refused(x, old):
    with pytest.raises(ValueError, match="cannot agree"):
        graph.build({"y": op.Relu(old(x))})


def test_the_ir_version_is_the_lowest_that_fits(x):
    for (domain, opset), expected in onnx.helper.OP_SET_ID_VERSION_MAP.items():
        if domain in ("ai.onnx", "ai.onnx.ml", "ai.onnx.preview.training"):
            assert ir_version({domain.removeprefix("ai.onnx") and domain: opset}, (), False) == expected
    assert built(y=v9.Relu(x)).ir_version == 4
    assert graph.build({"y": v11.Relu(x)}, inputs=[graph.input("q", types.INT4, (2,))]).ir_version == 10


def test_the_ir_version_has_the_types_that_nodes_make():
    data, indices = graph.input("data", types.UINT8, (8, 36)), graph.input("indices", INT64, (2,))
    y = microsoft_v1.GatherPacked(data, indices, K=64, packed_type=2)
    assert (y.dtype, graph.build({"y": y}).ir_version) == (types.BFLOAT16, 4)


def test_an_input_a_constant_and_a_repeat_can_be_outputs(x):
    y = op.Neg(x)
    outputs = run(built(a=x, b=graph.constant(2), c=y, d=y), x=np.ones((1, 4), np.float32))
    assert [each.sum() for each in outputs] == [4, 2, -4, -4]


def test_two_values_cannot_share_a_name(x):
    with pytest.raises(ValueError, match="named 'x'"):
        graph.build({"y": op.Add(x, graph.input("x", FLOAT, (4,)))})


def test_an_output_of_unknown_rank_must_be_declared(x):
    y = op.Reshape(x, graph.input("shape", INT64, ("rank",)))
    with pytest.raises(ValueError, match=r"graph\.declare"):
        graph.build({"y": y})
    assert len(built(y=graph.declare(y, (None, 2))).graph.output[0].type.tensor_type.shape.dim) == 2


def test_a_long_chain_builds_and_builds_alike_twice(x):
    for _ in range(5000):
        x = op.Neg(x)
    assert len(graph.build({"y": x}).graph.node) == 5000
    assert graph.build({"y": x}) == graph.build({"y": x})


@pytest.mark.parametrize(
    "array",
    [
        np.arange(6, dtype=">i4").reshape(2, 3).T,
        np.array(["é", "b"]),
        np.array([-8, 7, 1], ml_dtypes.int4),
        np.array([0.5, -1, 2, 3, 1.5], ml_dtypes.float6_e2m3fn),
        np.array([1.5], ml_dtypes.bfloat16),
        np.float16(2),
        np.zeros((0, 3), bool),
    ],
    ids=lambda array: str(array.dtype),
)
def test_an_array_is_stored_as_it_is(array):
    stored = graph.constant(array)._source.tensor.SerializeToString()
    back = onnx.numpy_helper.to_array(onnx.TensorProto.FromString(stored))
    assert (back.shape, back.tolist()) == (array.shape, array.tolist())


def test_numbers_that_share_a_type_variable_get_a_type_that_holds_them_all():
    quarters = op.Range(0, 1, 0.25)
    assert run(graph.build({"y": quarters}))[0].tolist() == [0, 0.25, 0.5, 0.75]


def test_a_number_for_a_tensor_attribute_gets_the_rank_that_runtimes_take():
    outputs = {"filled": op.ConstantOfShape([2], value=1.5), "scalar": op.Constant(value=1.5)}
    assert [each.tolist() for each in run(graph.build(outputs))] == [[1.5, 1.5], 1.5]


def test_a_negative_zero_keeps_its_sign():
    assert run(graph.build({"y": op.Reciprocal(graph.constant([-0.0]))}))[0].tolist() == [float("-inf")]
