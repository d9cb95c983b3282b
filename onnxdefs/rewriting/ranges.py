"""The opsets that a model could declare as it stands."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from onnxdefs.model.findings import Findings, Path
from onnxdefs.model.functions import nodes_within
from onnxdefs.proto import FunctionProto, GraphProto, ModelProto, NodeProto
from onnxdefs.proto.attributes import subgraphs
from onnxdefs.proto.files import ModelSource
from onnxdefs.proto.skimming import outline
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.reporting.diagnostics import as_text
from onnxdefs.rewriting.relabelling import relabelling_obstacle
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.shape_inference.models import model_opsets, walk_model
from onnxdefs.shape_inference.walk import Values, Visit
from onnxdefs.values.value_types import ValueType


class Limit(NamedTuple):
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
    lower_limit: Limit
    upper_limit: Limit

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {
            "lower_limit": self.lower_limit._asdict(),
            "upper_limit": self.upper_limit._asdict(),
        }


class _Use(NamedTuple):
    """A node, with the types of its inputs and outputs. In a function they differ from call to call."""

    node: NodeProto
    path: Path
    position: int
    inputs: list[ValueType | None] | None = None
    outputs: Sequence[ValueType | None] = ()


def opset_ranges(model: ModelSource, *, registry: Registry | None = None) -> dict[str, OpsetRange]:
    """For each domain that a model imports, the opsets that it could declare instead. Raises ModelError.

    A range holds only what can be shown: a type or shape that is not known may end it early.
    """
    registry, proto = registry or default_registry(), outline(model)
    opsets = model_opsets(proto)
    ranges = {domain: _widest(registry, domain, declared) for domain, declared in opsets.items()}
    local = {(domain_key(function.domain), function.name) for function in proto.functions}
    for use in _uses(proto, walk_model(proto, registry, Findings()).visits):
        domain = domain_key(use.node.domain)
        if domain in ranges and (
            (domain, use.node.op_type) not in local or registry.has(use.node.op_type, domain)
        ):
            ranges[domain] = _narrowed(ranges[domain], use, registry)
    return {as_text(domain_name(domain)): each for domain, each in ranges.items()}


def _widest(registry: Registry, name: str, declared: int) -> OpsetRange:
    domain = registry.domains.get(name)
    if domain is None or not domain.min_version <= declared <= domain.max_version:
        unknown = Limit(
            "No schemas are loaded for this domain." if domain is None else "This opset is not known."
        )
        return OpsetRange(declared, declared, declared, unknown, unknown)
    first, latest = Limit("That is the first opset."), Limit("That is the latest known opset.")
    return OpsetRange(declared, domain.min_version, domain.max_version, first, latest)


def _uses(model: ModelProto, visits: Mapping[tuple[str, ...], Visit]) -> Iterator[_Use]:
    by_graph = {id(visit.graph): visit.values for visit in visits.values()}

    def in_graph(graph: GraphProto, path: Path, outer: Values) -> Iterator[_Use]:
        values = by_graph.get(id(graph)) or Values(outer)
        for index, node in enumerate(graph.node):
            types = ([values[name] if name else None for name in side] for side in (node.input, node.output))
            yield _Use(node, path, index, *types)
            for label, subgraph in subgraphs(node):
                yield from in_graph(subgraph, path.node(index, node).subgraph(label), values)

    def in_function(function: FunctionProto) -> Iterator[_Use]:
        for index, node in enumerate(function.node):
            yield from (_Use(each, Path().function(function), index) for each in nodes_within([node]))

    yield from in_graph(model.graph, Path(), Values())
    for function in model.functions:
        yield from in_function(function)


def _narrowed(span: OpsetRange, use: _Use, registry: Registry) -> OpsetRange:
    node, declared = use.node, span.declared
    schema = registry.find(node.op_type, declared, node.domain)

    def limit(reason: str) -> Limit:
        place = str(use.path.node(use.position, node, schema))
        return Limit(reason, as_text(node.name) or None, as_text(node.op_type), place)

    def obstacle(opset: int) -> str | None:
        if use.inputs is None:
            return f"A function must have the version of {node.op_type} that the model's opset has."
        return relabelling_obstacle(registry, node, declared, opset, use.inputs, use.outputs)

    if schema is None:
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
