"""Whether a node means the same under another opset."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from onnxdefs.diagnostics import quoted
from onnxdefs.proto import NodeProto
from onnxdefs.proto.attributes import stored_type
from onnxdefs.registry import Registry
from onnxdefs.rules.arithmetic import truth
from onnxdefs.rules.program import program_of
from onnxdefs.rules.protos import read_attributes
from onnxdefs.rules.scope import Evaluate
from onnxdefs.rules.unknown import RULE_FAULTS, UNKNOWN, OverBudget, Violation
from onnxdefs.rules.values import ANYTHING, ValueType
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.nodes import infer_operator
from onnxdefs.signature import Signature


def relabelling_obstacle(
    registry: Registry,
    node: NodeProto,
    source: int,
    target: int,
    inputs: Sequence[ValueType | None] | None = None,
) -> str | None:
    """Why a node written for the opset `source` cannot stand as it is under `target`, or None if it can."""
    written, relabelled = (registry.find(node.op_type, opset, node.domain) for opset in (source, target))
    if written is None or written is relabelled:
        return None
    if relabelled is None:
        return f"{written.name} was added in opset {registry.versions(written.name, written.domain)[0]}."
    if relabelled.deprecated:
        return f"{written.name} is deprecated in version {relabelled.since_version}."
    is_typed = inputs is not None
    if inputs is None:
        inputs = [ANYTHING if name else None for name in node.input]
    low, high = sorted((written.since_version, relabelled.since_version))
    crossed = [
        each for each in registry.history(written.name, written.domain) if low < each.since_version <= high
    ]
    obstacles = (
        *_misfits(Signature(relabelled, registry, target), node, inputs),
        *(_doubts(written, relabelled, node, inputs) if is_typed else ()),
        *(reason for schema in crossed for reason in _altered_results(schema, node, inputs)),
    )
    return obstacles[0] if obstacles else None


def _misfits(signature: Signature, node: NodeProto, inputs: Sequence[ValueType | None]) -> Iterator[str]:
    kinds = [(attribute.name, stored_type(attribute)) for attribute in node.attribute]
    problems = signature.check(inputs, node.output, kinds)
    if not problems:
        attributes = read_attributes((attribute.name, attribute) for attribute in node.attribute)
        wanted = list(map(bool, node.output))
        problems += infer_operator(signature.schema, signature.registry, inputs, attributes, wanted).problems
    return (problem.message for problem in problems if problem.level == "error")


def _doubts(
    written: OpSchema, relabelled: OpSchema, node: NodeProto, inputs: Sequence[ValueType | None]
) -> Iterator[str]:
    """Inference refuses only what is surely wrong. What only the other version demands must surely hold."""
    for index, known in enumerate(inputs[: relabelled.max_input] if written.inputs else ()):
        old, new = (each.inputs[min(index, len(each.inputs) - 1)] for each in (written, relabelled))
        if known is None:
            continue
        if known.type_string is None and not old.types <= new.types:
            yield f"{relabelled.label} accepts fewer types for {quoted(new.name)}, whose type is not known."
        before, after = (s.rules.patterns.get(p.name) for s, p in ((written, old), (relabelled, new)))
        if after and known.shape is UNKNOWN and "*" not in after.text and (not before or "*" in before.text):
            yield f"{relabelled.label} needs a certain rank for {quoted(new.name)}, whose rank is not known."
    if relabelled.since_version > written.since_version:
        return  # A later version spells out what held before, or marks the change.
    shared = {(rule.id, rule.that.text) for rule in written.rules.require}
    for rule, holds in program_of(relabelled).requirements:
        is_new = rule.severity == "error" and (rule.id, rule.that.text) not in shared
        if is_new and _truth(holds, relabelled, node, inputs) is not True:
            yield f"The node may break {relabelled.name}/{rule.id} in version {relabelled.since_version}."


def _truth(condition: Evaluate, schema: OpSchema, node: NodeProto, inputs: Sequence[ValueType | None]) -> Any:
    program = program_of(schema)
    attributes = read_attributes((attribute.name, attribute) for attribute in node.attribute)
    scope = program.scope(inputs, attributes, list(map(bool, node.output)))
    try:
        program.match(scope)
        return truth(condition(scope))
    except (Violation, OverBudget, *RULE_FAULTS):
        return UNKNOWN


def _altered_results(schema: OpSchema, node: NodeProto, inputs: Sequence[ValueType | None]) -> Iterator[str]:
    for note, condition in program_of(schema).conditions:
        if (applies := _truth(condition, schema, node, inputs)) is not False:
            yield f"{schema.label} {'may give' if applies is UNKNOWN else 'gives'} another result: {note}"
