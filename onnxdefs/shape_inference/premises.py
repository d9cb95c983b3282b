"""What a formula or a rewrite may take for granted: a test on the sizes of the inputs, and never on data."""

from __future__ import annotations

from functools import lru_cache

from onnxdefs.values import dims
from onnxdefs.values.conditions import Comparison, Condition, Junction, joined, parts_of
from onnxdefs.values.substitution import Substitution, Valuation, mentioned

PREMISE = "premise"
"""The code of a condition on which only formulas rest. The model may run without it."""

_LARGE_SIZES = (720720, 720721)  # The first has every divisor up to 16.


class Grantor:
    """Answers a rule's `granted`, and keeps the premises that it allowed."""

    only: frozenset[Condition] | None = None
    """If set, it allows just these, and what holds unless an input is empty."""
    taken: tuple[Condition, ...] = ()

    def __call__(self, condition: Condition) -> bool:
        if type(premise := _premise_for(condition, self.only)) is bool:
            return premise
        self.taken += parts_of(premise, "and")
        return True


@lru_cache(maxsize=1024)
def _premise_for(condition: Condition, only: frozenset[Condition] | None) -> Condition:
    """The part of the condition that may be granted, and from which it follows."""
    if isinstance(condition, Junction):
        return joined(condition.word, (_premise_for(part, only) for part in condition.parts))
    if not isinstance(condition, Comparison):
        return condition is True
    if condition.gap.serial:
        return False
    is_allowed = _is_usual(condition) if only is None else condition in only
    return (is_allowed or holds_from_one(condition)) and condition


@lru_cache(maxsize=1024)
def holds_from_one(condition: Condition) -> bool:
    """Whether only an empty input can break the condition."""
    return Substitution({each: dims.add(each.as_dim(), 1) for each in mentioned(condition)}).proves(condition)


def _is_usual(comparison: Comparison) -> bool:
    """A premise such as `B % 2 >= 1` would shut out sizes without end."""
    symbol, *others = mentioned(comparison)
    return bool(others) or all(Valuation({symbol: size}).meets(comparison) for size in _LARGE_SIZES)
