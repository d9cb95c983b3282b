"""The sections in the rule language: an operator's rules, its body, and the names that they use."""

from __future__ import annotations

import re
from collections.abc import Iterator

from onnxdefs.rules import tree
from onnxdefs.rules.program import program_of
from onnxdefs.rules.syntax import identifier, parse_expression, parse_statements, split_message
from onnxdefs.rules.vocabulary import WORDS
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Requirement
from onnxdefs.schema.naming import rule_code
from onnxdefs.website.addresses import anchor
from onnxdefs.website.diagrams import body_diagram
from onnxdefs.website.listings import Links, linked, listing
from onnxdefs.website.markup import box, code, inline, joined, plain, section, verbatim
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


def names(version: Version) -> str:
    schema, links = version.schema, name_links(version.schema)
    steps = (
        (anchor("let", name), f"{name} = " + rule.text.replace("\n", "\n    "))
        for name, rule in schema.rules.let.items()
    )
    used = [WORDS[name] for name in sorted(links) if links[name] == anchor("builtin", name)]
    meanings = [
        f'<code id="{anchor("builtin", word.name)}">{plain(word.usage)}</code>\n:   {inline(word.meaning)}'
        for word in used
    ]
    return _unsearched("## Names in these rules", listing(links, *steps), *meanings)


def _unsearched(title: str, *blocks: str) -> str:
    return section(f"{title} {{ data-search-exclude }}", *blocks)


def name_links(schema: OpSchema) -> Links:
    """Where each name is defined. Of two meanings, the later one here hides the earlier."""
    links = {name: anchor("builtin", name) for name in _words_in(schema)}
    for name, pattern in reversed(list(schema.rules.patterns.items())):
        mentioned = {each.name for each in tree.names_read(parse_expression(pattern.text))}
        links |= dict.fromkeys(mentioned & program_of(schema).bound, anchor("input", name))
    links |= {identifier(each.name): anchor("output", each.name) for each in schema.outputs}
    for each in schema.inputs:
        suffix = "_input" if each.name in schema.attributes else ""
        links[identifier(each.name) + suffix] = anchor("input", each.name)
    links |= {identifier(name): anchor("attribute", name) for name in schema.attributes}
    return links | {name: anchor("let", name) for name in schema.rules.let}


def _words_in(schema: OpSchema) -> Iterator[str]:
    """Those of the language that the page's rules use."""
    for node in tree.walk(*_trees(schema)):
        match node:
            case tree.Raise():
                yield "Impossible"
            case tree.Invocation(name) if name in WORDS:
                yield name
            case tree.Name(name) if name in WORDS and WORDS[name].parameters is None:
                yield name


def _trees(schema: OpSchema) -> Iterator[tree.Syntax]:
    cases = [case for each in (schema.migration.up, schema.migration.down) if each for case in each.cases]
    expressions = [*schema.rules.expressions(), *(each.alters_result_when for each in schema.changes)]
    expressions += [each for case in cases for each in (case.when, *case.edits.values())]
    yield from (parse_expression(each.text) for each in expressions if each)
    for rule in schema.rules.require:
        yield from (part for part in split_message(rule.message.text) if not isinstance(part, str))
    for body in filter(None, [schema.body.source if schema.body else None, *(case.body for case in cases)]):
        yield from parse_statements(body.text)


def _requirement(version: Version, rule: Requirement, links: Links) -> str:
    severity = " (warning)" if rule.severity == "warning" else ""
    return joined(
        f"{code(rule_code(version.schema, rule.id))}{severity}\n{{ #rule-{rule.id} .rule }}",
        listing(links, rule.that.text),
        f"Otherwise: {_message(rule.message.text, links)}\n{{ .message }}",
        *_refused(version, rule.id),
    )


def _refused(version: Version, broken: str) -> Iterator[str]:
    for example in shown_examples(version.schema):
        if example.get("breaks") == broken:
            yield box(f'??? failure "{plain(example["title"])}"', *example_blocks(version, example))


def _message(text: str, links: Links) -> str:
    def part(match: re.Match[str]) -> str:
        if match[1] is not None:
            return f"<var>&lsaquo;{linked(match[1], links)}&rsaquo;</var>"
        return verbatim(match[0][0] if match[0] in ("{{", "}}") else match[0])

    return _IN_MESSAGE.sub(part, " ".join(text.split()))
