"""Whole models through `convert`: the same numbers, and all else as it was."""

import numpy as np
import onnx
import pytest
from onnx import helper

import onnxdefs
from onnxdefs import ConversionError
from onnxdefs.rewriting.conversion import Request, convert_in_place
from tests.support.converting import converted, fault_in, operators, random_feeds, recorded_feeds
from tests.support.models import ACME, DEPLOYED, MODELS, ROOT, facts_of, parsed, run
from tests.support.operators import REGISTRY
from tests.support.schemas import SWIRL, registry_of, write_domain

CASES = sorted((ROOT / "tests/data/conversions").glob("*.onnx"))
LOCAL = '<domain: "local", opset_import: ["": {}, "local": 1]>'
REFUSED = {("scripted_loop_if_ts", 11): "seq"}


def with_functions(opset, graph, *functions):
    return parsed(
        f"{graph} {' '.join(f'{LOCAL.format(opset)} {each}' for each in functions)}", opset, '"local": 1'
    )


def opsets_of(holder):
    return {each.domain: each.version for each in holder.opset_import}


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_tricky_case_is_converted_or_refused(path):
    model, facts = onnx.load(path), facts_of(path)
    if not facts["possible"]:
        with pytest.raises(ConversionError):
            converted(model, facts["target"])
        return
    result = converted(model, facts["target"])
    assert opsets_of(result)[""] == facts["target"]
    assert fault_in(result, model, random_feeds(model)) is None


@pytest.mark.parametrize("opset", [11, 26])
@pytest.mark.parametrize("path", MODELS, ids=lambda path: path.stem)
def test_an_exported_model_keeps_its_numbers_and_its_interface(path, opset):
    model = onnx.load(path)
    if words := REFUSED.get((path.stem, opset)):
        with pytest.raises(ConversionError, match=words):
            converted(model, opset)
        return
    result = converted(model, opset)
    assert (result.graph.input, result.graph.output) == (model.graph.input, model.graph.output)
    assert fault_in(result, model, recorded_feeds(path)) is None


@pytest.mark.parametrize("path", DEPLOYED, ids=lambda path: path.stem)
def test_a_deployed_model_goes_to_the_standard(path):
    result = converted(model := onnx.load(path), 21, standard=True)
    assert all(domain.startswith("ai.onnx") for domain in opsets_of(result).keys() - {""})
    assert fault_in(result, model, recorded_feeds(path), rtol=1e-2, atol=2e-3) is None


@pytest.mark.parametrize(
    ("node", "target", "found"),
    [
        ("LayerNormalization(x, s)", 21, "LayerNormalization"),
        ("LayerNormalization(x, s)", 13, "ReduceMean"),
        ("SimplifiedLayerNormalization(x, s)", 23, "RMSNormalization"),
        ("SimplifiedLayerNormalization(x, s)", None, "ReduceMean"),
    ],
)
def test_an_addition_of_a_runtime_becomes_the_standard_s_match(node, target, found):
    model = parsed(f"g (float[N, 4] x, float[4] s) => (float[N, 4] y) {{ y = {node} }}", 14)
    result = converted(model, target, standard=True)
    assert found in operators(result)
    assert fault_in(result, model, random_feeds(model)) is None
    with pytest.raises(ConversionError, match="--standard"):
        converted(model, 21)


def test_attention_with_a_past_and_no_present_is_refused():
    """Its kernel then gives other numbers than with the present outputs."""

    def attention(outputs):
        node = f'{outputs} = com.microsoft.MultiHeadAttention<num_heads = 2>(x, x, x, "", "", "", p, p)'
        graph = f"g (float[1, 2, 8] x, float[1, 2, 3, 4] p) => (float[1, 2, 8] y) {{ {node} }}"
        return parsed(graph, 21, imports='"com.microsoft": 1')

    whole = attention("y, keys, values")
    assert fault_in(converted(whole, 21, standard=True), whole, random_feeds(whole)) is None
    with pytest.raises(ConversionError, match="present outputs"):
        converted(attention("y"), 21, standard=True)


@pytest.mark.parametrize("runtime", [None, "onnxruntime"])
@pytest.mark.parametrize(
    ("signal", "found"), [("B, 32", ["Constant", "Unsqueeze", "STFT"]), ("B, 32, 1", ["STFT"])]
)
def test_a_node_that_only_a_runtime_lets_pass_goes_to_the_standard(signal, found, runtime):
    sizes = "<int64 step = {4}, int64 width = {8}>"
    model = parsed(
        f"g (float[{signal}] x) => (float[B, 7, 5, 2] y) {sizes} {{ y = STFT(x, step, , width) }}", 17
    )
    result = converted(model, 21, standard=True, runtime=runtime)
    assert operators(result) == found
    assert fault_in(result, model, random_feeds(model)) is None


def test_the_model_stays_whole():
    model = parsed(
        "g (float[N, 1, 3] x) => (float[N, 3] y) <int64[1] axes = {1}, int64[1] spare = {0}> "
        "{ [act] a = Gelu(x) [sq] y = Squeeze(a, axes) }"
    )
    helper.set_model_props(model, {"author": "someone"})
    for node in model.graph.node:
        node.doc_string = f"About {node.name}."
        helper.set_metadata_props(node, {"scope": node.name})
    before, result = model.SerializeToString(), converted(model, 12)
    assert (type(result), model.SerializeToString(), result.ir_version) == (onnx.ModelProto, before, 7)
    assert result.metadata_props == model.metadata_props
    *body, squeeze = result.graph.node
    assert (squeeze.name, squeeze.doc_string, body[-1].doc_string) == ("sq", "About sq.", "About act.")
    assert {(node.name.partition("/")[0], node.metadata_props[0].value) for node in body} == {("act", "act")}
    assert [each.name for each in result.graph.initializer] == ["spare"]


def test_a_node_that_needs_no_change_gets_none():
    model = parsed("g (float[N, 3] x) => (float[N, 3] y) { a = Softmax(x) b = Clip(a) y = Add(a, b) }", 21)
    assert all(converted(model, opset).graph == model.graph for opset in (7, 11, 13, 29))


def test_what_only_computed_an_attribute_goes():
    model = parsed(
        "g (float[2, 3] x) => (float[2, 3, 1] y) { s = Shape(x) rank = Shape(s) y = Unsqueeze(x, rank) }", 13
    )
    assert operators(converted(model, 11)) == ["Unsqueeze"]


def test_an_initializer_that_is_an_input_is_no_constant():
    text = (
        "g (float[2, 1] x, int64[1] axes) => (float[2] y) <int64[1] axes = {1}> { [sq] y = Squeeze(x, axes) }"
    )
    with pytest.raises(ConversionError, match="not known before the model runs"):
        converted(parsed(text), 11)


def test_the_error_lists_every_node_with_its_nearest_opset():
    model = parsed(
        "g (float[2, 1] x, int64[1] axes) => (float[?] y, float[?, ?] z, float[?] w) "
        "{ [a] y = Squeeze(x, axes) [b] z = ReduceMean(x, axes) [c] w = Squeeze(x, axes) }"
    )
    with pytest.raises(ConversionError) as caught:
        converted(model, 11)
    found = [(each.code, each.node, each.hint[-3:]) for each in caught.value.diagnostics]
    assert found == [("not-convertible", *each) for each in (("a", "13."), ("b", "18."), ("c", "13."))]
    assert caught.value.nearest_opset == 18
    assert all(f'"{name}"' in str(caught.value) for name in "abc")


@pytest.mark.parametrize(
    ("node", "opset", "words"),
    [
        ("y = Relu(x)", 99, "its opsets are 1 to"),
        ("y = Relu(x)", {"ai.onnx.lm": 1}, 'did you mean "ai.onnx.ml"'),
        ("y = Relu(x, x)", 13, "not valid"),
        ("t = custom.Thing(x) u = Relu(t) y = Cast<to = 1>(u)", 13, "type is not known"),
    ],
)
def test_what_cannot_be_shown_is_refused(node, opset, words):
    with pytest.raises(ConversionError, match=words):
        converted(parsed(f"g (float[2] x) => (float[2] y) {{ {node} }}", 14, '"custom": 1'), opset)


def test_a_reshape_keeps_a_zero_that_is_data():
    model = parsed("g (float[N, 4] x, int64[3] s) => (float[?, ?, ?] y) { y = Reshape<allowzero = 1>(x, s) }")
    feeds = {"x": np.ones((0, 4), np.float32), "s": np.array([1, 0, 4])}
    assert fault_in(onnxdefs.convert(model, 13), model, feeds) is None


def test_a_deprecated_node_is_mended():
    model = parsed("g (float[1, 2] x) => (float[1, 4] y) <float[2] s = {1, 2}> { y = Upsample(x, s) }", 13)
    assert "onnxdefs convert" in onnxdefs.check(model).errors[0].hint
    assert run(converted(model, 13), x=np.float32([[1, 2]]))[0].tolist() == [[1, 1, 2, 2]]


def test_subgraphs_read_the_constants_around_them():
    model = parsed(
        "g (float[2, 3] x, bool c) => (float[2] y) <int64[1] axes = {1}> { y = If(c) <"
        "then_branch = a () => (float[2] p) { t = Gelu(x) p = ReduceSum<keepdims = 0>(t, axes) }, "
        "else_branch = b () => (float[2] q) { q = ReduceMax<keepdims = 0>(x, axes) }> }"
    )
    result = converted(model, 10)
    assert not result.graph.initializer
    for condition in (True, False):
        assert fault_in(result, model, random_feeds(model) | {"c": np.array(condition)}) is None


def test_a_subgraph_moves_with_a_node_that_becomes_its_body():
    model = parsed(
        "g (float[2, 3] x) => (float[2, 3] y) <int64[1] axes = {0}> { s = SplitToSequence(x) "
        "t = SequenceMap(s) <body = b (float[1, 3] i) => (float[1, 3] o) "
        "{ m = ReduceMean(i, axes) o = Gelu(m) }> y = ConcatFromSequence<axis = 0>(t) }"
    )
    result = converted(model, 13)
    assert "Loop" in operators(result)
    assert fault_in(result, model, random_feeds(model)) is None


@pytest.mark.parametrize(
    ("calls", "names"),
    [
        ("t = local.Outer<along = [0]>(x) y = local.Outer<along = [0]>(t)", ["Center", "Outer"]),
        ("t = local.Outer<along = [0]>(x) y = local.Outer(t)", ["Center", "Center_1", "Outer", "Outer_1"]),
    ],
)
def test_calls_that_need_different_nodes_get_a_copy_each(calls, names):
    model = with_functions(
        13,
        f"g (float[2, 3] x) => (float[2, 3] y) {{ {calls} }}",
        "Center <axes> (a) => (b) { m = ReduceMean<axes: ints = @axes>(a) b = Sub(a, m) }",
        "Outer <along> (a) => (b) { t = Tanh(a) b = local.Center<axes: ints = @along>(t) }",
    )
    result = converted(model, 18)
    assert [(each.name, opsets_of(each)[""]) for each in result.functions] == [(name, 18) for name in names]
    assert fault_in(result, model, random_feeds(model)) is None


def test_a_reference_to_an_attribute_that_the_target_lacks_goes():
    model = with_functions(
        14,
        "g (float[2, 3] x) => (float[2, 3] y) { y = local.F(x) }",
        "F <zero> (a) => (b) { s = Shape(a) b = Reshape<allowzero: int = @zero>(a, s) }",
    )
    assert fault_in(converted(model, 13), model, random_feeds(model)) is None


def test_a_function_that_nothing_calls_stays_if_it_can():
    model = with_functions(
        21,
        "g (float[2] x) => (float[2] y) { y = Relu(x) }",
        "Plain (a) => (b) { b = Relu(a) }",
        "Picky (a, axes) => (b) { b = Squeeze(a, axes) }",
    )
    with pytest.warns(UserWarning, match='"Picky" is dropped'):
        result = onnxdefs.convert(model, 12)
    assert ([each.name for each in result.functions], result.ir_version) == (["Plain"], 8)


def test_small_constants_are_read_from_external_data(tmp_path):
    model = parsed("g (float[2, 1] x) => (float[2] y) { y = Squeeze(x, axes) }")
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.int64([1]), "axes"))
    onnx.save(model, tmp_path / "m.onnx", save_as_external_data=True, size_threshold=0)
    assert converted(tmp_path / "m.onnx", 11).graph.node[0].attribute[0].ints == [1]


@pytest.mark.parametrize(
    ("node", "kind", "opset", "found"),
    [
        ("Relu(x)", "float", 21, (21, ["Relu"])),
        ("Relu(x)", "float", 29, None),
        ("Max(x, x)", "int16", 21, (21, ["Cast", "Cast", "Max", "Cast"])),
    ],
)
def test_a_runtime_gets_the_least_change(node, kind, opset, found):
    model = parsed(f"g ({kind}[2] x) => ({kind}[2] y) {{ y = {node} }}", opset)
    result = converted(model, runtime="onnxruntime")
    latest = onnxdefs.Registry.standard().under("onnxruntime").runtime.opsets[""][-1]
    assert (opsets_of(result)[""], operators(result)) == (found or (latest, ["Relu"]))
    assert run(result, **random_feeds(model))[0].shape == (2,)


def test_a_vendor_s_node_moves_down_by_its_body_if_it_must():
    text = "g (float[2, 3] x, float[3] s) => (float[2, 3] y) {{ y = com.acme.ScaledNorm({}) }}"
    plain, biased = (parsed(text.format(each), 13, '"com.acme": 2') for each in ("x, s", "x, s, s"))
    assert operators(converted(plain, {"com.acme": 1}, registry=registry_of(ACME))) == ["ScaledNorm"]
    result = converted(biased, {"com.acme": 1}, registry=registry_of(ACME))
    assert fault_in(result, onnxdefs.expand(biased, registry=registry_of(ACME)), random_feeds(biased)) is None


GAIN = SWIRL + "attributes:\n  gain: {type: float, default: 1.0, description: The gain.}\n"
AS_INPUT = (
    "attributes: {gain: null}\ninputs: [{name: gain, type: T, optional: true, description: The gain.}]\n"
)
MIGRATION = "migrate:\n  imports: {ai.onnx: 18}\n  up:\n    - body: Y = com.test.Swirl(ai.onnx.Neg(X))\n"


@pytest.mark.parametrize(
    ("change", "node", "start", "end", "expected"),
    [
        ("attributes: {gain: {default: 2.0}}\n", "Swirl(x)", 1, 2, [("Swirl", {"gain": 1.0})]),
        ("attributes: {gain: {default: 2.0}}\n", "Swirl(x)", 2, 1, [("Swirl", {"gain": 2.0})]),
        (AS_INPUT, "Swirl<gain = 3.0>(x)", 1, 2, [("Constant", None), ("Swirl", {})]),
        (AS_INPUT, "Swirl(x, three)", 2, 1, [("Swirl", {"gain": 3.0})]),
        (MIGRATION, "Swirl(x)", 1, 3, [("Neg", {}), ("Swirl", {})]),
    ],
)
def test_a_vendor_s_change_is_derived_or_declared(change, node, start, end, expected, tmp_path):
    files = {"Swirl/1.yaml": GAIN, "Swirl/2.yaml": f"extends: 1\nchanges: Changes.\n{change}"}
    text = f"g (float[2] x) => (float[2] y) <float three = {{3}}> {{ y = com.test.{node} }}"
    registry = registry_of(write_domain(tmp_path, files))
    result = converted(parsed(text, 13, f'"com.test": {start}'), {"com.test": end}, registry=registry)
    assert onnxdefs.check(result, registry=registry).errors == []
    assert [
        (each.op_type, {a.name: a.f for a in each.attribute} if each.input else None)
        for each in result.graph.node
    ] == expected


def test_a_migration_that_uses_itself_is_stopped(tmp_path):
    loop = "extends: 1\nchanges: Changes.\nmigrate:\n  up:\n    - {opset: 1, body: Y = Self(Self(X))}\n"
    registry = registry_of(write_domain(tmp_path, {"Swirl/1.yaml": SWIRL, "Swirl/2.yaml": loop}))
    model = parsed("g (float[2] x) => (float[2] y) { y = com.test.Swirl(x) }", 13, '"com.test": 1')
    with pytest.raises(ConversionError, match="uses itself"):
        converted(model, {"com.test": 2}, registry=registry)


def test_an_output_that_nothing_reads_costs_no_nodes():
    model = parsed("g (float[2] x) => (float[2] y) <float[2] mask> { [drop] y, mask = Dropout(x) }", 7)
    result = converted(model, 13)
    assert [(each.op_type, each.name) for each in result.graph.node][-1] == ("Dropout", "drop")
    assert ("Cast" not in operators(result), len(result.graph.value_info)) == (True, 0)


def test_a_case_may_take_its_condition_from_the_mark(tmp_path):
    marked = "extends: 1\nchanges: [{note: Changes., alters_result_when: gain < 0}]\n"
    case = "migrate: {up: [{when: as altered, set: {gain: -gain}}]}\n"
    registry = registry_of(write_domain(tmp_path, {"Swirl/1.yaml": GAIN, "Swirl/2.yaml": marked + case}))
    nodes = "t = com.test.Swirl<gain = -2.0>(x) y = com.test.Swirl<gain = 3.0>(t)"
    text = f"g (float[2] x) => (float[2] y) {{ {nodes} }}"
    result = converted(parsed(text, 13, '"com.test": 1'), {"com.test": 2}, registry=registry)
    assert [node.attribute[0].f for node in result.graph.node] == [2, 3]
    with pytest.raises(onnxdefs.SchemaError, match="exactly one change with `needed_when`"):
        files = {"Swirl/1.yaml": GAIN, "Swirl/2.yaml": marked + case.replace("altered", "needed")}
        registry_of(write_domain(tmp_path / "other", files)).find("Swirl", 2, "com.test")


def test_a_premise_is_reported():
    nodes = "n = Shape<end = 1>(x) s = Concat<axis = 0>(four, n) y = Reshape<allowzero = 1>(x, s)"
    model = parsed(f"g (float[N, 4] x) => (float[4, N] y) <int64[1] four = {{4}}> {{ {nodes} }}")
    assert convert_in_place(model, Request({"": 13}), REGISTRY).premises == ["N >= 1"]


def test_a_node_without_outputs_goes_if_it_would_have_to_change():
    inputs = "float[2, 1, 3] x, float[1, 6, 3] w, float[1, 6, 2] r"
    nodes = "t = GRU<hidden_size = 2, output_sequence = 1>(x, w, r) y = Relu(x)"
    model = parsed(f"g ({inputs}) => (float[2, 1, 3] y) {{ {nodes} }}", 6)
    del model.graph.node[0].output[:]
    assert operators(converted(model, 7)) == ["Relu"]
    assert onnxdefs.opset_ranges(model)["ai.onnx"].highest == 6
