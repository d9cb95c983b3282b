"""Compiling a domain's file, and all the versions of one operator."""

from __future__ import annotations

import os
from typing import Generic, NamedTuple, TypeVar

from onnxdefs.compiler.documents import Faults, FilePosition, Table, plain
from onnxdefs.compiler.library import Library
from onnxdefs.compiler.lowering import Lowering, first_placeholder, snippet
from onnxdefs.compiler.migrations import compile_migration, place_of
from onnxdefs.compiler.reader import read_yaml
from onnxdefs.compiler.resolution import Resolver
from onnxdefs.compiler.validation import validate
from onnxdefs.reporting.diagnostics import Diagnostic, did_you_mean, quoted
from onnxdefs.rules.bodies import BodyProgram
from onnxdefs.rules.program import NATIVE_RULES, Program
from onnxdefs.rules.syntax import RuleError
from onnxdefs.schema import layout
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.domains import Domain, domain_key
from onnxdefs.schema.record_types import DomainRecord, Record
from onnxdefs.schema.records import schema_from_record

# Without a node's types, like() needs CastLike, which the default domain has from this opset on.
_CAST_LIKE_OPSET = 15


R = TypeVar("R")


class Compiled(NamedTuple, Generic[R]):
    records: list[R]
    diagnostics: list[Diagnostic]


def compile_domain(folder: str) -> Compiled[DomainRecord]:
    """One record with the fields of a Domain, or none if its file is at fault."""
    faults = Faults()
    document = read_yaml(layout.find_yaml(folder, "domain") or os.path.join(folder, "domain.yaml"), faults)
    if document is not None:
        validate(document, "domain", faults)
    if document is None or not {"min", "max"} <= document.get("versions", {}).keys():
        return Compiled([], faults.sorted())
    versions = document["versions"]
    low, high = int(versions["min"]), int(versions["max"])
    release = int(versions.get("last_release", high))
    if not low <= release <= high:
        faults.add(versions.place, "version-range", "The versions must satisfy min <= last_release <= max.")
        return Compiled([], faults.sorted())
    record = DomainRecord(
        name=domain_key(os.path.basename(folder)),
        min_version=low,
        max_version=high,
        last_release=release,
        description=str(document.get("description", "")).strip(),
        withdrawn=plain(document.get("withdrawn", [])),
        bodies_prefer_imports=document.get("bodies_prefer_imports", False),
    )
    return Compiled([record], faults.sorted())


def compile_operator(folder: str, domain: Domain) -> Compiled[Record]:
    """A record for each version that can be read, and every fault. Records with errors must not be used."""
    faults = Faults()
    library = Library(os.path.dirname(folder), faults)
    files = _version_files(folder, domain, faults)
    versions = list(files)
    records: list[Record] = []
    resolved: Table | None = None
    for previous, version, following in zip(
        [None, *versions], versions, [*versions[1:], domain.max_version + 1], strict=False
    ):
        resolved = _resolve(files[version], previous, resolved, library)
        if resolved is None:
            continue
        name = os.path.basename(folder)
        record = Lowering(library, resolved).record(name, domain.name, version, files[version])
        _compile_rules(
            record, resolved, domain, range(version, min(following, domain.max_version + 1)), faults
        )
        before = records[-1] if records and records[-1]["version"] == previous else None
        if "migrate" in resolved and (before or previous is None):
            compile_migration(resolved["migrate"], record, before, domain, faults)
        records.append(record)
    return Compiled(records, faults.sorted())


def _version_files(folder: str, domain: Domain, faults: Faults) -> dict[int, str]:
    files: dict[int, str] = {}
    for version, path in layout.version_files(folder):
        start = FilePosition(path, 1, 1)
        if version in files:
            faults.add(start, "duplicate-schema", f"Version {version} is also defined in {files[version]}.")
            continue
        if not domain.min_version <= version <= domain.max_version:
            span = f"{domain.min_version} to {domain.max_version}"
            message = f"Version {version} is outside the domain's range, {span}."
            faults.add(
                start, "version-range", message, "change the versions in domain.yaml, or rename this file."
            )
        files[version] = path
    return files


def _resolve(path: str, previous: int | None, base: Table | None, library: Library) -> Table | None:
    faults, faults_before = library.faults, library.faults.count
    if (document := read_yaml(path, faults)) is None:
        return None
    extends = "extends" in document
    validate(document, "operator", faults)
    if place := first_placeholder(document):
        faults.add(place, "unwritten-prose", "The prose of this file is still to be written.")
        faults_before += 1
    if "extends" in document and document["extends"] != previous:
        message = (
            f"The version just before is {previous}."
            if previous
            else "There is no earlier version to extend."
        )
        faults.add(document.places["extends"], "bad-extends", message)
    if previous is not None and not extends and "changes" not in document:
        faults.add(document.place, "schema-format", 'The key "changes" is required after the first version.')
    if extends and base is None:
        return None
    resolved = Resolver(library).resolve(base if extends else None, document)
    if faults.count == faults_before:
        validate(resolved, "resolved", faults)
    return resolved


def _compile_rules(record: Record, document: Table, domain: Domain, opsets: range, faults: Faults) -> None:
    """Report the faults of the rules, and add the body with the opsets in which it can be built."""
    record.pop("function", None)
    program = Program(schema_from_record(record))
    errors = program.all_faults()
    for error in errors:
        faults.add(place_of(error), "bad-rule", error.message, error.hint)
    if (native := document.get("native")) and native not in NATIVE_RULES:
        hint = did_you_mean(native, NATIVE_RULES) or f"the native rules are {', '.join(NATIVE_RULES)}."
        faults.add(native.place, "bad-rule", f"There is no native rule {quoted(native)}.", hint)
    if "body" not in (function := document.get("function", {})):
        return
    source = snippet(function, "body")
    try:
        body = BodyProgram(program, source[0])
    except RuleError as error:
        faults.add(place_of(error.within(Snippet(*source))), "bad-body", error.message, error.hint)
        return
    imports = {domain_key(name): int(version) for name, version in plain(function.get("imports", {})).items()}
    usable = [opset for opset in opsets if opset >= function.get("from_opset", 0)]
    static = [
        opset
        for opset in usable
        if body.is_static and (not body.needs_types or imports.get("", opset) >= _CAST_LIKE_OPSET)
    ]
    if usable:
        record["function"] = {
            "body": source,
            "imports": imports,
            "opsets": usable,
            "static_opsets": static,
            "prefers_imports": domain.bodies_prefer_imports,
        }
