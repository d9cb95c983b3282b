"""The sections in the rule language: an operator's rules, its body, and the names that they use."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator

from onnxdefs.rules.builtins import BUILTINS
from onnxdefs.rules.syntax import identifier
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Requirement
from onnxdefs.schema.naming import rule_code
from onnxdefs.website.addresses import anchor
from onnxdefs.website.diagrams import body_diagram
from onnxdefs.website.listings import Links, linked, listing, names_in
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
_WORDS = {
    "given": ("given(attribute)", "Whether the node sets the attribute itself."),
    "wanted": ("wanted(output)", "Whether the node asks for an optional output."),
    "output_count": ("output_count", "The node's number of outputs."),
    "index": ("index", "The position within a variadic output."),
    "unknown": ("unknown", "A value that is not known. A rule fails only when it is surely false."),
    "const": ("const(value, dtype?)", "A constant of the graph."),
    "like": ("like(value, x)", "The value in the element type of `x`."),
    "inline": ("inline(graph, *inputs)", "The nodes of a graph attribute."),
    "opset": ("opset", "The opset for which the body is being built."),
    "Impossible": ("Impossible(reason)", "The body cannot express this node, which then stays as it is."),
}


def builtin_entry(name: str) -> tuple[str, str]:
    """How a builtin is called, and what it gives."""
    parameters = (
        f"*{each.name}"
        if each.kind is each.VAR_POSITIONAL
        else each.name + "?" * (each.default is not each.empty)
        for each in inspect.signature(BUILTINS[name]).parameters.values()
    )
    return f"{name}({', '.join(parameters)})", inspect.getdoc(BUILTINS[name]) or ""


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
    used = sorted(name for name, place in links.items() if place == anchor("builtin", name))
    meanings = [
        f'<code id="{anchor("builtin", name)}">{plain(call)}</code>\n:   {inline(meaning)}'
        for name in used
        for call, meaning in [_WORDS.get(name) or builtin_entry(name)]
    ]
    return _unsearched("## Names in these rules", listing(links, *steps), *meanings)


def _unsearched(title: str, *blocks: str) -> str:
    return section(f"{title} {{ data-search-exclude }}", *blocks)


def name_links(schema: OpSchema) -> Links:
    """Where each name is defined. Of two meanings, the later one here hides the earlier."""
    known = _WORDS.keys() | BUILTINS.keys()
    links = {
        name: anchor("builtin", name) for text in _expressions(schema) for name in names_in(text) & known
    }
    for name, pattern in reversed(list(schema.rules.patterns.items())):
        bound = names_in(re.sub(r"\w+\(", "(", pattern.text)) - {"_", "if", "else", "and", "or", "not", "in"}
        links |= dict.fromkeys(bound - {"is", "None"}, anchor("input", name))
    links |= {identifier(each.name): anchor("output", each.name) for each in schema.outputs}
    for each in schema.inputs:
        suffix = "_input" if each.name in schema.attributes else ""
        links[identifier(each.name) + suffix] = anchor("input", each.name)
    links |= {identifier(name): anchor("attribute", name) for name in schema.attributes}
    return links | {name: anchor("let", name) for name in schema.rules.let}


def _expressions(schema: OpSchema) -> Iterator[str]:
    yield from (each.text for each in schema.rules.expressions())
    for rule in schema.rules.require:
        yield from _IN_MESSAGE.findall(rule.message.text)
    yield from (each.alters_result_when.text for each in schema.changes if each.alters_result_when)
    if schema.body:
        yield schema.body.source.text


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
