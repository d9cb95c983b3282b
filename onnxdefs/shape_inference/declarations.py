"""Merging a declared type with what was inferred."""

from __future__ import annotations

from typing import NamedTuple, TypeVar

from onnxdefs.values.polynomials import Expr, fresh_symbol
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import Dim, ValueType

T = TypeVar("T")


class Trust(NamedTuple):
    """Which of a model's statements inference takes as they stand."""

    defaults: bool = False
    """An initializer that is also an input counts as a constant."""
    numbers: bool = False
    """A declared number wins over an inferred formula."""
    plain_formulas: bool = True
    """The sizes are not so tiny that a rule's usual formula fails."""


def with_named_dims(known: ValueType) -> ValueType:
    """The type with a new symbol for each unknown dim, so that later nodes can tell it from others."""
    if known.shape is UNKNOWN or UNKNOWN not in known.shape:
        return known
    return known._replace(shape=tuple([fresh_symbol() if d is UNKNOWN else d for d in known.shape]))


def merge(inferred: ValueType, declared: ValueType, trusts_numbers: bool = True) -> ValueType:
    """The inferred type, with what only the declaration knows. Raises Violation if they contradict.

    A declared number is often left over from one traced run. Unless the merge `trusts_numbers`, it gives way
    to a formula over the inputs' symbols, which holds in every run.
    """
    if inferred.kind is UNKNOWN and inferred.shape is UNKNOWN:
        return declared
    kind, dtype = _agreed(inferred.kind, declared.kind), _agreed(inferred.dtype, declared.dtype)
    element, shape = inferred.element, inferred.shape
    if declared.element is not UNKNOWN:
        element = declared.element if element is UNKNOWN else merge(element, declared.element, trusts_numbers)
    if shape is UNKNOWN:
        shape = declared.shape
    elif declared.shape is not UNKNOWN and shape != declared.shape:
        if len(shape) != len(declared.shape):
            raise Violation("declared-shape", "")
        shape = tuple(
            [_merge_dims(*pair, trusts_numbers) for pair in zip(shape, declared.shape, strict=True)]
        )
    return ValueType(kind, dtype, shape, inferred.value, element, inferred.spread, inferred.length)


def _agreed(inferred: T, declared: T) -> T:
    if inferred is not UNKNOWN and declared is not UNKNOWN and inferred != declared:
        raise Violation("declared-type", "")
    return declared if inferred is UNKNOWN else inferred


def _merge_dims(inferred: Dim, declared: Dim, trusts_numbers: bool) -> Dim:
    if type(declared) is int:
        if type(inferred) is int and inferred != declared:
            raise Violation("declared-shape", "")
        return inferred if type(inferred) is Expr and not (inferred.serial or trusts_numbers) else declared
    if inferred is UNKNOWN:
        return declared
    is_anonymous = type(inferred) is Expr and inferred.serial
    return declared if is_anonymous and type(declared) is Expr and not declared.serial else inferred
