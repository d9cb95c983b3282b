"""The signatures of the installed onnxruntime package."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from onnxruntime.capi import _pybind_state

from onnxdefs.proto import AttributeProto, ModelProto, TensorProto
from onnxdefs.running import ONNXRUNTIME, Runner
from onnxdefs.schema import OpSchema, parts
from onnxdefs.schema.domains import Domain


def read_registry() -> dict[Domain, list[OpSchema]]:
    domains: dict[str, list[OpSchema]] = {}
    with Runner(ONNXRUNTIME) as runner:
        for theirs in _pybind_state.get_all_operator_schema():
            domains.setdefault(theirs.domain, []).append(_schema(theirs, runner))
    latest = {name: max(schema.since_version for schema in schemas) for name, schemas in domains.items()}
    return {Domain(name, 1, latest[name], latest[name]): domains[name] for name in sorted(domains)}


def _schema(theirs: Any, runner: Runner) -> OpSchema:
    schema = OpSchema(
        theirs.name,
        theirs.domain,
        theirs.since_version,
        inputs=_parameters(theirs.inputs, theirs.min_input),
        outputs=_parameters(theirs.outputs, theirs.min_output),
        type_constraints=[
            (each.type_param_str, each.allowed_type_strs, "") for each in theirs.type_constraints
        ],
        attributes=map(_attribute, theirs.attributes.values()),
    )
    return schema._replace(
        deprecated=theirs.deprecated,
        experimental=theirs.support_level.name == "EXPERIMENTAL",
        allows_unchecked_attributes=not theirs.deprecated and _allows_any_attribute(theirs, runner),
    )


def _allows_any_attribute(theirs: Any, runner: Runner) -> bool:
    """Python cannot see this in a schema, so ask onnxruntime to load a node with a made-up attribute."""
    model = ModelProto(ir_version=8)
    model.opset_import.add(domain=theirs.domain, version=theirs.since_version)
    # No operator takes this type, so loading stops before an operator's own code meets the node.
    given = model.graph.input.add(name="x").type.map_type
    given.key_type, given.value_type.tensor_type.elem_type = TensorProto.INT64, TensorProto.INT64
    node = model.graph.node.add(op_type=theirs.name, domain=theirs.domain)
    node.input.extend(["x"] * max(theirs.min_input, min(len(theirs.inputs), 1)))
    node.output.extend(f"y{index}" for index in range(max(theirs.min_output, 1)))
    node.attribute.add(name="made_up", type=AttributeProto.INT, i=0)
    return "Unrecognized attribute: made_up" not in runner.load(model).error


def _parameters(theirs: Sequence[Any], least: int) -> list[OpSchema.FormalParameter]:
    """Python cannot see the least number of a variadic parameter, but only that of all values together."""
    return [
        OpSchema.FormalParameter(
            each.name,
            each.typeStr,
            param_option=parts.FormalParameterOption[each.option.name],
            is_homogeneous=each.isHomogeneous,
            min_arity=max(least - index, 0) if each.option.name == "Variadic" else 1,
        )
        for index, each in enumerate(theirs)
    ]


def _attribute(theirs: Any) -> OpSchema.Attribute:
    default = AttributeProto.FromString(theirs._default_value)
    return OpSchema.Attribute(theirs.name, default if default.type else theirs.type, required=theirs.required)
