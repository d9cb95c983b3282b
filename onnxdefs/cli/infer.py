"""`onnxdefs infer`"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import nullcontext

import click

from onnxdefs.cli import options, terminal
from onnxdefs.cli.rewrite import rewriting
from onnxdefs.model.findings import Findings
from onnxdefs.model.nodes import BoundGraph
from onnxdefs.model.reading import BoundModel
from onnxdefs.model.scopes import Values
from onnxdefs.proto.skimming import skim
from onnxdefs.proto.value_types import dim_param
from onnxdefs.reporting.diagnostics import as_text, counted
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.models import annotate, walk_model
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import ValueType


@click.command("infer")
@click.argument("model")
@options.runtime_option
@options.size_options
@click.option("--trust-defaults", is_flag=True, help="Take an input's default value as a constant.")
@options.output_option("Write the model with its types here, instead of printing them. - is standard output.")
@options.format_option()
@options.folders_option
def command(
    model: str,
    runtime: str | None,
    dims: Dims,
    shapes: Shapes,
    trust_defaults: bool,
    output: str | None,
    form: str,
    folders: Sequence[str],
) -> None:
    """Infer the type and shape of every value in a model."""
    registry, findings = options.registry_with(folders, runtime), Findings()
    with rewriting(model, output) if output is not None else nullcontext() as files:
        with options.refusing(ValueError):
            proto = files.read() if files else skim(model)
            bound = BoundModel(proto, registry)
            walk = walk_model(bound, findings, bind_sizes(proto.graph, dims, shapes), Trust(trust_defaults))
        if files:
            annotate(walk)
            written = files.write(proto)
        rows = _rows(bound.graph, walk.values_in(bound.graph))
        if form == "json":
            diagnostics = [found.to_json() for found in findings.diagnostics]
            terminal.print_json({"values": [_entry(*row) for row in rows], "diagnostics": diagnostics})
        else:
            if files:
                terminal.say(written)
            else:
                terminal.print_table(
                    [(name, source, str(known)) for name, source, known in rows], ("value", "from", "type")
                )
            terminal.print_findings(findings.diagnostics, model)
        if files and findings.errors:
            errors = counted(len(findings.errors), "error")
            warning = f"warning: The model was written although it has {errors}; some types may be missing."
            terminal.say(warning, err=True)
    raise SystemExit(terminal.FINDINGS if findings.errors else 0)


def _rows(graph: BoundGraph, values: Values) -> Iterator[tuple[str, str, ValueType]]:
    stored = {tensor.name for tensor in graph.proto.initializer}
    sources = [(info.name, "input") for info in graph.proto.input if info.name not in stored]
    sources += [(name, node.op_type) for node in graph.nodes for name in node.outputs if name]
    return ((as_text(name), as_text(source), values.type_of(name)) for name, source in sources)


def _entry(name: str, source: str, known: ValueType) -> dict[str, object]:
    shape = (
        None
        if known.shape is UNKNOWN
        else [dim if type(dim) is int else dim_param(dim) for dim in known.shape]
    )
    return {"name": name, "from": source, "type": known.type_string, "shape": shape}
