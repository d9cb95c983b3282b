"""All the rules of one schema, compiled."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.reporting.limits import MAX_RULE_STEPS
from onnxdefs.rules import tree
from onnxdefs.rules.expressions import CONSTANTS, ExpressionCompiler
from onnxdefs.rules.patterns import Match, Pattern, bound_names, compile_pattern
from onnxdefs.rules.residuals import ResidualCompiler, remainder
from onnxdefs.rules.scope import GIVEN, WANTED, Evaluate, Scope
from onnxdefs.rules.syntax import RuleError, attempt, identifier, parse_expression
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Requirement, Snippet
from onnxdefs.schema.naming import rule_code
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation
from onnxdefs.values.value_types import ValueType, show

NATIVE_RULES = ("einsum", "flex_attention", "if", "loop", "scan", "scan_batched", "sequence_map")
_STEPS_PER_LIST_ITEM = 50

FixedOperands = tuple[Mapping[str, object], int]
"""What rules see of a node apart from its inputs, and their budget."""


class OutputRules(NamedTuple):
    like: Evaluate | None = None
    dtype: Evaluate | None = None
    shape: Evaluate | None = None
    value: Evaluate | None = None
    spread: Evaluate | None = None
    is_variadic: bool = False


class _Check(NamedTuple):
    requirement: Requirement
    holds: Evaluate
    reads: set[str]


def _gives_only_contents(rules: OutputRules) -> bool:
    return bool(rules.shape) and not (rules.like or rules.dtype or rules.is_variadic)


def program_of(schema: OpSchema) -> Program:
    return schema._once(Program)


class Program:
    """A schema's rules as closures. Text that does not compile is left out, and noted in `all_faults`."""

    def __init__(self, schema: OpSchema) -> None:
        self.schema = schema
        self._faults: list[RuleError] = []
        rules = schema.rules
        self.attribute_names = {identifier(name): name for name in schema.attributes}
        self._attribute_keys = {name: key for key, name in self.attribute_names.items()}
        self.input_names = [self._input_name(parameter.name) for parameter in schema.inputs]
        self.output_positions = {identifier(output.name): i for i, output in enumerate(schema.outputs)}
        self._defaults = {key: schema.attributes[name].default for key, name in self.attribute_names.items()}
        self._defaults |= dict.fromkeys(self.input_names)
        self._is_variadic = any(parameter.is_variadic for parameter in schema.inputs)
        operands = {*self.attribute_names, *self.input_names, "output_count"}
        shapes = {
            name: attempt(each, parse_expression, self._faults) for name, each in rules.patterns.items()
        }
        taken = {*operands, *rules.let, *CONSTANTS}
        self.bound = {name for shape in shapes.values() if shape for name in bound_names(shape, taken)}
        self.names = operands | self.bound | set(rules.let)
        self._compiled_lets: dict[str, tuple[Evaluate | None, set[str]]] = {}
        self.lets: dict[str, Evaluate] = {
            name: partial(self._first_use, name) for name in rules.let if name not in operands
        }
        self._patterns = self._compile_patterns(shapes)
        self._has_conditional_pattern = any(isinstance(each, tree.Conditional) for each in shapes.values())
        self.checks = [check for each in rules.require if (check := self._compile_check(each))]
        self._residuals: dict[str, Evaluate] = {}
        self.outputs = [self._compile_output(output) for output in schema.outputs]
        self.is_partial = bool(rules.native or (not rules.give_shapes and schema.body))
        """Whether it leaves the outputs to a native rule or to the operator's body."""
        self.shaped_first = next(filter(_gives_only_contents, self.outputs[:1]), None)
        """The first output's rules, if they give its shape and leave its type to the type variables."""

    def _input_name(self, name: str) -> str:
        """An input that shares its name with an attribute is known as `name_input`."""
        return identifier(name) + "_input" * (identifier(name) in self.attribute_names)

    def compiler(self, *extra_names: str) -> ResidualCompiler:
        """For an expression over the names of these rules."""
        names = self.names.union(extra_names) if extra_names else self.names
        return ResidualCompiler(names, self.attribute_names, self.output_positions, self.schema.rules.let)

    def _expression(
        self, snippet: Snippet, compiler: ExpressionCompiler, is_kept: bool = True
    ) -> Evaluate | None:
        return attempt(snippet, lambda text: compiler.compile(parse_expression(text), is_kept), self._faults)

    def _let(self, name: str) -> tuple[Evaluate | None, set[str]]:
        """A step, and the names that it reads. Many serve rare nodes, so each is compiled on demand."""
        if name not in self._compiled_lets:
            compiler = self.compiler()
            evaluate = self._expression(self.schema.rules.let[name], compiler)
            self._compiled_lets[name] = evaluate, compiler.used if evaluate else set()
        return self._compiled_lets[name]

    def _first_use(self, name: str, scope: Scope) -> object:
        evaluate = self.lets[name] = self._let(name)[0] or (lambda scope: UNKNOWN)
        return evaluate(scope)

    def _let_faults(self) -> Iterator[RuleError]:
        """A circle is reported once, at its first step."""
        in_circle: set[str] = set()
        for name, snippet in self.schema.rules.let.items():
            if name not in self.lets:
                yield RuleError(f'"{name}" already names an input or attribute.').within(snippet)
            elif name in self.reached(self._let(name)[1], avoiding=in_circle):
                in_circle.add(name)
                yield RuleError(f'"{name}" is defined through itself.').within(snippet)

    def reached(self, names: Collection[str], avoiding: Collection[str] = ()) -> set[str]:
        """These names, and all that they read through `let`."""
        found, pending = set(names), list(names)
        while pending:
            if (name := pending.pop()) in self.lets and name not in avoiding:
                new = self._let(name)[1] - found
                found |= new
                pending += new
        return found

    def _compile_patterns(
        self, shapes: Mapping[str, tree.Expression | None]
    ) -> list[tuple[str, str, Pattern]]:
        patterns, compiler = [], self.compiler()
        for key, parameter in zip(self.input_names, self.schema.inputs, strict=True):
            if shape := shapes.get(parameter.name):
                try:
                    patterns.append((key, parameter.name, compile_pattern(shape, compiler, self.bound)))
                except RuleError as error:
                    self._faults.append(error.within(self.schema.rules.patterns[parameter.name]))
        return patterns

    def _compile_check(self, requirement: Requirement) -> _Check | None:
        compiler = self.compiler()
        holds = self._expression(requirement.that, compiler)
        return _Check(requirement, holds, compiler.used) if holds else None

    def _compile_output(self, output: OpSchema.FormalParameter) -> OutputRules:
        compiler = self.compiler(*["index"] * output.is_variadic)
        rules = self.schema.rules.outputs.get(output.name, {})
        compiled = {key: self._expression(snippet, compiler, is_kept=False) for key, snippet in rules.items()}
        return OutputRules(**compiled, is_variadic=output.is_variadic)

    @cached_property
    def messages(self) -> dict[Snippet, list[str | Evaluate]]:
        """The parts of each message and hint. They are compiled only when one is needed."""
        snippets = [s for each in self.schema.rules.require for s in (each.message, each.hint) if s]
        return {
            each: attempt(each, self.compiler().message, self._faults) or [each.text] for each in snippets
        }

    @cached_property
    def conditions(self) -> dict[Snippet, Evaluate]:
        """The conditions of the schema's changes."""
        texts = [text for c in self.schema.changes for text in (c.alters_result_when, c.needed_when) if text]
        return {text: when for text in texts if (when := self._expression(text, self.compiler()))}

    @cached_property
    def computed_defaults(self) -> dict[str, Evaluate]:
        texts = {name: each.computed_default for name, each in self.schema.attributes.items()}
        compiled = {name: self._expression(text, self.compiler()) for name, text in texts.items() if text}
        return {name: evaluate for name, evaluate in compiled.items() if evaluate}

    @cached_property
    def requirements(self) -> list[tuple[Requirement, Evaluate, frozenset[str]]]:
        """Each with its text and that of each `let` it reads, which tell if two versions share it."""
        lets = self.schema.rules.let
        return [
            (
                rule,
                holds,
                frozenset([rule.that.text, *(lets[name].text for name in self.reached(reads) & lets.keys())]),
            )
            for rule, holds, reads in self.checks
        ]

    def faults_in(self, snippets: Iterable[Snippet], *extra_names: str) -> Iterator[RuleError]:
        """Those of further expressions over the names of these rules."""
        for snippet in snippets:
            try:
                self.compiler(*extra_names).compile(parse_expression(snippet.text))
            except RuleError as error:
                yield error.within(snippet)

    def all_faults(self) -> list[RuleError]:
        _ = self.messages, self.conditions, self.computed_defaults
        of_lets = list(self._let_faults())
        return [*self._faults, *of_lets]

    def scope(
        self, inputs: Sequence[ValueType | None], attributes: Mapping[str, object], wanted: Sequence[bool]
    ) -> Scope:
        """The operands of one node. `attributes` holds those that it sets."""
        return self.with_inputs(self.operands(attributes, wanted), inputs)

    def operands(self, attributes: Mapping[str, object], wanted: Sequence[bool]) -> FixedOperands:
        operands, budget = self._defaults.copy(), MAX_RULE_STEPS
        for name, value in attributes.items():
            if key := self._attribute_keys.get(name):
                operands[key] = value
                if type(value) is tuple:
                    budget += _STEPS_PER_LIST_ITEM * len(value)
        operands[GIVEN], operands[WANTED], operands["output_count"] = attributes, wanted, len(wanted)
        return operands, budget

    def with_inputs(self, operands: FixedOperands, inputs: Sequence[ValueType | None]) -> Scope:
        fixed, budget = operands
        scope, names = Scope(fixed, self.lets, budget), self.input_names
        for index, known in enumerate(inputs[: len(names)]):
            scope[names[index]] = known
        if self._is_variadic:
            scope[names[-1]] = tuple(inputs[len(names) - 1 :])
            scope.budget += _STEPS_PER_LIST_ITEM * len(inputs)
        return scope

    def match(self, scope: Scope) -> Match:
        """Bind the names of the input patterns. Raises Violation."""
        match = Match(scope)
        for key, name, pattern in self._patterns:
            operand = scope[key]
            if type(operand) is tuple:
                for index, member in enumerate(operand):
                    if member is not None and member.shape is not UNKNOWN:
                        pattern(match, f"{name}[{index}]", member.shape)
            elif operand is not None and operand.shape is not UNKNOWN:
                pattern(match, name, operand.shape)
        if self._has_conditional_pattern:  # It may have read a name before a later input bound it.
            for name in self.lets:
                scope.pop(name, None)
        return match

    def validate(self, scope: Scope) -> list[Problem]:
        """Match the patterns and test the requirements. Raises Violation where a builtin does."""
        if not (self._patterns or self.checks):
            return []
        expectations = self.match(scope).expectations if self._patterns else ()
        problems: list[Problem] = []
        blamed: set[str] = set()
        failure: Exception | None = None
        for requirement, holds, reads in self.checks:
            # A rule over operands that already broke one would only repeat that mistake.
            if blamed and not blamed.isdisjoint(self.reached(reads)):
                continue
            try:
                verdict = holds(scope)
            except (Violation, RuleFault) as error:
                failure = failure or error  # A later rule may name its cause.
                continue
            if verdict is True or (verdict := truth(verdict)) is True:
                continue
            if verdict is UNKNOWN:
                if requirement.severity == "error":
                    self._demand(requirement, scope)
            else:
                problems.append(self._problem(requirement, scope))
                if requirement.severity == "error":
                    blamed |= self.reached(reads) | {requirement.id}
        if failure and not blamed:
            raise failure
        for expectation in () if blamed else expectations:
            expectation.verify(scope)
        return problems

    def _demand(self, requirement: Requirement, scope: Scope) -> None:
        """Keep what remains of a requirement that is neither surely met nor surely broken."""
        if requirement.id not in self._residuals:
            self._residuals[requirement.id] = self.compiler().condition(
                parse_expression(requirement.that.text)
            )
        condition = remainder(self._residuals[requirement.id], scope)
        scope.demands.append((rule_code(self.schema, requirement.id), condition))

    def _problem(self, requirement: Requirement, scope: Scope) -> Problem:
        def render(snippet: Snippet) -> str:
            return "".join(
                part if isinstance(part, str) else _shown(part, scope) for part in self.messages[snippet]
            )

        code = rule_code(self.schema, requirement.id)
        hint = render(requirement.hint) if requirement.hint else None
        return Problem(code, render(requirement.message), hint, requirement.severity)


def _shown(evaluate: Evaluate, scope: Scope) -> str:
    try:
        return show(evaluate(scope))
    except (Violation, RuleFault):
        return "?"
