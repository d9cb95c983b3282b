"""Telling what every run of a model needs from the premises on which only its formulas rest."""

from __future__ import annotations

from bisect import bisect_left
from itertools import islice

from onnxdefs.model.reading import BoundModel
from onnxdefs.shape_inference.demands import Conditions, Origin, on_inputs, without
from onnxdefs.shape_inference.models import walk_once
from onnxdefs.shape_inference.premises import holds_from_one
from onnxdefs.shape_inference.solver.simplifying import contradiction_in
from onnxdefs.shape_inference.solver.sweep import solve
from onnxdefs.shape_inference.walk import Walk
from onnxdefs.values import dims
from onnxdefs.values.conditions import Comparison, Condition, compared, negation
from onnxdefs.values.polynomials import Atom, Expr
from onnxdefs.values.substitution import Substitution, mentioned

_MOST_ROUNDS = 4
_MOST_CASES = 32


def needs_and_premises(model: BoundModel, walk: Walk) -> tuple[Conditions, Conditions]:
    """Exact formulas show which premises the model fails without. With those granted, more may follow."""
    premises, demanded, proved = walk.demands.premises, on_inputs(walk.demands.sure), Conditions()
    doubtful = {each: origin for each, origin in premises.items() if not holds_from_one(each)}
    for _ in range(_MOST_ROUNDS if doubtful else 0):
        trust, before = walk.trust._replace(only_premises=frozenset(proved)), len(proved)
        exact = on_inputs(walk_once(model, walk.symbols.bindings, trust)[0].demands.sure)
        for premise, origin in without(doubtful, proved).items():
            if failure := _failure(premise, origin, proved | without(exact, proved)):
                proved[premise] = failure
        if len(proved) in (before, len(doubtful)):
            break
    if len(proved) < len(doubtful):  # What was demanded after a premise says nothing without it.
        demanded = exact
    return proved | without(demanded, proved), without(premises, proved)


def _failure(premise: Condition, origin: Origin, exact: Conditions) -> Origin | None:
    """The first node by which all sizes that break the premise have failed, if they surely do."""
    cases = [
        ({compared(atom.as_dim(), "==", number): origin}, Substitution({atom: number}))
        for atom, number in _cases_against(premise)
    ]

    def fail_by(last: int) -> bool:
        """With a number in place of a symbol, the solver sees much further."""
        met = dict(islice(exact.items(), last + 1))
        if contradiction_in({negation(premise): origin} | met):
            return True
        each_case = (given | {case.condition(each): at for each, at in met.items()} for given, case in cases)
        return bool(cases) and all(map(contradiction_in, each_case))

    if not (exact and fail_by(len(exact))):
        return None
    return list(exact.values())[bisect_left(range(len(exact) - 1), True, key=fail_by)]


def _cases_against(premise: Condition) -> list[tuple[Atom, int]]:
    """The numbers that break a premise, if they are few: those of its one symbol, or of `x` in `x >= k`."""
    symbol, *others = mentioned(premise)
    if not others and (sizes := solve(negation(premise), symbol)):
        few = [size for size in range(1, _MOST_CASES) if sizes.has(size)]
        return [] if sizes.first_from(_MOST_CASES) else [(symbol, size) for size in few]
    if not (isinstance(premise, Comparison) and premise.relation == ">="):
        return []
    least = -premise.gap.terms.get((), 0)
    bounded = dims.add(premise.gap, least)
    if not (isinstance(bounded, Expr) and bounded.atom and least - bounded.low <= _MOST_CASES):
        return []
    return [(bounded.atom, number) for number in range(int(bounded.low), least)]
