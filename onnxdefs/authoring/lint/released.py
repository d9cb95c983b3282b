"""A released version never changes its signature. An export records what was released."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from onnxdefs.generators.export import FORMAT_VERSION, schema_to_json
from onnxdefs.registry.folders import DomainFolder
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import domain_name

_FLAGS = (
    "deprecated",
    "experimental",
    "deterministic",
    "unchecked_attributes",
    "input_counts",
    "output_counts",
)
_PARAMETER_FIELDS = ("type", "option", "min_arity", "homogeneous", "differentiable")
_ATTRIBUTE_FIELDS = ("type", "required", "default")
_HINT = "put the change into a new version, with `onnxdefs new`."

Facts = dict[str, object]


class ExportError(ValueError):
    """A file cannot be read as an export."""


class Release(NamedTuple):
    """The last released opset of one domain, and the signature of each version up to it."""

    opsets: range
    signatures: dict[tuple[str, int], Facts]


def read_export(path: str) -> dict[str, Release]:
    """What each domain has released. Raises ExportError, or OSError."""
    try:
        export = json.loads(Path(path).read_bytes())
        if export["format_version"] > FORMAT_VERSION:
            raise ExportError(
                f"{path} has format version {export['format_version']}; it needs a later onnxdefs."
            )
        releases = {each["name"]: Release(range(each["last_release"] + 1), {}) for each in export["domains"]}
        for entry in export["operators"]:
            if entry["since_version"] in (release := releases[entry["domain"]]).opsets:
                release.signatures[entry["name"], entry["since_version"]] = _facts(entry)
    except ExportError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise ExportError(f"{path} is not a file that `onnxdefs export` wrote.") from None
    return releases


def _facts(entry: dict[str, Any]) -> Facts:
    """The signature of an exported operator, with each fact under a name for a reader."""
    facts: Facts = {flag: entry[flag] for flag in _FLAGS}
    facts |= {f"type {name}": sorted(types) for name, types in entry["types"].items()}
    for side in ("input", "output"):
        facts[f"the list of {side}s"] = [each["name"] for each in entry[f"{side}s"]]
        for each in entry[f"{side}s"]:
            facts[f"{side} {quoted(each['name'])}"] = {field: each[field] for field in _PARAMETER_FIELDS}
    for each in entry["attributes"]:
        fields = {field: each[field] for field in _ATTRIBUTE_FIELDS}
        values = sorted(choice["value"] for choice in each["values"])
        facts[f"attribute {quoted(each['name'])}"] = fields | {"values": values}
    return facts


def released_changes(
    source: DomainFolder, schemas: Collection[OpSchema], release: Release, only: Collection[str]
) -> Iterator[Diagnostic]:
    for schema in schemas:
        if schema.domain == source.domain.name and schema.since_version in release.opsets:
            for fault in _faults(schema, release):
                yield Problem("released-change", fault, _HINT).in_file(schema.file, schema.line)
    present = {(name, version) for name, versions in source.layer().operators.items() for version in versions}
    for name, version in release.signatures:
        if (name, version) not in present and (not only or name in only):
            message = (
                f"{name}-{version} of {domain_name(source.domain.name)} was released, and its file is gone."
            )
            yield Problem("released-change", message).in_file(
                layout.find_yaml(source.path, "domain") or source.path
            )


def _faults(schema: OpSchema, release: Release) -> Iterator[str]:
    if (old := release.signatures.get((schema.name, schema.since_version))) is None:
        # An export of one opset leaves out the versions that were outdated by then.
        if not any(
            name == schema.name and version > schema.since_version for name, version in release.signatures
        ):
            yield f"{schema.label} is new, but opset {schema.since_version} was released without it."
        return
    new = _facts(schema_to_json(schema))
    for subject in old | new:
        if (before := old.get(subject)) != (after := new.get(subject)):
            yield f"{schema.label} was released, but {subject} {_change(before, after)}."


def _change(before: object, after: object) -> str:
    if isinstance(before, dict) and isinstance(after, dict):
        changed = [field for field in after if before[field] != after[field]]
        return "; ".join(
            f"changes its {field} from {before[field]!r} to {after[field]!r}" for field in changed
        )
    if isinstance(before, list) and isinstance(after, list) and set(before) != set(after):
        edits = (("gains", after, before), ("loses", before, after))
        items = ((verb, [str(each) for each in a if each not in b]) for verb, a, b in edits)
        return " and ".join(f"{verb} {', '.join(names)}" for verb, names in items if names)
    if isinstance(before, dict | list) != isinstance(after, dict | list):
        return "is new" if before is None else "is gone"
    return f"changes from {before!r} to {after!r}"
