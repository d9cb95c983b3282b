"""Inference functions written in Python, with the interface that onnx gives them."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, SparseTensorProto, TensorProto, TensorShapeProto, TypeProto
from onnxdefs.proto.files import Message, expect, sibling_class
from onnxdefs.proto.tensors import make_tensor
from onnxdefs.proto.value_types import dim_param, read_type, write_type
from onnxdefs.registry.default import default_registry
from onnxdefs.rules.builtins.sequences import known
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.calls import Call
from onnxdefs.shape_inference.errors import InferenceError
from onnxdefs.shape_inference.natives import NATIVES
from onnxdefs.shape_inference.nodes import Manner, infer_form
from onnxdefs.values.polynomials import Expr, symbol
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING, Dim, ValueType, map_dims


class InferenceContext:
    """What an inference function is given. Its messages are of the model's own classes."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._outputs = [ANYTHING] * call.output_count
        self._dims: dict[str, Dim] = {}

    def _write(self, value: ValueType) -> TypeProto:
        map_dims(value, self._remember)
        proto = sibling_class(self._call.node.proto, TypeProto)()
        write_type(value, proto)
        return proto

    def _remember(self, dim: Dim) -> Dim:
        if isinstance(dim, Expr) and (text := dim_param(dim)):
            self._dims.setdefault(text, dim)
        return dim

    def _read(self, proto: Message) -> ValueType:
        return read_type(expect(proto, TypeProto), lambda name: self._dims.get(name) or symbol(name))

    def get_display_name(self) -> str:
        return f"node {self._call.node.name or self._call.node.op_type}"

    def get_num_inputs(self) -> int:
        return len(self._call.inputs)

    def get_num_outputs(self) -> int:
        return len(self._outputs)

    def has_input(self, idx: int) -> bool:
        return idx < len(self._call.inputs) and self._call.inputs[idx] is not None

    def has_output(self, idx: int) -> bool:
        return idx < len(self._outputs) and self._call.form.wanted[idx]

    def get_attribute(self, name: str) -> AttributeProto | None:
        return self._call.form.attributes.get(name)

    def get_input_type(self, idx: int) -> TypeProto | None:
        value = self._call.inputs[idx]
        return None if value is None or value.kind is UNKNOWN else self._write(value)

    def get_input_data(self, idx: int) -> TensorProto | None:
        """The input's value, if it is small and known."""
        value = self._call.inputs[idx]
        if value is None or value.kind != "tensor" or value.dtype is UNKNOWN:
            return None
        if value.shape is UNKNOWN or value.value is UNKNOWN or not known(value.value):
            return None
        tensor = make_tensor(value.dtype, [dim for dim in value.shape if type(dim) is int], value.value)
        return sibling_class(self._call.node.proto, TensorProto).FromString(tensor.SerializeToString())

    def get_input_sparse_data(self, idx: int) -> SparseTensorProto | None:
        """Always None: the values of sparse tensors are not followed."""
        return None

    def get_symbolic_input(self, idx: int) -> TensorShapeProto | None:
        """The input's value as a shape, if it is a list of dims."""
        value = self._call.inputs[idx]
        if value is None or value.kind != "tensor" or value.value is UNKNOWN:
            return None
        dims = tuple(each if isinstance(each, int | Expr) else UNKNOWN for each in value.value)
        return self._write(ValueType("tensor", shape=dims)).tensor_type.shape

    def get_output_type(self, idx: int) -> TypeProto:
        return self._write(self._outputs[idx])

    def set_output_type(self, idx: int, type: Message) -> bool:
        self._outputs[idx] = self._read(type)
        return True

    def get_graph_attribute_inferencer(self, name: str) -> GraphInferencer:
        return GraphInferencer(self, name)


class GraphInferencer:
    """Infers the subgraph in one attribute."""

    def __init__(self, context: InferenceContext, name: str) -> None:
        self._context, self._name = context, name

    def do_inferencing(
        self, input_types: Sequence[Message], input_data: Sequence[Message | None] = ()
    ) -> list[TypeProto]:
        context, call = self._context, self._context._call
        outputs = call.infer_graph(self._name, list(map(context._read, input_types)))
        return list(map(context._write, outputs))


def run_function(function: Callable[[InferenceContext], None], call: Call) -> Sequence[ValueType]:
    """The outputs that a Python function sets. An InferenceError, ours or onnx's, refuses the node."""
    context = InferenceContext(call)
    try:
        function(context)
    except Exception as error:
        if type(error).__name__ == InferenceError.__name__:
            raise Violation("inference-function", str(error)) from error
        raise RuleFault(f"its inference function raised {error!r}") from error
    return context._outputs


def rules_as_function(schema: OpSchema) -> Callable[[InferenceContext], None]:
    """A schema's rules as an inference function, for another function to build on."""

    def infer(context: InferenceContext) -> None:
        call, native = context._call, NATIVES.get(schema.rules.native or "")
        form = call.form.under(Signature(schema, default_registry(), schema.since_version))
        fallback = (lambda scope: native(call, scope)) if native else None
        outputs, problems = infer_form(form, call.inputs, fallback, manner=Manner(trusts_form=True))
        if errors := [problem.message for problem in problems if problem.level == "error"]:
            raise InferenceError(" ".join(errors))
        context._outputs = list(outputs)

    return infer
