"""The nodes that a body emits while it runs. Values have stand-in names until the body is complete."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from onnxdefs.model.names import defined_in, needed_for, rename_graph
from onnxdefs.proto import AttributeProto, GraphProto, NodeProto, TensorProto
from onnxdefs.proto.attributes import make_attribute
from onnxdefs.proto.files import expect
from onnxdefs.proto.literals import flatten
from onnxdefs.proto.tensors import make_tensor, round_float
from onnxdefs.proto.value_types import read_tensor
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.rules.bodies import GraphValue, Subgraph, Undecided
from onnxdefs.rules.builtins.sequences import known
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key
from onnxdefs.values.elements import BY_NUMBER
from onnxdefs.values.elements import ElementType as E
from onnxdefs.values.unknown import UNKNOWN, RuleFault
from onnxdefs.values.value_types import ANYTHING, ValueType

_PLAIN_TYPES: dict[type, E] = {bool: E.BOOL, int: E.INT64, float: E.FLOAT, str: E.STRING}


class PassedAttribute(NamedTuple):
    """An attribute that is passed on by name: its value comes from whoever calls the function."""

    name: str
    type: OpSchema.AttrType


def find_operator(registry: Registry, opsets: Mapping[str, int], op_type: str) -> OpSchema | None:
    """The operator that a body means by a name. A bare one is that of the first domain to have it."""
    qualifier, _, op_type = op_type.rpartition(".")
    if qualifier:
        opsets = {domain: opset for domain, opset in opsets.items() if domain == domain_key(qualifier)}
    return next(
        filter(None, (registry.find(op_type, opset, domain) for domain, opset in opsets.items())), None
    )


class NodeEmitter:
    """Its methods get whatever a body passes them, and raise RuleFault for what does not fit."""

    def __init__(self, registry: Registry, opsets: Mapping[str, int]) -> None:
        self.registry, self.opsets = registry, opsets
        self.nodes: list[NodeProto] = []
        self.wishes: dict[str, str] = {}
        """For each stand-in, the name that it should get."""
        self._named: set[str] = set()
        self._constants: dict[str, TensorProto] = {}

    def value(self, wish: str, known_type: ValueType = ANYTHING) -> GraphValue:
        value = GraphValue(*known_type)
        value.name = f"\0{len(self.wishes)}"
        self.wishes[value.name] = wish
        return value

    def suggest_name(self, value: object, name: str) -> None:
        if isinstance(value, GraphValue) and value.name not in self._named:
            self.wishes[value.name] = name
            self._named.add(value.name)

    def _schema(self, op_type: str) -> OpSchema:
        if (schema := find_operator(self.registry, self.opsets, op_type)) is None:
            raise RuleFault(f"its opsets have no operator {op_type}")
        return schema

    def node(
        self, op_type: str, inputs: Sequence[object], attributes: Mapping[str, object], count: int
    ) -> tuple[GraphValue, ...]:
        schema = self._schema(op_type)
        names = ["" if value is None else _name_of(value, op_type) for value in inputs]
        while names and not names[-1] and len(names) > schema.min_input:
            names.pop()
        outputs = tuple(self.value(schema.name.lower()) for _ in range(count))
        node = NodeProto(
            op_type=schema.name, domain=schema.domain or None, input=names, output=[o.name for o in outputs]
        )
        node.attribute.extend(
            self._attribute(schema, n, value) for n, value in attributes.items() if value is not None
        )
        self.nodes.append(node)
        return outputs

    def _attribute(self, schema: OpSchema, name: str, value: object) -> AttributeProto:
        if name not in schema.attributes:
            raise RuleFault(f'{schema.label} has no attribute "{name}"')
        kind = schema.attributes[name].type
        if isinstance(value, PassedAttribute):
            return AttributeProto(name=name, type=kind.name, ref_attr_name=value.name)
        if isinstance(value, Subgraph):
            value = self.graph(value)
        elif isinstance(value, GraphValue):
            if value.name not in self._constants:
                raise RuleFault(f'the attribute "{name}" of {schema.name} needs a constant')
            value = self._constants[value.name]
        elif not known(value):
            raise Undecided(f'the attribute "{name}" of {schema.name} depends on a dim that is not known')
        try:
            return make_attribute(name, kind, value)
        except TypeError as error:
            raise RuleFault(str(error)) from None

    def graph(self, subgraph: Subgraph) -> GraphProto:
        outer, self.nodes = self.nodes, []
        inputs = [self.value(name) for name in subgraph.parameters]
        self._named.update(value.name for value in inputs)
        outputs, nodes = self.finish(subgraph.run(inputs))
        self.nodes = outer
        graph = GraphProto(name=subgraph.name, node=nodes)
        for infos, names in ((graph.input, [value.name for value in inputs]), (graph.output, outputs)):
            for name in names:
                infos.add(name=name)
        return graph

    def finish(self, outputs: Sequence[object]) -> tuple[list[str], list[NodeProto]]:
        """A stand-in for each output, distinct and made by one of the nodes, and the nodes they need."""
        unclaimed = {name for node in self.nodes for name in node.output}
        names = []
        for output in outputs:
            name = _name_of(output, "an output")
            names.append(name if name in unclaimed else self.node("Identity", [output], {}, 1)[0].name)
            unclaimed.discard(name)
        return names, needed_for(names, self.nodes)

    def const(self, value: object, dtype: object = None, dims: object = None) -> GraphValue:
        """With `dims`, the value lists the elements in row-major order."""
        if dtype is UNKNOWN or not known((value, dims)):
            raise Undecided("a constant depends on a type or shape that is not known")
        if dtype is not None and (not isinstance(dtype, int) or dtype not in BY_NUMBER):
            raise RuleFault(f"{dtype!r:.40} is not an element type")
        asked = None if dtype is None else BY_NUMBER[dtype]
        if isinstance(value, PassedAttribute):
            field = "value" if value.type is OpSchema.AttrType.TENSOR else f"value_{value.type.name.lower()}"
            return self._cast(self.node("Constant", (), {field: value}, 1)[0], asked)
        shape, elements = _numbers(value)
        if dims is not None:
            shape = tuple([dim for dim in _numbers(dims)[1] if isinstance(dim, int)])
        is_float = any(isinstance(element, float) for element in elements)
        plain = E.FLOAT if is_float else _PLAIN_TYPES.get(type(elements[0]), E.INT64) if elements else E.INT64
        wanted = asked or plain
        if f"tensor({wanted})" in self._schema("Constant").outputs[0].types:
            # It fails on 0.5 for an integer type, or on any number for an 8-bit float. Then Cast decides.
            with suppress(ValueError):
                return self.tensor(make_tensor(wanted, shape, elements))
        if wanted in (E.INT64, E.UINT64) and any(type(n) is int and float(n) != n for n in elements):
            # A double holds 53 bits, so the lowest 11 go apart.
            splits = (divmod(int(n), 2**11) for n in elements)
            high, low = zip(*((quotient * 2**11, rest) for quotient, rest in splits), strict=True)
            parts = [self.const(part, wanted, shape) for part in (high, low)]
            return self.node("Add", parts, {}, 1)[0]
        try:
            return self._cast(self.tensor(make_tensor(E.DOUBLE, shape, elements)), wanted)
        except ValueError as error:
            raise RuleFault(str(error)) from None

    def tensor(self, tensor: TensorProto) -> GraphValue:
        value = self.value("constant", read_tensor(tensor))
        attribute = make_attribute("value", AttributeProto.TENSOR, tensor)
        self.nodes.append(NodeProto(op_type="Constant", output=[value.name], attribute=[attribute]))
        self._constants[value.name] = tensor
        return value

    def _cast(self, value: GraphValue, dtype: E | None) -> GraphValue:
        if dtype is None:
            return value
        by_name = self._schema("Cast").attributes["to"].type is OpSchema.AttrType.STRING
        return self.node("Cast", [value], {"to": dtype.name if by_name else dtype}, 1)[0]

    def like(self, value: object, model: object) -> GraphValue:
        """Numbers, or a graph value, in the element type of `model`."""
        if not isinstance(model, ValueType):
            raise RuleFault(f"like() takes its type from a graph value, not from {model!r:.40}")
        if model.dtype is not UNKNOWN:
            return (
                self._cast(value, model.dtype)
                if isinstance(value, GraphValue)
                else self.const(value, model.dtype)
            )
        if find_operator(self.registry, self.opsets, "CastLike") is None:
            raise Undecided("a constant needs the element type of an input, which is not known")
        if not isinstance(value, GraphValue):
            elements = _numbers(value)[1] if known(value) and not isinstance(value, PassedAttribute) else []
            needs_double = any(
                isinstance(each, float) and round_float(each, E.FLOAT) != each for each in elements
            )
            value = self.const(value, E.DOUBLE if needs_double else None)
        return self.node("CastLike", [value, model], {}, 1)[0]

    def inline(self, graph: object, *inputs: GraphValue) -> GraphValue | tuple[GraphValue, ...]:
        """Emit the nodes of a graph attribute on these inputs. Gives its output, or a tuple of several."""
        try:
            copy = GraphProto.FromString(expect(graph, GraphProto).SerializeToString())
        except TypeError:
            raise RuleFault(f"inline() takes a graph attribute, not {graph!r:.40}") from None
        if len(copy.input) != len([_name_of(each, "inline()") for each in inputs]):
            raise RuleFault(f"the graph has {counted(len(copy.input), 'input')}, but gets {len(inputs)}")
        values = {name: self.value(name) for name in defined_in(copy)}
        values.update(zip((info.name for info in copy.input), inputs, strict=True))
        rename_graph(copy, lambda name: values[name].name if name in values else name)
        stored = [("value", AttributeProto.TENSOR, tensor.name, tensor) for tensor in copy.initializer]
        sparse = [
            ("sparse_value", AttributeProto.SPARSE_TENSOR, s.values.name, s) for s in copy.sparse_initializer
        ]
        for field, kind, name, tensor in (*stored, *sparse):
            self.nodes.append(
                NodeProto(op_type="Constant", output=[name], attribute=[make_attribute(field, kind, tensor)])
            )
        for node in copy.node:
            node.ClearField("name")
            self.nodes.append(node)
        outputs = tuple(GraphValue() for _ in copy.output)
        for output, info in zip(outputs, copy.output, strict=True):
            output.name = info.name
        return outputs[0] if len(outputs) == 1 else outputs


def _numbers(value: object) -> tuple[tuple[int, ...], list[int | float | str]]:
    """The shape and the elements of a constant."""
    try:
        shape, elements = flatten(value)
    except ValueError as error:
        raise RuleFault(str(error)) from None
    numbers = [each for each in elements if isinstance(each, int | float | str)]
    if len(numbers) < len(elements):
        raise RuleFault(f"a constant cannot be made of {value!r:.40}")
    return shape, numbers


def _name_of(value: object, user: str) -> str:
    if not isinstance(value, GraphValue):
        raise RuleFault(f"{user} needs a graph value, not {value!r:.40}; make numbers with const() or like()")
    return value.name
