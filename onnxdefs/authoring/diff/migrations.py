"""The migrations between two versions of an operator, as text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Case, Direction


class Move(NamedTuple):
    """How a node crosses the change of one version, where the schema file says so."""

    version: int
    direction: str
    """`up` or `down`."""
    text: str
    """The cases in the style of a body, or the reason why there are none."""


def moves_between(history: Sequence[OpSchema], before: int, after: int) -> list[Move]:
    """In the order in which a node takes them. An opset that lacks the operator has the version 0."""
    low, high = sorted((before, after))
    direction = "up" if before < after else "down"
    crossed = [each for each in history if before and low < each.since_version <= high]
    routes = ((each, each.migration.up if direction == "up" else each.migration.down) for each in crossed)
    moves = [Move(each.since_version, direction, route_text(route)) for each, route in routes if route]
    return moves if direction == "up" else moves[::-1]


def route_text(route: Direction) -> str:
    lines: list[str] = []
    for index, case in enumerate(route.cases):
        if case.when:
            lines.append(f"{'else ' * bool(index)}when {' '.join(case.when.text.split())}:")
        elif index:
            lines.append("else:")
        lines += ("    " * bool(case.when or index) + line for line in _actions(case))
    return "\n".join(lines) or " ".join(route.reason.split())


def _actions(case: Case) -> Iterator[str]:
    if case.opset:
        yield f"# In opset {case.opset}."
    if case.body:
        yield from case.body.text.strip("\n").split("\n")
    for name, edit in case.edits.items():
        yield f"drop {name}" if edit.text == "None" else f"set {name} = {' '.join(edit.text.split())}"
    if case.impossible:
        yield f"# Impossible. {' '.join(case.impossible.text.split())}"
    if case.unchanged:
        yield f"# Unchanged. {' '.join(case.unchanged.split())}"
    if case.warning:
        yield f"# With a warning. {' '.join(case.warning.split())}"
