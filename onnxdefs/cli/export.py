"""`onnxdefs export`"""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

import click

from onnxdefs.cli import options
from onnxdefs.generators.export import FORMAT_SCHEMA, export
from onnxdefs.proto.storage import write_atomically


@click.command("export")
@click.option(
    "--opset", type=int, help="Only what is current at this opset. Without --domain, it is one of ai.onnx."
)
@click.option("--domain", help="Only this domain. The shipped com.microsoft is written only if named.")
@click.option("--trees/--no-trees", default=True, help="Whether rules and bodies come as syntax trees too.")
@click.option("--json-schema", is_flag=True, help="Give the JSON Schema of the format instead.")
@options.output_option("Where to write. The default is standard output.")
@options.folders_option
def command(
    opset: int | None,
    domain: str | None,
    trees: bool,
    json_schema: bool,
    output: str | None,
    folders: Sequence[str],
) -> None:
    """Write the resolved registry as JSON, for code generators in any language."""
    if json_schema:
        text = Path(FORMAT_SCHEMA).read_text(encoding="utf-8")
    else:
        exported = export(options.registry_with(folders), domain, opset, trees)
        text = json.dumps(exported, indent=1, allow_nan=False) + "\n"
    if output is not None and not options.is_standard_output(output):
        write_atomically(output, text.encode())
    else:
        click.echo(text, nl=False)
