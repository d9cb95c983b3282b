"""All that a backend did with the cases of one operator version."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable

from onnxdefs.conformance.probing.bench import Bench, ProbeTrial
from onnxdefs.conformance.probing.learning import FactTable, RuleGoal, members
from onnxdefs.conformance.probing.rules import Fate, ProbeRule
from onnxdefs.conformance.probing.stock import ProbeCase, Stock
from onnxdefs.drawing.shrinking import bulk

_SURE_PURITY, _COST_OF_A_START, _LEAST_VARIETY = 0.8, 8, 3
_MOST_COST, _COST_FOR_EMPTY = 5.3, 2.8
"""Backends treat empty tensors so oddly that a long rule about them would be a guess."""


class Evidence:
    """A set of trials is the bits of an integer."""

    def __init__(self, stock: Stock, bench: Bench) -> None:
        self.stock, self.bench = stock, bench
        self.trials: list[ProbeTrial] = []
        self.shrunk = 0
        """Those that were made small on purpose. A wrong result often does not show in them."""
        self.suspects: dict[tuple[str, str], ProbeTrial] = {}
        """The types with which a node failed that had run with another."""
        self._positions: dict[str, int] = {}
        self._by_fate: dict[Fate, int] = defaultdict(int)
        self._by_type: dict[tuple[str, str], int] = defaultdict(int)
        self._by_symptom: dict[object, int] = defaultdict(int)
        self._table = FactTable()

    def __contains__(self, case: ProbeCase) -> bool:
        return case.key in self._positions

    def position(self, case: ProbeCase) -> int:
        return self._positions[case.key]

    def run(self, case: ProbeCase, is_shrunk: bool = False) -> ProbeTrial:
        if case not in self:
            trial, bit = self.bench.trial(case, self.stock), 1 << len(self.trials)
            self._positions[case.key] = len(self.trials)
            self.trials.append(trial)
            self.shrunk |= bit * is_shrunk
            self._by_fate[trial.fate] |= bit
            self._by_symptom[trial.symptom] |= bit
            for pair in case.typing:
                self._by_type[pair] |= bit
        return self.trials[self.position(case)]

    def listed(self, bits: int) -> list[ProbeTrial]:
        return [self.trials[index] for index in members(bits)]

    def smallest(self, bits: int) -> ProbeTrial:
        """Of those that have elements, if any has."""
        return min(
            self.listed(bits),
            key=lambda it: (it.case.is_empty, bulk(it.case.node), len(it.case.node.symbolic)),
        )

    @property
    def table(self) -> FactTable:
        """Facts take time, and a version without faults needs none."""
        for trial in self.trials[len(self._table.rows) :]:
            self._table.add(self.stock.facts(trial.case))
        return self._table

    def having(self, *fates: Fate) -> int:
        return sum(self._by_fate[each] for each in fates)

    @property
    def effort(self) -> int:
        """The number of trials, where one that ends the backend's process counts as many."""
        return len(self.trials) + _COST_OF_A_START * self.having(Fate.CRASHES, Fate.HANGS).bit_count()

    def alike(self, trial: ProbeTrial) -> int:
        return self._by_symptom[trial.symptom]

    def has_taken(self, pair: tuple[str, str]) -> bool:
        return bool(self._by_type[pair] & ~self._by_fate[Fate.FAILS])

    @property
    def lacking_types(self) -> set[tuple[str, str]]:
        return {pair for pair in self.suspects if not self.has_taken(pair)}

    def faults(self, *fates: Fate) -> int:
        """Those that the lack of a type does not explain."""
        return self.having(*fates) & ~union(self._by_type[pair] for pair in self.lacking_types)

    def counterexamples(self, outcome: Fate) -> int:
        """One fault may hide another, so only a trial that got past this kind counts."""
        if outcome is Fate.DIFFERS:
            return self.having(Fate.RIGHT)
        return self.having(Fate.RIGHT, Fate.RAN, Fate.DIFFERS)

    def covered(self, rule: ProbeRule) -> int:
        return self.table.where(*rule.conditions) & self.faults(rule.outcome)

    def purity(self, rule: ProbeRule) -> float:
        """The share of its nodes that go wrong. Only a wrong result may fail to show in some."""
        inside = self.table.where(*rule.conditions)
        bad, good = inside & self.faults(rule.outcome), inside & self.counterexamples(rule.outcome)
        if rule.outcome is Fate.DIFFERS and (bad | good) & ~self.shrunk:
            return (bad & ~self.shrunk).bit_count() / ((bad | good) & ~self.shrunk).bit_count()
        return float(bool(bad and not good))

    def is_varied(self, rule: ProbeRule) -> bool:
        """Two terms may be related by chance, if all the faults have the same values for them."""
        rows = [self.table.rows[index] for index in members(self.covered(rule))]
        relations = (each for each in rule.conditions if each.other)
        return all(
            len({tuple(map(row.get, each.terms)) for row in rows}) >= _LEAST_VARIETY for each in relations
        )

    def is_sure(self, rule: ProbeRule) -> bool:
        return self.purity(rule) >= _SURE_PURITY

    def goal(self, trial: ProbeTrial, rules: Iterable[ProbeRule]) -> RuleGoal:
        """A wider rule may take the place of others, but an imprecise one gets no credit for their trials."""
        faults, against, soft = self.faults(trial.fate), self.counterexamples(trial.fate), None
        if trial.fate is Fate.DIFFERS:
            faults, soft = faults & ~union(map(self.covered, filter(self.is_sure, rules))), self.shrunk
        most_cost = _COST_FOR_EMPTY if trial.case.is_empty else _MOST_COST
        return RuleGoal(
            self.position(trial.case), faults & self.alike(trial), faults, against, soft, most_cost
        )


def union(sets: Iterable[int]) -> int:
    whole = 0
    for bits in sets:
        whole |= bits
    return whole
