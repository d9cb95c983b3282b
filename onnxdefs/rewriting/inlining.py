"""The nodes that stand for one call of a model-local function."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from onnxdefs.model.names import defined_by, nodes_within, rename
from onnxdefs.model.nodes import BoundNode
from onnxdefs.proto import AttributeProto, FunctionProto, NodeProto


def inlined_call(call: BoundNode, function: FunctionProto, fresh: Callable[[str], str]) -> list[NodeProto]:
    """Copies of the function's nodes, with the call's values and attributes. `fresh` names the rest."""
    nodes = [NodeProto.FromString(each.SerializeToString()) for each in function.node]
    names = dict.fromkeys(function.input, "") | dict(zip(function.input, call.inputs, strict=False))
    copies = []
    for formal, actual in zip(function.output, call.outputs, strict=False):
        if actual and formal in names:  # The function returns an input, or one value twice.
            copies.append(NodeProto(op_type="Identity", input=[names[formal]], output=[actual]))
        elif actual:
            names[formal] = actual
    names |= {name: fresh(name) for name in defined_by(nodes) if name not in names}
    rename(nodes, lambda name: names.get(name, name))
    arguments = {each.name: each for each in function.attribute_proto} | call.form.attributes
    for node in list(nodes_within(nodes)):
        _pass_arguments(node, arguments)
    return nodes + copies


def _pass_arguments(node: NodeProto, arguments: Mapping[str, AttributeProto]) -> None:
    for attribute in [each for each in node.attribute if each.ref_attr_name]:
        name, argument = attribute.name, arguments.get(attribute.ref_attr_name)
        if argument is None:
            node.attribute.remove(attribute)
        else:
            attribute.ParseFromString(argument.SerializeToString())
            attribute.name = name
