"""A node by itself: its operator exists, and the node fits that operator's schema."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.checker.attributes import attribute_problems
from onnxdefs.checker.repeats import repeated
from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import Path
from onnxdefs.model.nodes import BoundFunction, BoundNode
from onnxdefs.registry.hints import explain_absence
from onnxdefs.reporting.diagnostics import Problem, did_you_mean, listed, printable, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_name


def node_problems(node: BoundNode, setting: Setting) -> list[Problem]:
    form, schema = node.form, node.schema
    if schema and schema.domain not in setting.opsets:  # A function does not inherit the model's imports.
        schema = None
    if not (schema or node.op_type) or not (node.inputs or node.outputs):
        lack = "neither inputs nor outputs" if node.op_type else "no operator name"
        return [Problem("empty-node", f"The node has {lack}.")]
    problems: list[Problem] = []
    for name, attribute in form.listed:
        problems += attribute_problems(attribute, setting, schema is not None and name in schema.attributes)
    if schema is None:
        for name in dict.fromkeys(repeated([name for name, _ in form.listed])):
            problems.append(
                Problem("duplicate-attribute", f"The attribute {quoted(name)} is set more than once.")
            )
        problems += _absence_problems(node, setting)
    else:
        problems += [deprecation(schema)] if schema.deprecated else form.misfits
    return problems


def deprecation(schema: OpSchema) -> Problem:
    message = f"{schema.name} is deprecated from opset {schema.since_version} on."
    hints = [each.note for each in schema.changes]
    if schema.body or (schema.migration.up and schema.migration.up.cases):
        hints.append("`onnxdefs convert` replaces the node.")
    return Problem("deprecated-operator", message, " ".join(hints) or None)


def _absence_problems(node: BoundNode, setting: Setting) -> Iterator[Problem]:
    domain, registry = node.domain, setting.registry
    name = quoted(domain_name(domain))
    if domain not in setting.opsets:
        importer = "model" if setting.function_attributes is None else "function"
        hint = f"add it to the {importer}'s opset_import."
        yield Problem("opset-import", f"The {importer} does not import the domain {name}.", hint)
    elif function := setting.functions.named_by(node):
        yield from _argument_problems(node, function) if setting.is_full else ()
    elif setting.is_full and (overloads := setting.functions.overloads_of(node)):
        wanted = (
            f"overload {quoted(node.proto.overload)}" if node.proto.overload else "form without an overload"
        )
        hint = f"its overloads are {listed(map(quoted, overloads), 'and')}."
        yield Problem("function-call", f"The function {quoted(node.op_type)} has no {wanted}.", hint)
    elif domain in registry.domains and node.op_type in registry.domain(domain).withdrawn:
        message = f"{printable(node.op_type)} was an experiment that ONNX withdrew; the node is not checked."
        added = registry.addition(node.op_type, setting.opsets[domain], domain)
        yield Problem("experimental-operator", message, added and added.hint())
    elif setting.closed_domains is None or domain in setting.closed_domains:
        yield Problem(
            "unknown-operator", *explain_absence(registry, node.op_type, setting.opsets[domain], domain)
        )
    elif domain in registry.domains:  # A later release of the vendor's may have the operator.
        message, guess = explain_absence(registry, node.op_type, setting.opsets[domain], domain)
        problem = Problem("unknown-domain", f"{message} Its nodes are not checked.", guess)
        setting.findings.add(Path().named("domain", domain_name(domain)), problem)
    else:
        message = f"No schemas are loaded for the domain {name}, so its nodes are not checked."
        added = registry.addition(node.op_type, setting.opsets[domain], domain)
        hint = (
            added.hint() if added else "give a folder of its schemas with --schemas, or with Registry.load."
        )
        setting.findings.add(
            Path().named("domain", domain_name(domain)), Problem("unknown-domain", message, hint)
        )


def _argument_problems(node: BoundNode, function: BoundFunction) -> Iterator[Problem]:
    declared = function.attribute_names if node.form.listed else ()
    for name, _ in node.form.listed:
        if name and name not in declared:
            message = f"The function {quoted(node.op_type)} declares no attribute {quoted(name)}."
            yield Problem("unknown-attribute", message, did_you_mean(name, declared))
