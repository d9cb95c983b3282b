"""`onnxdefs list`"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

import click

from onnxdefs.cli import options, terminal
from onnxdefs.cli.runtime_facts import in_words, kernel_types, unloaded
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import did_you_mean, listed
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.values.elements import BY_NAME
from onnxdefs.values.typestrings import bare, mentions


@click.command("list")
@click.option("--opset", type=int, help="Only what this opset has. Without --domain, it is one of ai.onnx.")
@click.option("--domain", help="Only this domain. The shipped com.microsoft is listed only if named.")
@click.option("--category", help="Only this category, such as pooling.")
@click.option(
    "--type", "--dtype", "element", metavar="TYPE", help="Only what takes or gives this element type."
)
@click.option("--runtime", metavar="NAME", help="Only what it runs: NAME, NAME@RELEASE or a folder.")
@options.format_option()
@options.folders_option
def command(
    opset: int | None,
    domain: str | None,
    category: str | None,
    element: str | None,
    runtime: str | None,
    form: str,
    folders: Sequence[str],
) -> None:
    """List operators, with their versions and summaries."""
    registry = options.registry_with(folders, runtime)
    if opset is not None:
        registry = registry.restricted_to({domain or "": opset})
    everything = registry.get_all_schemas()
    only = None if domain is None and opset is None else registry.domain(domain or "").name
    if registry.runtime:
        schemas = list(_run_by(registry.runtime, registry, only, opset))
    else:
        schemas = everything if only is None else registry.opset(None, only)
    if category is not None:
        categories = {each.category for each in (*everything, *schemas)}
        category = _one_of(category.lower().replace("-", " "), categories, "--category")
        schemas = [each for each in schemas if each.category == category]
    if element is not None:
        wanted = BY_NAME[_one_of(bare(element.lower()), BY_NAME, "--type")]
        schemas = [each for each in schemas if mentions(_types(each, registry.runtime), wanted)]
    if form == "json":
        terminal.print_json({"operators": [_entry(each, registry.runtime) for each in schemas]})
    else:
        heads = "operator", "version", "domain", "category", "types" if runtime else "summary"
        terminal.print_table([_row(each, registry.runtime) for each in schemas], heads)


def _run_by(runtime: Runtime, registry: Registry, only: str | None, opset: int | None) -> Iterator[OpSchema]:
    """At the newest opset that it loads, unless one is given."""
    if only is not None and (lack := unloaded(runtime, only, opset)):
        raise terminal.Unusable(lack)
    for domain, loaded in sorted(runtime.opsets.items()):
        if only in (None, domain) and domain in registry.domains:
            at = opset or loaded[-1]
            current = (each for each in registry.opset(at, domain) if not each.deprecated)
            yield from (each for each in current if runtime.kernels_for(each) or runtime.inlines(each, at))


def _types(schema: OpSchema, runtime: Runtime | None) -> set[str]:
    taken = kernel_types(runtime, schema) if runtime else {}
    return {each for p in (*schema.inputs, *schema.outputs) for each in taken.get(p.type_str, p.types)}


def _one_of(text: str, known: Collection[str], option: str) -> str:
    if text not in known:
        hint = did_you_mean(text, known) or f"choose {listed(sorted(known))}."
        raise click.BadParameter(f"{text!r} is unknown; {hint}", param_hint=option)
    return text


def _entry(schema: OpSchema, runtime: Runtime | None) -> dict[str, object]:
    return {
        "name": schema.name,
        "domain": domain_name(schema.domain),
        "since_version": schema.since_version,
        "category": schema.category,
        "deprecated": schema.deprecated,
        "summary": schema.summary,
        **({"types": kernel_types(runtime, schema)} if runtime else {}),
    }


def _row(schema: OpSchema, runtime: Runtime | None) -> tuple[str, ...]:
    summary = "Deprecated. " * schema.deprecated + schema.summary
    if runtime:
        has_kernel = runtime.kernels_for(schema)
        summary = in_words(kernel_types(runtime, schema)) if has_kernel else "those for which its body runs"
    return schema.name, str(schema.since_version), domain_name(schema.domain), schema.category, summary
