"""What each form of expression does at run time, above all when a part of it is unknown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple, TypeAlias, TypeVar

from onnxdefs.rules.builtins.arguments import are_plain, is_vague, not_a_tuple, out_of_range
from onnxdefs.rules.builtins.sequences import either, items_of
from onnxdefs.rules.scope import SHORT, Evaluate, Scope
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Truth, Violation
from onnxdefs.values.value_types import ValueType, show

T = TypeVar("T")

Target: TypeAlias = "str | tuple[Target, ...]"
Operator: TypeAlias = Callable[..., object]


class Clause(NamedTuple):
    source: Evaluate
    target: Target
    test: Evaluate | None


def binary(apply: Operator, left: Evaluate, right: Evaluate) -> Evaluate:
    return lambda scope: apply(left(scope), right(scope))


def with_constant(apply: Operator, left: Evaluate, right: object) -> Evaluate:
    return lambda scope: apply(left(scope), right)


def against_integer(apply: Operator, on_integers: Operator, left: Evaluate, right: int) -> Evaluate:
    return lambda scope: on_integers(a, right) if type(a := left(scope)) is int else apply(a, right)


def between_integers(apply: Operator, on_integers: Operator, left: Evaluate, right: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        a, b = left(scope), right(scope)
        return on_integers(a, b) if type(a) is int and type(b) is int else apply(a, b)

    return evaluate


def absence(operand: Evaluate, expected: bool) -> Evaluate:
    """`is None` if `expected` is true, else `is not None`."""
    return lambda scope: UNKNOWN if (value := operand(scope)) is UNKNOWN else (value is None) is expected


def property_of(owner: Evaluate, name: str, read: Callable[[ValueType], object]) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        operand = owner(scope)
        if isinstance(operand, ValueType):
            return read(operand)
        if operand is None or operand is UNKNOWN:
            return operand  # So `default(axes.value, ...)` covers an absent input.
        raise RuleFault(f"{operand!r:.60} has no {name}")

    return evaluate


def property_of_name(key: str, name: str, read: Callable[[ValueType], object]) -> Evaluate:
    """`property_of` for the commonest owner, an input that is there."""
    otherwise = property_of(itemgetter(key), name, read)
    return lambda scope: read(operand) if type(operand := scope[key]) is ValueType else otherwise(scope)


def tentatively(evaluate: Callable[[Scope], T], scope: Scope) -> T:
    """The value of a part that a real run may not reach, so that it demands nothing."""
    count = len(scope.demands)
    try:
        return evaluate(scope)
    finally:
        del scope.demands[count:]


def short_circuit(operands: Sequence[Evaluate], decisive: bool) -> Evaluate:
    """`or` if `decisive` is true, else `and`."""
    neutral = not decisive

    def evaluate(scope: Scope) -> Truth:
        verdict: Truth = neutral
        for operand in operands:
            try:
                value = operand(scope) if verdict is neutral else tentatively(operand, scope)
            except (Violation, RuleFault):
                if verdict is UNKNOWN:  # An earlier operand may have been the guard against this.
                    return UNKNOWN
                raise
            if value is not neutral:
                if value is decisive or (known := truth(value)) is decisive:
                    return decisive
                if known is UNKNOWN:
                    verdict = UNKNOWN
        return verdict

    return evaluate


def choice(test: Evaluate, then: Evaluate, otherwise: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        known = test(scope)
        if type(known) is bool or (known := truth(known)) is not UNKNOWN:
            return then(scope) if known else otherwise(scope)
        outcomes = []
        for branch in (then, otherwise):
            try:
                outcomes.append(tentatively(branch, scope))
            except Violation:
                continue  # A valid node does not take this branch.
            except RuleFault:
                return UNKNOWN
        return either(*outcomes)

    return evaluate


def item_at(items: object, index: object) -> object:
    if type(items) is not tuple:
        if items is UNKNOWN:
            return UNKNOWN
        raise not_a_tuple(items)
    if isinstance(index, int):
        try:
            return items[index]
        except IndexError:
            raise out_of_range(index, items) from None
    if is_vague(index):
        return either(*items)
    raise RuleFault(f"{show(index):.60} is not an index")


def part_of(items: object, bounds: tuple[int | None, ...]) -> object:
    """A slice. Python's own slicing finds any bound that is vague or of the wrong type."""
    if type(items) is tuple:
        start, stop, step = bounds
        try:
            return items[start:stop:step]
        except (TypeError, ValueError):
            pass
    if items is UNKNOWN or not are_plain(bounds):
        return UNKNOWN
    raise RuleFault(f"cannot slice {show(items):.60} with the bounds {show(bounds):.60}")


def slice_bounds(start: Evaluate, stop: Evaluate, step: Evaluate) -> Evaluate:
    return lambda scope: (start(scope), stop(scope), step(scope))


def display(items: Sequence[Evaluate], starred: Sequence[bool], is_kept: bool = True) -> Evaluate:
    """A tuple written out. A starred item of unknown length makes the whole tuple unknown."""
    entries = list(zip(items, starred, strict=True))

    def evaluate(scope: Scope) -> object:
        result: list[object] = []
        whole = True
        for item, spread in entries:
            value = item(scope)
            if not spread:
                result.append(value)
            elif type(value) is tuple:
                result += value
            elif value is UNKNOWN:
                whole = False
            else:
                raise not_a_tuple(value)
        if not whole:
            return UNKNOWN
        return scope.admit(tuple(result)) if is_kept or len(result) > SHORT else tuple(result)

    return evaluate


def unpacked(value: object, count: int) -> tuple[object, ...]:
    """The items of a value that is assigned to `count` names."""
    parts = (UNKNOWN,) * count if value is UNKNOWN else items_of(value)
    if len(parts) != count:
        raise RuleFault(f"cannot unpack {len(parts)} items into {count} names")
    return parts


def _assign(scope: Scope, target: Target, value: object) -> None:
    if isinstance(target, str):
        scope[target] = value
        return
    parts = value if type(value) is tuple and len(value) == len(target) else unpacked(value, len(target))
    for index, inner in enumerate(target):
        if type(inner) is str:
            scope[inner] = parts[index]
        else:
            _assign(scope, inner, parts[index])


def generator(element: Evaluate, clauses: Sequence[Clause], steps: int, is_kept: bool) -> Evaluate:
    """A generator gives a tuple, and takes `steps` for each item. It is unknown if its length is.

    A tuple that is not kept is gone before it could nest in another, so only its steps are paid for.
    """
    (source, target, test), *inner = clauses
    rest = generator(element, inner, steps, is_kept=False) if inner else None
    # Nearly every target is one name or two, and those are assigned without a call.
    only = first = second = ""
    match target:
        case str():
            only = target
        case (str(a), str(b)):
            first, second = a, b

    def evaluate(scope: Scope) -> object:
        items = source(scope)
        if type(items) is not tuple:
            if items is UNKNOWN:
                return UNKNOWN
            raise not_a_tuple(items)
        scope.budget -= steps * len(items)
        if scope.budget < 0:
            raise OverBudget
        result: list[object] = []
        for item in items:
            if only:
                scope[only] = item
            elif first and type(item) is tuple and len(item) == 2:
                scope[first], scope[second] = item
            else:
                _assign(scope, target, item)
            if test and (kept := test(scope)) is not True:
                if kept is False or (kept := truth(kept)) is False:
                    continue
                if kept is UNKNOWN:
                    return UNKNOWN
            if rest is None:
                result.append(element(scope))
            elif (more := rest(scope)) is UNKNOWN:
                return UNKNOWN
            else:
                result += more
        return scope.admit(tuple(result)) if is_kept else tuple(result)

    return evaluate
