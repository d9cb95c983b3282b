"""The keys of a record. Only type checkers and the compiler load this module."""

from __future__ import annotations

from typing import Literal, Required, TypeAlias, TypedDict

from onnxdefs.reporting.codes import Severity

Json: TypeAlias = "dict[str, Json] | list[Json] | str | int | float | bool | None"

SnippetRecord: TypeAlias = tuple[str, str, int, int]
"""Rule text, with its file, line and column."""

ChangeRule: TypeAlias = Literal["alters_result_when", "needed_when"]
OutputRule: TypeAlias = Literal["like", "dtype", "shape", "value", "spread"]


class DomainRecord(TypedDict):
    name: str
    min_version: int
    max_version: int
    last_release: int
    description: str
    withdrawn: list[str]
    bodies_prefer_imports: bool


class ParameterRecord(TypedDict, total=False):
    name: Required[str]
    type: Required[str]
    description: str
    optional: bool
    variadic: bool
    homogeneous: bool
    min_arity: int
    differentiable: bool
    like: SnippetRecord
    dtype: SnippetRecord
    shape: SnippetRecord
    value: SnippetRecord
    spread: SnippetRecord


class AttributeRecord(TypedDict, total=False):
    type: Required[str]
    description: str
    required: bool
    default: Json
    values: list[tuple[int | str, str]]
    min: float
    max: float
    element_type: bool


class RequirementRecord(TypedDict, total=False):
    that: SnippetRecord
    message: SnippetRecord
    hint: SnippetRecord
    severity: Severity


class ChangeRecord(TypedDict, total=False):
    note: Required[str]
    alters_result_when: SnippetRecord
    needed_when: SnippetRecord


class BodyRecord(TypedDict):
    body: SnippetRecord
    imports: dict[str, int]
    opsets: list[int]
    static_opsets: list[int]
    prefers_imports: bool


class CaseRecord(TypedDict, total=False):
    when: SnippetRecord
    body: SnippetRecord
    set: dict[str, SnippetRecord]
    impossible: SnippetRecord
    unchanged: str
    warning: str
    opset: int


class MigrationRecord(TypedDict, total=False):
    up: list[CaseRecord] | str
    down: list[CaseRecord] | str
    imports: dict[str, int]


class Record(TypedDict, total=False):
    """One version of one operator."""

    name: Required[str]
    domain: Required[str]
    version: Required[int]
    file: Required[str]
    line: Required[int]
    category: str
    summary: str
    description: str
    deprecated: bool
    experimental: bool
    deterministic: bool | Literal["unknown"]
    unchecked_attributes: bool
    types: dict[str, list[str]]
    inputs: list[ParameterRecord]
    outputs: list[ParameterRecord]
    input_counts: list[int]
    output_counts: list[int]
    attributes: dict[str, AttributeRecord]
    native: str
    let: dict[str, SnippetRecord]
    require: dict[str, RequirementRecord]
    function: BodyRecord
    changes: list[ChangeRecord]
    migrate: MigrationRecord
    examples: list[dict[str, Json]]
