"""Whether a node means the same under another opset."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from onnxdefs.model.signature import Signature
from onnxdefs.proto import NodeProto
from onnxdefs.proto.value_types import read_attributes
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import quoted
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import Evaluate
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.shape_inference.nodes import infer_operator
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.typestrings import bare
from onnxdefs.values.unknown import RULE_FAULTS, UNKNOWN, OverBudget, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType


def relabelling_obstacle(
    registry: Registry,
    node: NodeProto,
    source: int,
    target: int,
    inputs: Sequence[ValueType | None] | None = None,
    outputs: Sequence[ValueType | None] = (),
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
    obstacles = chain(
        _misfits(Signature(relabelled, registry, target), node, inputs),
        _doubts(written, relabelled, node, inputs) if is_typed else (),
        _refused_outputs(written, relabelled, outputs),
        (reason for schema in crossed for reason in _changes(schema, node, inputs, target)),
    )
    return next(obstacles, None)


def _misfits(signature: Signature, node: NodeProto, inputs: Sequence[ValueType | None]) -> Iterator[str]:
    problems = signature.check_node(node)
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
    shared = {meaning for _, _, meaning in program_of(written).requirements}
    for rule, holds, meaning in program_of(relabelled).requirements:
        is_new = rule.severity == "error" and meaning not in shared
        if is_new and _truth(holds, relabelled, node, inputs) is not True:
            yield f"The node may break {relabelled.name}/{rule.id} in version {relabelled.since_version}."


def _refused_outputs(
    written: OpSchema, relabelled: OpSchema, outputs: Sequence[ValueType | None]
) -> Iterator[str]:
    """The type of an output need not follow from the inputs: a subgraph may set it."""
    for index, known in enumerate(outputs[: min(written.max_output, relabelled.max_output)]):
        old, new = (each.outputs[min(index, len(each.outputs) - 1)] for each in (written, relabelled))
        if known is not None and not ({known.type_string} if known.type_string else old.types) <= new.types:
            what = bare(known.type_string) if known.type_string else f"every type of {written.label}"
            yield f"{relabelled.label} cannot give {what} as {quoted(new.name)}."


def _truth(condition: Evaluate, schema: OpSchema, node: NodeProto, inputs: Sequence[ValueType | None]) -> Any:
    program = program_of(schema)
    attributes = read_attributes((attribute.name, attribute) for attribute in node.attribute)
    scope = program.scope(inputs, attributes, list(map(bool, node.output)))
    try:
        program.match(scope)
        return truth(condition(scope))
    except (Violation, OverBudget, *RULE_FAULTS):
        return UNKNOWN


def _changes(
    schema: OpSchema, node: NodeProto, inputs: Sequence[ValueType | None], target: int
) -> Iterator[str]:
    def holds(text: Snippet | None) -> Any:
        return _truth(program_of(schema).conditions[text], schema, node, inputs) if text else False

    for change in schema.changes:
        if (alters := holds(change.alters_result_when)) is not False:
            gives = "may give" if alters is UNKNOWN else "gives"
            yield f"{schema.label} {gives} another result: {change.note}"
        if target < schema.since_version and (needs := holds(change.needed_when)) is not False:
            yield f"The node {'may need' if needs is UNKNOWN else 'needs'} {schema.label}: {change.note}"
