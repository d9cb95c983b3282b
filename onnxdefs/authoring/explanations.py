"""The `let` steps behind a rule, and their values for one node."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from onnxdefs.model.forms import Form, Inputs
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import Scope
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.rules.tree import names_read
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ValueType, show


class Derivation(NamedTuple):
    """A name that a rule reads. One without a `definition` is an input, an attribute or a pattern's."""

    name: str
    definition: Snippet | None


def steps_of(schema: OpSchema, rules: Iterable[Snippet]) -> list[Derivation]:
    """What the rules read at any remove, each after what it reads itself."""
    steps: dict[str, Derivation] = {}

    def visit(snippet: Snippet) -> None:
        for name in _names_in(schema, snippet):
            if name not in steps:
                if definition := schema.rules.let.get(name):
                    visit(definition)
                steps[name] = Derivation(name, definition)

    for rule in rules:
        visit(rule)
    return list(steps.values())


def _names_in(schema: OpSchema, snippet: Snippet) -> list[str]:
    """Those whose value it reads, which leaves out constants and the subject of `given`."""
    rule, compiler = parse_expression(snippet.text), program_of(schema).compiler("index")
    compiler.compile(rule)
    return [each.name for each in names_read(rule) if each.name in compiler.used]


class Evaluation:
    """The values that rules have for one node, as text."""

    def __init__(self, form: Form, inputs: Inputs) -> None:
        assert form.signature is not None
        self.schema = form.signature.schema
        self._scope: Scope = form.scope(inputs)
        with suppress(Violation, RuleFault, OverBudget):  # The names bound before it are still of use.
            program_of(self.schema).match(self._scope)

    def value(self, text: str) -> str:
        evaluate = program_of(self.schema).compiler("index").compile(parse_expression(text))
        try:
            return _shown(evaluate(self._scope))
        except (Violation, RuleFault) as error:
            return f"no value ({str(error).rstrip('.')})"
        except OverBudget:
            return "no value (too many steps)"

    def summary(self, rules: Iterable[Snippet]) -> str:
        """Such as `width = 3, half = 1`."""
        return ", ".join(f"{step.name} = {self.value(step.name)}" for step in steps_of(self.schema, rules))


def _shown(value: object) -> str:
    if isinstance(value, ValueType) and value.kind == "tensor" and value.value is not UNKNOWN:
        return f"{value} holding {show(value.value)}"
    return f'"{show(value)}"' if isinstance(value, str) else "unknown" if value is UNKNOWN else show(value)
