"""A node by itself: its operator exists, and the node fits that operator's schema."""

from __future__ import annotations

from collections.abc import Iterator

from onnxdefs.checker.attributes import attribute_problems
from onnxdefs.checker.setting import Setting
from onnxdefs.model.findings import Path
from onnxdefs.model.functions import call_key
from onnxdefs.model.signature import Signature
from onnxdefs.proto import NodeProto
from onnxdefs.registry.hints import explain_absence
from onnxdefs.reporting.diagnostics import Problem, printable, quoted
from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import domain_key, domain_name


def node_problems(node: NodeProto, signature: Signature | None, setting: Setting) -> Iterator[Problem]:
    schema = signature.schema if signature else None
    if not node.op_type or not (node.input or node.output):
        lack = "neither inputs nor outputs" if node.op_type else "no operator name"
        yield Problem("empty-node", f"The node has {lack}.")
        return
    attributes = node.attribute[:]
    for attribute in attributes:
        yield from attribute_problems(
            attribute, setting, bool(schema and attribute.name in schema.attributes)
        )
    if signature is None:
        names = [attribute.name for attribute in attributes]
        for name in dict.fromkeys(repeated(names)):
            yield Problem("duplicate-attribute", f"The attribute {quoted(name)} is set more than once.")
        yield from _absence_problems(node, setting)
    elif signature.schema.deprecated:
        yield deprecation(signature.schema)
    else:
        yield from signature.check_node(node)


def deprecation(schema: OpSchema) -> Problem:
    message = f"{schema.name} is deprecated from opset {schema.since_version} on."
    return Problem("deprecated-operator", message, " ".join(each.note for each in schema.changes) or None)


def repeated(names: list[str]) -> Iterator[str]:
    """Each name, whenever it occurs again."""
    seen: set[str] = set()
    for name in names:
        if name in seen:
            yield name
        seen.add(name)


def _absence_problems(node: NodeProto, setting: Setting) -> Iterator[Problem]:
    domain, registry = domain_key(node.domain), setting.registry
    name = quoted(domain_name(domain))
    if domain not in setting.opsets:
        importer = "model" if setting.function_attributes is None else "function"
        hint = f"add it to the {importer}'s opset_import."
        yield Problem("opset-import", f"The {importer} does not import the domain {name}.", hint)
    elif call_key(node) in setting.functions:
        return
    elif domain in registry.domains and node.op_type in registry.domain(domain).withdrawn:
        message = f"{printable(node.op_type)} was an experiment that ONNX withdrew; the node is not checked."
        yield Problem("experimental-operator", message)
    elif setting.closed_domains is None or domain in setting.closed_domains:
        yield Problem(
            "unknown-operator", *explain_absence(registry, node.op_type, setting.opsets[domain], domain)
        )
    else:
        message = f"No schemas are loaded for the domain {name}, so its nodes are not checked."
        hint = "give a folder of its schemas with --schemas, or with Registry.load."
        setting.findings.add(
            Path().named("domain", domain_name(domain)), Problem("unknown-domain", message, hint)
        )
