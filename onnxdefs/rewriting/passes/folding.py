"""Replacing what inference has decided: a value by a constant, and an If by its branch."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from onnxdefs.bodies.building import Ports
from onnxdefs.model.forms import Form
from onnxdefs.model.nodes import BoundNode
from onnxdefs.proto import AttributeProto, FunctionProto, GraphProto, NodeProto, TensorProto
from onnxdefs.proto.attributes import make_attribute
from onnxdefs.proto.tensors import make_tensor
from onnxdefs.rewriting.foldable import is_foldable
from onnxdefs.rewriting.offers import Offer, Site
from onnxdefs.rewriting.passes.inlining import inlined
from onnxdefs.rules.operands import item_of
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType


class Folding:
    """Its Constant nodes may have types that the model's opset lacks, so they must become initializers."""

    is_local = True

    def concerns(self, node: BoundNode) -> bool:
        return node.schema is not None and not is_constant(node)

    def answers(self, site: Site) -> Iterator[Offer]:
        yield from constant_offers(site, None)
        if site.node.schema and site.node.schema.rules.native == "if":
            condition = item_of(site.values.type_of(site.node.inputs[0]))
            if isinstance(condition, int):
                branch = site.node.graphs["then_branch" if condition else "else_branch"].proto
                write = partial(inlined, _as_function(branch))
                yield Offer(site.form, None, write, "The branch", "replaced by the branch that it takes")


def is_constant(node: BoundNode) -> bool:
    return node.op_type == "Constant" and not node.domain


def constant_offers(site: Site, opsets: dict[str, int] | None) -> Iterator[Offer]:
    """One if inference knows every element of the node's outputs."""
    outputs = [each for each in site.operands.outputs if each]
    if all(each.value is not UNKNOWN for each in outputs) and is_foldable(site.node, site.values):
        with suppress(ValueError):
            write = partial(_constants, list(map(_tensor, outputs)))
            yield Offer(site.form, opsets, write, "The constant", "replaced by a constant")


def _tensor(known: ValueType) -> TensorProto:
    """Raises ValueError unless the type, the dims and the elements are all plain."""
    if known.dtype is UNKNOWN or known.shape is UNKNOWN or known.value is UNKNOWN:
        raise ValueError
    dims = [each for each in known.shape if isinstance(each, int)]
    if len(dims) < len(known.shape) or not all(isinstance(each, int | float) for each in known.value):
        raise ValueError
    return make_tensor(known.dtype, dims, known.value)


def _constants(tensors: list[TensorProto], form: Form, ports: Ports) -> list[NodeProto]:
    return list(map(_constant, filter(None, ports.outputs), tensors))


def _constant(name: str, tensor: TensorProto) -> NodeProto:
    value = make_attribute("value", AttributeProto.TENSOR, tensor)
    return NodeProto(op_type="Constant", output=[name], attribute=[value])


def _as_function(branch: GraphProto) -> FunctionProto:
    function = FunctionProto(output=[info.name for info in branch.output])
    function.node.extend(_constant(each.name, each) for each in branch.initializer)
    for each in branch.sparse_initializer:
        value = make_attribute("sparse_value", AttributeProto.SPARSE_TENSOR, each)
        function.node.add(op_type="Constant", output=[each.values.name], attribute=[value])
    for node in branch.node:
        function.node.add().MergeFromString(node.SerializeToString())
    return function
