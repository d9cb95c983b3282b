"""The opsets that a model could declare as it stands."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.bodies.migrating import Operands
from onnxdefs.model.findings import Findings
from onnxdefs.model.nodes import BoundNode
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.files import ModelSource
from onnxdefs.proto.skimming import outline
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import as_text
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.rewriting.steps import operands_of
from onnxdefs.schema.domains import domain_name
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.walk import Walk


class Barrier(NamedTuple):
    """What keeps a range from going further. Where that is no node, there is only a reason."""

    reason: str
    node: str | None = None
    op_type: str | None = None
    location: str = ""


class OpsetRange(NamedTuple):
    """Under each opset from `lowest` to `highest`, the model is valid and gives the same results."""

    declared: int
    lowest: int
    highest: int
    lower_limit: Barrier
    upper_limit: Barrier

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {
            "lower_limit": self.lower_limit._asdict(),
            "upper_limit": self.upper_limit._asdict(),
        }


def opset_ranges(model: ModelSource, *, registry: Registry | None = None) -> dict[str, OpsetRange]:
    """For each domain that a model imports, the opsets that it could declare instead. Raises ModelError.

    A local function's imports are taken to move with the model's.
    A range holds only what can be shown: a type or shape that is not known may end it early.
    """
    bound = BoundModel(outline(model), registry or default_registry())
    ranges = {domain: _widest(bound, domain, declared) for domain, declared in bound.opsets.items()}
    walk = walk_model(bound, Findings())
    for node, operands in _typed_nodes(bound, walk):
        is_call = bound.functions.named_by(node) and not bound.registry.has(node.op_type, node.domain)
        if node.domain in ranges and not is_call:
            ranges[node.domain] = _narrowed(ranges[node.domain], node, operands, bound.registry)
    return {as_text(domain_name(domain)): each for domain, each in ranges.items()}


def _typed_nodes(model: BoundModel, walk: Walk) -> Iterator[tuple[BoundNode, Operands | None]]:
    """A node in a function comes once for each call, and without types if nothing calls it."""
    for block, node in model.graph.walk():
        yield node, operands_of(node, walk.values_in(block), walk)
    for block, values in walk.in_calls:
        yield from ((node, operands_of(node, values, walk)) for node in block.nodes)
    called = {block for block, _ in walk.in_calls}
    for function in model.functions.listed:
        yield from ((node, None) for block, node in function.walk() if block not in called)


def _widest(model: BoundModel, name: str, declared: int) -> OpsetRange:
    domain = model.registry.domains.get(name)
    if domain is None and _is_local(model, name):
        local = Barrier("The model's own functions define this domain, and they have no versions.")
        return OpsetRange(declared, declared, declared, local, local)
    if domain is None or not domain.min_version <= declared <= domain.max_version:
        unknown = Barrier(
            "No schemas are loaded for this domain." if domain is None else "This opset is not known."
        )
        return OpsetRange(declared, declared, declared, unknown, unknown)
    first, latest = Barrier("That is the first opset."), Barrier("That is the latest known opset.")
    return OpsetRange(declared, domain.min_version, domain.max_version, first, latest)


def _is_local(model: BoundModel, domain: str) -> bool:
    """Whether the domain has functions in the model, and each of its nodes calls one."""
    return any(function.proto.domain == domain for function in model.functions.listed) and all(
        model.functions.named_by(node) for _, node in model.walk() if node.domain == domain
    )


def _narrowed(span: OpsetRange, node: BoundNode, operands: Operands | None, registry: Registry) -> OpsetRange:
    declared = span.declared

    def limit(reason: str) -> Barrier:
        return Barrier(reason, as_text(node.name) or None, as_text(node.op_type), str(node.path))

    def obstacle(opset: int) -> str | None:
        return relabelling_obstacle(node.form, opset, operands)

    if node.schema is None:
        pinned = limit("The declared opset has no such operator, so nothing is known about the node.")
        return (
            span if span.lowest == span.highest else OpsetRange(declared, declared, declared, pinned, pinned)
        )
    versions = registry.versions(node.op_type, node.domain)
    for version in versions:
        if declared < version <= span.highest and (reason := obstacle(version)):
            span = span._replace(highest=version - 1, upper_limit=limit(reason))
    for version in reversed(versions):
        if span.lowest < version <= declared and (reason := obstacle(version - 1)):
            span = span._replace(lowest=version, lower_limit=limit(reason))
    return span
