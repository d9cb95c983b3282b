"""A runtime as data: what it loads, and where it departs from the standard."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from onnxdefs.reporting.diagnostics import listed, printable, quoted
from onnxdefs.schema.behaviour import Case, Requirement, Snippet
from onnxdefs.schema.domains import domain_key
from onnxdefs.schema.errors import SchemaError
from onnxdefs.schema.op_schema import OpSchema
from onnxdefs.schema.records import case_from, requirements_from
from onnxdefs.values.elements import BY_NAME, ElementType

if TYPE_CHECKING:
    from onnxdefs.schema.record_types import SnippetRecord
    from onnxdefs.schema.runtime_records import Outcome, RuntimeRecord, Span, TermsRecord, VersionsRecord

RuntimeName = str | os.PathLike[str]
"""The name of a runtime, or the path of its folder. `@RELEASE` after either picks a release."""

Operator = tuple[str, str]
"""A domain and a name."""

Releases = tuple[str, ...]
"""Oldest first. A runtime that names none has one, which is called ""."""

WRONG_RESULT = "runtime-result"


class Kernel(NamedTuple):
    operator: Snippet
    versions: tuple[int, ...]
    """The versions of the operator that it runs. None at all stands for every version."""
    types: Mapping[str, frozenset[str]]
    """What it takes for a type variable, an input or an output. One that is not named may have any type."""
    releases: Releases


class Limit(NamedTuple):
    """A runtime's own rule, and what becomes of a node that breaks it."""

    rule: Requirement
    outcome: Outcome
    releases: Releases


class Terms(NamedTuple):
    """What a runtime asks of an operator beyond the standard, and what it lets pass."""

    operator: Snippet | None
    """None for the terms that hold for every node."""
    versions: tuple[int, ...]
    releases: Releases
    let: Mapping[str, Snippet]
    limits: tuple[Limit, ...]
    shapes: Mapping[str, Snippet]
    output_shapes: Mapping[str, Snippet]
    relax: tuple[Snippet, ...]
    inlined_in: tuple[int, ...] | None
    counterpart: str | None
    """For an operator that the runtime adds, the standard's operator that does the same."""
    in_standard: Case | None
    """The standard's nodes for one that only these terms let pass."""

    @property
    def require(self) -> tuple[Requirement, ...]:
        return tuple(limit.rule for limit in self.limits)


def relaxed_by(entries: Sequence[Terms]) -> set[str]:
    return {code.text for terms in entries for code in terms.relax}


class Runtime:
    """What one release of a runtime runs. `Registry.under(name).runtime` gives one.

    `kernels` and `terms` hold the facts of every release. The methods answer for this one.
    """

    def __init__(self, record: RuntimeRecord, folder: str, root: str = "") -> None:
        """The newest release. The file names in the record are relative to `root`."""
        self.name, self.description, self.folder = record["name"], record["description"], folder
        self.releases: Releases = tuple(record["releases"]) or ("",)
        self._ir_versions, self._opsets = record["ir_versions"], record["opsets"]
        self._turn_to(self.releases[-1])
        self.casts: Mapping[ElementType, ElementType] = {
            BY_NAME[source]: BY_NAME[target] for source, target in record["casts"].items()
        }
        self.inlines_functions = frozenset(record["inlines_functions"])
        """The domains whose function operators it inlines."""
        self.folds_constants = record["folds_constants"]
        self.sorts_nodes = record["sorts_nodes"]
        self.refuse: Mapping[str, str] = record["refuse"]
        """The way out for each warning that keeps it from loading a model, by code."""
        self.kernels: dict[Operator, list[Kernel]] = {}
        for entry in record["kernels"]:
            types = {key: frozenset(each) for key, each in entry["types"].items()}
            releases = _during(self.releases, entry["releases"])
            kernel = Kernel(_snippet(entry["operator"], root), tuple(entry["versions"]), types, releases)
            self.kernels.setdefault(operator_named(kernel.operator.text), []).append(kernel)
        self.terms: dict[Operator | None, list[Terms]] = {}
        for terms in (_terms(each, self.releases, root) for each in record["terms"]):
            operator = operator_named(terms.operator.text) if terms.operator else None
            self.terms.setdefault(operator, []).append(terms)

    def _turn_to(self, release: str) -> None:
        def current(entries: Sequence[VersionsRecord]) -> range:
            spans = (
                each["versions"] for each in entries if release in _during(self.releases, each["releases"])
            )
            first, last = next(spans, (1, 0))
            return range(first, last + 1)

        self.release = release
        self.ir_versions = current(self._ir_versions)
        self.opsets = {name: opsets for name, each in self._opsets.items() if (opsets := current(each))}
        """The domains that it has. The default one is ""."""

    def at(self, release: str) -> Runtime:
        """Another release. `1.20.1` stands for `1.20`, unless it is listed itself. Raises SchemaError."""
        meant = [each for each in self.releases if each and f"{release}.".startswith(f"{each}.")]
        if not meant and release not in self.releases:
            known = f"those that were are {listed(self.releases, 'and')}" if self.release else "it names none"
            raise SchemaError(
                f"The release {quoted(release)} of {printable(self.name)} was not measured; {known}."
            )
        (other := copy(self))._turn_to(max(meant, key=len, default=release))
        return other

    @property
    def label(self) -> str:
        """As `--runtime` takes it, and fit for a message. The bare name is the newest release."""
        return printable(self.name if self.release == self.releases[-1] else f"{self.name}@{self.release}")

    def span(self, releases: Collection[str]) -> str:
        """Some of its releases in words, such as `1.16 to 1.19, 1.24`."""
        runs = (list(run) for is_in, run in groupby(self.releases, releases.__contains__) if is_in)
        return ", ".join(f"{run[0]} to {run[-1]}" if len(run) > 3 else ", ".join(run) for run in runs)

    def knows(self, operator: Operator) -> bool:
        """Whether it has a kernel for any version of the operator."""
        return any(self.release in kernel.releases for kernel in self.kernels.get(operator, ()))

    def kernels_for(self, schema: OpSchema) -> list[Kernel]:
        return [
            each for each in self.kernels.get((schema.domain, schema.name), ()) if self._covers(each, schema)
        ]

    def terms_for(self, schema: OpSchema | None) -> list[Terms]:
        """Those for every node, then those for this version of an operator."""
        own = self.terms.get((schema.domain, schema.name), ()) if schema else ()
        return [
            terms._replace(limits=tuple(each for each in terms.limits if self.release in each.releases))
            for terms in (*self.terms[None], *(each for each in own if schema and self._covers(each, schema)))
        ]

    def _covers(self, entry: Kernel | Terms, schema: OpSchema) -> bool:
        return self.release in entry.releases and (
            not entry.versions or schema.since_version in entry.versions
        )

    def rewriting_terms(self, schema: OpSchema) -> list[Terms]:
        """Those that say how the standard writes what they let pass."""
        return [terms for terms in self.terms_for(schema) if terms.in_standard]

    def relaxed(self, schema: OpSchema | None) -> set[str]:
        """The codes of the findings that it lets pass at a node of this schema, or anywhere else."""
        return relaxed_by(self.terms_for(schema))

    def inlines(self, schema: OpSchema, opset: int) -> bool:
        """Whether it replaces such a node by the operator's body, if no kernel fits."""
        if not (schema.body and opset >= schema.body.opsets[0]):
            return False
        stated = [each.inlined_in for each in self.terms_for(schema) if each.inlined_in is not None]
        return all(opset in each for each in stated) if stated else schema.domain in self.inlines_functions

    def code(self, rule_id: str) -> str:
        """The code of a finding by one of its own rules."""
        return f"{self.name}/{rule_id}"

    def code_of(self, limit: Limit) -> str:
        return WRONG_RESULT if limit.outcome == "differs" else self.code(limit.rule.id)

    @property
    def codes(self) -> set[str]:
        """Those that its own rules give, in any release."""
        limits = (limit for entries in self.terms.values() for terms in entries for limit in terms.limits)
        return {*map(self.code, self.refuse), *map(self.code_of, limits)}

    def __repr__(self) -> str:
        return f"<Runtime {self.label}>"


def operator_named(name: str) -> Operator:
    """`Conv` is in the default domain. Any other operator has its domain in front."""
    domain, _, op_type = name.rpartition(".")
    return domain_key(domain), op_type


def _during(releases: Releases, span: Span) -> Releases:
    return releases[span[0] : span[1] + 1]


def _snippet(entry: SnippetRecord, root: str) -> Snippet:
    return Snippet(entry[0], os.path.join(root, entry[1]), *entry[2:])


def _terms(entry: TermsRecord, releases: Releases, root: str) -> Terms:
    rules = requirements_from({name: each["rule"] for name, each in entry["limits"].items()}, root)
    return Terms(
        _snippet(entry["operator"], root) if entry["operator"] else None,
        tuple(entry["versions"]),
        _during(releases, entry["releases"]),
        {name: _snippet(each, root) for name, each in entry["let"].items()},
        tuple(
            Limit(rule, each["outcome"], _during(releases, each["releases"]))
            for rule, each in zip(rules, entry["limits"].values(), strict=True)
        ),
        {name: _snippet(each, root) for name, each in entry["shapes"].items()},
        {name: _snippet(each, root) for name, each in entry["output_shapes"].items()},
        tuple(_snippet(each, root) for each in entry["relax"]),
        None if entry["inlined_in"] is None else tuple(entry["inlined_in"]),
        entry["counterpart"],
        case_from(entry["in_standard"], root) if entry["in_standard"] else None,
    )
