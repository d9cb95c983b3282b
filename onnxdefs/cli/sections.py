"""Titled lists, wrapped for a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable

import click

from onnxdefs.cli import terminal

Entry = tuple[str, ...]
"""A line, and the remarks below it."""

_WIDTH = 100


def print_section(title: str, entries: Iterable[Entry]) -> None:
    """One without entries is left out."""
    for index, (head, *remarks) in enumerate(entries):
        if not index:
            click.echo("\n" + terminal.styled(title, bold=True))
        terminal.say(*_wrapped(head, 2, 6))
        for remark in filter(None, remarks):
            terminal.say(*_wrapped(remark, 6, 6))


def _wrapped(text: str, first: int, later: int) -> list[str]:
    return textwrap.wrap(
        " ".join(text.split()),
        _WIDTH,
        initial_indent=" " * first,
        subsequent_indent=" " * later,
        break_long_words=False,
        break_on_hyphens=False,
    )
