"""The document for a signature: whole for a first version, and as edits for a later one."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from onnxdefs.compiler.documents import plain
from onnxdefs.compiler.lowering import PLACEHOLDER
from onnxdefs.schema import OpSchema
from onnxdefs.values.typestrings import bare, canonical_type, with_sets

Document = dict[str, Any]
TypeSets = Mapping[str, Collection[str]]


def draft(schema: OpSchema, previous: OpSchema | None, type_sets: TypeSets) -> Document:
    if previous is None:
        head: Document = {"category": "other", "summary": PLACEHOLDER, "description": PLACEHOLDER}
    else:
        head = {"extends": previous.since_version, "changes": PLACEHOLDER}
    old, new = (_signature(each) if each else {} for each in (previous, schema))
    sections = {
        "types": _type_edits(old.pop("types", {}), new.pop("types"), type_sets),
        "inputs": _parameter_edits(old.pop("inputs", {}), new.pop("inputs")),
        "outputs": _parameter_edits(old.pop("outputs", {}), new.pop("outputs")),
        "attributes": _edits(old.pop("attributes", {}), new.pop("attributes")),
    }
    return head | _edits(old, new) | {key: edits for key, edits in sections.items() if edits}


def _stated(**fields: object) -> Document:
    return {key: value for key, value in fields.items() if value is not None}


def _signature(schema: OpSchema) -> Document:
    variables = {
        c.type_param_str: set(map(canonical_type, c.allowed_type_strs)) for c in schema.type_constraints
    }
    return _stated(
        deprecated=schema.deprecated or None,
        experimental=schema.experimental or None,
        deterministic=schema.deterministic if schema.non_deterministic else None,
        unchecked_attributes=schema.allows_unchecked_attributes or None,
        input_counts=schema.input_counts or None,
        output_counts=schema.output_counts or None,
        types=variables,
        inputs={parameter.name: _parameter(parameter) for parameter in schema.inputs},
        outputs={parameter.name: _parameter(parameter) for parameter in schema.outputs},
        attributes={
            name: _stated(
                type=attribute.type.name.lower(),
                required=attribute.required or None,
                default=plain(attribute.default),
                description=PLACEHOLDER,
            )
            for name, attribute in sorted(schema.attributes.items())
        },
    )


def _parameter(parameter: OpSchema.FormalParameter) -> Document:
    return _stated(
        type=bare(parameter.type_str),
        optional=parameter.is_optional or None,
        variadic=parameter.is_variadic or None,
        min_arity=None if parameter.min_arity == 1 else parameter.min_arity,
        homogeneous=None if parameter.is_homogeneous else False,
        differentiable=parameter.differentiable,
        description=PLACEHOLDER,
    )


def _edits(old: Document, new: Document) -> Document:
    edits: Document = dict.fromkeys(key for key in old if key not in new)
    for key, value in new.items():
        if repr(value) != repr(old.get(key)):  # To Python, the defaults 2 and 2.0 are equal.
            mergeable = isinstance(old.get(key), dict) and key != "default"
            edits[key] = _edits(old[key], value) if mergeable else value
    return edits


def _parameter_edits(old: Document, new: Document) -> list[Document]:
    edits = _edits(old, new)
    keeps_order = list(new) == [name for name in old | new if name in new]
    removals = [{"name": name, "remove": True} for name in old if name not in new]
    return removals + [
        {"name": name, **edits.get(name, {})} for name in new if name in edits or not keeps_order
    ]


def _type_edits(old: Document, new: Document, type_sets: TypeSets) -> Document:
    edits: Document = dict.fromkeys(name for name in old if name not in new)
    for name, types in new.items():
        before = old.get(name, set())
        if types != before:
            whole = with_sets(types, type_sets)
            change = {
                "add": with_sets(types - before, type_sets),
                "remove": with_sets(before - types, type_sets),
            }
            shorter = before and sum(map(len, change.values())) <= len(whole)
            edits[name] = {key: entries for key, entries in change.items() if entries} if shorter else whole
    return edits
