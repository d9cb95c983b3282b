"""`onnxdefs accepts`"""

from __future__ import annotations

from collections.abc import Sequence

import click

from onnxdefs.cli import options, terminal
from onnxdefs.proto.files import ModelError
from onnxdefs.shape_inference.bindings import BindingError, Dims, Shapes
from onnxdefs.shape_inference.sizes.acceptance import Acceptance, SizeCondition, accepts


@click.command("accepts")
@click.argument("model")
@options.runtime_option
@options.size_options
@options.format_option()
@options.folders_option
def command(
    model: str, runtime: str | None, dims: Dims, shapes: Shapes, form: str, folders: Sequence[str]
) -> None:
    """Say which input sizes a model accepts, or whether it accepts the given ones."""
    with options.refusing(ModelError), options.refusing(BindingError):
        found = accepts(model, dims=dims, shapes=shapes, registry=options.registry_with(folders, runtime))
    if form == "json":
        terminal.print_json(found.to_json())
    else:
        _print_conditions(found)
        terminal.print_findings(found.errors, model)
        if dims or shapes:
            _print_verdict(found)
    raise SystemExit(0 if found.ok else terminal.FINDINGS)


def _print_conditions(found: Acceptance) -> None:
    if found.conditions:
        _print_rows(found.conditions)
    elif not found.errors:
        is_sure = not (found.gaps or found.conditional or found.premises)
        terminal.say("Any sizes from 1 up meet the rules." if is_sure else "No condition was found.")
    if found.premises:
        terminal.say("", "Premises of the formulas, without which the model may run all the same:")
        _print_rows(found.premises, "  ")
    if found.conditional:
        terminal.say("", "Only where a branch or loop runs:")
        _print_rows(found.conditional, "  ")
    if found.gaps:
        terminal.say("", "Not worked out:")
        for reason, location in found.gaps:
            terminal.say(f"  {location}", f"    {reason}")


def _print_verdict(found: Acceptance) -> None:
    if found.ok and (found.gaps or found.conditional):
        where = "at what was not worked out" if found.gaps else "in a branch or loop"
        terminal.say("", f"The given sizes break no known condition, but may still fail {where}.")
    elif found.ok:
        terminal.say("", "The given sizes meet the conditions.")
    elif found.failed:
        lenient = "The model may run at the given sizes, but they break a premise of its formulas:"
        terminal.say("", lenient if found.only_premises_fail else "The given sizes break:")
        _print_rows(found.failed, "  ")
        if found.nearest:
            sizes = ", ".join(f"{name}={size}" for name, size in found.nearest.items())
            terminal.say(f"The nearest sizes that meet the conditions: {sizes}")


def _print_rows(conditions: Sequence[SizeCondition], indent: str = "") -> None:
    terminal.print_table([(f"{indent}{each.text}    ", each.location) for each in conditions])
