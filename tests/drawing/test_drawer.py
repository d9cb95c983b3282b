"""Drawn nodes are valid, varied and repeatable."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import cache

import onnx
import pytest

import onnxdefs
from onnxdefs.drawing import Container, Drawer, DrawnTensor
from onnxdefs.drawing.features import features
from onnxdefs.drawing.narrow import NARROW_CODES
from onnxdefs.drawing.shrinking import bulk
from onnxdefs.values.elements import ElementType as E

REGISTRY = onnxdefs.Registry.standard()


@cache
def drawer(name, opset=26, domain=""):
    return Drawer(REGISTRY.get_schema(name, opset, domain), REGISTRY, opset)


@cache
def drawn(name):
    return drawer(name).nodes(60)


def as_onnx(message, kind=onnx.ModelProto):
    return kind.FromString(message.SerializeToString())


@pytest.mark.parametrize(
    "name", ["Conv", "Gather", "Reshape", "LSTM", "Einsum", "Scan", "SequenceInsert", "StringSplit"]
)
def test_both_checkers_pass_the_models(name):
    nodes = drawer(name).nodes(20)
    assert len(set(nodes)) == 20
    for model in map(drawer(name).model, nodes):
        assert onnxdefs.check(model).errors == []
        onnx.checker.check_model(as_onnx(model), full_check=True)


@pytest.mark.parametrize(
    ("name", "feature", "wanted"),
    [
        ("Conv", "auto_pad", {"NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER"}),
        ("Conv", "X.rank", {3, 4, 5}),
        ("Conv", "B is None", {True, False}),
        ("Conv", "group", {1, 2}),
        ("Gather", "axis", {-1, 0, 1}),
        ("Gather", "indices.dtype", {E.INT32, E.INT64}),
        ("Concat", "len(inputs)", {1, 2, 3}),
        ("LayerNormalization", "wanted(Mean)", {True, False}),
    ],
)
def test_a_feature_varies(name, feature, wanted):
    assert wanted <= {features(node).get(feature) for node in drawn(name)}


def test_an_operand_is_fed_or_constant():
    models = [drawer("Reshape").model(node).graph for node in drawn("Reshape")]
    assert {"shape" in [each.name for each in graph.initializer] for graph in models} == {True, False}


def test_fed_data_is_sensible_where_no_checker_looks():
    assert all(each >= 0 for node in drawn("Sqrt") for each in node.inputs[0].elements)
    for node in drawn("GatherElements"):
        data, indices = node.inputs
        length = data.shape[node.attributes.get("axis", 0)]
        assert all(-length <= each < length for each in indices.elements)


def test_a_seed_gives_the_same_nodes_again_and_in_another_process():
    expected = [str(node.inputs) + str(node) for node in drawn("Conv")[:30]]
    assert [str(node.inputs) + str(node) for node in drawer("Conv").nodes(30)] == expected
    program = (
        "from onnxdefs import Registry; from onnxdefs.drawing import Drawer; r = Registry.standard()\n"
        "for node in Drawer(r.get_schema('Conv', 26), r, 26).nodes(30): print(str(node.inputs) + str(node))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert printed.decode().splitlines() == expected
    assert Drawer(drawer("Conv").schema, REGISTRY, 26, seed=1).nodes(30) != drawn("Conv")[:30]


def test_an_operator_with_few_nodes_gives_them_and_stops():
    assert 5 < len(drawer("SequenceEmpty").nodes(1000)) < 30


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        (("with_shape", 0, (2, 64, 9, 9, 9)), {"X.shape": (2, 64, 9, 9, 9), "W.rank": 5}),
        (("with_shape", 1, (4, 1, 7)), {"W.shape": (4, 1, 7), "X.rank": 3}),
        (("with_attribute", "group", 3), {"group": 3}),
        (("with_attribute", "dilations", (9,)), {"dilations": (9,)}),
        (("with_type", 0, E.DOUBLE), {"X.dtype": E.DOUBLE, "W.dtype": E.DOUBLE, "X.shape": (1, 1, 4)}),
        (("with_input", 2, True), {"B.shape": (1,), "W.shape": (1, 1, 2)}),
        (("with_attribute", "group", 0), None),
        (("with_type", 0, E.BOOL), None),
        (("with_shape", 0, (3,)), None),
    ],
)
def test_the_rest_of_a_node_follows_one_change(request_, expected):
    method, *arguments = request_
    changed = getattr(drawer("Conv"), method)(drawn("Conv")[0], *arguments)
    if expected is None:
        assert changed is None
    else:
        assert expected.items() <= features(changed).items()
        onnx.checker.check_model(as_onnx(drawer("Conv").model(changed)), full_check=True)


def test_shrinking_keeps_only_what_a_failure_needs():
    def fails(node):
        return max(node.inputs[1].shape[2:]) > 2

    node = max(filter(fails, drawn("Conv")), key=bulk)
    while smaller := next(filter(fails, drawer("Conv").smaller(node)), None):
        node = smaller
    assert [each.shape for each in node.inputs][1:] == [(1, 1, 3)]


@pytest.mark.parametrize(
    ("name", "opset", "attribute", "value", "reason"),
    [
        ("TopK", 26, "sorted", 0, "order"),
        ("TopK", 26, "largest", 2, "neither 0 nor 1"),
        ("Concat", 9, "axis", -1, "Concat-11"),
        ("TopK", 26, "largest", 0, None),
    ],
)
def test_an_open_result_is_told_and_its_node_is_valid(name, opset, attribute, value, reason):
    source = drawer(name, opset)
    node = source.with_attribute(source.nodes(1)[0], attribute, value)
    assert onnxdefs.check(source.model(node)).errors == []
    assert [reason in each for each in source.open_results(node)] == [True] * bool(reason)


def test_a_symbolic_dim_reaches_the_output():
    node = drawn("Conv")[0]
    graph = drawer("Conv").model(replace(node, symbolic=frozenset({(0, 0)}))).graph
    assert graph.output[0].type.tensor_type.shape.dim[0].dim_param == "X_0"


def test_sequences_and_maps_are_drawn():
    assert {len(node.inputs[0].items) for node in drawn("SequenceLength")} >= {1, 2, 3}
    assert all(isinstance(node.inputs[0], Container) for node in drawer("CastMap", 1, "ai.onnx.ml").nodes(9))


@pytest.mark.parametrize("dtype", NARROW_CODES, ids=str)
def test_every_narrow_float_is_stored_as_onnx_reads_it(dtype):
    numbers = tuple(NARROW_CODES[dtype])
    stored = as_onnx(DrawnTensor(dtype, (len(numbers),), numbers).proto(), onnx.TensorProto)
    assert tuple(onnx.numpy_helper.to_array(stored).astype(float)) == numbers
