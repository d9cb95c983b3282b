"""`onnxdefs import`"""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

import click

from onnxdefs.authoring.importer import write_missing
from onnxdefs.authoring.importer.kernel_tables import write_runtime
from onnxdefs.cli import options, terminal
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import counted, listed
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import VENDOR_DOMAINS, Domain, domain_name


@click.command("import")
@click.option(
    "--from", "source", type=click.Choice(["onnx", "onnxruntime"]), help="The installed package to read."
)
@click.option("--domain", "domains", multiple=True, help="Only this domain. May be repeated.")
@click.option(
    "--runtime", type=click.Choice(["onnxruntime"]), help="Write this runtime's table of kernels instead."
)
@options.output_option("The folder of domains. The default is the first of --schemas, or else ./schemas.")
@options.folders_option
def command(
    source: str | None,
    domains: Sequence[str],
    runtime: str | None,
    output: str | None,
    folders: Sequence[str],
) -> None:
    """Write schema files for the signatures that onnx or onnxruntime has, and the folder lacks.

    Without --from, the standard's domains come from onnx, and any other from onnxruntime.
    """
    root = Path(output or next(iter(folders), "schemas"))
    if runtime and (source or domains):
        raise click.UsageError("--runtime goes with neither --from nor --domain.")
    if runtime:
        _import_runtime(runtime, root)
    else:
        _import_domains(source, domains, root)


def _reader(module: str, package: str) -> ModuleType:
    try:
        return import_module(f"onnxdefs.authoring.importer.{module}")
    except ImportError as error:
        message = f"Cannot read {package}: {error}. Install it with `pip install {package}`."
        raise terminal.Unusable(message) from None


def _import_runtime(name: str, root: Path) -> None:
    facts = _reader(f"{name}_kernels", name).read_facts()
    with options.refusing(ValueError):
        path, absent = write_runtime(name, facts, root, Registry.standard())
    terminal.say(f"Wrote {terminal.nearby(path)} from {name} {facts.version}.")
    if absent:
        terminal.say(f"warning: Left out for want of a schema: {listed(absent, 'and')}.", err=True)


def _import_domains(source: str | None, domains: Sequence[str], root: Path) -> None:
    shipped = [Path(folder).name for folder in layout.domain_folders(layout.STANDARD)]
    standard = [name for name in shipped if name not in VENDOR_DOMAINS]
    source = source or ("onnx" if set(domains) <= set(standard) else "onnxruntime")
    found: dict[Domain, list[OpSchema]] = _reader(f"from_{source}", source).read_registry()
    by_name = {domain_name(domain.name): domain for domain in found}
    for name in set(domains) - set(by_name):
        raise click.BadParameter(
            f"{source} has no domain {name!r}, only {listed(by_name, 'and')}.", param_hint="--domain"
        )
    for name in domains or [name for name in by_name if source == "onnx" or name not in standard]:
        schemas = found[by_name[name]]
        if source != "onnx" and name in standard:
            schemas = _additions(schemas, root)
        written = list(write_missing(by_name[name], schemas, root)) if schemas else []
        terminal.say(f"{name}: wrote {counted(len(written), 'file')}.")


def _additions(schemas: Sequence[OpSchema], root: Path) -> list[OpSchema]:
    """A runtime repeats the standard's signatures, and a folder that defined them again would not load."""
    if layout.is_standard_root(str(root.resolve())):
        raise terminal.Unusable(
            f"{root} is the standard's own folder; put a runtime's additions elsewhere, with -o."
        )
    shipped = Registry.standard()
    return [each for each in schemas if each.since_version not in shipped.versions(each.name, each.domain)]
