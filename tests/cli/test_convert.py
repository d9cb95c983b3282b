"""`onnxdefs convert`, and the commands that point to it."""

import json
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest

from tests.support.models import exported, parsed, run
from tests.support.schemas import SWIRL, write_domain


def test_it_says_what_changed_and_verifies_it(cli):
    Path("out").mkdir()
    onnx.save(onnx.load(exported("convnext_dynamo")), "m.onnx", save_as_external_data=True, location="m.data")
    told = cli("convert m.onnx --opset 13 --verify -o out/m.onnx")
    assert "ai.onnx: opset 22 -> 13\nIR version: 10 -> 7\n" in told
    assert " Gelu: replaced by its body\n" in told
    assert "ReduceMean: axes became an attribute" in told
    assert float(told.partition("The largest difference is ")[2].partition(",")[0]) < 1e-4
    onnx.checker.check_model("out/m.onnx", full_check=True)


def test_a_refusal_writes_nothing(cli):
    shutil.copy(exported("scripted_loop_if_ts"), "m.onnx")
    Path("out.onnx").write_text("kept")
    told = cli("convert m.onnx --opset 11 -o out.onnx", 1)
    assert "The nearest opset that works for the whole model is 13." in told
    assert Path("out.onnx").read_text() == "kept"


def test_other_numbers_write_nothing(cli):
    """The domain's folder gives one of onnxruntime's operators a false body."""
    false_body = SWIRL + "function:\n  imports: {ai.onnx: 21}\n  body: Y = Abs(X)\n"
    write_domain(Path("mine"), {"Gelu/1.yaml": false_body}, "com.microsoft", 1)
    text = "g (float[N, 8] x) => (float[N, 8] y) { y = com.microsoft.Gelu(x) }"
    onnx.save(parsed(text, imports='"com.microsoft": 1'), "m.onnx")
    told = cli("convert m.onnx --standard --verify --dim N=5 --schemas mine -o out.onnx", 1)
    assert "x [5, 8]" in told
    assert 'in "y". That is above' in told
    assert not Path("out.onnx").exists()


def test_a_model_that_the_runtime_lacks_is_held_to_the_reference(cli):
    onnx.save(parsed("g (int16[N] x, int16[N] z) => (int16[N] y) { y = Max(x, z) }"), "m.onnx")
    assert "onnx.reference and onnxruntime" in cli(
        "convert m.onnx --runtime onnxruntime --verify -o out.onnx"
    )
    assert run(onnx.load("out.onnx"), x=np.int16([1, 5]), z=np.int16([2, -7]))[0].tolist() == [2, 5]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("", "Say where to"),
        ("--opset latest", "is not an opset"),
        ("--opset 13 --opset ai.onnx=14", "two opsets"),
        ("--opset 99", "its opsets are 1 to"),
        ("--opset 13 --dim N=2", "go with --verify"),
        ("--opset 13 --verify --dim M=2", "Cannot verify"),
        ("--runtime nowhere", "nowhere"),
    ],
)
def test_unusable_arguments_are_named(arguments, words, cli):
    onnx.save(parsed("g (float[N] x) => (float[N] y) { y = Relu(x) }"), "m.onnx")
    assert words in cli(f"convert m.onnx -o out.onnx {arguments}", 2)
    assert not Path("out.onnx").exists()


def test_diff_shows_the_migration_of_its_direction(cli):
    assert "set num_outputs = output_count" in cli("diff Split 17 18")
    moves = json.loads(cli("diff Split 18 11 --format json"))["operators"][0]["migrations"]
    assert [(each["version"], each["direction"]) for each in moves] == [(18, "down"), (13, "down")]


def test_opsets_points_to_it(cli):
    assert "onnxdefs convert" in cli(f"opsets {exported('bert_ts')}")


def test_random_operators_draw_alike(cli):
    text = "g (float[N] x) => (float[N] y) { t = Gelu(x) r = RandomNormalLike(t) y = Add(t, r) }"
    onnx.save(parsed(text), "m.onnx")
    assert "Wrote" in cli("convert m.onnx --opset 13 --verify -o out.onnx")
