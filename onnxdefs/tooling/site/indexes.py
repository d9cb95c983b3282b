"""The pages that list operators: the table, the categories, and what each opset brought."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import Domain, domain_name
from onnxdefs.tooling.site.addresses import (
    CATEGORIES,
    OPSETS,
    TABLE,
    latest_page,
    opset_page,
    relative,
    slug,
    version_page,
)
from onnxdefs.tooling.site.markup import inline, plain, prose, section, table
from onnxdefs.values.elements import ElementType
from onnxdefs.values.typestrings import mentions

_UNSEARCHED = "---\nsearch:\n  exclude: true\n{}---\n\n"


def index_pages(registry: Registry, domains: Sequence[str]) -> dict[str, str]:
    filled = [registry.domain(name) for name in domains if registry.names(name)]
    pages = {
        opset_page(each.name, opset): _opset(registry, each, opset)
        for each in filled
        for opset in each.opsets
    }
    pages |= {CATEGORIES: _categories(registry, domains), OPSETS: _all_opsets(registry, filled)}
    pages = {path: _UNSEARCHED.format("") + text for path, text in pages.items()}
    return pages | {TABLE: _UNSEARCHED.format("hide: [toc]\n") + _table(registry, filled)}


def navigation(registry: Registry, domains: Sequence[str]) -> list[dict[str, Any]]:
    groups = [
        {plain(_title(category)): [{slug(schema.name): latest_page(schema)} for schema in schemas]}
        for category, schemas in _by_category(registry, domains).items()
    ]
    opsets = [
        {
            slug(domain_name(name)): [
                {f"Opset {v}": opset_page(name, v)} for v in reversed(registry.domain(name).opsets)
            ]
        }
        for name in domains
        if registry.names(name)
    ]
    return [
        {"Operators": [{"Table": TABLE}, {"By category": CATEGORIES}, *groups]},
        {"Opsets": [{"Overview": OPSETS}, *opsets]},
    ]


def home(registry: Registry, domains: Sequence[str]) -> str:
    described = (
        f"## {plain(domain_name(name))}\n\n{prose(registry.domain(name).description)}" for name in domains
    )
    links = f"Find an operator in [the table]({TABLE}), [by category]({CATEGORIES}) or [by opset]({OPSETS})."
    return "\n\n".join(["# Operator reference", links, *described]) + "\n"


def _title(category: str) -> str:
    return category.capitalize().replace(" ml", " ML")


def _by_category(registry: Registry, domains: Sequence[str]) -> dict[str, list[OpSchema]]:
    groups: dict[str, list[OpSchema]] = {}
    for schema in sorted(
        (s for name in domains for s in registry.opset(None, name)), key=lambda s: (s.category, s.name)
    ):
        groups.setdefault(schema.category, []).append(schema)
    return groups


def _link(schema: OpSchema, target: str, page: str) -> str:
    return f"[{plain(schema.name)}]({relative(target, page)})"


def _summary(schema: OpSchema) -> str:
    return "**Deprecated.** " * schema.deprecated + inline(schema.summary)


def _categories(registry: Registry, domains: Sequence[str]) -> str:
    sections = (
        section(
            f"## {plain(_title(category))} {{ #{slug(category)} }}",
            table(
                ("Operator", "What it does"),
                ((_link(s, latest_page(s), CATEGORIES), _summary(s)) for s in schemas),
            ),
        )
        for category, schemas in _by_category(registry, domains).items()
    )
    return "\n\n".join(["# Operators by category", *sections]) + "\n"


def _news(registry: Registry, domain: Domain, opset: int) -> dict[str, list[OpSchema]]:
    news: dict[str, list[OpSchema]] = {"Added": [], "Changed": [], "Deprecated": []}
    for schema in (each for each in registry.opset(opset, domain.name) if each.since_version == opset):
        is_first = registry.versions(schema.name, domain.name)[0] == opset
        news["Added" if is_first else "Deprecated" if schema.deprecated else "Changed"].append(schema)
    return news


def _opset(registry: Registry, domain: Domain, opset: int) -> str:
    page = opset_page(domain.name, opset)

    def row(schema: OpSchema) -> tuple[str, str]:
        alters = any(
            each.alters_result_when and each.alters_result_when.text != "False" for each in schema.changes
        )
        notes = " ".join(inline(each.note) for each in schema.changes) + " **Results can differ.**" * alters
        return _link(schema, version_page(schema), page), notes or _summary(schema)

    sections = [
        section(f"## {title}", table(("Operator", "Note"), map(row, schemas)))
        for title, schemas in _news(registry, domain, opset).items()
    ]
    kept = [
        schema
        for schema in registry.opset(opset, domain.name)
        if schema.since_version < opset and not schema.deprecated
    ]
    unchanged = section(
        "## Unchanged", ", ".join(_link(schema, version_page(schema), page) for schema in kept)
    )
    return (
        "\n\n".join(
            filter(None, [f"# {plain(domain_name(domain.name))}, opset {opset}", *sections, unchanged])
        )
        + "\n"
    )


def _all_opsets(registry: Registry, domains: Iterable[Domain]) -> str:
    def row(domain: Domain, opset: int) -> tuple[str, ...]:
        added, changed, deprecated = _news(registry, domain, opset).values()
        names = (
            ", ".join(_link(s, version_page(s), OPSETS) for s in schemas) for schemas in (added, deprecated)
        )
        return f"[{opset}]({relative(opset_page(domain.name, opset), OPSETS)})", *names, str(len(changed))

    sections = (
        section(
            f"## {plain(domain_name(each.name))}",
            prose(each.description),
            table(
                ("Opset", "Added", "Deprecated", "Changed"),
                (row(each, opset) for opset in reversed(each.opsets)),
            ),
        )
        for each in domains
    )
    intro = "A model imports one opset of each domain, and gets the latest version of each operator up to it."
    return "\n\n".join(["# Opsets", intro, *sections]) + "\n"


def _table(registry: Registry, domains: Sequence[Domain]) -> str:
    """`reference.js` filters the rows by what their version links say."""

    def version(schema: OpSchema) -> str:
        types = {each for parameter in (*schema.inputs, *schema.outputs) for each in parameter.types}
        elements = " ".join(str(int(element)) for element in ElementType if mentions(types, element))
        facts = (
            f'data-types="{elements}" data-domain="{slug(domain_name(schema.domain))}"'
            + " .deprecated" * schema.deprecated
        )
        return f"[{schema.since_version}]({relative(version_page(schema), TABLE)}){{ {facts} }}"

    schemas = sorted(
        (s for each in domains for s in registry.opset(None, each.name)), key=lambda s: s.name.lower()
    )
    rows = (
        (
            _link(s, latest_page(s), TABLE)
            + f"<br><small>{plain(s.domain)}</small>" * (s.domain != domains[0].name),
            " ".join(map(version, registry.history(s.name, s.domain))),
            _summary(s),
        )
        for s in schemas
    )
    names = ((slug(domain_name(each.name)), opset) for each in domains for opset in reversed(each.opsets))
    opsets = "".join(f'<option value="{name} {opset}">{name} {opset}</option>' for name, opset in names)
    elements = "".join(
        f'<option value="{int(element)}">{element}</option>' for element in sorted(ElementType, key=str)
    )
    controls = (
        '<form class="filters">'
        '<label>Name <input type="search" name="operator" autocomplete="off"></label>'
        f'<label>Opset <select name="opset"><option value="">latest</option>{opsets}</select></label>'
        f'<label>Element type <select name="element"><option value="">any</option>{elements}</select></label>'
        "<output></output></form>"
    )
    return (
        "\n\n".join(["# Operators", controls, table(("Operator", "Versions", "What it does"), rows)]) + "\n"
    )
