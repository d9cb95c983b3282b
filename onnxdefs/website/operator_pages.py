"""The page of one operator version: its head, then each of `SECTIONS`."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.naming import other_names
from onnxdefs.website import (
    addresses,
    behaviour,
    equal_forms,
    glossary,
    interface,
    lineage,
    migrations,
    samples,
    support_table,
)
from onnxdefs.website.markup import box, inline, joined, page, plain, prose
from onnxdefs.website.reference import Version
from onnxdefs.website.repository import source_link

# Each gives Markdown under a heading of its own, or nothing.
SECTIONS: tuple[Callable[[Version], str], ...] = (
    interface.signature,
    interface.inputs,
    interface.outputs,
    interface.attributes,
    interface.types,
    support_table.runtimes,
    samples.examples,
    behaviour.rules,
    behaviour.function_body,
    equal_forms.forms,
    glossary.names,
    lineage.changes,
    migrations.migration,
    lineage.yaml_source,
)


def operator_pages(version: Version) -> dict[str, str]:
    """The latest version has a second page, whose address stays the same. Only that one is searched."""
    schema, is_apart = version.schema, version.reference.is_apart(version.schema.domain)
    name, suffix = addresses.slug(schema.name), f" ({addresses.slug(schema.domain)})" if is_apart else ""
    body = joined(
        f"# {plain(schema.name)}" + (f" <small>{plain(schema.domain)}</small>" if is_apart else ""),
        f"{inline(schema.summary)}\n{{ .summary }}",
        _switcher(version),
        _facts(version),
        _other_names(schema),
        *_notices(version),
        prose(schema.description),
        *(write(version) for write in SECTIONS),
        source_link(schema.file),
    )
    title = f"{name}-{schema.since_version}{suffix}"
    pages = {addresses.version_page(schema): page(body, title=title, search={"exclude": True})}
    if not version.later:
        search = {"boost": 0.5 if is_apart else 2}
        pages[addresses.latest_page(schema)] = page(body, title=name + suffix, search=search)
    return pages


def _switcher(version: Version) -> str:
    links = (
        f"[{each.since_version}]({each.since_version}.md)"
        + ("{ .current }" if each is version.schema else "")
        for each in version.history
    )
    return f"Version {' '.join(links)}\n{{ .versions data-search-exclude }}"


def _facts(version: Version) -> str:
    schema, first, last = version.schema, version.schema.since_version, version.last_opset
    span = f"opset {first}" if first == last else f"opsets {first} to {last}"
    is_apart = version.reference.is_apart(schema.domain)
    categories = addresses.domain_page(schema.domain) if is_apart else addresses.CATEGORIES
    category = addresses.slug(version.history[-1].category)
    opset_page = version.link(addresses.opset_page(schema.domain, first))
    facts = [
        f"[{plain(domain_name(schema.domain))}, {span}]({opset_page})",
        f"[{plain(schema.category)}]({version.link(categories)}#{category})",
        "experimental" if schema.support_level is OpSchema.SupportType.EXPERIMENTAL else "",
        "not deterministic" if schema.node_determinism is OpSchema.NodeDeterminism.NonDeterministic else "",
        "[YAML](#yaml)" if version.resolved else "",
        *_namesakes(version),
    ]
    return f"{' · '.join(filter(None, facts))}\n{{ .facts data-search-exclude }}"


def _other_names(schema: OpSchema) -> str:
    lines = " · ".join(map(plain, other_names(schema)))
    return lines and f"In {lines}\n{{ .known-as }}"


def _namesakes(version: Version) -> Iterator[str]:
    for domain in version.reference.domains:
        other = version.reference.registry.find(version.schema.name, None, domain.name)
        if other and domain.name != version.schema.domain:
            label = f"another {plain(other.name)} is in {plain(domain_name(domain.name))}"
            yield f"[{label}]({version.link(addresses.latest_page(other))})"


def _notices(version: Version) -> Iterator[str]:
    schema, latest = version.schema, version.history[-1]
    if version.reference.is_apart(schema.domain):
        domain = f"[{plain(schema.domain)}]({version.link(addresses.domain_page(schema.domain))})"
        yield box(
            '!!! info apart "Not part of the ONNX standard"',
            f"A model with this operator runs only where the domain {domain} is implemented.\n"
            "{ data-search-exclude }",
        )
    if schema.deprecated:
        yield box('!!! danger "Deprecated"', f"A model may not use this version. {_way_out(version)}")
    if version.later:
        link = f"[version {latest.since_version}]({latest.since_version}.md)"
        state = f"The operator is deprecated in {link}." if latest.deprecated else f"The latest is {link}."
        yield box('!!! warning "An old version"', f"It applies up to opset {version.last_opset}. {state}")


def _way_out(version: Version) -> str:
    """What the version that ends the deprecation changed, or else what the deprecation itself says."""
    successor = next((each for each in version.later if not each.deprecated), None)
    notes = " ".join(inline(change.note) for change in (successor or version.schema).changes)
    if successor is None:
        return notes
    return f"[Version {successor.since_version}]({successor.since_version}.md) replaces it: {notes}"
