"""One shape for every finding, in a model or in a schema file."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from onnxdefs.reporting.codes import CODES, Severity


class Diagnostic(NamedTuple):
    """A finding: where it is, what is wrong, and how to mend it."""

    code: str
    severity: Severity
    message: str
    hint: str | None = None
    node: str | None = None
    """The node's name, if the finding is about a node that has one."""
    op_type: str | None = None
    location: str = ""
    """The place in words: a path to a node or value, or `file:line:column`."""
    file: str | None = None
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        lines = [f"{self.severity}[{self.code}] {self.location}".rstrip(), f"  {self.message}"]
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(map(printable, lines))

    def to_json(self) -> dict[str, object]:
        """The fields as a JSON object. Only a finding in a schema file has file, line and column."""
        fields = self._asdict()
        if self.file is None:
            del fields["file"], fields["line"], fields["column"]
        return fields


class Problem(NamedTuple):
    """A finding that does not know its place yet."""

    code: str
    message: str
    hint: str | None = None
    severity: Severity | None = None

    @property
    def level(self) -> Severity:
        return self.severity or CODES[self.code].severity

    def at(self, location: str, node: str | None = None, op_type: str | None = None) -> Diagnostic:
        return Diagnostic(self.code, self.level, self.message, self.hint, node, op_type, location)

    def in_file(self, file: str, line: int = 1, column: int = 1) -> Diagnostic:
        return self.at(f"{file}:{line}:{column}")._replace(file=file, line=line, column=column)


class Report:
    """All findings of one check."""

    __slots__ = ("diagnostics",)

    def __init__(self, diagnostics: Iterable[Diagnostic] = ()) -> None:
        self.diagnostics = list(diagnostics)

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "error"]

    @property
    def warnings(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "warning"]

    @property
    def ok(self) -> bool:
        """Whether there is no error. Warnings do not count."""
        return not self.errors

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return "\n".join(map(str, self.diagnostics)) or "ok"

    def __repr__(self) -> str:
        return f"<Report: {counted(len(self.errors), 'error')}, {counted(len(self.warnings), 'warning')}>"


def as_text(name: str | bytes) -> str:
    """A name from a model. Protobuf hands over bytes where a string is not valid UTF-8."""
    return name.decode(errors="backslashreplace") if isinstance(name, bytes) else name


def printable(text: str | bytes) -> str:
    """The text with control characters escaped, so that it cannot steer a terminal."""
    text = as_text(text)
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(name: str | bytes) -> str:
    return f'"{printable(name)}"'


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: Iterable[object], conjunction: str = "or") -> str:
    *first, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def nearest(name: str | bytes, candidates: Iterable[str]) -> str | None:
    """The candidate nearest to a misspelt name, if one is near."""
    from difflib import get_close_matches  # Slow to import, and needed only after a mistake.

    by_lower = {as_text(candidate).lower(): candidate for candidate in candidates}
    matches = get_close_matches(as_text(name).lower()[:200], by_lower, n=1, cutoff=0.7)
    return by_lower[matches[0]] if matches else None


def did_you_mean(name: str | bytes, candidates: Iterable[str]) -> str | None:
    meant = nearest(name, candidates)
    return None if meant is None else f"did you mean {quoted(meant)}?"
