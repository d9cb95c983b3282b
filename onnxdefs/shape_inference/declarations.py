"""Declared types: the symbols of a model's inputs, and merging a declaration with what was inferred."""

from __future__ import annotations

import ast
from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

from onnxdefs.proto import TypeProto
from onnxdefs.proto.value_types import read_type
from onnxdefs.rules.syntax import RuleError, parse_expression
from onnxdefs.values import arithmetic
from onnxdefs.values.polynomials import Expr, fresh_symbol, symbol
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation
from onnxdefs.values.value_types import Dim, ValueType

# Names that exporters give to any dim that varies, without meaning that those dims are equal.
_WILDCARDS = frozenset(("?", "*", "None", "-1"))
_LONGEST_FORMULA = 200
_OPERATORS = {
    ast.Add: arithmetic.add,
    ast.Sub: arithmetic.subtract,
    ast.Mult: arithmetic.multiply,
    ast.FloorDiv: arithmetic.floor_divide,
    ast.Mod: arithmetic.modulo,
}


T = TypeVar("T")


class Trust(NamedTuple):
    """Which of a model's statements inference takes as they stand."""

    defaults: bool = False
    """An initializer that is also an input counts as a constant."""
    numbers: bool = False
    """A declared number wins over an inferred formula."""


class Symbols:
    """What each `dim_param` of a model stands for. Only the names in its inputs are trusted."""

    def __init__(self, input_types: Iterable[TypeProto], bindings: Mapping[str, int] | None = None) -> None:
        names: list[str] = []

        def note(name: str) -> Dim:
            names.append(name)
            return UNKNOWN

        for proto in input_types:
            read_type(proto, note)
        self.dims: dict[str, Dim] = {name: symbol(name) for name in names if name not in _WILDCARDS}
        self.dims.update(bindings or {})
        self.names = frozenset(names)
        for name in self.names - _WILDCARDS - set(bindings or ()):
            if not name.isidentifier() and isinstance(formula := self._formula(name), int | Expr):
                self.dims[name] = formula

    def _formula(self, text: str) -> arithmetic.Number:
        """The meaning of a name such as `past + new`, if it is arithmetic on the inputs' symbols."""

        def evaluate(node: ast.expr) -> arithmetic.Number:
            if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
                return _OPERATORS[type(node.op)](evaluate(node.left), evaluate(node.right))
            if isinstance(node, ast.Constant) and type(node.value) is int:
                return node.value
            return self.dims.get(node.id, UNKNOWN) if isinstance(node, ast.Name) else UNKNOWN

        try:
            tree = parse_expression(text) if len(text) <= _LONGEST_FORMULA else None
            return (
                evaluate(tree) if tree and any(isinstance(n, ast.Name) for n in ast.walk(tree)) else UNKNOWN
            )
        except (RuleError, RuleFault):
            return UNKNOWN

    def dim(self, name: str) -> Dim:
        return self.dims[name] if name in self.dims else fresh_symbol(name)

    def read(self, proto: TypeProto) -> ValueType:
        known = read_type(proto, self.dim)
        # An invented name in a sequence need not mean one number for all of its items.
        return (
            known if known.element is UNKNOWN else read_type(proto, lambda name: self.dims.get(name, UNKNOWN))
        )


def with_named_dims(known: ValueType) -> ValueType:
    """The type with a new symbol for each unknown dim, so that later nodes can tell it from others."""
    if known.shape is UNKNOWN or UNKNOWN not in known.shape:
        return known
    return ValueType(
        known.kind, known.dtype, tuple([fresh_symbol() if d is UNKNOWN else d for d in known.shape])
    )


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
    return ValueType(kind, dtype, shape, inferred.value, element)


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
