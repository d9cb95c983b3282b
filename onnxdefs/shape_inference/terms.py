"""A runtime's own rules at one node."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.model.forms import Form, Inputs
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.rules.program import Program
from onnxdefs.rules.scope import Scope
from onnxdefs.rules.terms import NO_SURROUNDINGS, Surroundings, further_names, terms_program
from onnxdefs.schema import OpSchema, rule_code
from onnxdefs.schema.runtimes import Runtime, Terms
from onnxdefs.shape_inference.demands import separated
from onnxdefs.shape_inference.nodes import Answer
from onnxdefs.values.unknown import OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING


class _Compiled(NamedTuple):
    program: Program
    further_names: list[str]
    codes: dict[str, str]
    """The runtime's code for each that the program gives."""
    looks_around: bool


class RuntimeRules:
    """Each entry of the runtime is compiled when a node first needs it."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.compiled: dict[object, _Compiled] = {}

    def apply(self, form: Form, inputs: Inputs, answer: Answer) -> Answer:
        """Judge a node that the standard accepts, by the rules that look at it alone."""
        outputs, problems, demanded = answer
        if any(problem.level == "error" for problem in problems):
            return answer
        problems, demanded = list(problems), list(demanded)
        for each in (each for each in self._entries(form) if not each.looks_around):
            scope = _scope(each, form, inputs, outputs, NO_SURROUNDINGS)
            problems += self._run(each, scope)
            demanded += separated(
                [(each.codes[code], it) for code, it in scope.demands if code in each.codes]
            )
        return outputs, problems, demanded

    def problems(self, form: Form, inputs: Inputs, outputs: Inputs, around: Surroundings) -> list[Problem]:
        """Judge a node by all the rules."""
        scopes = ((each, _scope(each, form, inputs, outputs, around)) for each in self._entries(form))
        return [problem for each, scope in scopes for problem in self._run(each, scope)]

    def _entries(self, form: Form) -> Iterator[_Compiled]:
        assert form.signature is not None
        for terms in (each for each in self.runtime.terms_for(form.signature.schema) if each.limits):
            schema = form.signature.schema if terms.operator else None
            key = schema and schema.since_version, *map(id, terms.limits)
            if key not in self.compiled:
                self.compiled[key] = self._compile(terms, schema)
            yield self.compiled[key]

    def _compile(self, terms: Terms, schema: OpSchema | None) -> _Compiled:
        program = terms_program(terms, schema)
        codes = {rule_code(program.schema, each.rule.id): self.runtime.code_of(each) for each in terms.limits}
        read = program.reached({name for check in program.checks for name in check.reads})
        return _Compiled(program, further_names(schema), codes, not read.isdisjoint(Surroundings._fields))

    def _run(self, compiled: _Compiled, scope: Scope) -> list[Problem]:
        try:
            problems = compiled.program.validate(scope)
        except Violation as violation:
            return [violation.problem]
        except (OverBudget, RuleFault) as fault:
            cause = "it takes too many steps." if isinstance(fault, OverBudget) else fault
            message = f"A rule of {self.runtime.label} could not be evaluated: {cause}"
            return [Problem("not-inferred", message, f"the rules are in {self.runtime.folder}.")]
        return [each._replace(code=compiled.codes.get(each.code, each.code)) for each in problems]


def _scope(compiled: _Compiled, form: Form, inputs: Inputs, outputs: Inputs, around: Surroundings) -> Scope:
    assert form.signature is not None
    further = {
        "op_type": form.signature.schema.name,
        "inputs": tuple(known for known in inputs if known is not None),
        "outputs": tuple(
            known or ANYTHING for known, wanted in zip(outputs, form.wanted, strict=False) if wanted
        ),
        **around._asdict(),
    }
    own = form.values if compiled.program.schema.name else {}
    return compiled.program.scope(
        inputs, own | {name: further[name] for name in compiled.further_names}, form.wanted
    )
