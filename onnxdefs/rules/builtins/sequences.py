"""Builtins on tuples, and on values of any kind."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Hashable
from typing import TypeVar, overload

from onnxdefs.reporting.limits import MAX_RULE_STEPS
from onnxdefs.rules.builtins.arguments import (
    VAGUE_TYPES,
    Items,
    Position,
    Positions,
    are_integers,
    are_plain,
    is_vague,
    not_a_tuple,
    out_of_range,
)
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values import arithmetic
from onnxdefs.values import value_types as values
from onnxdefs.values.arithmetic import Number
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Truth, Unknown

T = TypeVar("T")

_LONGEST = MAX_RULE_STEPS // 10


@overload
def items_of(value: tuple[T, ...]) -> tuple[T, ...]: ...
@overload
def items_of(value: object) -> tuple[object, ...]: ...
def items_of(value: object) -> tuple[object, ...]:
    if type(value) is not tuple:
        raise not_a_tuple(value)
    return value


@builtin
def len_(items: Items) -> int | Unknown:
    """The number of items."""
    return UNKNOWN if items is UNKNOWN else len(items_of(items))


@builtin
def range_(first: Position, *rest: Position) -> tuple[int, ...] | Unknown:
    """The integers of Python's `range`."""
    bounds = (first, *rest)
    if not are_plain(bounds):
        return UNKNOWN
    if len(bounds) > 3 or bounds[2:] == (0,):
        raise RuleFault(f"range{values.show(bounds):.60} needs a start, an end and a step that is not 0")
    numbers = range(*bounds)
    return UNKNOWN if numbers[_LONGEST:] else tuple(numbers)


@builtin
def enumerate_(items: tuple[T, ...] | Unknown) -> tuple[tuple[int, T], ...] | Unknown:
    """Each item with its position before it."""
    return UNKNOWN if items is UNKNOWN else tuple(enumerate(items_of(items)))


@builtin
def zip_(*lists: Items) -> tuple[tuple[object, ...], ...] | Unknown:
    """The items side by side. A list of unknown length gives unknowns beside the others."""
    columns = [items if type(items) is tuple else items_of(items) for items in lists if items is not UNKNOWN]
    if not columns:
        return UNKNOWN
    if len(columns) < len(lists):
        blank = (UNKNOWN,) * min(map(len, columns))
        columns = [blank if items is UNKNOWN else items for items in lists]
    return tuple(zip(*columns))  # noqa: B905


@builtin
def reversed_(items: tuple[T, ...] | Unknown) -> tuple[T, ...] | Unknown:
    """The items, last first."""
    return UNKNOWN if items is UNKNOWN else items_of(items)[::-1]


@builtin
def sorted_(items: tuple[Number | str, ...] | Unknown) -> tuple[Number | str, ...] | Unknown:
    """The items in ascending order."""
    if items is UNKNOWN:
        return UNKNOWN
    if not are_plain(items):
        return (UNKNOWN,) * len(items)
    try:
        return tuple(sorted(items_of(items)))
    except TypeError:
        raise RuleFault(f"the items of {values.show(items):.60} have no order") from None


@builtin
def distinct(items: tuple[Hashable, ...] | Unknown) -> Items:
    """The items without repeats, in the order of first appearance."""
    return tuple(dict.fromkeys(items)) if are_plain(items) else UNKNOWN


@builtin
def repeat(item: T, times: Position) -> tuple[T, ...] | Unknown:
    """A tuple of one item, several times."""
    return UNKNOWN if is_vague(times) or times > _LONGEST else (item,) * max(times, 0)


@builtin
def replace(items: Items, positions: Positions, replacements: Items) -> Items:
    """The items with those at `positions` replaced. An unknown position may be any of them."""
    if items is UNKNOWN:
        return UNKNOWN
    if not are_plain(positions):
        return (UNKNOWN,) * len(items)
    result = list(items_of(items))
    news = itertools.repeat(UNKNOWN) if replacements is UNKNOWN else items_of(replacements)
    for position, item in zip(items_of(positions), news, strict=False):
        if not -len(items) <= position < len(items):
            raise out_of_range(position, items)
        result[position] = item
    return tuple(result)


@builtin
def omit(items: Items, labels: tuple[str | Unknown, ...] | Unknown, label: str | Unknown) -> Items:
    """The items, less those that have the string `label` beside them in `labels`."""
    if items is UNKNOWN or labels is UNKNOWN or label is UNKNOWN or UNKNOWN in items_of(labels):
        return UNKNOWN
    return tuple(itertools.compress(items_of(items), map(operator.ne, labels, itertools.repeat(label))))


@builtin
def count(items: Items, item: object) -> int | Unknown:
    """How many of the items equal `item`."""
    if items is UNKNOWN:
        return UNKNOWN
    if item is None:
        return UNKNOWN if UNKNOWN in items_of(items) else items.count(None)
    matches = [arithmetic.equal(each, item) for each in items_of(items)]
    return UNKNOWN if UNKNOWN in matches else matches.count(True)


@builtin
def position(items: Items, item: object) -> int | Unknown | None:
    """Where `item` first occurs, or None."""
    if items is UNKNOWN:
        return UNKNOWN
    for index, each in enumerate(items_of(items)):
        if (found := arithmetic.equal(each, item)) is not False:
            return index if found is True else UNKNOWN
    return None


@builtin
def symbolic_positions(items: Items) -> tuple[int, ...]:
    """The positions of the items that are symbols or formulas."""
    return (
        () if items is UNKNOWN else tuple([i for i, item in enumerate(items_of(items)) if type(item) is Expr])
    )


@builtin
def positions_of(items: Items, number: float) -> tuple[int, ...] | Unknown:
    """The positions of the items that surely equal the number."""
    if items is UNKNOWN:
        return UNKNOWN
    if number not in items_of(items):
        return ()
    return tuple([index for index, item in enumerate(items) if item == number])


@builtin
def positions_in(items: tuple[Hashable, ...] | Unknown, sought: tuple[Hashable, ...] | Unknown) -> Items:
    """Where each of `sought` first occurs among the items, or None. It is quick on long lists."""
    if not (known(items) and known(sought) and are_plain(items) and are_plain(sought)):
        return UNKNOWN
    first = {item: index for index, item in reversed(list(enumerate(items)))}
    return tuple(map(first.get, sought))


@builtin
def all_(items: Items) -> Truth:
    """False if one item is false, else unknown if one is unknown, else true."""
    return arithmetic.every(items)


@builtin
def any_(items: Items) -> Truth:
    """True if one item is true, else unknown if one is unknown, else false."""
    return arithmetic.some(items)


@builtin
def sum_(items: tuple[Number, ...] | Unknown) -> Number:
    """The sum of the items."""
    if items is UNKNOWN:
        return UNKNOWN
    if are_integers(numbers := items_of(items)):
        return arithmetic.add(sum(numbers), 0)
    total: Number = 0
    for item in items:
        total = arithmetic.add(total, item)
    return total


@builtin
def prod(items: tuple[Number, ...] | Unknown) -> Number:
    """The product of the items. One zero makes it zero, even among unknowns."""
    if items is UNKNOWN:
        return UNKNOWN
    if 0 in items_of(items):
        return 0
    product: Number = 1
    for item in items:
        product = arithmetic.multiply(product, item)
    return product


@builtin
def default(value: T | None, fallback: T) -> T:
    """The value, or `fallback` if it is absent. Only then is `fallback` evaluated."""
    return fallback if value is None else value


@builtin
def usually(plain: T, exact: T) -> T:
    """The same as `plain if granted(plain >= 0) else exact`."""
    return plain


@builtin
def surely(condition: object) -> bool:
    """True if the condition is known to hold, and false if it does not or is unknown."""
    return arithmetic.truth(condition) is True


@builtin
def granted(test: object) -> bool:
    """True if the test is known to hold, or may be taken as a premise, which `accepts` then knows."""
    return surely(test)


@builtin
def known(value: object) -> bool:
    """Whether the value, and each item of it, is neither unknown nor symbolic."""
    return all(map(known, value)) if type(value) is tuple else type(value) not in VAGUE_TYPES


@builtin
def same(*accounts: T | None) -> T | Unknown:
    """The most exact of several accounts of one dim, shape or type. A contradiction is an error."""
    result: T | Unknown = UNKNOWN
    for account in accounts:
        if account is not None and account is not result:
            result = account if result is UNKNOWN else values.both(result, account)
    return result


@builtin
def either(*choices: T) -> T | Unknown:
    """What is true of a value that may be any one of the choices."""
    result: T | Unknown = choices[0] if choices else UNKNOWN
    for choice in choices[1:]:
        result = values.either(result, choice)
    return result


@builtin
def lower(text: str | Unknown) -> str | Unknown:
    """The text in lower case."""
    return UNKNOWN if text is UNKNOWN else str.lower(text)
