"""A node with its computed defaults spelt out means what it meant, to the rules and to an oracle."""

from dataclasses import replace
from functools import partial
from itertools import cycle, islice

import numpy as np

from onnxdefs.drawing import Drawer, DrawnTensor
from onnxdefs.rules.program import program_of
from onnxdefs.schema.comparison import differ_beyond_types
from onnxdefs.values.elements import ElementType
from tests.support.operators import REGISTRY, each_operator_that, has_oracle, whole_history
from tests.support.runtimes import run_onnxruntime, run_reference

NODES = 3


def computed(schema):
    return [name for name, each in schema.attributes.items() if each.computed_default]


def versions(operator):
    """Of those that differ only in their types, the latest."""
    history = whole_history(operator)
    later = zip(history, [*history[1:], None], strict=True)
    return [each for each, new in later if computed(each) and (not new or differ_beyond_types(each, new))]


def bare(drawer, node):
    """The node with constant inputs, and without each of those attributes that it can do without."""
    for name in computed(node.schema):
        rest = replace(node, attributes={key: each for key, each in node.attributes.items() if key != name})
        node = rest if drawer.is_valid(rest) else node
    return replace(node, constants=frozenset(at for at, each in enumerate(node.inputs) if each))


def spelt_out(drawer, node):
    """It leaves out a default that the node may not state, such as `pads` beside `auto_pad`."""
    scope = drawer.scope(node)
    for name, evaluate in program_of(node.schema).computed_defaults.items():
        if name not in node.attributes and (value := evaluate(scope)) is not None:
            kind = node.schema.attributes[name].type.name
            value = DrawnTensor(ElementType.FLOAT, (len(value),), value) if kind == "TENSOR" else value
            fuller = replace(node, attributes={**node.attributes, name: value})
            node = fuller if drawer.is_valid(fuller) else node
    return node


def bare_nodes(drawer):
    """The default activations have no parameters, so a recurrent node also comes with some that do."""
    for node in (bare(drawer, each) for each in islice(drawer, 60)):
        yield node
        if "activation_beta" in computed(node.schema):
            scope, names = drawer.scope(node), cycle(("HardSigmoid", "LeakyRelu", "Elu"))
            activations = tuple(islice(names, scope["slots"] * scope["directions"]))
            yield replace(node, attributes={**node.attributes, "activations": activations})


def pairs(drawer, pending):
    """Bare nodes with their spelt-out forms: a few, and more until each `pending` default was in one."""
    for count, node in enumerate(bare_nodes(drawer)):
        full = spelt_out(drawer, node)
        if count < NODES or pending & (full.attributes.keys() - node.attributes.keys()):
            pending -= full.attributes.keys() - node.attributes.keys()
            yield node, full
        elif not pending:
            return
    assert not pending, f"no valid node of {drawer.schema.label} can state these defaults"


def assert_same_numbers(drawer, node, full):
    # onnx.reference does not know the attributes of the broadcasting before opset 7.
    for run in (run_onnxruntime, run_reference)[: 1 if "broadcast" in node.schema.attributes else 2]:
        if (expected := run(drawer.model(node), {}).result) is not None:
            answer = run(drawer.model(full), {})
            assert answer.error is None, str(full)
            for got, wanted in zip(answer.result, expected, strict=True):
                is_float = np.asarray(wanted).dtype.kind == "f"
                close = partial(np.testing.assert_allclose, rtol=1e-3, atol=1e-6)
                (close if is_float else np.testing.assert_array_equal)(got, wanted, err_msg=str(full))
            return


@each_operator_that(versions)
def test_spelling_out_the_defaults_changes_nothing(operator):
    for drawer in (Drawer(schema, REGISTRY) for schema in versions(operator)):
        for node, full in pairs(drawer, set(computed(drawer.schema)) if has_oracle(operator) else set()):
            assert drawer.outputs(full) == drawer.outputs(node), str(full)
            if has_oracle(operator) and not drawer.open_results(node):
                assert_same_numbers(drawer, node, full)
