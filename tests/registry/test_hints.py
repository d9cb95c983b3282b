"""Spelling hints for unknown operators."""

import difflib
from unittest import mock

import pytest

from onnxdefs import Registry
from onnxdefs.registry.hints import explain_absence


@pytest.mark.parametrize(
    ("op_type", "meant"), [("RedceSum", "ReduceSum"), ("conv", "Conv"), ("MyGlobalAveragePool", None)]
)
def test_a_slip_gets_a_name_and_a_longer_name_does_not(op_type, meant):
    assert explain_absence(Registry.standard(), op_type, 21, "")[1] == (meant and f'did you mean "{meant}"?')


def test_simplified_layer_normalization_is_not_taken_for_a_slip():
    _, hint = explain_absence(Registry.standard(), "SimplifiedLayerNormalization", 21, "")
    assert '"LayerNormalization"' not in (hint or "")


def test_one_name_is_searched_for_once():
    registry = Registry.standard()
    with mock.patch("difflib.get_close_matches", wraps=difflib.get_close_matches) as search:
        for _ in range(3):
            explain_absence(registry, "OnlyAskedForHere", 21, "")
    assert search.call_count == 1
