"""Why a lookup found nothing."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Protocol

from onnxdefs.reporting.diagnostics import as_text, listed, nearest, printable, quoted
from onnxdefs.schema.domains import domain_name

if TYPE_CHECKING:
    from onnxdefs.registry.runtimes import Addition


class Catalogue(Protocol):
    """What a hint needs to know of a registry."""

    def versions(self, op_type: str, domain: str) -> list[int]: ...
    def names(self, domain: str) -> list[str]: ...
    def domains_with(self, op_type: str) -> list[str]: ...
    def addition(self, op_type: str, opset: int | None, domain: str) -> Addition | None: ...


def explain_absence(
    registry: Catalogue, op_type: str, opset: int | None, domain: str
) -> tuple[str, str | None]:
    """A message, and a hint if there is one."""
    where = printable(domain_name(domain)) + ("" if opset is None else f" at opset {opset}")
    message, name = f"There is no operator {quoted(op_type)} in {where}.", printable(op_type)
    homes = map(domain_name, registry.domains_with(op_type))
    others = [quoted(home) for home in homes if home != domain_name(domain)]
    elsewhere = f"the domain{'s' if len(others) > 1 else ''} {listed(others, 'and')}"
    added = registry.addition(op_type, opset, domain)
    if versions := registry.versions(op_type, domain):
        namesake = f" Another {name} is in {elsewhere}." if others else ""
        earlier = f" Before that, {added.hint()}" if added else ""
        return message, f"{name} was added in opset {versions[0]}.{namesake}{earlier}"
    if added:
        return message, added.hint()
    if others:
        return message, f"{name} is in {elsewhere}."
    return message, _spelling_hint(as_text(op_type), tuple(registry.names(domain)))


@lru_cache(maxsize=1024)
def _spelling_hint(op_type: str, names: tuple[str, ...]) -> str | None:
    """The search takes milliseconds, and a model may have thousands of nodes of one unknown operator."""
    match, wanted = nearest(op_type, names), op_type.lower()[:200]
    # A word in front, as in SimplifiedLayerNormalization, makes another operator rather than a slip.
    if match is None or (wanted != match.lower() and wanted.endswith(match.lower())):
        return None
    return f"did you mean {quoted(match)}?"
