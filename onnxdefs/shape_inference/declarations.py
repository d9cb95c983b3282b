"""Merging a declared type with what was inferred."""

from __future__ import annotations

import math
from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple, TypeVar

from onnxdefs.values import dims
from onnxdefs.values.conditions import Condition
from onnxdefs.values.polynomials import Expr, TooLarge, fresh_symbol
from onnxdefs.values.substitution import Substitution, symbols_of
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import Dim, ValueType

T = TypeVar("T")


class Blame(NamedTuple):
    declarations: Set[str]
    places: Set[tuple[str, ...]]


class Trust(NamedTuple):
    """Which of a model's statements inference takes as they stand."""

    defaults: bool = False
    """An initializer that is also an input counts as a constant."""
    numbers: bool = False
    """A declared number wins over an inferred formula."""
    shapes: bool = False
    """A declared shape fills in whatever inference leaves open, and not only where it has no rule."""
    names: bool = False
    """A declared name is one dim wherever it occurs, even if no input has it."""
    faulty_nodes: bool = False
    """A node that breaks a type constraint or a requirement still gets its outputs."""
    overrules: bool = False
    """Where a declaration contradicts it, the inferred type stands. If not, what both agree on does."""
    unbound: Blame | None = None
    """If symbols are bound, what is wrong without that. Only there must a finding be an error."""
    only_premises: frozenset[Condition] | None = None
    """If given, formulas rest on no other premise but that the inputs are not empty."""


AS_IN_ONNX = Trust(defaults=True, numbers=True, shapes=True, names=True, faulty_nodes=True)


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
    return inferred._replace(kind=kind, dtype=dtype, shape=shape, element=element)


def _agreed(inferred: T, declared: T) -> T:
    if inferred is not UNKNOWN and declared is not UNKNOWN and inferred != declared:
        raise Violation("declared-type", "")
    return declared if inferred is UNKNOWN else inferred


def _merge_dims(inferred: Dim, declared: Dim, trusts_numbers: bool) -> Dim:
    if not trusts_numbers and varies(inferred):
        return inferred
    if type(declared) is int:
        if type(inferred) is int and inferred != declared:
            raise Violation("declared-shape", "")
        return inferred if type(inferred) is Expr and not (inferred.serial or trusts_numbers) else declared
    if inferred is UNKNOWN:
        return declared
    is_anonymous = type(inferred) is Expr and inferred.serial
    return declared if is_anonymous and _is_better_known(declared, inferred, trusts_numbers) else inferred


def _is_better_known(declared: Dim, inferred: Dim, trusts_names: bool) -> bool:
    if not (isinstance(declared, Expr) and isinstance(inferred, Expr)):
        return False
    return not declared.serial or (trusts_names and declared.label is not None)


def varies(dim: Dim) -> bool:
    """Whether the data decide the dim, so that no number or formula is true of it."""
    return isinstance(dim, Expr) and dim.serial > 0 and any(symbol.varies for symbol in symbols_of(dim))


def is_outgrown(inferred: ValueType, declared: ValueType) -> bool:
    """Whether a declared number stands for a dim that grows with the inputs."""
    if inferred.shape is UNKNOWN or declared.shape is UNKNOWN:
        return False
    return any(
        type(claim) is int and type(dim) is Expr and not dim.serial and math.isinf(dim.high)
        for dim, claim in zip(inferred.shape, declared.shape, strict=True)
    )


def disputes(inferred: ValueType, declared: ValueType) -> bool:
    """Whether a declared symbol or formula is another number than the inferred dim at all sizes from 1 up."""
    if inferred.shape is UNKNOWN or declared.shape is UNKNOWN:
        return False
    pairs = zip(inferred.shape, declared.shape, strict=True)
    return any(
        type(claim) is Expr and dim is not claim and _always_differ(dim, claim) for dim, claim in pairs
    )


@lru_cache(maxsize=256)
def _always_differ(dim: Dim, claim: Expr) -> bool:
    if dim is UNKNOWN or claim.serial or (isinstance(dim, Expr) and dim.serial):
        return False
    symbols = symbols_of(dim) | symbols_of(claim)
    from_one = Substitution({symbol: dims.add(symbol.as_dim(), 1) for symbol in symbols})
    try:
        return dims.differ(from_one.dim(dim), from_one.dim(claim))
    except (TooLarge, ZeroDivisionError):
        return False
