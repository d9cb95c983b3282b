"""The section on other ways to write a node, and the links to it from what a runtime lacks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.authoring.diff.migrations import route_text
from onnxdefs.reporting.diagnostics import listed
from onnxdefs.rules import tree
from onnxdefs.rules.syntax import identifier, parse_statements
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Direction
from onnxdefs.schema.equivalents import EqualForm
from onnxdefs.schema.runtimes import Limit
from onnxdefs.website.addresses import anchor
from onnxdefs.website.glossary import name_links, names_behind
from onnxdefs.website.listings import listing
from onnxdefs.website.markup import joined, plain, section
from onnxdefs.website.reference import Version
from onnxdefs.website.support import Standing

_MOST_NAMED = 3
_INTRODUCTION = (
    "Each gives the same results, where its `when` holds. `onnxdefs convert --runtime` writes one in "
    "place of a node that the runtime does not run. `Self` is this operator, with the node's attributes."
)


class _Effect(NamedTuple):
    added: list[str]
    """The other operators that a form uses."""
    changed: set[str] | None
    """The attributes and inputs in which its node differs. None if it does without the operator."""


def forms(version: Version) -> str:
    links = name_links(version.schema)
    found = [(place, form, "") for place, form in _of_operator(version.schema)]
    found += [
        (place, form, f"Only for {plain(each.runtime.name)}:")
        for each in version.supports
        for place, form in _of_runtime(each)
    ]
    blocks = [
        joined(title, listing(links, (place, route_text(Direction((form.case,))))))
        for place, form, title in found
    ]
    return section("## Equal forms { data-search-exclude }", *[_INTRODUCTION] * bool(blocks), *blocks)


def ways_round(support: Standing, limit: Limit | None = None) -> str:
    """Links to the forms for a version that the runtime lacks, or to those that may avoid a limit."""
    schema = support.schema
    links = [
        f"[{plain(_label(_effect(form, schema)))}](#{place})"
        for place, form in (*_of_operator(schema), *_of_runtime(support))
        if limit is None or _may_avoid(form, names_behind(schema, limit.rule.that.text), schema)
    ]
    return f" `convert` tries the node {listed(links)}." if links else ""


def _may_avoid(form: EqualForm, read: set[str], schema: OpSchema) -> bool:
    """It changes what the limit reads, or does without the operator whatever those attributes are."""
    if (changed := _effect(form, schema).changed) is not None:
        return bool(changed & read)
    return not (form.when and names_behind(schema, form.when.text) & read & schema.attributes.keys())


def _of_operator(schema: OpSchema) -> Iterator[tuple[str, EqualForm]]:
    return ((anchor("form", str(number)), each) for number, each in enumerate(schema.instead, 1))


def _of_runtime(support: Standing) -> Iterator[tuple[str, EqualForm]]:
    own = (each for terms in support.terms for each in terms.instead)
    return ((anchor("form", f"{support.runtime.name}-{number}"), each) for number, each in enumerate(own, 1))


def _effect(form: EqualForm, schema: OpSchema) -> _Effect:
    if form.body is None:
        return _Effect([], set(form.edits))
    calls = [
        each for each in tree.walk(*parse_statements(form.body.text)) if isinstance(each, tree.Invocation)
    ]
    own = [each for each in calls if each.name in ("Self", schema.name)]
    added = dict.fromkeys(each.name for each in calls if each.name[0].isupper() and each not in own)
    inputs = [identifier(each.name) for each in schema.inputs]
    changed = {name for each in own for name in each.keywords} | {
        name
        for each in own
        for name, given in zip(inputs, each.arguments, strict=False)
        if given.span.text != name
    }
    return _Effect([*added], changed if own else None)


def _label(effect: _Effect) -> str:
    if not effect.added:
        return f"with other {listed(sorted(effect.changed), 'and')}" if effect.changed else "in another form"
    return "with " + listed(
        [*effect.added[:_MOST_NAMED], *["more"] * (len(effect.added) > _MOST_NAMED)], "and"
    )
