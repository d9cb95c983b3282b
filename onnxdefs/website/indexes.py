"""The navigation, and the pages that list operators by category and by opset."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence

from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import Domain, domain_name
from onnxdefs.website.addresses import (
    CATEGORIES,
    OPSETS,
    TABLE,
    domain_page,
    domain_slug,
    latest_page,
    opset_page,
    relative,
    runtime_page,
    slug,
    version_page,
)
from onnxdefs.website.markup import inline, joined, page, plain, prose, section, table
from onnxdefs.website.reference import Reference
from onnxdefs.website.repository import source_link

Entry = Mapping[str, "str | Sequence[Entry]"]
"""A title in the navigation, with its page or the entries below it."""

UNSEARCHED = {"exclude": True}
APART = "Not part of the ONNX standard.\n{ .apart }"


def index_pages(reference: Reference) -> dict[str, str]:
    registry, (own, apart) = reference.registry, _divided(reference)
    everything = source_link(reference.folder)
    pages = {
        CATEGORIES: ["# Operators by category", *_categories(registry, own, CATEGORIES), everything],
        OPSETS: [*_all_opsets(reference), everything],
    }
    for each in reference.domains:
        source, path = source_link(reference.domain_folder(each.name)), domain_page(each.name)
        pages |= {
            opset_page(each.name, opset): [*_opset(reference, each, opset), source] for opset in each.opsets
        }
        if each in apart:
            head = f"# {plain(each.name)}", APART, prose(each.description)
            pages[path] = [*head, *_categories(registry, [each], path), source]
    return {path: page(*blocks, search=UNSEARCHED) for path, blocks in pages.items()}


def navigation(reference: Reference) -> list[Entry]:
    """A domain that is no part of the standard has a tab of its own."""
    own, apart = _divided(reference)

    def versions(latest: OpSchema) -> list[Entry]:
        history = reversed(reference.registry.history(latest.name, latest.domain))
        return [
            {"Latest": latest_page(latest)},
            *({f"Version {each.since_version}": version_page(each)} for each in history),
        ]

    def categories(domains: Sequence[Domain]) -> Iterator[Entry]:
        for category, schemas in _by_category(reference.registry, domains).items():
            yield {plain(_title(category)): [{slug(each.name): versions(each)} for each in schemas]}

    def opsets(domain: Domain) -> list[Entry]:
        return [{f"Opset {each}": opset_page(domain.name, each)} for each in reversed(domain.opsets)]

    runtimes = [{slug(each.name): runtime_page(each.name)} for *_, each in reference.runtimes]
    return [
        {"Operators": [{"Table": TABLE}, {"By category": CATEGORIES}, *categories(own)]},
        {"Opsets": [{"Overview": OPSETS}, *({domain_slug(each.name): opsets(each)} for each in own)]},
        *([{"Runtimes": runtimes}] if runtimes else []),
        *(
            {slug(each.name): [{"Overview": domain_page(each.name)}, *categories([each]), *opsets(each)]}
            for each in apart
        ),
    ]


def home(reference: Reference) -> str:
    described = (
        f"## {plain(domain_name(name))}\n\n{prose(reference.registry.domain(name).description)}"
        for name in reference.names
    )
    links = f"Find an operator in [the table]({TABLE}), [by category]({CATEGORIES}) or [by opset]({OPSETS})."
    return joined("# Operator reference", links, *described, source_link(reference.folder)) + "\n"


def latest_link(schema: OpSchema, origin: str) -> str:
    return f"[{plain(schema.name)}]({relative(latest_page(schema), origin)})"


def summary(schema: OpSchema) -> str:
    return ("**Deprecated.** " if schema.deprecated else "") + inline(schema.summary)


def _version_links(schemas: Iterable[OpSchema], origin: str) -> str:
    return ", ".join(f"[{plain(each.name)}]({relative(version_page(each), origin)})" for each in schemas)


def _divided(reference: Reference) -> tuple[list[Domain], list[Domain]]:
    apart = [each for each in reference.domains if reference.is_apart(each.name)]
    return [each for each in reference.domains if each not in apart], apart


def _title(category: str) -> str:
    return category.capitalize().replace(" ml", " ML")


def _by_category(registry: Registry, domains: Sequence[Domain]) -> dict[str, list[OpSchema]]:
    groups: dict[str, list[OpSchema]] = {}
    schemas = (schema for each in domains for schema in registry.opset(None, each.name))
    for schema in sorted(schemas, key=lambda each: (each.category, each.name)):
        groups.setdefault(schema.category, []).append(schema)
    return groups


def _categories(registry: Registry, domains: Sequence[Domain], path: str) -> Iterator[str]:
    for category, schemas in _by_category(registry, domains).items():
        rows = ((latest_link(each, path), summary(each)) for each in schemas)
        heading = f"## {plain(_title(category))} {{ #{slug(category)} }}"
        yield section(heading, table(("Operator", "What it does"), rows))


def _news(registry: Registry, domain: Domain, opset: int) -> dict[str, list[OpSchema]]:
    news: dict[str, list[OpSchema]] = {"Added": [], "Changed": [], "Deprecated": []}
    for schema in (each for each in registry.opset(opset, domain.name) if each.since_version == opset):
        is_first = registry.versions(schema.name, domain.name)[0] == opset
        news["Added" if is_first else "Deprecated" if schema.deprecated else "Changed"].append(schema)
    return news


def _opset(reference: Reference, domain: Domain, opset: int) -> Iterator[str]:
    path = opset_page(domain.name, opset)

    def row(schema: OpSchema) -> tuple[str, str]:
        notes = [inline(each.note) for each in schema.changes]
        if any(
            each.alters_result_when and each.alters_result_when.text != "False" for each in schema.changes
        ):
            notes.append("**Results can differ.**")
        return _version_links([schema], path), " ".join(notes) or summary(schema)

    yield f"# {plain(domain_name(domain.name))}, opset {opset}"
    yield APART if reference.is_apart(domain.name) else ""
    for title, schemas in _news(reference.registry, domain, opset).items():
        yield section(f"## {title}", table(("Operator", "Note"), map(row, schemas)))
    current = reference.registry.opset(opset, domain.name)
    kept = (each for each in current if each.since_version < opset and not each.deprecated)
    yield section(
        "## Unchanged { .columns }", "\n".join(f"- {_version_links([each], path)}" for each in kept)
    )


def _all_opsets(reference: Reference) -> Iterator[str]:
    def row(domain: Domain, opset: int) -> tuple[str, ...]:
        added, changed, deprecated = _news(reference.registry, domain, opset).values()
        link = f"[{opset}]({relative(opset_page(domain.name, opset), OPSETS)})"
        return link, _version_links(added, OPSETS), _version_links(deprecated, OPSETS), str(len(changed))

    yield "# Opsets"
    yield "A model imports one opset of each domain, and gets the latest version of each operator up to it."
    for each in _divided(reference)[0]:
        rows = (row(each, opset) for opset in reversed(each.opsets))
        yield section(
            f"## {plain(domain_name(each.name))}",
            prose(each.description),
            table(("Opset", "Added", "Deprecated", "Changed"), rows),
        )
