"""The checker, with onnx's as the oracle."""

import random
from pathlib import Path

import onnx
import pytest
from onnx import helper

import onnxdefs
from onnxdefs import checker
from onnxdefs.shape_inference import InferenceError
from tests.support.models import MODELS, exported, parsed
from tests.support.mutation import mutated
from tests.support.standard_cases import all_cases

WHEEL_MODELS = sorted(Path(onnx.__file__).parent.rglob("*.onnx"))


def refusal(module, model, **options):
    try:
        module.check_model(model, **options)
    except (module.ValidationError, onnx.shape_inference.InferenceError) as error:
        return error
    return None


def test_every_standard_case_passes_the_basic_and_the_full_check():
    assert len(all_cases()) == 2228
    refused = {
        case.name: str(report) for case in all_cases() if not (report := onnxdefs.check(case.serialized))
    }
    refused |= {case.name: error for case in all_cases() if (error := refusal(checker, case.serialized))}
    assert refused == {}


def test_every_model_file_of_onnx_and_every_export_passes():
    assert len(WHEEL_MODELS) == 32
    assert {
        path: error for path in WHEEL_MODELS + MODELS if (error := refusal(checker, path, full_check=True))
    } == {}


@pytest.mark.parametrize("part", range(4))
def test_a_mutated_model_gets_the_verdict_of_onnx(part, request):
    rng = random.Random(f"{request.config.getoption('--seed')} {part}")
    small = [case.serialized for case in all_cases() if len(case.serialized) < 4000]
    real = [
        exported(name).read_bytes() for name in ("local_functions_ts", "scripted_loop_if_ts", "resnet_qdq")
    ]
    disagreements, refusals = {}, 0
    for _ in range(1500):
        model, change = mutated(onnx.load_from_string(rng.choice(rng.choice((small, real)))), rng)
        ours, theirs = refusal(checker, model), refusal(onnx.checker, model)
        refusals += bool(theirs)
        if bool(ours) != bool(theirs):
            disagreements[change] = str(ours or theirs)[:300]
    assert disagreements == {}
    assert 300 < refusals < 1200


NODE = helper.make_node("Relu", ["x"], ["y"])
INFO = helper.make_tensor_value_info("x", 1, [2])
TENSOR = helper.make_tensor("t", 1, [2], [1, 2])
OPSETS = [helper.make_opsetid("", 21)]
PARTS = {
    "check_node": (NODE, helper.make_node("Relu", [], ["y"])),
    "check_graph": (helper.make_graph([NODE], "g", [INFO], []), helper.make_graph([NODE], "g", [], [])),
    "check_value_info": (INFO, onnx.ValueInfoProto(name="x")),
    "check_tensor": (TENSOR, onnx.TensorProto(data_type=1, dims=[2])),
    "check_attribute": (helper.make_attribute("a", 1), onnx.AttributeProto(name="a", type=2, f=1)),
    "check_sparse_tensor": tuple(
        helper.make_sparse_tensor(TENSOR, helper.make_tensor("i", 7, [2], indices), [4])
        for indices in ([0, 3], [3, 0])
    ),
    "check_function": tuple(
        helper.make_function("d", "F", inputs, ["y"], [NODE], OPSETS) for inputs in (["x"], ["z"])
    ),
}


@pytest.mark.parametrize("module", [checker, onnx.checker], ids=["ours", "onnx"])
@pytest.mark.parametrize("function", PARTS)
def test_a_part_is_checked_as_onnx_checks_it(function, module):
    good, bad = PARTS[function]
    getattr(module, function)(good)
    with pytest.raises(module.ValidationError):
        getattr(module, function)(bad)


def test_the_flags_of_check_model_are_those_of_onnx():
    wrong_shape = parsed("g (float[2] x) => (float[3] y) { y = Relu(x) }")
    custom = parsed("g (float[2] x) => (float[2] y) { y = acme.A(x) }", imports='"acme": 1')
    for model, options in ((wrong_shape, {"full_check": True}), (custom, {"check_custom_domain": True})):
        for module in (checker, onnx.checker):
            assert refusal(module, model) is None
            assert refusal(module, model, **options)
    assert isinstance(refusal(checker, wrong_shape, full_check=True), InferenceError)


@pytest.mark.parametrize("dtype", onnx.TensorProto.DataType.values()[1:])
def test_an_element_type_needs_the_ir_version_that_onnx_gives_it(dtype):
    empty, node = (
        onnx.TensorProto(name="t", data_type=dtype, dims=[0]),
        helper.make_node("Shape", ["t"], ["s"]),
    )
    graphs = [
        helper.make_graph([], "g", [helper.make_tensor_sequence_value_info("t", dtype, [0])], []),
        helper.make_graph([node], "g", [helper.make_tensor_value_info("t", 1, [0])], [], [empty]),
        helper.make_graph([helper.make_node("Constant", [], ["t"], value=empty)], "g", [], []),
    ]
    for model in (helper.make_model(graph, ir_version=ir) for graph in graphs for ir in range(3, 15)):
        assert bool(refusal(checker, model)) == bool(refusal(onnx.checker, model))


@pytest.mark.parametrize("in_function", [False, True])
@pytest.mark.parametrize(("version", "fits"), [(2**31 - 1, True), (2**31, False), (-(2**40), False)])
def test_an_opset_fits_32_bits(version, fits, in_function):
    text = (
        "g (float[2] x) => (float[2] y) { y = local.F(x) } "
        '<domain: "local", opset_import: ["": 14]> F (a) => (b) { b = Relu(a) }'
    )
    model = parsed(text, 14, '"local": 1')
    model.ir_version = 10
    (model.functions[0] if in_function else model).opset_import.add(domain="other", version=version)
    assert [refusal(module, model) is None for module in (checker, onnx.checker)] == [fits, fits]


def test_text_that_is_not_utf8_is_a_listed_difference():
    content = parsed("NAME (float[2] x) => (float[2] y) { y = Relu(x) }").SerializeToString()
    content = content.replace(b"NAME", "Maße".encode("latin-1"))
    assert refusal(checker, content) is None
    assert "UTF-8" in str(refusal(onnx.checker, content))
