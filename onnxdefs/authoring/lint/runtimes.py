"""The faults of a runtime's own files."""

from __future__ import annotations

from collections.abc import Sequence

from onnxdefs.registry import Registry
from onnxdefs.registry.runtime_faults import runtime_faults
from onnxdefs.registry.runtimes import compiled
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.schema import SchemaError
from onnxdefs.schema.runtimes import Runtime


def lint_runtime(folder: str, registry: Registry) -> Sequence[Diagnostic]:
    """`registry` has the operators that the runtime adds."""
    outcome = compiled(folder)
    try:
        runtime = None if outcome.failed else Runtime.newest(outcome.records[0], folder)
        faults = runtime_faults(runtime, registry) if runtime else []
    except SchemaError as error:  # It names an operator whose own files are at fault.
        faults = list(error.diagnostics)
    return [*outcome.diagnostics, *faults]
