"""The sections in the rule language: an operator's rules and its body."""

from __future__ import annotations

import re
from collections.abc import Iterator

from onnxdefs.rules.syntax import identifier
from onnxdefs.schema.behaviour import Requirement
from onnxdefs.schema.naming import rule_code
from onnxdefs.website.diagrams import body_diagram
from onnxdefs.website.glossary import name_links
from onnxdefs.website.listings import Links, linked, listing
from onnxdefs.website.markup import box, code, joined, plain, section, verbatim
from onnxdefs.website.reference import Version
from onnxdefs.website.samples import example_blocks, shown_examples

_PART_OF_OUTPUT = {
    "shape": "shape",
    "dtype": "element type",
    "like": "type",
    "value": "value, if small",
    "spread": "least and greatest integer",
}
_IN_MESSAGE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[^{}]+|.")


def rules(version: Version) -> str:
    schema, links = version.schema, name_links(version.schema)
    outputs = [
        f"# {identifier(name)}: {_PART_OF_OUTPUT[key]}\n{rule.text}"
        for name, parts in schema.rules.outputs.items()
        for key, rule in parts.items()
    ]
    native = "Built-in inference gives the outputs, as the description says." if schema.rules.native else ""
    own = {rule.id for rule in schema.rules.require}
    others = [each["breaks"] for each in schema.examples if "breaks" in each and each["breaks"] not in own]
    return _unsearched(
        "## Rules",
        _unsearched("### Output shapes", native, listing(links, *outputs)),
        _unsearched("### Validity", *(_requirement(version, rule, links) for rule in schema.rules.require)),
        _unsearched(
            "### Refused nodes",
            *(block for each in dict.fromkeys(others) for block in _refused(version, each)),
        ),
    )


def function_body(version: Version) -> str:
    if not (body := version.schema.body):
        return ""
    kind = "One body serves every node." if body.static_opsets else "The body is built for each node."
    return section(
        "## Function body",
        f"{kind} `onnxdefs expand` puts it in the node's place.",
        listing(name_links(version.schema), body.source.text),
        body_diagram(version.schema, version.registry),
    )


def _unsearched(title: str, *blocks: str) -> str:
    return section(f"{title} {{ data-search-exclude }}", *blocks)


def _requirement(version: Version, rule: Requirement, links: Links) -> str:
    severity = " (warning)" if rule.severity == "warning" else ""
    return joined(
        f"{code(rule_code(version.schema, rule.id))}{severity}\n{{ #rule-{rule.id} .rule }}",
        listing(links, rule.that.text),
        f"Otherwise: {message(rule.message.text, links)}\n{{ .message }}",
        *_refused(version, rule.id),
    )


def _refused(version: Version, broken: str) -> Iterator[str]:
    for example in shown_examples(version.schema):
        if example.get("breaks") == broken:
            yield box(f'??? failure "{plain(example["title"])}"', *example_blocks(version, example))


def message(text: str, links: Links) -> str:
    def part(match: re.Match[str]) -> str:
        if match[1] is not None:
            return f"<var>&lsaquo;{linked(match[1], links)}&rsaquo;</var>"
        return verbatim(match[0][0] if match[0] in ("{{", "}}") else match[0])

    return _IN_MESSAGE.sub(part, " ".join(text.split()))
