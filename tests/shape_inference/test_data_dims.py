"""Dims that depend on data, on the trips of a loop, or on small tensors in another file."""

import json

import numpy as np
import onnx
import pytest
from click.testing import CliRunner

import onnxdefs
from onnxdefs.cli import main
from tests.support.models import codes_of, parsed, run, types_of

VECTORS = "int64[1] front = {0}, int64[1] second = {1}"


def selecting(nodes, symbol="N"):
    inputs = f"float[{symbol}] x, float[{symbol}] z"
    return parsed(f"g ({inputs}) => (float[?] y) <{VECTORS}> {{ {nodes} y = Relu(x) }}")


def listed(model, folder, *flags):
    onnx.save(model, folder / "m.onnx")
    return CliRunner().invoke(main, ["infer", str(folder / "m.onnx"), *flags]).output


def test_only_the_same_operator_on_the_same_values_shares_a_symbol():
    model = selecting(
        "a = NonZero(x) b = NonZero(z) c = NonZero(x) d = Unique(x) e, f = Unique(x) "
        "t = Concat<axis = 1>(a, b, c)"
    )
    found = {name: dims[-1] for name, dims in types_of(model).items()}
    assert [found[name] for name in "abcdef"] == ["nonzero_0", "nonzero_1", "nonzero_0", *["unique_2"] * 3]
    assert found["t"] == "2*nonzero_0 + nonzero_1"
    once = onnxdefs.infer(model)
    assert onnxdefs.infer(once, strict=True) == once


def test_a_range_of_data_gets_a_name_that_later_formulas_use():
    nodes = "a = Range(zero, n, one) y = Concat<axis = 0>(a, a)"
    model = parsed(f"g (int64 n) => (int64[?] y) <int64 zero = {{0}}, int64 one = {{1}}> {{ {nodes} }}")
    assert types_of(model) == {"a": ["range_0"], "y": ["2*range_0"]}


def test_a_made_up_name_is_not_that_of_an_input():
    assert types_of(selecting("a = NonZero(x)", "nonzero_0"))["a"] == [1, "nonzero_1"]


def test_two_calls_of_a_function_share_no_count():
    function = '<domain: "f", opset_import: ["": 21]> F (v) => (w) { w = Unique(v) }'
    nodes = "a = f.F(x) b = f.F(z) y = Concat<axis = 0>(a, b)"
    model = parsed(f"g (float[N] x, float[N] z) => (float[?] y) {{ {nodes} }} {function}", imports='"f": 1')
    assert types_of(model)["y"] == [None]


def test_the_bounds_of_a_count_decide_rules():
    counting = "a = Unique(x) k = Shape(a) "
    assert types_of(selecting(counting + "t = Slice(z, front, k)"))["t"] == ["unique_0"]
    too_many = counting + "n = Shape(x) more = Add(n, second) t, i = TopK(a, more)"
    assert [code.partition("/")[0] for code in codes_of(selecting(too_many))] == ["TopK"]


def test_the_listing_gives_the_bounds(tmp_path):
    model = selecting("a = NonZero(x)")
    assert "nonzero_0 depends on the data, and is from 0 to N." in listed(model, tmp_path)
    found = json.loads(listed(model, tmp_path, "--format", "json"))
    assert found["data_dims"] == [{"name": "nonzero_0", "least": 0, "most": "N"}]


def looping(step, again="Identity(c)"):
    """A loop of N trips that puts `x` into a sequence, and does `step` to a copy of `x`."""
    body = f"""b (int64 i, bool c, seq(float) items, float[1, 2] rows)
        => (bool d, seq(float) more, float[?, 2] next) {{
        d = {again} more = SequenceInsert(items, x) {step} }}"""
    nodes = f"""s = Shape<end = 1>(x) n = Squeeze(s) none = SequenceEmpty()
        all, t = Loop(n, yes, none, x) <body = {body}>
        stacked = ConcatFromSequence<axis = 0, new_axis = 1>(all) y = ConcatFromSequence<axis = 0>(all)"""
    return parsed(f"g (float[N, 2] x, bool go) => (float[?, 2] y) <bool yes = {{1}}> {{ {nodes} }}")


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (looping("next = Concat<axis = 0>(rows, x)"), ["N*N + N", "N", "N*N"]),
        (looping("next = Concat<axis = 0>(rows, rows)"), [None, "N", "N*N"]),
        (looping("next = Concat<axis = 0>(rows, x)", "Identity(go)"), [None, None, None]),
    ],
)
def test_what_grows_evenly_in_a_loop_has_a_formula(model, expected):
    found = types_of(model)
    assert [found[name][0] for name in ("t", "stacked", "y")] == expected


def test_the_formula_of_a_loop_is_what_runs():
    model = onnxdefs.infer(looping("next = Concat<axis = 0>(rows, x)"))
    model.graph.output.extend(info for info in model.graph.value_info if info.name in ("t", "stacked"))
    results = run(model, x=np.zeros((3, 2), np.float32), go=np.array(True))
    formulas = [info.type.tensor_type.shape.dim[0].dim_param for info in model.graph.output]
    assert [eval(text, {"N": 3}) for text in formulas] == list(map(len, results))


def test_values_in_subgraphs_and_in_each_call_are_listed_on_request(tmp_path):
    function = '<domain: "f", opset_import: ["": 21]> F (v) => (w) '
    function += "{ inner = Relu(v) w = Concat<axis = 0>(inner, v) }"
    branch = "b () => (float[?] p) { p = f.F(a) }"
    nodes = (
        f"a = f.F(x) y = If(c) <then_branch = {branch}, else_branch = e () => (float[?] q) {{ q = Relu(a) }}>"
    )
    model = parsed(f"g (float[N] x, bool c) => (float[?] y) {{ {nodes} }} {function}", imports='"f": 1')
    values = json.loads(listed(model, tmp_path, "--all", "--format", "json"))["values"]
    inner = [(each["shape"], "then_branch" in each["location"]) for each in values if each["name"] == "inner"]
    assert inner == [(["N"], False), (["2*N"], True)]
    assert "else_branch" in listed(model, tmp_path, "--all")
    assert "inner" not in listed(model, tmp_path)


@pytest.mark.parametrize("in_attribute", [False, True])
def test_a_small_tensor_is_read_from_external_data(tmp_path, in_attribute):
    model, path = (
        parsed("g (float[N, 6] x) => (float[?, ?, ?] y) { y = Reshape(x, to) }"),
        tmp_path / "m.onnx",
    )
    target = onnx.numpy_helper.from_array(np.array([0, 2, 3]), "to")
    if in_attribute:
        model.graph.node.insert(0, onnx.helper.make_node("Constant", [], ["to"], value=target))
    else:
        model.graph.initializer.append(target)
    onnx.save(
        model, path, save_as_external_data=True, location="data", size_threshold=0, convert_attribute=True
    )
    assert types_of(path)["y"] == ["N", 2, 3]
    assert np.array([0, 2, 3]).tobytes() not in onnxdefs.infer(path).SerializeToString()
    assert types_of(model)["y"] == [None] * 3
    (tmp_path / "data").write_bytes(b"short")
    assert types_of(path)["y"] == [None] * 3
    assert codes_of(path) == ["external-data"]
