"""What a probe found in one operator version."""

from __future__ import annotations

from typing import NamedTuple

from onnxdefs.conformance.probing.rules import ProbeRule

UNEXPLAINED = "unexplained"

Types = tuple[tuple[str, tuple[str, ...]], ...]
"""Type variables, each with some types."""


class Finding(NamedTuple):
    id: str
    rule: ProbeRule | None
    """None for a kernel or a type that is lacking, and for a fault that no short rule explains."""
    node: str
    """The smallest case."""
    error: str
    """What the backend did with that, in its own words."""
    cases: tuple[str, ...]
    """The keys of the smallest case, and of others on both sides of the rule."""
    is_sure: bool = True
    """False if many nodes of the rule give the right numbers."""


class VersionSupport(NamedTuple):
    operator: str
    """With its domain in front, unless that is the default one."""
    version: int
    settings: str
    """Stands for the backend, and for how it was probed."""
    case_count: int
    last_opset: int = 0
    """The last in which a node ran. It is 0 without a kernel."""
    types: Types = ()
    """What it takes, for each type variable of which it lacks a type."""
    findings: tuple[Finding, ...] = ()
    working: tuple[str, ...] = ()
    """The keys of a few cases that ran."""

    @property
    def rules(self) -> list[Finding]:
        return [each for each in self.findings if each.rule]

    @property
    def unexplained(self) -> list[Finding]:
        return [each for each in self.findings if each.id.startswith(UNEXPLAINED)]
