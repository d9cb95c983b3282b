"""Carried values that grow by the same amount in each run of a loop's body."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from onnxdefs.proto.value_types import read_type
from onnxdefs.reporting.diagnostics import Problem, quoted
from onnxdefs.shape_inference.calls import Call
from onnxdefs.values.arithmetic import add, equal, multiply, subtract
from onnxdefs.values.polynomials import Expr, varying_symbol
from onnxdefs.values.unknown import UNKNOWN
from onnxdefs.values.value_types import Dim, ValueType

Growth: TypeAlias = tuple[Dim, ...]
"""What one run adds to each dim of a tensor, or to the length of a sequence."""


def _extents(known: ValueType) -> tuple[Dim, ...]:
    return (known.length,) if known.kind == "seq" else () if known.shape is UNKNOWN else known.shape


def _with_extents(known: ValueType, extents: tuple[Dim, ...]) -> ValueType:
    return known._replace(length=extents[0]) if known.kind == "seq" else known._replace(shape=extents)


def with_varying_dims(state: ValueType) -> ValueType:
    """The state with a symbol for each dim that changes, so that the body's results can tell by how much."""
    if UNKNOWN not in (extents := _extents(state)):
        return state
    return _with_extents(state, tuple([varying_symbol() if dim is UNKNOWN else dim for dim in extents]))


def growth(before: ValueType, after: ValueType, mark: int) -> Growth:
    """An amount over symbols made since the `mark` differs from run to run, and so is unknown."""
    if before.kind != after.kind or len(_extents(before)) != len(_extents(after)):
        return ()
    steps = map(subtract, _extents(after), _extents(before))
    return tuple([UNKNOWN if isinstance(step, Expr) and step.serial > mark else step for step in steps])


def grown(final: ValueType, start: ValueType, steps: Growth, trips: Dim) -> ValueType:
    """The final state, with the dims that follow from the number of trips."""
    extents, firsts = _extents(final), _extents(start)
    if UNKNOWN not in extents or not len(extents) == len(firsts) == len(steps):
        return final
    dims = zip(extents, firsts, steps, strict=True)
    return _with_extents(
        final, tuple([_after(first, step, trips) if dim is UNKNOWN else dim for dim, first, step in dims])
    )


def _after(first: Dim, step: Dim, trips: Dim) -> Dim:
    if step == 0:
        return first
    return varying_symbol() if trips is UNKNOWN and step is not UNKNOWN else add(first, multiply(step, trips))


def outgrown_declarations(
    call: Call,
    start: Sequence[ValueType],
    second: Sequence[ValueType],
    growths: Sequence[Growth],
    repeats: bool,
) -> Iterator[Problem]:
    """Where a Loop's body declares a number for a carried dim that changes.

    `second` is the state after one trip. The number is surely false only if the loop surely `repeats`.
    """
    body = call.form.attributes["body"].g
    for taken, given, first, then, steps in zip(
        body.input[1:], body.output, start, second, growths, strict=False
    ):
        once = growth(first, then, mark=0)
        for info, changes in ((taken, steps), (taken, once), (given, steps)):
            declared = read_type(info.type)
            dims = () if declared.shape is UNKNOWN else declared.shape
            pairs = zip(dims, changes, strict=False)
            if moves := [change for dim, change in pairs if type(dim) is int and change not in (0, UNKNOWN)]:
                is_false = repeats and any(equal(change, 0) is False for change in moves)
                yield Problem(
                    "declared-shape" if is_false else "declared-dim",
                    f"The body declares {quoted(info.name)} as {declared}, but it changes from trip to trip.",
                    "declare no number for a dim that changes.",
                )
                break
