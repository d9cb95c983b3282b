"""A runtime's further rules, compiled for the nodes that they judge."""

from __future__ import annotations

from typing import NamedTuple

from onnxdefs.rules.program import Program
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import NO_MIGRATION, Case, Direction, Rules
from onnxdefs.schema.frozen import FrozenDict
from onnxdefs.schema.runtimes import Terms
from onnxdefs.values.unknown import UNKNOWN, Unknown

ANY_NODE = OpSchema("", "", 1)


class Surroundings(NamedTuple):
    """What a runtime's rules see of the graph around a node."""

    producers: tuple[str, ...] | Unknown = UNKNOWN
    """For each input, the operator that computes it, or "" for none."""
    consumers: tuple[str, ...] | Unknown = UNKNOWN
    """The operators that read any of its outputs."""
    in_subgraph: bool | Unknown = UNKNOWN
    in_function: bool | Unknown = UNKNOWN
    shared: tuple[bool, ...] | Unknown = UNKNOWN
    """For each input, whether it is read a second time, or is an input or an output of a graph."""
    ancestors: tuple[tuple[str, ...], ...] | Unknown = UNKNOWN
    """For each input, the `producers` of the node that computes it."""


NO_SURROUNDINGS = Surroundings()


def migrating_by(case: Case, schema: OpSchema) -> OpSchema:
    """The schema with one case for its migration, which leads to this same version."""
    return schema._replace(migration=NO_MIGRATION._replace(down=Direction((case,), "")), _derived={})


def further_names(schema: OpSchema | None) -> list[str]:
    """What a runtime's rules see beyond an operator's own, or without `schema` at every node."""
    if schema is None:
        return ["op_type", "inputs", "outputs", *Surroundings._fields]
    taken = {*schema.attributes, *schema.rules.let, *(each.name for each in schema.inputs)}
    return [name for name in ("input_count", "opset", "outputs", *Surroundings._fields) if name not in taken]


def with_output_shapes(rules: Rules, terms: Terms) -> Rules:
    """The rules with the runtime's shapes. What followed from the standard's shape is left out."""
    kept = {name: rules.outputs.get(name, {}).items() for name in terms.output_shapes}
    reshaped = {
        name: FrozenDict({key: rule for key, rule in kept[name] if key == "dtype"} | {"shape": shape})
        for name, shape in terms.output_shapes.items()
    }
    return rules._replace(outputs=FrozenDict({**rules.outputs, **reshaped}))


def terms_program(terms: Terms, schema: OpSchema | None) -> Program:
    """The terms for one operator, which see its `let` and its patterns, or without `schema` for all.

    The further names reach the rules as attributes do.
    """
    base = schema or ANY_NODE
    further = {name: OpSchema.Attribute(name, OpSchema.AttrType.STRING) for name in further_names(schema)}
    rules = base.rules._replace(
        patterns=FrozenDict({**base.rules.patterns, **terms.shapes}),
        let=FrozenDict({**base.rules.let, **terms.let}),
        require=terms.require,
        outputs=FrozenDict(),
    )
    attributes = FrozenDict({**base.attributes, **further})
    return Program(base._replace(rules=with_output_shapes(rules, terms), attributes=attributes, _derived={}))
