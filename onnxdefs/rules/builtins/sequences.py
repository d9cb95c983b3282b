"""Builtins on tuples, and on values of any kind."""

from __future__ import annotations

from functools import reduce
from typing import Any

from onnxdefs.reporting.limits import MAX_RULE_STEPS
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values import arithmetic
from onnxdefs.values import value_types as values
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN

_LONGEST = MAX_RULE_STEPS // 10


def is_vague(value: Any) -> bool:
    """Whether a value cannot serve as a position or a length."""
    return value is UNKNOWN or isinstance(value, (Expr, arithmetic.Ratio))


def items_of(value: Any) -> tuple[Any, ...]:
    if type(value) is not tuple:
        raise TypeError(f"{values.show(value):.60} is not a tuple")
    return value


@builtin
def len_(items: Any) -> Any:
    """The number of items."""
    return UNKNOWN if items is UNKNOWN else len(items_of(items))


@builtin
def range_(first: Any, *rest: Any) -> Any:
    """The integers of Python's `range`."""
    if any(map(is_vague, (first, *rest))):
        return UNKNOWN
    numbers = range(first, *rest)
    return UNKNOWN if numbers[_LONGEST:] else tuple(numbers)


@builtin
def enumerate_(items: Any) -> Any:
    """Each item with its position before it."""
    return UNKNOWN if items is UNKNOWN else tuple(enumerate(items_of(items)))


@builtin
def zip_(*lists: Any) -> Any:
    """The items side by side. A list of unknown length gives unknowns beside the others."""
    known = [len(items_of(items)) for items in lists if items is not UNKNOWN]
    if not known:
        return UNKNOWN
    return tuple(
        zip(*((UNKNOWN,) * min(known) if items is UNKNOWN else items for items in lists), strict=False)
    )


@builtin
def reversed_(items: Any) -> Any:
    """The items, last first."""
    return UNKNOWN if items is UNKNOWN else items_of(items)[::-1]


@builtin
def sorted_(items: Any) -> Any:
    """The items in ascending order."""
    if items is UNKNOWN:
        return UNKNOWN
    return (UNKNOWN,) * len(items) if any(map(is_vague, items)) else tuple(sorted(items_of(items)))


@builtin
def distinct(items: Any) -> Any:
    """The items without repeats, in the order of first appearance."""
    return UNKNOWN if items is UNKNOWN or any(map(is_vague, items)) else tuple(dict.fromkeys(items))


@builtin
def repeat(item: Any, times: Any) -> Any:
    """A tuple of one item, several times."""
    return UNKNOWN if is_vague(times) or times > _LONGEST else (item,) * times


@builtin
def replace(items: Any, positions: Any, replacements: Any) -> Any:
    """The items with those at `positions` replaced. An unknown position may be any of them."""
    if items is UNKNOWN:
        return UNKNOWN
    if positions is UNKNOWN or any(map(is_vague, positions)):
        return (UNKNOWN,) * len(items)
    result = list(items_of(items))
    for position, item in zip_(positions, replacements):
        result[position] = item
    return tuple(result)


@builtin
def count(items: Any, item: Any) -> Any:
    """How many of the items equal `item`."""
    return UNKNOWN if items is UNKNOWN else sum_(tuple(arithmetic.equal(each, item) for each in items))


@builtin
def position(items: Any, item: Any) -> Any:
    """Where `item` first occurs, or None."""
    if items is UNKNOWN:
        return UNKNOWN
    for index, each in enumerate(items_of(items)):
        if (found := arithmetic.equal(each, item)) is not False:
            return index if found is True else UNKNOWN
    return None


@builtin
def all_(items: Any) -> Any:
    """False if one item is false, else unknown if one is unknown, else true."""
    return arithmetic.every(items)


@builtin
def any_(items: Any) -> Any:
    """True if one item is true, else unknown if one is unknown, else false."""
    return arithmetic.some(items)


@builtin
def sum_(items: Any) -> Any:
    """The sum of the items."""
    return UNKNOWN if items is UNKNOWN else reduce(arithmetic.add, items_of(items), 0)


@builtin
def prod(items: Any) -> Any:
    """The product of the items. One zero makes it zero, even among unknowns."""
    if items is UNKNOWN:
        return UNKNOWN
    return 0 if 0 in items_of(items) else reduce(arithmetic.multiply, items, 1)


@builtin
def default(value: Any, fallback: Any) -> Any:
    """`fallback` if the value is absent, else the value."""
    return fallback if value is None else value


@builtin
def surely(condition: Any) -> bool:
    """True if the condition is known to hold, and false if it does not or is unknown."""
    return arithmetic.truth(condition) is True


@builtin
def known(value: Any) -> bool:
    """Whether the value, and each item of it, is neither unknown nor symbolic."""
    return all(map(known, value)) if type(value) is tuple else not is_vague(value)


@builtin
def same(*accounts: Any) -> Any:
    """The most exact of several accounts of one dim, shape or type. A contradiction is an error."""
    present = [account for account in accounts if account is not None]
    return reduce(values.both, present) if present else UNKNOWN


@builtin
def either(*choices: Any) -> Any:
    """What is true of a value that may be any one of the choices."""
    return reduce(values.either, choices) if choices else UNKNOWN


@builtin
def lower(text: Any) -> Any:
    """The text in lower case."""
    return UNKNOWN if text is UNKNOWN else str.lower(text)
