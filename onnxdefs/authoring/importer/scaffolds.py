"""The first files of a new domain, operator or version. They are valid as written."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from onnxdefs.authoring.resolved import resolve
from onnxdefs.compiler.documents import Faults
from onnxdefs.compiler.reader import read_yaml
from onnxdefs.proto.storage import write_atomically
from onnxdefs.registry import Registry
from onnxdefs.registry.folders import DomainFolder
from onnxdefs.reporting.diagnostics import listed, quoted
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import Domain, domain_key, domain_name, is_standard_domain

_DOMAIN = """\
description: TODO Say what the domain is for.

versions:
  min: 1
  max: {latest}
"""
_OPERATOR = """\
category: other
summary: TODO Say in one line what the operator computes.
description: |
  TODO Define the result exactly enough to implement it. Formulas go between dollar signs.

types:
  T: [floats]

inputs:
  - name: X
    type: T
    shape: (*batch, width)
    description: TODO Say what it holds.

outputs:
  - name: Y
    type: T
    shape: (*batch, width)
    description: TODO Say what it holds.

examples:
  - title: The shape stays
    inputs:
      X: {type: float, shape: [N, 8]}
    outputs:
      Y: {type: float, shape: [N, 8]}
"""
_VERSION = """\
extends: {previous}
changes: TODO Say what differs from version {previous}, and write just those keys below.
"""
_LATEST = re.compile(rb"(\bmax\s*:\s*)[0-9]+")
_OF_ONE_VERSION = re.compile(r"\A(#.*\n)*\n|^(changes|migrate):.*\n(?:[ -].*\n|\n)*", re.MULTILINE)

FileAction = tuple[str, Path]


def scaffold(root: Path, domain: str | None, name: str, version: int | None = None) -> Iterator[FileAction]:
    """Write the files, and yield what happened to each. Raises ValueError, or SchemaError."""
    if not name.isidentifier() or name == "templates":
        raise ValueError(f"{quoted(name)} cannot name an operator; use letters and digits, such as MyConv.")
    folder = _domain_folder(root, domain, name)
    shipped = _shipped_history(folder, name)
    for taken in (
        Path(each).name for each in (layout.operator_folders(str(folder)) if folder.is_dir() else ())
    ):
        if taken != name and taken.lower() == name.lower():
            raise ValueError(f"{quoted(name)} differs only in case from {quoted(taken)}.")
    settings = layout.find_yaml(str(folder), "domain")
    known = DomainFolder(str(folder)).domain if settings else Domain(folder.name, 1, 1, 1)
    previous = max((number for number, _ in layout.version_files(str(folder / name))), default=0)
    if version is None:
        version = _next_version(known, _last_release(known, settings), name, previous)
    _check_version(known, name, version, previous, shipped)
    if version <= known.last_release and is_standard_domain(known.name) and _is_standard(folder):
        raise ValueError(
            f"Opset {version} of {domain_name(known.name)} is released, and never changes. "
            f"A proposal goes into opset {known.last_release + 1}."
        )
    if not settings:
        yield from _create(folder / "domain.yaml", _DOMAIN.format(latest=version), root, "domain")
    elif version > known.max_version:
        yield _raise_latest(Path(settings), version)
    earlier = [each for each in shipped if previous < each.since_version < version]
    text = (
        _restated(earlier[-1]) if earlier else _VERSION.format(previous=previous) if previous else _OPERATOR
    )
    yield from _create(folder / name / f"{version}.yaml", text, root, "operator")


def _is_standard(folder: Path) -> bool:
    """Whether a domain's folder is in a checkout of this project."""
    return layout.is_standard_root(str(folder.parent))


def _shipped_history(folder: Path, name: str) -> list[OpSchema]:
    """The standard's versions of an operator, for a folder that only adds to the standard."""
    adds = is_standard_domain(folder.name) and not _is_standard(folder)
    return Registry.standard().history(name, folder.name) if adds else []


def _last_release(domain: Domain, settings: str | None) -> int:
    """Without a `last_release`, every opset is still open that the standard has not released."""
    document = read_yaml(settings, Faults()) if settings else None
    if document and "last_release" in document["versions"]:
        return domain.last_release
    shipped = Registry.standard().domains.get(domain_key(domain.name))
    return shipped.last_release if shipped and is_standard_domain(domain.name) else 0


def _next_version(domain: Domain, released: int, name: str, previous: int) -> int:
    if is_standard_domain(domain.name) and previous > released > 0:
        raise ValueError(
            f"{name}-{previous} is not released yet, so edit that file. To go beyond it, give --version."
        )
    return max(domain.max_version, released + 1, previous + 1)


def _check_version(
    domain: Domain, name: str, version: int, previous: int, shipped: Sequence[OpSchema]
) -> None:
    if version <= previous:
        raise ValueError(f"{name} has version {previous} already, and a new one must be later.")
    if version < domain.min_version:
        raise ValueError(f"The first opset of {domain_name(domain.name)} is {domain.min_version}.")
    if any(each.since_version == version for each in shipped):
        raise ValueError(f"The standard has {name}-{version} already.")


def _restated(schema: OpSchema) -> str:
    """`extends` cannot reach into another folder, so the new version starts as a copy."""
    text = _OF_ONE_VERSION.sub("", resolve(schema).text)
    return f"changes: TODO Say what differs from version {schema.since_version}.\n{text}"


def _domain_folder(root: Path, domain: str | None, name: str) -> Path:
    existing = list(map(Path, layout.domain_folders(str(root)))) if root.is_dir() else []
    if domain is None:
        fitting = [folder for folder in existing if (folder / name).is_dir()] or existing
        fitting = [folder for folder in fitting if folder.name == "ai.onnx"] or fitting
        if len(fitting) != 1:
            choices = f" It has {listed((each.name for each in existing), 'and')}." if existing else ""
            raise ValueError(f"Name the domain, as in com.acme.{name}, or with --domain.{choices}")
        return fitting[0]
    if not re.fullmatch(r"\w[\w.-]*", domain) or domain == "templates":
        raise ValueError(
            f"{quoted(domain)} cannot name a domain; use a reversed host name, such as com.acme."
        )
    if existing == [root] and root.name != domain:
        raise ValueError(f"{root} is the folder of one domain; give the folder above it to add {domain}.")
    return root if root.name == domain else root / domain


def _create(path: Path, text: str, root: Path, form: str) -> Iterator[FileAction]:
    """The first line points editors to the JSON Schema, of which the folder gets a copy."""
    path.parent.mkdir(parents=True, exist_ok=True)
    json_schema = root / f"{form}.schema.json"
    if not json_schema.exists():
        write_atomically(json_schema, Path(layout.STANDARD, json_schema.name).read_bytes())
        yield "Wrote", json_schema
    link = Path(os.path.relpath(json_schema, path.parent)).as_posix()
    with path.open("x", encoding="utf-8") as stream:
        stream.write(f"# yaml-language-server: $schema={link}\n{text}")
    yield "Wrote", path


def _raise_latest(path: Path, version: int) -> FileAction:
    content = path.read_bytes()
    if len(_LATEST.findall(content)) != 1:
        raise ValueError(f"Set versions.max to {version} in {path}, and run this again.")
    write_atomically(path, _LATEST.sub(rb"\g<1>%d" % version, content))
    return f"Raised the latest opset to {version} in", path
