"""Choosing what to expand, where the standard and com.microsoft have an operator of one name."""

import pytest

import onnxdefs
from onnxdefs.rewriting.expansion import Expansion
from tests.support.models import parsed
from tests.support.operators import REGISTRY, operator_id

OURS, THEIRS, ALONE = "Gelu", "com.microsoft.Gelu", "com.microsoft.FastGelu"


def model():
    text = f"g (float[2] x) => (float[2] y) {{ a = {OURS}(x) b = {THEIRS}(a) y = {ALONE}(b) }}"
    return parsed(text, imports='"com.microsoft": 1')


@pytest.mark.parametrize(
    ("options", "left"),
    [
        ({}, set()),
        ({"only": ["Gelu"]}, {THEIRS, ALONE}),
        ({"only": ["ai.onnx.Gelu"]}, {THEIRS, ALONE}),
        ({"only": [THEIRS]}, {OURS, ALONE}),
        ({"only": ["FastGelu"]}, {OURS, THEIRS}),
        ({"keep": ["Gelu"]}, {OURS, THEIRS}),
        ({"keep": [THEIRS]}, {THEIRS}),
    ],
)
def test_a_name_chooses_by_domain(options, left):
    nodes = onnxdefs.expand(model(), **options).graph.node
    assert {operator_id(node.op_type, node.domain) for node in nodes} & {OURS, THEIRS, ALONE} == left


def test_namesakes_are_counted_apart():
    expansion = Expansion(model(), REGISTRY, [OURS, THEIRS], [])
    expansion.run()
    assert expansion.inlined == {OURS: 1, THEIRS: 1}


@pytest.mark.parametrize(("first", "hints"), [(OURS, 0), ("Relu", 1)])
def test_a_bare_name_that_inlines_nothing_points_to_its_namesake(first, hints):
    both = model()
    both.graph.node[0].op_type = first
    expansion = Expansion(both, REGISTRY, ["Gelu"], [])
    expansion.run()
    assert expansion.remarks == [f"To inline {THEIRS}, name it with its domain."] * hints
