"""The deprecated tree ensembles become TreeEnsemble."""

import random
from collections import defaultdict

import numpy as np
import onnx
import pytest

import onnxdefs
from tests.support.converting import validity_fault
from tests.support.judging import element_type, same_values
from tests.support.models import run

TESTS = [f"BRANCH_{name}" for name in ("LEQ", "LT", "GTE", "GT", "EQ", "NEQ")]
FEATURES = 4


def forest(prefix, targets_of, lowest, trees=6, depth=4):
    """Random trees, of which the first is just a leaf. `targets_of` a tree are those its leaves vote for."""
    rng, lists = random.Random(0), defaultdict(list)

    def append(start, **entries):
        for name, entry in entries.items():
            lists[f"{start}_{name}"].append(entry)

    for tree in range(trees):
        levels = [0]
        for node, level in enumerate(levels):
            is_leaf = tree == 0 or level == depth or (level > 1 and rng.random() < 0.2)
            children = (0, 0) if is_leaf else (len(levels), len(levels) + 1)
            levels += [] if is_leaf else [level + 1] * 2
            append("nodes", treeids=tree, nodeids=node, modes="LEAF" if is_leaf else rng.choice(TESTS))
            append("nodes", truenodeids=children[0], falsenodeids=children[1], values=rng.randrange(4) * 1.0)
            append("nodes", featureids=rng.randrange(FEATURES), missing_value_tracks_true=rng.randrange(2))
            for target in targets_of(tree) if is_leaf else ():
                append(prefix, treeids=tree, nodeids=node, ids=target, weights=rng.uniform(lowest, 1) / trees)
    return lists


def assert_alike(operator, outputs, attributes, dtype=np.float32):
    table = np.random.default_rng(0).integers(0, 5, (200, FEATURES)).astype(dtype)
    if table.dtype.kind == "f":
        table[table == 4] = np.nan
    node = onnx.helper.make_node(operator, ["x"], outputs, domain="ai.onnx.ml", **attributes)
    given = onnx.helper.make_tensor_value_info("x", element_type(table), ["n", FEATURES])
    graph = onnx.helper.make_graph([node], "g", [given], [onnx.ValueInfoProto(name=each) for each in outputs])
    opsets = [onnx.helper.make_opsetid("", 17), onnx.helper.make_opsetid("ai.onnx.ml", 3)]
    source = onnxdefs.infer(onnx.helper.make_model(graph, opset_imports=opsets, ir_version=8))
    result = onnxdefs.convert(source, {"ai.onnx.ml": 5})
    assert validity_fault(result) is None
    assert same_values(run(result, x=table), run(source, x=table), 1e-5, 1e-6)


@pytest.mark.parametrize("aggregate", ["SUM", "AVERAGE", "MIN", "MAX"])
@pytest.mark.parametrize(("targets", "dtype"), [(1, np.float32), (3, np.float32), (2, np.float64)])
def test_a_regressor_keeps_its_predictions(aggregate, targets, dtype):
    attributes = forest("target", lambda tree: range(targets), -1)
    attributes |= {"n_targets": targets, "aggregate_function": aggregate, "base_values": [0.5] * targets}
    assert_alike("TreeEnsembleRegressor", ["y"], attributes, dtype)


@pytest.mark.parametrize(
    ("labels", "targets_of", "lowest", "more", "dtype"),
    [
        ("abc", lambda tree: range(3), 0, {}, np.float32),
        ("abc", lambda tree: range(3), 0, {"post_transform": "LOGISTIC"}, np.int64),
        (
            "abc",
            lambda tree: [tree % 3],
            -1,
            {"post_transform": "SOFTMAX", "base_values": [0.1, 0.0, 0.2]},
            np.float32,
        ),
        ("abc", lambda tree: [tree % 3], -1, {}, np.float32),
        ("abc", lambda tree: [1], -1, {}, np.float32),
        ("abc", lambda tree: [1 + tree % 2], -9, {"post_transform": "SOFTMAX"}, np.float32),
        ("ab", lambda tree: [0], 0, {}, np.float32),
        ("ab", lambda tree: [0], -1, {}, np.float64),
        ("ab", lambda tree: [0], 0, {"post_transform": "LOGISTIC"}, np.float32),
        ("ab", lambda tree: [0], 0, {"base_values": [0.1]}, np.float32),
        ("ab", lambda tree: [0], -1, {"post_transform": "LOGISTIC", "base_values": [-0.1]}, np.float32),
    ],
)
def test_a_classifier_keeps_its_labels_and_scores(labels, targets_of, lowest, more, dtype):
    attributes = forest("class", targets_of, lowest) | more | {"classlabels_strings": list(labels)}
    assert_alike("TreeEnsembleClassifier", ["label", "scores"], attributes, dtype)


def test_a_leaf_that_votes_against_one_class_alone_keeps_its_label():
    attributes = forest("class", lambda tree: [0], 0, trees=2) | {"classlabels_int64s": [4, 5, 6]}
    votes = range(len(attributes["class_ids"]))
    attributes |= {"class_ids": [(i + 2) % 3 for i in votes], "class_weights": [-1.0 - i for i in votes]}
    assert_alike("TreeEnsembleClassifier", ["label", "scores"], attributes)


def test_a_large_forest_stays_within_the_budget_of_rules():
    attributes = forest("class", lambda tree: range(3), 0, trees=100, depth=8) | {
        "classlabels_int64s": [4, 5, 6]
    }
    assert len(attributes["nodes_modes"]) > 10_000
    assert_alike("TreeEnsembleClassifier", ["label", "scores"], attributes)
