"""A model that ran still runs after `infer`, and declares nothing that is known to be false or too narrow."""

import numpy as np
import onnx
import pytest

import onnxdefs
from tests.support.flaws import flawed_copies, unsorted
from tests.support.judging import same_values, verdicts
from tests.support.models import codes_of, exported, facts_of, feeds_for, parsed, types_of
from tests.support.runtimes import run_onnxruntime


def assert_runs_alike(model, annotated, feeds):
    for optimizer in (True, False):
        expected = run_onnxruntime(model, feeds, optimizer=optimizer)
        assert same_values(run_onnxruntime(annotated, feeds, optimizer=optimizer), expected)


@pytest.mark.parametrize("name", ["unet_ts", "llama_kv_ts", "scripted_loop_if_ts", "local_functions_ts"])
def test_a_flawed_copy_gets_true_shapes_and_runs_as_the_model_does(name):
    path = exported(name)
    model, (first, second) = onnx.load(path), facts_of(path)["runs"]
    traced = {name: array.shape for name, array in feeds_for(model, first["dims"]).items()}
    clean = verdicts(path)
    for flaw, copy in flawed_copies(model, traced).items():
        assert verdicts(path, lambda _, copy=copy: onnxdefs.infer(copy)) == clean, flaw
        if not (
            flaw == "unsorted" and (model.functions or name.startswith("scripted"))
        ):  # Which never loaded.
            assert_runs_alike(model, onnxdefs.infer(copy), feeds_for(model, second["dims"]))


SHAPED = "bs = Shape<end = 2>(x) shape = Concat<axis = 0>(bs, last) r = Reshape(x, shape) s = Shape(r)"
DEAD_BRANCHES = {
    "a dim": ("d = Gather(s, last) c = Equal(d, one)", "t = Squeeze(r, last)"),
    "the data": ("d = ReduceSum<keepdims = 0>(r) m = Neg(d) c = Less(d, m)", "t = Squeeze(r, last)"),
    "a rank": ("d = Shape(s) c = Equal(d, one)", "t = Transpose<perm = [0]>(r)"),
}


@pytest.mark.parametrize("in_function", [False, True])
@pytest.mark.parametrize(("test", "dead"), DEAD_BRANCHES.values(), ids=DEAD_BRANCHES)
def test_a_branch_that_never_runs_is_given_no_shape_that_it_does_not_fit(test, dead, in_function):
    live = "b () => (e) { e = Neg(r) }"
    branch = f"{test} i = If(c) <then_branch = a () => (t) {{ {dead} }}, else_branch = {live}>"
    function = f'<domain: "local", opset_import: ["": 17]> F (r, s, last, one) => (i) {{ {branch} }}'
    middle = "i = local.F(r, s, last, one)" if in_function else branch
    model = parsed(
        "g (float[B, S, 3, 4] x) => (float[?, ?] y) <int64[1] last = {-1}, int64[1] one = {1}> "
        f"{{ {SHAPED} {middle} y = Flatten(i) }} {function * in_function}",
        17,
        '"local": 1',
    )
    assert "r" not in types_of(model)
    assert_runs_alike(model, onnxdefs.infer(model), {"x": np.ones((2, 5, 3, 4), np.float32)})


@pytest.mark.parametrize(
    ("declared", "nodes", "expected"),
    [
        ("float[N, 5] t", "t = Relu(x)", ["N", 3]),
        ("float[N] t", "t = Relu(x)", ["N", 3]),
        ("double[N, 3] t", "t = Relu(x)", ["N", 3]),
        ("float[N, 5] t, float[N, 3] t", "t = Relu(x)", ["N", 3]),
        ("float[1, 3] u, float[3, 1] t", "u = Relu(x) t = Reshape(u, s)", [None, None]),
        ("float[1, 3] u, float[1, 3] t", "u = Relu(x) t = acme.Op(u)", [None, None]),
    ],
)
def test_a_false_or_stale_declaration_gives_way(declared, nodes, expected):
    graph = f"g (float[N, 3] x, int64[2] s) => (float[?, ?] y) <{declared}> {{ {nodes} y = Relu(t) }}"
    annotated = onnxdefs.infer(parsed(graph, 21, '"acme": 1'))
    assert (types_of(annotated)["t"], types_of(annotated)["y"]) == (expected, expected)
    assert len({each.SerializeToString() for each in annotated.graph.value_info if each.name == "t"}) == 1
    assert not [code for code in codes_of(annotated) if code.startswith("declared")]


def test_a_model_still_runs_at_a_size_that_breaks_a_premise():
    half = "s = Shape<start = 2>(x) h = Div(s, two) b = Slice(x, zero, h, two) c = Neg(b) d = ReduceSum(c)"
    pooled = "e = Add(x, d) a = MaxPool<kernel_shape = [2], strides = [2]>(e) f = Softmax(a) g = Neg(f)"
    numbers = "<int64[1] zero = {0}, int64[1] two = {2}>"
    model = parsed(f"g (float[1, 1, L] x) => (float[1, 1, ?] y) {numbers} {{ {half} {pooled} y = Abs(g) }}")
    annotated = onnxdefs.infer(model)
    assert [types_of(annotated)[name][2] for name in "cfy"] == ["(L // 2)", "L // 2", "L // 2"]
    assert_runs_alike(model, annotated, {"x": np.ones((1, 1, 1), np.float32)})


def test_a_model_still_runs_with_an_empty_cache():
    steps = "b = ReduceSum<keepdims = 0>(x, axes) c = Neg(b) d = ReduceSum(c) e = Add(x, d)"
    rows = "p = Shape<start = 1, end = 2>(x) t = Concat<axis = 0>(p, rest) r = Reshape(e, t)"
    rest = "a = ReduceSum<keepdims = 0>(r, rest) f = Softmax(a) g = Neg(f) y = Abs(g)"
    numbers = "<int64[1] rest = {-1}, int64[2] axes = {0, 2}>"
    model = parsed(f"g (float[B, P, 4] x) => (float[?] y) {numbers} {{ {steps} {rows} {rest} }}")
    assert_runs_alike(model, onnxdefs.infer(model), {"x": np.ones((1, 0, 4), np.float32)})


def looping(trips, taken, given, step):
    body = f"b (int64 i, bool c, {taken} v) => (bool d, {given} w) {{ d = Identity(c) w = {step} }}"
    graph = (
        f"g (float[1, 2] x, int64 some) => (float[?, 2] y) <int64 four = {{4}}> {{ y = Loop({trips}, , x) "
    )
    return parsed(f"{graph} <body = {body}> }}")


APPEND, DOUBLE = "Concat<axis = 0>(v, x)", "Concat<axis = 0>(v, v)"


@pytest.mark.parametrize(
    ("loop", "codes"),
    [
        (("four", "float[1, 2]", "float[?, 2]", APPEND), ["declared-shape"]),
        (("four", "float[?, 2]", "float[2, 2]", APPEND), ["declared-shape"]),
        (("four", "float[1, 2]", "float[?, 2]", DOUBLE), ["declared-shape"]),
        (("some", "float[1, 2]", "float[2, 2]", APPEND), ["declared-dim"]),
        (("four", "float[7, 2]", "float[?, 2]", "Relu(v)"), ["declared-dim"]),
        (("four", "float[1, 2]", "float[1, 2]", "Relu(v)"), []),
    ],
)
def test_a_body_that_declares_the_first_trip_is_reported_and_mended(loop, codes):
    model = looping(*loop)
    assert (codes_of(model), codes_of(onnxdefs.infer(model))) == (codes, [])


def test_unsorted_nodes_lose_no_condition():
    model = onnx.load(exported("bert_ts"))
    assert [each.text for each in onnxdefs.accepts(unsorted(model)).conditions] == ["sequence <= 40"]
