"""`onnxdefs diff`"""

from __future__ import annotations

from collections.abc import Sequence

import click

from onnxdefs.authoring.diff.differences import OperatorDiff
from onnxdefs.authoring.diff.queries import diff, diff_opsets
from onnxdefs.cli import options, terminal
from onnxdefs.proto.files import ModelError
from onnxdefs.registry.names import resolve_operator

_MARKS = {"added": ("+", "green"), "removed": ("-", "red")}


@click.command("diff", options_metavar="[OPTIONS]")
@click.argument("arguments", nargs=-1, metavar="[OP] A B")
@click.option("--domain", help="The domain. The default is ai.onnx, or the first one that has OP.")
@click.option("--model", help="Compare only the operators that this model uses.")
@options.format_option()
@options.folders_option
def command(
    arguments: Sequence[str], domain: str | None, model: str | None, form: str, folders: Sequence[str]
) -> None:
    """Show what changes from opset A to opset B, for one operator or for all."""
    if len(arguments) not in (2, 3) or not all(each.isdecimal() for each in arguments[-2:]):
        raise click.UsageError("Give two opsets, as in `diff 17 21` or `diff Resize 11 19`.")
    if model and len(arguments) == 3:
        raise click.UsageError("--model picks the operators, so leave OP out.")
    registry, (old, new) = options.registry_with(folders), map(int, arguments[-2:])
    if len(arguments) == 3:
        op_type, home = resolve_operator(registry, arguments[0], domain)
        diffs = [diff(op_type, old, new, home, registry=registry)]
    else:
        with options.refusing(ModelError):
            diffs = diff_opsets(old, new, domain or "", model=model, registry=registry)
    if form == "json":
        terminal.print_json({"from": old, "to": new, "operators": [each.to_json() for each in diffs]})
        return
    for each in diffs:
        _print(each)
    if not diffs:
        terminal.say(f"Nothing changes from opset {old} to opset {new}.")


def _print(changed: OperatorDiff) -> None:
    click.echo(terminal.styled(changed.heading, bold=True))
    for difference in changed.differences:
        mark, colour = _MARKS.get(difference.change, ("~", "yellow"))
        click.echo("  " + terminal.styled(f"{mark} {difference}", colour))
    for note in changed.notes:
        terminal.say(f"  version {note.version}: {' '.join(note.text.split())}")
        if note.alters_result_when:
            click.echo("    " + terminal.styled(f"! alters the result {note.occasion}", "red"))
    for move in changed.migrations:
        terminal.say(f"  convert moves a node {move.direction} across version {move.version}:")
        terminal.say(*(f"    {line}" for line in move.text.split("\n")))
