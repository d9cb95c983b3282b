"""Input dims without a plain name, and giving numbers to symbols."""

import numpy as np
import pytest

import onnxdefs
from tests.support.models import codes_of, parsed, types_of


def flattening(*dims):
    """A model that flattens the input `x`, whose dims are numbers, names or None."""
    model = parsed("g (float x) => (float[?, ?] y) { y = Flatten(x) }")
    for dim in dims:
        entry = model.graph.input[0].type.tensor_type.shape.dim.add()
        if dim is not None:
            setattr(entry, "dim_param" if isinstance(dim, str) else "dim_value", dim)
    return model


@pytest.mark.parametrize(
    ("dims", "expected"),
    [
        ((None, 3, None), ['dim("x", 0)', '3*dim("x", 2)']),
        ((-1, "?", "?"), ['dim("x", 0)', 'dim("x", 1)*dim("x", 2)']),
        (("p2o.D.0", 2, "p2o.D.1"), ["p2o.D.0", '2*dim("p2o.D.1")']),
        (("min", 2, "min"), ["min", '2*dim("min")']),
        ((1, 2, 'a"b\\'), [1, "2*dim('a\"b\\\\')"]),
        ((1, 2, "\N{MICRO SIGN}"), [1, '2*dim("\N{MICRO SIGN}")']),
    ],
)
def test_every_input_dim_is_a_symbol_and_no_input_is_renamed(dims, expected):
    model = flattening(*dims)
    assert types_of(model)["y"] == expected
    once = onnxdefs.infer(model)
    assert once.graph.input == model.graph.input
    assert onnxdefs.infer(once, strict=True) == once


def test_a_declared_minus_one_is_not_given_back():
    model = parsed("g (float[4] x, int64[2] s) => (float[-1, 2] y) { y = Reshape(x, s) }")
    assert types_of(model)["y"][0] is None


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ({"shapes": {"x": (2, 3, 4, 5)}}, [2, 60]),
        ({"shapes": {"x": np.array([2, 3, 4, 5])}}, [2, 60]),
        ({"shapes": {"x": (None, 3, 4, None)}}, ["a.b", '12*dim("x", 3)']),
        ({"dims": {"?": 2, "a.b": 1}}, [1, 12]),
        ({"dims": {'dim("x", 2)': 2, 'dim("a.b")': 1}}, [1, '6*dim("x", 3)']),
    ],
)
def test_symbols_are_bound_by_name_or_by_shape(sizes, expected):
    assert types_of(flattening("a.b", 3, "?", "?"), **sizes)["y"] == expected


def test_bound_inputs_get_their_numbers_and_keep_their_other_names():
    bound = onnxdefs.infer(flattening(-1, "?", "?", "N"), shapes={"x": (None, 4, None, None)})
    assert bound.graph.input == flattening(-1, 4, "?", "N").graph.input


def test_a_shape_gives_a_rank_to_an_input_that_has_none():
    model = flattening()
    model.graph.input[0].type.tensor_type.ClearField("shape")
    assert types_of(model, shapes={"x": (2, None, 4)})["y"] == [2, '4*dim("x", 1)']


def test_a_number_for_a_named_sum_binds_the_symbol_that_is_left():
    model = flattening("new", "past", "past + new")
    assert types_of(model, shapes={"x": (None, 5, 12)})["y"] == [7, 60]


@pytest.mark.parametrize(
    ("sizes", "words"),
    [
        ({"shapes": {"X": (1,)}}, 'no input "X"; did you mean "x"'),
        ({"shapes": {"x": (1, 3)}}, "has 2 dims"),
        ({"shapes": {"x": 4}}, "must be a list of sizes"),
        ({"shapes": {"x": (1, 4, 1, 1)}}, "fixed at 3"),
        ({"shapes": {"x": (1, 3, 2, 1)}}, "both are N"),
        ({"shapes": {"x": (1, 3, 1, -1)}}, "from 0 to"),
        ({"shapes": {"x": (1, 3, 1, 1)}, "dims": {"N": 2}}, 'the dim "N" is 2'),
        ({"dims": {"height": 2}}, r'symbols are: "N", dim\("x", 3\)'),
    ],
)
@pytest.mark.parametrize("function", [onnxdefs.infer, onnxdefs.check])
def test_sizes_that_do_not_fit_the_inputs_are_refused(function, sizes, words):
    with pytest.raises(ValueError, match=words):
        function(flattening("N", 3, "N", None), **sizes)


def test_a_model_is_checked_at_the_given_sizes():
    model = parsed("g (float[?] x, float[4] z) => (float[?] y) { y = Add(x, z) }")
    found = [codes_of(model, shapes={"x": [size]}) for size in (1, 4, 5)]
    assert found == [[], [], ["not-broadcastable"]]
