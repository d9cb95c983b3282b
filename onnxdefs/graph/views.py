"""Reading a node through its schema."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from onnxdefs import types
from onnxdefs.graph.errors import refuse
from onnxdefs.graph.naming import python_names
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, NodeProto
from onnxdefs.proto.attributes import read_attribute
from onnxdefs.proto.files import Message, expect
from onnxdefs.proto.tensors import shortest_float
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.values.elements import BY_NUMBER


class NodeView:
    """A node's inputs, outputs and attributes by name. It reads the node as that is at the time."""

    __slots__ = ("_schema", "_node")

    def __init__(self, signature: Signature, node: Message) -> None:
        self._schema, self._node = schema, proto = signature.schema, expect(node, NodeProto)
        if (proto.op_type, domain_key(proto.domain)) != (schema.name, schema.domain):
            found = f"{quoted(proto.op_type)} of {quoted(domain_name(proto.domain))}"
            raise ValueError(f"cannot view a node of {found} as {schema.label}")
        refuse(schema, signature.check_node(proto))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        schema, node, names = self._schema, self._node, python_names(self._schema)
        if name in names.attributes:
            return _attribute(names.attributes[name], node)
        if name in names.inputs:
            return _value_names(schema.inputs, node.input[:], names.inputs.index(name))
        if name in names.outputs:
            return _value_names(schema.outputs, node.output[:], names.outputs.index(name))
        raise AttributeError(
            f"{schema.label} has no {name!r}; {did_you_mean(name, dir(self)) or 'see its schema.'}"
        )

    def __dir__(self) -> list[str]:
        names = python_names(self._schema)
        return [*names.inputs, *names.outputs, *names.attributes]

    def __repr__(self) -> str:
        return f"<view of {self._schema.label} {self._node.name!r}>"


def _value_names(formal: Sequence[OpSchema.FormalParameter], actual: list[str], index: int) -> Any:
    return (
        tuple(actual[index:])
        if formal[index].is_variadic
        else next(filter(None, actual[index : index + 1]), None)
    )


def _attribute(formal: OpSchema.Attribute, node: NodeProto) -> Any:
    stored = next((each for each in node.attribute if each.name == formal.name), None) or formal.default_value
    if stored.ref_attr_name:
        raise ValueError(f"{quoted(formal.name)} has no value here: it refers to an attribute of a function")
    value = read_attribute(stored)
    if stored.type == AttributeProto.FLOAT:
        return shortest_float(value)
    if stored.type == AttributeProto.FLOATS:
        return tuple(map(shortest_float, value))
    if formal.is_element_type and stored.type == AttributeProto.INT:
        return getattr(types, BY_NUMBER[value].name) if value in BY_NUMBER else None
    return value
