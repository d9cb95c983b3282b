"""Reading a node through its schema."""

from __future__ import annotations

from onnxdefs import types
from onnxdefs.graph.errors import refuse
from onnxdefs.graph.naming import python_names
from onnxdefs.model.nodes import Binder, BoundNode
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, NodeProto
from onnxdefs.proto.attributes import read_attribute
from onnxdefs.proto.files import Message, expect
from onnxdefs.proto.tensors import shortest_float
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name
from onnxdefs.values.elements import BY_NUMBER


class NodeView:
    """A node's inputs, outputs and attributes by name. It reads the node as that is at the time."""

    __slots__ = ("_signature", "_schema", "_node")

    def __init__(self, signature: Signature, node: Message) -> None:
        self._signature, self._schema, self._node = signature, signature.schema, expect(node, NodeProto)
        if (bound := self._read()).schema is not signature.schema:
            found = f"{quoted(bound.op_type)} of {quoted(domain_name(bound.domain))}"
            raise ValueError(f"cannot view a node of {found} as {signature.schema.label}")
        refuse(signature.schema, bound.form.misfits)

    def _read(self) -> BoundNode:
        return Binder.of(self._signature).node(self._node)

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        schema, node, names = self._schema, self._read(), python_names(self._schema)
        if name in names.attributes:
            return _value(names.attributes[name], node)
        if name in names.inputs:
            return node.input(schema.inputs[names.inputs.index(name)].name)
        if name in names.outputs:
            return node.output(schema.outputs[names.outputs.index(name)].name)
        raise AttributeError(
            f"{schema.label} has no {name!r}; {did_you_mean(name, dir(self)) or 'see its schema.'}"
        )

    def __dir__(self) -> list[str]:
        names = python_names(self._schema)
        return [*names.inputs, *names.outputs, *names.attributes]

    def __repr__(self) -> str:
        return f"<view of {self._schema.label} {self._node.name!r}>"


def _value(formal: OpSchema.Attribute, node: BoundNode) -> object:
    if (stored := node.attribute(formal.name)) is None:
        return None
    if stored.ref_attr_name:
        raise ValueError(f"{quoted(formal.name)} has no value here: it refers to an attribute of a function")
    if stored.type == AttributeProto.FLOAT:
        return shortest_float(stored.f)
    if stored.type == AttributeProto.FLOATS:
        return tuple(map(shortest_float, stored.floats))
    if formal.is_element_type and stored.type == AttributeProto.INT:
        return getattr(types, BY_NUMBER[stored.i].name) if stored.i in BY_NUMBER else None
    return read_attribute(stored)
