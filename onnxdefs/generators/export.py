"""The resolved registry as JSON. `schemas/export.schema.json` describes the format."""

from __future__ import annotations

import math
import os
from collections.abc import Mapping

from onnxdefs.generators.trees import body_trees, expression_tree, message_tree
from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.behaviour import Requirement, Snippet
from onnxdefs.schema.domains import Domain, domain_name
from onnxdefs.schema.naming import is_vendor_schema, rule_code

FORMAT_VERSION = 1
FORMAT_SCHEMA = os.path.join(layout.STANDARD, "export.schema.json")

JsonObject = dict[str, object]

_TRISTATE = {
    "Differentiable": True,
    "NonDifferentiable": False,
    "Deterministic": True,
    "NonDeterministic": False,
}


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
        "domains": list(map(_domain, domains)),
        "operators": [
            schema_to_json(schema) | ({"trees": _trees(schema)} if trees else {})
            for history in histories
            for schema in history
        ],
    }


def _domain(domain: Domain) -> JsonObject:
    return {
        "name": domain_name(domain.name),
        "min_version": domain.min_version,
        "max_version": domain.max_version,
        "last_release": domain.last_release,
        "description": domain.description,
    }


def schema_to_json(schema: OpSchema) -> JsonObject:
    rules, body = schema.rules, schema.body
    return {
        "name": schema.name,
        "domain": domain_name(schema.domain),
        "since_version": schema.since_version,
        "category": schema.category,
        "summary": schema.summary,
        "description": schema.description,
        "deprecated": schema.deprecated,
        "experimental": schema.support_level is OpSchema.SupportType.EXPERIMENTAL,
        "deterministic": _TRISTATE.get(schema.node_determinism.name),
        "unchecked_attributes": schema.allows_unchecked_attributes,
        "inputs": list(map(_parameter, schema.inputs)),
        "outputs": list(map(_parameter, schema.outputs)),
        "input_counts": list(schema.input_counts),
        "output_counts": list(schema.output_counts),
        "attributes": list(map(_attribute, schema.attributes.values())),
        "types": {each.type_param_str: list(each.allowed_type_strs) for each in schema.type_constraints},
        "changes": [plain_data(change._fields()) for change in schema.changes],
        "rules": {
            "native": rules.native,
            "inputs": plain_data(rules.patterns),
            "let": plain_data(rules.let),
            "require": [_requirement(schema, rule) for rule in rules.require],
            "outputs": plain_data(rules.outputs),
        },
        "function": body
        and {
            "body": body.source.text,
            "imports": {domain_name(name): version for name, version in body.imports.items()},
            "opsets": list(body.opsets),
            "static_opsets": list(body.static_opsets),
        },
        "examples": [
            {key: plain_data(each[key]) for key in each if key != "place"} for each in schema.examples
        ],
    }


def _requirement(schema: OpSchema, rule: Requirement) -> JsonObject:
    """Other domains' rules go without `code`, since readers may hold them to the released JSON Schema."""
    fields = {name: plain_data(value) for name, value in rule._fields().items()}
    return fields | {"code": rule_code(schema, rule.id)} if is_vendor_schema(schema) else fields


def _trees(schema: OpSchema) -> JsonObject:
    """It is written only on request, since the released JSON Schema refuses a field that it does not know."""

    def trees_of(texts: Mapping[str, Snippet | None]) -> JsonObject:
        return {name: text and expression_tree(text.text) for name, text in texts.items()}

    rules = schema.rules
    return {
        "inputs": trees_of(rules.patterns),
        "let": trees_of(rules.let),
        "require": {
            rule.id: {
                "that": expression_tree(rule.that.text),
                "message": message_tree(rule.message.text),
                "hint": rule.hint and message_tree(rule.hint.text),
            }
            for rule in rules.require
        },
        "outputs": {name: trees_of(texts) for name, texts in rules.outputs.items()},
        "changes": [
            trees_of({"alters_result_when": each.alters_result_when, "needed_when": each.needed_when})
            for each in schema.changes
        ],
        "body": schema.body and body_trees(schema.body.source.text),
    }


def _parameter(parameter: OpSchema.FormalParameter) -> JsonObject:
    return {
        "name": parameter.name,
        "type": parameter.type_str,
        "option": parameter.option.name.lower(),
        "min_arity": parameter.min_arity,
        "homogeneous": parameter.is_homogeneous,
        "differentiable": _TRISTATE.get(parameter.differentiation_category.name),
        "description": parameter.description,
    }


def _attribute(attribute: OpSchema.Attribute) -> JsonObject:
    return {
        "name": attribute.name,
        "type": attribute.type.name.lower(),
        "required": attribute.required,
        "default": plain_data(attribute.default),
        "values": [{"value": value, "description": meaning} for value, meaning in attribute.values.items()],
        "min": plain_data(attribute.minimum),
        "max": plain_data(attribute.maximum),
        "element_type": attribute.is_element_type,
        "description": attribute.description,
    }


def plain_data(data: object) -> object:
    """The data as strict JSON, which has no numbers that are not finite."""
    if isinstance(data, Snippet):
        return data.text
    if isinstance(data, Mapping):
        return {key: plain_data(value) for key, value in data.items()}
    if isinstance(data, tuple | list):
        return list(map(plain_data, data))
    return str(data) if isinstance(data, float) and not math.isfinite(data) else data
