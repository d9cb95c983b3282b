"""The work of a check follows the size of the model. It is counted in calls, which load cannot skew."""

import cProfile
import pstats

import pytest

import onnxdefs
from tests.support.models import parsed, types_of
from tests.support.scaling import call_tree, forest, nested_loops, vocabulary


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


def test_sharing_the_work_loses_no_dim():
    assert types_of(nested_loops(9))["y"] == [None, 3]
    assert types_of(call_tree(40))["y"] == ["N", 3]


def test_calls_with_other_types_or_attributes_get_their_own_answers():
    function = '<domain: "f", opset_import: ["": 21]> F <at> (a) => (b) { b = Concat<axis: int = @at>(a, a) }'
    nodes = "p = f.F<at = 0>(x) q = f.F<at = 1>(x) y = f.F<at = 0>(p)"
    model = parsed(f"g (float[2, 3] x) => (float[?, ?] y) {{ {nodes} }} {function}", imports='"f": 1')
    assert types_of(model) == {"p": [4, 3], "q": [2, 6], "y": [8, 3]}
