"""The signatures of the installed onnxruntime package."""

from __future__ import annotations

from typing import Any

from onnxruntime.capi import _pybind_state

from onnxdefs.proto import AttributeProto
from onnxdefs.schema import OpSchema, parts
from onnxdefs.schema.domains import Domain


def read_registry() -> dict[Domain, list[OpSchema]]:
    domains: dict[str, list[OpSchema]] = {}
    for schema in map(_schema, _pybind_state.get_all_operator_schema()):
        domains.setdefault(schema.domain, []).append(schema)
    latest = {name: max(schema.since_version for schema in schemas) for name, schemas in domains.items()}
    return {Domain(name, 1, latest[name], latest[name]): domains[name] for name in sorted(domains)}


def _schema(theirs: Any) -> OpSchema:
    schema = OpSchema(
        theirs.name,
        theirs.domain,
        theirs.since_version,
        inputs=map(_parameter, theirs.inputs),
        outputs=map(_parameter, theirs.outputs),
        type_constraints=[
            (each.type_param_str, each.allowed_type_strs, "") for each in theirs.type_constraints
        ],
        attributes=map(_attribute, theirs.attributes.values()),
    )
    # Python cannot see which operators allow further attributes, and onnxruntime's own optimizer writes some.
    return schema._replace(
        deprecated=theirs.deprecated,
        support_level=parts.SupportType[theirs.support_level.name],
        allows_unchecked_attributes=True,
    )


def _parameter(theirs: Any) -> OpSchema.FormalParameter:
    option = parts.FormalParameterOption[theirs.option.name]
    is_variadic = option is parts.FormalParameterOption.Variadic
    # Nor can it see the least number of a variadic parameter.
    return OpSchema.FormalParameter(
        theirs.name,
        theirs.typeStr,
        param_option=option,
        is_homogeneous=theirs.isHomogeneous,
        min_arity=0 if is_variadic else 1,
    )


def _attribute(theirs: Any) -> OpSchema.Attribute:
    default = AttributeProto.FromString(theirs._default_value)
    return OpSchema.Attribute(theirs.name, default if default.type else theirs.type, required=theirs.required)
