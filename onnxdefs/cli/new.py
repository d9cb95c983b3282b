"""`onnxdefs new`"""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

import click

from onnxdefs.authoring.importer.scaffolds import scaffold
from onnxdefs.cli import options, terminal
from onnxdefs.registry.names import split_operator


@click.command("new")
@click.argument("operator", metavar="OP")
@click.option("--domain", help="The domain. It may also stand before the name, as in com.acme.Swirl.")
@click.option(
    "--version",
    type=click.IntRange(1, 2**31 - 1),
    metavar="N",
    help="The version to write. The default is the first opset that is not released.",
)
@options.output_option("The folder of domains. The default is the first of --schemas, or else ./schemas.")
@options.folders_option
def command(
    operator: str, domain: str | None, version: int | None, output: str | None, folders: Sequence[str]
) -> None:
    """Start a new operator, or the next version of one, in a domain that may be new too."""
    name, domain = split_operator(operator, domain)
    root = Path(os.path.abspath(output or next(iter(folders), "schemas")))
    with options.refusing(ValueError):
        for verb, path in scaffold(root, domain, name, version):
            terminal.say(f"{verb} {terminal.nearby(path)}")
