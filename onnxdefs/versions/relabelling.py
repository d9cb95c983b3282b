"""Whether a node means the same under another opset."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from onnxdefs.proto import NodeProto
from onnxdefs.proto.attributes import stored_type
from onnxdefs.registry import Registry
from onnxdefs.rules.arithmetic import truth
from onnxdefs.rules.program import program_of
from onnxdefs.rules.protos import read_attributes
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
    if inputs is None:
        inputs = [ANYTHING if name else None for name in node.input]
    low, high = sorted((written.since_version, relabelled.since_version))
    crossed = [
        each for each in registry.history(written.name, written.domain) if low < each.since_version <= high
    ]
    obstacles = (
        *_misfits(Signature(relabelled, registry, target), node, inputs),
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


def _altered_results(schema: OpSchema, node: NodeProto, inputs: Sequence[ValueType | None]) -> Iterator[str]:
    program = program_of(schema)
    for note, condition in program.conditions:
        attributes = read_attributes((attribute.name, attribute) for attribute in node.attribute)
        scope = program.scope(inputs, attributes, list(map(bool, node.output)))
        try:
            program.match(scope)
            applies = truth(condition(scope))
        except (Violation, OverBudget, *RULE_FAULTS):
            applies = UNKNOWN
        if applies is not False:
            yield f"{schema.label} {'may give' if applies is UNKNOWN else 'gives'} another result: {note}"
