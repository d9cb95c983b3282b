"""The one YAML text that a version's `extends` and `use` add up to, and the files that it came from."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

import yaml

from onnxdefs.compiler.documents import Faults, Table, plain
from onnxdefs.compiler.library import Library, uses
from onnxdefs.compiler.reader import read_yaml
from onnxdefs.compiler.resolution import Resolver
from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.domains import domain_name
from onnxdefs.values.typestrings import bare

_WIDTH = 100
_LEADING = ("category", "summary", "description", "changes", "deprecated", "experimental", "deterministic")
_TRAILING = (
    "types",
    "inputs",
    "outputs",
    "attributes",
    "let",
    "require",
    "native",
    "function",
    "migrate",
    "examples",
)


class SourceFile(NamedTuple):
    """A file that a version is made from."""

    path: str
    label: str
    """Its path within its folder of schemas, such as `templates/window.yaml`."""
    version: int | None
    """None for a template."""


class Resolved(NamedTuple):
    text: str
    """A schema file that needs no other, with the chain in a comment at its top."""
    chain: tuple[SourceFile, ...]
    """In the order in which they apply, so the version's own file is the last."""


def has_file(schema: OpSchema) -> bool:
    """False for a schema that a program made."""
    return layout.is_yaml(schema.file) and os.path.isfile(schema.file)


def resolve(schema: OpSchema) -> Resolved:
    """Raises SchemaError."""
    return resolve_versions(schema)[schema.since_version]


def resolve_versions(schema: OpSchema) -> dict[int, Resolved]:
    """Every version in the folder that this one came from. Raises SchemaError."""
    if not has_file(schema):
        raise SchemaError(f"{schema.label} does not come from a YAML file.")
    folder, faults = os.path.dirname(schema.file), Faults()
    library = Library(os.path.dirname(folder), faults)
    versions: dict[int, Resolved] = {}
    merged: Table | None = None
    chain: tuple[SourceFile, ...] = ()
    for version, path in layout.version_files(folder):
        if (document := read_yaml(path, faults)) is None:
            raise SchemaError(f"{path} cannot be read:", faults.sorted())
        if "extends" not in document:
            merged, chain = None, ()
        merged = Resolver(library).resolve(merged, document)
        templates = (SourceFile(each, _label(each, folder), None) for each in _templates(document, library))
        chain = (*chain, *templates, SourceFile(path, _label(path, folder), version))
        title = f"{schema.name}-{version} of {domain_name(schema.domain)}"
        versions[version] = Resolved(_heading(title, chain) + _text(merged), chain)
    return versions


def _templates(document: Table, library: Library) -> list[str]:
    seen: set[str] = set()
    return [each.place.file for use in uses(document) for each in library.templates_of(use, seen)]


def _label(path: str, operator_folder: str) -> str:
    domain_folder = os.path.dirname(operator_folder)
    is_in_domain = path.startswith(domain_folder + os.sep)
    root = os.path.dirname(domain_folder if is_in_domain else os.path.dirname(path))
    return os.path.relpath(path, root).replace(os.sep, "/")


def _heading(title: str, chain: tuple[SourceFile, ...]) -> str:
    lines = [f"{title}, resolved from these files in this order:", *(f"  {each.label}" for each in chain)]
    return "".join(f"# {line}\n" for line in "\n".join(lines).splitlines()) + "\n"


def _text(merged: Table) -> str:
    data = plain(merged)
    if "types" in data:
        data["types"] = {name: list(map(bare, types)) for name, types in data["types"].items()}
    others = [key for key in data if key not in (*_LEADING, *_TRAILING, "extends", "use")]
    parts = [(*_LEADING, *others), *((key,) for key in _TRAILING)]
    sections = ({key: data[key] for key in part if key in data} for part in parts)
    return "\n".join(
        yaml.dump(each, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_WIDTH)
        for each in sections
        if each
    )


class _Dumper(yaml.CSafeDumper):
    """Writes as the schema files are written: prose as blocks, and data on one line."""

    def text(self, value: str) -> yaml.Node:
        return self.represent_scalar("tag:yaml.org,2002:str", value, "|" if "\n" in value else None)

    def items(self, value: list[object]) -> yaml.Node:
        is_data = not any(isinstance(item, dict) or (isinstance(item, str) and " " in item) for item in value)
        return self.represent_sequence("tag:yaml.org,2002:seq", value, flow_style=is_data)

    def table(self, value: dict[str, object]) -> yaml.Node:
        is_tensor = "type" in value and value.keys() <= {"type", "shape", "data"}
        return self.represent_mapping("tag:yaml.org,2002:map", value, flow_style=is_tensor)


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(list, _Dumper.items)
_Dumper.add_representer(dict, _Dumper.table)
# PyYAML follows YAML 1.1, and would leave a text such as "1e5" bare, which YAML 1.2 reads as a number.
_Dumper.add_implicit_resolver("tag:yaml.org,2002:float", re.compile(r"[-+.]*\w\S*$"), list("-+.0123456789"))
