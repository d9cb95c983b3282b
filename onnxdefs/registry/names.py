"""Which operator a name such as `Conv` or `com.microsoft.Attention` means."""

from __future__ import annotations

from onnxdefs.registry.registry import Registry
from onnxdefs.schema import SchemaError
from onnxdefs.schema.domains import domain_key


def split_operator(name: str, domain: str | None = None) -> tuple[str, str | None]:
    """The bare name, and the domain that the name or else `domain` gives. Raises SchemaError."""
    prefix, _, op_type = name.replace("::", ".").replace("/", ".").rpartition(".")
    if prefix and domain is not None and domain_key(domain) != domain_key(prefix):
        raise SchemaError(f"{name!r} names the domain {prefix!r}, but the domain asked for is {domain!r}.")
    return op_type, prefix or domain


def resolve_operator(registry: Registry, name: str, domain: str | None = None) -> tuple[str, str]:
    """The `op_type` and domain, for a lookup that may yet fail. An unknown domain raises SchemaError.

    A bare name means the standard's operator, or else a user's, or else a vendor's.
    """
    homes = registry.domains_with(name)
    op_type, domain = (name, domain) if homes else split_operator(name, domain)
    return op_type, next(iter(homes), "") if domain is None else registry.domain(domain).name
