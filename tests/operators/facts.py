"""The facts of a random node, which an entry in `differences/` names under `where`.

    valid            true for a node as its generator made it, false for a spoiled one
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

A variadic input is described by its first value. For anything else, write a `@fact` next to the generator.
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
