"""Checking a schema that a program made, before it is registered."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from typing import Any

from onnxdefs.schema import OpSchema, SchemaError, parts
from onnxdefs.values.typestrings import canonical_type


def admit(schema: object) -> OpSchema:
    """The schema as one of ours, placed at the caller's line if it has no place. Raises SchemaError."""
    ours = schema if isinstance(schema, OpSchema) else from_onnx(schema)
    if faults := list(_faults(ours)):
        raise SchemaError(f"Cannot register {ours.label}: {'; '.join(faults)}.")
    if ours.line:
        return ours
    frame = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("onnxdefs."):
        frame = frame.f_back
    ours._assign(file=frame.f_code.co_filename, line=frame.f_lineno)
    return ours


def from_onnx(schema: Any) -> OpSchema:
    """The signature of an `onnx.defs.OpSchema`."""
    if not hasattr(schema, "since_version"):
        raise TypeError(f"expected an OpSchema, not {type(schema).__name__}")
    ours = OpSchema(
        schema.name,
        schema.domain,
        schema.since_version,
        schema.doc or "",
        inputs=[parameter_for(OpSchema, each) for each in schema.inputs],
        outputs=[parameter_for(OpSchema, each) for each in schema.outputs],
        type_constraints=[
            (c.type_param_str, c.allowed_type_strs, c.description) for c in schema.type_constraints
        ],
        attributes=[
            OpSchema.Attribute(
                name, a.default_value if a.default_value.type else a.type, a.description, required=a.required
            )
            for name, a in schema.attributes.items()
        ],
        node_determinism=parts.NodeDeterminism[schema.node_determinism.name],
    )
    is_experimental = schema.support_level.name == "EXPERIMENTAL"
    return ours._replace(deprecated=schema.deprecated, experimental=is_experimental)


def parameter_for(kind: Any, parameter: Any) -> Any:
    """A formal parameter as one of this kind of `OpSchema`, ours or onnx's."""
    return kind.FormalParameter(
        parameter.name,
        parameter.type_str,
        parameter.description,
        param_option=getattr(kind.FormalParameterOption, parameter.option.name),
        is_homogeneous=parameter.is_homogeneous,
        min_arity=parameter.min_arity,
        differentiation_category=getattr(
            kind.DifferentiationCategory, parameter.differentiation_category.name
        ),
    )


def _faults(schema: OpSchema) -> Iterator[str]:
    if not schema.name:
        yield "it has no name"
    variables = [constraint.type_param_str for constraint in schema.type_constraints]
    if len(set(variables)) < len(variables):
        yield "a type variable is defined twice"
    types = [each for constraint in schema.type_constraints for each in constraint.allowed_type_strs]
    for kind, parameters in (("input", schema.inputs), ("output", schema.outputs)):
        yield from _parameter_faults(kind, parameters)
        types += [parameter.type_str for parameter in parameters if parameter.type_str not in variables]
    for each in dict.fromkeys(types):
        try:
            canonical_type(each)
        except ValueError:
            yield f"{each!r} is neither a type nor one of its type variables"


def _parameter_faults(kind: str, parameters: Sequence[OpSchema.FormalParameter]) -> Iterator[str]:
    names = [parameter.name for parameter in parameters]
    if not all(names) or len(set(names)) < len(names):
        yield f"the names of its {kind}s must be unique and not empty"
    if any(parameter.is_variadic for parameter in parameters[:-1]):
        yield f"only the last {kind} may be variadic"
