"""Inlining function operators and local functions, and onnx's function surface."""

import numpy as np
import onnx
import pytest
from onnx import helper

import onnxdefs
from onnxdefs import ExpansionError
from onnxdefs.model.names import nodes_within
from tests.support.judging import same_values
from tests.support.models import ACME, MODELS, facts_of, feeds_for, parsed, run
from tests.support.schemas import registry_of

HEADER = '<domain: "local", opset_import: ["": 21, "local": 1]>'
X = np.linspace(-2, 2, 6, dtype=np.float32).reshape(2, 3)


def model_of(nodes, *functions):
    after = " ".join(f"{HEADER} {each}" for each in functions)
    return parsed(f"g (float[2, 3] x) => (float[2, 3] y) {{ {nodes} }} {after}", imports='"local": 1')


def operators(model):
    return [node.op_type for node in nodes_within(model.graph.node)]


@pytest.mark.parametrize("path", MODELS, ids=lambda path: path.stem)
def test_an_exported_model_gives_the_same_numbers(path):
    model = onnx.load(path)
    expanded, feeds = onnxdefs.expand(model), feeds_for(model, facts_of(path)["runs"][0]["dims"])
    assert not expanded.functions
    left = (
        onnxdefs.get_schema(node.op_type, opset(model))
        for node in nodes_within(expanded.graph.node)
        if not node.domain
    )
    assert [each.label for each in left if each.body and opset(model) in each.body.opsets] == []
    assert onnxdefs.check(expanded).errors == []
    assert same_values(run(expanded, **feeds), run(model, **feeds))


def opset(model):
    return next(each.version for each in model.opset_import if not each.domain)


def test_calls_in_subgraphs_get_fresh_names_and_their_attributes():
    model = model_of(
        "t = local.F<slope = 0.5>(x) c = Constant<value = bool {1}>() y = If(c) <"
        "then_branch = a () => (float[2, 3] p) { p = local.F(t) }, "
        "else_branch = b () => (float[2, 3] q) { q = Softsign(t) }>",
        "F <slope: float = 0.25> (a) => (b) { t = LeakyRelu<alpha: float = @slope>(a) b = Neg(t) }",
    )
    expanded = onnxdefs.expand(model)
    onnx.checker.check_model(expanded, full_check=True)
    assert not {"F", "LeakyRelu", "Softsign", "CastLike"} & set(operators(expanded))
    once = -np.where(X < 0, X * 0.5, X)
    np.testing.assert_allclose(run(expanded, x=X)[0], -np.where(once < 0, once * 0.25, once))


def test_only_and_keep_choose_what_is_inlined():
    model = model_of("t = Softsign(x) u = Gelu(t) y = local.F(u)", "F (a) => (b) { b = Neg(a) }")
    for options, left in (({"only": ["Gelu"]}, {"Softsign", "F"}), ({"keep": ["Gelu"]}, {"Gelu"})):
        expanded = onnxdefs.expand(model, **options)
        assert set(operators(expanded)) & {"Softsign", "Gelu", "F"} == left
        assert len(expanded.functions) == ("F" in left)
    with pytest.raises(ExpansionError, match='did you mean "Gelu"'):
        onnxdefs.expand(model, only=["gelu"])


def test_recursion_and_growth_past_the_limit_are_refused():
    with pytest.raises(ExpansionError, match="may not recurse"):
        onnxdefs.expand(model_of("y = local.F(x)", "F (a) => (b) { b = local.F(a) }"))
    doubling = [f"F{i} (a) => (b) {{ t = local.F{i + 1}(a) b = local.F{i + 1}(t) }}" for i in range(60)]
    with pytest.raises(ExpansionError, match="limit of 2000000 nodes"):
        onnxdefs.expand(model_of("y = local.F0(x)", *doubling, "F60 (a) => (b) { b = Neg(a) }"))


def test_an_operator_of_another_domain_reaches_a_runtime_that_lacks_it():
    text = "g (float[2, 3] x, float[3] s) => (float[2, 3] y) { y = com.acme.ScaledNorm(x, s, s) }"
    expanded = onnxdefs.expand(parsed(text, imports='"com.acme": 2'), registry=registry_of(ACME))
    size = np.sqrt((X * X).mean(-1, keepdims=True))
    np.testing.assert_allclose(run(expanded, x=X, s=X[0])[0], X / (size + 1e-5) * X[0] + X[0], atol=1e-5)


def test_a_static_body_refers_to_its_attributes():
    schema = onnxdefs.get_schema("LeakyRelu", 16)
    function = onnx.FunctionProto.FromString(schema.get_function_with_opset_version(19))
    onnx.checker.check_function(function)
    assert (function.input, function.output, function.opset_import[0].version) == (["X"], ["Y"], 19)
    assert "alpha" in [each.ref_attr_name for node in function.node for each in node.attribute]
    assert (schema.has_function, schema.has_context_dependent_function) == (True, False)


def test_a_context_dependent_body_follows_its_node():
    schema, types = onnxdefs.get_schema("Gelu"), [helper.make_tensor_type_proto(1, [2]).SerializeToString()]
    for approximate, gate in (("none", "Erf"), ("tanh", "Tanh")):
        node = helper.make_node("Gelu", ["x"], ["y"], approximate=approximate).SerializeToString()
        function = onnx.FunctionProto.FromString(
            schema.get_context_dependent_function_with_opset_version(20, node, types)
        )
        onnx.checker.check_function(function)
        assert {"Erf", "Tanh"} & {each.op_type for each in function.node} == {gate}


def test_a_name_that_is_not_text_is_refused():
    content = model_of("NAME = Softsign(x) y = Neg(NAME)").SerializeToString().replace(b"NAME", b"\xff" * 4)
    with pytest.raises(ExpansionError, match="not valid UTF-8"):
        onnxdefs.expand(content)


def test_functions_alone_can_be_inlined():
    model = model_of("t = Softsign(x) y = local.F(t)", "F (a) => (b) { b = Gelu(a) }")
    expanded = onnxdefs.expand(model, functions=True)
    assert (operators(expanded), len(expanded.functions)) == (["Softsign", "Gelu"], 0)


def test_a_body_of_a_later_opset_is_converted():
    text = "g (float[2, 3] x, float[3] s) => (float[2, 3] y) { y = com.acme.ScaledNorm(x, s, s) }"
    old, new = (
        onnxdefs.expand(parsed(text, n, '"com.acme": 2'), registry=registry_of(ACME)) for n in (11, 21)
    )
    onnx.checker.check_model(old, full_check=True)
    assert same_values(run(old, x=X, s=X[0]), run(new, x=X, s=X[0]))


def test_a_function_of_another_opset_moves_to_the_model_s():
    function = '<domain: "local", opset_import: ["": 11]> F (a) => (b) { b = ReduceMax<axes = [0]>(a) }'
    model = parsed(
        f"g (float[2, 3] x) => (float[1, 3] y) {{ y = local.F(x) }} {function}", imports='"local": 1'
    )
    expanded = onnxdefs.expand(model, functions=True)
    assert (operators(expanded), opset(expanded)) == (["Constant", "ReduceMax"], 21)
    np.testing.assert_array_equal(run(expanded, x=X)[0], X[1:])


def test_the_loop_of_a_body_runs_in_onnxruntime():
    model = model_of(
        "s = SplitToSequence(x) t = SequenceMap(s) "
        "<body = b (float[1, 3] i) => (float[1, 3] o) { o = Neg(i) }> y = ConcatFromSequence<axis = 0>(t)"
    )
    np.testing.assert_array_equal(run(onnxdefs.expand(model), x=X)[0], -X)


def test_growth_past_what_protobuf_holds_is_refused():
    doubling = [f"F{i} (a) => (b) {{ t = local.F{i + 1}(a) b = local.F{i + 1}(t) }}" for i in range(12)]
    heavy = model_of("y = local.F0(x)", *doubling, "F12 (a) => (b) { b = Neg(a) }")
    heavy.functions[-1].node[0].doc_string = "x" * 2**20
    with pytest.raises(ExpansionError, match="2 GiB"):
        onnxdefs.expand(heavy)
    nested = [
        f"F{i} (a) => (b) {{ c = Constant<value = bool {{1}}>() b = If(c) <then_branch = t () => (p) "
        f"{{ p = local.F{i + 1}(a) }}, else_branch = e () => (q) {{ q = Neg(a) }}> }}"
        for i in range(40)
    ]
    with pytest.raises(ExpansionError, match="nest deeper"):
        onnxdefs.expand(model_of("y = local.F0(x)", *nested, "F40 (a) => (b) { b = Neg(a) }"))
