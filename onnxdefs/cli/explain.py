"""`onnxdefs explain`"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import click
import yaml

from onnxdefs.authoring.explanations import Evaluation, steps_of
from onnxdefs.cli import options, terminal
from onnxdefs.cli.sections import Entry, print_section
from onnxdefs.drawing.examples import read_example
from onnxdefs.generators.export import plain_data
from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto.skimming import skim
from onnxdefs.registry import Registry
from onnxdefs.registry.names import resolve_operator
from onnxdefs.registry.runtimes import open_runtime
from onnxdefs.reporting.codes import CODES, GROUPS
from onnxdefs.reporting.diagnostics import as_text, did_you_mean, listed, quoted
from onnxdefs.rules.program import program_of
from onnxdefs.schema import OpSchema, rule_code
from onnxdefs.schema.behaviour import Requirement, Snippet
from onnxdefs.schema.runtimes import Runtime
from onnxdefs.shape_inference.bindings import Dims, Shapes, bind_sizes
from onnxdefs.shape_inference.frames import TypedNode
from onnxdefs.shape_inference.models import walk_model


@click.command("explain")
@click.argument("code")
@click.argument("model", required=False)
@click.option("--node", help="A node of MODEL: its name, an output's name, or its index in the main graph.")
@click.option(
    "--opset", type=int, help="Without MODEL, the opset. The default is the last that has the rule."
)
@options.runtime_option
@options.size_options
@options.folders_option
def command(
    code: str,
    model: str | None,
    node: str | None,
    opset: int | None,
    runtime: str | None,
    dims: Dims,
    shapes: Shapes,
    folders: Sequence[str],
) -> None:
    """Say what a code such as dim-mismatch means, or show the rule behind one such as Conv/channels.

    With MODEL, it shows the value of each step for a node. The default is the first node with that finding.
    """
    if (node is not None or dims or shapes) and not model:
        raise click.UsageError("--node, --dim and --shape need a model.")
    if model and opset is not None:
        raise click.UsageError("The model gives the opset, so leave --opset out.")
    registry = options.registry_with(folders, runtime)
    subject, slash, rule_id = code.rpartition("/")
    if subject in registry.runtimes or (registry.runtime and subject == registry.runtime.name):
        own = registry.runtime if registry.runtime and registry.runtime.name == subject else None
        _explain_runtime(own or open_runtime(registry.runtimes[subject]), rule_id)
        return
    schemas = _schemas_with(registry, subject, rule_id) if slash else []
    if not slash and code not in CODES:
        hint = did_you_mean(code, CODES) or "a rule's code is written Operator/rule-id."
        raise terminal.Unusable(f"There is no code {quoted(code)}; {hint}")
    code = rule_code(schemas[0], rule_id) if schemas else code
    typed = _find_node(registry, model, node, code, dims, shapes) if model else None
    if not schemas:
        _explain_code(code, typed)
    elif typed:
        _explain_rule(_schema_of(typed, schemas, code), rule_id, schemas, registry, typed)
    else:
        _explain_rule(_schema_at(registry, schemas, opset, code), rule_id, schemas, registry, None)


def _schemas_with(registry: Registry, operator: str, rule_id: str) -> list[OpSchema]:
    """The versions that have a rule. Of namesakes in several domains, the first with that rule counts."""
    op_type, domain = resolve_operator(registry, operator)
    registry.get_schema(op_type, None, domain)  # It refuses an unknown operator, with a hint.
    histories = [registry.history(op_type, home) for home in registry.domains_with(operator) or [domain]]
    for history in histories:
        if found := [each for each in history if any(rule.id == rule_id for rule in each.rules.require)]:
            return found
    known = dict.fromkeys(rule.id for schema in histories[0] for rule in schema.rules.require)
    hint = did_you_mean(rule_id, known) or f"it has {listed(known, 'and') if known else 'none'}."
    raise terminal.Unusable(f"{op_type} has no rule {quoted(rule_id)}; {hint}")


def _schema_at(registry: Registry, schemas: Sequence[OpSchema], opset: int | None, code: str) -> OpSchema:
    schema = schemas[-1] if opset is None else registry.get_schema(schemas[0].name, opset, schemas[0].domain)
    if schema not in schemas:
        raise terminal.Unusable(f"{schema.label} has no rule {code}; {_versions(schemas)}.")
    return schema


def _schema_of(typed: TypedNode, schemas: Sequence[OpSchema], code: str) -> OpSchema:
    schema = typed.node.schema
    if schema is None or schema not in schemas:
        raise terminal.Unusable(f"{typed.node.path} has no rule {code}; {_versions(schemas)}.")
    return schema


def _versions(schemas: Sequence[OpSchema]) -> str:
    return f"it is in {listed((each.label for each in schemas), 'and')}"


def _find_node(
    registry: Registry, path: str, wish: str | None, code: str, dims: Dims, shapes: Shapes
) -> TypedNode:
    findings = Findings()
    with options.refusing(ValueError):
        model = BoundModel(skim(path), registry)
        walk = walk_model(model, findings, bind_sizes(model.proto.graph, dims, shapes), keeps_nodes=True)
    places = {each.location for each in findings.diagnostics if each.code == code}
    # A node in a loop is met several times, and the last of them counts.
    met = list({str(each.frame.path(each.node.path)): each for each in walk.typed}.items())
    at_fault = [each for place, each in met if place in places]
    if wish is None:
        if not at_fault:
            raise terminal.Unusable(
                f"Inference gives no node of {path} the finding {code}; name one with --node."
            )
        return at_fault[0]
    candidates = [*at_fault, *(each for _, each in met)]
    for is_meant in (
        lambda node: node.name == wish,
        lambda node: wish in node.outputs,
        lambda node: str(node.index) == wish and node.place is model.graph.place,
    ):
        if typed := next((each for each in candidates if is_meant(each.node)), None):
            return typed
    hint = did_you_mean(wish, (as_text(each.node.name) for each in candidates if each.node.name))
    raise terminal.Unusable(f"{path} has no node {quoted(wish)}{f'; {hint}' if hint else '.'}")


def _explain_code(code: str, typed: TypedNode | None) -> None:
    group = next(title for title, codes in GROUPS.items() if code in codes)
    click.echo(terminal.styled(f"{code} ({CODES[code].severity}, {group.lower()})", bold=True))
    terminal.say(CODES[code].meaning)
    if typed and (schema := typed.node.schema):
        outputs = (rule for rules in schema.rules.outputs.values() for rule in rules.values())
        operands = [each.that for each in schema.rules.require]
        _print_values(typed, [*outputs, *operands], with_inputs=True)


def _explain_rule(
    schema: OpSchema, rule_id: str, versions: Sequence[OpSchema], registry: Registry, typed: TypedNode | None
) -> None:
    rule = next(each for each in schema.rules.require if each.id == rule_id)
    click.echo(terminal.styled(f"{rule_code(schema, rule.id)} ({rule.severity}, {schema.label})", bold=True))
    print_section("Rule", _rule_entries(rule))
    steps = [(step.name, step.definition) for step in steps_of(schema, [rule.that])]
    print_section("Steps", [(f"{name} = {text.text}", _place(text)) for name, text in steps if text])
    if typed:
        _print_values(typed, [rule.that])
    else:
        _print_example(rule, [schema, *versions], registry)
    terminal.say("", f"{_versions(versions).replace('it is', 'The rule is', 1)}.")


def _rule_entries(rule: Requirement) -> Iterator[Entry]:
    yield rule.that.text, _place(rule.that)
    yield (f"message: {rule.message.text}",)
    if rule.hint:
        yield (f"hint: {rule.hint.text}",)


def _place(snippet: Snippet) -> str:
    return f"{terminal.nearby(snippet.file)}:{snippet.line}"


def _print_example(rule: Requirement, schemas: Sequence[OpSchema], registry: Registry) -> None:
    examples = ((schema, each) for schema in schemas for each in schema.examples)
    for schema, example in ((schema, each) for schema, each in examples if each.get("breaks") == rule.id):
        parts = {key: plain_data(example[key]) for key in ("attributes", "inputs") if key in example}
        entries = [
            (f"{name}: {yaml.safe_dump([value], default_flow_style=True, sort_keys=False).strip()[1:-1]}",)
            for part in parts.values()
            if isinstance(part, dict)
            for name, value in part.items()
        ]
        print_section(f"An example that breaks it: {example['title']}", entries)
        with options.refusing(ValueError, TypeError):
            read = read_example(schema, example, registry)
        own = next(each for each in schema.rules.require if each.id == rule.id)
        if not read.node.form.misfits:
            print_section("Its values", _values(Evaluation(read.node.form, read.inputs), [own.that]))
        return


def _print_values(typed: TypedNode, rules: Sequence[Snippet], with_inputs: bool = False) -> None:
    title = f"Values for {typed.frame.path(typed.node.path)}"
    if misfits := typed.form.misfits:
        print_section(title, [("Its rules do not run.", *(each.message for each in misfits))])
        return
    evaluation = Evaluation(typed.form, typed.inputs)
    print_section(title, _operands(evaluation, rules) if with_inputs else _values(evaluation, rules))


def _values(evaluation: Evaluation, rules: Sequence[Snippet]) -> Iterator[Entry]:
    for step in steps_of(evaluation.schema, rules):
        yield (f"{step.name} = {evaluation.value(step.name)}",)
    for rule in rules:
        yield (f"so `{rule.text}` is {evaluation.value(rule.text)}",)


def _operands(evaluation: Evaluation, rules: Sequence[Snippet]) -> Iterator[Entry]:
    """The inputs with their patterns, and all that the rules read."""
    schema = evaluation.schema
    inputs = dict(zip(program_of(schema).input_names, schema.inputs, strict=True))
    for name, formal in inputs.items():
        pattern = schema.rules.patterns.get(formal.name)
        yield f"{name} = {evaluation.value(name)}", f"must match {pattern.text}" if pattern else ""
    for step in steps_of(schema, rules):
        if step.name not in inputs:
            yield (f"{step.name} = {evaluation.value(step.name)}",)


def _explain_runtime(runtime: Runtime, rule_id: str) -> None:
    if (code := runtime.code(rule_id)) not in runtime.codes:
        hint = did_you_mean(code, runtime.codes)
        raise terminal.Unusable(f"There is no code {quoted(code)}{f'; {hint}' if hint else '.'}")
    click.echo(terminal.styled(code, bold=True))
    if rule_id in runtime.refuse:
        terminal.say(
            f"{runtime.name} refuses a model with the warning {rule_id}.", f"hint: {runtime.refuse[rule_id]}"
        )
    for terms in (terms for entries in runtime.terms.values() for terms in entries):
        for limit in (each for each in terms.limits if each.rule.id == rule_id):
            steps = ((f"{name} = {text.text}", _place(text)) for name, text in terms.let.items())
            title = f"Rule for {terms.operator.text if terms.operator else 'every node'}"
            during = f", in {runtime.span(limit.releases)}" if runtime.release else ""
            print_section(title + during, [*_rule_entries(limit.rule), *steps])
