"""Random nodes for the oracles: valid ones from the YAML or a generator, then spoiled or partly hidden."""

import math
import random
from itertools import count
from typing import NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper

from onnxdefs.conformance.arrays import fed
from onnxdefs.drawing import Drawer, DrawnTensor
from onnxdefs.drawing.models import attribute_protos
from onnxdefs.proto.literals import type_from_literal
from tests.support.judging import element_type
from tests.support.operators import BASE_OPSET, REGISTRY, operator_id

GENERATORS = {}
_TEXTS = ("STRING", "STRINGS")


def generates(*operators):
    """Register a function from a `Draw` to a valid node, for every version of the operators.

    An operator of onnxruntime is named with its domain, as in "com.microsoft.Attention".
    """

    def register(generator):
        GENERATORS.update(dict.fromkeys(operators, generator))
        return generator

    return register


class Typed(NamedTuple):
    """An input whose type cannot be told from its value: an optional, a map or an empty sequence."""

    value: object
    type: onnx.TypeProto


class Node(NamedTuple):
    inputs: list
    """Arrays, lists of arrays, `Typed` values, or None for an input left out."""
    output_count: int
    attributes: dict
    omitted: tuple = ()
    """The positions of the outputs that are left out."""
    spoiled: str | None = None
    """The name of the attribute or input that was changed after the node was drawn."""
    ruled: frozenset = frozenset()
    """The oracles that the schema's rulings take to be wrong for it."""
    is_open: bool = False
    """Whether the standard leaves its numbers open."""

    def input(self, index):
        return self.inputs[index] if index < len(self.inputs) else None


class Draw:
    """The choices that a generator makes for one operator version."""

    def __init__(self, rng, schema):
        self.rng, self.schema, self.operator, self.version = rng, schema, schema.name, schema.since_version
        self.weights = []

    def int(self, low, high):
        return self.rng.randint(low, high)

    def pick(self, *choices):
        return self.rng.choice(choices)

    def chance(self, probability=0.5):
        return self.rng.random() < probability

    def maybe(self, value, probability=0.5):
        return value if self.chance(probability) else None

    def dim(self, empty=True):
        return 0 if empty and self.chance(0.06) else self.pick(1, 1, 2, 2, 3, 4, 5)

    def shape(self, low=0, high=4, empty=True):
        return tuple(self.dim(empty) for _ in range(self.int(low, high)))

    def broadcastable(self, shape):
        """A shape that stretches to the given one."""
        return tuple(1 if self.chance(0.3) else dim for dim in shape[self.int(0, len(shape)) :])

    def axis(self, rank, negative=True):
        return self.int(-rank if negative else 0, rank - 1)

    def value_of(self, attribute):
        """One of an enumerated attribute's values, or None if this version lacks the attribute."""
        return (
            self.pick(*self.schema.attributes[attribute].values)
            if attribute in self.schema.attributes
            else None
        )

    def dtype(self, index=0, among=("float32", "float32", "int64", "int32", "bool", "uint8", "int8")):
        """A common element type that the input accepts."""
        accepted = self.schema.inputs[index].types
        return self.pick(
            *(name for name in among if f"tensor({name.replace('float32', 'float')})" in accepted)
        )

    def tensor(self, shape, dtype="float32", low=1, high=4):
        elements = [self.int(low, high) for _ in range(math.prod(shape))]
        array = np.array(elements).reshape(shape)
        return np.asarray(array % 2 if dtype == "bool" else array).astype(dtype)

    def ints(self, values):
        return np.array(values, np.int64)

    def weight(self, array):
        """The array, marked to be an initializer in every model of the node."""
        self.weights.append(array)
        return array

    def node(self, *inputs, outputs=1, omitted=(), **attributes):
        """A node. Attributes that are None, or that this version lacks, are dropped.

        `omitted` has the positions, among the `outputs`, of those that are left out.
        """
        inputs = list(inputs)
        while inputs and inputs[-1] is None:
            inputs.pop()
        kept = {
            name: value
            for name, value in attributes.items()
            if value is not None and name in self.schema.attributes
        }
        return Node(inputs, outputs, kept, tuple(omitted))


def valid_nodes(schema, seed):
    """Each with the draw that goes on from it. Where there is a generator, every second node is its own."""
    drawer, generator = (
        Drawer(schema, REGISTRY, seed=seed),
        GENERATORS.get(operator_id(schema.name, schema.domain)),
    )
    stream = iter(drawer)
    for index in count():
        draw = Draw(random.Random(f"{seed} {schema.label} {index}"), schema)
        if generator and index % 2:
            yield generator(draw), draw
        elif node := next(stream, None):
            yield _from_drawn(drawer, node), draw
        else:
            return


def _from_drawn(drawer, node):
    def value_of(value):
        if isinstance(value, DrawnTensor) or (
            value.kind == "seq" and value.items and isinstance(value.items[0], DrawnTensor)
        ):
            return fed(value)
        return Typed(fed(value), _as_onnx(type_from_literal(value.type_string), onnx.TypeProto))

    protos = (_as_onnx(each, onnx.AttributeProto) for each in attribute_protos(node, REGISTRY))
    stored = {each.name: helper.get_attribute_value(each) for each in protos}
    texts = {
        name: value
        for name, value in node.attributes.items()
        if node.schema.attributes[name].type.name in _TEXTS
    }
    return Node(
        [value and value_of(value) for value in node.inputs],
        len(node.outputs),
        stored | texts,
        tuple(index for index, is_wanted in enumerate(node.outputs) if not is_wanted),
        ruled=frozenset(drawer.wrong_oracles(node)),
        is_open=bool(drawer.open_results(node)),
    )


def _as_onnx(message, kind):
    return kind.FromString(message.SerializeToString())


def spoiled(node, draw):
    """The node with one dim, rank, small integer or list length changed. It may well still be valid."""
    inputs, attributes = list(node.inputs), dict(node.attributes)
    arrays = [index for index, value in enumerate(inputs) if isinstance(value, np.ndarray) and value.size]
    numeric = [
        name
        for name, value in attributes.items()
        if _is_integers(value) and not draw.schema.attributes[name].is_element_type
    ]
    name = None
    if numeric and (not arrays or draw.chance(0.4)):
        name = draw.pick(*numeric)
        attributes[name] = _spoiled_integers(attributes[name], draw)
    elif arrays:
        array = inputs[index := draw.pick(*arrays)]
        name = draw.schema.inputs[min(index, len(draw.schema.inputs) - 1)].name
        if array.dtype == np.int64 and array.ndim <= 1 and draw.chance(0.6):
            inputs[index] = np.array(_spoiled_integers(array.tolist(), draw), np.int64)
        else:
            inputs[index] = np.resize(
                array, [abs(dim) or 1 for dim in _spoiled_integers(list(array.shape), draw)]
            )
    return node._replace(inputs=inputs, attributes=attributes, spoiled=name)


def _is_integers(value):
    return all(type(item) is int for item in value) if isinstance(value, list | tuple) else type(value) is int


def _spoiled_integers(value, draw):
    if isinstance(value, int):
        return value + draw.pick(-5, -2, -1, 1, 2, 5) if abs(value) < 2**31 else value
    items = list(value)
    if not items or draw.chance(0.2):
        return [*items, draw.int(1, 2)]
    if draw.chance(0.2):
        return items[:-1]
    at = draw.int(0, len(items) - 1)
    return [*items[:at], _spoiled_integers(items[at], draw), *items[at + 1 :]]


def model_of(node, draw, hiding=False, keeping_ranks=False):
    """A model of the node, its feeds, and the numbers of its symbols.

    Without `hiding`, every array is an initializer. With it, values, dims and ranks are hidden at random.
    """
    schema, initializers, infos, feeds, dims = draw.schema, [], [], {}, {}
    names = ["" if value is None else f"x{index}" for index, value in enumerate(node.inputs)]

    def shown(shape):
        if not hiding:
            return shape
        return (
            None
            if not keeping_ranks and draw.chance(0.15)
            else [draw.pick(dim, dim, None, symbol(dim), symbol(dim)) for dim in shape]
        )

    def is_hidden(array):
        is_weight = any(array is weight for weight in draw.weights)
        return hiding and not is_weight and draw.chance(0.4 if array.dtype == np.int64 else 0.8)

    def symbol(dim):
        dims[name := draw.pick(f"n{dim}", f"s{len(dims)}")] = dim
        return name

    for name, value in zip(names, node.inputs, strict=True):
        if isinstance(value, Typed):
            infos.append(helper.make_value_info(name, value.type))
            feeds[name] = value.value
        elif isinstance(value, list):
            shapes = [item.shape for item in value]
            alike = len(set(shapes)) == 1
            common = (
                shown(shapes[0])
                if alike
                else [None] * len(shapes[0])
                if len(set(map(len, shapes))) == 1
                else None
            )
            infos.append(helper.make_tensor_sequence_value_info(name, element_type(value[0]), common))
            feeds[name] = value
        elif value is not None and is_hidden(value):
            infos.append(helper.make_tensor_value_info(name, element_type(value), shown(value.shape)))
            feeds[name] = value
        elif value is not None:
            initializers.append(numpy_helper.from_array(value, name))
    outputs = ["" if index in node.omitted else f"y{index}" for index in range(node.output_count)]
    proto = helper.make_node(schema.name, names, outputs, domain=schema.domain)
    for name, value in node.attributes.items():
        proto.attribute.append(
            helper.make_attribute(name, value, attr_type=int(schema.attributes[name].type))
        )
    graph = helper.make_graph(
        [proto], "random", infos, [onnx.ValueInfoProto(name=name) for name in outputs if name], initializers
    )
    opsets = [
        helper.make_opsetid(*pair)
        for pair in ({"": BASE_OPSET} | {schema.domain: schema.since_version}).items()
    ]
    return helper.make_model(graph, opset_imports=opsets), feeds, dims
