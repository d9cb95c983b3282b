"""Inputs by keyword, NumPy's scalars, and the names and metadata that a user gives."""

import numpy as np
import onnx
import onnxruntime
import pytest

from onnxdefs import Registry, graph
from onnxdefs.graph.operators import Operator
from onnxdefs.opsets import v1, v13
from onnxdefs.opsets import v21 as op
from onnxdefs.types import DOUBLE, FLOAT, INT8, INT32
from tests.support.schemas import write_domain


@pytest.fixture
def x():
    return graph.input("x", FLOAT, ("N", 4))


@pytest.mark.parametrize(
    ("spelled", "plain"),
    [
        (lambda x: op.Clip(x, max=1.0), lambda x: op.Clip(x, None, 1.0)),
        (lambda x: op.Clip(max=None, input=x), lambda x: op.Clip(x)),
        (lambda x: op.Gemm(B=-x, A=x, transB=1), lambda x: op.Gemm(x, -x, transB=1)),
        (lambda x: op.ReduceMean(x, axes=[1]), lambda x: op.ReduceMean(x, [1])),
        (
            lambda x: v1.Split(input=x, split=[1, 3], axis=1)[0],
            lambda x: v1.Split(x, split=[1, 3], axis=1)[0],
        ),
        (lambda x: op.Mul(x, np.float64(0.5)), lambda x: op.Mul(x, 0.5)),
        (lambda x: op.Mul(np.int64(2), x), lambda x: op.Mul(2, x)),
        (lambda x: np.float64(0.5) * x, lambda x: 0.5 * x),
        (lambda x: op.Reshape(x, [np.int32(-1), 2]), lambda x: op.Reshape(x, [-1, 2])),
        (lambda x: op.Add(x, [[np.float16(1)], [2]]), lambda x: op.Add(x, [[1], [2]])),
        (lambda x: op.Trilu(x, np.int8(1)), lambda x: op.Trilu(x, 1)),
        (lambda x: op.Where(np.True_, x, np.uint8(0)), lambda x: op.Where(True, x, 0)),
        (lambda x: op.Range(np.int64(0), 1, 0.5), lambda x: op.Range(0, 1, 0.5)),
        (lambda x: op.Elu(x, alpha=np.float32(0.5)), lambda x: op.Elu(x, alpha=0.5)),
        (
            lambda x: op.ArgMax(x, axis=np.int8(1), keepdims=np.False_),
            lambda x: op.ArgMax(x, axis=1, keepdims=0),
        ),
        (lambda x: op.Transpose(x, perm=np.argsort([1, 0])), lambda x: op.Transpose(x, perm=[1, 0])),
        (
            lambda x: op.ConstantOfShape([2], value=np.float32(1)),
            lambda x: op.ConstantOfShape([2], value=1.0),
        ),
        (lambda x: v13.Split(x, output_count=np.int64(2))[0], lambda x: v13.Split(x, output_count=2)[0]),
        (lambda x: -graph.input("z", FLOAT, np.array([2])), lambda x: -graph.input("z", FLOAT, [2])),
    ],
)
def test_two_spellings_build_one_model(x, spelled, plain):
    assert graph.build({"y": spelled(x)}) == graph.build({"y": plain(x)})


def test_a_scalar_keeps_its_type_where_nothing_else_sets_it(x):
    assert op.QuantizeLinear(x, 0.1, np.int8(0)).dtype is INT8


def test_a_scalar_sets_the_type_of_the_numbers_beside_it():
    assert op.Range(np.int64(0), np.float64(1), 0.5).dtype is DOUBLE
    assert op.Range(0, np.int32(4), 2.0).dtype is INT32


def test_names_are_kept_and_others_give_way(x):
    bias = graph.constant([1.0], name="constant")
    model = graph.build({"y": op.Relu(op.Relu(x * 2 + bias), name="Relu"), "z": -op.Abs(x, name="size")})
    assert [(node.name, *node.input) for node in model.graph.node] == [
        ("Mul", "x", "constant_1"),
        ("Add", "mul", "constant"),
        ("Relu_1", "add"),
        ("Relu", "relu"),
        ("size", "x"),
        ("Neg", "size_output"),
    ]


def test_an_operator_that_has_a_use_for_name_keeps_it(x, tmp_path):
    text = """
    category: other
    summary: Tags.
    description: Tags.
    inputs: [{name: X, type: float, description: x}]
    outputs: [{name: Y, type: float, description: x, like: X}]
    attributes: {name: {type: string, description: x}}
    """
    registry = Registry.standard()
    registry.load(write_domain(tmp_path, {"Tag/1.yaml": text}, "org.tags"))
    tag = Operator(registry.get_schema("Tag", 1, "org.tags"), registry, 1)
    (node,) = graph.build({"y": tag(x, name="attribute", name_node="node")}).graph.node
    assert (node.name, node.attribute[0].s) == ("node", b"attribute")


def test_metadata_and_external_data_reach_a_runtime(x, tmp_path):
    weights = np.arange(4000, dtype=np.float32).reshape(4, -1)
    model = graph.build({"y": x @ graph.constant(weights, name="w")}, doc="Projects.", metadata={"é": "1"})
    graph.save(model, path := tmp_path / "model.onnx", save_as_external_data=True)
    assert path.stat().st_size < 1000
    assert [each.name for each in onnx.load(path).graph.initializer] == ["w"]
    session = onnxruntime.InferenceSession(path)
    assert (session.get_modelmeta().description, session.get_modelmeta().custom_metadata_map) == (
        "Projects.",
        {"é": "1"},
    )
    assert session.run(None, {"x": np.eye(4, dtype=np.float32)})[0].tolist() == weights.tolist()


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda x: op.Relu(x, X=x), TypeError, "both by position and by keyword"),
        (lambda x: op.Concat(inputs=[x, x], axis=0), TypeError, r"spread its values with \*"),
        (lambda x: op.Add(op.Shape(x), np.float32(0.5)), ValueError, "0.5 does not fit int64"),
        (lambda x: op.Relu(x, name=3), TypeError, "a name is a string"),
        (lambda x: graph.constant(1, name=""), TypeError, "not empty"),
        (
            lambda x: graph.build({"y": op.Abs(op.Neg(x, name="a"), name="a")}),
            ValueError,
            "nodes are named 'a'",
        ),
        (lambda x: graph.build({"y": x + graph.constant(1.0, name="x")}), ValueError, "values are named 'x'"),
        (lambda x: graph.build({"y": x + graph.constant(1.0, name="y")}), ValueError, "values are named 'y'"),
        (lambda x: graph.build({"y": -x}, metadata={"size": 1}), TypeError, "'size' to 1"),
        (lambda x: graph.build({"y": -x}, doc=3), TypeError, "are strings"),
    ],
)
def test_a_mistake_is_named(x, mistake, error, words):
    with pytest.raises(error, match=words):
        mistake(x)
