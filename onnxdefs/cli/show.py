"""`onnxdefs show`"""

from __future__ import annotations

import textwrap
from collections.abc import Iterator, Sequence

import click

from onnxdefs.cli import options, terminal
from onnxdefs.registry.names import resolve_operator
from onnxdefs.reporting.diagnostics import listed
from onnxdefs.schema import OpSchema, rule_code
from onnxdefs.schema.domains import domain_name
from onnxdefs.tooling.generate.export import schema_to_json
from onnxdefs.values.typestrings import compact

_WIDTH = 100


@click.command("show")
@click.argument("operator", metavar="OP")
@click.option("--opset", type=int, help="The opset of the operator's domain. The default is the latest.")
@click.option("--domain", help="The domain. The default is the first one that has the operator.")
@options.runtime_option
@options.format_option()
@options.folders_option
def command(
    operator: str,
    opset: int | None,
    domain: str | None,
    runtime: str | None,
    form: str,
    folders: Sequence[str],
) -> None:
    """Show one version of an operator, such as Conv or com.microsoft.Attention."""
    registry = options.registry_with(folders, runtime)
    op_type, home = resolve_operator(registry, operator, domain)
    schema = registry.get_schema(op_type, opset, home)
    if form == "json":
        terminal.print_json(schema_to_json(schema))
        return
    remarks = [domain_name(schema.domain), schema.category, *["deprecated"] * schema.deprecated]
    click.echo(terminal.styled(f"{schema.label} ({', '.join(remarks)})", bold=True))
    terminal.say(*f"{schema.summary}\n\n{schema.description}".split("\n"))
    for title, entries in _sections(schema):
        if entries:
            click.echo("\n" + terminal.styled(title, bold=True))
        for head, *remarks in entries:
            terminal.say(*_wrapped(head, 2, 6))
            for remark in filter(None, remarks):
                terminal.say(*_wrapped(remark, 6, 6))
    versions = listed(registry.versions(schema.name, schema.domain), "and")
    terminal.say("", f"Versions: {versions}. Defined in {terminal.nearby(schema.file)}")


def _sections(schema: OpSchema) -> Iterator[tuple[str, list[tuple[str, ...]]]]:
    patterns = {name: f"  {rule.text}" for name, rule in schema.rules.patterns.items()}
    yield "Inputs", [(f"{each}{patterns.get(each.name, '')}", each.description) for each in schema.inputs]
    yield "Outputs", [(str(each), each.description) for each in schema.outputs]
    yield (
        "Attributes",
        [
            (str(each), each.description, *(f"{value}: {meaning}" for value, meaning in each.values.items()))
            for each in schema.attributes.values()
        ],
    )
    yield (
        "Types",
        [
            (f"{c.type_param_str}: {', '.join(compact(c.allowed_type_strs))}",)
            for c in schema.type_constraints
        ],
    )
    yield "Rules", [(rule_code(schema, rule.id), rule.that.text) for rule in schema.rules.require]
    yield "Changes", [(change.note,) for change in schema.changes]


def _wrapped(text: str, first: int, later: int) -> list[str]:
    return textwrap.wrap(
        " ".join(text.split()), _WIDTH, initial_indent=" " * first, subsequent_indent=" " * later
    )
