"""The keys of a compiled runtime. Only type checkers and the compiler load this module."""

from __future__ import annotations

from typing import Literal, TypeAlias, TypedDict

from onnxdefs.schema.record_types import CaseRecord, RequirementRecord, SnippetRecord

Span: TypeAlias = tuple[int, int]
"""The first and the last: of versions, or of positions in a runtime's list of releases."""

Outcome: TypeAlias = Literal["fails", "crashes", "hangs", "differs"]


class VersionsRecord(TypedDict):
    versions: Span
    releases: Span


class KernelRecord(TypedDict):
    operator: SnippetRecord
    versions: list[int]
    releases: Span
    types: dict[str, list[str]]


class LimitRecord(TypedDict):
    rule: RequirementRecord
    outcome: Outcome
    releases: Span


class TermsRecord(TypedDict):
    operator: SnippetRecord | None
    versions: list[int]
    releases: Span
    let: dict[str, SnippetRecord]
    limits: dict[str, LimitRecord]
    shapes: dict[str, SnippetRecord]
    output_shapes: dict[str, SnippetRecord]
    relax: list[SnippetRecord]
    inlined_in: list[int] | None
    counterpart: str | None
    in_standard: CaseRecord | None


class RuntimeRecord(TypedDict):
    name: str
    description: str
    releases: list[str]
    ir_versions: list[VersionsRecord]
    opsets: dict[str, list[VersionsRecord]]
    kernels: list[KernelRecord]
    casts: dict[str, str]
    inlines_functions: list[str]
    folds_constants: bool
    sorts_nodes: bool
    refuse: dict[str, str]
    terms: list[TermsRecord]
