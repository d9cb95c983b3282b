"""Text from a schema as Markdown that can never become a script, a style or a request to another host.

Every character with a meaning in HTML, in a link or in an attribute list becomes an entity. Code and formulas
become plain elements, so that nothing depends on how a Markdown parser pairs their marks.
"""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Iterable, Sequence

from onnxdefs.reporting.diagnostics import printable
from onnxdefs.website.formulas import with_mathml

_SPECIAL = re.compile(r"[&<>\"'`\\*_\[\]{}|$#~!]")
_SPECIAL_IN_PROSE = re.compile(r"[&<>`\[\]{}\\~]")
_PIECES = re.compile(
    r"^```[^\n]*\n(?P<block>.*?)\n```$"
    r"|\$\$(?P<display>[^$]+)\$\$"
    r"|`(?P<code>[^`]+)`"
    r"|\$(?P<math>[^\s$](?:[^$]*[^\s$])?)\$(?![0-9])"
    r"|\[(?P<label>[^\[\]\n]+)\]\((?P<address>https?://[\w./?=#%&+:~-]+)\)",
    re.DOTALL | re.MULTILINE,
)


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def verbatim(line: str) -> str:
    """The line with its spaces, in which no character has a meaning."""
    return _SPECIAL.sub(_entity, printable(line))


def plain(text: object) -> str:
    """Any text as one line, in which no character has a meaning."""
    return verbatim(" ".join(str(text).split()))


def code(text: object) -> str:
    return f"<code>{plain(text)}</code>"


def fenced(text: str, language: str = "text") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return "\n".join([fence + language, *map(printable, text.strip("\n").split("\n")), fence])


def prose(text: str) -> str:
    """Paragraphs, lists, tables, emphasis, code, formulas and links to web pages keep their meaning."""
    parts: list[str] = []
    end = 0
    for match in _PIECES.finditer(text):
        parts += _words(text[end : match.start()]), _piece(match)
        end = match.end()
    return with_mathml("".join([*parts, _words(text[end:])]).strip())


def inline(text: str) -> str:
    """Prose for a table's cell."""
    return " ".join(prose(text).split()).replace("|", "&#124;")


def _words(text: str) -> str:
    return "\n".join(_SPECIAL_IN_PROSE.sub(_entity, printable(line)) for line in text.split("\n"))


def _piece(match: re.Match[str]) -> str:
    if match["block"] is not None:
        lines = map(verbatim, match["block"].split("\n"))
        return f"<pre><code>{'&#10;'.join(lines)}</code></pre>"
    if match["display"]:
        return f'<span class="formula display">{plain(match["display"])}</span>'
    if match["math"]:
        return f'<span class="formula">{plain(match["math"])}</span>'
    return (
        code(match["code"])
        if match["code"]
        else f'<a href="{plain(match["address"])}">{plain(match["label"])}</a>'
    )


def table(heading: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([f"| {' | '.join(heading)} |", "|" + " --- |" * len(heading), *lines]) if lines else ""


def section(title: str, *blocks: str) -> str:
    """A heading with its blocks, or nothing if there are none."""
    return joined(title, *blocks) if any(blocks) else ""


def joined(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def box(opening: str, *blocks: str) -> str:
    """An admonition, or with `???` one that is folded."""
    return f"{opening}\n{textwrap.indent(joined(*blocks), '    ')}"


def page(*blocks: str, **settings: object) -> str:
    """A page's whole text, with the settings as its front matter."""
    lines = "".join(f"{key}: {json.dumps(value)}\n" for key, value in settings.items())
    return f"---\n{lines}---\n\n{joined(*blocks)}\n"
