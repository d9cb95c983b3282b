"""What each form of expression does at run time, above all when a part of it is unknown."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from onnxdefs.rules.builtins.arguments import are_plain, is_vague, not_a_tuple, out_of_range
from onnxdefs.rules.builtins.sequences import either, items_of
from onnxdefs.rules.scope import SHORT, Evaluate, Scope
from onnxdefs.values.arithmetic import truth
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Truth, Violation
from onnxdefs.values.value_types import ValueType, show

T = TypeVar("T")

Slots: TypeAlias = "str | tuple[Slots, ...]"
"""The keys of the scope under which a generator puts an item, or its parts."""


class CompiledClause(NamedTuple):
    slots: Slots
    source: Evaluate
    test: Evaluate | None


def binary(apply: Callable[..., object], left: Evaluate, right: Evaluate) -> Evaluate:
    return lambda scope: apply(left(scope), right(scope))


def property_of(owner: Evaluate, name: str, read: Callable[[ValueType], object]) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        operand = owner(scope)
        if isinstance(operand, ValueType):
            return read(operand)
        if operand is None or operand is UNKNOWN:
            return operand  # So `default(axes.value, ...)` covers an absent input.
        raise RuleFault(f"{operand!r:.60} has no {name}")

    return evaluate


def tentatively(evaluate: Callable[[Scope], T], scope: Scope) -> T:
    """The value of a part that a real run may not reach, so that it demands nothing."""
    count = len(scope.demands)
    try:
        return evaluate(scope)
    finally:
        del scope.demands[count:]


def short_circuit(operands: Sequence[Evaluate], decisive: bool) -> Evaluate:
    """`or` if `decisive` is true, else `and`."""

    def evaluate(scope: Scope) -> Truth:
        verdict: Truth = not decisive
        for operand in operands:
            try:
                value = tentatively(operand, scope) if verdict is UNKNOWN else operand(scope)
            except (Violation, RuleFault):
                if verdict is UNKNOWN:  # An earlier operand may have been the guard against this.
                    return UNKNOWN
                raise
            if (known := value if type(value) is bool else truth(value)) is decisive:
                return decisive
            if known is UNKNOWN:
                verdict = UNKNOWN
        return verdict

    return evaluate


def choice(test: Evaluate, then: Evaluate, otherwise: Evaluate) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        if type(known := test(scope)) is bool or (known := truth(known)) is not UNKNOWN:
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


def sliced(
    operand: Evaluate, start: Evaluate | None, stop: Evaluate | None, step: Evaluate | None
) -> Evaluate:
    def evaluate(scope: Scope) -> object:
        items, bounds = operand(scope), (start and start(scope), stop and stop(scope), step and step(scope))
        if type(items) is tuple:
            try:
                return items[slice(*bounds)]
            except (TypeError, ValueError):  # A bound is vague, or of the wrong type.
                pass
        if items is UNKNOWN or not are_plain(bounds):
            return UNKNOWN
        raise RuleFault(f"cannot slice {show(items):.60} with the bounds {show(bounds):.60}")

    return evaluate


def display(items: Sequence[Evaluate], starred: Sequence[bool], is_kept: bool) -> Evaluate:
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
    parts = value if type(value) is tuple else (UNKNOWN,) * count if value is UNKNOWN else items_of(value)
    if len(parts) != count:
        raise RuleFault(f"cannot unpack {len(parts)} items into {count} names")
    return parts


def _unpack(scope: Scope, slots: Slots, value: object) -> None:
    for index, part in enumerate(unpacked(value, len(slots))):
        if type(slot := slots[index]) is str:
            scope[slot] = part
        else:
            _unpack(scope, slot, part)


def generator(element: Evaluate, clauses: Sequence[CompiledClause], steps: int, is_kept: bool) -> Evaluate:
    """A generator gives a tuple, and takes `steps` for each item. It is unknown if its length is.

    A tuple that is not kept is gone before it could nest in another, so only its steps are paid for.
    """
    (slots, source, test), *inner = clauses
    rest = generator(element, inner, steps, is_kept=False) if inner else None

    def evaluate(scope: Scope) -> object:
        if type(items := source(scope)) is not tuple:
            return UNKNOWN if items is UNKNOWN else items_of(items)
        scope.spend(steps * len(items))
        result: list[object] = []
        for item in items:
            if type(slots) is str:
                scope[slots] = item
            else:
                _unpack(scope, slots, item)
            if test and (passes := truth(test(scope))) is not True:
                if passes is UNKNOWN:
                    return UNKNOWN
                continue
            if rest is None:
                result.append(element(scope))
            elif (more := rest(scope)) is UNKNOWN:
                return UNKNOWN
            else:
                result += more
        return scope.admit(tuple(result)) if is_kept else tuple(result)

    return evaluate
