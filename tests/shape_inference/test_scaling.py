"""The work of a check follows the size of the model. It is counted in calls, which load cannot skew."""

import cProfile
import pstats

import pytest

import onnxdefs
from onnxdefs import graph, types
from onnxdefs.opsets import v21 as op
from tests.support.models import parsed, types_of
from tests.support.scaling import caches, call_tree, forest, nested_loops, vocabulary


def calls_in_check(model):
    assert onnxdefs.check(model).ok
    with cProfile.Profile() as profile:
        onnxdefs.check(model)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(
    ("make", "small", "large", "most"),
    [(nested_loops, 3, 9, 12), (call_tree, 6, 12, 5), (forest, 400, 4000, 2), (vocabulary, 2000, 20000, 2)],
)
def test_a_larger_model_takes_no_more_than_its_share(make, small, large, most):
    assert calls_in_check(make(large)) <= most * calls_in_check(make(small))


def test_accepts_takes_no_more_than_its_share_for_the_symbols_of_each_cache():
    def calls(model):
        with cProfile.Profile() as profile:
            assert onnxdefs.accepts(model, dims={"B": 1, "T": 9}).example
        return pstats.Stats(profile).total_calls

    calls(caches(2))
    small = calls(caches(16))
    assert calls(caches(80)) <= 7 * small


@pytest.mark.parametrize("depth", [3, 9])
def test_the_builder_traces_a_body_once_more_for_each_loop_around_it(depth):
    x, traced = graph.input("x", types.FLOAT, ("N", 4)), []

    def nest(left, carried):
        if not left:
            traced.append(carried)
            return op.Relu(carried)
        return op.Loop(2, None, carried, body=lambda i, go, w: (go, nest(left - 1, op.Concat(w, x, axis=0))))[
            0
        ]

    assert nest(depth, x).shape == (None, 4)
    assert len(traced) <= depth + 1


def test_sharing_the_work_loses_no_dim():
    assert types_of(nested_loops(9))["y"] == [None, 3]
    assert types_of(call_tree(40))["y"] == ["N", 3]


def test_calls_with_other_types_or_attributes_get_their_own_answers():
    function = '<domain: "f", opset_import: ["": 21]> F <at> (a) => (b) { b = Concat<axis: int = @at>(a, a) }'
    nodes = "p = f.F<at = 0>(x) q = f.F<at = 1>(x) y = f.F<at = 0>(p)"
    model = parsed(f"g (float[2, 3] x) => (float[?, ?] y) {{ {nodes} }} {function}", imports='"f": 1')
    assert types_of(model) == {"p": [4, 3], "q": [2, 6], "y": [8, 3]}
