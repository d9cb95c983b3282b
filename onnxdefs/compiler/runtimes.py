"""Compiling a runtime's files. What they say of operators is checked later, against a registry."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table
from onnxdefs.compiler.library import Library
from onnxdefs.compiler.lowering import requirement, snippet
from onnxdefs.compiler.operators import Compiled
from onnxdefs.compiler.runtime_files import one_or_more, read_runtime_files
from onnxdefs.reporting.codes import CODES
from onnxdefs.reporting.diagnostics import did_you_mean, listed, quoted
from onnxdefs.schema.domains import domain_key
from onnxdefs.schema.op_schema import UNBOUNDED
from onnxdefs.schema.record_types import CaseRecord, SnippetRecord
from onnxdefs.schema.runtime_records import (
    KernelRecord,
    LimitRecord,
    RuntimeRecord,
    Span,
    TermsRecord,
    VersionsRecord,
)
from onnxdefs.values.elements import BY_NAME


def compile_runtime(folder: str) -> Compiled[RuntimeRecord]:
    """One record, or none if a file does not fit the JSON Schema. A record with errors must not be used."""
    faults = Faults()
    if (document := read_runtime_files(folder, faults)) is None:
        return Compiled([], faults.sorted())
    library, timeline = Library(folder, faults), _Timeline(document.get("releases", ()), faults)
    every_ir = VersionsRecord(versions=(1, UNBOUNDED), releases=timeline.whole)
    record = RuntimeRecord(
        name=os.path.basename(folder),
        description=str(document.get("description", "")).strip(),
        releases=timeline.names,
        ir_versions=[*timeline.versions(document.get("ir_versions")), every_ir],
        opsets={domain_key(name): timeline.versions(each) for name, each in document["opsets"].items()},
        kernels=[_kernel(*each, library, timeline) for each in _by_operator(document, "kernels")],
        casts=_casts(document, faults),
        inlines_functions=_inlined_domains(document, faults),
        folds_constants=document.get("folds_constants", False),
        sorts_nodes=document.get("sorts_nodes", False),
        refuse=_refusals(document, faults),
        terms=[_terms(*each, timeline) for each in ((None, document), *_by_operator(document, "operators"))],
    )
    return Compiled([record], faults.sorted())


class _Timeline:
    """A runtime's releases, among which `since` and `until` pick those of an entry."""

    def __init__(self, names: Iterable[str], faults: Faults) -> None:
        self.names, self.faults = list(map(str, names)), faults
        self.whole: Span = 0, max(len(self.names) - 1, 0)

    def of(self, entry: Table, within: Span | None = None) -> Span:
        low, high = within or self.whole
        first, last = (
            max(low, self._position(entry, "since", low)),
            min(high, self._position(entry, "until", high)),
        )
        if first > last:
            self.faults.add(entry.place, "version-range", 'No release lies between "since" and "until".')
        return first, last

    def _position(self, entry: Table, key: str, default: int) -> int:
        if key in entry and entry[key] not in self.names:
            message = f'{quoted(entry[key])} is not among the "releases".'
            self.faults.add(
                entry.places[key], "bad-runtime", message, f"they are {listed(self.names, 'and')}."
            )
        return self.names.index(entry[key]) if entry.get(key) in self.names else default

    def versions(self, entries: Table | Items | None) -> list[VersionsRecord]:
        return [
            VersionsRecord(versions=self._range(each), releases=self.of(each))
            for each in one_or_more(entries)
        ]

    def _range(self, versions: Table) -> Span:
        low, high = int(versions.get("min", 1)), int(versions["max"])
        if low > high:
            self.faults.add(versions.place, "version-range", "The versions must satisfy min <= max.")
        return low, high


def _by_operator(document: Table, key: str) -> Iterator[tuple[SnippetRecord, Table]]:
    for name, entries in document.get(key, {}).items():
        for entry in one_or_more(entries):
            yield _named(name, document[key].key_places[name]), entry


def _named(name: str, place: FilePosition) -> SnippetRecord:
    return str(name), *place


def _kernel(operator: SnippetRecord, entry: Table, library: Library, timeline: _Timeline) -> KernelRecord:
    return KernelRecord(
        operator=operator,
        versions=list(map(int, entry.get("versions", ()))),
        releases=timeline.of(entry),
        types={str(name): library.expand(each) for name, each in entry.get("types", {}).items()},
    )


def _terms(operator: SnippetRecord | None, entry: Table, timeline: _Timeline) -> TermsRecord:
    def snippets(key: str) -> dict[str, SnippetRecord]:
        return {name: snippet(entry[key], name) for name in entry.get(key, ())}

    releases = timeline.of(entry)
    return TermsRecord(
        operator=operator,
        versions=list(map(int, entry.get("versions", ()))),
        releases=releases,
        let=snippets("let"),
        limits={
            name: LimitRecord(
                rule=requirement(each),
                outcome=each.get("outcome", "fails"),
                releases=timeline.of(each, releases),
            )
            for name, each in entry.get("require", {}).items()
        },
        shapes=snippets("shapes"),
        output_shapes=snippets("output_shapes"),
        relax=[_named(code, code.place) for code in entry.get("relax", ())],
        inlined_in=list(map(int, entry["inlined_in"])) if "inlined_in" in entry else None,
        counterpart=str(entry["counterpart"]) if "counterpart" in entry else None,
        in_standard=_case(entry["in_standard"]) if "in_standard" in entry else None,
    )


def _case(entry: Table) -> CaseRecord:
    return CaseRecord(when=snippet(entry, "when"), body=snippet(entry, "body"))


def _casts(document: Table, faults: Faults) -> dict[str, str]:
    casts = document.get("casts", {})
    for source, target in casts.items():
        for name in [name for name in (source, target) if name not in BY_NAME]:
            message = f"{quoted(name)} is not an element type."
            faults.add(casts.key_places[source], "bad-type", message, did_you_mean(name, BY_NAME))
    return {str(source): str(target) for source, target in casts.items()}


def _inlined_domains(document: Table, faults: Faults) -> list[str]:
    names, domains = document.get("inlines_functions", ()), document["opsets"]
    for name in [name for name in names if name not in domains]:
        message = f'The domain {quoted(name)} is not among the "opsets".'
        faults.add(name.place, "bad-runtime", message, did_you_mean(name, domains))
    return [domain_key(str(name)) for name in names]


def _refusals(document: Table, faults: Faults) -> dict[str, str]:
    refusals = document.get("refuse", {})
    for code in [code for code in refusals if code not in CODES and "/" not in code]:
        message = f"There is no code {quoted(code)}."
        faults.add(refusals.key_places[code], "bad-runtime", message, did_you_mean(code, CODES))
    return {str(code): str(hint).strip() for code, hint in refusals.items()}
