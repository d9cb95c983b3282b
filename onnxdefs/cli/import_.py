"""`onnxdefs import`"""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import click

from onnxdefs.cli import options, terminal
from onnxdefs.reporting.diagnostics import counted, listed
from onnxdefs.schema import OpSchema, layout
from onnxdefs.schema.domains import VENDOR_DOMAINS, Domain, domain_name
from onnxdefs.tooling.importer import write_missing


@click.command("import")
@click.option(
    "--from", "source", type=click.Choice(["onnx", "onnxruntime"]), help="The installed package to read."
)
@click.option("--domain", "domains", multiple=True, help="Only this domain. May be repeated.")
@options.output_option("The folder of domains. The default is the first of --schemas, or else ./schemas.")
@options.folders_option
def command(source: str | None, domains: Sequence[str], output: str | None, folders: Sequence[str]) -> None:
    """Write schema files for the signatures that onnx or onnxruntime has, and the folder lacks.

    Without --from, the standard's domains come from onnx, and any other from onnxruntime.
    """
    shipped = [Path(folder).name for folder in layout.domain_folders(layout.STANDARD)]
    standard = [name for name in shipped if name not in VENDOR_DOMAINS]
    source = source or ("onnx" if set(domains) <= set(standard) else "onnxruntime")
    try:
        found: dict[Domain, list[OpSchema]] = import_module(
            f"onnxdefs.tooling.importer.from_{source}"
        ).read_registry()
    except ImportError as error:
        raise terminal.Unusable(
            f"Cannot read {source}: {error}. Install it with `pip install {source}`."
        ) from None
    by_name = {domain_name(domain.name): domain for domain in found}
    for name in set(domains) - set(by_name):
        raise click.BadParameter(
            f"{source} has no domain {name!r}, only {listed(by_name, 'and')}.", param_hint="--domain"
        )
    root = Path(output or next(iter(folders), "schemas"))
    for name in domains or [name for name in by_name if source == "onnx" or name not in standard]:
        written = list(write_missing(by_name[name], found[by_name[name]], root))
        terminal.say(f"{name}: wrote {counted(len(written), 'file')}.")
