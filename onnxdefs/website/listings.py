"""Code that is for reading: each name links to its meaning, and a long line wraps with an indent."""

from __future__ import annotations

import keyword
import re
from collections.abc import Mapping

from onnxdefs.website.markup import verbatim

Links = Mapping[str, str]
"""The anchor of each name. One on the page of another version has that in front, as in `11#input-X`."""

# The groups are named for the classes that the theme gives colours to.
_TOKEN = re.compile(
    r"""(?P<c1>\#.*)|(?P<s>"[^"]*"|'[^']*')|(?P<m>\d[\w.]*)"""
    r"|(?P<member>\.[^\W\d]\w*|\w+=(?!=))|(?P<name>\w+)|[^\w\#\"'.]+|."
)
_LOOP_OR_DEF = re.compile(r"\bfor\s([\w\s,()*]+?)\sin\b|\bdef \w+\(([\w, ]*)\):")
_YAML_HEAD = re.compile(r"""( *(?:- )*)(?:([\w.-]+|'[^']*'|"[^"]*"):(?= |$))?(.*)""", re.DOTALL)
_YAML_CONSTANT = re.compile(r"-?\d[\d.e+-]*|true|false|null")


def names_in(text: str) -> set[str]:
    return {match["name"] for match in _TOKEN.finditer(text) if match["name"]}


def linked(line: str, links: Links) -> str:
    links = _outer(links, line)
    return "".join(_token(match, links) for match in _TOKEN.finditer(line))


def _outer(links: Links, text: str) -> Links:
    """Less the names to which the text gives a meaning of its own."""
    own = {name for found in _LOOP_OR_DEF.findall(text) for name in names_in(" ".join(found))}
    return {name: place for name, place in links.items() if name not in own} if own else links


def _token(match: re.Match[str], links: Links) -> str:
    text, kind = verbatim(match[0]), match.lastgroup
    if kind == "name" and match[0] in links:
        place = links[match[0]]
        # The builders resolve no address in HTML, so the script does.
        return f'<a data-place="{place}">{text}</a>' if "#" in place else f'<a href="#{place}">{text}</a>'
    if keyword.iskeyword(match[0]):
        kind = "k"
    return text if kind in (None, "name", "member") else f'<span class="{kind}">{text}</span>'


def listing(links: Links, *texts: str | tuple[str, str]) -> str:
    """One block. A text that comes as (anchor, text) can be linked to."""
    parts = []
    for each in texts:
        place, text = (f' id="{each[0]}"', each[1]) if isinstance(each, tuple) else ("", each)
        outer = _outer(links, text)
        lines = "".join(_line(line, linked(line, outer)) for line in text.strip("\n").split("\n"))
        parts.append(f"<span{place}>{lines}</span>")
    return _block("no-copy", "".join(parts)) if parts else ""


def yaml_listing(text: str) -> str:
    """For YAML as PyYAML writes it. Pygments is too slow for a listing on every page."""
    lines, key_column = [], None  # That of the key whose text goes on in the lines below it.
    for line in text.strip("\n").split("\n"):
        [(lead, key, rest)] = _YAML_HEAD.findall(line)[:1]
        if key_column is not None and (not line or _indent(line) > key_column):
            lines.append(_line(line, verbatim(line)))
            continue
        key_column = len(lead) if key and rest else len(lead) - 2 if rest else None
        lines.append(
            _line(line, lead + (key and f'<span class="nt">{verbatim(key)}</span>:') + _scalar(rest))
        )
    return _block("resolved", f"<span>{''.join(lines)}</span>")


def _scalar(text: str) -> str:
    return f'<span class="m">{text}</span>' if _YAML_CONSTANT.fullmatch(text.strip()) else verbatim(text)


def _block(kind: str, lines: str) -> str:
    return f'<div class="highlight listing {kind}" data-search-exclude><pre><code>{lines}</code></pre></div>'


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _line(line: str, html: str) -> str:
    style = f' style="--indent: {_indent(line)}ch"' if _indent(line) else ""
    return f'<span class="line"{style}>{html}&#10;</span>'
