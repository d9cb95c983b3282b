"""The resolved registry as JSON. `schemas/export.schema.json` describes the format."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping
from enum import Enum

from onnxdefs.generators.trees import body_trees, expression_tree, message_tree
from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema, layout, rule_code
from onnxdefs.schema.behaviour import Sentence, Snippet, Statements
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.frozen import Frozen

FORMAT_VERSION = 1
FORMAT_SCHEMA = os.path.join(layout.STANDARD, "export.schema.json")

JsonObject = dict[str, object]


def export(
    registry: Registry, domain: str | None = None, opset: int | None = None, trees: bool = False
) -> JsonObject:
    """Everything, one domain, or what is current at one opset of one domain. Raises SchemaError.

    A shipped vendor's domain is exported only by name, and only if the user has no domain of that name.
    """
    if domain is None or domain in registry.schema_version_map():
        registry = registry.without_vendors()
    if opset is not None:
        registry = registry.restricted_to({domain or "": opset})
    domains = (
        list(registry.domains.values())
        if domain is None and opset is None
        else [registry.domain(domain or "")]
    )
    histories = (registry.history(name, each.name) for each in domains for name in registry.names(each.name))
    return {
        "format_version": FORMAT_VERSION,
        "domains": [_fields(each) | {"name": domain_name(each.name)} for each in domains],
        "operators": [
            schema_to_json(schema) | ({"trees": _trees(schema)} if trees else {})
            for history in histories
            for schema in history
        ],
    }


def schema_to_json(schema: OpSchema) -> JsonObject:
    rules = [_fields(each) | {"code": rule_code(schema, each.id)} for each in schema.rules.require]
    return _fields(schema) | {
        "domain": domain_name(schema.domain),
        "deterministic": None if schema.deterministic == "unknown" else schema.deterministic,
        "types": {each.type_param_str: list(each.allowed_type_strs) for each in schema.type_constraints},
        "attributes": plain_data(list(schema.attributes.values())),
        "rules": _fields(schema.rules) | {"require": rules},
        "examples": [
            {key: plain_data(each[key]) for key in each if key != "place"} for each in schema.examples
        ],
    }


def plain_data(data: object) -> object:
    """The data as strict JSON, which has no numbers that are not finite."""
    match data:
        case Snippet():
            return data.text
        case OpSchema.FormalParameter():
            return _fields(data) | {"option": plain_data(data.option)}
        case OpSchema.Attribute():
            values = [{"value": value, "description": meaning} for value, meaning in data.values.items()]
            return _fields(data) | {"values": values}
        case Frozen():
            return _fields(data)
        case Mapping():
            return {key: plain_data(value) for key, value in data.items()}
        case tuple() | list():
            return list(map(plain_data, data))
        case Enum():
            return data.name.lower()
    return str(data) if isinstance(data, float) and not math.isfinite(data) else data


def _exported(frozen: Frozen) -> JsonObject:
    """The fields that are not internal, by their names in the export."""
    fields = {each.name: getattr(frozen, name) for name, each in frozen._declared.items() if each.role}
    if "imports" in fields:
        fields["imports"] = {domain_name(name): opset for name, opset in fields["imports"].items()}
    return fields


def _fields(frozen: Frozen) -> JsonObject:
    return {name: plain_data(value) for name, value in _exported(frozen).items()}


def _trees(schema: OpSchema) -> JsonObject:
    """Each text in the rule language as a tree, at the path that the text has within the operator."""
    rules = schema.rules
    marks = ("alters_result_when", "needed_when")
    return _branches(_exported(schema._replace(rules=None, body=None))) | {
        "inputs": _branches(rules.patterns),
        "let": _branches(rules.let),
        "require": {each.id: {"hint": None} | _branches(_exported(each)) for each in rules.require},
        "outputs": _branches(rules.outputs),
        "changes": [{mark: _tree(getattr(each, mark)) for mark in marks} for each in schema.changes],
        "body": schema.body and _tree(schema.body.source),
    }


def _branches(parts: Mapping[str, object]) -> JsonObject:
    return {name: tree for name, part in parts.items() if (tree := _tree(part))}


def _tree(data: object) -> object:
    """None where there is no text in the rule language."""
    match data:
        case Sentence():
            return message_tree(data.text)
        case Statements():
            return body_trees(data.text)
        case Snippet():
            return expression_tree(data.text)
        case Frozen() | Mapping():
            return _branches(_exported(data) if isinstance(data, Frozen) else data) or None
        case tuple() | list():
            return trees if any(trees := list(map(_tree, data))) else None
    return None
