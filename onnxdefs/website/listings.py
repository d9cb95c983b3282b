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
        lines = "".join(_line(line, outer) for line in text.strip("\n").split("\n"))
        parts.append(f"<span{place}>{lines}</span>")
    opening = '<div class="highlight listing no-copy" data-search-exclude>'
    return f"{opening}<pre><code>{''.join(parts)}</code></pre></div>" if parts else ""


def _line(line: str, links: Links) -> str:
    indent = len(line) - len(line.lstrip(" "))
    style = f' style="--indent: {indent}ch"' if indent else ""
    return f'<span class="line"{style}>{linked(line, links)}&#10;</span>'
