"""`onnxdefs stubs`"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import click

from onnxdefs.cli import options, terminal
from onnxdefs.generators.output import Output
from onnxdefs.generators.packages import (
    STANDARD_MODULES,
    STANDARD_STUBS,
    domain_package,
    standard_modules,
    standard_stubs,
)
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.schema import layout


@click.command("stubs")
@options.output_option("The package to write. In a checkout of onnxdefs, the default is its own stubs.")
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file is out of date.")
@options.folders_option
def command(output: str | None, check: bool, folders: Sequence[str]) -> None:
    """Generate typed operators: a package for the domains of --schemas, or the standard's stubs."""
    if folders and not output:
        raise click.UsageError("Name the package to write with -o.")
    if not (
        output or check or (layout.IS_CHECKOUT and Path.cwd().is_relative_to(Path(layout.PACKAGE).parent))
    ):
        raise click.UsageError("Name your schemas with --schemas, and the package to write with -o.")
    with options.refusing(ValueError):
        if output:
            registry = options.registry_with(folders) if folders else None
            own = options.own_folders(folders)
            files = domain_package(own, registry) if own and registry else standard_stubs(registry)
            targets = [Output(Path(output), files)]
        else:
            targets = [Output(STANDARD_STUBS, standard_stubs()), Output(STANDARD_MODULES, standard_modules())]
        stale = [path for target in targets for path in (target.stale() if check else target.write())]
    if check and stale:
        terminal.say(*(f"Out of date: {terminal.nearby(path)}" for path in stale))
        terminal.say("Run the same command without --check.")
        raise SystemExit(terminal.FINDINGS)
    outcome = f"updated {counted(len(stale), 'file')}" if stale else "up to date"
    terminal.say(f"{terminal.nearby(targets[0].folder)}: {outcome}")
