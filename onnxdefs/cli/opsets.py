"""`onnxdefs opsets`"""

from __future__ import annotations

from collections.abc import Sequence

import click

from onnxdefs.cli import options, terminal
from onnxdefs.proto.files import ModelError
from onnxdefs.rewriting.ranges import opset_ranges


@click.command("opsets")
@click.argument("model")
@options.format_option()
@options.folders_option
def command(model: str, form: str, folders: Sequence[str]) -> None:
    """Find the opsets that a model could declare as it stands, with the same results."""
    with options.refusing(ModelError):
        ranges = opset_ranges(model, registry=options.registry_with(folders))
    if form == "json":
        terminal.print_json({domain: each.to_json() for domain, each in ranges.items()})
        return
    for domain, each in ranges.items():
        terminal.say(f"{domain}: declares {each.declared}, and could declare {each.lowest} to {each.highest}")
        for word, end, limit in (
            ("below", each.lowest, each.lower_limit),
            ("above", each.highest, each.upper_limit),
        ):
            terminal.say(
                f"  not {word} {end}: {limit.location}" if limit.location else f"  not {word} {end}:"
            )
            terminal.say(f"    {limit.reason}")
    if any(each.lower_limit.location or each.upper_limit.location for each in ranges.values()):
        terminal.say("To go further, `onnxdefs convert --opset N` rewrites such nodes.")
