"""What builtins take, and telling a rule that misuses one from a bug inside it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from types import UnionType
from typing import TYPE_CHECKING, TypeAlias, TypeGuard, TypeVar, Union, get_args, get_origin, get_type_hints

from onnxdefs.values.arithmetic import Ratio
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Unknown
from onnxdefs.values.value_types import ValueType, show

if TYPE_CHECKING:
    from typing_extensions import TypeIs

T = TypeVar("T")

Vague: TypeAlias = Expr | Ratio | Unknown
Position: TypeAlias = int | Vague
Positions: TypeAlias = tuple[Position, ...] | Unknown
Items: TypeAlias = tuple[object, ...] | Unknown
Operand: TypeAlias = ValueType | Unknown

# What Python raises when a function gets an argument of the wrong type.
PYTHON_ERRORS = (TypeError, ValueError, LookupError, ArithmeticError, AttributeError)

VAGUE_TYPES = frozenset((Expr, Ratio, Unknown))
_INTEGER_TYPES = frozenset((int, bool))


def is_vague(value: object) -> TypeIs[Vague]:
    """Whether a value cannot serve as a position or a length."""
    return type(value) in VAGUE_TYPES


def are_plain(items: tuple[T | Vague, ...] | Unknown) -> TypeGuard[tuple[T, ...]]:
    """Whether the items are known, and none of them is vague."""
    return items is not UNKNOWN and VAGUE_TYPES.isdisjoint(map(type, items))


def are_integers(items: Iterable[object]) -> TypeGuard[Iterable[int]]:
    return _INTEGER_TYPES.issuperset(map(type, items))


def not_a_tuple(value: object) -> RuleFault:
    return RuleFault(f"{show(value):.60} is not a tuple")


def out_of_range(index: object, items: tuple[object, ...]) -> RuleFault:
    return RuleFault(f"the index {show(index):.60} is out of range for {show(items):.60}")


def check_arguments(function: Callable[..., object], arguments: Sequence[object]) -> None:
    """Raise RuleFault if the arguments do not fit the builtin's annotations.

    This is slow, so it runs only once a call has failed. If it passes, the fault is the builtin's.
    """
    from inspect import signature

    name, formal, hints = function.__name__.rstrip("_"), signature(function), get_type_hints(function)
    try:
        bound = formal.bind(*arguments)
    except TypeError:
        raise RuleFault(f"{name}() cannot take {len(arguments)} arguments") from None
    for key, given in bound.arguments.items():
        parameter = formal.parameters[key]
        for value in given if parameter.kind is parameter.VAR_POSITIONAL else (given,):
            if not _fits(value, hints[key]):
                raise RuleFault(f'{name}() cannot take {show(value):.60} for "{key}"') from None


def _fits(value: object, annotation: object) -> bool:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is tuple:
        return type(value) is tuple and all(_fits(item, parts[0]) for item in value)
    if annotation is Hashable and isinstance(value, tuple):
        return all(_fits(item, Hashable) for item in value)
    return isinstance(value, annotation) if isinstance(annotation, type) else isinstance(annotation, TypeVar)
