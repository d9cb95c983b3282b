"""A formula is true at every size that `accepts` allows, and `check` refuses no model that runs."""

import json

import numpy as np
import onnx
import pytest
from click.testing import CliRunner

import onnxdefs
from onnxdefs.cli import main
from onnxdefs.registry.default import default_registry
from tests.support.formulas import false_formulas
from tests.support.judging import WRONG, judge
from tests.support.models import ROOT, codes_of, parsed, types_of
from tests.support.sizes import session_for, trial

WINDOWS = ROOT / "tests/data/on_runtimes/window-mask-traced-at-one-size.onnx"
NUMBERS = "<int64[1] zero = {0}, int64[1] one = {1}, int64[1] two = {2}, int64[1] rest = {-1}>"
SECOND = "s = Shape(x) n = Gather(s, one)"


def model_of(shape, nodes, opset=21):
    return parsed(f"g (float[{shape}] x) => (int64 out) {NUMBERS} {{ {nodes} out = Size(y) }}", opset)


def pool(operator, attributes):
    return "2, 3, N", f"y = {operator}<{attributes}>(x)"


def reshape(entry, target="t = Concat<axis = 0>(d, rest)", options=""):
    return "2, N, 6", f"{SECOND} {entry} {target} y = Reshape{options}(x, t)"


ODD = "d = Mod(n, two)"
AT_THE_EDGE = {
    "a window of two": pool("MaxPool", "kernel_shape = [2], strides = [2]"),
    "a long window": pool("AveragePool", "kernel_shape = [5], strides = [3]"),
    "a dilated window": pool("MaxPool", "kernel_shape = [3], strides = [2], dilations = [2]"),
    "a padded window": pool("LpPool", "kernel_shape = [5], strides = [4], pads = [1, 0]"),
    "a window that rounds up": pool("MaxPool", "kernel_shape = [4], strides = [3], ceil_mode = 1"),
    "an empty cache": reshape("d = Identity(n)"),
    "a remainder": reshape(ODD),
    "a quotient": reshape("d = Div(n, two)"),
    "a difference": reshape("d = Sub(n, two)"),
    "a difference beside numbers": reshape("d = Sub(n, two)", "t = Concat<axis = 0>(two, d, two)"),
    "a difference under allowzero": reshape(
        "d = Sub(n, two)", "t = Concat<axis = 0>(d, two)", "<allowzero = 1>"
    ),
}


@pytest.mark.parametrize(("shape", "nodes"), AT_THE_EDGE.values(), ids=AT_THE_EDGE)
def test_a_size_is_told_to_fit_to_fail_or_to_break_only_a_premise(shape, nodes):
    model = model_of(shape, nodes)
    assert onnxdefs.check(model).ok
    [claim] = (each.type for each in onnxdefs.infer(model).graph.value_info if each.name == "y")
    probe = onnx.ModelProto.FromString(model.SerializeToString())
    probe.graph.output.add(name="y")
    session = session_for(probe)
    for size in range(9):
        found = onnxdefs.accepts(model, dims={"N": size})
        try:
            [y] = session.run(["y"], {"x": np.ones(eval(shape, {"N": size}), np.float32)})
        except Exception:
            assert size == 0 or not found.ok
            continue
        assert found.ok or found.only_premises_fail
        assert not found.ok or judge(claim, y, {"N": size}) != WRONG


@pytest.mark.parametrize("name", ["Reshape", "MaxPool", "AveragePool", "LpPool", "Slice", "Range"])
def test_the_formulas_of_every_version_agree_with_its_rules_on_numbers(name):
    assert [each for schema in default_registry().history(name) for each in false_formulas(schema, 2)] == []


def test_a_premise_is_listed_at_its_node_and_keeps_the_formula_plain():
    model = model_of(*AT_THE_EDGE["a window of two"])
    [premise] = onnxdefs.accepts(model).premises
    assert (premise.text, premise.code, premise.op_type) == ("N >= 2", "premise", "MaxPool")
    assert types_of(model)["y"] == [2, 3, "N // 2"]


def test_the_command_tells_a_broken_premise_from_a_failure(tmp_path):
    onnx.save(
        model_of("2, 3, N", "y = MaxPool<kernel_shape = [5], strides = [2]>(x)"), path := tmp_path / "m.onnx"
    )
    fails, doubtful, fits = (
        CliRunner().invoke(main, ["accepts", str(path), "--dim", f"N={n}"]) for n in (1, 4, 5)
    )
    assert [each.exit_code for each in (fails, doubtful, fits)] == [1, 1, 0]
    assert ["may run at the given sizes" in each.output for each in (fails, doubtful)] == [False, True]


@pytest.mark.parametrize(
    ("entry", "reader"),
    [
        (ODD, "y = Gather(r, one)"),
        ("c = Min(n, two) d = Div(c, two)", "y = Gather(r, one)"),
    ],
)
def test_a_model_that_runs_only_where_an_entry_is_zero_is_not_refused(entry, reader):
    model = model_of("2, N, 6", f"{SECOND} {entry} t = Concat<axis = 0>(d, rest) r = Reshape(x, t) {reader}")
    runs = trial(model, [{"N": size} for size in range(1, 5)])
    assert codes_of(model) == []
    assert runs[True, True] and not (runs[True, False] or runs[False, True])


def test_a_model_that_runs_only_with_an_empty_cache_gets_a_warning():
    weights = "none = Concat<axis = 0>(zero, one) w = ConstantOfShape(none)"
    model = model_of(
        "2, N", f"{SECOND} t = Concat<axis = 0>(n, rest) r = Reshape(x, t) {weights} y = MatMul(r, w)"
    )
    assert session_for(model).run(None, {"x": np.ones((2, 0), np.float32)}) == [2]
    [found] = onnxdefs.check(model).diagnostics
    assert (found.severity, "N is 0" in found.hint) == ("warning", True)
    assert not onnxdefs.accepts(model, dims={"N": 2}).ok


COUNT = "found = NonZero(x) rows = Transpose(found) s = Shape(rows) n = Gather(s, zero)"


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("n, two", ["nonzero_0", 2]),
        ("two, n", [2, "nonzero_0"]),
        ("one, n, rest", [1, "reshape_1", "reshape_2"]),
    ],
)
def test_a_count_of_data_is_no_premise(target, expected):
    model = model_of("N, 3", f"{COUNT} t = Concat<axis = 0>({target}) y = Reshape(rows, t)")
    assert (types_of(model)["y"], onnxdefs.accepts(model).premises) == (expected, [])


def test_a_branch_that_does_not_run_needs_no_premise():
    cached = "a () => (float[?, ?] p) { t = Concat<axis = 0>(n, rest) p = Reshape(x, t) }"
    empty = "b () => (float[?, ?] q) { q = Flatten(x) }"
    nodes = f"{SECOND} c = Greater(n, zero) y = If(c) <then_branch = {cached}, else_branch = {empty}>"
    assert onnxdefs.accepts(model_of("2, N, 6", nodes), dims={"N": 0}).ok


def test_a_mask_that_was_traced_at_one_size_gets_true_conditions():
    model, found = onnx.load(WINDOWS), onnxdefs.accepts(WINDOWS)
    grid = trial(model, [{"H": h, "W": w} for h in range(1, 18) for w in range(1, 18)])
    assert (grid[True, False], grid[False, True]) == ([], [])
    assert (found.premises, {each.node for each in found.conditions}) == ([], {"cut", "group"})
    failing = json.loads(WINDOWS.with_suffix(".json").read_text())["sizes"]["fail"]
    answers = [onnxdefs.accepts(model, dims=sizes) for sizes in failing]
    assert not any(each.ok or each.only_premises_fail for each in answers)
    offered = [found.example, *(sizes | each.nearest for sizes, each in zip(failing, answers, strict=True))]
    assert trial(model, offered)[True, True] == offered
