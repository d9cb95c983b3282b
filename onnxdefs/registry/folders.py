"""A domain's folder as a source of schemas, compiled one operator at a time."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from onnxdefs.registry.cache import cached, fingerprint
from onnxdefs.registry.domain_layers import DomainLayer
from onnxdefs.registry.misnamed import misnamed
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.domains import Domain
from onnxdefs.schema.records import Record, from_record

if TYPE_CHECKING:
    from onnxdefs.compiler import Compiled


class Compilation:
    """The records of one compilation, with its findings."""

    def __init__(self, records: Sequence[Record], findings: Iterable[Iterable[object]]) -> None:
        self.records = records
        self.diagnostics = list(map(Diagnostic._make, findings))
        self.failed = any(each.severity == "error" for each in self.diagnostics)


# The compiler brings in yaml and jsonschema, which a cache hit does without.
def _compile(folder: str, domain: Domain | None = None) -> Compiled:
    """An operator of the domain, or else the file of a domain."""
    from onnxdefs.compiler import compile_domain, compile_operator

    return compile_operator(folder, domain) if domain else compile_domain(folder)


class DomainFolder:
    def __init__(self, path: str) -> None:
        self.path = path
        sources = fingerprint(filter(None, [layout.find_yaml(path, "domain")]))
        self.outcome = Compilation(*cached(path, sources, partial(_compile, path)))
        self._operators: dict[str, Compilation] = {}

    @cached_property
    def domain(self) -> Domain:
        raise_faults(self.path, [self.outcome])
        return from_record(Domain, self.outcome.records[0])

    @cached_property
    def _library(self) -> bytes:
        type_files, templates = layout.library_files(self.path)
        return fingerprint([*type_files, *templates.values()], repr(self.domain).encode())

    def operator(self, folder: str) -> Compilation:
        if folder not in self._operators:
            sources = fingerprint((path for _, path in layout.version_files(folder)), self._library)
            compute = partial(_compile, folder, self.domain)
            self._operators[folder] = Compilation(*cached(folder, sources, compute))
        return self._operators[folder]

    def outcomes(self) -> list[Compilation]:
        """The outcome of the domain's own file, then that of each operator."""
        folders = [] if self.outcome.failed else layout.operator_folders(self.path)
        return [self.outcome, *map(self.operator, folders)]

    def layer(self) -> DomainLayer:
        """The domain's schemas, each of which is compiled when it is first asked for."""
        layer = DomainLayer(self.domain, {})
        for folder in layout.operator_folders(self.path):
            if files := layout.version_files(folder):
                name = os.path.basename(folder)
                layer.operators[name] = {v: partial(self._schema, folder, v) for v, _ in files}
        return layer

    def _schema(self, folder: str, version: int) -> OpSchema:
        outcome = self.operator(folder)
        raise_faults(folder, [outcome])
        [record] = (each for each in outcome.records if each["since_version"] == version)
        return from_record(OpSchema, record)


def raise_faults(folder: str, outcomes: Iterable[Compilation]) -> None:
    found = [each for outcome in outcomes if outcome.failed for each in outcome.diagnostics]
    if errors := [each for each in dict.fromkeys(found) if each.severity == "error"]:
        raise SchemaError(f"The schemas in {folder} have faults:", errors)


def open_folder(path: str | os.PathLike[str]) -> list[DomainFolder]:
    """The domains of a folder of domains, or of one domain's folder. Raises SchemaError if it has none.

    A folder that holds only runtimes gives an empty list.
    """
    folder = os.path.abspath(path)
    try:
        domains = layout.domain_folders(folder)
    except OSError as error:
        raise SchemaError(f"Cannot read the schema folder {os.fspath(path)}: {error.strerror}.") from None
    if not domains and not layout.runtime_folders(folder):
        message = f"{os.fspath(path)} holds no domain: there is no domain.yaml in it or in its folders."
        raise SchemaError(message, misnamed(folder))
    return list(map(DomainFolder, domains))
