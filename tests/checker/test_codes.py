"""Each diagnostic code of a model, triggered by one mistake that gives no other finding."""

import onnx
import pytest
from onnx import helper

import onnxdefs
from onnxdefs import OpSchema, Registry
from onnxdefs.reporting.codes import GROUPS
from onnxdefs.reporting.limits import MAX_CALL_DEPTH
from onnxdefs.shape_inference import InferenceError
from tests.support.editing import attribute, calling, edited, external, nodes, set_fields, with_tensor
from tests.support.models import codes_of, parsed
from tests.support.schemas import SWIRL, registry_of, write_domain


def before_ir_4(model):
    model.ir_version = 3
    model.graph.initializer.append(helper.make_tensor("w", 1, [1], [0]))


SPARSE = helper.make_sparse_tensor(
    helper.make_tensor("s", 1, [1], [1]), helper.make_tensor("", 7, [1], [9]), [3]
)
CHAIN = [f"F{i or ''} (a) => (b) {{ b = local.F{i + 1}(a) }}" for i in range(MAX_CALL_DEPTH + 1)]
RELU = "F (a) => (b) { b = Relu(a) }"

MISTAKES = {
    "unreadable-model": lambda: b"<html>",
    "ir-version": lambda: set_fields(lambda m: m, ir_version=99),
    "opset-import": lambda: nodes("y = ai.onnx.ml.Binarizer(x)"),
    "duplicate-opset": lambda: nodes("y = Relu(x)", imports='"": 20'),
    "unknown-opset": lambda: nodes("y = Relu(x)", opset=99),
    "unknown-domain": lambda: nodes("t = acme.A(x) y = acme.B(t)", imports='"acme": 1'),
    "duplicate-metadata": lambda: edited(lambda m: [m.metadata_props.add(key="k") for _ in "12"]),
    "training-info": lambda: edited(
        lambda m: m.training_info.add(update_binding=[{"key": "x", "value": "y"}])
    ),
    "device-configuration": lambda: edited(lambda m: m.graph.node[0].device_configurations.add()),
    "shadowed-value": lambda: nodes(
        "y = Scan<num_scan_inputs = 1, body = b (float[3] x) => (float[3] o) { o = Relu(x) }>(x)"
    ),
    "duplicate-value-info": lambda: edited(lambda m: [m.graph.value_info.add(name="t") for _ in "12"]),
    "unknown-annotation": lambda: edited(
        lambda m: m.graph.quantization_annotation.add(quant_parameter_tensor_names=[{"key": "SCALE"}])
    ),
    "missing-name": lambda: set_fields(lambda m: m.graph, name=""),
    "duplicate-value": lambda: nodes("y = Relu(x) y = Relu(x)"),
    "duplicate-node-name": lambda: nodes("[n] t = Relu(x) [n] y = Relu(t)"),
    "undefined-value": lambda: nodes("t = Relu(z) y = Add(t, z)"),
    "node-order": lambda: nodes("y = Relu(t) t = Relu(x)"),
    "invalid-type": lambda: edited(lambda m: m.graph.input[0].type.tensor_type.ClearField("shape")),
    "initializer-not-input": lambda: edited(before_ir_4),
    "empty-node": lambda: edited(lambda m: m.graph.node.add(op_type="Relu")),
    "unknown-operator": lambda: nodes("y = Rleu(x)"),
    "experimental-operator": lambda: nodes("y = ImageScaler(x)"),
    "deprecated-operator": lambda: nodes("y = Scatter(x, i, x)"),
    "input-count": lambda: nodes("y = Relu(x, x)"),
    "output-count": lambda: nodes("y, z = Relu(x)"),
    "missing-input": lambda: nodes('y = Add("", x)'),
    "missing-output": lambda: edited(lambda m: m.graph.node.add(op_type="Relu", input=["x"], output=[""])),
    "unknown-attribute": lambda: nodes("y = Relu<alpha = 1.0>(x)"),
    "duplicate-attribute": lambda: nodes("y = Elu<alpha = 1.0, alpha = 2.0>(x)"),
    "missing-attribute": lambda: nodes("y = Cast(x)"),
    "attribute-type": lambda: nodes("y = Elu<alpha = 1>(x)"),
    "malformed-attribute": lambda: set_fields(attribute, i=1),
    "attribute-reference": lambda: calling("F <slope> (a) => (b) { b = Elu<alpha: float = @slop>(a) }"),
    "attribute-value": lambda: nodes('y = Gelu<approximate = "tan">(x)'),
    "tensor-type": lambda: with_tensor(data_type=0),
    "tensor-shape": lambda: with_tensor(dims=[-1]),
    "tensor-data": lambda: with_tensor(raw_data=bytes(7)),
    "tensor-surplus": lambda: with_tensor(raw_data=bytes(12)),
    "sparse-tensor": lambda: edited(lambda m: m.graph.sparse_initializer.append(SPARSE)),
    "external-data": lambda: external("../weights"),
    "unchecked-data": lambda: external("weights"),
    "duplicate-function": lambda: calling(RELU, RELU),
    "function-signature": lambda: calling("F (a, a) => (b) { b = Relu(a) }", call="y = local.F(x, x)"),
    "function-opset": lambda: calling(RELU, opset=13),
    "function-recursion": lambda: calling("F (a) => (b) { b = local.F(a) }"),
    "function-call": lambda: calling(RELU, call="y = local.F(x, x)"),
    "type-constraint": lambda: nodes("t = Sin(i) y = Relu(t)"),
    "type-mismatch": lambda: nodes("y = Add(x, i)"),
    "rank-mismatch": lambda: nodes("y = DepthToSpace<blocksize = 2>(x)"),
    "dim-mismatch": lambda: nodes("y = Det(x)", y="float"),
    "not-broadcastable": lambda: nodes("t = Transpose(x) y = Add(x, t)"),
    "axis-out-of-range": lambda: nodes("y = Softmax<axis = 2>(x)"),
    "duplicate-axis": lambda: nodes("y = Unsqueeze<axes = [0, 0]>(x)", opset=11),
    "negative-dim": lambda: nodes("y = Pad<pads = [0, -4, 0, 0]>(x)", opset=2),
    "no-size-fits": lambda: parsed(
        "g (float[N] x, float[4] a, float[5] b) => () { p = MatMul(x, a) q = MatMul(x, b) }"
    ),
    "only-empty-fits": lambda: parsed("g (float[N] x) => () { c = Concat<axis = 0>(x, x) p = MatMul(x, c) }"),
    "declared-type": lambda: nodes("y = Relu(x)", y="double[2, 3]"),
    "declared-dim": lambda: parsed("g (float[N] x) => (float[N] y) { y = Concat<axis = 0>(x, x) }"),
    "declared-shape": lambda: nodes("y = Transpose(x)"),
    "subgraph-signature": lambda: nodes(
        "c = Constant<value = bool {1}>() y = If(c) <then_branch = a () => (p) { p = Relu(x) }, "
        "else_branch = b () => (q, r) { q = Relu(x) r = Relu(x) }>"
    ),
}


@pytest.mark.parametrize("code", MISTAKES)
def test_one_mistake_gives_one_finding(code):
    assert codes_of(MISTAKES[code]()) == [code]


def test_calls_that_nest_too_deep_are_refused():
    last = f"F{len(CHAIN)} (a) => (b) {{ b = Relu(a) }}"
    assert [found.code for found in onnxdefs.check(calling(*CHAIN, last)).errors] == ["limit-exceeded"]


def test_an_inference_function_can_refuse_a_node():
    def refuse(context):
        raise InferenceError("No.")

    ends = {side: [OpSchema.FormalParameter("x", "tensor(float)")] for side in ("inputs", "outputs")}
    registry = Registry.standard()
    registry.register_schema(OpSchema("A", "acme", 1, **ends).set_type_and_shape_inference_function(refuse))
    assert codes_of(nodes("y = acme.A(x)", imports='"acme": 1'), registry=registry) == ["inference-function"]


def test_a_rule_that_fails_is_a_warning_and_not_a_refusal(tmp_path):
    folder = write_domain(tmp_path, {"Swirl/1.yaml": SWIRL.replace("X.shape", "(X.shape[5],)")})
    report = onnxdefs.check(
        nodes("y = com.test.Swirl(x)", imports='"com.test": 1'), registry=registry_of(folder)
    )
    assert report.ok
    assert [found.code for found in report.warnings] == ["not-inferred"]


def test_every_code_of_a_model_is_tested_here():
    elsewhere = ("Schema files", "Runtimes", "Conversion")
    codes = {code for title, group in GROUPS.items() if title not in elsewhere for code in group}
    assert codes - set(MISTAKES) == {"limit-exceeded", "inference-function", "not-inferred"}


@pytest.mark.parametrize(
    ("text", "opset", "hint"),
    [
        ("y = Rleu(x)", 21, 'did you mean "Relu"?'),
        ("y = Gelu(x)", 19, 'Gelu was added in opset 20. Another Gelu is in the domain "com.microsoft".'),
        ("y = Binarizer(x)", 21, 'Binarizer is in the domain "ai.onnx.ml".'),
        ("y = Elu<alhpa = 1.0>(x)", 21, 'did you mean "alpha"?'),
        (
            "y = ReduceMean<axes = [0]>(x)",
            18,
            '"axes" became an input in version 18; pass it as the second input.',
        ),
        ("y = ReduceMean(x, i)", 17, '"axes" is an attribute until opset 18.'),
        ('p = Shape(x) y = Pad<mode = "wrap">(x, p)', 18, '"wrap" was added in opset 19.'),
        ("t = Relu(i) y = Relu(x)", 13, "int64 is accepted from opset 14."),
        ("hidden = Relu(x) y = Relu(hiden)", 21, 'did you mean "hidden"?'),
    ],
)
def test_a_hint_names_the_mend(text, opset, hint):
    assert [found.hint for found in onnxdefs.check(nodes(text, opset)).diagnostics] == [hint]


def test_independent_mistakes_come_in_one_run_with_their_places():
    model = calling(
        "F (a) => (b) { [inner] b = Elu<beta = 1.0>(a) }",
        call="t = Add(x, i) u = Relu(t) v = local.F(x) w = local.F(x) c = Constant<value = bool {1}>() "
        "[choice] y = If(c) <then_branch = a () => (p) { p = Sin(i) }, "
        "else_branch = b () => (q) { q = Relu(x) }>",
    )
    assert {found.location: found.code for found in onnxdefs.check(model).diagnostics} == {
        'function "local:F" > node 0 "inner" (Elu-6)': "unknown-attribute",
        'node 0 (Add-14, output "t")': "type-mismatch",
        'node 5 "choice" (If-21) > then_branch > node 0 (Sin-7, output "p")': "type-constraint",
    }


def test_a_check_leaves_the_model_as_it_is():
    model = nodes("t = Relu(x) y = Relu(t)")
    before = onnx.ModelProto.FromString(model.SerializeToString())
    assert onnxdefs.check(model).ok
    assert model == before
