"""`onnxdefs compare`"""

from __future__ import annotations

import sys
from collections.abc import Sequence

import click

from onnxdefs.cli import comparing, options, terminal
from onnxdefs.proto.files import ModelError
from onnxdefs.proto.skimming import skim
from onnxdefs.shape_inference.bindings import Dims, Shapes


@click.command("compare")
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@comparing.comparison_options
@options.size_options
@click.option(
    "--backend",
    metavar="NAME",
    default="onnxruntime",
    help="What runs them: onnxruntime, opencv, openvino, reference, or the name of a module.",
)
@options.folders_option
def command(
    first: str,
    second: str,
    inputs: str | None,
    tolerance: float | None,
    dims: Dims,
    shapes: Shapes,
    backend: str,
    python: str | None,
    folders: Sequence[str],
) -> None:
    """Run two models on the same inputs, and name the first node at which they part.

    Exit status 1 if they differ, and 2 if the runs show nothing. It needs the extra `run`.
    """
    if inputs and (dims or shapes):
        raise click.UsageError("--dim and --shape are for made-up inputs, and do not go with --inputs.")
    with comparing.refusing("compare"), options.refusing(ModelError):
        from onnxdefs.conformance.comparison import ComparisonWishes, Contender, compare
        from onnxdefs.running import Backend

        a, b = (
            Contender(skim(path), path, path, Backend(backend, python or sys.executable))
            for path in (first, second)
        )
        found = compare(
            a, b, options.registry_with(folders), ComparisonWishes(inputs, dims, shapes, tolerance)
        )
    terminal.say(*comparing.report(found))
    raise SystemExit(comparing.status(found))
