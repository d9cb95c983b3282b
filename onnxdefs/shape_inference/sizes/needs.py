"""Telling the premises without which a model fails from those on which only its formulas rest."""

from __future__ import annotations

from onnxdefs.shape_inference.demands import Conditions, Origin
from onnxdefs.shape_inference.sizes.simplifying import contradiction_in
from onnxdefs.values import dims
from onnxdefs.values.conditions import Comparison, Condition, compared, negation, parts_of
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.substitution import Substitution

_MOST_CASES = 16


def needed(premises: Conditions, exact: Conditions) -> Conditions:
    """The premises that follow from what `exact` formulas demand, each with the node that fails without it."""
    found = Conditions()
    for premise, origin in premises.items():
        if failure := _failure(premise, origin, found | exact):
            found[premise] = failure
    return found


def _failure(premise: Condition, origin: Origin, exact: Conditions) -> Origin | None:
    def failure_among(conditions: Conditions) -> Origin | None:
        causes = [each for each in (contradiction_in(conditions) or {}).values() if each is not origin]
        return causes[-1] if causes else None

    if failure := failure_among({negation(premise): origin} | exact):
        return failure
    for part in parts_of(premise, "or"):
        failures = [
            failure_among({equation: origin} | {case.condition(each): at for each, at in exact.items()})
            for equation, case in _cases_against(part)
        ]
        if failures and all(failures):
            return failures[0]
    return None


def _cases_against(premise: Condition) -> list[tuple[Condition, Substitution]]:
    """Each value of `x` that breaks a premise `x >= k`. With a number for `x`, the solver sees much further."""
    if not (isinstance(premise, Comparison) and premise.relation == ">="):
        return []
    least = -premise.gap.terms.get((), 0)
    bounded = dims.add(premise.gap, least)
    if not (isinstance(bounded, Expr) and bounded.atom and least - bounded.low <= _MOST_CASES):
        return []
    values = range(int(bounded.low) if bounded.atom.args else 1, least)
    return [(compared(bounded, "==", value), Substitution({bounded.atom: value})) for value in values]
