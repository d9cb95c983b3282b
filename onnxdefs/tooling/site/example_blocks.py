"""An example as a reader sees it: what goes in, and what comes out or is refused."""

from __future__ import annotations

import json
import math
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from onnxdefs.registry import Registry
from onnxdefs.schema import OpSchema
from onnxdefs.tooling.examples import Literal, literal_shape, run_example
from onnxdefs.tooling.site.markup import fenced, plain, prose

_WIDTH = 78


def example_block(schema: OpSchema, example: Literal, registry: Registry) -> str:
    lines = [
        line for name, value in example.get("attributes", {}).items() for line in _attribute(name, value)
    ]
    lines += _values(example.get("inputs", {}))
    if "breaks" in example:
        for found in run_example(schema, example, registry)[1].diagnostics[:1]:
            lines += [
                "",
                *textwrap.wrap(
                    f"{found.severity}[{found.code}] {found.message}",
                    _WIDTH,
                    initial_indent="# ",
                    subsequent_indent="# ",
                ),
            ]
    else:
        lines += ["", "# gives", *_values(example.get("outputs", {}))]
    blocks = (
        f"**{plain(example['title'])}**",
        prose(example.get("description", "")),
        fenced("\n".join(lines), "python"),
    )
    return "\n\n".join(filter(None, blocks))


def _attribute(name: str, value: Any) -> list[str]:
    if isinstance(value, str) and "\n" in value:
        return [*value.rstrip().split("\n"), ""]
    return _value(name, value) if isinstance(value, Mapping) else [f"{name} = {_data(value)}"]


def _values(values: Mapping[str, Any]) -> Iterator[str]:
    for name, value in values.items():
        items = enumerate(value) if isinstance(value, tuple) else [(None, value)]
        for index, item in items:
            yield from _value(name if index is None else f"{name}[{index}]", item) if item else ()


def _value(name: str, literal: Literal) -> list[str]:
    if "items" in literal:
        return [f"{name}: {literal['type']} = {_data([item.get('data') for item in literal['items']])}"]
    shape = literal_shape(literal)
    dims = "" if shape is None else f"[{', '.join('?' if dim is None else str(dim) for dim in shape)}]"
    head = f"{name}: {literal['type']}{dims}"
    if "data" not in literal:
        return [head]
    text = _data(literal["data"], len(head) + 3)
    if "\n" in text or len(head) + len(text) < _WIDTH:
        return f"{head} = {text}".split("\n")
    return textwrap.wrap(f"{head} = {text}", _WIDTH, subsequent_indent=" " * (len(head) + 4))


def _data(data: Any, column: int | None = None) -> str:
    """With `column`, the rows of a matrix stand below each other from there."""
    if isinstance(data, tuple | list):
        inner = [_data(item, None if column is None else column + 1) for item in data]
        has_rows = column is not None and any("," in each for each in inner) and isinstance(data[0], tuple)
        return "[" + (",\n" + " " * ((column or 0) + 1) if has_rows else ", ").join(inner) + "]"
    if isinstance(data, bool) or (isinstance(data, float) and not math.isfinite(data)):
        return str(data)
    return json.dumps(data, ensure_ascii=False)
