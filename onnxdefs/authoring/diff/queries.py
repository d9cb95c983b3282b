"""Comparing two opsets."""

from __future__ import annotations

from onnxdefs.authoring.diff.differences import OperatorDiff, operator_diff
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.files import ModelSource
from onnxdefs.proto.skimming import outline
from onnxdefs.registry import Registry
from onnxdefs.registry.default import default_registry
from onnxdefs.schema.domains import domain_key


def diff(
    op_type: str, old: int, new: int, domain: str = "", *, registry: Registry | None = None
) -> OperatorDiff:
    """What changes for one operator from the opset `old` to the opset `new`. Raises SchemaError."""
    registry = registry or default_registry()
    for opset in (old, new):
        registry.domain(domain).require_opset(opset)
    registry.get_schema(op_type, max(old, new), domain)
    schemas = (registry.find(op_type, opset, domain) for opset in (old, new))
    return operator_diff(registry.history(op_type, domain), *schemas)


def diff_opsets(
    old: int,
    new: int,
    domain: str = "",
    *,
    model: ModelSource | None = None,
    registry: Registry | None = None,
) -> list[OperatorDiff]:
    """`diff` for each operator whose version changes: of the whole domain, or of those that `model` uses."""
    registry = registry or default_registry()
    for opset in (old, new):
        registry.domain(domain).require_opset(opset)
    names = registry.names(domain)
    if model is not None:
        nodes = (node for _, node in BoundModel(outline(model), registry).walk())
        used = {node.op_type for node in nodes if node.domain == domain_key(domain)}
        names = [name for name in names if name in used]
    low, high = sorted((old, new))
    changing = [
        name for name in names if any(low < version <= high for version in registry.versions(name, domain))
    ]
    return [diff(name, old, new, domain, registry=registry) for name in changing]
