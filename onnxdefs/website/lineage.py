"""The sections on where a version comes from: its changes and its YAML files."""

from __future__ import annotations

from pathlib import Path

from onnxdefs.authoring.diff.differences import Difference, Note, operator_diff
from onnxdefs.authoring.resolved import SourceFile
from onnxdefs.website import addresses
from onnxdefs.website.glossary import name_links
from onnxdefs.website.listings import Links, linked
from onnxdefs.website.markup import code, fenced, inline, plain, section, table
from onnxdefs.website.reference import Version


def changes(version: Version) -> str:
    if not version.earlier:
        return ""
    changed = operator_diff(version.history, version.earlier[-1], version.schema)
    return section(
        f"## Changes from version {changed.old_version} {{ #changes }}",
        "\n".join(_note(each, name_links(version.schema)) for each in changed.notes),
        table(("What", "Before", "Now"), map(_difference_row, changed.differences)),
    )


def _note(note: Note, links: Links) -> str:
    condition = " ".join((note.alters_result_when or "").split())
    occasion = "of every node" if condition == "True" else f"when <code>{linked(condition, links)}</code>"
    return f"- {inline(note.text)}" + (f" **This alters the result** {occasion}." if condition else "")


def _difference_row(found: Difference) -> tuple[str, str, str]:
    def cell(value: object) -> str:
        text = ", ".join(map(str, value)) if isinstance(value, list) else value
        return "" if value is None else code(text) if found.kind == "rule" else plain(text)

    if found.change.startswith("became") or (found.old is None and found.new is None):
        return plain(found.subject), "", plain(found.change.replace("-", " an "))
    if found.kind in ("types", "values"):
        return plain(found.subject), cell(found.old), f"also {cell(found.new)}" if found.new else "removed"
    return plain(found.subject), cell(found.old), cell(found.new) or "removed"


def yaml_source(version: Version) -> str:
    if not (resolved := version.resolved):
        return ""
    chain = (f"1. [{plain(each.label)}]({version.link(_address(version, each))})" for each in resolved.chain)
    whole = version.link(addresses.resolved_file(version.schema))
    return section(
        "## YAML { data-search-exclude }",
        "The files that this version is made from, in the order in which they apply:",
        "\n".join(chain),
        f"The whole of it, as [one resolved file]({whole}):",
        fenced(resolved.text.partition("\n\n")[2], "{ .text .resolved }"),
    )


def yaml_files(version: Version) -> dict[str, str]:
    """The files that `yaml_source` links to."""
    if not (resolved := version.resolved):
        return {}
    chain = {_address(version, each): Path(each.path).read_text("utf-8-sig") for each in resolved.chain}
    return {**chain, addresses.resolved_file(version.schema): resolved.text}


def _address(version: Version, source: SourceFile) -> str:
    if source.version is None:
        return addresses.template_file(version.schema.domain, source.path)
    return addresses.source_file(version.schema, source.version)
