"""`accepts` gives the conditions on a model's input sizes, and they agree with what onnxruntime does."""

import json
import random

import numpy as np
import onnx
import pytest
from click.testing import CliRunner

import onnxdefs
from onnxdefs import graph, types
from onnxdefs.cli import main
from onnxdefs.opsets import v21 as op
from tests.support.models import MODELS, MORE_MODELS, codes_of, exported, parsed, types_of
from tests.support.sizes import trial


def texts(model, **options):
    return [each.text for each in onnxdefs.accepts(model, **options).conditions]


def graph_of(inputs, nodes):
    return parsed(f"g ({inputs}) => (int64 out) {{ {nodes} out = Size(y) }}")


FOURS = "s = Constant<value_ints = [-1, 4]>()"
PLAIN = {
    "equal dims": ("float[2, A] a, float[B, 3] b", "y = MatMul(a, b)", ["A == B"]),
    "a dim that a weight fixes": ("float[N, C] a, float[8, 3] b", "y = MatMul(a, b)", ["C == 8"]),
    "broadcasting": ("float[A] a, float[5] b", "y = Add(a, b)", ["A in (1, 5)"]),
    "divisibility": ("float[N] a", f"{FOURS} y = Reshape(a, s)", ["N % 4 == 0"]),
    "divisibility of a product": ("float[N, M] a", f"{FOURS} y = Reshape(a, s)", ["(M*N) % 4 == 0"]),
    "sequences that are scanned together": (
        "float[A, 2] a, float[B, 2] b",
        "y = Scan<num_scan_inputs = 2, body = h (i, j) => (o) { o = Add(i, j) }>(a, b)",
        ["A == B"],
    ),
    "a quotient that is rounded up": (
        "float[A] a, float[B] b",
        "m = Shape(a) n = Shape(b) p = Cast<to = 1>(m) q = Cast<to = 1>(n) r = Div(p, q) s = Ceil(r)"
        " t = Cast<to = 7>(s) y = ConstantOfShape(t)",
        [],
    ),
    "a window that must fit": ("float[1, 1, L] a, float[1, 1, 7] w", "y = Conv(a, w)", ["L >= 7"]),
    "an index": ("float[N] a", "i = Constant<value_ints = [9]>() y = Gather(a, i)", ["N >= 10"]),
    "a condition that another implies": (
        "float[N] a",
        f"{FOURS} b = Reshape(a, s) t = Constant<value_ints = [-1, 8]>() y = Reshape(b, t)",
        ["N % 8 == 0"],
    ),
    "a dim without a name": ("float[?] a", f"{FOURS} y = Reshape(a, s)", ['dim("a", 0) % 4 == 0']),
    "nothing": ("float[N, M] a", "y = Relu(a)", []),
}


@pytest.mark.parametrize(("inputs", "nodes", "expected"), PLAIN.values(), ids=PLAIN)
def test_each_kind_of_demand_gives_its_plain_condition(inputs, nodes, expected):
    assert texts(graph_of(inputs, nodes)) == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("unet_ts", ["height >= 2", "height % 2 == 0", "width >= 2", "width % 2 == 0"]),
        ("bert_ts", ["sequence <= 40"]),
        ("convnext_dynamo", ["height >= 16", "width >= 16"]),
        ("resnet_ts", []),
    ],
)
def test_an_exported_model_gets_the_plain_truth(name, expected):
    assert texts(exported(name)) == expected


def test_a_condition_names_the_node_and_the_rule_that_demand_it():
    [found] = onnxdefs.accepts(exported("bert_ts")).conditions
    assert (found.node, found.op_type, found.code) == ("/m/embeddings/Add_1", "Add", "not-broadcastable")
    assert found.code in codes_of(exported("bert_ts"), dims={"sequence": 41})


@pytest.mark.parametrize("path", MODELS + MORE_MODELS, ids=lambda path: path.stem)
def test_an_exported_model_runs_at_just_the_sizes_that_are_allowed(path):
    model, found = onnx.load(path), onnxdefs.accepts(path)
    assert len(found.conditions) <= 12
    assert all(len(each.text) <= 100 for each in found.conditions)
    sizes = (1, 2, 5, 15, 16, 19, 20, 40, 41)
    outcomes = trial(model, [found.example | {name: size} for name in found.example for size in sizes])
    assert (outcomes[True, False], outcomes[False, True]) == ([], [])


def constant(*shape):
    return graph.constant(np.ones(shape, np.float32))


def random_layer(rng, x, earlier):
    size, stride, pad = rng.randint(1, 5), rng.randint(1, 3), rng.randint(0, 1)
    layers = (
        lambda: op.Conv(x, constant(1, 1, size), strides=[stride], pads=[pad, pad]),
        lambda: op.ConvTranspose(x, constant(1, 1, size), strides=[stride]),
        lambda: op.Add(x, rng.choice(earlier)),
        lambda: op.ReduceSum(op.Concat(x, rng.choice(earlier), axis=1), [1]),
        lambda: op.Concat(x, rng.choice(earlier), axis=2),
        lambda: op.Reshape(op.Reshape(x, [-1, size]), [1, 1, -1]),
        lambda: op.Tile(x, [1, 1, stride]),
        lambda: op.Slice(x, [0], [8 * size], [2], [stride]),
        lambda: op.Add(x, op.Gather(x, [3 * size], axis=2)),
    )
    return rng.choice(layers)()


def random_network(seed):
    rng, values = random.Random(seed), [graph.input("x", types.FLOAT, (1, 1, "L"))]
    while len(values) < 7:
        try:
            values.append(random_layer(rng, values[-1], values))
        except onnxdefs.checker.ValidationError:
            continue
    return onnx.load_from_string(graph.build({"y": values[-1]}).SerializeToString())


@pytest.mark.parametrize("seed", range(60))
def test_a_random_network_runs_at_just_the_sizes_that_are_allowed(seed):
    outcomes = trial(random_network(seed), [{"L": size} for size in range(1, 97)])
    assert (outcomes[True, False], outcomes[False, True]) == ([], [])


@pytest.mark.parametrize(
    ("name", "given", "failed", "nearest"),
    [
        ("bert_ts", {"dims": {"sequence": 40}}, [], {}),
        ("bert_ts", {"dims": {"sequence": 50}}, ["sequence <= 40"], {"sequence": 40}),
        ("unet_ts", {"dims": {"height": 33, "width": 8}}, ["height % 2 == 0"], {"height": 34}),
        ("convnext_dynamo", {"dims": {"height": 9, "width": 64}}, ["height >= 16"], {"height": 16}),
    ],
)
def test_given_sizes_get_the_conditions_that_fail_and_the_nearest_that_work(name, given, failed, nearest):
    found = onnxdefs.accepts(exported(name), **given)
    assert ([each.text for each in found.failed], found.nearest, found.ok) == (failed, nearest, not failed)


def test_a_size_of_zero_is_held_against_the_nodes_themselves():
    model = graph_of("float[N, C] a, float[8, 3] b", "y = MatMul(a, b)")
    assert onnxdefs.accepts(model, dims={"N": 0, "C": 8}).ok
    assert not onnxdefs.accepts(model, dims={"N": 2, "C": 0}).ok


def test_a_model_that_no_size_fits_is_an_error_that_names_both_nodes():
    model = graph_of(
        "float[N] a, float[3, 1] b, float[4, 1] c", "[three] p = MatMul(a, b) [four] y = MatMul(a, c)"
    )
    [error] = onnxdefs.check(model).errors
    assert (error.code, error.node) == ("no-size-fits", "four")
    assert all(part in error.message for part in ("N == 4", '"three"', "N == 3"))
    assert not onnxdefs.accepts(model).ok


def test_a_model_that_only_empty_inputs_fit_is_valid_with_a_warning():
    model = graph_of("float[N, 1] a", "b = Concat<axis = 0>(a, a) y = Concat<axis = 1>(a, b)")
    assert (onnxdefs.check(model).ok, codes_of(model)) == (True, ["only-empty-fits"])


def branches(first, second):
    def branch(name, width):
        nodes = f"s{name} = Constant<value_ints = [-1, {width}]>() {name} = Reshape(a, s{name})"
        return f"{name}_branch = b{name} () => (float[?, ?] {name}) {{ {nodes} }}"

    return graph_of("float[N] a, bool c", f"y = If<{branch('then', first)}, {branch('else', second)}>(c)")


def test_a_condition_of_one_branch_holds_only_there():
    found = onnxdefs.accepts(branches(2, 3))
    assert (found.conditions, [each.text for each in found.conditional]) == ([], ["N % 2 == 0", "N % 3 == 0"])


def test_a_condition_of_both_branches_holds_always():
    assert texts(branches(4, 4)) == ["N % 4 == 0"]


def test_a_condition_in_a_function_is_located_through_its_call():
    function = f'<domain: "local", opset_import: ["": 21]> F (x) => (y) {{ {FOURS} y = Reshape(x, s) }}'
    model = parsed(
        f"g (float[N] a) => (float[?, 4] y) {{ [call] y = local.F(a) }} {function}", 21, '"local": 1'
    )
    [found] = onnxdefs.accepts(model).conditions
    assert (found.text, found.op_type, '"call"' in found.location) == ("N % 4 == 0", "Reshape", True)


def test_a_demanded_equality_shortens_later_formulas():
    model = graph_of("float[A, 1] a, float[B, 1] b", "c = Concat<axis = 1>(a, b) y = Add(a, b)")
    assert types_of(model)["y"] == ["A", 1]


def test_an_unknown_operator_is_named_as_a_gap():
    model = parsed("g (float[N] a) => (float[?] y) { [odd] y = other.Odd(a) }", imports='"other": 1')
    [gap] = onnxdefs.accepts(model).gaps
    assert '"odd"' in gap.location


@pytest.mark.parametrize("shape", ["[]", "[N]"])
def test_the_command_does_not_sound_sure_where_it_has_a_gap(shape, tmp_path):
    model = graph_of(f"float{shape} a, float[M] b, int64[2] s", "y = Reshape(a, s) z = Neg(b)")
    onnx.save(model, path := tmp_path / "m.onnx")
    output = CliRunner().invoke(main, ["accepts", str(path), "--dim", "M=2"]).output
    assert ("Any sizes" in output, "may still fail" in output) == (False, True)


def test_the_command_prints_conditions_as_json():
    result = CliRunner().invoke(main, ["accepts", str(exported("bert_ts")), "--format", "json"])
    assert (result.exit_code, json.loads(result.output)["conditions"][0]["text"]) == (0, "sequence <= 40")


def test_the_command_fails_for_a_shape_that_breaks_a_condition():
    result = CliRunner().invoke(main, ["accepts", str(exported("bert_ts")), "--shape", "input_ids=1,64"])
    assert (result.exit_code, "sequence=40" in result.output) == (1, True)
