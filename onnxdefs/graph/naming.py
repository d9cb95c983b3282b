"""The Python names of an operator's inputs, outputs and attributes, at run time and in the stubs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema

OUTPUT_COUNT = "output_count"


class PythonNames(NamedTuple):
    attributes: Mapping[str, OpSchema.Attribute]
    inputs: Sequence[str]
    outputs: Sequence[str]
    """In a view, where they stand beside the inputs and attributes."""
    fields: Sequence[str]
    """The outputs in a named tuple."""
    required: int
    """How many inputs a call must spell out, if only as None."""
    node_name: str
    """The keyword that names the node: `name`, unless the operator has a use for that."""


def python_names(schema: OpSchema) -> PythonNames:
    return schema._once(_choose)


def _choose(schema: OpSchema) -> PythonNames:
    taken, fields = {"self", OUTPUT_COUNT}, {"count", "index"}
    attributes = {_free(name, "attribute", taken): formal for name, formal in schema.attributes.items()}
    return PythonNames(
        attributes,
        [_free(parameter.name, "input", taken) for parameter in schema.inputs],
        [_free(parameter.name, "output", taken) for parameter in schema.outputs],
        [_free(parameter.name, "output", fields) for parameter in schema.outputs],
        max(
            (i + 1 for i, each in enumerate(schema.inputs) if not (each.is_optional or each.is_variadic)),
            default=0,
        ),
        _free("name", "node", taken),
    )


def _free(wish: str, role: str, taken: set[str]) -> str:
    """A name that is taken gets its role as a suffix: Split-1 has `split` and `split_input`."""
    name = identifier(wish)
    name = role + name if name.startswith("_") else name
    while name in taken:
        name += f"_{role}"
    taken.add(name)
    return name
