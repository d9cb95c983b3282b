"""The table of all operators. `table.js` filters its rows by what their version links say."""

from __future__ import annotations

from functools import cache

from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import Domain, domain_name
from onnxdefs.values.elements import ElementType
from onnxdefs.values.typestrings import mentions
from onnxdefs.website.addresses import TABLE, domain_slug, relative, version_page
from onnxdefs.website.indexes import APART, UNSEARCHED, latest_link, summary
from onnxdefs.website.markup import page, plain, section, table
from onnxdefs.website.reference import Reference


def operator_table(reference: Reference) -> str:
    sections = (
        section(
            f"## {plain(domain_name(each.name))} {{ #{domain_slug(each.name)} }}",
            APART if reference.is_apart(each.name) else "",
            _rows(reference.registry, each),
        )
        for each in reference.domains
    )
    return page("# Operators", _filters(), *sections, search=UNSEARCHED)


def _filters() -> str:
    """The script adds a list of opsets for each domain."""
    elements = "".join(f"<option>{element}</option>" for element in sorted(ElementType, key=str))
    return (
        '<form class="filters">'
        '<label>Name <input type="search" name="operator" autocomplete="off"></label>'
        f'<label>Element type <select name="element"><option value="">any</option>{elements}</select></label>'
        "<output></output></form>"
    )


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
    facts = f'data-types="{_elements(types)}"' + (" .deprecated" if schema.deprecated else "")
    return f"[{schema.since_version}]({relative(version_page(schema), TABLE)}){{ {facts} }}"


@cache
def _elements(types: frozenset[str]) -> str:
    return " ".join(str(element) for element in ElementType if mentions(types, element))
