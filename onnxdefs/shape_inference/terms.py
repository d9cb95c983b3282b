"""A runtime's own rules at one node, and the findings that it lets pass."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from onnxdefs.model.findings import Findings
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.reading import BoundModel
from onnxdefs.reporting.diagnostics import Problem, printable
from onnxdefs.rules.program import Program
from onnxdefs.rules.scope import Scope
from onnxdefs.rules.terms import terms_program
from onnxdefs.schema import rule_code
from onnxdefs.schema.runtimes import Runtime, Terms
from onnxdefs.shape_inference.demands import separated
from onnxdefs.shape_inference.nodes import Answer
from onnxdefs.values.unknown import OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ValueType


class RuntimeRules:
    """Each entry of the runtime is compiled when a node first needs it."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._programs: dict[tuple[int, int], Program] = {}

    def apply(self, form: Form, inputs: Inputs, answer: Answer) -> Answer:
        """Judge a node that the standard accepts."""
        outputs, problems, demanded = answer
        if any(problem.level == "error" for problem in problems):
            return answer
        problems, demanded = list(problems), list(demanded)
        for program, scope in self._scopes(form, inputs, outputs):
            codes = {
                rule_code(program.schema, rule.id): self.runtime.code(rule.id)
                for rule in program.schema.rules.require
            }
            problems += [
                each._replace(code=codes.get(each.code, each.code)) for each in self._run(program, scope)
            ]
            demanded += separated([(codes[code], needed) for code, needed in scope.demands if code in codes])
        return outputs, problems, demanded

    def _scopes(
        self, form: Form, inputs: Inputs, outputs: Sequence[ValueType]
    ) -> Iterator[tuple[Program, Scope]]:
        assert form.signature is not None
        schema = form.signature.schema
        for terms in (each for each in self.runtime.terms_for(schema) if each.require):
            program = self._program(terms, form)
            if terms.operator:
                yield program, program.scope(inputs, form.values, form.wanted)
            else:
                operands = {
                    "op_type": schema.name,
                    "inputs": tuple(known for known in inputs if known is not None),
                    "outputs": tuple(
                        known for known, is_wanted in zip(outputs, form.wanted, strict=False) if is_wanted
                    ),
                }
                yield program, program.scope((), operands, form.wanted)

    def _program(self, terms: Terms, form: Form) -> Program:
        schema = form.signature.schema if form.signature and terms.operator else None
        if (key := (id(terms), schema.since_version if schema else 0)) not in self._programs:
            self._programs[key] = terms_program(terms, schema)
        return self._programs[key]

    def _run(self, program: Program, scope: Scope) -> list[Problem]:
        try:
            return program.validate(scope)
        except Violation as violation:
            return [violation.problem]
        except (OverBudget, RuleFault) as fault:
            cause = "it takes too many steps." if isinstance(fault, OverBudget) else fault
            message = f"A rule of {printable(self.runtime.name)} could not be evaluated: {cause}"
            return [Problem("not-inferred", message, f"the rules are in {self.runtime.folder}.")]


def drop_relaxed(model: BoundModel, findings: Findings) -> None:
    """Drop the findings that the model's runtime lets pass, everywhere or at the nodes of one operator."""
    if (runtime := model.registry.runtime) is None or not findings.diagnostics:
        return
    everywhere = runtime.relaxed(None)
    relaxed = ((node, runtime.relaxed(node.schema)) for _, node in model.walk())
    at_nodes = {node.path.steps: codes for node, codes in relaxed if codes != everywhere}
    findings.revise(lambda steps, found: None if found.code in at_nodes.get(steps, everywhere) else found)
