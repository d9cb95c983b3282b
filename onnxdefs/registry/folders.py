"""A domain's folder as a source of schemas, compiled one operator at a time."""

from __future__ import annotations

import os
from functools import cached_property, partial

from onnxdefs.registry.cache import cached, fingerprint
from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.domains import Domain
from onnxdefs.schema.records import schema_from_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any

    from onnxdefs.registry.registry import Entries
    from onnxdefs.reporting.diagnostics import Diagnostic


class Outcome:
    """The records of one compilation, with its findings."""

    def __init__(self, records: list[dict[str, Any]], findings: list[list[Any]]) -> None:
        self.records, self._findings = records, findings
        self.failed = any(severity == "error" for _, severity, *_ in findings)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        from onnxdefs.reporting.diagnostics import Diagnostic

        return [Diagnostic(*fields) for fields in self._findings]


def _compile(function: str, *arguments: object) -> Any:
    from onnxdefs import compiler  # It brings in yaml and jsonschema, which a cache hit does without.

    return getattr(compiler, function)(*arguments)


class DomainFolder:
    def __init__(self, path: str) -> None:
        self.path = path
        sources = fingerprint(filter(None, [layout.find_yaml(path, "domain")]))
        self.outcome = Outcome(*cached(path, sources, partial(_compile, "compile_domain", path)))
        self._operators: dict[str, Outcome] = {}

    @cached_property
    def domain(self) -> Domain:
        raise_faults(self.path, [self.outcome])
        return Domain(*self.outcome.records[0].values())

    @cached_property
    def _library(self) -> bytes:
        type_files, templates = layout.library_files(self.path)
        return fingerprint([*type_files, *templates.values()], repr(self.domain).encode())

    def operator(self, folder: str) -> Outcome:
        if folder not in self._operators:
            sources = fingerprint((path for _, path in layout.version_files(folder)), self._library)
            compute = partial(_compile, "compile_operator", folder, self.domain)
            self._operators[folder] = Outcome(*cached(folder, sources, compute))
        return self._operators[folder]

    def outcomes(self) -> list[Outcome]:
        """The outcome of the domain's own file, then that of each operator."""
        folders = [] if self.outcome.failed else layout.operator_folders(self.path)
        return [self.outcome, *map(self.operator, folders)]

    def entries(self) -> Entries:
        entries: dict[str, dict[int, OpSchema | Callable[[], OpSchema]]] = {}
        for folder in layout.operator_folders(self.path):
            if files := layout.version_files(folder):
                entries[os.path.basename(folder)] = {v: partial(self._schema, folder, v) for v, _ in files}
        return entries

    def _schema(self, folder: str, version: int) -> OpSchema:
        outcome = self.operator(folder)
        raise_faults(folder, [outcome])
        return schema_from_record(next(record for record in outcome.records if record["version"] == version))


def raise_faults(folder: str, outcomes: Iterable[Outcome]) -> None:
    found = [each for outcome in outcomes if outcome.failed for each in outcome.diagnostics]
    if errors := [each for each in dict.fromkeys(found) if each.severity == "error"]:
        raise SchemaError(f"The schemas in {folder} have faults:", errors)


def open_folder(path: str | os.PathLike[str]) -> list[DomainFolder]:
    """The domains of a folder of domains, or of one domain's folder. Raises SchemaError if it has none."""
    folder = os.path.abspath(path)
    try:
        domains = layout.domain_folders(folder)
    except OSError as error:
        raise SchemaError(f"Cannot read the schema folder {os.fspath(path)}: {error.strerror}.") from None
    if not domains:
        raise SchemaError(
            f"{os.fspath(path)} holds no domain: there is no domain.yaml in it or in its folders."
        )
    return list(map(DomainFolder, domains))
