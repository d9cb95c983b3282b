"""What real tools leave in a model: `convert` and `expand` mend it, and say so."""

import numpy as np
import onnx
import pytest
from onnx import helper

import onnxdefs
from onnxdefs import ConversionError
from tests.support import flaws, runtimes
from tests.support.converting import converted, fault_in, random_feeds, recorded_feeds
from tests.support.models import exported, facts_of, feeds_for, parsed, run

BRANCHES = (
    "y = If(c) <then_branch = a () => (float[N, 3] p) { t = Relu(x) p = local.F(t) }, "
    "else_branch = b () => (float[N, 3] q) { q = Neg(x) }>"
)
FUNCTION = '<domain: "local", opset_import: ["": 14]> F (a) => (b) { u = Neg(a) b = Trilu(u) }'


def plain(declared="", y="float[N, 3]"):
    stored = f"<float[3] w = {{1, 2, 3}}{declared and ', '}{declared}>"
    return parsed(
        f"g (float[N, 3] x) => ({y} y) {stored} {{ [m] a = Add(x, w) [n] y = Elu<alpha = 2.0>(a) }}", 14
    )


def nested():
    return parsed(
        f"g (float[N, 3] x, bool c) => (float[N, 3] y) {{ {BRANCHES} }} {FUNCTION}", 14, '"local": 1'
    )


def edited(edit, model=None):
    edit(model := model or plain())
    return model


def twice(pick):
    return edited(lambda model: pick(model).append(pick(model)[-1]))


def with_stale_function():
    stale = helper.make_tensor_value_info("u", 1, [1, 3])
    return edited(lambda model: model.functions[0].value_info.append(stale), nested())


FLAWS = {
    "1 doubled declaration: dropped": (plain("float[N, 3] a, float[N, 3] a"), plain()),
    "1 doubled value: dropped": (twice(lambda model: model.graph.initializer), plain()),
    "1 doubled setting: dropped": (twice(lambda model: model.graph.node[1].attribute), plain()),
    "1 doubled node name": (edited(lambda model: setattr(model.graph.node[1], "name", "m")), plain()),
    "1 nameless graph": (edited(lambda model: model.graph.ClearField("name")), plain()),
    "1 empty declaration": (edited(lambda model: model.graph.value_info.add()), plain()),
    "1 undeclared output": (edited(lambda model: model.graph.output[0].ClearField("type")), plain()),
    r'1 false declaration: corrected \("a"': (plain("float[N, 4] a"), plain()),
    r'2 false declarations: corrected \("a", "y"': (plain("float16[N, 3] a", "float16[N, 3]"), plain()),
    r'1 false declaration: corrected \("y"': (plain(y="float[3]"), plain()),
    r'1 stale declaration: widened \("y"': (plain(y="float[1, 3]"), plain()),
    r'1 stale declaration: widened \("u"': (with_stale_function(), nested()),
    "2 unsorted graphs: sorted": (flaws.unsorted(nested()), nested()),
}


@pytest.mark.parametrize(
    "rewrite", [lambda model: onnxdefs.convert(model, 13), onnxdefs.expand], ids=["convert", "expand"]
)
@pytest.mark.parametrize("words", FLAWS)
def test_a_flaw_is_mended_and_listed(words, rewrite):
    flawed, clean = FLAWS[words]
    with pytest.warns(UserWarning, match=f"Mended {words}"):
        result = rewrite(flawed)
    assert result.graph.output == clean.graph.output
    assert fault_in(result, clean, random_feeds(clean)) is None


@pytest.mark.parametrize("name", ["bert_ts", "scripted_loop_if_ts", "local_functions_ts"])
def test_a_flawed_copy_of_an_exported_model_keeps_its_numbers(name):
    model, feeds = onnx.load(path := exported(name)), recorded_feeds(path)
    shapes = {name: each.shape for name, each in feeds_for(model, facts_of(path)["runs"][1]["dims"]).items()}
    copies = flaws.flawed_copies(model, shapes)
    assert {
        flaw: fault_in(converted(each, 13), model, feeds) for flaw, each in copies.items()
    } == dict.fromkeys(copies)


@pytest.mark.parametrize("first", ["a = Relu(x)", "a = Reshape(x, sizes)"])
def test_a_new_shape_node_is_not_folded_to_a_stale_size(first):
    """After the Reshape, nothing shows that the declaration is stale."""
    graph = "g (float[S, S] x, int64[2] sizes) => (float[?, ?] y) <float[1, 1] a>"
    result = converted(parsed(f"{graph} {{ {first} y = Trilu(a) }}", 14), 13)
    assert run(result, x=np.ones((2, 2), "f"), sizes=np.array([2, 2]))[0].tolist() == [[1, 1], [0, 1]]


def test_a_body_does_not_read_a_stale_batch_size():
    model = parsed(
        "g (float[B, 4, 3] x, float[4] s) => (float[B, 4, 3] y) <float[1, 4, 3] a> "
        "{ a = Relu(x) y = GroupNormalization<num_groups = 2>(a, s, s) }"
    )
    with pytest.warns(UserWarning, match="stale"):
        result = onnxdefs.expand(model)
    del model.graph.value_info[:]
    assert fault_in(result, model, random_feeds(model)) is None


def test_a_shadowing_input_is_renamed():
    model = parsed(
        "g (int64 n, float[2] v) => (float[2] y) { y = Loop(n, , v) <body = b (int64 i, bool go, float[2] v) "
        "=> (bool on, float[2] u) { on = Identity(go) u = Add(v, v) }> }"
    )
    result = converted(model, 13)
    assert onnxdefs.check(result).diagnostics == []
    assert run(result, n=np.array(3), v=np.ones(2, "f"))[0].tolist() == [8, 8]


def test_a_missing_import_with_one_opset_is_added():
    model = parsed("g (float[2] x) => (float[2] y) { y = com.microsoft.Gelu(x) }")
    assert fault_in(converted(model, 21, standard=True), model, random_feeds(model)) is None


def test_an_input_without_a_rank_is_no_obstacle():
    model = edited(lambda model: model.graph.input[0].type.tensor_type.ClearField("shape"))
    assert converted(model, 21).graph.input == model.graph.input


@pytest.mark.parametrize(
    "model",
    [
        edited(lambda model: model.graph.initializer.add(name="w", data_type=1, dims=[1], float_data=[0])),
        edited(lambda model: model.graph.node[1].attribute.append(helper.make_attribute("alpha", 3.0))),
        parsed("g (float[2] x) => (float[2] y) { a = Add(x, y) y = Neg(a) }"),
    ],
    ids=["two values", "two settings", "a cycle"],
)
def test_a_flaw_that_leaves_doubt_is_refused(model):
    with pytest.raises(ConversionError, match="not valid"):
        converted(model, 13)


def test_a_scan_body_gets_the_rank_of_its_output():
    model = parsed(
        "g (float[T, N] x) => (float[T, N] y) { y = Scan<num_scan_inputs = 1, "
        "body = b (float[] v) => (float[] o) { s = Shape(v) o = Reshape(v, s) }>(x) }",
        14,
    )
    assert fault_in(converted(model, 13), model, random_feeds(model)) is None


@pytest.mark.parametrize(
    "command", [lambda path: onnxdefs.convert(path, 13), onnxdefs.expand], ids=["convert", "expand"]
)
def test_external_data_that_is_cut_short_is_refused(command, tmp_path):
    model = plain()
    model.graph.initializer[0].CopyFrom(onnx.numpy_helper.from_array(np.ones(3, "f"), "w"))
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, size_threshold=0, location="w.data")
    (tmp_path / "w.data").write_bytes(b"1234")
    with pytest.raises(ValueError, match="has 4 bytes"):
        command(tmp_path / "m.onnx")


@pytest.mark.parametrize("words", FLAWS)
def test_a_flaw_is_an_error_under_onnxruntime_only_if_that_fails(words):
    flawed, clean = FLAWS[words]
    answer = runtimes.run_onnxruntime(flawed, random_feeds(clean), optimizer=True)
    assert onnxdefs.check(flawed, runtime="onnxruntime").ok == (answer.error is None)
