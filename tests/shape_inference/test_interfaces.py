"""`infer`, and the functions that onnx's module has."""

import onnx
import pytest
from onnx import helper

import onnxdefs
from onnxdefs import OpSchema, Registry, proto, shape_inference
from onnxdefs.reporting.limits import MAX_RANK
from onnxdefs.shape_inference import InferenceError
from tests.support.models import codes_of, exported, parsed, types_of
from tests.support.schemas import SWIRL, registry_of, write_domain

FLATTEN = "g (float[N, 3, H] x) => (float[?, ?] y) { t = Flatten(x) y = Relu(t) }"
BROKEN = "g (float[2] x, float[3] z) => (float[?] y) { t = Add(x, z) u = Relu(z) y = Relu(t) }"
both = pytest.mark.parametrize("module", [shape_inference, onnx.shape_inference], ids=["ours", "onnx"])


def dims(type_proto):
    return [dim.dim_param or dim.dim_value for dim in type_proto.tensor_type.shape.dim]


def test_the_result_is_a_copy_of_the_class_that_was_given():
    model = parsed(FLATTEN)
    assert type(onnxdefs.infer(model)) is onnx.ModelProto
    assert type(onnxdefs.infer(model.SerializeToString())) is proto.ModelProto
    assert model == parsed(FLATTEN)


def test_dims_are_formulas_until_their_symbols_are_bound():
    assert types_of(parsed(FLATTEN))["y"] == ["N", "3*H"]
    assert types_of(parsed(FLATTEN), dims={"H": 5})["y"] == ["N", 15]
    with pytest.raises(ValueError, match='did you mean "N"'):
        onnxdefs.infer(parsed(FLATTEN), dims={"n": 1})


def test_inference_goes_on_past_an_error_unless_it_is_strict():
    assert types_of(parsed(BROKEN))["u"] == [3]
    with pytest.raises(InferenceError, match="not-broadcastable"):
        onnxdefs.infer(parsed(BROKEN), strict=True)


def test_inferring_again_changes_nothing():
    once = onnxdefs.infer(exported("llama_kv_ts"))
    assert onnxdefs.infer(once, strict=True) == once


def test_a_symbol_that_is_no_identifier_survives():
    model = parsed(FLATTEN)
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_param = "batch size"
    assert types_of(model)["y"] == ["batch size", "3*H"]


def test_the_default_of_an_input_is_trusted_only_when_asked():
    model = parsed(
        "g (float[6] x, int64[2] s) => (float[?, ?] y) <int64[2] s = {2, 3}> { y = Reshape(x, s) }"
    )
    assert types_of(model)["y"] == [None, None]
    assert types_of(model, trust_defaults=True)["y"] == [2, 3]
    assert dims(shape_inference.infer_shapes(model).graph.output[0].type) == [2, 3]


def test_a_number_left_over_from_one_run_gives_way_to_a_formula():
    model = parsed(
        "g (float[N, 3] x) => (float[?, 3] y) <float[1, 3] t> { t = Relu(x) y = Concat<axis = 0>(t, x) }"
    )
    assert types_of(model) == {"t": ["N", 3], "y": ["2*N", 3]}
    assert dims(shape_inference.infer_shapes(model).graph.value_info[0].type) == [1, 3]


def test_huge_dims_and_ranks_allocate_nothing():
    huge = "g () => (float[?, ?] y) { s = Constant<value_ints = [%d, %d]>() y = ConstantOfShape(s) }"
    assert types_of(parsed(huge % (2**40, 2**20)))["y"] == [2**40, 2**20]
    deep = parsed(f"g (int64[{MAX_RANK**3}] s) => (int64[?] y) {{ t = ConstantOfShape(s) y = Shape(t) }}")
    assert (codes_of(deep), types_of(deep)) == ([], {"y": [None]})


@both
def test_the_flags_of_infer_shapes(module):
    module.infer_shapes(parsed(BROKEN))
    with pytest.raises(module.InferenceError):
        module.infer_shapes(parsed(BROKEN), strict_mode=True)
    sine = parsed("g (int64[2] x) => (int64[2] y) { y = Sin(x) }")
    module.infer_shapes(sine, strict_mode=True)
    with pytest.raises(module.InferenceError):
        module.infer_shapes(sine, check_type=True, strict_mode=True)


@both
def test_a_negation_is_bool_whatever_it_is_given(module):
    model = module.infer_shapes(parsed("g (float[2] x) => (bool[2] y) { t = Not(x) y = Identity(t) }"))
    assert model.graph.value_info[0].type.tensor_type.elem_type == onnx.TensorProto.BOOL


@pytest.mark.parametrize(
    ("module", "defs"),
    [(shape_inference, onnxdefs), (shape_inference, onnx.defs), (onnx.shape_inference, onnx.defs)],
)
def test_one_node_is_inferred_from_types_and_data(module, defs):
    types = {"x": helper.make_tensor_type_proto(1, [6]), "s": helper.make_tensor_type_proto(7, [2])}
    node, data = (
        helper.make_node("Reshape", ["x", "s"], ["y"]),
        {"s": helper.make_tensor("s", 7, [2], [2, -1])},
    )
    found = module.infer_node_outputs(defs.get_schema("Reshape"), node, types, data)
    assert found == {"y": helper.make_tensor_type_proto(1, [2, 3])}


@both
def test_a_function_is_inferred_for_one_call(module):
    function = onnx.parser.parse_function(
        '<domain: "d", opset_import: ["": 21]> F <t> (x) => (y) { y = Cast<to: int = @t>(x) }'
    )
    given = [helper.make_tensor_type_proto(1, ["N"])], [helper.make_attribute("t", 7)]
    assert module.infer_function_output_types(function, *given) == [helper.make_tensor_type_proto(7, ["N"])]


def test_a_python_function_infers_a_registered_schema():
    def repeat(context):
        result = context.get_input_type(0)
        result.tensor_type.shape.dim.add(dim_value=context.get_attribute("times").i)
        context.set_output_type(0, result)

    ends = {side: [OpSchema.FormalParameter("x", "tensor(float)")] for side in ("inputs", "outputs")}
    schema = OpSchema("A", "acme", 1, **ends, attributes=[OpSchema.Attribute("times", OpSchema.AttrType.INT)])
    registry = Registry.standard()
    registry.register_schema(schema.set_type_and_shape_inference_function(repeat))
    model = parsed("g (float[N] x) => (float[?, ?] y) { y = acme.A<times = 4>(x) }", imports='"acme": 1')
    assert types_of(model, registry=registry)["y"] == ["N", 4]


def registry_with(function, inputs=("tensor(float)",), **attributes):
    schema = OpSchema(
        "A",
        "acme",
        1,
        inputs=[OpSchema.FormalParameter(f"x{index}", each) for index, each in enumerate(inputs)],
        outputs=[OpSchema.FormalParameter("y", "tensor(float)")],
        attributes=[OpSchema.Attribute(name, kind) for name, kind in attributes.items()],
    )
    (registry := Registry.standard()).register_schema(schema.set_type_and_shape_inference_function(function))
    return registry


def test_a_python_function_borrows_the_rules_of_another_schema():
    borrowed = onnxdefs.get_schema("Flatten").get_type_and_shape_inference_function()
    registry = registry_with(borrowed, axis=OpSchema.AttrType.INT)
    model = parsed("g (float[N, 3, H] x) => (float[?, ?] y) { y = acme.A<axis = 2>(x) }", imports='"acme": 1')
    assert types_of(model, registry=registry)["y"] == ["3*N", "H"]
    assert registry.get_schema("A", "acme").get_type_and_shape_inference_function() is borrowed


def test_a_python_function_reads_a_computed_shape():
    def fill(context):
        assert context.get_symbolic_input(0) is None
        result = context.get_input_type(0)
        result.tensor_type.shape.CopyFrom(context.get_symbolic_input(1))
        context.set_output_type(0, result)

    text = "g (float[2] x, float[N, 3] z) => (float[?, ?] y) { s = Shape(z) y = acme.A(x, s) }"
    registry = registry_with(fill, ("tensor(float)", "tensor(int64)"))
    assert types_of(parsed(text, imports='"acme": 1'), registry=registry)["y"] == ["N", 3]


def test_a_python_function_infers_a_subgraph():
    def apply(context):
        inferencer = context.get_graph_attribute_inferencer("body")
        context.set_output_type(0, *inferencer.do_inferencing([context.get_input_type(0)], [None]))

    node = "y = acme.A<body = b (p) => (q) { q = Transpose(p) }>(x)"
    model = parsed(f"g (float[N, 3] x) => (float[?, ?] y) {{ {node} }}", imports='"acme": 1')
    assert types_of(model, registry=registry_with(apply, body=OpSchema.AttrType.GRAPH))["y"] == [3, "N"]


def test_an_operator_without_a_shape_rule_is_inferred_through_its_body_and_defaults(tmp_path):
    text = SWIRL.replace("    shape: X.shape\n", "") + (
        "attributes:\n  axis: {type: int, default: 1, description: The axis.}\n"
        "function:\n  imports: {ai.onnx: 18}\n  body: Y = Concat(X, X, axis=axis)\n"
    )
    model = parsed("g (float[N, 3] x) => (float[?, ?] y) { y = com.test.Swirl(x) }", imports='"com.test": 1')
    registry = registry_of(write_domain(tmp_path, {"Swirl/1.yaml": text}))
    assert types_of(model, registry=registry)["y"] == ["N", 6]


def test_a_reshape_whose_symbolic_entry_may_be_special_is_not_refused():
    text = "g (float[N] x) => (float[?] y) <int64 k = {%d}> { s = Shape(x) t = Add(s, k) y = Reshape(x, t) }"
    assert (codes_of(parsed(text % -3)), codes_of(parsed(text % 1))) == ([], ["Reshape/same-size"])


def test_a_dim_on_which_the_runtimes_disagree_stays_unknown():
    bounds = f"int64[1] a = {{-1}}, int64[1] b = {{{2**63 - 1}}}, int64[1] c = {{0}}"
    backward = f"g (float[3] x) => (float[?] y) <{bounds}> {{ y = Slice(x, a, b, c, a) }}"
    spread = 'y = ConvTranspose<strides = [%d], auto_pad = "SAME_UPPER">(x, x)'
    spread = f"g (float[1, 1, 2] x) => (float[?, ?, ?] y) {{ {spread} }}"
    found = [types_of(parsed(text))["y"] for text in (backward, spread % 3, spread % 2)]
    assert found == [[None], [1, 1, None], [1, 1, 4]]
