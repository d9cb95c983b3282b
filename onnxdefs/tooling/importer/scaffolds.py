"""The first files of a new domain, operator or version. They are valid as written."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path

from onnxdefs.proto.storage import write_atomically
from onnxdefs.registry.folders import DomainFolder
from onnxdefs.reporting.diagnostics import listed, quoted
from onnxdefs.schema import layout

_DOMAIN = """\
description: TODO Say what the domain is for.

versions:
  min: 1
  max: 1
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

Step = tuple[str, Path]


def scaffold(root: Path, domain: str | None, name: str) -> Iterator[Step]:
    """Write the files, and yield what happened to each. Raises ValueError, or SchemaError."""
    if not name.isidentifier() or name == "templates":
        raise ValueError(f"{quoted(name)} cannot name an operator; use letters and digits, such as MyConv.")
    folder = _domain_folder(root, domain, name)
    for other in layout.operator_folders(str(folder)) if folder.is_dir() else ():
        if (taken := Path(other).name) != name and taken.lower() == name.lower():
            raise ValueError(f"{quoted(name)} differs only in case from {quoted(taken)}.")
    if not layout.find_yaml(str(folder), "domain"):
        yield from _create(folder / "domain.yaml", _DOMAIN, root, "domain")
    known = DomainFolder(str(folder)).domain
    previous = max((version for version, _ in layout.version_files(str(folder / name))), default=0)
    version = max(known.max_version, previous + 1)
    if version > known.max_version:
        yield _raise_latest(Path(layout.find_yaml(str(folder), "domain") or ""), version)
    text = _VERSION.format(previous=previous) if previous else _OPERATOR
    yield from _create(folder / name / f"{version}.yaml", text, root, "operator")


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


def _create(path: Path, text: str, root: Path, form: str) -> Iterator[Step]:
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


def _raise_latest(path: Path, version: int) -> Step:
    content = path.read_bytes()
    if len(_LATEST.findall(content)) != 1:
        raise ValueError(f"Set versions.max to {version} in {path}, and run this again.")
    write_atomically(path, _LATEST.sub(rb"\g<1>%d" % version, content))
    return f"Raised the latest opset to {version} in", path
