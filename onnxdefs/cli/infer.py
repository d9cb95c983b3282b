"""`onnxdefs infer`"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from itertools import groupby

import click

from onnxdefs.cli import options, terminal
from onnxdefs.cli.rewrite import rewriting
from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.skimming import skim
from onnxdefs.reporting.diagnostics import as_text, counted, printable
from onnxdefs.schema.domains import domain_name
from onnxdefs.shape_inference.annotating import annotate, withheld_shapes
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.declarations import Trust
from onnxdefs.shape_inference.listing import Limits, Row, ends_of, limits_of, rows_of, spelled
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values.unknown import UNKNOWN


@click.command("infer")
@click.argument("model")
@options.runtime_option
@options.size_options
@click.option("--trust-defaults", is_flag=True, help="Take an input's default value as a constant.")
@click.option("--all", "is_nested", is_flag=True, help="List the values in subgraphs and function calls too.")
@options.output_option("Write the model with its types here, instead of printing them. - is standard output.")
@options.format_option()
@options.folders_option
def command(
    model: str,
    runtime: str | None,
    dims: Dims,
    shapes: Shapes,
    trust_defaults: bool,
    is_nested: bool,
    output: str | None,
    form: str,
    folders: Sequence[str],
) -> None:
    """Infer the type and shape of every value in a model."""
    registry, findings = options.registry_with(folders, runtime), Findings()
    with rewriting(model, output) if output is not None else nullcontext() as files:
        with options.refusing(ValueError):
            proto = files.read() if files else skim(model)
            bound = BoundModel(proto, registry, model)
            bindings = bind_sizes(proto.graph, dims, shapes)
            walk = walk_model(bound, findings, bindings, Trust(trust_defaults, overrules=True))
        if files:
            annotate(walk)
            written = files.write(proto)
        rows = list(rows_of(walk, bound.graph, is_nested))
        limits = limits_of(rows)
        if form == "json":
            diagnostics = [found.to_json() for found in findings.diagnostics]
            values, data_dims = list(map(_entry, rows)), [each._asdict() for each in limits]
            fields = {"values": values, "data_dims": data_dims, "diagnostics": diagnostics}
            terminal.print_json(_overview(bound, walk) | fields)
        else:
            if files:
                terminal.say(written)
            else:
                _print_rows(rows, limits)
            terminal.print_findings(findings.diagnostics, model)
        if files and (withheld := withheld_shapes(walk)):
            cause = "a branch that need not run does not fit them, and a runtime would refuse it"
            terminal.say(f"note: No shape was added to {counted(len(withheld), 'value')}: {cause}.", err=True)
        if files and findings.errors:
            errors = counted(len(findings.errors), "error")
            warning = f"warning: The model was written although it has {errors}; some types may be missing."
            terminal.say(warning, err=True)
    raise SystemExit(terminal.FINDINGS if findings.errors else 0)


def _print_rows(rows: Iterable[Row], limits: Iterable[Limits]) -> None:
    for location, group in groupby(rows, key=lambda row: row.location):
        if location:
            terminal.say("", location)
        cells = [(row.name, row.source, str(row.known)) for row in group]
        terminal.print_table(cells, ("value", "from", "type"))
    for name, least, most in limits:
        span = f"at least {least}" if most is None else f"from {least} to {most}"
        terminal.say(printable(f"{name} depends on the data, and is {span}."))


def _overview(model: BoundModel, walk: Walk) -> dict[str, object]:
    inputs, outputs = ends_of(walk, model.graph)
    used = Counter(
        (as_text(domain_name(node.domain)), as_text(node.op_type), node.schema and node.schema.since_version)
        for _, node in model.walk()
    )
    return {
        "ir_version": model.proto.ir_version,
        "opsets": {as_text(domain_name(domain)): opset for domain, opset in model.opsets.items()},
        "operators": [
            {"domain": domain, "name": name, "version": version, "count": count}
            for (domain, name, version), count in used.most_common()
        ],
        "inputs": list(map(_entry, inputs)),
        "outputs": list(map(_entry, outputs)),
    }


def _entry(row: Row) -> dict[str, object]:
    known = row.known
    shape = None if known.shape is UNKNOWN else list(map(spelled, known.shape))
    entry: dict[str, object] = {
        "name": row.name,
        "from": row.source,
        "type": known.type_string,
        "shape": shape,
        "text": str(known),
    }
    return entry | {"location": row.location} if row.location else entry
