"""What a rule can read from an input: `X.shape`, `X.value` and the rest."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter

from onnxdefs.reporting.limits import MAX_OTHER_VALUES
from onnxdefs.rules.builtins.sequences import prod
from onnxdefs.rules.builtins.spreads import spread_of
from onnxdefs.values.unknown import UNKNOWN, Unknown
from onnxdefs.values.value_types import ANYTHING, Contents, Item, ValueType, element_count


def _value(operand: ValueType) -> Contents | tuple[ValueType, ...]:
    if operand.kind == "seq":
        return operand.items
    if operand.value is not UNKNOWN or operand.shape is UNKNOWN:
        return operand.value
    count = element_count(operand.shape, MAX_OTHER_VALUES)
    # The length of a short list is worth knowing even when its entries are not.
    return UNKNOWN if count is None or (count and len(operand.shape) > 2) else (UNKNOWN,) * count


def _extremes(operand: ValueType) -> Contents:
    """Elements among which are the least and the greatest, unless the tensor is empty."""
    return operand.value if operand.spread is UNKNOWN else operand.spread[:2]


def rank_of(operand: ValueType) -> int | Unknown:
    return UNKNOWN if operand.shape is UNKNOWN else len(operand.shape)


def item_of(operand: ValueType) -> Item:
    return operand.value[0] if type(operand.value) is tuple and len(operand.value) == 1 else UNKNOWN


PROPERTIES: dict[str, Callable[[ValueType], object]] = {
    "kind": attrgetter("kind"),
    "dtype": attrgetter("dtype"),
    "shape": attrgetter("shape"),
    "rank": rank_of,
    "size": lambda operand: prod(operand.shape),
    "value": _value,
    "item": item_of,
    "extremes": _extremes,
    "spread": spread_of,
    "length": attrgetter("length"),
    "element": lambda operand: ANYTHING if operand.element is UNKNOWN else operand.element,
}
