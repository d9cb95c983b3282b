"""The value that is not known, and the ways in which a rule can fail."""

from __future__ import annotations

from enum import Enum
from typing import Final, TypeAlias

from onnxdefs.reporting.diagnostics import Problem


class Unknown(Enum):
    """A value that exists but is not known. An absent value is None instead."""

    UNKNOWN = 0

    __hash__ = object.__hash__  # That of Enum runs Python code, and types are hashed at every node.

    def __repr__(self) -> str:
        return "?"

    __str__ = __repr__

    def __bool__(self) -> bool:
        raise TypeError("an unknown value is neither true nor false")


UNKNOWN: Final = Unknown.UNKNOWN

Truth: TypeAlias = bool | Unknown


class Violation(Exception):
    """The node is invalid, whatever its unknowns turn out to be."""

    def __init__(self, code: str, message: str, hint: str | None = None) -> None:
        super().__init__(message)
        self.problem = Problem(code, message, hint)


class RuleFault(Exception):
    """A rule was applied to values that its author did not expect. The fault lies in the schema file."""


class DivisionByZero(RuleFault):
    """A rule divided by zero."""


class OverBudget(Exception):
    """The rules took more steps than one node may."""
