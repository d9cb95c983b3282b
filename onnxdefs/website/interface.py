"""The sections that say what a node takes and gives: signature, inputs, outputs, attributes and types."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence

from onnxdefs.generators.signatures import PageTypes, call_parameters
from onnxdefs.graph.naming import OUTPUT_COUNT, python_names
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema
from onnxdefs.values.typestrings import bare, compact
from onnxdefs.website.addresses import anchor
from onnxdefs.website.glossary import name_links
from onnxdefs.website.listings import Links, linked, listing
from onnxdefs.website.markup import code, inline, joined, plain, prose, section, table
from onnxdefs.website.reference import Version

_LONGEST_ON_ONE_LINE = 45
_OUTPUT_COUNT = (
    f"`{OUTPUT_COUNT}` is no attribute: it tells Python how many outputs to give the node. "
    "It can be left out where a subgraph or the other arguments settle that."
)


def signature(version: Version) -> str:
    schema = version.schema
    names = python_names(schema)
    links = {
        **{identifier(each.type_param_str): "types" for each in schema.type_constraints},
        **{
            name: anchor("output", each.name) for name, each in zip(names.fields, schema.outputs, strict=True)
        },
        **{name: anchor("input", each.name) for name, each in zip(names.inputs, schema.inputs, strict=True)},
        **{name: anchor("attribute", each.name) for name, each in names.attributes.items()},
    }
    is_variadic = any(each.is_variadic for each in schema.outputs)
    remarks = [_OUTPUT_COUNT] if is_variadic else []
    remarks.append(f"{code(names.node_name)} names the node.")
    return section("## Signature", listing(links, signature_text(schema)), " ".join(remarks))


def signature_text(schema: OpSchema) -> str:
    """The operator's function as Python declares it, in the schema's own type variables."""
    types, name, names = PageTypes(schema), identifier(schema.name), python_names(schema)
    parameters = [types.spelled(each) for each in call_parameters(schema, types)]
    for index, each in enumerate(parameters):
        if each.endswith(" = ..."):
            parameters[index] = each[:-3] + repr(names.attributes[each.partition(":")[0]].default)
    is_short = sum(map(len, parameters)) < _LONGEST_ON_ONE_LINE
    listed = ", ".join(parameters) if is_short else "".join(f"\n    {each}," for each in parameters) + "\n"
    results = [types.spelled(types.output(each)) for each in schema.outputs]
    if len(results) == 1:
        return f"def {name}({listed}) -> {results[0]}: ..."
    fields = "".join(f"\n    {field}: {text}" for field, text in zip(names.fields, results, strict=True))
    return f"def {name}({listed}) -> {name}Outputs: ...\n\nclass {name}Outputs(NamedTuple):{fields or ' ...'}"


def inputs(version: Version) -> str:
    schema = version.schema
    links = name_links(schema)
    shapes = {
        name: linked(" ".join(each.text.split()), links) for name, each in schema.rules.patterns.items()
    }
    entries = (_parameter("input", each, shapes.get(each.name, "")) for each in schema.inputs)
    return section("## Inputs", *entries, _counts(schema.input_counts))


def outputs(version: Version) -> str:
    entries = (_parameter("output", each) for each in version.schema.outputs)
    return section("## Outputs", *entries, _counts(version.schema.output_counts))


def attributes(version: Version) -> str:
    links = name_links(version.schema)
    return section("## Attributes", *(_attribute(each, links) for each in version.schema.attributes.values()))


def types(version: Version) -> str:
    rows = (
        (code(each.type_param_str), "<br>".join(map(plain, type_lines(each.allowed_type_strs))))
        for each in version.schema.type_constraints
    )
    return section("## Types", table(("Variable", "Stands for one of"), rows))


def _counts(counts: Sequence[int] | None) -> str:
    return f"A node has {' or '.join(map(str, counts))} of these." if counts else ""


def _entry(kind: str, name: str, facts: Sequence[str], *blocks: str) -> str:
    term = f'<strong id="{anchor(kind, name)}">{plain(name)}</strong>'
    text = joined(*blocks).replace("\n", "\n    ")
    return f'{term} <span class="about">{" · ".join(filter(None, facts))}</span>\n:   {text or "&nbsp;"}'


def _parameter(kind: str, parameter: OpSchema.FormalParameter, shape: str = "") -> str:
    facts = [
        code(bare(parameter.type_str)),
        f"shape <code>{shape}</code>" if shape else "",
        "optional" if parameter.is_optional else "",
        f"{parameter.min_arity} or more" if parameter.is_variadic else "",
        "of mixed types" if parameter.is_variadic and not parameter.is_homogeneous else "",
        "differentiable" if parameter.differentiation_category.name == "Differentiable" else "",
    ]
    return _entry(kind, parameter.name, facts, prose(parameter.description))


def _default(attribute: OpSchema.Attribute, links: Links) -> str:
    if attribute.computed_default:
        return f"default <code>{linked(' '.join(attribute.computed_default.text.split()), links)}</code>"
    if attribute.default is None:
        return "required" if attribute.required else "optional"
    return f"default {code(json.dumps(attribute.default, ensure_ascii=False))}"


def _attribute(attribute: OpSchema.Attribute, links: Links) -> str:
    facts = [
        code("element type" if attribute.is_element_type else attribute.type.name.lower()),
        _default(attribute, links),
        "" if attribute.minimum is None else f"at least {attribute.minimum}",
        "" if attribute.maximum is None else f"at most {attribute.maximum}",
    ]
    values = "\n".join(f"- {code(value)}: {inline(meaning)}" for value, meaning in attribute.values.items())
    return _entry("attribute", attribute.name, facts, prose(attribute.description), values)


def type_lines(allowed: Sequence[str]) -> Iterator[str]:
    """The tensors, then a line for each kind of holder, which says how its list differs from theirs."""
    holders: dict[str, list[str]] = {}
    for each in sorted(allowed, key=lambda each: (each.count("("), each)):
        *wrappers, inner = re.split(r"(?<=seq\()|(?<=optional\()", each)
        holders.setdefault("".join(wrappers), []).append(inner[: len(inner) - len(wrappers)])
    tensors = holders.get("", [])
    for opening, inner in holders.items():
        lacking = [each for each in tensors if each not in inner]
        text = ", ".join(compact(inner))
        if opening and set(inner) <= set(tensors) and len(lacking) < len(inner):
            text = f"any of these but {', '.join(compact(lacking))}" if lacking else "any of these"
        yield opening + text + ")" * opening.count("(")
