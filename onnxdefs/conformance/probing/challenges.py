"""Fresh cases on both sides of a rule, chosen to refute it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from onnxdefs.conformance.probing.conditions import Condition
from onnxdefs.conformance.probing.evidence import Evidence
from onnxdefs.conformance.probing.rules import ProbeRule
from onnxdefs.conformance.probing.stock import ProbeCase
from onnxdefs.conformance.probing.variations import attribute_values, declarations
from onnxdefs.drawing import Drawer
from onnxdefs.drawing.shrinking import bulk

_TRIES, _BRIEF_STEPS, _APPROACHES = 6, 3, 3


def in_other_types(evidence: Evidence, case: ProbeCase, position: int) -> Iterator[ProbeCase]:
    """Those that the backend has, and float first."""
    if value := next(iter(case.node.inputs[position:]), None):
        formal = case.node.parameter(position)
        taken = {each for each in formal.types if evidence.has_taken((formal.type_str, each))}
        for text in sorted(taken - {value.type_string}, key=lambda each: (each != "tensor(float)", each)):
            yield from filter(None, [evidence.stock.changed(case, Drawer.with_type, position, text)])


class Challenge:
    def __init__(self, evidence: Evidence, rule: ProbeRule, is_moot: Callable[[ProbeCase], bool]) -> None:
        """A case is moot if it would go wrong for another reason."""
        self._evidence, self._stock, self._rule, self._is_moot = evidence, evidence.stock, rule, is_moot
        covered = evidence.covered(rule)
        starts = [
            each.case for bits in (covered & ~evidence.shrunk, covered) for each in evidence.listed(bits)
        ]
        self._start = next((each for each in starts if not is_moot(each)), starts[0])

    def briefly(self) -> Iterator[ProbeCase]:
        return self._walk(_BRIEF_STEPS)

    def thoroughly(self, steps: int) -> Iterator[ProbeCase]:
        approaches = (case for each in self._rule.conditions for case in self._approaches(each))
        return chain(approaches, self._fresh(self._every_choice()), self._walk(steps))

    def outside(self) -> Iterator[ProbeCase]:
        working = self._evidence.listed(self._evidence.counterexamples(self._rule.outcome))
        near = (
            each
            for trial in working[::-1][:_TRIES]
            for each in islice(self._stock.neighbours(trial.case), _TRIES)
        )
        return islice((each for each in self._fresh(near) if not self._is_inside(each)), _TRIES)

    def _is_inside(self, case: ProbeCase) -> bool:
        return self._rule.holds(self._stock.facts(case))

    def _fresh(self, cases: Iterable[ProbeCase]) -> Iterator[ProbeCase]:
        return (each for each in cases if each not in self._evidence and not self._is_moot(each))

    def _approaches(self, condition: Condition) -> Iterator[ProbeCase]:
        """The hardest tests: a node that works, changed just so far that the rule says it does not."""
        evidence = self._evidence
        rest = evidence.table.where(*(each for each in self._rule.conditions if each != condition))
        working = [each.case for each in evidence.listed(rest & evidence.counterexamples(self._rule.outcome))]
        name = next(
            (term.text for term in condition.terms if term.text in self._stock.schema.attributes), None
        )
        for case in sorted(working, key=lambda each: bulk(each.node)[1::-1], reverse=True)[:_APPROACHES]:
            near = chain(declarations(self._stock, case), islice(self._stock.neighbours(case, name), _TRIES))
            further = islice(self._stock.smaller(case), 3 * _TRIES) if "<" in condition.form else ()
            yield from islice(filter(self._is_inside, self._fresh(chain(near, further))), 2)

    def _every_choice(self) -> Iterator[ProbeCase]:
        """A rule that names one type or mode says something of all the others."""
        texts = {term.text for each in self._rule.conditions for term in each.terms}
        for name in sorted(texts & self._stock.schema.attributes.keys()):
            yield from attribute_values(self._stock, self._start, name)
        for position, formal in enumerate(self._stock.schema.inputs):
            if f"{formal.name}.dtype" in texts:
                yield from in_other_types(self._evidence, self._start, position)

    def _walk(self, steps: int) -> Iterator[ProbeCase]:
        """Within the rule, away from the cases that it was made from. On the way it looks over the edge."""
        case, glances = self._start, steps
        for _ in range(steps):
            for near in self._fresh(islice(self._stock.neighbours(case), 3 * _TRIES)):
                if self._is_inside(near):
                    yield (case := near)
                    break
                if glances:
                    glances -= 1
                    yield near
