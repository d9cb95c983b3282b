"""The page of one operator version."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from onnxdefs.graph.naming import python_names
from onnxdefs.registry import Registry
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name
from onnxdefs.tooling.diff.differences import Difference, Note, operator_diff
from onnxdefs.tooling.generate.packages import is_standard, module_name
from onnxdefs.tooling.generate.signatures import PageTypes, call_parameters
from onnxdefs.tooling.site import addresses
from onnxdefs.tooling.site.diagrams import body_diagram
from onnxdefs.tooling.site.example_blocks import example_block
from onnxdefs.tooling.site.markup import code, fenced, inline, plain, prose, section, table
from onnxdefs.values.typestrings import bare, compact

_RULE_NAMES = {"shape": "shape", "dtype": "element type", "like": "type", "value": "value, if small"}
_WRAPPED = "{ .python .wrapped }"


class OperatorPage:
    def __init__(self, schema: OpSchema, registry: Registry, is_alone: bool) -> None:
        self.schema, self.registry, self.is_alone = schema, registry, is_alone
        self.history = registry.history(schema.name, schema.domain)
        later = [each.since_version for each in self.history if each.since_version > schema.since_version]
        self.last_opset = later[0] - 1 if later else registry.domain(schema.domain).max_version
        self.has_source = schema.file.endswith((".yaml", ".yml")) and os.path.isfile(schema.file)

    def text(self, is_searched: bool) -> str:
        """Only the page that always shows the latest version is searched."""
        name = addresses.slug(self.schema.name)
        title = name if is_searched else f"{name}-{self.schema.since_version}"
        search = f"boost: {self._boost()}" if is_searched else "exclude: true"
        return f"---\ntitle: {json.dumps(title)}\nsearch:\n  {search}\n---\n\n{self._body}\n"

    def _boost(self) -> int:
        """Search matches prefixes and favours rare words, so Conv needs a lead over ConvInteger."""
        own = self.schema.name.lower()
        names = (name.lower() for domain in self.registry.domains for name in self.registry.names(domain))
        return 2 + 20 * sum(name.startswith(own) and name != own for name in names)

    @cached_property
    def _body(self) -> str:
        schema = self.schema
        blocks = (
            f"# {plain(schema.name)}",
            f"{inline(schema.summary)}\n{{ .summary }}",
            self._switcher(),
            *self._notices(),
            prose(schema.description),
            fenced(self._python(), "python"),
            section("## Inputs", self._parameters(schema.inputs)),
            section("## Outputs", self._parameters(schema.outputs)),
            section("## Attributes", *map(_attribute, schema.attributes.values())),
            section("## Types", self._types()),
            section(
                "## Examples", *(example_block(schema, each, self.registry) for each in self._examples(False))
            ),
            self._rules(),
            section("## Function body", *self._function()),
            self._changes(),
        )
        return "\n\n".join(filter(None, blocks))

    def _link(self, target: str) -> str:
        return addresses.relative(target, addresses.version_page(self.schema))

    def _switcher(self) -> str:
        schema, first = self.schema, self.schema.since_version
        versions = " ".join(
            f"[{each.since_version}]({each.since_version}.md){'{ .current }' * (each.since_version == first)}"
            for each in self.history
        )
        span = f"opset {first}" if first == self.last_opset else f"opsets {first} to {self.last_opset}"
        opset_page = self._link(addresses.opset_page(schema.domain, first))
        facts = [
            f"[{plain(domain_name(schema.domain))}, {span}]({opset_page})",
            f"[{plain(schema.category)}]({self._link(addresses.CATEGORIES)}#{addresses.slug(schema.category)})",
            *["experimental"] * (schema.support_level is OpSchema.SupportType.EXPERIMENTAL),
            *["not deterministic"] * (schema.node_determinism is OpSchema.NodeDeterminism.NonDeterministic),
            *[f"[YAML]({first}.yaml)"] * self.has_source,
        ]
        switcher = f"Version {versions}\n{{ .versions data-search-exclude }}"
        return f"{switcher}\n\n{' · '.join(facts)}\n{{ .facts data-search-exclude }}"

    def _notices(self) -> Iterator[str]:
        latest = self.history[-1]
        if self.schema.deprecated:
            advice = " ".join(inline(change.note) for change in self.schema.changes)
            yield f'!!! danger "Deprecated"\n    A model may not use this version. {advice}'
        if latest.since_version != self.schema.since_version:
            later = f"[version {latest.since_version}](index.md)"
            state = (
                f"The operator is deprecated in {later}." if latest.deprecated else f"The latest is {later}."
            )
            yield f'!!! warning "An old version"\n    It applies up to opset {self.last_opset}. {state}'

    def _python(self) -> str:
        schema, types = self.schema, PageTypes(self.schema)
        package = "onnxdefs.opsets" if is_standard(schema.domain) else "your_package"
        module = module_name(schema.domain, self.last_opset, self.is_alone and not is_standard(schema.domain))
        results = list(map(types.output, schema.outputs))
        fields = [f"{name}: {text}" for name, text in zip(python_names(schema).fields, results, strict=True)]
        parameters = _bracketed([each for each in call_parameters(schema, types) if each != "/"])
        result = results[0] if len(results) == 1 else _bracketed(fields)
        call = f"op.{identifier(schema.name)}{parameters} -> {result}"
        return f"from {package} import {module} as op\n\n{types.spelled(call)}"

    def _parameters(self, parameters: Sequence[OpSchema.FormalParameter]) -> str:
        def entry(parameter: OpSchema.FormalParameter) -> str:
            pattern = (
                self.schema.rules.patterns.get(parameter.name) if parameters is self.schema.inputs else None
            )
            facts = [
                code(bare(parameter.type_str)),
                *([f"shape {code(pattern.text)}"] if pattern else []),
                *["optional"] * parameter.is_optional,
                *[f"{parameter.min_arity} or more"] * parameter.is_variadic,
                *["of mixed types"] * (parameter.is_variadic and not parameter.is_homogeneous),
                *["differentiable"] * (parameter.differentiation_category.name == "Differentiable"),
            ]
            return _entry(parameter.name, facts, parameter.description)

        counts = self.schema.input_counts if parameters is self.schema.inputs else self.schema.output_counts
        remark = f"A node has {' or '.join(map(str, counts))} of these." if counts else ""
        return "\n\n".join(filter(None, [*map(entry, parameters), remark]))

    def _types(self) -> str:
        rows = (
            (code(c.type_param_str), "<br>".join(map(plain, _type_lines(c.allowed_type_strs))))
            for c in self.schema.type_constraints
        )
        return table(("Variable", "Stands for one of"), rows)

    def _examples(self, refused: bool) -> list[dict[str, object]]:
        return [dict(each) for each in self.schema.examples if ("breaks" in each) == refused]

    def _rules(self) -> str:
        schema, rules = self.schema, self.schema.rules
        outputs = [
            f"# {identifier(name)}: {_RULE_NAMES[key]}\n{rule.text}"
            for name, parts in rules.outputs.items()
            for key, rule in parts.items()
        ]
        native = "Built-in inference gives the outputs, as the description says." if rules.native else ""
        requirements = [
            f"{code(f'{schema.name}/{rule.id}')}{' (warning)' * (rule.severity == 'warning')}\n"
            f"{{ #rule-{rule.id} .rule }}\n\n"
            f"{fenced(rule.that.text, _WRAPPED)}\n\nOtherwise: {_message(rule.message.text)}"
            for rule in rules.require
        ]
        names = "\n".join(
            f"{name} = " + rule.text.replace("\n", "\n    ") for name, rule in rules.let.items()
        )
        return section(
            "## Rules { data-search-exclude }",
            section(
                "### Output shapes { data-search-exclude }",
                native,
                fenced("\n".join(outputs), _WRAPPED) if outputs else "",
            ),
            section("### Validity { data-search-exclude }", *requirements),
            section(
                "### Names in these rules { data-search-exclude }", fenced(names, _WRAPPED) if names else ""
            ),
            section(
                "### Nodes that break a rule { data-search-exclude }",
                *(example_block(schema, each, self.registry) for each in self._examples(True)),
            ),
        )

    def _function(self) -> Iterator[str]:
        if body := self.schema.body:
            kind = "One body serves every node." if body.static_opsets else "The body is built for each node."
            yield f"{kind} `onnxdefs expand` puts it in the node's place."
            yield fenced(body.source.text, _WRAPPED)
            yield body_diagram(self.schema, self.registry)

    def _changes(self) -> str:
        earlier = [each for each in self.history if each.since_version < self.schema.since_version]
        if not earlier:
            return ""
        changed = operator_diff(self.history, earlier[-1], self.schema)
        notes = map(_note, changed.notes)
        rows = map(_difference_row, changed.differences)
        return section(
            f"## Changes from version {changed.old_version} {{ #changes }}",
            "\n".join(notes),
            table(("What", "Before", "Now"), rows),
        )


def _bracketed(items: Sequence[str]) -> str:
    if sum(map(len, items)) < 45:
        return f"({', '.join(items)})"
    return "(" + "".join(f"\n    {each}," for each in items) + "\n)"


def _entry(name: str, facts: Sequence[str], description: str, *more: str) -> str:
    text = "\n\n".join(filter(None, [prose(description), *more])).replace("\n", "\n    ")
    return f'**{plain(name)}** <span class="about">{" · ".join(facts)}</span>\n:   {text or "&nbsp;"}'


def _attribute(attribute: OpSchema.Attribute) -> str:
    default = attribute.default
    shown = json.dumps(default, ensure_ascii=False)
    facts = [
        code("element type" if attribute.is_element_type else attribute.type.name.lower()),
        "required" if attribute.required else "optional" if default is None else f"default {code(shown)}",
        *[f"at least {attribute.minimum}"] * (attribute.minimum is not None),
        *[f"at most {attribute.maximum}"] * (attribute.maximum is not None),
    ]
    values = "\n".join(f"- {code(value)}: {inline(meaning)}" for value, meaning in attribute.values.items())
    return _entry(attribute.name, facts, attribute.description, values)


def _type_lines(types: Sequence[str]) -> Iterator[str]:
    """The tensors, then a line for each kind of holder, which says how its list differs from theirs."""
    holders: dict[str, list[str]] = {}
    for each in sorted(types, key=lambda each: (each.count("("), each)):
        *wrappers, inner = re.split(r"(?<=seq\()|(?<=optional\()", each)
        holders.setdefault("".join(wrappers), []).append(inner[: len(inner) - len(wrappers)])
    tensors = holders.get("", [])
    for opening, inner in holders.items():
        lacking = [each for each in tensors if each not in inner]
        text = ", ".join(compact(inner))
        if opening and set(inner) <= set(tensors) and len(lacking) < len(inner):
            text = "any of these" + f" but {', '.join(compact(lacking))}" * bool(lacking)
        yield opening + text + ")" * opening.count("(")


def _message(text: str) -> str:
    parts = re.split(r"\{([^{}]*)\}", text)
    return "".join(
        f"<var>&lsaquo;{plain(part)}&rsaquo;</var>" if index % 2 else plain(part)
        for index, part in enumerate(parts)
    )


def _note(note: Note) -> str:
    condition = note.alters_result_when
    occasion = "of every node" if condition == "True" else f"when {code(condition)}"
    return f"- {inline(note.text)}" + (f" **This alters the result** {occasion}." if condition else "")


def _difference_row(found: Difference) -> tuple[str, str, str]:
    def cell(value: object) -> str:
        text = ", ".join(map(str, value)) if isinstance(value, list) else value
        return "" if value is None else code(text) if found.kind == "rule" else plain(text)

    if found.change.startswith("became") or (found.old is None and found.new is None):
        return plain(found.subject), "", plain(found.change.replace("-", " an "))
    if found.kind in ("types", "values"):
        return plain(found.subject), cell(found.old), f"also {cell(found.new)}" if found.new else "removed"
    return plain(found.subject), cell(found.old), cell(found.new) or "removed"
