"""What each form of expression does at run time, above all when a part of it is unknown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple, TypeAlias

from onnxdefs.rules.builtins.sequences import is_vague, items_of
from onnxdefs.rules.scope import Evaluate, Scope
from onnxdefs.values.arithmetic import Binary, every, truth
from onnxdefs.values.unknown import RULE_FAULTS, UNKNOWN, Violation
from onnxdefs.values.value_types import ValueType, either

Target: TypeAlias = "str | tuple[Target, ...]"

_FAILURES = (Violation, *RULE_FAULTS)


class Clause(NamedTuple):
    source: Evaluate
    target: Target
    filters: Sequence[Evaluate]


def binary(apply: Binary, left: Evaluate, right: Evaluate) -> Evaluate:
    return lambda scope: apply(left(scope), right(scope))


def property_of(owner: Evaluate, name: str, read: Callable[[ValueType], Any]) -> Evaluate:
    def evaluate(scope: Scope) -> Any:
        operand = owner(scope)
        if isinstance(operand, ValueType):
            return read(operand)
        if operand is None or operand is UNKNOWN:
            return operand  # So `default(axes.value, ...)` covers an absent input.
        raise TypeError(f"{operand!r:.60} has no {name}")

    return evaluate


def short_circuit(operands: Sequence[Evaluate], decisive: bool) -> Evaluate:
    """`or` if `decisive` is true, else `and`."""

    def evaluate(scope: Scope) -> Any:
        verdict = not decisive
        for operand in operands:
            try:
                known = truth(operand(scope))
            except _FAILURES:
                if verdict is UNKNOWN:  # An earlier operand may have been the guard against this.
                    return UNKNOWN
                raise
            if known is decisive:
                return decisive
            if known is UNKNOWN:
                verdict = UNKNOWN
        return verdict

    return evaluate


def choice(test: Evaluate, then: Evaluate, otherwise: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> Any:
        known = truth(test(scope))
        if known is not UNKNOWN:
            return then(scope) if known else otherwise(scope)
        outcomes = []
        for branch in (then, otherwise):
            try:
                outcomes.append(branch(scope))
            except Violation:
                continue  # A valid node does not take this branch.
            except RULE_FAULTS:
                return UNKNOWN
        return reduce(either, outcomes) if outcomes else UNKNOWN

    return evaluate


def item_at(items: Any, index: Any) -> Any:
    if items is UNKNOWN:
        return UNKNOWN
    if is_vague(index):
        return reduce(either, items) if items_of(items) else UNKNOWN
    return items_of(items)[index]


def part_of(items: Any, bounds: tuple[Any, ...]) -> Any:
    return UNKNOWN if items is UNKNOWN or any(map(is_vague, bounds)) else items_of(items)[slice(*bounds)]


def display(items: Sequence[Evaluate], starred: Sequence[bool]) -> Evaluate:
    """A tuple written out. A starred item of unknown length makes the whole tuple unknown."""
    if not any(starred):
        return lambda scope: scope.admit(tuple([item(scope) for item in items]))
    entries = list(zip(items, starred, strict=True))

    def evaluate(scope: Scope) -> Any:
        result: list[Any] = []
        whole = True
        for item, spread in entries:
            value = item(scope)
            if not spread:
                result.append(value)
            elif value is UNKNOWN:
                whole = False
            else:
                result += items_of(value)
        return scope.admit(tuple(result)) if whole else UNKNOWN

    return evaluate


def assign(scope: Scope, target: Target, value: Any) -> None:
    if isinstance(target, str):
        scope[target] = value
        return
    parts = (UNKNOWN,) * len(target) if value is UNKNOWN else items_of(value)
    for inner, part in zip(target, parts, strict=True):
        if type(inner) is str:
            scope[inner] = part
        else:
            assign(scope, inner, part)


def generator(element: Evaluate, clauses: Sequence[Clause], steps: int) -> Evaluate:
    """A generator gives a tuple, and takes `steps` for each item. It is unknown if its length is."""
    last = len(clauses) - 1

    def collect(scope: Scope, depth: int, result: list[Any]) -> bool:
        source, target, filters = clauses[depth]
        items = source(scope)
        if items is UNKNOWN:
            return False
        scope.spend(steps * len(items_of(items)))
        for item in items:
            if type(target) is str:
                scope[target] = item
            else:
                assign(scope, target, item)
            kept = every(test(scope) for test in filters) if filters else True
            if kept is UNKNOWN:
                return False
            if kept and depth == last:
                result.append(element(scope))
            elif kept and not collect(scope, depth + 1, result):
                return False
        return True

    def evaluate(scope: Scope) -> Any:
        result: list[Any] = []
        return scope.admit(tuple(result)) if collect(scope, 0, result) else UNKNOWN

    return evaluate


def call(function: Callable[..., Any], arguments: Sequence[Evaluate]) -> Evaluate:
    if function.__name__ in ("len_", "surely"):  # These take no time, whatever they are given.
        [only] = arguments
        return lambda scope: function(only(scope))
    if function.__name__ == "default":
        return binary(function, *arguments)

    def evaluate(scope: Scope) -> Any:
        values = [argument(scope) for argument in arguments]
        for value in values:
            if type(value) is tuple:
                scope.spend(len(value))
        result = function(*values)
        return scope.admit(result) if type(result) is tuple else result

    return evaluate


def call_with_items(function: Callable[..., Any], arguments: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> Any:
        values = arguments(scope)
        result = UNKNOWN if values is UNKNOWN else function(*values)
        return scope.admit(result) if type(result) is tuple else result

    return evaluate
