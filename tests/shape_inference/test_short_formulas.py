"""Formulas stay short, and say what they said."""

import itertools

import pytest

from onnxdefs.shape_inference.formulas import read_formula
from onnxdefs.values.dims import broadcast
from onnxdefs.values.polynomials import symbol
from tests.support.models import parsed, types_of

NAMES = ("height", "width", "batch")


def dim_of(text):
    return read_formula(text, {name: symbol(name) for name in NAMES}, {})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(height // 4 + 1) * (width // 4 + 1)", "(height // 4 + 1)*(width // 4 + 1)"),
        ("(height - 2) * batch * (2*width + 6)", "2*batch*(height - 2)*(width + 3)"),
        ("(1 - height) * (width + 1) * (batch // 2)", "-(batch // 2)*(height - 1)*(width + 1)"),
        ("(height + 1) * (width + 1)", "height*width + height + width + 1"),
        ("(height + 1) * (width + 1) * batch + 1", None),
        ("max(max(height - 1, 0) // 4 - 1, 0) // 2", "max((height + 3) // 8 - 1, 0)"),
        ("height + (7 - height % 7) % 7", "7*((height + 6) // 7)"),
        ("height - height % 4", "4*(height // 4)"),
        ("height + 8 - height % 8", "8*(height // 8) + 8"),
        ("(height % 14 + width) % 7", "(height + width) % 7"),
        ("(height % 6) % 4", "(height % 6) % 4"),
        ("max(height - 3, 0) + min(height, 3)", "height"),
        ("max(height - 3, 0) + min(height, 2)", None),
        ("min(min(height, 9) + 1, width)", "min(height + 1, width, 10)"),
    ],
)
def test_a_formula_is_written_in_a_short_form_with_the_same_value(text, expected):
    short = str(dim_of(text))
    assert expected in (None, short)
    assert dim_of(short) is dim_of(text)
    for sizes in itertools.product((0, 1, 2, 5, 13, 40), repeat=3):
        numbers = dict(zip(NAMES, sizes, strict=True))
        assert eval(short, numbers) == eval(text, numbers)


@pytest.mark.parametrize("raised", ["max(height - 1, 0) + 1", "max(height, 1)"])
def test_a_dim_absorbs_its_own_maximum_with_one(raised):
    assert str(broadcast(dim_of(raised), dim_of("height"))) == "height"


def test_branches_that_round_differently_do_not_nest_broadcasts():
    stage = """a{0} = MaxPool<kernel_shape = [2], strides = [2]>(x{0})
        b{0} = AveragePool<kernel_shape = [3], strides = [2], pads = [1, 1]>(x{0}) x{1} = Add(a{0}, b{0})"""
    nodes = " ".join(stage.format(index, index + 1) for index in range(5))
    model = parsed(f"g (float[1, 1, H] x0) => (float[1, 1, ?] x5) {{ {nodes} }}")
    assert types_of(model)["x5"] == [1, 1, "(H + 31) // 32"]
