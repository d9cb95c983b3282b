"""A page for each runtime: what it lacks, what it gets wrong, and what each release added."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.runtimes import Limit, Runtime
from onnxdefs.website import addresses
from onnxdefs.website.catalog import Landmark
from onnxdefs.website.indexes import UNSEARCHED
from onnxdefs.website.markup import code, joined, page, plain, prose, section, table
from onnxdefs.website.reference import Reference
from onnxdefs.website.repository import source_link
from onnxdefs.website.support import Standing
from onnxdefs.website.support_table import limit_text, outcome


@dataclass(frozen=True)
class RuntimePage:
    reference: Reference
    releases: Sequence[Runtime]

    @property
    def runtime(self) -> Runtime:
        return self.releases[-1]

    @property
    def path(self) -> str:
        return addresses.runtime_page(self.runtime.name)

    @cached_property
    def supports(self) -> list[Standing]:
        everything = (each for supports in self.reference.supports.values() for each in supports)
        return [each for each in everything if each.runtime is self.runtime]

    @cached_property
    def limits(self) -> list[tuple[Limit, list[Standing]]]:
        """Each limit of an operator once, with the versions that have it. Those of the past come last."""
        found: dict[object, tuple[Limit, list[Standing]]] = {}
        for support in self.supports:
            for limit in support.limits:
                key = support.schema.domain, support.schema.name, limit.rule
                seen, supports = found.get(key, (limit, []))
                releases = tuple(
                    each for each in self.runtime.releases if each in seen.releases + limit.releases
                )
                found[key] = limit._replace(releases=releases), [*supports, support]
        return sorted(found.values(), key=lambda each: self.runtime.release not in each[0].releases)

    def landmarks(self) -> Iterator[Landmark]:
        name = self.runtime.name
        yield Landmark(name, self.runtime.description, self.path, "")
        general = (limit for terms in self.runtime.terms[None] for limit in terms.limits)
        for rule in dict.fromkeys(each.rule.id for each in (*general, *(limit for limit, _ in self.limits))):
            yield Landmark(
                self.runtime.code(rule), f"A limit of {name}.", self.path, addresses.anchor("limit", rule)
            )

    def text(self) -> str:
        runtime, anchored = self.runtime, set[str]()
        general = [(limit, list[Standing]()) for terms in runtime.terms[None] for limit in terms.limits]
        wrong = [each for each in self.limits if each[0].outcome == "differs"]
        refused = [each for each in self.limits if each[0].outcome != "differs"]
        return page(
            f"# {plain(runtime.name)}",
            prose(runtime.description),
            f"Hold a model to it with {code(f'onnxdefs check --runtime {runtime.name}')}"
            + (
                f", or to an older release as in {code(self.releases[0].label)}."
                if self.releases[1:]
                else "."
            ),
            table(("Release", "IR versions", "Opsets"), map(self._loads, reversed(self.releases))),
            "## What it lacks { #lacks }",
            joined(*self._lacks()) or "It has every operator of the opsets that it loads.",
            section("### Limits on every node { #every-node .limits }", self._limits(general, anchored)),
            section("### Nodes that it cannot run { #fails .limits }", self._limits(refused, anchored)),
            "## What it gets wrong { #wrong .limits }",
            self._limits(wrong, anchored) or "No wrong result is known.",
            section("## What each release added { #releases }", *reversed([*self._news()])),
            source_link(os.path.join(runtime.folder, "runtime.yaml")),
            search=UNSEARCHED,
        )

    def _loads(self, release: Runtime) -> tuple[str, str, str]:
        opsets = (
            f"{plain(domain_name(name))} {_range(release.opsets[name])}"
            for name in self.reference.names
            if name in release.opsets
        )
        return plain(release.release) or "Any", _range(release.ir_versions), ", ".join(opsets)

    def _links(self, supports: Iterable[Standing]) -> str:
        """Each operator once, with the numbers of these versions."""
        operators: dict[tuple[str, str], list[str]] = {}
        for schema in (each.schema for each in supports):
            own = operators.setdefault((schema.domain, schema.name), [])
            prefix = f"{schema.domain}." if self.reference.is_apart(schema.domain) else ""
            label = schema.since_version if own else plain(prefix + schema.label)
            own.append(f"[{label}]({addresses.relative(addresses.version_page(schema), self.path)}#runtimes)")
        return ", ".join("/".join(links) for links in operators.values())

    def _lacks(self) -> Iterator[str]:
        runtime = self.runtime
        loaded = [each for each in self.supports if runtime in each.loaded and not each.schema.deprecated]
        present = {
            (each.schema.domain, each.schema.name) for each in loaded if runtime.release in each.running
        }
        lacking = [each for each in loaded if runtime.release not in each.running]
        subject = f"Release {plain(runtime.release)}" if runtime.release else "It"
        for is_present, words in (
            (False, "has no version of these operators"),
            (True, "lacks these versions of other operators"),
        ):
            if found := [
                each for each in lacking if ((each.schema.domain, each.schema.name) in present) == is_present
            ]:
                yield f"**{subject} {words}:** {self._links(found)}."
        if domains := [each.name for each in self.reference.domains if each.name not in runtime.opsets]:
            yield f"**{subject} lacks these domains:** {plain(', '.join(map(domain_name, domains)))}."

    def _limits(self, limits: Iterable[tuple[Limit, list[Standing]]], anchored: set[str]) -> str:
        def row(limit: Limit, supports: list[Standing]) -> tuple[str, str, str]:
            place = "" if limit.rule.id in anchored else f' id="{addresses.anchor("limit", limit.rule.id)}"'
            anchored.add(limit.rule.id)
            text = f"<b{place}>{outcome(limit)}:</b> {limit_text(limit)}"
            return self._links(supports) or "Any", plain(self.runtime.span(limit.releases)) or "Any", text

        return table(("Operator", "Releases", "What happens"), (row(*each) for each in limits))

    def _news(self) -> Iterator[str]:
        for old, new in pairwise(self.runtime.releases):
            kept = [each for each in self.supports if old in each.running and new in each.running]
            changes = {
                "Added": [each for each in self.supports if new in each.running and old not in each.running],
                "More types": [each for each in kept if _has_more_types(each, new, old)],
                "A limit is gone": [each for each in kept if _has_more_limits(each, old, new)],
                "A new limit": [each for each in kept if _has_more_limits(each, new, old)],
                "Fewer types": [each for each in kept if _has_more_types(each, old, new)],
                "Removed": [
                    each for each in self.supports if old in each.running and new not in each.running
                ],
            }
            lines = (f"- **{title}:** {self._links(found)}" for title, found in changes.items() if found)
            heading = f"### {plain(new)} {{ #{addresses.anchor('release', new)} }}"
            yield joined(heading, "\n".join(lines) or f"No operator differs from {plain(old)}.")


def _has_more_types(support: Standing, release: str, other: str) -> bool:
    if support.kernels.get(release) == support.kernels.get(other):
        return False
    return any(support.taken(release, name) - support.taken(other, name) for name in support.allowed)


def _has_more_limits(support: Standing, release: str, other: str) -> bool:
    return any(release in each.releases and other not in each.releases for each in support.limits)


def _range(numbers: range) -> str:
    return f"{numbers[0]} to {numbers[-1]}" if numbers[1:] else "".join(map(str, numbers))
