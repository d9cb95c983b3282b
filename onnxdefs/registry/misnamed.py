"""Files and folders that look like schemas, and that the layout passes over."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.schema import layout

_SAVED_AS_TEXT = re.compile(r".+\.ya?ml\.txt", re.IGNORECASE)
_YAML_LIKE = re.compile(r"(.+?)\.ya?ml\b.*", re.IGNORECASE)


def misnamed(root: str) -> list[Diagnostic]:
    """Those of a folder of domains, or of one domain. It is an error where an edit would surely be lost."""
    domains = layout.domain_folders(root)
    operators = [each for domain in domains for each in layout.operator_folders(domain)]
    beside = [] if domains == [root] else layout.subfolders(root)
    others = [root, *beside, *(os.path.join(each, "templates") for each in (root, *domains))]
    return [
        *(found for parent in dict.fromkeys((root, *domains)) for found in _copies(parent)),
        *(found for each in dict.fromkeys(others) if os.path.isdir(each) for found in _files(each, False)),
        *(found for each in operators for found in _files(each, True)),
    ]


def _copies(parent: str) -> Iterator[Diagnostic]:
    for folder in layout.subfolders(parent):
        original = layout.original_of(folder)
        if original and (layout.version_files(folder) or layout.find_yaml(folder, "domain")):
            if os.path.isdir(original):
                message = f"This folder is passed over, as a copy of {quoted(os.path.basename(original))}."
                yield _finding(folder, message, "remove it, or give it a name of its own.")
            else:
                message = f"This folder looks like a copy, but is read as {quoted(os.path.basename(folder))}."
                yield _finding(folder, message, "give it the name that models use.")


def _files(folder: str, is_operator: bool) -> Iterator[Diagnostic]:
    versions = [path for _, path in layout.version_files(folder)] if is_operator else []
    for path in layout.files(folder):
        name = os.path.basename(path)
        if path in versions or not (found := _YAML_LIKE.fullmatch(name)):
            continue
        is_backup = not layout.is_yaml(name) and layout.find_yaml(folder, found[1])
        is_wanted = (
            is_operator
            or found[1] in ("domain", "types", "runtime")
            or os.path.basename(folder) == "templates"
        )
        if is_wanted and _SAVED_AS_TEXT.fullmatch(name):
            message = 'This file is passed over, since its name ends in ".txt".'
            yield _finding(path, message, f"rename it to {quoted(name[:-4])}.", is_error=not is_backup)
        elif is_operator and not is_backup:
            yield _finding(
                path, "This file is passed over, since its name is not a version.", "name it like 1.yaml."
            )


def _finding(path: str, message: str, hint: str, is_error: bool = False) -> Diagnostic:
    return Problem("schema-layout", message, hint, "error" if is_error else "warning").in_file(path)
