"""Refusing a call or a view in the checker's words."""

from __future__ import annotations

from collections.abc import Iterable

from onnxdefs.checker.contexts import FullCheckError
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.schema import OpSchema


def errors_among(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.level == "error"]


def refuse(schema: OpSchema, problems: Iterable[Problem]) -> None:
    """Raise `checker.ValidationError` if there is an error among the problems."""
    if errors := errors_among(problems):
        raise refusal(schema, errors)


def refusal(schema: OpSchema, errors: Iterable[Problem]) -> FullCheckError:
    return FullCheckError(diagnostics=[error.at(schema.label, op_type=schema.name) for error in errors])
