"""The keys of a compiled runtime. Only type checkers and the compiler load this module."""

from __future__ import annotations

from typing import TypeAlias, TypedDict

from onnxdefs.schema.record_types import CaseRecord, RequirementRecord, SnippetRecord

Span: TypeAlias = tuple[int, int]
"""The first and the last version."""


class KernelRecord(TypedDict):
    operator: SnippetRecord
    versions: list[int]
    types: dict[str, list[str]]


class TermsRecord(TypedDict):
    operator: SnippetRecord | None
    versions: list[int]
    let: dict[str, SnippetRecord]
    require: dict[str, RequirementRecord]
    shapes: dict[str, SnippetRecord]
    relax: list[SnippetRecord]
    inlined_in: list[int] | None
    counterpart: str | None
    in_standard: CaseRecord | None


class RuntimeRecord(TypedDict):
    name: str
    description: str
    ir_versions: Span
    opsets: dict[str, Span]
    kernels: list[KernelRecord]
    casts: dict[str, str]
    inlines_functions: list[str]
    folds_constants: bool
    sorts_nodes: bool
    refuse: dict[str, str]
    terms: list[TermsRecord]
