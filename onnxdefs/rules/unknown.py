"""The value that is not known, and the ways in which a rule can fail."""

from __future__ import annotations

from typing import Any, Final

from onnxdefs.diagnostics import Problem


class Unknown:
    """A value that exists but is not known. An absent value is None instead."""

    __slots__ = ()

    def __repr__(self) -> str:
        return "?"

    def __bool__(self) -> bool:
        raise TypeError("an unknown value is neither true nor false")

    def __reduce__(self) -> str:
        return "UNKNOWN"


# Typed as Any because it may stand wherever a value does.
UNKNOWN: Final[Any] = Unknown()


class Violation(Exception):
    """The node is invalid, whatever its unknowns turn out to be."""

    def __init__(self, code: str, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.problem = Problem(code, message, hint)


class OverBudget(Exception):
    """The rules took more steps than one node may."""


# What Python raises when a rule is applied to values that its author did not expect.
RULE_FAULTS = (TypeError, ValueError, LookupError, ArithmeticError, AttributeError, RecursionError)
