"""Compiling a domain's file, and all the versions of one operator."""

from __future__ import annotations

import os
from typing import NamedTuple

from onnxdefs.compiler.documents import Faults, FilePosition, Table
from onnxdefs.compiler.drawing import check_drawing
from onnxdefs.compiler.equivalents import check_equivalents
from onnxdefs.compiler.keys import read, stated
from onnxdefs.compiler.library import Library
from onnxdefs.compiler.lowering import Lowering, first_placeholder
from onnxdefs.compiler.migrations import with_migration
from onnxdefs.compiler.reader import read_yaml
from onnxdefs.compiler.resolution import Resolver
from onnxdefs.compiler.validation import validate
from onnxdefs.reporting.diagnostics import Diagnostic, did_you_mean, quoted
from onnxdefs.rules.bodies import BodyProgram
from onnxdefs.rules.program import NATIVE_RULES, Program
from onnxdefs.rules.syntax import RuleError
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.behaviour import Body
from onnxdefs.schema.domains import Domain, domain_key
from onnxdefs.schema.records import Record, to_record

# Without a node's types, like() needs CastLike, which the default domain has from this opset on.
_CAST_LIKE_OPSET = 15


class Compiled(NamedTuple):
    records: list[Record]
    diagnostics: list[Diagnostic]


def compile_domain(folder: str) -> Compiled:
    """The record of a Domain, or none if its file is at fault."""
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
    domain = Domain(domain_key(os.path.basename(folder)), low, high, release, **stated(Domain, document))
    return Compiled([to_record(domain)], faults.sorted())


def compile_operator(folder: str, domain: Domain) -> Compiled:
    """A record for each version that can be read, and every fault. Records with errors must not be used."""
    faults = Faults()
    library = Library(os.path.dirname(folder), faults)
    files = _version_files(folder, domain, faults)
    versions = list(files)
    schemas: dict[int | None, OpSchema] = {}
    resolved: Table | None = None
    for previous, version, following in zip(
        [None, *versions], versions, [*versions[1:], domain.max_version + 1], strict=False
    ):
        resolved = _resolve(files[version], previous, resolved, library)
        if resolved is None:
            continue
        name = os.path.basename(folder)
        schema = Lowering(library, resolved).schema(name, domain.name, version, files[version])
        opsets = range(version, min(following, domain.max_version + 1))
        program = _checked_rules(schema, resolved, faults)
        check_drawing(program, resolved, faults)
        check_equivalents(program, resolved, opsets, faults)
        schema = schema._replace(body=_body(program, resolved, domain, opsets, faults), _derived={})
        if "migrate" in resolved and (previous in schemas or previous is None):
            schema = with_migration(schema, resolved["migrate"], schemas.get(previous), domain, faults)
        schemas[version] = schema
    return Compiled(list(map(to_record, schemas.values())), faults.sorted())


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


def _checked_rules(schema: OpSchema, document: Table, faults: Faults) -> Program:
    program = Program(schema)
    faults.extend(error.finding("bad-rule") for error in program.all_faults())
    if (native := document.get("native")) and native not in NATIVE_RULES:
        hint = did_you_mean(native, NATIVE_RULES) or f"the native rules are {', '.join(NATIVE_RULES)}."
        faults.add(native.place, "bad-rule", f"There is no native rule {quoted(native)}.", hint)
    return program


def _body(program: Program, document: Table, domain: Domain, opsets: range, faults: Faults) -> Body | None:
    """The body, with the opsets in which it can be built."""
    if "function" not in document or not (body := read(Body, document["function"])):
        return None
    try:
        built = BodyProgram(program, body.source.text)
    except RuleError as error:
        faults.extend([error.within(body.source).finding("bad-body")])
        return None
    usable = tuple(opset for opset in opsets if opset >= document["function"].get("from_opset", 0))
    static = tuple(
        opset
        for opset in usable
        if built.is_static and (not built.needs_types or body.imports.get("", opset) >= _CAST_LIKE_OPSET)
    )
    body = body._replace(opsets=usable, static_opsets=static, prefers_imports=domain.bodies_prefer_imports)
    return body if usable else None
