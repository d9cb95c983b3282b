"""The nodes of a small model as lines of text, in the language of bodies."""

from __future__ import annotations

import re
from collections.abc import Iterator
from math import prod

from onnxdefs.model.names import Names
from onnxdefs.proto import AttributeProto, GraphProto, NodeProto, TensorProto
from onnxdefs.proto.attributes import read_attribute
from onnxdefs.proto.tensors import read_elements, shortest_float
from onnxdefs.proto.value_types import read_type
from onnxdefs.rules.syntax import identifier
from onnxdefs.values.elements import BY_NUMBER, ElementType
from onnxdefs.website.literals import spelled


def node_text(graph: GraphProto) -> str:
    """A comment with the type of each input, and a line for each node. A constant stands where it is read."""
    writer = _Writer(graph)
    types = (f"# {writer.word(each.name)}: {read_type(each.type)}" for each in graph.input)
    return "\n".join([*types, *writer.lines(graph)])


class _Writer:
    def __init__(self, graph: GraphProto) -> None:
        outer = {each.name: identifier(each.name) for each in (*graph.input, *graph.output)}
        self.words, self.names = outer, Names(outer.values())

    def word(self, name: str) -> str:
        """The converter's long names give way to short ones."""
        if name not in self.words:
            self.words[name] = self.names.fresh(identifier(re.split(r"[/:]", name)[-1]))
        return self.words[name]

    def lines(self, graph: GraphProto) -> Iterator[str]:
        self.words |= {each.name: _constant(each) for each in graph.initializer}
        outputs = {each.name for each in graph.output}
        for node in graph.node:
            is_literal = node.op_type == "Constant" and node.attribute[0].HasField("t")
            if is_literal and node.output[0] not in outputs:
                self.words[node.output[0]] = _constant(node.attribute[0].t)
            else:
                yield from self._node(node)

    def _node(self, node: NodeProto) -> Iterator[str]:
        arguments = [self.word(name) if name else "None" for name in node.input]
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from self._subgraph(name := self.names.fresh(identifier(attribute.name)), attribute.g)
            arguments.append(f"{attribute.name}={name if attribute.HasField('g') else _attribute(attribute)}")
        targets = ", ".join(self.word(each) if each else "_" for each in node.output)
        yield f"{targets} = {node.op_type}({', '.join(arguments)})"

    def _subgraph(self, name: str, graph: GraphProto) -> Iterator[str]:
        yield f"def {name}({', '.join(self.word(each.name) for each in graph.input)}):"
        yield from (f"    {line}" for line in self.lines(graph))
        yield f"    return {', '.join(self.word(each.name) for each in graph.output)}"


def _attribute(attribute: AttributeProto) -> str:
    value = read_attribute(attribute)
    return _constant(value) if isinstance(value, TensorProto) else _literal(value, is_single=True)


def _constant(tensor: TensorProto) -> str:
    dtype, elements = BY_NUMBER[tensor.data_type], read_elements(tensor, prod(tensor.dims))
    text = _literal(elements if tensor.dims or not elements else elements[0], dtype is not ElementType.DOUBLE)
    shape = f", {_literal(tuple(tensor.dims), True)}" if len(tensor.dims) > 1 else ""
    return f"const({text}, {dtype.name}{shape})"


def _literal(value: object, is_single: bool) -> str:
    """With `is_single`, a float has just the digits that tell it from other floats of 32 bits."""
    if isinstance(value, tuple):
        return f"({', '.join(_literal(each, is_single) for each in value)}{',' * (len(value) == 1)})"
    if isinstance(value, float) and is_single:
        return repr(shortest_float(value))
    return spelled(value) if isinstance(value, int | float | str) else "..."
