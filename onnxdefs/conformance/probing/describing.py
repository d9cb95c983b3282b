"""A runtime's `measured.yaml`. A fact stands once, with the versions and the releases of which it is true."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import groupby
from textwrap import shorten
from typing import NamedTuple, TypeVar

import yaml

from onnxdefs.compiler.documents import Faults
from onnxdefs.compiler.library import Library
from onnxdefs.conformance.probing.header import Header
from onnxdefs.conformance.probing.records import Records
from onnxdefs.conformance.probing.results import Finding, Types, VersionSupport
from onnxdefs.conformance.probing.rules import Fate, ProbeRule
from onnxdefs.reporting.diagnostics import printable
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.runtimes import operator_named
from onnxdefs.values.typestrings import with_sets

MARK = "# Measured by `onnxdefs probe`."

Fact = TypeVar("Fact", bound=Hashable)

_DEEDS = {
    Fate.FAILS: "fails",
    Fate.CRASHES: "crashes",
    Fate.HANGS: "hangs",
    Fate.DIFFERS: "gives other numbers",
}
_LONGEST_COMMENT = 400


class _Release(NamedTuple):
    name: str
    header: Header
    supports: Mapping[str, Mapping[int, VersionSupport]]

    @property
    def opsets(self) -> dict[str, tuple[int, int]]:
        ranges = {"": self.header.opsets}
        for operator, supports in self.supports.items():
            domain, _ = operator_named(operator)
            if domain and (last := max(each.last_opset for each in supports.values())):
                ranges[domain] = 1, max(last, ranges.get(domain, (1, 1))[1])
        return ranges


def sentence(rule: ProbeRule, is_sure: bool) -> str:
    """What a backend does, without a subject."""
    deed = _DEEDS[rule.outcome] if is_sure else f"{_DEEDS[rule.outcome]} for some values"
    return f"{deed} {rule.words}" if rule.conditions else f"always {deed}" if is_sure else deed


def description(records: Records) -> str:
    releases = list(map(_release, records.releases()))
    names = [each.name for each in releases]
    lines = [f"{MARK} Do not edit it: runtime.yaml overrides it, rule by rule.", ""]
    if any(names):
        lines += [f"releases: {json.dumps(names)}", ""]
    lines += [
        f"ir_versions: {_ranges([each.header.ir_versions for each in releases], names, 3)}",
        "",
        "opsets:",
    ]
    opsets = [each.opsets for each in releases]
    for domain in sorted({domain for each in opsets for domain in each}):
        lines.append(
            f"  {_flow(domain_name(domain))}: {_ranges([each.get(domain) for each in opsets], names, 1)}"
        )
    operators = sorted({operator for each in releases for operator in each.supports}, key=operator_named)
    type_sets = Library(str(records.runtime_folder), Faults()).type_sets
    kernels = {each: list(_kernel_lines(each, releases, type_sets)) for each in operators}
    rules = {each: list(_rule_lines(each, releases, records.runtime_folder.name)) for each in operators}
    return "\n".join(
        [
            *lines,
            *(list(_section("kernels", kernels)) or ["", "kernels: {}"]),
            *_section("operators", rules),
            "",
        ]
    )


def _release(records: Records) -> _Release:
    build, supports = records.build(), defaultdict[str, dict[int, VersionSupport]](dict)
    assert build
    for each in records.all_supports():
        supports[each.operator][each.version] = each
    return _Release(records.release, build.header, supports)


def _section(key: str, entries: Mapping[str, list[str]]) -> Iterator[str]:
    if any(entries.values()):
        yield from ("", f"{key}:")
    for operator, lines in entries.items():
        yield from [f"  {_flow(operator)}:", *(f"    {line}" for line in lines)] if lines else ()


def _flow(value: object) -> str:
    """On one line."""
    return yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=1 << 20).strip()[1:-1]


def _text(value: str) -> str:
    return yaml.safe_dump([value], width=1 << 20).strip().removeprefix("- ")


def _during(first: int, last: int, names: Sequence[str]) -> dict[str, str]:
    return ({"since": names[first]} if first else {}) | (
        {"until": names[last]} if last < len(names) - 1 else {}
    )


def _ranges(ends: Sequence[tuple[int, int] | None], names: Sequence[str], usual_least: int) -> str:
    entries = []
    for found, run in groupby(range(len(ends)), ends.__getitem__):
        positions = list(run)
        if found:
            least = {"min": found[0]} if found[0] > usual_least else {}
            entries.append({**least, "max": found[1], **_during(positions[0], positions[-1], names)})
    return _flow(entries[0] if len(entries) == 1 else entries)


def _spans(
    operator: str, releases: Sequence[_Release], facts: Callable[[VersionSupport], Sequence[Fact]]
) -> Iterator[tuple[Fact, dict[str, object]]]:
    """Each fact with versions and releases. A release that is too old for a version says nothing of it."""
    versions: dict[tuple[Fact, int, int], list[int]] = defaultdict(list)
    for version in sorted({each for release in releases for each in release.supports.get(operator, ())}):
        found = [release.supports.get(operator, {}).get(version) for release in releases]
        is_silent = ["." not in operator and version > each.header.opsets[1] for each in releases]
        for fact in dict.fromkeys(fact for support in found if support for fact in facts(support)):
            holds = [support is not None and fact in facts(support) for support in found]
            may_hold = [a or b for a, b in zip(holds, is_silent, strict=True)]
            for run in (list(run) for _, run in groupby(range(len(found)), may_hold.__getitem__)):
                if any(holds[at] for at in run):
                    versions[fact, run[0], run[-1]].append(version)
    names = [each.name for each in releases]
    for (fact, first, last), listed in versions.items():
        yield fact, {"versions": listed, **_during(first, last, names)}


def _kernel_lines(
    operator: str, releases: Sequence[_Release], type_sets: Mapping[str, list[str]]
) -> Iterator[str]:
    def kernels(support: VersionSupport) -> list[Types]:
        return [support.types] if support.last_opset else []

    for types, entry in _spans(operator, releases, kernels):
        taken = {"types": {name: list(with_sets(each, type_sets)) for name, each in types}} if types else {}
        yield f"- {_flow({'versions': entry['versions'], **taken, **entry})}"


def _rule_lines(operator: str, releases: Sequence[_Release], runtime: str) -> Iterator[str]:
    def key(finding: Finding) -> tuple[str, Fate, bool]:
        assert finding.rule
        return finding.rule.requirement, finding.rule.outcome, finding.is_sure

    supports = [each for release in releases for each in release.supports.get(operator, {}).values()]
    findings = {key(finding): finding for support in supports for finding in support.rules}
    entries: dict[str, list[Finding]] = defaultdict(list)
    for fact, entry in _spans(operator, releases, lambda support: list(map(key, support.rules))):
        entries["\n  ".join(f"{name}: {_flow(value)}" for name, value in entry.items())].append(
            findings[fact]
        )
    for head, own in entries.items():
        yield from (*f"- {head}".split("\n"), "  require:")
        yield from (f"    {line}" for finding in own for line in _rule(finding, runtime))


def _rule(finding: Finding, runtime: str) -> Iterator[str]:
    rule = finding.rule
    assert rule
    message = f"{runtime} {sentence(rule, finding.is_sure)}.".replace("{", "{{").replace("}", "}}")
    yield from (
        f"# {shorten(printable(each), _LONGEST_COMMENT, placeholder=' ...')}"
        for each in (finding.node, finding.error)
    )
    yield from (f"{_flow(finding.id)}:", f"  that: {_text(rule.requirement)}", f"  message: {_text(message)}")
    yield from [f"  outcome: {rule.outcome}"] * (rule.outcome is not Fate.FAILS)
    yield from ["  severity: warning"] * (not finding.is_sure)
