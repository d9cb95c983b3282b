"""The operators that onnxruntime adds to the default domain."""

import numpy as np
import onnx
import pytest
from onnxruntime.capi import _pybind_state

import onnxdefs
from onnxdefs.drawing.examples import example_model, literal_type
from onnxdefs.registry.runtimes import additions
from tests.operators.test_examples import agrees, worked_examples
from tests.support.judging import same_values
from tests.support.loading import ONNXRUNTIME, UNDER_ONNXRUNTIME
from tests.support.models import ROOT, codes_of, facts_of, feeds_for, parsed, run, types_of

[LAYER] = additions(ONNXRUNTIME.folder)
each_addition = pytest.mark.parametrize("name", sorted(LAYER.operators))


def normalizing(op_type, width=4, opset=14):
    nodes = f"t = {op_type}(x, s) y = Concat<axis = 1>(t, t)"
    return parsed(f"g (float[N, 4] x, float[{width}] s) => (float[?, ?] y) {{ {nodes} }}", opset)


def theirs():
    return {
        (each.name, each.since_version): each
        for each in _pybind_state.get_all_operator_schema()
        if not each.domain
    }


def test_every_added_operator_with_a_kernel_is_there():
    with_kernels = {each.op_name for each in _pybind_state.get_all_opkernel_def() if not each.domain}
    standard = onnxdefs.Registry.standard()
    added = {(name, v) for name, v in theirs() if name in with_kernels and v not in standard.versions(name)}
    assert added == {(name, version) for name, versions in LAYER.operators.items() for version in versions}


def test_their_domain_has_the_opsets_of_the_standard():
    standard = onnxdefs.Registry.standard().domain()
    assert LAYER.domain.opsets == range(standard.min_version, standard.last_release + 1)


@each_addition
def test_the_signature_is_onnxruntimes(name):
    ours, other = LAYER.schema(name, 1), theirs()[name, 1]
    for side in ("inputs", "outputs"):
        assert [(each.name, each.type_str, each.option.name) for each in getattr(ours, side)] == [
            (each.name, each.typeStr, each.option.name) for each in getattr(other, side)
        ]
    assert {each.type_param_str: set(each.allowed_type_strs) for each in ours.type_constraints} == {
        each.type_param_str: set(each.allowed_type_strs) for each in other.type_constraints
    }
    assert ours.attributes.keys() == other.attributes.keys()
    for key, attribute in other.attributes.items():
        default = onnx.AttributeProto.FromString(attribute._default_value)
        expected = onnx.helper.get_attribute_value(default) if default.type else None
        assert ours.attributes[key].default == pytest.approx(expected)


@each_addition
def test_the_kernel_and_the_body_give_the_numbers_of_each_example(name):
    schema, tried = LAYER.schema(name, 1), 0
    opsets = [o for o in (7, 9, 11, 16, 18, 23) if UNDER_ONNXRUNTIME.find(name, o).since_version == 1]
    for example, feeds, outputs in worked_examples(schema):
        for opset in (each for each in opsets if each in schema.body.opsets):
            model = example_model(schema, example, UNDER_ONNXRUNTIME, opset, constants=name == "DynamicSlice")
            model = onnx.ModelProto.FromString(model.SerializeToString())
            model.ir_version = 10
            for info, literal in zip(model.graph.output, outputs, strict=True):
                info.type.ParseFromString(literal_type(literal).SerializeToString())
            given = {info.name: feeds[info.name] for info in model.graph.input}
            expanded = onnxdefs.expand(model, runtime="onnxruntime")
            assert not codes_of(expanded)
            assert agrees(run(model, **given), outputs) and agrees(run(expanded, **given), outputs), opset
            tried += 1
    assert tried


@pytest.mark.parametrize("name", ["qwen3_genai_int4", "segformer_extended"])
def test_a_deployed_model_expands_to_the_standard_and_keeps_its_numbers(name):
    model = onnx.load(path := ROOT / f"tests/data/deployed/{name}.onnx")
    feeds, expanded = (
        feeds_for(model, facts_of(path)["runs"][0]["dims"]),
        onnxdefs.expand(model, runtime="onnxruntime"),
    )
    assert {node.domain for node in expanded.graph.node} == {""}
    assert not codes_of(expanded)
    assert same_values(run(expanded, **feeds), run(model, **feeds), atol=2e-3)


def test_the_result_has_the_type_of_the_scale():
    model = parsed("g (float16[1, 2] x, float[2] s) => (float[1, 2] y) { y = LayerNormalization(x, s) }", 14)
    feeds = {"x": np.array([[2, 6]], "f2"), "s": np.array([3, 1], "f")}
    assert not codes_of(model, runtime="onnxruntime")
    assert same_values(run(onnxdefs.expand(model, runtime="onnxruntime"), **feeds), run(model, **feeds))


def test_double_is_computed_in_double():
    model = parsed("g (double[1, 2] x, double[2] s) => (double[1, 2] y) { y = LayerNormalization(x, s) }", 14)
    feeds = {"x": np.array([[1e9, 1e9 + 2]]), "s": np.ones(2)}
    assert np.allclose(run(onnxdefs.expand(model, runtime="onnxruntime"), **feeds), [[[-1, 1]]], atol=1e-4)


@pytest.mark.parametrize(
    ("op_type", "advice"),
    [
        ("LayerNormalization", "added in opset 17"),
        ("SimplifiedLayerNormalization", "match is RMSNormalization"),
    ],
)
def test_without_the_runtime_it_is_an_error_that_inference_sees_through(op_type, advice):
    model = normalizing(op_type)
    [found] = onnxdefs.check(model).diagnostics
    assert (found.code, found.severity) == ("unknown-operator", "error")
    assert "--runtime onnxruntime" in found.hint and advice in found.hint
    assert types_of(model)["y"] == ["N", 8]
    assert not codes_of(model, runtime="onnxruntime")
    assert onnxdefs.expand(model) == model


def test_only_the_runtime_finds_fault_with_its_operator():
    model = normalizing("SimplifiedLayerNormalization", width=3)
    assert codes_of(model) == ["unknown-operator"]
    assert codes_of(model, runtime="onnxruntime") == ["SimplifiedLayerNormalization/scale-shape"]


def test_a_withdrawn_experiment_stays_a_warning_and_names_the_runtime():
    [found] = onnxdefs.check(parsed("g (float[2] x) => (float[2] y) { y = Affine(x) }", 9)).diagnostics
    assert (found.code, found.severity) == ("experimental-operator", "warning")
    assert "--runtime onnxruntime" in found.hint


def test_the_registry_is_left_as_it_was():
    registry = onnxdefs.Registry.standard()
    assert registry.under("onnxruntime").has("LayerNormalization", 14)
    assert not registry.has("LayerNormalization", 14)
    assert "rank == 2" not in registry.get_schema("STFT").rules.patterns["signal"].text
