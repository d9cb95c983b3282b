"""The shortest rule that tells some trials from others. A set of trials is the bits of an integer."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from heapq import nlargest
from itertools import islice, permutations
from operator import and_
from typing import NamedTuple

from onnxdefs.conformance.probing.conditions import Condition, own_conditions, relations
from onnxdefs.conformance.probing.terms import Facts, Term, Value
from onnxdefs.values.elements import ElementType

_DECAY, _SOFT_DECAY = 0.88, 0.92
"""A rule's merit is multiplied by this for each unit of its cost."""
_MOST_CONDITIONS, _BEAM = 4, 12
_PLAIN_COST, _LEAST_COST = 1.7, 0.9
_ASIDE, _SOFT = 0.25, 0.25
_VAGUE_COST, _PRECISE = 3.0, 0.9
_SAMPLE = 6


def members(bits: int) -> Iterator[int]:
    return (index for index in range(bits.bit_length()) if bits >> index & 1)


class FactTable:
    """The facts of the trials, by row and by column."""

    def __init__(self) -> None:
        self.rows: list[Facts] = []
        self.columns: dict[Term, dict[Value | None, int]] = defaultdict(lambda: defaultdict(int))
        self._related: dict[Condition, tuple[int, int]] = {}

    def add(self, facts: Facts) -> None:
        bit = 1 << len(self.rows)
        self.rows.append(facts)
        for term, value in facts.items():
            self.columns[term][value] |= bit

    def is_sound(self, term: Term) -> bool:
        return None not in self.columns[term]

    def where(self, *conditions: Condition) -> int:
        return reduce(and_, map(self._where, conditions), (1 << len(self.rows)) - 1)

    def _where(self, condition: Condition) -> int:
        if condition.other is None:
            groups = self.columns[condition.term].items()
            return sum(bits for value, bits in groups if condition.fits(value, condition.bound))
        done, bits = self._related.get(condition, (0, 0))
        bits |= sum(1 << index for index in range(done, len(self.rows)) if condition.holds(self.rows[index]))
        self._related[condition] = len(self.rows), bits
        return bits


class RuleGoal(NamedTuple):
    seed: int
    """The row that the rule must cover."""
    wanted: int
    """Those with its symptom."""
    welcome: int
    """Those with its outcome."""
    against: int
    soft: int | None
    """None if the rule may cover none of `against`. Else those of them that count for little."""
    most_cost: float

    def gain(self, bits: int) -> float:
        return (bits & self.wanted).bit_count() + _ASIDE * (bits & self.welcome & ~self.wanted).bit_count()

    def loss(self, bits: int) -> float:
        hit = bits & self.against
        return hit.bit_count() - (1 - _SOFT) * (hit & (self.soft or 0)).bit_count()


class _Draft(NamedTuple):
    bits: int
    cost: float
    conditions: tuple[Condition, ...]


def shortest_rule(table: FactTable, goal: RuleGoal) -> tuple[Condition, ...] | None:
    facts = table.rows[goal.seed]
    terms = [term for term in facts if table.is_sound(term)]
    conditions = [each for term in terms for each in _own(table, term, facts[term], goal)]
    best = _search(table, goal, conditions)
    if not best or best.cost > _PLAIN_COST or goal.wanted & ~best.bits or best.bits & goal.against:
        best = _search(table, goal, [*conditions, *_relations(table, terms, goal)])
    if best is None:
        return None
    found = _widened(table, goal, _sharpened(table, goal, best, conditions))
    return tuple(sorted(found, key=lambda each: (each.cost, each.words)))


def _sharpened(
    table: FactTable, goal: RuleGoal, draft: _Draft, conditions: list[Condition]
) -> tuple[Condition, ...]:
    """A setting with which the result is always right is worth naming, however seldom it was drawn."""
    settings = ((each, draft.bits & ~table.where(each)) for each in conditions if not each.term.cost)
    spared = {each: (bits.bit_count(), -each.cost) for each, bits in settings if not bits & goal.welcome}
    best = max(spared, key=spared.__getitem__, default=None)
    return (*draft.conditions, best) if best and spared[best][0] > 1 else draft.conditions


def _own(table: FactTable, term: Term, value: Value | None, goal: RuleGoal) -> Iterator[Condition]:
    assert value is not None
    yield from own_conditions(term, value, [each for each in table.columns[term] if each is not None])
    if len(hopeless := _hopeless(table, term, goal, table.where())) > 1 and value in hopeless:
        yield Condition("in", term, hopeless)


def _hopeless(table: FactTable, term: Term, goal: RuleGoal, among: int) -> tuple[str | ElementType, ...]:
    """The names and types with which these rows only go wrong."""
    groups = ((value, bits & among) for value, bits in table.columns[term].items())
    found = (value for value, bits in groups if bits & goal.welcome and not bits & goal.against)
    return tuple(sorted(each for each in found if isinstance(each, str | ElementType)))


def _widened(table: FactTable, goal: RuleGoal, conditions: tuple[Condition, ...]) -> tuple[Condition, ...]:
    for index, (form, term, bound, _) in enumerate(conditions):
        others = conditions[:index] + conditions[index + 1 :]
        hopeless = _hopeless(table, term, goal, table.where(*others))
        if form == "==" and len(hopeless) > 1 and bound in hopeless:
            return *others, Condition("in", term, hopeless)
    return conditions


def _relations(table: FactTable, terms: list[Term], goal: RuleGoal) -> Iterator[Condition]:
    """Those that hold for most of a few wanted rows. Of two terms that are always equal, one is enough."""
    by_column = {
        frozenset(table.columns[term].items()): term
        for term in sorted(terms, key=lambda each: -each.cost)
        if term.relates
    }
    rows = [table.rows[index] for index in islice(members(goal.wanted), _SAMPLE)]
    for term, other in permutations(by_column.values(), 2):
        for condition in relations(term, other, table.rows[goal.seed]):
            if 2 * sum(map(condition.holds, rows)) >= len(rows):
                yield condition


def _search(table: FactTable, goal: RuleGoal, conditions: list[Condition]) -> _Draft | None:
    """A beam search. Of two conditions that serve alike, the narrower wins by a hair."""
    everything, cheapest = goal.welcome | goal.against, dict[int, _Draft]()
    for condition in conditions:
        bits = table.where(condition) & everything
        single = _Draft(bits, condition.cost + 0.01 * bits.bit_count() / len(table.rows), (condition,))
        if goal.against & ~bits and (bits not in cheapest or single.cost < cheapest[bits].cost):
            cheapest[bits] = single

    def promise(draft: _Draft) -> float:
        gain = goal.gain(draft.bits)
        return float(gain * gain / (gain + goal.loss(draft.bits)) * decay**draft.cost)

    def merit(draft: _Draft) -> float:
        """Only a very short rule may be imprecise."""
        precision = goal.gain(draft.bits) / (goal.gain(draft.bits) + goal.loss(draft.bits))
        least = 1 if goal.soft is None else 0 if 0 < draft.cost < _VAGUE_COST else _PRECISE
        return promise(draft) if precision >= least else 0

    decay = _DECAY if goal.soft is None else _SOFT_DECAY
    beam = [best := _Draft(everything, 0, ())]
    for _ in range(_MOST_CONDITIONS):
        bar, drafts = merit(best), dict[int, _Draft]()
        for draft in beam:
            room = goal.gain(draft.bits) * decay ** (draft.cost + _LEAST_COST)
            for single in cheapest.values() if room > bar else ():
                bits, cost = draft.bits & single.bits, draft.cost + single.cost
                is_step = draft.bits & ~bits & goal.against and cost <= goal.most_cost
                if is_step and (bits not in drafts or cost < drafts[bits].cost):
                    drafts[bits] = _Draft(bits, cost, draft.conditions + single.conditions)
        best = max([best, *drafts.values()], key=merit)
        beam = nlargest(_BEAM, (each for each in drafts.values() if each.bits & goal.against), promise)
    return best if merit(best) > 0 else None
