"""The facts of a random node, which an entry in `differences/` names under `where`.

    valid            true for a node as it was drawn or generated, false for a spoiled one
    spoiled          the name of the attribute or input that was changed, or null
    ran              the runtimes that computed it: both, onnxruntime, reference or none
    outputs          the number of outputs
    static           whether the model has the dims of all its tensors as numbers
    attribute.NAME   its value or default, or null; a list is written inside a list: [[1, 1]]
    given.INPUT      whether the input is there; if it is a tensor, the facts below are there too
    type.INPUT       its NumPy type, such as float32
    rank.INPUT       its rank
    empty.INPUT      whether it has no elements
    constant.INPUT   whether the model has its value
    static.INPUT     whether the model has all its dims as numbers

A variadic input is described by its first value. For anything else, write a `@fact` below.
"""

from collections import defaultdict

import numpy as np

from tests.support.operators import operator_id

_OWN_FACTS = defaultdict(list)


def fact(*operators):
    """Register a function of a `Node`, which may be a spoiled one, as a fact under the function's name."""

    def register(function):
        for operator in operators:
            _OWN_FACTS[operator].append(function)
        return function

    return register


def facts_of(node, schema, model):
    facts = {"spoiled": node.spoiled, "outputs": node.output_count}
    for name, attribute in schema.attributes.items():
        value = node.attributes.get(name, attribute.default)
        if isinstance(value, int | float | str | list | tuple | None):
            facts[f"attribute.{name}"] = list(value) if isinstance(value, tuple) else value
    declared = {info.name: info.type.tensor_type for info in model.graph.input}
    facts["static"] = all(map(_is_static, declared.values()))
    for index, parameter in enumerate(schema.inputs):
        value = node.input(index)
        facts[f"given.{parameter.name}"] = value is not None
        if isinstance(value, np.ndarray):
            found = _tensor_facts(value, declared.get(f"x{index}"))
            facts |= {f"{name}.{parameter.name}": each for name, each in found.items()}
    own = _OWN_FACTS[operator_id(schema.name, schema.domain)]
    return facts | {function.__name__: function(node) for function in own}


def _tensor_facts(array, declared):
    return {
        "type": array.dtype.name,
        "rank": array.ndim,
        "empty": not array.size,
        "constant": declared is None,
        "static": declared is None or _is_static(declared),
    }


def _is_static(declared):
    return declared.HasField("shape") and all(dim.HasField("dim_value") for dim in declared.shape.dim)


@fact("ConvTranspose")
def stride_exceeds_filter(node):
    kernel, strides = node.inputs[1].shape[2:], node.attributes.get("strides", ())
    return any(stride > taps for taps, stride in zip(kernel, strides, strict=False))


@fact("MaxPool", "AveragePool", "LpPool")
def sets_ceil_mode(node):
    return bool(node.attributes.get("ceil_mode"))


def pooled_axes(node):
    """The padded dim, the window's span and the stride on each spatial axis."""
    size, given = node.inputs[0].shape[2:], node.attributes
    k = len(size)
    ones, pads = [1] * k, given.get("pads", [0] * 2 * k)
    lists = (
        given["kernel_shape"],
        given.get("dilations", ones),
        given.get("strides", ones),
        pads[:k],
        pads[k:],
    )
    return [(b + d + e, (n - 1) * gap + 1, s) for d, n, gap, s, b, e in zip(size, *lists, strict=False)]


@fact("MaxPool")
def window_exceeds_axis(node):
    return any(span > dim for dim, span, _ in pooled_axes(node))


@fact("Attention")
def has_two_batch_sizes(node):
    return len({value.shape[:1] for value in map(node.input, (0, 1, 2, 4, 5, 6)) if value is not None}) > 1


@fact("Einsum")
def has_ellipsis(node):
    return "..." in node.attributes["equation"]


@fact("Slice")
def goes_back_to_the_largest_integer(node):
    ends, steps = node.input(2), node.input(4)
    return steps is not None and any(
        end in (2**31 - 1, 2**63 - 1) and step < 0 for end, step in zip(ends.flat, steps.flat, strict=False)
    )


@fact("com.microsoft.NhwcMaxPool")
def dilated(node):
    return any(gap > 1 for gap in node.attributes.get("dilations") or ())


@fact("com.microsoft.DynamicQuantizeLSTM")
def chooses_activations(node):
    names = tuple(node.attributes.get("activations", ()))
    return bool(set(names) - {"Sigmoid", "Tanh", "Relu"}) or names[3:] not in ((), names[:3])
