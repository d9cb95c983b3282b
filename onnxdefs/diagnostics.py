"""A released import path."""

from onnxdefs.reporting.diagnostics import Diagnostic, Report

__all__ = ["Diagnostic", "Report"]
