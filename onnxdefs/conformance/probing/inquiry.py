"""From faults to rules: shrink a case, find the shortest rule, and try it on fresh nodes on both sides."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from onnxdefs.conformance.probing.bench import ProbeTrial
from onnxdefs.conformance.probing.challenges import Challenge, in_other_types
from onnxdefs.conformance.probing.evidence import Evidence, union
from onnxdefs.conformance.probing.learning import shortest_rule
from onnxdefs.conformance.probing.rules import Fate, ProbeRule
from onnxdefs.conformance.probing.stock import ProbeCase
from onnxdefs.conformance.probing.variations import declarations

FAULTS = tuple(each for each in Fate if each.is_bad)

_MOST_RULES, _MOST_MISSES, _COST_OF_A_SEARCH = 12, 3, 5
_SHRINKING_RUNS, _COSTLY_STEPS = 25, 3
_SHORT, _LEAST_SHARE = 2.6, 0.4
_LEAST_FRESH, _FRESH_FOR_COST, _LEAST_PURITY, _SLACK = 3, 1.6, 0.15, 0.1


@dataclass
class _Standing:
    since: int
    """How many trials there were when the rule was proposed. The later ones are fresh."""
    purity: float
    is_inherited: bool = False
    is_confirmed: bool = False


class Inquiry:
    def __init__(self, evidence: Evidence) -> None:
        self._evidence, self._stock = evidence, evidence.stock
        self.budget = 0
        """How many more trials it may spend. A backend with faults everywhere would take any number."""
        self._standing: dict[ProbeRule, _Standing] = {}
        self._misses: Counter[object] = Counter()
        self._shrinks: Counter[object] = Counter()
        self._abandoned = self._examined = 0
        self.has_learnt = False

    @property
    def rules(self) -> list[ProbeRule]:
        return [rule for rule, standing in self._standing.items() if standing.is_confirmed]

    def inherit(self, rules: Iterable[ProbeRule], cases: Iterable[ProbeCase]) -> None:
        """Those of another version or release. They must be confirmed like any other."""
        for case in cases:
            self._evidence.run(case, is_shrunk=True)
        for rule in rules:
            purity = _LEAST_PURITY + _SLACK if rule.outcome is Fate.DIFFERS else 1
            self._standing.setdefault(rule, _Standing(len(self._evidence.trials), purity, is_inherited=True))
        self._standing = {rule: each for rule, each in self._standing.items() if self._evidence.covered(rule)}

    def is_costly(self, case: ProbeCase) -> bool:
        """Whether a rule says that it would crash or hang."""
        return any(rule.outcome.is_costly and rule.holds(self._stock.facts(case)) for rule in self._standing)

    def unexplained(self, rules: Iterable[ProbeRule], fates: Sequence[Fate] = FAULTS) -> int:
        return self._evidence.faults(*fates) & ~union(map(self._evidence.covered, rules))

    def settle(self, fates: Sequence[Fate] = FAULTS) -> None:
        """Go on until each such fault has a confirmed rule, or has been given up."""
        while True:
            self._revise(fates)
            waiting = [rule for rule in self._standing if rule.outcome in fates and rule not in self.rules]
            surprises = self.unexplained(self._standing, fates) & ~self._abandoned
            before = self._evidence.effort
            if waiting:
                self._confirm(waiting[0])
            elif surprises and self.budget > 0 and len(self._standing) < _MOST_RULES:
                self._explain(self._evidence.smallest(self._commonest(surprises)))
                self.budget -= _COST_OF_A_SEARCH
            else:
                return
            self.budget -= self._evidence.effort - before

    def drop_guesses(self, chance_faults: int) -> None:
        """Where no short rule is true, long ones can be fitted piece by piece, and even foretell near nodes.

        So a long rule must explain a good share of the faults that were not looked for on its behalf.
        """
        evidence = self._evidence
        left = chance_faults & self.unexplained(each for each in self.rules if each.cost <= _SHORT)
        for rule in self.rules:
            if rule.cost > _SHORT and not (rule.outcome.is_costly or self._standing[rule].is_inherited):
                own = evidence.covered(rule) & left
                alike = union(map(evidence.alike, evidence.listed(own))) & left
                if own.bit_count() < max(_LEAST_SHARE * alike.bit_count(), 2):
                    del self._standing[rule]

    def _commonest(self, faults: int) -> int:
        """Those of one symptom. Empty tensors do not count, since few models have any."""
        listed = self._evidence.listed
        groups = dict.fromkeys(self._evidence.alike(trial) & faults for trial in listed(faults))
        return max(groups, key=lambda bits: sum(not each.case.is_empty for each in listed(bits)))

    def _revise(self, fates: Sequence[Fate]) -> None:
        """Drop the rules that a trial contradicts, and those that others make needless."""
        evidence = self._evidence
        for rule, standing in list(self._standing.items()):
            is_sound = all(evidence.table.is_sound(term) for each in rule.conditions for term in each.terms)
            if rule.outcome in fates and not (is_sound and evidence.purity(rule) >= standing.purity - _SLACK):
                del self._standing[rule]
        for rule in sorted(self.rules, key=lambda each: evidence.covered(each).bit_count()):
            peers = (
                each
                for each in self.rules
                if each != rule and evidence.is_sure(each) >= evidence.is_sure(rule)
            )
            if not evidence.covered(rule) & self.unexplained(peers):
                del self._standing[rule]

    def _explain(self, trial: ProbeTrial) -> None:
        evidence = self._evidence
        self.has_learnt = True
        is_new = not self._examined >> evidence.position(trial.case) & 1
        if is_new and self._shrinks[trial.symptom] < _MOST_MISSES:
            self._shrinks[trial.symptom] += 1
            before = len(evidence.trials)
            self._examined |= 1 << evidence.position(trial.case)
            self._contrast(trial := self._shrunk(trial))
            self._examined |= (1 << len(evidence.trials)) - (1 << before)
        goal = evidence.goal(trial, self._standing)
        if not goal.wanted >> goal.seed & 1:
            return
        conditions = shortest_rule(evidence.table, goal)
        rule = None if conditions is None else ProbeRule(trial.fate, conditions)
        if rule and rule not in self._standing and (purity := evidence.purity(rule)) >= _LEAST_PURITY:
            self._standing[rule] = _Standing(len(evidence.trials), purity)
        else:
            self._give_up(trial, 1 << evidence.position(trial.case))

    def _give_up(self, trial: ProbeTrial, bits: int) -> None:
        self._misses[trial.symptom] += 1
        is_hopeless = self._misses[trial.symptom] >= _MOST_MISSES
        self._abandoned |= self._evidence.alike(trial) if is_hopeless else bits

    def _shrunk(self, trial: ProbeTrial) -> ProbeTrial:
        """The smaller nodes that work are the nearest counterexamples, and show where a threshold lies."""
        evidence, runs = self._evidence, iter(range(_SHRINKING_RUNS))
        for _ in range(_COSTLY_STEPS if trial.fate.is_costly else _SHRINKING_RUNS):
            cases = (case for case in self._stock.smaller(trial.case) if not self._is_foreseen(case))
            trials = (evidence.run(case, is_shrunk=True) for _, case in zip(runs, cases, strict=False))
            if (smaller := next((each for each in trials if each.symptom == trial.symptom), None)) is None:
                break
            trial = smaller
        return trial

    def _is_foreseen(self, case: ProbeCase) -> bool:
        facts = self._stock.facts(case)
        fatal = (rule for rule in self.rules if rule.outcome is not Fate.DIFFERS)
        return any(rule.holds(facts) for rule in fatal) or bool(case.typing & self._evidence.lacking_types)

    def _contrast(self, trial: ProbeTrial) -> None:
        """Change what shrinking leaves alone."""
        cases = islice(declarations(self._stock, trial.case), 3 if trial.fate.is_costly else None)
        for case in (*cases, *islice(in_other_types(self._evidence, trial.case, 0), 1)):
            if not self._is_foreseen(case):
                self._evidence.run(case, is_shrunk=True)

    def _confirm(self, rule: ProbeRule) -> None:
        evidence, standing = self._evidence, self._standing[rule]

        def is_refuted() -> bool:
            return evidence.purity(rule) < standing.purity - _SLACK

        def fresh() -> tuple[int, int]:
            outside = evidence.counterexamples(rule.outcome) & ~evidence.table.where(*rule.conditions)
            return (evidence.covered(rule) >> standing.since).bit_count(), outside >> standing.since

        challenge = Challenge(
            evidence, rule, lambda case: self._is_foreseen(case) or self._is_costly_beside(rule, case)
        )
        if standing.is_inherited:
            least, cases = 1, iter(()) if all(fresh()) else challenge.briefly()
        elif rule.outcome.is_costly:
            least, cases = _LEAST_FRESH - 1, challenge.briefly()
        else:  # The more far-fetched a rule, the more it must foretell.
            least = max(_LEAST_FRESH, round(_FRESH_FOR_COST * rule.cost))
            cases = challenge.thoroughly(round((least + 2) / max(standing.purity, 0.4)))
        for case in cases:
            evidence.run(case)
            if rule.outcome is not Fate.DIFFERS and is_refuted():
                return
        if not fresh()[1]:
            any(evidence.run(case).fate is not rule.outcome for case in challenge.outside())
        inside, outside = fresh()
        if is_refuted():  # The next revision drops it.
            return
        is_varied = standing.is_inherited or evidence.is_varied(rule)
        standing.is_confirmed = inside >= least and is_varied and bool(outside or not rule.conditions)
        if standing.is_confirmed and not standing.is_inherited:
            self._doubt_those_within(rule)
        elif not standing.is_confirmed:
            del self._standing[rule]
            if not standing.is_inherited:
                self._give_up(evidence.smallest(evidence.covered(rule)), evidence.covered(rule))

    def _doubt_those_within(self, rule: ProbeRule) -> None:
        """A rule may have been confirmed by nodes that went wrong for this one's reason."""
        covered = self._evidence.covered(rule)
        for other in self.rules:
            own = self._evidence.covered(other)
            is_within = own.bit_count() < min(2 * (own & covered).bit_count(), covered.bit_count())
            if is_within and own & ~covered:
                self._standing[other] = _Standing(len(self._evidence.trials), self._standing[other].purity)

    def _is_costly_beside(self, rule: ProbeRule, case: ProbeCase) -> bool:
        return self.is_costly(case) and not (rule.outcome.is_costly and rule.holds(self._stock.facts(case)))
