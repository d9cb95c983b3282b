"""Finding and reading runtimes, and the operators that they add."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from onnxdefs.registry.bundle import read_bundle
from onnxdefs.registry.domain_layers import DomainLayer, newest
from onnxdefs.reporting.diagnostics import did_you_mean, listed, printable, quoted
from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.runtimes import Runtime, RuntimeName

if TYPE_CHECKING:
    from onnxdefs.compiler import Compiled
    from onnxdefs.registry.folders import Compilation

COMPILED = "runtime.json"
"""In a wheel, the record of a shipped runtime stands in its folder under this name."""


@cache
def shipped_folders() -> dict[str, str]:
    return layout.runtimes_in(layout.STANDARD)


def choose(wish: RuntimeName, folders: Mapping[str, str]) -> Runtime:
    """The release that a name or a path means. Raises SchemaError."""
    name, mark, release = os.fspath(wish).rpartition("@")
    if mark and isinstance(wish, str) and wish not in folders and not os.path.exists(wish):
        return open_runtime(_locate(name, folders)).at(release)
    return open_runtime(_locate(wish, folders))


def _locate(wish: RuntimeName, folders: Mapping[str, str]) -> str:
    """The folder of the runtime that has this name, or else this path. Raises SchemaError."""
    if isinstance(wish, str) and wish in folders:
        return folders[wish]
    path = os.path.abspath(text := os.fspath(wish))
    if os.path.isfile(path) and layout.stem(path) == "runtime":
        path = os.path.dirname(path)
    if text and layout.find_yaml(path, "runtime"):
        return path
    hint = did_you_mean(text, folders) or (
        f"give {listed([*map(quoted, sorted(folders)), 'the path of a folder with a runtime.yaml'])}."
    )
    raise SchemaError(f"There is no runtime {quoted(text)}; {hint}")


def _compile(folder: str) -> Compiled:
    from onnxdefs.compiler.runtimes import compile_runtime  # A cache hit does without the compiler.

    return compile_runtime(folder)


def compiled(folder: str) -> Compilation:
    from onnxdefs.registry.cache import cached, fingerprint  # A wheel's own runtimes do without the cache.
    from onnxdefs.registry.folders import Compilation

    sources = fingerprint([*layout.runtime_files(folder), *layout.library_files(folder)[0]])
    return Compilation(*cached(folder, sources, partial(_compile, folder)))


def outcomes_of(folder: str) -> list[Compilation]:
    """The outcome of the runtime's own files, then those of the operators that it adds."""
    from onnxdefs.registry.folders import DomainFolder

    added = map(DomainFolder, layout.added_domain_folders(folder))
    return [compiled(folder), *(outcome for source in added for outcome in source.outcomes())]


def read_runtime(folder: str) -> Runtime:
    """Raises SchemaError for a fault in its own files."""
    from onnxdefs.registry.folders import raise_faults

    raise_faults(folder, [outcome := compiled(folder)])
    return Runtime.newest(outcome.records[0], folder)


@cache
def shipped_runtime(folder: str) -> Runtime:
    if layout.IS_CHECKOUT:
        return read_runtime(folder)
    with open(os.path.join(folder, COMPILED), "rb") as stream:
        return Runtime.newest(json.loads(stream.read()), folder)


def additions(folder: str) -> list[DomainLayer]:
    """The operators that a runtime adds, by domain. Each is read when it is first asked for."""
    return _shipped_additions(folder) if is_shipped(folder) else _read_additions(folder)


def dialect_folders(runtime: Runtime) -> list[str]:
    """That of the runtime whose added operators this one knows too, if there is one. Raises SchemaError."""
    if not runtime.dialect:
        return []
    if runtime.dialect not in (shipped := shipped_folders()):
        raise SchemaError(
            f"The dialect {quoted(runtime.dialect)} of {printable(runtime.name)} is no shipped runtime; "
            f"those are {listed(sorted(shipped), 'and')}."
        )
    return [shipped[runtime.dialect]]


@cache
def _shipped_additions(folder: str) -> list[DomainLayer]:
    if layout.IS_CHECKOUT:
        return _read_additions(folder)
    return read_bundle(os.path.relpath(folder, layout.STANDARD))


def _read_additions(folder: str) -> list[DomainLayer]:
    from onnxdefs.registry.folders import DomainFolder

    return [DomainFolder(each).layer() for each in layout.added_domain_folders(folder)]


class Addition(NamedTuple):
    """An operator that a runtime adds."""

    folder: str
    schema: OpSchema

    def hint(self) -> str:
        """For a node of this operator that is checked without the runtime."""
        runtime = open_runtime(self.folder)
        name = printable(runtime.name)
        matches = [printable(each.counterpart) for each in runtime.terms_for(self.schema) if each.counterpart]
        match = f" The standard's match is {matches[0]}." if matches else ""
        way_out = " `onnxdefs convert --standard` replaces it." if self.schema.body else ""
        return f"{name} adds this operator; check the model with --runtime {name}.{match}{way_out}"


def find_addition(folders: Iterable[str], op_type: str, opset: int | None, domain: str) -> Addition | None:
    for folder in folders:
        for layer in additions(folder):
            versions = layer.operators.get(op_type, ()) if layer.domain.name == domain else ()
            if (version := newest(versions, opset)) and not layer.schema(op_type, version).deprecated:
                return Addition(folder, layer.schema(op_type, version))
    return None


def open_runtime(folder: str) -> Runtime:
    return shipped_runtime(folder) if is_shipped(folder) else read_runtime(folder)


def is_shipped(folder: str) -> bool:
    return folder in shipped_folders().values()
