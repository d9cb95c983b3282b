"""Where a slice of an axis starts and how long it is, with the clamping of the Slice operator."""

from __future__ import annotations

from functools import lru_cache
from typing import TypeAlias

from onnxdefs.values import dims
from onnxdefs.values.arithmetic import (
    Dim,
    Ratio,
    add,
    ceil_div,
    greater_or_equal,
    maximum,
    minimum,
    multiply,
    subtract,
)
from onnxdefs.values.polynomials import Atom, Expr, TooLarge
from onnxdefs.values.substitution import Substitution, symbols_of
from onnxdefs.values.unknown import UNKNOWN

Bound: TypeAlias = Dim | Ratio

# Exporters write a number at least this large for "to the end", and no real dim reaches it.
_ENDLESS = 2**31 - 1


def is_disputed(end: Bound, step: int) -> bool:
    """Going backward to the largest integer takes nothing by the standard, and all in onnxruntime."""
    return step < 0 and end in (2**31 - 1, 2**63 - 1)


def slice_start(size: Dim, start: Bound, step: int) -> Dim:
    """The first position. It may overshoot where the slice is empty."""
    return _from_front(start, size, low=0, high=None if step > 0 else subtract(size, 1))


def slice_stop(size: Dim, end: Bound, step: int) -> Dim:
    """The position past the last. It may overshoot where the slice is empty."""
    return _from_front(end, size, high=size) if step > 0 else _from_front(end, size, low=-1)


def _from_front(position: Bound, size: Dim, low: Dim | None = None, high: Dim | None = None) -> Dim:
    if isinstance(position, Ratio):
        return UNKNOWN
    if type(position) is int and type(size) is not int and abs(position) >= _ENDLESS:
        position = (size if high is None else high) if position > 0 else (-1 if low is None else low)
    elif (forward := greater_or_equal(position, 0)) is not True:
        is_negative = 1 if forward is False else minimum(maximum(subtract(0, position), 0), 1)
        position = add(position, multiply(size, is_negative))
    position = position if low is None else maximum(position, low)
    return position if high is None else minimum(position, high)


def slice_length(size: Dim, start: Bound, end: Bound, step: int) -> Dim:
    if size == 0:
        return 0
    if step == 0 or is_disputed(end, step) or isinstance(start, Ratio) or isinstance(end, Ratio):
        return UNKNOWN
    if type(start) is Expr or type(end) is Expr:
        return _symbolic_length(size, start, end, step)
    return _length(size, start, end, step)


def _length(size: Dim, start: Dim, end: Dim, step: int) -> Dim:
    first, stop = slice_start(size, start, step), slice_stop(size, end, step)
    span = subtract(stop, first) if step > 0 else subtract(first, stop)
    return maximum(ceil_div(span, abs(step)), 0)


@lru_cache(maxsize=256)
def _symbolic_length(size: Dim, start: Dim, end: Dim, step: int) -> Dim:
    """A bound such as `-n` or `2*n - 1` counts from the other end when `n` is 0, so that is a case apart."""
    unsure = [each for each in (start, end) if isinstance(each, Expr) and not _has_sign(each)]
    symbols = {symbol for each in unsure for symbol in symbols_of(each)}
    if len(symbols) == 1:
        [symbol] = symbols
        try:
            if all(_has_sign(_with(each, symbol, add(symbol.as_dim(), 1))) for each in unsure):
                return _by_cases(symbol, size, start, end, step)
        except (TooLarge, ZeroDivisionError):
            pass
    return _length(size, start, end, step)


def _by_cases(symbol: Atom, size: Dim, start: Dim, end: Dim, step: int) -> Dim:
    def length_at(meaning: Dim) -> Dim:
        return _length(
            _with(size, symbol, meaning), _with(start, symbol, meaning), _with(end, symbol, meaning), step
        )

    n = symbol.as_dim()
    usual = _with(length_at(dims.add(n, 1)), symbol, dims.subtract(n, 1))
    if greater_or_equal(_with(size, symbol, 0), 0) is False:  # Then the symbol cannot be 0.
        return usual
    at_zero = length_at(0)
    if at_zero is not UNKNOWN and maximum(_with(usual, symbol, 0), 0) == at_zero:
        return usual if _with(usual, symbol, 0) == at_zero else maximum(usual, 0)
    return add(usual, multiply(subtract(at_zero, _with(usual, symbol, 0)), subtract(1, minimum(n, 1))))


def _has_sign(position: Dim) -> bool:
    return greater_or_equal(position, 0) is not UNKNOWN


def _with(dim: Dim, symbol: Atom, meaning: Dim) -> Dim:
    return UNKNOWN if dim is UNKNOWN or meaning is UNKNOWN else Substitution({symbol: meaning}).dim(dim)
