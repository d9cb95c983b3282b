"""Why a lookup found nothing."""

from __future__ import annotations

from onnxdefs.registry.registry import Registry
from onnxdefs.reporting.diagnostics import did_you_mean, printable, quoted
from onnxdefs.schema.domains import domain_name


def explain_absence(
    registry: Registry, op_type: str, opset: int | None, domain: str
) -> tuple[str, str | None]:
    """A message, and a hint if there is one."""
    where = printable(domain_name(domain)) + ("" if opset is None else f" at opset {opset}")
    message = f"There is no operator {quoted(op_type)} in {where}."
    if versions := registry.versions(op_type, domain):
        return message, f"{printable(op_type)} was added in opset {versions[0]}."
    for other in registry.domains:
        if registry.versions(op_type, other):
            return message, f"{printable(op_type)} is in the domain {quoted(domain_name(other))}."
    return message, did_you_mean(op_type, registry.names(domain))
