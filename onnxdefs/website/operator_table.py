"""The table of all operators. `table.js` filters its rows by what their version links and the form say."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cache
from html import escape
from itertools import groupby
from typing import NamedTuple

from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import Domain, domain_name
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.values.elements import ElementType
from onnxdefs.website.addresses import TABLE, domain_slug, relative, slug, version_page
from onnxdefs.website.indexes import APART, UNSEARCHED, latest_link, summary
from onnxdefs.website.markup import page, plain, section, table
from onnxdefs.website.reference import Reference
from onnxdefs.website.repository import source_link
from onnxdefs.website.support import Standing, elements_of


class _State(NamedTuple):
    """How a release runs a version."""

    elements: str
    """Those of its kernels."""
    inlined: tuple[int, ...]
    limits: int


def operator_table(reference: Reference) -> str:
    sections = (
        section(
            f"## {plain(domain_name(each.name))} {{ #{domain_slug(each.name)} }}",
            APART if reference.is_apart(each.name) else "",
            _rows(reference.registry, each),
        )
        for each in reference.domains
    )
    return page(
        "# Operators", _filters(reference), *sections, source_link(reference.folder), search=UNSEARCHED
    )


def _filters(reference: Reference) -> str:
    """The script adds a list of opsets for each domain, and fills in the runtimes."""
    elements = "".join(f"<option>{element}</option>" for element in sorted(ElementType, key=str))
    runtimes = {each[-1].name: _runtime(reference, each) for each in reference.runtimes}
    return (
        f"<form class=\"filters\" data-runtimes='{_attribute(runtimes)}'>"
        '<label>Name <input type="search" name="operator" autocomplete="off"></label>'
        f'<label>Element type <select name="element"><option value="">any</option>{elements}</select></label>'
        '<label>Runtime <select name="runtime"><option value="">any</option></select></label>'
        '<label>Release <select name="release"></select></label>'
        '<output></output><p class="why" role="status"></p></form>'
    )


def _attribute(data: object) -> str:
    return escape(json.dumps(data, separators=(",", ":")), quote=False).replace("'", "&#39;")


def _runtime(reference: Reference, releases: Sequence[Runtime]) -> dict[str, object]:
    """`runs` has, for each version, the places among the releases at which its state changes."""
    states: dict[_State | None, int] = {}
    runs = {}
    for support in (each for supports in reference.supports.values() for each in supports):
        if support.runtime is releases[-1] and support.running:
            schema, own = support.schema, [_state(support, each.release) for each in releases]
            runs[f"{domain_slug(schema.domain)}/{slug(schema.name)}/{schema.since_version}"] = [
                [next(places), states.setdefault(state, len(states))]
                for state, places in groupby(range(len(own)), own.__getitem__)
            ]
    loaded = [
        {
            "name": each.release,
            "opsets": {domain_slug(key): [own[0], own[-1]] for key, own in each.opsets.items()},
        }
        for each in releases
    ]
    return {"releases": loaded, "states": [each and each._asdict() for each in states], "runs": runs}


def _state(support: Standing, release: str) -> _State | None:
    if release not in support.running:
        return None
    limits = sum(release in each.releases for each in support.limits)
    return _State(_spelled(support.elements[release]), tuple(support.inlined.get(release, ())), limits)


def _rows(registry: Registry, domain: Domain) -> str:
    rows = (
        (
            latest_link(each, TABLE),
            " ".join(map(_version, registry.history(each.name, each.domain))),
            summary(each),
        )
        for each in sorted(registry.opset(None, domain.name), key=lambda each: each.name.lower())
    )
    return table(("Operator", "Versions", "What it does"), rows)


def _version(schema: OpSchema) -> str:
    types = frozenset(each for parameter in (*schema.inputs, *schema.outputs) for each in parameter.types)
    facts = f'data-types="{_spelled(elements_of(types))}"' + (" .deprecated" if schema.deprecated else "")
    return f"[{schema.since_version}]({relative(version_page(schema), TABLE)}){{ {facts} }}"


@cache
def _spelled(elements: frozenset[ElementType]) -> str:
    return " ".join(map(str, sorted(elements)))
