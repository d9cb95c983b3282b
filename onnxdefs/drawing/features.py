"""The plain facts by which one node of an operator differs from another."""

from __future__ import annotations

from onnxdefs.drawing.nodes import DrawnNode
from onnxdefs.drawing.values import DrawnTensor
from onnxdefs.rules.program import program_of


def features(node: DrawnNode) -> dict[str, object]:
    """The value of each of some expressions of the rule language, by its text."""
    program, schema = program_of(node.schema), node.schema
    facts: dict[str, object] = {
        key: node.attributes.get(name, schema.attributes[name].default)
        for key, name in program.attribute_names.items()
    }
    for position, (key, parameter) in enumerate(zip(program.input_names, schema.inputs, strict=True)):
        values = node.inputs[position:] if parameter.is_variadic else node.inputs[position : position + 1]
        if parameter.is_variadic:
            facts[f"len({key})"] = len(values)
        elif parameter.is_optional:
            facts[f"{key} is None"] = not any(values)
        for index, value in enumerate(values):
            name = f"{key}[{index}]" if parameter.is_variadic else key
            if isinstance(value, DrawnTensor):
                facts[f"{name}.dtype"] = value.dtype
                facts[f"{name}.rank"], facts[f"{name}.shape"] = len(value.shape), value.shape
            elif value:
                facts[f"{name}.kind"] = value.kind
    for key, position in program.output_positions.items():
        if schema.outputs[position].is_optional:
            facts[f"wanted({key})"] = any(node.outputs[position : position + 1])
        elif schema.outputs[position].is_variadic:
            facts["output_count"] = len(node.outputs)
    return facts
