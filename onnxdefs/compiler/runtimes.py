"""Compiling a runtime's files. What they say of operators is checked later, against a registry."""

from __future__ import annotations

import os
from collections.abc import Iterator

from onnxdefs.compiler.documents import Faults, FilePosition, Items, Table
from onnxdefs.compiler.library import Library
from onnxdefs.compiler.lowering import requirement, snippet
from onnxdefs.compiler.operators import Compiled
from onnxdefs.compiler.reader import read_yaml
from onnxdefs.compiler.validation import validate
from onnxdefs.reporting.codes import CODES
from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.schema import layout
from onnxdefs.schema.domains import domain_key
from onnxdefs.schema.op_schema import UNBOUNDED
from onnxdefs.schema.record_types import CaseRecord, SnippetRecord
from onnxdefs.schema.runtime_records import KernelRecord, RuntimeRecord, Span, TermsRecord
from onnxdefs.values.elements import BY_NAME


def compile_runtime(folder: str) -> Compiled[RuntimeRecord]:
    """One record, or none if a file does not fit the JSON Schema. A record with errors must not be used."""
    faults = Faults()
    if (document := _merged(layout.runtime_files(folder), faults)) is None:
        return Compiled([], faults.sorted())
    library = Library(folder, faults)
    record = RuntimeRecord(
        name=os.path.basename(folder),
        description=str(document.get("description", "")).strip(),
        ir_versions=_span(document["ir_versions"], faults) if "ir_versions" in document else (1, UNBOUNDED),
        opsets={domain_key(name): _span(span, faults) for name, span in document["opsets"].items()},
        kernels=[_kernel(name, entry, library) for name, entry in _by_operator(document, "kernels")],
        casts=_casts(document, faults),
        inlines_functions=_inlined_domains(document, faults),
        folds_constants=document.get("folds_constants", False),
        sorts_nodes=document.get("sorts_nodes", False),
        refuse=_refusals(document, faults),
        terms=[_terms(None, document), *(_terms(*each) for each in _by_operator(document, "operators"))],
    )
    return Compiled([record], faults.sorted())


def _merged(paths: list[str], faults: Faults) -> Table | None:
    """A later file's keys replace an earlier one's, and so do the entries of its mappings."""
    documents = [document for path in paths if (document := read_yaml(path, faults)) is not None]
    for document in documents:
        validate(document, "runtime", faults)
    if faults.count:
        return None
    merged = documents[-1]
    for earlier in documents[:-1]:
        for key, value in earlier.items():
            if key not in merged:
                merged.put(key, value, earlier)
            elif isinstance(value, Table):
                for name in [name for name in value if name not in merged[key]]:
                    merged[key].put(name, value[name], value)
    for key in ("opsets", "kernels"):
        if key not in merged:
            faults.add(merged.place, "schema-format", f'The key "{key}" is missing from the file.')
    return None if faults.count else merged


def _span(versions: Table, faults: Faults) -> Span:
    low, high = int(versions.get("min", 1)), int(versions["max"])
    if low > high:
        faults.add(versions.place, "version-range", "The versions must satisfy min <= max.")
    return low, high


def _by_operator(document: Table, key: str) -> Iterator[tuple[SnippetRecord, Table]]:
    for name, entries in document.get(key, {}).items():
        for entry in entries if isinstance(entries, Items) else [entries]:
            yield _named(name, document[key].key_places[name]), entry


def _named(name: str, place: FilePosition) -> SnippetRecord:
    return str(name), *place


def _kernel(operator: SnippetRecord, entry: Table, library: Library) -> KernelRecord:
    types = {str(name): library.expand(each) for name, each in entry.get("types", {}).items()}
    return KernelRecord(operator=operator, versions=list(map(int, entry.get("versions", ()))), types=types)


def _terms(operator: SnippetRecord | None, entry: Table) -> TermsRecord:
    return TermsRecord(
        operator=operator,
        versions=list(map(int, entry.get("versions", ()))),
        let={name: snippet(entry["let"], name) for name in entry.get("let", ())},
        require={name: requirement(each) for name, each in entry.get("require", {}).items()},
        shapes={name: snippet(entry["shapes"], name) for name in entry.get("shapes", ())},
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
