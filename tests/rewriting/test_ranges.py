"""The opsets that a model could declare."""

import pytest

import onnxdefs
from onnxdefs.schema.domains import domain_name
from tests.operators.oracle_differences import Ledger
from tests.support import runtimes
from tests.support.judging import same_values
from tests.support.models import parsed
from tests.support.operators import LATEST_OPSET, REGISTRY, each_standard_operator, history
from tests.support.standard_cases import plain_cases


@pytest.mark.parametrize(
    ("node", "declared", "lowest", "highest"),
    [
        ("Softmax(x)", 13, 13, LATEST_OPSET),
        ("Softmax(x)", 11, 1, 12),
        ("Softmax<axis = 2>(x)", 13, 1, LATEST_OPSET),
        ("ReduceMean<axes = [0]>(x)", 13, 1, 17),
        ("ReduceMean<axes = [-1]>(x)", 13, 11, 17),
        ("ReduceMean<axes = [-1]>(x)", 9, 1, 17),
        ("Gelu(x)", 21, 20, LATEST_OPSET),
    ],
)
def test_a_node_sets_the_range(node, declared, lowest, highest):
    model = parsed(
        f"g (float[2, 3, 4] w) => (float[?, ?, ?] y) {{ x = Identity(w) [n] y = {node} }}",
        declared,
    )
    found = onnxdefs.opset_ranges(model)["ai.onnx"]
    assert found[:3] == (declared, lowest, highest)
    assert (found.lower_limit.node, found.upper_limit.node) == (
        "n" if lowest > 1 else None,
        "n" if highest < LATEST_OPSET else None,
    )


def relabelled(case):
    """The case at each end of each range at which a node has another version."""
    for name, span in onnxdefs.opset_ranges(case.serialized).items():
        for end in {span.lowest, min(span.highest, REGISTRY.domain(name).last_release)}:
            model = case.model
            imported = next(each for each in model.opset_import if domain_name(each.domain) == name)
            nodes = [node for node in model.graph.node if node.domain == imported.domain]
            if any(
                REGISTRY.find(n.op_type, end, name) is not REGISTRY.find(n.op_type, span.declared, name)
                for n in nodes
            ):
                imported.version = end
                yield model, end


@each_standard_operator
def test_a_standard_case_keeps_its_results_at_both_ends(operator):
    ledger = Ledger(operator, "relabelled")
    for case in plain_cases(operator):
        for model, opset in relabelled(case):
            label = f"{case.name} at opset {opset}."
            assert onnxdefs.check(model).errors == [], label
            answers = runtimes.run_both(model, case.feeds).values()
            results = [answer.result for answer in answers if answer.error is None]
            if results and not any(
                same_values(each, list(case.outputs), case.rtol, max(case.atol, 1e-6)) for each in results
            ):
                ledger.record("relabelled", history(operator)[-1], {"case": case.name, "opset": opset}, label)
    ledger.settle()


@pytest.mark.parametrize(
    ("graph", "lowest"),
    [
        ("g (float[2, 3] x, float[K] s) => (uint8[2, 3] y) { y = QuantizeLinear(x, s) }", 13),
        ("g (float[2, 3] x, float s) => (uint8[2, 3] y) { y = QuantizeLinear(x, s) }", 10),
        ("g (float[3] x, int64[2] i) => (float[2] y) { y = Gather(x, i) }", 11),
        ("g (float[3] x) => (float[2] y) <int64[2] i = {0, 1}> { y = Gather(x, i) }", 1),
    ],
)
def test_what_is_known_only_at_run_time_ends_a_range(graph, lowest):
    assert onnxdefs.opset_ranges(parsed(graph, 13))["ai.onnx"].lowest == lowest


@pytest.mark.parametrize(("other", "lowest"), [("x", 1), ("z", 11)])
def test_branches_of_different_shapes_need_opset_11(other, lowest):
    graph = (
        "g (float[2] x, float[3] z, bool c) => (float[?] y) { y = If(c) <then_branch = a () => (float[?] p) "
        f"{{ p = Identity(x) }}, else_branch = b () => (float[?] q) {{ q = Identity({other}) }}> }}"
    )
    assert onnxdefs.opset_ranges(parsed(graph, 13))["ai.onnx"].lowest == lowest


@pytest.mark.parametrize(("kind", "span"), [("float", (1, 29)), ("int32", (14, 29))])
def test_the_imports_of_a_function_move_with_the_model_s(kind, span):
    text = (
        f"g ({kind}[2] x) => ({kind}[2] y) {{ y = local.F(x) }} "
        '<domain: "local", opset_import: ["": 14]> F (a) => (b) { b = Relu(a) }'
    )
    assert onnxdefs.opset_ranges(parsed(text, 14, '"local": 1'))["ai.onnx"][1:3] == span


@pytest.mark.parametrize(("other", "words"), [("F", "own functions"), ("G", "No schemas are loaded")])
def test_a_domain_of_local_functions_lacks_no_schemas(other, words):
    text = (
        f"g (float[2] x) => (float[2] y) {{ t = local.F(x) y = local.{other}(t) }} "
        '<domain: "local", opset_import: ["": 14]> F (a) => (b) { b = Relu(a) }'
    )
    span = onnxdefs.opset_ranges(parsed(text, 14, '"local": 1'))["local"]
    assert span[:3] == (1, 1, 1)
    assert words in span.lower_limit.reason
