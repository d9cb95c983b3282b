"""Carried values that grow by the same amount in each run of a loop's body."""

from __future__ import annotations

from typing import TypeAlias

from onnxdefs.values.arithmetic import add, multiply, subtract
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
