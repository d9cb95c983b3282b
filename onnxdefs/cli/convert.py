"""`onnxdefs convert`"""

from __future__ import annotations

import re
from collections.abc import Sequence

import click

from onnxdefs.cli import comparing, options, terminal
from onnxdefs.cli.conversion_report import ConversionReport
from onnxdefs.cli.rewrite import rewriting
from onnxdefs.converting import evaluator
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.files import copy_of
from onnxdefs.rewriting.conversion import ConversionError, Request, convert_in_place
from onnxdefs.rewriting.conversion.sizing import fix_sizes, replaces_sizes
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.shape_inference.bindings import BindingError, Dims, Shapes

_UNWRITTEN = "Nothing was written."


def _opsets(given: Sequence[str]) -> dict[str, int]:
    opsets: dict[str, int] = {}
    for text in given:
        if not (found := re.fullmatch(r"(?:(.+)=)?\s*([0-9]{1,9})", text)):
            raise click.BadParameter(f"{text!r} is not an opset, such as 13 or ai.onnx.ml=3.")
        if opsets.setdefault(domain := domain_key(found[1] or ""), int(found[2])) != int(found[2]):
            raise click.BadParameter(f"{domain_name(domain)!r} is given two opsets.")
    return opsets


@click.command("convert")
@click.argument("model")
@options.output_option("Where to write the converted model. - is standard output.", required=True)
@click.option(
    "--opset",
    "opsets",
    metavar="[DOMAIN=]N",
    multiple=True,
    callback=lambda _, __, given: _opsets(given),
    help="The opset to move to. May be repeated for other domains.",
)
@click.option("--standard", is_flag=True, help="Replace the operators that are outside the standard.")
@options.runtime_option
@click.option("--static", is_flag=True, help="Fix every shape, for inputs of the sizes of --dim and --shape.")
@click.option(
    "--fold", is_flag=True, help="Compute what depends on constants alone. It needs the extra `run`."
)
@click.option("--verify", is_flag=True, help="Run both models, and compare. It needs the extra `run`.")
@comparing.comparison_options
@options.size_options
@options.format_option()
@options.folders_option
def command(
    model: str,
    output: str,
    opsets: dict[str, int],
    standard: bool,
    runtime: str | None,
    static: bool,
    fold: bool,
    verify: bool,
    inputs: str | None,
    tolerance: float | None,
    python: str | None,
    dims: Dims,
    shapes: Shapes,
    form: str,
    folders: Sequence[str],
) -> None:
    """Move a model to another opset, to fixed shapes or to a runtime, with the same results.

    With --runtime, make the least change with which that runtime runs it. If a node cannot move, or
    --verify finds other numbers, nothing is written.
    """
    if not (opsets or standard or runtime or static or fold):
        raise click.UsageError("Say where to: give --opset, --standard, --runtime, --static or --fold.")
    if not verify and (inputs or python or tolerance is not None):
        raise click.UsageError("--inputs, --python and --tolerance go with --verify.")
    if not (verify or static) and (dims or shapes):
        raise click.UsageError("--dim and --shape go with --verify or --static.")
    with rewriting(model, output) as files:
        registry, converted = options.registry_with(folders, runtime), files.read()
        original = copy_of(converted) if verify else None  # A pipe cannot be read again.
        try:
            with evaluator(model, fold) as evaluate, options.refusing(BindingError):
                request = Request(opsets, standard, (dims, shapes) if static else None, evaluate)
                summary = convert_in_place(converted, request, registry, model)
        except ConversionError as error:
            if not error.diagnostics:
                raise terminal.Unusable(error.summary) from None
            ConversionReport(f"{error}".split("\n"), refusal=error).print(form, _UNWRITTEN, terminal.FINDINGS)
            raise SystemExit(terminal.FINDINGS) from None
        report = ConversionReport.of(summary, converted, registry)
        for warning in report.warnings if form == "text" else ():
            terminal.say(f"warning: {warning}", err=True)
        if original:
            if static and replaces_sizes(original.graph, shapes):
                fix_sizes(BoundModel(original, registry, model), dims, shapes)
            with comparing.refusing("verify", _UNWRITTEN):
                from onnxdefs.conformance.comparison import ComparisonWishes

                wishes = ComparisonWishes(inputs, dims, shapes, tolerance)
                found = comparing.verified(original, converted, model, registry, python, wishes)
            report = report._replace(lines=[*report.lines, *comparing.report(found)])
            if status := comparing.status(found):
                report.print(form, _UNWRITTEN, status)
                raise SystemExit(status)
        written = files.write(converted)
        report.print(form, written, files=files.paths(converted))
