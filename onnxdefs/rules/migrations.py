"""The cases of a migration, compiled over the names of the version that a node starts from."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from onnxdefs.reporting.diagnostics import did_you_mean, quoted
from onnxdefs.rules.bodies import BodyCompiler, OperatorCall, Run
from onnxdefs.rules.program import program_of
from onnxdefs.rules.residuals import ResidualCompiler
from onnxdefs.rules.scope import Evaluate
from onnxdefs.rules.syntax import RuleError, attempt, parse_expression
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Case, Snippet

T = TypeVar("T")


class CaseProgram(NamedTuple):
    case: Case
    when: Evaluate | None
    body: Run | None
    edits: Mapping[str, Evaluate]
    impossible: list[str | Evaluate]
    calls: list[tuple[Snippet, OperatorCall]]
    """Each use of an operator, after the text that has it."""


class RouteProgram:
    """The way from `source` to `other`, which is None below a first version. Faults go to `faults`."""

    def __init__(self, source: OpSchema, other: OpSchema | None) -> None:
        self.faults: list[RuleError] = []
        self._program, self.other = program_of(source), other
        is_up = other is not None and other.since_version > source.since_version
        route = other.migration.up if other and is_up else source.migration.down
        self.lets, self._let_texts = dict(self._program.lets), dict(source.rules.let)
        if other and is_up and route and route.cases:
            self._borrow_lets(other)
        self.cases = [self._case(each) for each in route.cases] if route else []

    def _borrow_lets(self, newer: OpSchema) -> None:
        """A migration also sees each `let` that its own version adds, if that fits the older node."""
        pending = {name: each for name, each in newer.rules.let.items() if name not in self._program.names}
        count = -1
        while count < (count := len(self.lets)):
            for name in pending.keys() - self.lets.keys():
                with suppress(RuleError):
                    self.lets[name] = self._expression(pending[name].text)
                    self._let_texts[name] = pending[name]

    def _compiler(self) -> ResidualCompiler:
        program = self._program
        names = program.names.union(self.lets)
        return ResidualCompiler(names, program.attribute_names, program.output_positions, self._let_texts)

    def _expression(self, text: str) -> Evaluate:
        return self._compiler().compile(parse_expression(text))

    def _case(self, case: Case) -> CaseProgram:
        calls: list[tuple[Snippet, OperatorCall]] = []

        def emitting(snippet: Snippet, build: Callable[[BodyCompiler, str], T]) -> T | None:
            compiler = BodyCompiler(self._program, self.lets)
            compiled = attempt(snippet, partial(build, compiler), self.faults)
            calls.extend((snippet, call) for call in compiler.calls)
            return compiled

        edits = {}
        for name, snippet in case.edits.items():
            self._check_edit(name, snippet)
            if edit := emitting(snippet, lambda compiler, text: compiler.compile(parse_expression(text))):
                edits[name] = edit
        body = emitting(case.body, BodyCompiler.body) if case.body else None
        when = attempt(case.when, self._expression, self.faults)
        impossible = attempt(case.impossible, self._compiler().message, self.faults)
        return CaseProgram(case, when, body, edits, impossible or [], calls)

    def _check_edit(self, name: str, snippet: Snippet) -> None:
        if self.other is None:
            fault = RuleError("Below its first version there is no operator to edit.", hint="write a body.")
            self.faults.append(fault.within(snippet))
            return
        sides = [program_of(self.other), *[self._program] * (snippet.text == "None")]
        known = [each for side in sides for each in (*side.input_names, *side.attribute_names)]
        if name not in known:
            message = f"{self.other.label} has no attribute or input {quoted(name)}."
            self.faults.append(RuleError(message, hint=did_you_mean(name, known)).within(snippet))
