"""Domains: their names and version ranges."""

from __future__ import annotations

from onnxdefs.schema.errors import SchemaError
from onnxdefs.schema.frozen import Frozen, derived, key

DEFAULT_DOMAIN_NAME = "ai.onnx"
VENDOR_DOMAINS = ("com.microsoft",)
"""The domains that the package ships beside the standard's."""


def domain_key(domain: str) -> str:
    """The domain as schemas and nodes spell it: the default domain is the empty string."""
    return "" if domain == DEFAULT_DOMAIN_NAME else domain


def domain_name(domain: str) -> str:
    """The domain as people and folders spell it."""
    return domain or DEFAULT_DOMAIN_NAME


def is_standard_domain(domain: str) -> bool:
    return f"{domain_name(domain)}.".startswith(f"{DEFAULT_DOMAIN_NAME}.")


class Domain(Frozen):
    """A domain's range of opsets."""

    name: str = derived()
    """Its name. The export calls the default one `ai.onnx`."""
    min_version: int = derived()
    """The first opset."""
    max_version: int = derived()
    """The latest opset."""
    last_release: int = derived()
    """The latest opset that has been released."""
    description: str = key(default="")
    """What the domain is for."""
    withdrawn: tuple[str, ...] = key(default=())
    """Operators that were dropped without a schema. A node of one gets a warning, not an error."""
    bodies_prefer_imports: bool = key(default=False)
    """Whether, in a function body, a name that both this domain and an imported one have means the imported
    operator. The default is false."""

    @property
    def opsets(self) -> range:
        return range(self.min_version, self.max_version + 1)

    def widened(self, other: Domain) -> Domain:
        """This domain, with a range that holds that of the other too."""
        return self._replace(
            min_version=min(self.min_version, other.min_version),
            max_version=max(self.max_version, other.max_version),
            last_release=max(self.last_release, other.last_release),
        )

    def require_opset(self, version: int) -> None:
        if not self.min_version <= version <= self.max_version:
            known = f"{self.min_version} to {self.max_version}"
            raise SchemaError(f"{domain_name(self.name)} has no opset {version}; its opsets are {known}.")
