"""`onnxdefs expand`"""

from __future__ import annotations

from collections.abc import Sequence

import click

from onnxdefs.cli import options, terminal
from onnxdefs.cli.rewrite import rewriting
from onnxdefs.reporting.diagnostics import as_text
from onnxdefs.rewriting.expansion import Expansion, ExpansionError


@click.command("expand")
@click.argument("model")
@options.output_option("Where to write the expanded model. - is standard output.", required=True)
@click.option("--only", metavar="OP", multiple=True, help="Inline just this operator or function.")
@click.option("--keep", metavar="OP", multiple=True, help="Leave this operator or function as it is.")
@click.option("--functions", is_flag=True, help="Inline the local functions alone.")
@options.runtime_option
@options.folders_option
def command(
    model: str,
    output: str,
    only: Sequence[str],
    keep: Sequence[str],
    functions: bool,
    runtime: str | None,
    folders: Sequence[str],
) -> None:
    """Replace function operators and local functions by their bodies."""
    chosen, kept = ([name for each in names for name in each.split(",")] for names in (only, keep))
    with rewriting(model, output) as files, options.refusing(ExpansionError):
        registry = options.registry_with(folders, runtime)
        expansion = Expansion(files.read(), registry, chosen, kept, functions, model)
        expansion.run()
        written = files.write(expansion.model)
        for remark in expansion.remarks:
            terminal.say(f"warning: {remark}", err=True)
        inlined = ", ".join(f"{count} {as_text(name)}" for name, count in expansion.inlined.items())
        terminal.say(
            *(f"Mended {each}." for each in expansion.mended), f"{written} Inlined: {inlined or 'nothing'}."
        )
