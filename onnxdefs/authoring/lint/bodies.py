"""The operators that a function body uses, against their schemas at each opset that it targets."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from onnxdefs.authoring.lint.analysis import place_of
from onnxdefs.bodies.building import body_opsets, body_program
from onnxdefs.bodies.emitter import find_operator
from onnxdefs.model.signature import Signature
from onnxdefs.registry import Registry
from onnxdefs.registry.hints import explain_absence
from onnxdefs.reporting.diagnostics import Diagnostic, Problem
from onnxdefs.rules import tree
from onnxdefs.rules.bodies import OperatorCall, Undecided
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.domains import domain_key, domain_name
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import OverBudget, RuleFault, Violation


def lint_body(schema: OpSchema, registry: Registry) -> Iterator[Diagnostic]:
    if schema.body is None:
        return
    source = schema.body.source
    for name, opset in schema.body.imports.items():
        if (domain := registry.domains.get(name)) and opset > domain.max_version:
            message = (
                f"The body imports opset {opset} of {domain_name(name)}, which ends at {domain.max_version}."
            )
            yield Problem("bad-body", message).in_file(source.file, source.line, source.column)
    for call in schema._once(body_program).calls:
        callee = find_operator(registry, body_opsets(schema, schema.body.opsets[0]), call.op_type)
        if callee and not call.guards and (callee.domain, callee.label) == (schema.domain, schema.label):
            message = f"The body of {schema.label} always calls {schema.label} again, so it never ends."
            hint = "for another domain's operator of this name, put that domain in front."
            yield Problem("bad-body", message, hint).in_file(*place_of(source, call.node))
        for opset in schema.body.opsets:
            opsets = body_opsets(schema, opset)
            if faults := call_faults(call, source, opset, opsets, registry, "bad-body"):
                yield from faults
                break


def call_faults(
    call: OperatorCall, source: Snippet, opset: int, opsets: Mapping[str, int], registry: Registry, code: str
) -> list[Diagnostic]:
    """Those of one use of an operator, in a text that is built for `opset`."""
    problems = _problems(call, registry, opsets) if _is_reachable(call, opset) else []
    return [Problem(code, each.message, each.hint).in_file(*place_of(source, call.node)) for each in problems]


def _is_reachable(call: OperatorCall, opset: int) -> bool:
    """Whether the call can run, with nothing known but the opset."""
    for test, holds in call.guards:
        try:
            if truth(test(Scope({"opset": opset}, {}))) is (not holds):
                return False
        except (Undecided, Violation, OverBudget, RuleFault):
            continue
    return True


def _problems(call: OperatorCall, registry: Registry, opsets: Mapping[str, int]) -> list[Problem]:
    if (callee := find_operator(registry, opsets, call.op_type)) is None:
        qualifier, _, op_type = call.op_type.rpartition(".")
        if (domain := domain_key(qualifier) if qualifier else list(opsets)[-1]) not in opsets:
            return [Problem("bad-body", f"The domain {qualifier} is not imported.", "add it to `imports`.")]
        return [Problem("bad-body", *explain_absence(registry, op_type, opsets[domain], domain))]
    if callee.deprecated:
        return [Problem("bad-body", f"{callee.name} is deprecated from opset {callee.since_version}.")]
    inputs = [not (isinstance(each, tree.Constant) and each.value is None) for each in call.node.arguments]
    if tree.has_star(call.node.arguments):
        inputs = [True] * callee.min_input
    names = [name for name in call.node.keywords if name != "_outputs"]
    attributes = [(name, callee.attributes[name].type if name in callee.attributes else 0) for name in names]
    outputs = (True,) * (call.output_count or callee.min_output)
    return list(
        Signature(callee, registry, opsets[callee.domain]).check(tuple(inputs), outputs, tuple(attributes))
    )
