"""Prose for a terminal: its formulas are written in plain characters."""

from __future__ import annotations

import re
import unicodedata
from collections import deque

_PIECE = re.compile(
    r"```.*?```|`[^`]+`|\$\$(?P<display>[^$]+)\$\$|\$(?P<inline>[^\s$`](?:[^$`]*[^\s$`])?)\$(?![0-9])",
    re.DOTALL,
)
_TOKEN = re.compile(r"\\(?:begin|end)\{\w+\}|\\[a-zA-Z]+|\\.|\s+|.", re.DOTALL)
_NEEDLESS_SPACE = re.compile(r"(?<=[ (\[⌊⌈]) +| +(?=[)\]⌋⌉,])")
_ATOM = re.compile(r"[\w.']+|.|\w*\([^()]*\)")

_SIGNS = {
    "cdot": "·",
    "times": "\N{MULTIPLICATION SIGN}",
    "odot": "⊙",
    "oplus": "⊕",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "ne": "≠",
    "neq": "≠",
    "approx": "≈",
    "in": "∈",
    "pm": "±",
    "to": "→",
    "mapsto": "↦",
    "leftarrow": "←",
    "mid": "|",
    "bmod": "mod",
}
_SYMBOLS = {
    **{name: f" {sign} " for name, sign in _SIGNS.items()},
    **dict.fromkeys(("left", "right", "big", "Big", "!"), ""),
    **dict.fromkeys((",", ";", ":", " "), " "),
    **dict.fromkeys(("quad", "qquad"), "\t"),
    **dict.fromkeys(("dots", "ldots", "cdots"), "…"),
    **dict.fromkeys(("lvert", "rvert"), "|"),
    **dict.fromkeys(("lVert", "rVert", "|"), "‖"),
    "lfloor": "⌊",
    "rfloor": "⌋",
    "lceil": "⌈",
    "rceil": "⌉",
    "sum": "Σ",
    "prod": "Π",
    "int": "∫",
    "infty": "∞",
    "partial": "∂",
    "ell": "l",
    "top": "T",
    "lambda": "λ",
    "\\": "\n",
}
_UPRIGHT = ("text", "operatorname", "mathit", "mathrm", "mathbf", "mathbb", "mathcal", "texttt")
_FUNCTIONS = {"sqrt": "sqrt", "overline": "bar", "bar": "bar", "hat": "hat", "tilde": "tilde"}


def plain_text(prose: str) -> str:
    return _PIECE.sub(_replaced, prose)


def _replaced(piece: re.Match[str]) -> str:
    if (tex := piece["display"] or piece["inline"]) is None:
        return piece[0]
    try:
        text = _group(deque(_TOKEN.findall(tex)))
    except RecursionError:
        return piece[0]
    tight = _NEEDLESS_SPACE.sub("", text)
    lines = (re.sub(" ?\t[\t ]*", "   ", each.strip()) for each in tight.split("\n"))
    indent = "    " if piece["display"] else ""
    return ("\n" if indent else "; ").join(indent + line for line in lines if line)


def _group(tokens: deque[str]) -> str:
    """Up to the brace that closes it."""
    parts = []
    while tokens and tokens[0] != "}":
        parts.append(_term(tokens))
    if tokens:
        tokens.popleft()
    return "".join(parts)


def _term(tokens: deque[str]) -> str:
    token = tokens.popleft()
    if token == "{":
        return _group(tokens)
    if token in "^_":
        script = token + _enclosed(_argument(tokens))
        return script + " " * bool(tokens and re.match(r"\w|\\[a-z]", tokens[0]))
    if token == "&" and tokens and tokens[0] != "=":
        return "\t"
    if token.isspace() or token in "&~":
        return " "
    return _command(token[1:], tokens) if token[0] == "\\" else token


def _command(name: str, tokens: deque[str]) -> str:
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    if name in _UPRIGHT:
        return _argument(tokens)
    if name in _FUNCTIONS:
        return f" {_FUNCTIONS[name]}({_argument(tokens)})"
    if name in ("frac", "tfrac", "dfrac"):
        return f"({_enclosed(_argument(tokens))} / {_enclosed(_argument(tokens))})"
    if name.startswith(("begin{", "end{")):
        return "\n"
    try:
        return unicodedata.lookup(f"GREEK {'CAPITAL' if name[:1].isupper() else 'SMALL'} LETTER {name}")
    except KeyError:
        return f" {name}" if name.isalpha() else name


def _argument(tokens: deque[str]) -> str:
    while tokens and tokens[0].isspace():
        tokens.popleft()
    return _term(tokens).strip(" ") if tokens else ""


def _enclosed(text: str) -> str:
    return text if _ATOM.fullmatch(text) else f"({text})"
