"""Formulas as MathML, which browsers draw with no script and no download.

A browser never breaks a line within `<math>`, so a formula becomes several, cut where a line may end.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from html import unescape
from xml.etree.ElementTree import Element, SubElement, tostring

from latex2mathml.converter import convert_to_element

_FORMULA = re.compile(r'<span class="formula( display)?">([^<]*)</span>([.,:;)])?')
_ALIGNED = re.compile(r"\\(begin|end)\{aligned\}")
_SAFE_ATTRIBUTES = {"displaystyle", "mathvariant", "stretchy", "fence", "form", "width", "columnalign"}
_SAFE_ATTRIBUTES |= {"lspace", "rspace", "minsize", "maxsize", "scriptlevel", "accent", "linethickness"}
_BRACKETS = {*"()[]|⌊⌋⌈⌉/"}
_BREAKS_BEFORE = {*"=≤≥<>←+\N{MINUS SIGN}"}


def with_mathml(html: str) -> str:
    def replace(match: re.Match[str]) -> str:
        kind, escaped, punctuation = match.groups("")
        ending = punctuation and f"&NoBreak;{punctuation}"
        return f'<span class="formula{kind}">{_formula(escaped, bool(kind))}</span>{ending}'

    return _FORMULA.sub(replace, html)


@cache
def _formula(escaped: str, is_display: bool) -> str:
    """A formula that does not parse stays as it was written."""
    tex = _ALIGNED.sub(
        lambda m: r"\begin{array}{rl}" if m[1] == "begin" else r"\end{array}", unescape(escaped)
    )
    try:
        root = convert_to_element(tex.replace(r"\_", "_"), display="block" if is_display else "inline")
    except Exception:
        return escaped
    for element in root.iter():
        element.attrib = {key: value for key, value in element.attrib.items() if key in _SAFE_ATTRIBUTES}
        element.text = element.text and unescape(element.text)
        if element.tag == "mo" and element.text in _BRACKETS and "fence" not in element.attrib:
            element.set("stretchy", "false")  # In TeX, only \left and \right stretch.
    terms = _terms(root)
    is_aligned = _ALIGNED.search(escaped) and [each.tag for each in terms] == ["mtable"]
    return _equations(terms[0]) if is_aligned else _breakable(terms, is_display)


def _terms(element: Element) -> list[Element]:
    return _terms(element[0]) if [each.tag for each in element] == ["mrow"] else list(element)


def _equations(table: Element) -> str:
    """A grid, in which each right side wraps by itself."""
    sides = (side for row in table for side in (row[:1], row[1:]))
    cells = (_breakable([term for cell in side for term in _terms(cell)], True) for side in sides)
    return f'<span class="equations">{"".join(f"<span>{cell}</span>" for cell in cells)}</span>'


def _breakable(terms: Sequence[Element], is_display: bool) -> str:
    pieces = []
    for run in _runs(terms):
        math = Element("math", displaystyle="true" if is_display else "false")
        SubElement(math, "mrow").extend(run)
        pieces.append(tostring(math, encoding="unicode"))
    return "<wbr>".join(pieces)


def _runs(terms: Sequence[Element]) -> Iterator[list[Element]]:
    run: list[Element] = []
    for term in terms:
        follows_operand = run and (run[-1].tag != "mo" or run[-1].text in {*")]|⌋⌉"})
        if follows_operand and term.tag == "mo" and term.text in _BREAKS_BEFORE:
            term.set("form", "infix")
            yield run
            run = []
        run.append(term)
        if term.tag == "mspace" and term.get("width") in ("1em", "2em"):
            yield run
            run = []
    if run:
        yield run
