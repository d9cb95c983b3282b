"""The keys of a record. Only type checkers and the compiler load this module."""

from __future__ import annotations

from typing import TypeAlias, TypedDict

from onnxdefs.reporting.codes import Severity

SnippetRecord: TypeAlias = tuple[str, str, int, int]
"""Rule text, with its file, line and column."""


class RequirementRecord(TypedDict, total=False):
    that: SnippetRecord
    message: SnippetRecord
    hint: SnippetRecord
    severity: Severity


class CaseRecord(TypedDict):
    when: SnippetRecord
    body: SnippetRecord
