"""An example's data as Python text."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping, Sequence

from onnxdefs.drawing.examples import Literal, literal_shape
from onnxdefs.proto.literals import flatten

WIDTH = 78


def spelled(data: object, column: int | None = None) -> str:
    """With `column`, the rows of a matrix stand below each other from there, and a long row wraps.

    `inf` and `nan` stand bare, as `math` names them.
    """
    if isinstance(data, Mapping):
        return "{" + ", ".join(f"{spelled(key)}: {spelled(value)}" for key, value in data.items()) + "}"
    if not isinstance(data, tuple | list):
        return (
            json.dumps(data, ensure_ascii=False)
            if isinstance(data, str) and data.isprintable()
            else repr(data)
        )
    items = [spelled(item, None if column is None else column + 1) for item in data]
    if column is None:
        return f"[{', '.join(items)}]"
    has_rows = any(
        isinstance(row, tuple | list) and "," in text for row, text in zip(data, items, strict=True)
    )
    lines = items if has_rows else _filled(items, WIDTH - column)
    return "[" + (",\n" + " " * (column + 1)).join(lines) + "]"


def _filled(items: Sequence[str], width: int) -> list[str]:
    lines: list[str] = []
    for item in items:
        if lines and len(lines[-1]) + len(item) + 4 <= width:
            lines[-1] += f", {item}"
        else:
            lines.append(item)
    return lines


def nested(literal: Literal) -> object:
    """A tensor's data as nested lists, arranged by the `shape` beside it if there is one."""
    level = flatten(literal["data"])[1]
    for dim in reversed(literal_shape(literal) or ()):
        level = [level[start : start + int(dim or 1)] for start in range(0, len(level), int(dim or 1))] or [
            []
        ]
    return level[0]


def is_nestable(literal: Literal) -> bool:
    """Nested lists cannot say what follows a dim of 0."""
    return flatten(nested(literal))[0] == tuple(literal_shape(literal) or ())


def described(name: str, literal: Literal) -> str:
    """A comment with a value's type, shape and data."""
    shape = None if "items" in literal else literal_shape(literal)
    dims = "" if shape is None else f"[{', '.join('?' if dim is None else str(dim) for dim in shape)}]"
    text = f"{name}: {literal['type']}{dims}"
    if "items" in literal:
        text += f" = {spelled([item.get('data') for item in literal['items']])}"
    elif "data" in literal:
        text += f" = {spelled(literal['data'], len(text) + 3)}"
    return textwrap.indent(text, "# ")
