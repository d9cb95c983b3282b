"""A runtime's further rules, compiled for the nodes that they judge."""

from __future__ import annotations

from onnxdefs.rules.program import Program
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import NO_MIGRATION, NO_RULES, Case, Direction
from onnxdefs.schema.frozen import FrozenDict
from onnxdefs.schema.runtimes import Terms

# A rule for every node sees these, as an operator's own rules see its attributes.
_ANY_NODE = OpSchema(
    "",
    "",
    1,
    attributes=[
        OpSchema.Attribute(name, OpSchema.AttrType.STRING) for name in ("op_type", "inputs", "outputs")
    ],
)


def migrating_by(case: Case, schema: OpSchema) -> OpSchema:
    """The schema with one case for its migration, which leads to this same version."""
    return schema._replace(migration=NO_MIGRATION._replace(down=Direction((case,), "")), _derived={})


def terms_program(terms: Terms, schema: OpSchema | None) -> Program:
    """The terms for one operator, which see its `let` and its patterns, or without `schema` for all."""
    rules = schema.rules if schema else NO_RULES
    rules = rules._replace(
        patterns=FrozenDict({**rules.patterns, **terms.shapes}),
        let=FrozenDict({**rules.let, **terms.let}),
        require=terms.require,
        outputs=FrozenDict(),
    )
    return Program((schema or _ANY_NODE)._replace(rules=rules, _derived={}))
