"""`convert --runtime`: equal forms, Casts and initializers, for a chip and for small runtimes."""

import numpy as np
import onnx
import pytest

import onnxdefs
from onnxdefs import ConversionError
from tests.support.converting import fault_in, operators, random_feeds, recorded_feeds
from tests.support.models import CHIP, exported, parsed
from tests.support.runtimes import run_onnxruntime

LARGE = np.array([2**40 + 1, 0, -(2**33), 1])
TABLE = "<float[4] w = {1, 2, 3, 4}, int64[1] a = {0}, int64 one = {1}>"


def runtime_with(folder, kernels, more=""):
    listed = ", ".join(each if ":" in each else f"{each}: {{}}" for each in kernels)
    (folder / "runtime.yaml").write_text(
        f"opsets: {{ai.onnx: {{min: 13, max: 13}}}}\nkernels: {{{listed}}}\n{more}"
    )
    return folder


def fitted(model, runtime, feeds=None, **options):
    result = onnxdefs.convert(model, runtime=runtime, **options)
    assert onnxdefs.check(result, runtime=runtime).errors == []
    assert fault_in(result, model, feeds or random_feeds(result)) is None
    return result


@pytest.mark.parametrize("name", ["bert_ts", "gpt2_past_dynamo"])
def test_an_exported_model_fits_the_chip(name):
    model, feeds = onnx.load(exported(name)), recorded_feeds(exported(name))
    shapes = {name: each.shape for name, each in feeds.items()}
    result = fitted(model, CHIP, feeds, static=True, fold=True, shapes=shapes)
    types = [
        [each.type.tensor_type.elem_type for each in (*m.graph.input, *m.graph.output)]
        for m in (model, result)
    ]
    assert types[0] == types[1]


@pytest.mark.parametrize(
    ("output", "nodes", "ids", "found"),
    [
        ("float[4]", "y = Gather(w, i)", [3, -1, 0, 1], "Cast Gather"),
        ("float[1, 4]", "u = Unsqueeze(i, a) y = Gather(w, u)", [3, -1, 0, 1], "Cast Reshape Gather"),
        ("float[1, 4]", "u = Unsqueeze(i, a) y = Cast<to = 1>(u)", LARGE, "Cast Reshape"),
        ("bool[4]", "y = Equal(i, one)", LARGE, "Cast Equal"),
        (
            "int64[4]",
            "b = Cast<to = 9>(i) n = Cast<to = 7>(b) s = Add(n, one) y = Mul(s, s)",
            LARGE,
            "Cast Cast Add Mul Cast",
        ),
    ],
)
def test_integers_are_narrowed_where_no_value_changes(output, nodes, ids, found):
    model = parsed(f"g (int64[4] i) => ({output} y) {TABLE} {{ {nodes} }}", 13)
    assert operators(fitted(model, CHIP, {"i": np.array(ids)}, static=True)) == found.split()


@pytest.mark.parametrize(
    ("kind", "nodes"),
    [
        ("int64", "y = Add(x, x)"),
        ("int64", "y = Transpose(x)"),
        ("double", "y = Relu(x)"),
        ("int64", "n = Cast<to = 6>(x) m = Cast<to = 7>(n) y = Mul(m, m)"),
    ],
)
def test_a_cast_that_could_change_a_value_is_refused(kind, nodes):
    with pytest.raises(ConversionError, match=f"with T = {kind}"):
        onnxdefs.convert(parsed(f"g ({kind}[4] x) => ({kind}[4] y) {{ {nodes} }}", 13), runtime=CHIP)


@pytest.mark.parametrize(
    ("nodes", "found"),
    [
        ("t = Transpose(x) y = Max(t, t)", "Cast Transpose Max Cast"),
        ("t = Exp(x) y = Exp(t)", "Cast Exp Cast Cast Exp Cast"),
    ],
)
def test_casts_cancel_unless_they_round(nodes, found):
    model = parsed(f"g (float16[4] x) => (float16[4] y) {{ {nodes} }}", 13)
    result = onnxdefs.convert(model, runtime=CHIP)
    assert operators(result) == found.split()
    assert fault_in(result, model, random_feeds(model), rtol=5e-3) is None


def test_a_model_that_fits_stays_as_it_is():
    model = parsed("g (float[4] x) => (float[4] y) { t = Cast<to = 1>(x) y = Relu(t) }", 14)
    assert onnxdefs.convert(model, runtime=CHIP) == model


def test_a_refusal_for_want_of_fixed_shapes_says_so():
    with pytest.raises(ConversionError, match="add --static"):
        onnxdefs.convert(parsed("g (float[N] x) => (float[N] y) { y = Relu(x) }", 14), runtime=CHIP)


def test_functions_are_inlined_and_constants_stored_only_if_they_must_be(tmp_path):
    body = "F (a) => (b) { c = Constant<value_float = 2.0>() b = Mul(a, c) }"
    function = f'<domain: "local", opset_import: ["": 13]> {body}'
    model = parsed(f"g (float[4] x) => (float[4] y) {{ y = local.F(x) }} {function}", 13, '"local": 1')
    assert operators(fitted(model, runtime_with(tmp_path, ["Mul", "Constant"]))) == ["F"]
    result = fitted(model, CHIP)
    assert (operators(result), len(result.graph.initializer), len(result.opset_import)) == (["Mul"], 1, 1)


def test_a_runtime_adds_forms_and_the_smallest_is_taken(tmp_path):
    forms = "[{body: 'Y = Mul(Mul(X, like(-0.5, X)), like(2, X))'}, {body: 'Y = Mul(X, like(-1, X))'}]"
    runtime = runtime_with(tmp_path, ["Mul"], f"operators: {{Neg: {{instead: {forms}}}}}")
    assert operators(fitted(parsed("g (float[4] x) => (float[4] y) { y = Neg(x) }"), runtime)) == ["Mul"]


def test_a_rule_on_a_node_s_producer_is_kept(tmp_path):
    rule = "operators: {Reciprocal: {require: {alone: {that: '\"Relu\" not in producers', message: No.}}}}"
    runtime = runtime_with(tmp_path, ["Relu", "Reciprocal", "Div"], rule)
    model = parsed("g (float[4] x) => (float[4] y) { a = Reciprocal(x) b = Relu(a) y = Reciprocal(b) }", 13)
    assert operators(fitted(model, runtime)) == ["Reciprocal", "Relu", "Div"]


@pytest.mark.parametrize(
    ("kernels", "doubted", "found"),
    [
        ("Div", "Reciprocal", "Div"),
        ("Div", "Reciprocal Div", "Reciprocal"),
        ("Mul", "Reciprocal", "Reciprocal"),
    ],
)
def test_a_doubted_node_changes_only_for_nodes_beyond_doubt(tmp_path, kernels, doubted, found):
    rule = "{require: {sure: {that: 'False', message: It may be off., outcome: differs, severity: warning}}}"
    terms = ", ".join(f"{each}: {rule}" for each in doubted.split())
    runtime = runtime_with(tmp_path, ["Reciprocal", kernels], f"operators: {{{terms}}}")
    model = parsed("g (float[4] x) => (float[4] y) { y = Reciprocal(x) }", 13)
    assert operators(fitted(model, runtime)) == [found]


@pytest.mark.parametrize("severity", ["warning", "error"])
def test_casts_do_not_hide_a_fault_that_takes_two_nodes(tmp_path, severity):
    rule = f"{{that: '\"Relu\" not in producers', message: Off., outcome: differs, severity: {severity}}}"
    terms = f"operators: {{Sqrt: {{require: {{alone: {rule}}}}}}}"
    runtime = runtime_with(tmp_path, ["Relu", "Sqrt", "Cast"], terms)
    model = parsed("g (float[4] x) => (float[4] y) { a = Relu(x) y = Sqrt(a) }", 13)
    with pytest.raises(ConversionError) if severity == "error" else pytest.warns(UserWarning, match="Off"):
        onnxdefs.convert(model, runtime=runtime)


def test_zeros_before_a_max_pool_are_kept_from_an_optimizer_that_drops_them():
    nodes = "<int64[8] p = {0, 0, 1, 1, 0, 0, 1, 1}> { q = Pad(x, p) y = MaxPool<kernel_shape = [3, 3]>(q) }"
    model = parsed(f"g (float[1, 1, 4, 4] x) => (float[1, 1, 4, 4] y) {nodes}", 13)
    assert operators(fitted(model, "onnxruntime@1.20")) == ["Pad", "Max", "MaxPool"]


def test_the_nearest_elements_are_gathered_unless_the_precision_decides_which(tmp_path):
    text = 'g (float[20] x) => (float[?] y) <float[1] s = {%s}> { y = Resize<%s>(x, "", s) }'
    runtime = runtime_with(tmp_path, ["Gather"])
    result = fitted(parsed(text % (0.1, 'mode = "nearest"'), 13), runtime)
    assert run_onnxruntime(result, {"x": np.arange(20, dtype=np.float32)}).result[0].tolist() == [4, 14]
    from_corner = 'coordinate_transformation_mode = "asymmetric", nearest_mode = "floor"'
    with pytest.raises(ConversionError):
        onnxdefs.convert(parsed(text % (0.6, from_corner), 13), runtime=runtime)


def test_an_operator_of_another_domain_becomes_those_of_the_standard():
    nodes = "y = ai.onnx.ml.Scaler<offset = [1.0, 2.0], scale = [0.5, 4.0]>(x)"
    result = fitted(
        parsed(f"g (float[3, 2] x) => (float[3, 2] y) {{ {nodes} }}", 17, '"ai.onnx.ml": 1'), CHIP
    )
    assert operators(result) == ["Sub", "Mul"]
    assert [each.domain for each in result.opset_import] == [""]


def test_a_domain_joins_at_an_opset_that_the_runtime_loads(tmp_path):
    (tmp_path / "runtime.yaml").write_text("opsets: {ai.onnx: {min: 17, max: 19}}\nkernels: {Gather: {}}")
    model = parsed(
        "g (float[3, 2] x, int64[1] i) => (float[3, 1] y) { y = ai.onnx.ml.ArrayFeatureExtractor(x, i) }",
        13,
        '"ai.onnx.ml": 1',
    )
    del model.opset_import[0]
    result = fitted(model, tmp_path, {"x": np.eye(3, 2, dtype=np.float32), "i": np.array([1])})
    assert [(each.domain, each.version) for each in result.opset_import] == [("", 17)]


def test_a_node_that_cannot_reach_the_runtime_s_opset_takes_an_equal_form():
    inputs = "float[2, 2, 3, 4, 5] x, float[2, 2, 1, 3, 3] grid"
    model = parsed(f"g ({inputs}) => (float[2, 2, 2, 1, 3] y) {{ y = GridSample(x, grid) }}", 20)
    assert "GridSample" not in operators(fitted(model, "onnxruntime@1.16"))


def test_cropping_may_reach_into_the_padding_of_the_other_end(tmp_path):
    rule = "operators: {Pad: {require: {grows: {that: 'all(p >= 0 for p in amounts)', message: No.}}}}"
    runtime = runtime_with(tmp_path, ["Pad", "Slice"], rule)
    model = parsed("g (float[N] x) => (float[?] y) <int64[2] p = {-4, 2}> { y = Pad(x, p) }", 13)
    result = onnxdefs.convert(model, runtime=runtime)
    assert run_onnxruntime(result, {"x": np.ones(3, np.float32)}).result[0].tolist() == [0]


def test_another_runtime_s_own_operator_is_replaced():
    model = parsed(
        "g (float[2, 4] x, float[4] s) => (float[2, 4] y) { y = SimplifiedLayerNormalization(x, s) }", 14
    )
    assert "ReduceMean" in operators(fitted(model, CHIP))


def test_a_form_with_two_actions_is_a_fault(tmp_path):
    runtime = runtime_with(tmp_path, ["Neg"], "operators: {Neg: {instead: [{body: Y = X, set: {X: X}}]}}")
    with pytest.raises(onnxdefs.SchemaError, match="exactly one of `body` and `set`"):
        onnxdefs.convert(parsed("g (float[4] x) => (float[4] y) { y = Neg(x) }"), runtime=runtime)


def test_a_runtime_s_wrong_shape_is_not_taken_for_the_node_s(tmp_path):
    terms = (
        "{output_shapes: {Y: '(1,)'}, instead: [{body: 'Y = Mul(X, like(-1, X))'}], "
        "require: {one: {that: X.size == 1, message: It keeps one element., outcome: differs}}}"
    )
    runtime = runtime_with(tmp_path, ["Neg", "Mul", "Shape"], f"operators: {{Neg: {terms}}}")
    model = parsed("g (float[4] x) => (float[4] y, int64[1] n) { y = Neg(x) n = Shape(y) }", 13)
    assert operators(fitted(model, runtime, static=True)) == ["Mul"]
