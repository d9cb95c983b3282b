"""The resolved registry as JSON. `schemas/export.schema.json` describes the format."""

from __future__ import annotations

import math
import os
from collections.abc import Collection, Mapping
from enum import Enum

from onnxdefs.generators.trees import body_trees, expression_tree, message_tree
from onnxdefs.registry import Registry
from onnxdefs.registry.runtimes import additions, open_runtime
from onnxdefs.rules.vocabulary import WORDS
from onnxdefs.schema import OpSchema, layout, rule_code
from onnxdefs.schema.behaviour import Mention, Sentence, Snippet, Statements
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.frozen import Frozen
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.values.elements import BITS, ElementType

FORMAT_VERSION = 1
FORMAT_SCHEMA = os.path.join(layout.STANDARD, "export.schema.json")

JsonObject = dict[str, object]


def export(
    registry: Registry, domain: str | None = None, opset: int | None = None, trees: bool = False
) -> JsonObject:
    """Everything, one domain, or what is current at one opset of one domain. Raises SchemaError.

    The shipped com.microsoft has namesakes of the standard's operators, so it is exported only by name.
    A user's own domain of that name is exported without it.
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
    names = [each.name for each in domains]
    histories = (registry.history(name, each) for each in names for name in registry.names(each))
    runtimes = [open_runtime(folder) for _, folder in sorted(registry.runtimes.items())]
    return {
        "format_version": FORMAT_VERSION,
        "element_types": [
            {"name": str(each), "number": int(each), "bits": BITS.get(each)} for each in ElementType
        ],
        "builtins": [plain_data(word._asdict()) for word in WORDS.values()],
        "domains": [_fields(each) | {"name": domain_name(each.name)} for each in domains],
        "operators": [_operator(schema, trees) for history in histories for schema in history],
        "runtimes": [_runtime(each, names, trees) for each in runtimes if each.all_opsets.keys() & names],
    }


def _operator(schema: OpSchema, trees: bool) -> JsonObject:
    return schema_to_json(schema) | ({"trees": _trees(schema)} if trees else {})


def _runtime(runtime: Runtime, domains: Collection[str], trees: bool) -> JsonObject:
    """What it says of these domains, in every release."""
    kernels = [each for (home, _), all_ in runtime.kernels.items() if home in domains for each in all_]
    terms = [each for key, all_ in runtime.terms.items() if not key or key[0] in domains for each in all_]
    added = (layer for layer in additions(runtime.folder) if layer.domain.name in domains)
    return _fields(runtime._replace(kernels=tuple(kernels), terms=())) | {
        "opsets": {domain_name(name): plain_data(each) for name, each in runtime.all_opsets.items()},
        "inlines_functions": list(map(domain_name, runtime.inlines_functions)),
        "terms": [_fields(each) | ({"trees": _branches(_exported(each))} if trees else {}) for each in terms],
        "operators": [_operator(schema, trees) for layer in added for schema in layer.schemas()],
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
        case frozenset():
            return sorted(data)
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
    """Each text in the rule language as a tree. The rules and the body have places of their own."""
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
        case Mention():
            return None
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
