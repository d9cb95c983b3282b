"""`onnxdefs show`"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

import click

from onnxdefs.authoring.resolved import resolve
from onnxdefs.cli import options, terminal
from onnxdefs.cli.plain_text import plain_text
from onnxdefs.cli.runtime_facts import support
from onnxdefs.cli.sections import Entry, print_section
from onnxdefs.generators.export import schema_to_json
from onnxdefs.registry import Registry
from onnxdefs.registry.names import known_as_hint, resolve_operator
from onnxdefs.reporting.diagnostics import listed, quoted
from onnxdefs.schema import OpSchema, SchemaError, rule_code
from onnxdefs.schema.behaviour import Requirement
from onnxdefs.schema.domains import domain_name
from onnxdefs.schema.naming import other_names
from onnxdefs.values.typestrings import compact

_LABEL = re.compile(r"(.+)-([0-9]{1,9})")


@click.command("show")
@click.argument("operator", metavar="OP")
@click.option("--opset", type=int, help="The opset of the operator's domain. The default is the latest.")
@click.option("--domain", help="The domain. The default is the first one that has the operator.")
@click.option("--resolved", is_flag=True, help="Print the one YAML file that `extends` and `use` add up to.")
@options.runtime_option
@options.format_option()
@options.folders_option
def command(
    operator: str,
    opset: int | None,
    domain: str | None,
    resolved: bool,
    runtime: str | None,
    form: str,
    folders: Sequence[str],
) -> None:
    """Show one version of an operator, such as Conv, Conv-11 or com.microsoft.Attention."""
    if resolved and form == "json":
        raise click.UsageError("--resolved prints YAML, and the JSON is resolved already.")
    registry = options.registry_with(folders, runtime)
    if label := _LABEL.fullmatch(operator):
        if opset is not None:
            raise click.UsageError("Give the version either after the name or with --opset.")
        operator, opset = label[1], int(label[2])
    schema = _schema_named(registry, operator, opset, domain)
    if resolved:
        terminal.say(*resolve(schema).text.removesuffix("\n").split("\n"))
        return
    if form == "json":
        terminal.print_json(schema_to_json(schema))
        return
    remarks = [domain_name(schema.domain), schema.category, *["deprecated"] * schema.deprecated]
    click.echo(terminal.styled(f"{schema.label} ({', '.join(remarks)})", bold=True))
    terminal.say(*plain_text(f"{schema.summary}\n\n{schema.description}").split("\n"))
    for title, entries in (*_signature(schema), *_behaviour(schema)):
        print_section(title, entries)
    if registry.runtime:
        print_section(f"On {registry.runtime.label}", support(registry.runtime, schema, opset))
    versions = listed(registry.versions(schema.name, schema.domain), "and")
    terminal.say("", f"Versions: {versions}. Defined in {terminal.nearby(schema.file)}")


def _schema_named(registry: Registry, name: str, opset: int | None, domain: str | None) -> OpSchema:
    try:
        op_type, home = resolve_operator(registry, name, domain)
        return registry.get_schema(op_type, opset, home)
    except SchemaError:
        if registry.domains_with(name.rpartition(".")[2]) or not (hint := known_as_hint(registry, name)):
            raise
    raise SchemaError(f"There is no operator {quoted(name)}; {hint}")


def _signature(schema: OpSchema) -> Iterator[tuple[str, Iterable[Entry]]]:
    yield "Known as", ((line,) for line in other_names(schema))
    yield "Inputs", (_input(schema, each) for each in schema.inputs)
    yield "Outputs", (_output(schema, each) for each in schema.outputs)
    yield "Attributes", map(_attribute, schema.attributes.values())
    types = ((each.type_param_str, compact(each.allowed_type_strs)) for each in schema.type_constraints)
    yield "Types", ((f"{name}: {', '.join(allowed)}",) for name, allowed in types)


def _behaviour(schema: OpSchema) -> Iterator[tuple[str, Iterable[Entry]]]:
    yield "Steps", ((f"{name} = {step.text}",) for name, step in schema.rules.let.items())
    yield "Rules", (_rule(schema, each) for each in schema.rules.require)
    yield "Changes", ((plain_text(change.note),) for change in schema.changes)


def _input(schema: OpSchema, formal: OpSchema.FormalParameter) -> Entry:
    pattern = schema.rules.patterns.get(formal.name)
    return f"{formal} {pattern.text if pattern else ''}", plain_text(formal.description)


def _output(schema: OpSchema, formal: OpSchema.FormalParameter) -> Entry:
    rules = schema.rules.outputs.get(formal.name, {})
    return (
        str(formal),
        plain_text(formal.description),
        *(f"{key}: {rule.text}" for key, rule in rules.items()),
    )


def _attribute(attribute: OpSchema.Attribute) -> Entry:
    choices = (f"{value}: {plain_text(meaning)}" for value, meaning in attribute.values.items())
    default = f"default: {attribute.computed_default.text}" if attribute.computed_default else ""
    return str(attribute), plain_text(attribute.description), default, *choices


def _rule(schema: OpSchema, rule: Requirement) -> Entry:
    hint = f"hint: {rule.hint.text}" if rule.hint else ""
    return rule_code(schema, rule.id), rule.that.text, f"{rule.severity}: {rule.message.text}", hint
