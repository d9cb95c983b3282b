"""`onnxdefs list`"""

from __future__ import annotations

from collections.abc import Collection, Sequence

import click

from onnxdefs.cli import options, terminal
from onnxdefs.reporting.diagnostics import did_you_mean, listed
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name
from onnxdefs.values.elements import BY_NAME
from onnxdefs.values.typestrings import bare, mentions


@click.command("list")
@click.option("--opset", type=int, help="Only what this opset has. Without --domain, it is one of ai.onnx.")
@click.option("--domain", help="Only this domain. The shipped com.microsoft is listed only if named.")
@click.option("--category", help="Only this category, such as pooling.")
@click.option(
    "--type", "--dtype", "element", metavar="TYPE", help="Only what takes or gives this element type."
)
@options.format_option()
@options.folders_option
def command(
    opset: int | None,
    domain: str | None,
    category: str | None,
    element: str | None,
    form: str,
    folders: Sequence[str],
) -> None:
    """List operators, with their versions and summaries."""
    registry = options.registry_with(folders)
    if opset is not None:
        registry = registry.restricted_to({domain or "": opset})
    everything = registry.get_all_schemas()
    schemas = (
        everything
        if domain is None and opset is None
        else registry.opset(None, registry.domain(domain or "").name)
    )
    if category is not None:
        categories = {each.category for each in (*everything, *schemas)}
        category = _one_of(category.lower().replace("-", " "), categories, "--category")
        schemas = [each for each in schemas if each.category == category]
    if element is not None:
        wanted = BY_NAME[_one_of(bare(element.lower()), BY_NAME, "--type")]
        schemas = [s for s in schemas if any(mentions(p.types, wanted) for p in (*s.inputs, *s.outputs))]
    if form == "json":
        terminal.print_json({"operators": list(map(_entry, schemas))})
    else:
        terminal.print_table(
            list(map(_row, schemas)), ("operator", "version", "domain", "category", "summary")
        )


def _one_of(text: str, known: Collection[str], option: str) -> str:
    if text not in known:
        hint = did_you_mean(text, known) or f"choose {listed(sorted(known))}."
        raise click.BadParameter(f"{text!r} is unknown; {hint}", param_hint=option)
    return text


def _entry(schema: OpSchema) -> dict[str, object]:
    return {
        "name": schema.name,
        "domain": domain_name(schema.domain),
        "since_version": schema.since_version,
        "category": schema.category,
        "deprecated": schema.deprecated,
        "summary": schema.summary,
    }


def _row(schema: OpSchema) -> tuple[str, ...]:
    summary = "Deprecated. " * schema.deprecated + schema.summary.strip()
    return schema.name, str(schema.since_version), domain_name(schema.domain), schema.category, summary
