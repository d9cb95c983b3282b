"""The MkDocs event that turns formulas into MathML, which browsers draw with no script and no download."""

from __future__ import annotations

import re
from functools import cache
from html import unescape
from typing import Any
from xml.etree import ElementTree

from latex2mathml.converter import convert_to_element

_FORMULA = re.compile(r'<span class="formula( display)?">([^<]*)</span>')
_SAFE_ATTRIBUTES = {
    "display",
    "displaystyle",
    "mathvariant",
    "stretchy",
    "fence",
    "form",
    "width",
    "columnalign",
}
_SAFE_ATTRIBUTES |= {"lspace", "rspace", "minsize", "maxsize", "scriptlevel", "accent", "linethickness"}
_ALIGNED = re.compile(r"\\(begin|end)\{aligned\}")


def on_page_content(html: str, **_: Any) -> str:
    return _FORMULA.sub(lambda match: _mathml(match[0], match[2], bool(match[1])), html)


@cache
def _mathml(original: str, escaped: str, is_display: bool) -> str:
    """A formula that does not parse stays as it was written."""
    tex = _ALIGNED.sub(
        lambda m: r"\begin{array}{rl}" if m[1] == "begin" else r"\end{array}", unescape(escaped)
    )
    try:
        root = convert_to_element(tex.replace(r"\_", "_"), display="block" if is_display else "inline")
    except Exception:
        return original
    for element in root.iter():
        element.attrib = {key: value for key, value in element.attrib.items() if key in _SAFE_ATTRIBUTES}
        element.text = element.text and unescape(element.text)
        if (
            element.tag == "mo"
            and element.text in ("(", ")", "[", "]", "|", "⌊", "⌋", "⌈", "⌉", "/")
            and "fence" not in element.attrib
        ):
            element.set("stretchy", "false")  # In TeX, only \left and \right stretch.
    return original.partition(">")[0] + f">{ElementTree.tostring(root, encoding='unicode')}</span>"
