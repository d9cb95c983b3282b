"""Which operator a name such as `Conv` or `com.microsoft.Attention` means."""

from __future__ import annotations

from onnxdefs.registry.registry import Registry
from onnxdefs.reporting.diagnostics import listed, quoted
from onnxdefs.schema import OpSchema, SchemaError
from onnxdefs.schema.domains import domain_key, is_standard_domain
from onnxdefs.schema.naming import is_vendor_schema
from onnxdefs.schema.op_schema import LIBRARIES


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


def known_as_hint(registry: Registry, name: str) -> str | None:
    """For a name of another library, such as `conv2d` or `torch.bmm`. It reads every operator."""
    wanted = name.rpartition(".")[2].lower()

    def libraries(schema: OpSchema) -> list[str]:
        return [LIBRARIES[key] for key, names in schema.known_as.items() if wanted in map(str.lower, names)]

    def choice(schema: OpSchema) -> str:
        full_name = schema.name if is_standard_domain(schema.domain) else f"{schema.domain}.{schema.name}"
        remark = f" (so called in {listed(libraries(schema), 'and')})" if libraries(schema) else ""
        return quoted(full_name) + remark

    latest = [schema for domain in registry.domains for schema in registry.opset(None, domain)]
    meant = [each for each in latest if libraries(each) or each.name.lower() == wanted]
    meant = [each for each in meant if not is_vendor_schema(each)] or meant
    if not any(map(libraries, meant)):
        return None
    return f"did you mean {listed(map(choice, sorted(meant, key=lambda each: not libraries(each))))}?"
