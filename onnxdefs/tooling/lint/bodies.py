"""The operators that a function body uses, against their schemas at each opset that it targets."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping

from onnxdefs.bodies.building import body_opsets, body_program
from onnxdefs.bodies.emitter import find_operator
from onnxdefs.model.signature import Signature
from onnxdefs.registry import Registry
from onnxdefs.registry.hints import explain_absence
from onnxdefs.reporting.diagnostics import Diagnostic, Problem
from onnxdefs.rules.bodies import Call
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.schema.domains import domain_key
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import OverBudget, RuleFault, Violation


def lint_body(schema: OpSchema, registry: Registry) -> Iterator[Diagnostic]:
    if schema.body is None:
        return
    for call in schema._once(body_program).calls:
        for opset in schema.body.opsets:
            opsets = body_opsets(schema, opset)
            if faults := call_faults(call, schema.body.source, opset, opsets, registry, "bad-body"):
                yield from faults
                break


def call_faults(
    call: Call, source: Snippet, opset: int, opsets: Mapping[str, int], registry: Registry, code: str
) -> list[Diagnostic]:
    """Those of one use of an operator, in a text that is built for `opset`."""
    problems = _problems(call, registry, opsets) if _is_reachable(call, opset) else []
    line, column = source.line + call.node.lineno - 1, source.column + call.node.col_offset
    return [Problem(code, each.message, each.hint).in_file(source.file, line, column) for each in problems]


def _is_reachable(call: Call, opset: int) -> bool:
    """Whether the call can run, with nothing known but the opset."""
    for test, holds in call.guards:
        try:
            if truth(test(Scope({"opset": opset}, {}))) is (not holds):
                return False
        except (Violation, OverBudget, RuleFault):
            continue
    return True


def _problems(call: Call, registry: Registry, opsets: Mapping[str, int]) -> list[Problem]:
    if (callee := find_operator(registry, opsets, call.op_type)) is None:
        qualifier, _, op_type = call.op_type.rpartition(".")
        if (domain := domain_key(qualifier) if qualifier else list(opsets)[-1]) not in opsets:
            return [Problem("bad-body", f"The domain {qualifier} is not imported.", "add it to `imports`.")]
        return [Problem("bad-body", *explain_absence(registry, op_type, opsets[domain], domain))]
    if callee.deprecated:
        return [Problem("bad-body", f"{callee.name} is deprecated from opset {callee.since_version}.")]
    inputs = [not (isinstance(each, ast.Constant) and each.value is None) for each in call.node.args]
    if any(isinstance(each, ast.Starred) for each in call.node.args):
        inputs = [True] * callee.min_input
    names = [str(keyword.arg) for keyword in call.node.keywords if keyword.arg != "_outputs"]
    attributes = [(name, callee.attributes[name].type if name in callee.attributes else 0) for name in names]
    outputs = (True,) * (call.output_count or callee.min_output)
    return list(
        Signature(callee, registry, opsets[callee.domain]).check(tuple(inputs), outputs, tuple(attributes))
    )
