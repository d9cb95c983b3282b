"""Printing. Text from a model or a schema is escaped, and colour is only for a terminal."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import click

from onnxdefs.reporting.diagnostics import Diagnostic, counted, printable

T = TypeVar("T")

FINDINGS, UNUSABLE = 1, 2
_COLOURS = {"error": "red", "warning": "yellow"}
_WIDEST_COLUMN = 60
_MOST_PLACES = 3


class Unusable(click.ClickException):
    """The input or the arguments cannot be used."""

    exit_code = UNUSABLE

    def __init__(self, *lines: str) -> None:
        super().__init__("\n".join(map(printable, lines)))


def styled(text: str, colour: str | None = None, bold: bool = False) -> str:
    safe = printable(text)
    return safe if os.environ.get("NO_COLOR") else click.style(safe, fg=colour, bold=bold or None)


def say(*lines: str, err: bool = False) -> None:
    """A line break within a line is escaped, so that no name can forge a line."""
    click.echo("\n".join(map(printable, lines)), err=err)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def print_table(rows: Sequence[Sequence[str]], heading: Sequence[str] = ()) -> None:
    cells = [list(map(printable, row)) for row in ([heading] * bool(heading) + list(rows))]
    widths = [min(max(map(len, column)), _WIDEST_COLUMN) for column in zip(*cells, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in cells]
    if heading:
        lines[0] = styled(lines[0], bold=True)
    if lines:
        click.echo("\n".join(lines))


def print_diagnostic(found: Diagnostic, path: str | None = None) -> None:
    """`path` is the model's file. A finding in a schema file knows its own."""
    label = styled(f"{found.severity}[{found.code}]", _COLOURS[found.severity], bold=True)
    if found.file:
        head = f"{printable(nearby(found.file))}:{found.line}:{found.column}: {label}"
    else:
        head = f"{printable(path or '')}: {label} {printable(found.location)}".rstrip()
    lines = [head, f"  {printable(found.message)}"]
    if found.hint:
        lines.append(f"  {styled('hint:', 'cyan')} {printable(found.hint)}")
    click.echo("\n".join(lines))


def print_findings(diagnostics: Iterable[Diagnostic], path: str) -> None:
    """The findings of a model. Those that differ only in their place are printed once."""
    causes: dict[Diagnostic, list[Diagnostic]] = {}
    for found in diagnostics:
        causes.setdefault(found._replace(node=None, location=""), []).append(found)
    for first, *others in causes.values():
        print_diagnostic(first, path)
        if others:
            click.echo(f"  {styled('also at', 'cyan')} {counted(len(others), 'other place')}:")
            for found in others[:_MOST_PLACES]:
                say(f"    {printable(found.location)}")
            if len(others) > _MOST_PLACES:
                say(f"    and {len(others) - _MOST_PLACES} more, which --format json lists")


def print_annotation(found: Diagnostic, path: str | None = None) -> None:
    """A workflow command of GitHub Actions."""

    def escaped(text: object, special: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in f"%\n{special}" else printable(c) for c in str(text))

    place = (
        {"file": nearby(found.file), "line": found.line, "col": found.column}
        if found.file
        else {"file": path}
    )
    fields = ",".join(
        f"{key}={escaped(value, ':,')}" for key, value in (place | {"title": found.code}).items()
    )
    where = "" if found.file or not found.location else f"{found.location}: "
    message = where + found.message + (f"\nhint: {found.hint}" if found.hint else "")
    click.echo(f"::{found.severity} {fields}::{escaped(message)}")


def tally(diagnostics: Iterable[Diagnostic], is_strict: bool = False) -> str:
    severities = [found.severity for found in diagnostics]
    counts = [counted(severities.count(name), name) for name in _COLOURS if name in severities]
    return ", ".join(counts if "error" in severities or (is_strict and counts) else ["ok", *counts])


def nearby(path: str | os.PathLike[str]) -> str:
    """The path from the current folder, if it lies below it."""
    return os.fspath(path).removeprefix(os.getcwd() + os.sep)


def with_progress(items: Sequence[T], description: str) -> Iterator[T]:
    """The items, with a bar that vanishes afterwards, if there are several and someone is watching."""
    if len(items) < 2 or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        yield from progress.track(items, description=description)
