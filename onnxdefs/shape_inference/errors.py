"""The error of inference."""

from __future__ import annotations

from collections.abc import Iterable

from onnxdefs.reporting.diagnostics import Diagnostic


class InferenceError(Exception):
    """A model's types or shapes are inconsistent. `diagnostics` has each finding."""

    def __init__(self, message: str = "", diagnostics: Iterable[Diagnostic] = ()) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(message or "\n".join(map(str, self.diagnostics)))
