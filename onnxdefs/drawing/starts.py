"""The nodes from which drawing starts: a schema's examples, or else the least that its signature asks for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from onnxdefs.drawing.dice import Dice
from onnxdefs.drawing.elements import ANY, as_stored
from onnxdefs.drawing.examples import Literal, literal_shape, named_values
from onnxdefs.drawing.making import fresh_type, fresh_value
from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.values import AttributeValue, Container, DrawnTensor, Value, element_type_of
from onnxdefs.proto.literals import flatten, tensor_from_literal, type_from_literal
from onnxdefs.proto.value_types import read_type
from onnxdefs.schema import OpSchema
from onnxdefs.schema.frozen import FrozenDict
from onnxdefs.values.elements import ElementType

_SIZE_OF_SYMBOLS = 2


def example_nodes(schema: OpSchema, opset: int, dice: Dice) -> Iterator[DrawnNode]:
    """Those that break a rule count too, as they show attributes and inputs that may be mended."""
    for example in sorted(schema.examples, key=lambda each: "breaks" in each):
        try:
            inputs = [each and _value(each, dice) for _, each in named_values(schema, example, "inputs")]
            outputs = tuple(bool(name) for name, _ in named_values(schema, example, "outputs"))
            given = example.get("attributes", {})
            attributes = {name: _attribute(given[name]) for name in schema.attributes if name in given}
        except (ValueError, TypeError):  # `lint` reports the example.
            continue
        yield DrawnNode(
            schema, opset, FrozenDict(attributes), tuple(each or None for each in inputs), outputs
        )


def bare_node(schema: OpSchema, opset: int, dice: Dice) -> DrawnNode:
    """It still lacks its required attributes."""
    types = {each.type_str: fresh_type(sorted(each.types), dice) for each in schema.inputs}
    shape = (2, 3, 4, 4)[: dice.between(1, 4)]
    parameters = [schema.inputs[min(at, len(schema.inputs) - 1)] for at in range(schema.min_input)]
    inputs = (None if p.is_optional else fresh_value(types[p.type_str], shape, ANY, dice) for p in parameters)
    return DrawnNode(schema, opset, FrozenDict(), tuple(inputs), (True,) * max(schema.min_output, 1))


def _attribute(literal: Any) -> AttributeValue:
    if isinstance(literal, Mapping):
        return _tensor(literal)
    return (
        tuple(_tensor(x) if isinstance(x, Mapping) else x for x in literal)
        if type(literal) is tuple
        else literal
    )


def _tensor(literal: Literal) -> DrawnTensor:
    stored = tensor_from_literal(literal)
    dtype, elements = ElementType(stored.data_type), flatten(literal["data"])[1]
    is_whole = "INT" in dtype.name or dtype is ElementType.BOOL
    return DrawnTensor(
        dtype, tuple(stored.dims), as_stored(dtype, list(map(int, elements)) if is_whole else elements)
    )


def _value(literal: Literal, dice: Dice) -> Value:
    known = read_type(type_from_literal(literal["type"]))
    text = known.type_string or ""
    if "items" in literal:
        return Container(text, tuple(_value(item, dice) for item in literal["items"]))
    if "data" not in literal:
        shape = literal_shape(literal)
        dims = (
            [_SIZE_OF_SYMBOLS]
            if shape is None
            else [d if isinstance(d, int) else _SIZE_OF_SYMBOLS for d in shape]
        )
        return fresh_value(text, tuple(dims), ANY, dice)
    if known.kind == "map":
        keys = [key if known.dtype is ElementType.STRING else int(key) for key in literal["data"]]
        sides = (known.dtype, keys), (element_type_of(text), list(literal["data"].values()))
        return Container(text, tuple(_tensor({"type": str(dtype), "data": data}) for dtype, data in sides))
    return _tensor(literal) if known.kind == "tensor" else Container(text, (_tensor(literal),))
