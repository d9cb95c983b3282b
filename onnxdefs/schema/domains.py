"""Domains: their names and version ranges."""

from __future__ import annotations

from onnxdefs.schema.errors import SchemaError
from onnxdefs.schema.frozen import Frozen

DEFAULT_DOMAIN_NAME = "ai.onnx"
VENDOR_DOMAINS = ("com.microsoft",)
"""The domains that the package ships beside the standard's."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable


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

    __slots__ = (
        "name",
        "min_version",
        "max_version",
        "last_release",
        "description",
        "withdrawn",
        "bodies_prefer_imports",
    )
    name: str
    min_version: int
    max_version: int
    last_release: int
    description: str
    withdrawn: tuple[str, ...]
    """Experiments that old models still use, and that have no schema any more."""
    bodies_prefer_imports: bool

    def __init__(
        self,
        name: str,
        min_version: int,
        max_version: int,
        last_release: int,
        description: str = "",
        withdrawn: Iterable[str] = (),
        bodies_prefer_imports: bool = False,
    ) -> None:
        super().__init__(
            name, min_version, max_version, last_release, description, tuple(withdrawn), bodies_prefer_imports
        )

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
