"""What changes between two versions."""

import pytest

import onnxdefs
from tests.support.models import exported


@pytest.mark.parametrize(
    ("operator", "old", "new", "line"),
    [
        ("Resize", 11, 19, "attribute antialias: int"),
        ("Resize", 11, 19, "values of coordinate_transformation_mode: half_pixel_symmetric"),
        ("Resize", 11, 13, "input roi: required, at position 1 -> optional, at position 1"),
        ("ReduceMean", 13, 18, "attribute axes became an input"),
        ("ReduceMean", 18, 13, "input axes became an attribute"),
        ("Softmax", 12, 13, "default of axis: 1 -> -1"),
        ("Relu", 6, 13, "types of X, Y: bfloat16"),
        ("Upsample", 9, 10, "operator deprecation"),
    ],
)
def test_a_diff_has(operator, old, new, line):
    assert line in map(str, onnxdefs.diff(operator, old, new).differences)


def test_the_notes_mark_a_change_of_meaning():
    assert any(note.alters_result_when for note in onnxdefs.diff("Softmax", 12, 13).notes)
    assert not any(note.alters_result_when for note in onnxdefs.diff("Relu", 6, 14).notes)


def test_opsets_are_compared_whole_or_for_one_model():
    whole = {each.name: each for each in onnxdefs.diff_opsets(17, 21)}
    assert (whole["Gelu"].old_version, whole["Gelu"].new_version) == (None, 20)
    assert "Conv" not in whole
    used = {each.name for each in onnxdefs.diff_opsets(17, 21, model=exported("bert_ts"))}
    assert {"Reshape", "Cast"} <= used < whole.keys() - {"Resize"}
