"""What a site covers, and one operator version's place in it."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from onnxdefs.authoring.resolved import Resolved, has_file, resolve_versions
from onnxdefs.registry import Registry
from onnxdefs.registry.runtimes import open_runtime
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import Domain, is_standard_domain
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.website import addresses
from onnxdefs.website.support import Standing


@dataclass(frozen=True)
class Reference:
    registry: Registry
    names: Sequence[str]
    """The domains that the site was asked for."""
    whole: Registry | None = None
    """What examples and bodies build on, where `registry` has only a part of a domain."""

    @cached_property
    def domains(self) -> list[Domain]:
        """Those that have operators, with the ones that stand apart last."""
        filled = (self.registry.domain(name) for name in self.names if self.registry.names(name))
        return sorted(filled, key=lambda each: self.is_apart(each.name))

    @cached_property
    def runtimes(self) -> list[list[Runtime]]:
        """The releases of each runtime that has any of the domains, oldest first."""
        newest = (
            open_runtime(folder) for _, folder in sorted((self.whole or self.registry).runtimes.items())
        )
        releases = ([each.at(release) for release in each.releases] for each in newest)
        return [own for own in releases if any(each.opsets.keys() & self.names for each in own)]

    @cached_property
    def supports(self) -> dict[OpSchema, list[Standing]]:
        """For each version, by the runtimes that have its domain."""
        return {
            schema: [
                Standing(releases, schema, Version(self, schema, history, None).opsets)
                for releases in self.runtimes
                if any(schema.domain in each.opsets for each in releases)
            ]
            for history in self.histories()
            for schema in history
        }

    @cached_property
    def folder(self) -> str:
        """The folder that holds the first domain's, or "" if there is none."""
        return os.path.dirname(self.domain_folder(self.domains[0].name)) if self.domains else ""

    def domain_folder(self, domain: str) -> str:
        return os.path.dirname(os.path.dirname(self.registry.opset(None, domain)[0].file))

    def is_apart(self, domain: str) -> bool:
        """Whether the site shows the standard, and this domain is no part of it."""
        return "" in self.names and not is_standard_domain(domain)

    def histories(self) -> Iterator[list[OpSchema]]:
        for domain in self.domains:
            for name in self.registry.names(domain.name):
                yield self.registry.history(name, domain.name)

    def versions(self, history: Sequence[OpSchema]) -> Iterator[Version]:
        resolved: dict[int, Resolved] = {}
        for schema in history:
            if has_file(schema) and schema.since_version not in resolved:
                resolved = resolve_versions(schema)
            yield Version(self, schema, history, resolved[schema.since_version] if has_file(schema) else None)


@dataclass(frozen=True)
class Version:
    """All that a section of an operator's page is made from."""

    reference: Reference
    schema: OpSchema
    history: Sequence[OpSchema]
    resolved: Resolved | None

    @property
    def registry(self) -> Registry:
        return self.reference.whole or self.reference.registry

    @property
    def earlier(self) -> list[OpSchema]:
        return [each for each in self.history if each.since_version < self.schema.since_version]

    @property
    def later(self) -> list[OpSchema]:
        return [each for each in self.history if each.since_version > self.schema.since_version]

    @property
    def last_opset(self) -> int:
        if self.later:
            return self.later[0].since_version - 1
        return self.registry.domain(self.schema.domain).max_version

    @property
    def opsets(self) -> range:
        return range(self.schema.since_version, self.last_opset + 1)

    @property
    def supports(self) -> list[Standing]:
        return self.reference.supports[self.schema]

    def link(self, target: str) -> str:
        return addresses.relative(target, addresses.version_page(self.schema))
