"""The names in an operator's rules: where each is defined, and the section that explains them."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import lru_cache

from onnxdefs.reporting.diagnostics import listed
from onnxdefs.rules import tree
from onnxdefs.rules.program import program_of
from onnxdefs.rules.syntax import identifier, parse_expression, parse_statements, split_message
from onnxdefs.rules.vocabulary import WORDS
from onnxdefs.schema import OpSchema
from onnxdefs.website.addresses import anchor
from onnxdefs.website.listings import Links, listing, names_in
from onnxdefs.website.markup import code, inline, plain, section
from onnxdefs.website.reference import Version


def names(version: Version) -> str:
    schema, links = version.schema, name_links(version.schema)
    steps = (
        (anchor("let", name), f"{name} = " + rule.text.replace("\n", "\n    "))
        for name, rule in schema.rules.let.items()
    )
    used = [WORDS[name] for name in sorted(links) if links[name] == anchor("builtin", name)]
    words = (_entry(anchor("builtin", each.name), each.usage, inline(each.meaning)) for each in used)
    dims = (_entry(anchor("dim", name), name, meaning) for name, meaning in _dims(schema).items())
    return section("## Names in these rules { data-search-exclude }", *dims, listing(links, *steps), *words)


def _entry(place: str, term: str, meaning: str) -> str:
    return f'<code id="{place}">{plain(term)}</code>\n:   {meaning}'


def _dims(schema: OpSchema) -> dict[str, str]:
    """Where the inputs' shapes bind each name."""
    found: dict[str, dict[str, list[tuple[str, str]]]] = {}
    for owner, pattern in schema.rules.patterns.items():
        for name, axes, condition in _places(parse_expression(pattern.text), program_of(schema).bound, ""):
            found.setdefault(name, {}).setdefault(owner, []).append((axes, condition))
    return {name: _dim(owners) for name, owners in found.items()}


def _dim(owners: dict[str, list[tuple[str, str]]]) -> str:
    (owner, places), *others = owners.items()
    is_everywhere = len(places) > 1 and len({axes for axes, _ in places}) == 1
    axes, condition = places[0]
    shared = f" The same is in {listed((code(each) for each, _ in others), 'and')}." if others else ""
    return f"{axes.format(code(owner))}{'' if is_everywhere else condition}.{shared}"


def _places(
    pattern: tree.Expression, bound: Collection[str], condition: str
) -> Iterator[tuple[str, str, str]]:
    """Each name, its axes in words with {} for the input, and when it stands there."""
    if isinstance(pattern, tree.Conditional):
        test = code(pattern.test.span.text)
        yield from _places(pattern.then, bound, f"{condition}, if {test}")
        yield from _places(pattern.otherwise, bound, f"{condition}, unless {test}")
    items = pattern.items if isinstance(pattern, tree.Tuple) else ()
    for index, item in enumerate(items):
        if isinstance(name := tree.unstarred(item), tree.Name) and name.name in bound:
            yield (
                name.name,
                _axes(index, len(items) - index - 1, item is not name, tree.has_star(items[:index])),
                condition,
            )


def _axes(before: int, after: int, is_starred: bool, counts_from_end: bool) -> str:
    if not is_starred:
        return f"The length of axis {-after - 1 if counts_from_end else before} of {{}}"
    left_out = [f"the {side} {count}" for side, count in (("first", before), ("last", after)) if count]
    return "The dims of {}" + (f", but for {' and '.join(left_out)}" if left_out else "")


def names_behind(schema: OpSchema, expression: str) -> set[str]:
    """Those that it reads, itself or through `let`."""
    steps, unseen, seen = schema.rules.let, names_in(expression), set[str]()
    while unseen:
        seen.add(name := unseen.pop())
        if name in steps:
            unseen |= names_in(steps[name].text) - seen
    return seen


@lru_cache(maxsize=8)
def name_links(schema: OpSchema) -> Links:
    """Where each name is defined. Of two meanings, the later one here hides the earlier."""
    links = {name: anchor("builtin", name) for name in _words_in(schema)}
    links |= {name: anchor("dim", name) for name in _dims(schema)}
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
    cases += (each.case for each in schema.instead)
    expressions = [*schema.rules.expressions(), *(each.alters_result_when for each in schema.changes)]
    expressions += (each.computed_default for each in schema.attributes.values())
    expressions += [each for case in cases for each in (case.when, *case.edits.values())]
    yield from (parse_expression(each.text) for each in expressions if each)
    for rule in schema.rules.require:
        yield from (part for part in split_message(rule.message.text) if not isinstance(part, str))
    for body in filter(None, [schema.body.source if schema.body else None, *(case.body for case in cases)]):
        yield from parse_statements(body.text)
