"""The names that a rule sees while it runs, and its budget."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from onnxdefs.reporting.limits import MAX_EXPRESSION_DEPTH, MAX_RULE_STEPS
from onnxdefs.values.conditions import Condition
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault

Evaluate: TypeAlias = "Callable[[Scope], Any]"

# Entries that no rule can name, since they are not identifiers.
GIVEN = "<given>"  # the names of the attributes that the node sets
WANTED = "<wanted>"  # for each output of the node, whether it has a name
DATA_DIM = "<data dim>"  # what makes a symbol for `data_dim`, where there are symbols
GRANT = "<grant>"  # what tells `granted` whether a condition may be taken as a premise
RESULTS = "<results>"  # for each graph attribute, the inferred types of its outputs
EMITTER = "<emitter>"  # what collects the nodes of a function body

# Work on a tuple up to this long counts as one step.
SHORT = 16


class Scope(dict[str, Any]):
    """One node's operands. A `let` is evaluated when it is first read."""

    __slots__ = ("lets", "budget", "demands")

    def __init__(
        self, operands: Mapping[str, object], lets: Mapping[str, Evaluate], budget: int = MAX_RULE_STEPS
    ):
        self.update(operands)
        self.lets = lets
        self.budget = budget
        self.demands: list[tuple[str, Condition]] = []
        """The conditions under which the node is valid, each after the code of the finding it averts."""

    def __missing__(self, name: str) -> object:
        # Names were resolved at compile time, so any other is a pattern's name that nothing bound.
        evaluate = self.lets.get(name)
        try:
            value = self[name] = evaluate(self) if evaluate else UNKNOWN
        except RecursionError:
            raise RuleFault(f'"{name}" lies at the end of too long a chain of `let`') from None
        return value

    def spend(self, steps: int) -> None:
        self.budget -= steps
        if self.budget < 0:
            raise OverBudget

    def admit(self, items: tuple[object, ...], depth: int = 0) -> tuple[object, ...]:
        """Pay for a new tuple, nested items included, so that no value outgrows the budget."""
        self.budget -= (length := len(items)) + 1
        if self.budget < 0 or depth > MAX_EXPRESSION_DEPTH:
            raise OverBudget
        if length <= SHORT or tuple in map(type, items):
            for item in items:
                if type(item) is tuple:
                    self.admit(item, depth + 1)
        return items
