"""A runtime's own rules at one node."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from onnxdefs.model.forms import Form, Inputs
from onnxdefs.model.signature import Signature
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.rules.program import Program
from onnxdefs.rules.scope import Scope
from onnxdefs.rules.terms import ANY_NODE, NO_SURROUNDINGS, Surroundings, further_names, terms_program
from onnxdefs.schema import OpSchema, rule_code
from onnxdefs.schema.runtimes import Limit, Runtime, Terms
from onnxdefs.shape_inference.demands import separated
from onnxdefs.shape_inference.nodes import Answer
from onnxdefs.values.unknown import OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING


class CompiledTerms(NamedTuple):
    program: Program
    limits: tuple[Limit, ...]
    further_names: list[str]
    codes: dict[str, str]
    """The runtime's code for each that the program gives."""
    looks_around: bool


class RuntimeRules:
    """Each entry of the runtime is compiled when a node first needs it."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self._compiled: dict[Signature, list[CompiledTerms]] = {}

    def apply(self, form: Form, inputs: Inputs, answer: Answer) -> Answer:
        """Judge a node that the standard accepts, by the rules that look at it alone."""
        outputs, problems, demanded = answer
        if any(problem.level == "error" for problem in problems):
            return answer
        problems, demanded = list(problems), list(demanded)
        for each in (each for each in self._entries(form) if not each.looks_around):
            scope = scope_for(each, form, inputs, outputs, NO_SURROUNDINGS)
            problems += self._run(each, scope)
            demanded += separated(
                [(each.codes[code], it) for code, it in scope.demands if code in each.codes]
            )
        return outputs, problems, demanded

    def problems(self, form: Form, inputs: Inputs, outputs: Inputs, around: Surroundings) -> list[Problem]:
        """Judge a node by all the rules."""
        scopes = ((each, scope_for(each, form, inputs, outputs, around)) for each in self._entries(form))
        return [problem for each, scope in scopes for problem in self._run(each, scope)]

    def _entries(self, form: Form) -> list[CompiledTerms]:
        assert form.signature is not None
        if form.signature not in self._compiled:
            schema = form.signature.schema
            entries = (each for each in self.runtime.terms_for(schema) if each.limits)
            self._compiled[form.signature] = [compiled_terms(each, schema, self.runtime) for each in entries]
        return self._compiled[form.signature]

    def _run(self, compiled: CompiledTerms, scope: Scope) -> list[Problem]:
        try:
            problems = compiled.program.validate(scope)
        except Violation as violation:
            return [violation.problem]
        except (OverBudget, RuleFault) as fault:
            cause = "it takes too many steps." if isinstance(fault, OverBudget) else fault
            message = f"A rule of {self.runtime.label} could not be evaluated: {cause}"
            return [Problem("not-inferred", message, f"the rules are in {self.runtime.folder}.")]
        return [each._replace(code=compiled.codes.get(each.code, each.code)) for each in problems]


def compiled_terms(terms: Terms, schema: OpSchema, runtime: Runtime) -> CompiledTerms:
    compiler = (schema if terms.operator else ANY_NODE)._once(_compiler)
    return compiler(terms, tuple(map(runtime.code_of, terms.limits)))


def _compiler(schema: OpSchema) -> Callable[[Terms, tuple[str, ...]], CompiledTerms]:
    """It keeps what it compiled for the next model, and for the releases that have the same terms."""

    @lru_cache(maxsize=64)
    def compiled(terms: Terms, codes: tuple[str, ...]) -> CompiledTerms:
        own = schema if terms.operator else None
        program = terms_program(terms, own)
        given = (rule_code(program.schema, each.id) for each in terms.require)
        read = program.reached({name for check in program.checks for name in check.reads})
        looks_around = not read.isdisjoint(Surroundings._fields)
        return CompiledTerms(
            program, terms.limits, further_names(own), dict(zip(given, codes, strict=True)), looks_around
        )

    return compiled


def scope_for(
    compiled: CompiledTerms, form: Form, inputs: Inputs, outputs: Inputs, around: Surroundings
) -> Scope:
    assert form.signature is not None
    further = {
        "op_type": form.signature.schema.name,
        "inputs": tuple(known for known in inputs if known is not None),
        "input_count": len(form.present),
        "opset": form.signature.opset,
        "outputs": tuple(
            known or ANYTHING for known, wanted in zip(outputs, form.wanted, strict=False) if wanted
        ),
        **around._asdict(),
    }
    own = form.values if compiled.program.schema.name else {}
    return compiled.program.scope(
        inputs, own | {name: further[name] for name in compiled.further_names}, form.wanted
    )
