"""What `convert` did or refused, in words and as JSON."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from onnxdefs.checker import check
from onnxdefs.cli import terminal
from onnxdefs.proto import ModelProto
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import counted, listed
from onnxdefs.rewriting.conversion import ConversionError, Summary
from onnxdefs.schema.domains import domain_name


class ConversionReport(NamedTuple):
    lines: Sequence[str]
    warnings: Sequence[str] = ()
    refusal: ConversionError | None = None

    @classmethod
    def of(cls, summary: Summary, converted: ModelProto, registry: Registry) -> ConversionReport:
        return cls([*_changes(summary)], [*summary.warnings, *_newer_parts(converted, summary, registry)])

    def print(self, form: str, last_words: str, status: int = 0, files: Sequence[str] = ()) -> None:
        if form == "text":
            terminal.say(*self.lines, last_words)
            return
        refusal = self.refusal and {
            "summary": self.refusal.summary,
            "diagnostics": [each.to_json() for each in self.refusal.diagnostics],
            "nearest_opset": self.refusal.nearest_opset,
        }
        fields = {"files": files, "report": self.lines, "warnings": self.warnings, "refusal": refusal}
        terminal.print_json({"ok": not status, **fields})


def _newer_parts(converted: ModelProto, summary: Summary, registry: Registry) -> Iterator[str]:
    """Old runtimes refuse a new IR version, so it falls even below those parts that they would skip."""
    if summary.ir_versions[1] < summary.ir_versions[0]:
        for found in check(converted, registry=registry).warnings:
            if found.code == "ir-version":
                yield f"{found.message} It is kept, since older readers skip it, and `check` will warn of it."


def _changes(summary: Summary) -> Iterator[str]:
    yield from (f"Mended {each}." for each in summary.mended)
    for domain, (before, after) in summary.opsets.items():
        moved = (
            f"opset {before} -> {after}"
            if before and after
            else f"opset {after} added"
            if after
            else "dropped"
        )
        yield f"{domain_name(domain)}: {moved}"
    if summary.ir_versions[0] != summary.ir_versions[1]:
        yield "IR version: {} -> {}".format(*summary.ir_versions)
    total = sum(summary.changes.values())
    yield f"{counted(total, 'node')} changed:" if total else "No node changed."
    for (operator, change), count in sorted(summary.changes.items(), key=lambda each: (-each[1], each[0])):
        yield f"  {count} {operator}: {change}"
    if summary.premises:
        yield f"The new nodes need inputs that are not empty: {listed(summary.premises, 'and')}."
