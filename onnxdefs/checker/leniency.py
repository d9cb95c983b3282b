"""Hints at the errors that a shipped runtime lets pass, for a check without that runtime."""

from __future__ import annotations

from collections.abc import Callable

from onnxdefs.registry.overlay import amended_operators, rewritable_operators
from onnxdefs.registry.runtimes import open_runtime, shipped_folders
from onnxdefs.reporting.diagnostics import Diagnostic, Report


def with_runtime_hints(report: Report, check_under: Callable[[str], Report]) -> Report:
    """The model is checked again only if an error is at an operator whose rules some runtime changes."""
    hints: dict[Diagnostic, str] = {}
    for folder in shipped_folders().values():
        runtime = open_runtime(folder)
        amended, name = amended_operators(runtime), runtime.name
        if suspects := [found for found in report.errors if found.op_type in amended and not found.hint]:
            faulty = {found.location for found in check_under(folder).errors}
            hint = f"{name} accepts this node; check the model with --runtime {name}."
            ways = dict.fromkeys(rewritable_operators(runtime), " `onnxdefs convert --standard` rewrites it.")
            passed = (found for found in suspects if found.location not in faulty)
            hints |= {found: hint + ways.get(found.op_type or "", "") for found in passed}
    return Report(found._replace(hint=hints.get(found, found.hint)) for found in report.diagnostics)
