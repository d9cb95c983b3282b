"""Reading nodes through their schemas, and the standard's cases on their way through the builder."""

from importlib import import_module

import onnx
import pytest
from onnx import helper

from onnxdefs import graph, types
from onnxdefs.checker import ValidationError
from onnxdefs.generators.packages import module_name
from onnxdefs.graph.naming import python_names
from onnxdefs.opsets import v1, v9
from onnxdefs.opsets import v21 as op
from tests.support.operators import each_standard_operator
from tests.support.standard_cases import plain_cases


def test_a_view_gives_names_and_attributes_with_the_defaults():
    view = op.Conv.view(helper.make_node("Conv", ["x", "w"], ["y"], strides=[2, 2]))
    assert (view.X, view.W, view.B, view.Y) == ("x", "w", None, "y")
    assert (view.strides, view.group, view.auto_pad, view.pads) == ((2, 2), 1, "NOTSET", None)
    assert op.Cast.view(helper.make_node("Cast", ["x"], ["y"], to=7)).to is types.INT64
    assert op.LeakyRelu.view(helper.make_node("LeakyRelu", ["x"], ["y"], alpha=0.1)).alpha == 0.1


def test_a_name_that_is_taken_gets_its_role_as_a_suffix():
    split = v1.Split.view(helper.make_node("Split", ["x", "s"], ["a", "b"], split=[1, 2]))
    assert (split.split, split.split_input, split.outputs) == ((1, 2), "s", ("a", "b"))
    norm = v9.BatchNormalization.view(helper.make_node("BatchNormalization", list("xsbmv"), list("yMVpq")))
    assert (norm.mean, norm.mean_output) == ("m", "M")


def test_a_node_that_does_not_fit_is_refused():
    with pytest.raises(ValueError, match='"Relu"'):
        op.Conv.view(helper.make_node("Relu", ["x"], ["y"]))
    with pytest.raises(ValidationError, match="became an input"):
        op.ReduceMean.view(helper.make_node("ReduceMean", ["x"], ["y"], axes=[0]))


def annotation_of(proto):
    """The annotation for a TypeProto, and the shape of the tensor in it."""
    kind = proto.WhichOneof("value")
    if kind == "tensor_type":
        tensor = proto.tensor_type
        shape = [dim.dim_value if dim.HasField("dim_value") else None for dim in tensor.shape.dim]
        element = getattr(types, onnx.TensorProto.DataType.Name(tensor.elem_type))
        return types.Tensor[element], shape if tensor.HasField("shape") else None
    inner, shape = annotation_of(getattr(proto, kind).elem_type)
    return (types.Sequence if kind == "sequence_type" else types.Optional)[inner], shape


def rebuilt(model):
    """The one node of a model through a call, with the attributes that its view gives."""
    [node] = model.graph.node
    opset = next(each.version for each in model.opset_import if each.domain == node.domain)
    operator = getattr(import_module(f"onnxdefs.opsets.{module_name(node.domain, opset)}"), node.op_type)
    view, is_variadic = operator.view(node), operator.schema.outputs[-1].is_variadic
    inputs = {info.name: graph.input(info.name, *annotation_of(info.type)) for info in model.graph.input}
    inputs |= {tensor.name: graph.constant(tensor) for tensor in model.graph.initializer}
    attributes = {each.name: getattr(view, each.name) for each in node.attribute}
    result = operator(
        *map(inputs.get, node.input), **attributes, output_count=len(node.output) if is_variadic else None
    )
    outputs = dict(zip(node.output, result if isinstance(result, tuple) else [result], strict=False))
    for info in model.graph.output:
        if isinstance(value := outputs[info.name], types.Tensor) and value.shape is None:
            outputs[info.name] = graph.declare(value, annotation_of(info.type)[1])
    return operator, graph.build({info.name: outputs[info.name] for info in model.graph.output})


def readings(operator, node):
    view, names = operator.view(node), python_names(operator.schema)
    values = {name: getattr(view, name) for name in (*names.attributes, *names.inputs, *names.outputs)}
    return {
        name: v.SerializeToString() if hasattr(v, "SerializeToString") else repr(v)
        for name, v in values.items()
    }


@each_standard_operator
def test_a_standard_case_passes_onnx_and_reads_back_the_same(operator):
    for case in plain_cases(operator):
        if len((model := case.model).graph.node) == 1:
            typed, built = rebuilt(model)
            onnx.checker.check_model(built.SerializeToString())
            assert readings(typed, built.graph.node[0]) == readings(typed, model.graph.node[0]), case.name
