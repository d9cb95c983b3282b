"""Schema files from the signatures of another registry. Prose is never taken over."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from onnxdefs.authoring.importer.drafts import draft
from onnxdefs.authoring.importer.writing import render
from onnxdefs.compiler.documents import Faults
from onnxdefs.compiler.library import Library
from onnxdefs.compiler.lowering import PLACEHOLDER
from onnxdefs.proto.storage import write_atomically
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import Domain, domain_name


def write_missing(domain: Domain, schemas: Iterable[OpSchema], root: Path) -> Iterator[Path]:
    """Write the files of a domain that `root` lacks, and yield each. An existing file is left alone."""
    folder = root.absolute() / domain_name(domain.name)
    if not layout.find_yaml(os.fspath(folder), "domain"):
        versions = {"min": domain.min_version, "max": domain.max_version}
        yield _write(folder / "domain.yaml", render({"description": PLACEHOLDER, "versions": versions}))
    type_sets = Library(os.fspath(folder), Faults()).type_sets
    ordered = sorted(schemas, key=lambda schema: (schema.name, schema.since_version))
    for name, group in groupby(ordered, key=lambda schema: schema.name):
        history = list(group)
        for previous, schema in zip([None, *history], history, strict=False):
            if not layout.find_yaml(os.fspath(folder / name), str(schema.since_version)):
                yield _write(
                    folder / name / f"{schema.since_version}.yaml", render(draft(schema, previous, type_sets))
                )


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.encode())
    return path
