"""Formulas as MathML, which browsers draw with no script and no download.

A browser never breaks a line within `<math>`, so a formula becomes several, cut where a line may end.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import unescape
from itertools import groupby
from xml.etree.ElementTree import Element, SubElement, tostring

from latex2mathml.converter import convert_to_element

_FORMULA = re.compile(r'<span class="formula( display)?">([^<]*)</span>([.,:;)])?')
_IN_MARKDOWN = re.compile(r"[`\\*_\[\]{}|~]|[^\S ]")
_ALIGNED = re.compile(r"\\(begin|end)\{aligned\}")
_SAFE_ATTRIBUTES = {"displaystyle", "mathvariant", "stretchy", "fence", "form", "width", "columnalign"}
_SAFE_ATTRIBUTES |= {"lspace", "rspace", "minsize", "maxsize", "scriptlevel", "accent", "linethickness"}
_BRACKETS = {*"()[]|⌊⌋⌈⌉/"}
_OPENING, _CLOSING = {*"([{⌊⌈"}, {*")]}|⌋⌉"}
_BREAKS_BEFORE = {*"=≤≥<>←+⊕\N{MINUS SIGN}"}
_SCRIPTED = {"msub", "msup", "msubsup", "munder", "munderover"}
_THIN = "0.17em"
# In characters. A phone's line holds about twice as many.
_LONG = 14


def with_mathml(markdown: str) -> str:
    """Replaces each `<span class="formula">`. Nothing in what takes its place has a meaning in Markdown."""

    def replace(match: re.Match[str]) -> str:
        kind, escaped, punctuation = match.groups("")
        formula = _formula(escaped, bool(kind))
        if punctuation and not kind and formula.endswith("</math>"):
            head, cut, last = formula.rpartition("<wbr>")
            formula, punctuation = f'{head}{cut}<span class="ending">{last}{punctuation}</span>', ""
        return f'<span class="formula{kind}">{formula}</span>{punctuation}'

    return _FORMULA.sub(replace, markdown)


@cache
def _formula(escaped: str, is_display: bool) -> str:
    """A formula that does not parse stays as it was written."""
    tex, is_aligned = _ALIGNED.subn(
        lambda m: r"\begin{array}{rl}" if m[1] == "begin" else r"\end{array}", unescape(escaped)
    )
    try:
        root = convert_to_element(tex.replace(r"\_", "_"), display="block" if is_display else "inline")
    except Exception:
        return escaped
    for element in root.iter():
        element.attrib = {key: value for key, value in element.attrib.items() if key in _SAFE_ATTRIBUTES}
        element.text = element.text and unescape(element.text)
    for row in (each for each in root.iter() if each.tag in ("mrow", "mtd")):
        _space_functions(row)
    for element in root.iter():
        _set_as_in_tex(element)
    terms = _terms(root)
    if is_aligned and [each.tag for each in terms] == ["mtable"]:
        return _equations(terms[0])
    return _breakable(terms, is_display)


def _set_as_in_tex(element: Element) -> None:
    if element.tag == "mo" and element.text in _BRACKETS and "fence" not in element.attrib:
        # Only \left and \right stretch.
        element.attrib |= {"stretchy": "false", "lspace": "0", "rspace": "0"}
    elif element.tag == "mtext" or element.text == "∞":
        # Else a browser takes it for no operand, and drops the spaces of a sign before it.
        element.tag = "mi"
        element.attrib.setdefault("mathvariant", "normal")
    elif element.text == "\N{PRIME}":
        element.set("class", "prime")


def _space_functions(row: Element) -> None:
    """As TeX does: a name such as tanh stands off from an operand, and touches its bracket."""
    for before, term, after in zip([None, *row], row, [*row[1:], None], strict=False):
        name = term[0] if term.tag in _SCRIPTED else term
        if name.tag in ("mi", "mo") and re.fullmatch("[A-Za-z]{2,}", name.text or ""):
            is_touching = after is None or next(after.itertext(), "") in _OPENING
            name.tag = "mo"
            name.set("lspace", _THIN if before is not None and _is_operand(before) else "0")
            name.set("rspace", "0" if is_touching else _THIN)


def _is_operand(term: Element) -> bool:
    return term.tag != "mo" or term.text in _CLOSING


def _is_long(terms: Sequence[Element]) -> bool:
    return sum(len(text) for term in terms for text in term.itertext()) > _LONG


def _opened(terms: Sequence[Element]) -> Iterator[Element]:
    """The terms, with what stands between each long pair of brackets. These then keep a fixed height."""
    for term in terms:
        tags = {each.tag for each in term.iter()}
        if term.tag != "mrow" or "mtable" in tags or not _is_long([term]):
            yield term
            continue
        height = "2.2em" if tags & {"mfrac", "munder", "munderover"} else "1.1em"
        for bracket in (each for each in term if "fence" in each.attrib):
            bracket.attrib |= {"minsize": height, "maxsize": height}
        yield from _opened(term[:])


def _terms(element: Element) -> list[Element]:
    return _terms(element[0]) if [each.tag for each in element] == ["mrow"] else list(element)


def _equations(table: Element) -> str:
    """A grid, in which each right side wraps by itself."""
    sides = (side for row in table for side in (row[:1], row[1:]))
    cells = (_breakable([term for cell in side for term in _terms(cell)], True) for side in sides)
    return f'<span class="equations">{"".join(f"<span>{cell}</span>" for cell in cells)}</span>'


def _breakable(terms: Sequence[Element], is_display: bool) -> str:
    """Statements that a wide space parts go to lines of their own before any of them is cut."""
    parted = groupby(terms, lambda term: is_display and term.get("width") in ("1em", "2em"))
    statements = [_pieces(list(group), is_display) for is_space, group in parted if not is_space]
    if len(statements) == 1:
        return statements[0]
    return "".join(f'<span class="statement">{each}</span>' for each in statements)


def _pieces(terms: Sequence[Element], is_display: bool) -> str:
    pieces = []
    for run in _runs(_opened(terms)):
        math = Element("math", displaystyle="true" if is_display else "false")
        SubElement(math, "mrow").extend(run)
        pieces.append(
            _IN_MARKDOWN.sub(lambda match: f"&#{ord(match[0])};", tostring(math, encoding="unicode"))
        )
    return "<wbr>".join(pieces)


def _runs(terms: Iterable[Element]) -> Iterator[list[Element]]:
    run: list[Element] = []
    for term in terms:
        if run and _is_operand(run[-1]) and term.tag == "mo" and term.text in _BREAKS_BEFORE:
            term.set("form", "infix")
            yield run
            run = []
        run.append(term)
        is_pause = term.tag == "mspace" or term.text == "," or term.get("form") == "prefix"
        if is_pause and _is_long(run):
            yield run
            run = []
    if run:
        yield run
