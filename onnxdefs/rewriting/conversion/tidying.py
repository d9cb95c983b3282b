"""Changes that only take nodes away. Each outdates the graph, and gives the nodes that went."""

from __future__ import annotations

from collections.abc import Callable

from onnxdefs.model.names import read_by
from onnxdefs.model.nodes import BoundGraph, BoundNode
from onnxdefs.model.scopes import Values
from onnxdefs.proto import AttributeProto, TensorProto
from onnxdefs.proto.attributes import read_attribute
from onnxdefs.proto.tensors import make_tensor
from onnxdefs.rewriting.holding import is_cast
from onnxdefs.rewriting.passes.folding import is_constant
from onnxdefs.rewriting.splicing import bypass, remove, store
from onnxdefs.values.elements import ElementType as E

_LISTED = {
    AttributeProto.INT: E.INT64,
    AttributeProto.INTS: E.INT64,
    AttributeProto.FLOAT: E.FLOAT,
    AttributeProto.FLOATS: E.FLOAT,
    AttributeProto.STRING: E.STRING,
    AttributeProto.STRINGS: E.STRING,
}


def store_constants(graph: BoundGraph, is_chosen: Callable[[BoundNode], bool]) -> list[BoundNode]:
    """Make initializers of Constant nodes, but for sparse ones."""
    chosen = (node for node in graph.nodes if is_constant(node) and is_chosen(node))
    tensors = {
        node: [tensor] for node in chosen if (tensor := _tensor_in(node.proto.attribute[0])) is not None
    }
    store(graph, tensors)
    return list(tensors)


def _tensor_in(attribute: AttributeProto) -> TensorProto | None:
    if (dtype := _LISTED.get(attribute.type)) is None:
        return attribute.t if attribute.HasField("t") else None
    if isinstance(content := read_attribute(attribute), tuple):
        return make_tensor(dtype, [len(content)], content)
    return make_tensor(dtype, [], [content])


def bypass_copies(graph: BoundGraph, values: Values) -> list[BoundNode]:
    """Drop each Identity, and each Cast to the type that its input has."""

    def is_copy(node: BoundNode) -> bool:
        if not is_cast(node.schema):
            return node.op_type == "Identity" and not node.domain
        source, result = (values.type_of(names[0]).type_string for names in (node.inputs, node.outputs))
        return source is not None and source == result

    return bypass(graph, filter(is_copy, graph.nodes))


def drop_dead(graph: BoundGraph, read_elsewhere: list[str]) -> list[BoundNode]:
    """Drop the nodes and initializers that no output needs."""
    proto, dead = graph.proto, []
    live = {*read_elsewhere, *(info.name for info in (*proto.input, *proto.output))}
    for node in reversed(graph.nodes):
        if live.isdisjoint(node.outputs):
            dead.append(node)
        else:
            live.update(filter(None, read_by(node.proto)))
    remove(graph, dead, {each.name for each in proto.initializer} - live)
    return dead
