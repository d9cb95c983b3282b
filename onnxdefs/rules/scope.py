"""The names that a rule sees while it runs, and its budget."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from onnxdefs.reporting.limits import MAX_RULE_STEPS
from onnxdefs.values.unknown import UNKNOWN, OverBudget

Evaluate: TypeAlias = "Callable[[Scope], Any]"

# Entries that no rule can name, since they are not identifiers.
GIVEN = "<given>"  # the names of the attributes that the node sets
WANTED = "<wanted>"  # for each output of the node, whether it has a name
EMITTER = "<emitter>"  # what collects the nodes of a function body


class Scope(dict[str, Any]):
    """One node's operands. A `let` is evaluated when it is first read."""

    __slots__ = ("lets", "budget")

    def __init__(
        self, operands: Mapping[str, Any], lets: Mapping[str, Evaluate], budget: int = MAX_RULE_STEPS
    ):
        super().__init__(operands)
        self.lets = lets
        self.budget = budget

    def __missing__(self, name: str) -> Any:
        # Names were resolved at compile time, so any other is a pattern's name that nothing bound.
        evaluate = self.lets.get(name)
        value = self[name] = evaluate(self) if evaluate else UNKNOWN
        return value

    def spend(self, steps: int) -> None:
        self.budget -= steps
        if self.budget < 0:
            raise OverBudget

    def admit(self, items: tuple[Any, ...]) -> tuple[Any, ...]:
        """Pay for a new tuple, nested items included, so that no value outgrows the budget."""
        self.spend(len(items) + 1)
        if tuple in map(type, items):
            for item in items:
                if type(item) is tuple:
                    self.admit(item)
        return items
