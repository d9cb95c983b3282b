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


def test_json_has_the_report_and_the_files_or_else_the_refusal(cli):
    Path("out").mkdir()
    onnx.save(onnx.load(exported("convnext_dynamo")), "m.onnx", save_as_external_data=True, location="m.data")
    done = json.loads(cli("convert m.onnx --opset 13 -o out/m.onnx --format json"))
    assert (done["ok"], done["files"], done["refusal"]) == (True, ["out/m.onnx", "out/m.data"], None)
    assert done["report"][0] == "ai.onnx: opset 22 -> 13"
    shutil.copy(exported("scripted_loop_if_ts"), "m.onnx")
    done = json.loads(cli("convert m.onnx --opset 11 -o no.onnx --format json", 1))
    assert (done["ok"], done["files"], done["refusal"]["nearest_opset"]) == (False, [], 13)
    assert done["refusal"]["diagnostics"][0]["location"].startswith("node ")


def test_a_refusal_writes_nothing(cli):
    shutil.copy(exported("scripted_loop_if_ts"), "m.onnx")
    Path("out.onnx").write_text("kept")
    told = cli("convert m.onnx --opset 11 -o out.onnx", 1)
    assert "The nearest opset that works for the whole model is 13." in told
    assert Path("out.onnx").read_text() == "kept"


def test_other_numbers_write_nothing(cli):
    save_with_false_gelu("g (float[N, 8] x) => (float[N, 8] y) { y = com.microsoft.Gelu(x) }", "Y = Abs(X)")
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
        ("--opset 13 --verify --tolerance nan", "must be a number"),
        ("--opset 29 --runtime onnxruntime", "of ai.onnx, and not 29."),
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


def save_with_false_gelu(text, body):
    """The domain's folder gives one of onnxruntime's operators a false body."""
    write_domain(
        Path("mine"),
        {"Gelu/1.yaml": f"{SWIRL}function:\n  imports: {{ai.onnx: 21}}\n  body: {body}\n"},
        "com.microsoft",
        1,
    )
    onnx.save(parsed(text, imports='"com.microsoft": 1'), "m.onnx")


def test_nan_hides_no_difference(cli):
    """The sum is NaN unless every input is positive."""
    nodes = "l = Sqrt(x) s = ReduceSum(l) y = com.microsoft.Gelu(s)"
    save_with_false_gelu(f"g (float[N, 8] x) => (float[1, 1] y) {{ {nodes} }}", "Y = Neg(X)")
    assert "That is above" in cli("convert m.onnx --standard --verify --schemas mine -o out.onnx", 1)


def test_nan_alone_verifies_nothing(cli):
    onnx.save(parsed("g (float[N] x) => (float[N] y) { e = Exp(x) n = Neg(e) y = Sqrt(n) }"), "m.onnx")
    assert "gives only NaN" in cli("convert m.onnx --opset 13 --verify -o out.onnx", 2)


@pytest.mark.parametrize(("inner", "status"), [(onnx.TensorProto.FLOAT16, 0), (onnx.TensorProto.DOUBLE, 1)])
def test_the_tolerance_is_that_of_the_narrowest_type_on_the_way(inner, status, cli):
    """Gelu leaves large numbers as they are, and the body is off by 0.005."""
    nodes = f"a = Add(x, far) h = Cast<to = {inner}>(a) f = Cast<to = 1>(h) y = com.microsoft.Gelu(f)"
    text = f"g (float[N, 8] x) => (float[N, 8] y) <float far = {{10}}> {{ {nodes} }}"
    save_with_false_gelu(text, "Y = Mul(X, CastLike(const(1.005), X))")
    told = cli("convert m.onnx --standard --verify --schemas mine -o out.onnx", status)
    assert "The largest difference is 0.05" in told


@pytest.mark.parametrize(
    ("kind", "node", "shape"),
    [
        ("seq(float[N, ?])", "ConcatFromSequence<axis = 0>", "[3, 5, 3]"),
        ("optional(float[N, 2])", "OptionalGetElement", "[5, 2]"),
    ],
)
def test_an_input_need_not_be_a_tensor(kind, node, shape, cli):
    text = f"g ({kind} x, float[N] n) => (float[?, ?] y) {{ t = {node}(x) y = Gelu(t) }}"
    onnx.save(parsed(text), "m.onnx")
    assert f"x {shape}" in cli("convert m.onnx --opset 18 --verify --dim N=5 -o out.onnx")


def test_it_says_that_metadata_is_newer_than_the_lowered_ir_version(cli):
    model = parsed("g (float[N] x) => (float[N] y) { y = Relu(x) }")
    onnx.helper.set_metadata_props(model.graph.node[0], {"scope": "act"})
    onnx.save(model, "m.onnx")
    assert "is not in IR version 7. It is kept" in cli("convert m.onnx --opset 13 -o out.onnx")
    assert onnx.load("out.onnx").graph.node[0] == model.graph.node[0]
    assert "warning" not in cli("convert m.onnx --opset 22 -o out.onnx")


def test_a_successor_is_not_called_by_the_deprecated_name(cli):
    text = "g (float[1, 2] x) => (float[1, 4] y) <float[2] s = {1, 2}> { y = Upsample(x, s) }"
    onnx.save(parsed(text, 9), "m.onnx")
    assert "1 Upsample: rewritten with other operators" in cli("convert m.onnx --opset 13 -o out.onnx")
