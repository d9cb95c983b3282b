"""A released version never changes its signature or its shapes. An export records what was released."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from onnxdefs.authoring.lint.replacements import can_be_equal, read_drawn
from onnxdefs.authoring.lint.sampling import NODES, DrawnSample, Fault
from onnxdefs.compiler.documents import FilePosition
from onnxdefs.drawing import DrawnNode
from onnxdefs.drawing.nodes import parameter_at
from onnxdefs.generators.export import FORMAT_VERSION, schema_to_json
from onnxdefs.model.signature import Signature
from onnxdefs.registry import Registry
from onnxdefs.registry.folders import DomainFolder
from onnxdefs.reporting.diagnostics import Diagnostic, Problem, quoted
from onnxdefs.rules.syntax import RuleError
from onnxdefs.schema import OpSchema, SchemaError, layout
from onnxdefs.schema.behaviour import Requirement, Rules, Sentence, Snippet
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.frozen import FrozenDict
from onnxdefs.shape_inference.nodes import infer_form
from onnxdefs.values.value_types import without_value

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
    """The last released opset of one domain, and the signature and rules of each version up to it."""

    opsets: range
    signatures: dict[tuple[str, int], Facts]
    rules: dict[tuple[str, int], Rules]


def read_export(path: str) -> dict[str, Release]:
    """What each domain has released. Raises ExportError, or OSError."""
    try:
        export = json.loads(Path(path).read_bytes())
        if export["format_version"] > FORMAT_VERSION:
            raise ExportError(
                f"{path} has format version {export['format_version']}; it needs a later onnxdefs."
            )
        releases = {
            each["name"]: Release(range(each["last_release"] + 1), {}, {}) for each in export["domains"]
        }
        for entry in export["operators"]:
            if entry["since_version"] in (release := releases[entry["domain"]]).opsets:
                release.signatures[entry["name"], entry["since_version"]] = _facts(entry)
                release.rules[entry["name"], entry["since_version"]] = _rules(entry["rules"], path)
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


def _rules(entry: dict[str, Any], path: str) -> Rules:
    def snippets(texts: dict[str, object]) -> Mapping[str, Snippet]:
        return FrozenDict({name: Snippet(str(text), path, 1, 1) for name, text in texts.items()})

    conditions = snippets(
        {each["id"]: each["that"] for each in entry["require"] if each["severity"] == "error"}
    )
    message = Sentence("It is not valid.", path, 1, 1)
    return Rules(
        native=entry["native"],
        patterns=snippets(entry["inputs"]),
        let=snippets(entry["let"]),
        require=tuple(Requirement(id=name, that=that, message=message) for name, that in conditions.items()),
        outputs=FrozenDict({name: snippets(each) for name, each in entry["outputs"].items()}),
    )


def released_changes(
    source: DomainFolder,
    schemas: Collection[OpSchema],
    release: Release,
    only: Collection[str],
    registry: Registry,
) -> Iterator[Diagnostic]:
    for schema in schemas:
        if schema.domain == source.domain.name and schema.since_version in release.opsets:
            for fault in (faults := list(_faults(schema, release))):
                yield Problem("released-change", fault, _HINT).in_file(schema.file, schema.line)
            if not faults and (rules := release.rules.get((schema.name, schema.since_version))):
                yield from _changed_shapes(schema, rules, registry)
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


def _changed_shapes(schema: OpSchema, rules: Rules, registry: Registry) -> list[Diagnostic]:
    """Rules may be reworded, or come to say more. So both are tried on nodes that are valid by both."""
    if _shape_texts(rules) == _shape_texts(schema.rules) or rules.native or schema.rules.native:
        return []
    sample = DrawnSample(schema, registry, NODES)
    released = Signature(schema._replace(rules=rules, _derived={}), registry, sample.opset)

    def trial(node: DrawnNode) -> Iterator[Fault]:
        form = read_drawn(sample.drawer, node).node.form
        before, problems = infer_form(form.under(released), tuple(node.input_types))
        outputs = zip(node.output_names, before, sample.drawer.outputs(node), strict=True)
        for at, (name, old, new) in () if problems else enumerate(outputs):
            if name and not can_be_equal(old, new):
                own = schema.rules.outputs.get(parameter_at(schema.outputs, at).name, {})
                rule = own.get("shape") or own.get("like")
                place = (rule.file, rule.line, rule.column) if rule else (schema.file, schema.line, 1)
                change = f"{quoted(name)} changes from {without_value(old)} to {without_value(new)}"
                yield Fault(
                    "released-change",
                    FilePosition(*place),
                    f"{change}, but {schema.label} was released",
                    _HINT,
                )

    try:
        return sample.faults(trial)
    except (RuleError, SchemaError) as error:
        message = (
            f"The released rules of {schema.label} cannot be read, so its shapes are not compared: {error}"
        )
        return [Problem("released-change", message, None, "warning").in_file(schema.file, schema.line)]


def _shape_texts(rules: Rules) -> list[dict[str, str]]:
    tables = (rules.patterns, rules.let, *rules.outputs.values())
    return [{name: each.text for name, each in table.items()} for table in tables]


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
