"""The contexts that onnx's checker functions take, and the errors that they raise."""

from __future__ import annotations

from collections.abc import Iterable
from types import SimpleNamespace

from onnxdefs.model.findings import Findings
from onnxdefs.proto import IR_VERSION
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.shape_inference.errors import InferenceError


class ValidationError(Exception):
    """Something breaks the standard. `diagnostics` has each error, and `code` is that of the first."""

    def __init__(self, message: str = "", diagnostics: Iterable[Diagnostic] = ()) -> None:
        self.diagnostics = list(diagnostics)
        self.code = self.diagnostics[0].code if self.diagnostics else None
        Exception.__init__(self, message or "\n".join(map(str, self.diagnostics)))


class FullCheckError(ValidationError, InferenceError):
    """What only inference finds. onnx raises InferenceError for it, and programs catch either."""


def raise_errors(findings: Findings, error: type[ValidationError] = ValidationError) -> None:
    if errors := findings.errors:
        raise error(diagnostics=errors)


class CheckerContext:
    """The IR version and the opsets under which a part of a model is checked."""

    def __init__(self, ir_version: int = IR_VERSION, opset_imports: dict[str, int] | None = None) -> None:
        self.ir_version, self.opset_imports = ir_version, opset_imports or {}


class LexicalScopeContext:
    """An empty outer scope. As in onnx, nothing can be added to it."""


C = SimpleNamespace(
    CheckerContext=CheckerContext, LexicalScopeContext=LexicalScopeContext, ValidationError=ValidationError
)
