"""Looking for the faults of a backend in one operator version."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from onnxdefs.conformance.probing import variations
from onnxdefs.conformance.probing.bench import ProbeTrial
from onnxdefs.conformance.probing.evidence import Evidence
from onnxdefs.conformance.probing.inquiry import Inquiry
from onnxdefs.conformance.probing.results import VersionSupport
from onnxdefs.conformance.probing.rules import Fate
from onnxdefs.conformance.probing.stock import ProbeCase
from onnxdefs.drawing import Drawer
from onnxdefs.drawing.values import element_type_of

_COSTLY = (Fate.CRASHES, Fate.HANGS)
_WORKING = (Fate.RIGHT, Fate.RAN, Fate.DIFFERS)
_MOST_PARTS, _FIRST_CASES, _TAMED_CASES, _FEW_TYPES, _WALK_STEPS = 10, 8, 4, 3, 4
_BUDGET, _MOST_COSTLY = 40, 20
_BRIEF = 4
"""A version that reads like the one after it gets this many times fewer nodes."""


class Survey:
    def __init__(self, evidence: Evidence, inquiry: Inquiry, count: int) -> None:
        """`count` is the number of drawn nodes for each input and attribute."""
        self._evidence, self._inquiry, self._stock = evidence, inquiry, evidence.stock
        schema = self._stock.schema
        self._count = count * min(max(len(schema.inputs) + len(schema.attributes), 2), _MOST_PARTS)
        self._budget = count * _BUDGET
        self._tried = 0
        self._drawn: list[ProbeCase] = []

    def run(self, later: VersionSupport | None) -> None:
        self._look(later)
        self._inquiry.drop_guesses(self._tried)

    def _look(self, later: VersionSupport | None) -> None:
        """After a version that reads alike, a brief look will do unless it shows something new."""
        self._inquiry.budget = self._budget // _BRIEF if later else self._budget
        if not self._has_footing():
            self._inquiry.settle(_COSTLY)
            return
        if later:
            self._draw(self._count // _BRIEF)
            self._sweep_types()
            self._inquiry.settle()
            if later.unexplained or not self._inquiry.has_learnt:
                return
            self._inquiry.budget += self._budget // 2
        self._draw(self._count * 2 // 3)
        self._vary()
        self._sweep_types()
        self._stretch()
        self._wander(self._count // 3)
        self._inquiry.settle()
        # Most drawn nodes may have stopped at the same few limits.
        if self._inquiry.rules and self._inquiry.budget > 0:
            self._wander(self._count)
            self._inquiry.settle()

    def _try(self, case: ProbeCase | None) -> ProbeTrial | None:
        """A crash or a hang is explained at once, so that no more time goes on its like."""
        has_had_enough = self._evidence.having(*_COSTLY).bit_count() > _MOST_COSTLY
        if case is None or (case not in self._evidence and (has_had_enough or self._inquiry.is_costly(case))):
            return None
        trial = self._evidence.run(case)
        self._tried |= 1 << self._evidence.position(case)
        if trial.fate.is_costly:
            self._inquiry.settle(_COSTLY)
        return trial

    def _works(self, case: ProbeCase | None) -> bool:
        return (trial := self._try(case)) is not None and trial.fate in _WORKING

    def _try_all(self, cases: Iterable[ProbeCase | None]) -> None:
        for case in cases:
            self._try(case)

    def _has_footing(self) -> bool:
        first = list(islice(self._stock.drawn(), _FIRST_CASES))
        tamed = (each for case in first[:_TAMED_CASES] for each in variations.tamed(self._stock, case))
        later = islice(self._stock.drawn(), _FIRST_CASES, _FIRST_CASES + self._count // _BRIEF)
        plain = (each for case in first[:1] for each in chain([case], variations.tamed(self._stock, case)))
        smaller = (each for case in plain for each in islice(self._stock.smaller(case), _TAMED_CASES))
        for case in chain(first, tamed, later, smaller):
            if self._works(case):
                self._drawn.append(case)
                if _is_typical(case):
                    break
        return bool(self._evidence.having(*_WORKING))

    def _draw(self, count: int) -> None:
        for case in islice(self._stock.drawn(), count):
            if self._works(variations.at_times_symbolic(self._stock, case)) and case not in self._drawn:
                self._drawn.append(case)

    @property
    def working(self) -> list[ProbeCase]:
        """The typical ones first, and among those the drawn ones, which other backends are given too."""
        trials = self._evidence.listed(self._evidence.having(*_WORKING))
        order = sorted(trials, key=lambda each: (not _is_typical(each.case), each.case not in self._drawn))
        return [each.case for each in order]

    def _vary(self) -> None:
        """One feature at a time, of the plainest case and of the fullest."""
        stock, working = self._stock, self.working
        fullest = max(
            working[:_FIRST_CASES],
            key=lambda each: len(each.node.attributes) + sum(map(bool, each.node.inputs)),
        )
        for case in dict.fromkeys((working[0], fullest)):
            self._try_all(chain(variations.declarations(stock, case), variations.optional_parts(stock, case)))
            for name in stock.schema.attributes:
                if not stock.schema.attributes[name].is_element_type:
                    self._try_all(variations.attribute_values(stock, case, name))
        self._try_all(variations.ranks(stock, working[0]))
        self._try_all(variations.as_image(stock, each) for each in self._drawn[: self._count // _BRIEF])

    def _sweep_types(self) -> None:
        stock, working = self._stock, self.working
        for position, formal in enumerate(stock.schema.inputs):
            base = next((each for each in working if any(each.node.inputs[position : position + 1])), None)
            for text in sorted(formal.types) if base else ():
                pair = formal.type_str, text
                if base and not (self._evidence.has_taken(pair) or pair in self._evidence.suspects):
                    self._suspect(base, stock.changed(base, Drawer.with_type, position, text), position)
        for name in (name for name, formal in stock.schema.attributes.items() if formal.is_element_type):
            for case in variations.attribute_values(stock, working[0], name):
                self._suspect(working[0], case, -1)

    def _suspect(self, base: ProbeCase, retyped: ProbeCase | None, position: int) -> None:
        """A type that fails may still work beside other types for the other inputs."""
        if (trial := self._try(retyped)) and trial.fate is Fate.FAILS:
            self._evidence.suspects |= dict.fromkeys(trial.case.typing - base.typing, trial)
            any(map(self._works, self._with_other_partners(trial.case, position)))

    def _with_other_partners(self, case: ProbeCase, position: int) -> Iterator[ProbeCase | None]:
        node = case.node
        if position < 0 or not (changed := node.inputs[position]):
            return
        others = {node.parameter(at).type_str: at for at, value in enumerate(node.inputs) if value}
        del others[node.parameter(position).type_str]
        for at in others.values():
            types = sorted(node.parameter(at).types)
            alike = [each for each in types if element_type_of(each) == element_type_of(changed.type_string)]
            for text in types if len(types) <= _FEW_TYPES else alike[:1]:
                yield self._stock.changed(case, Drawer.with_type, at, text)

    def _stretch(self) -> None:
        """Drawn numbers are small, and limits lie further out."""
        stock, working = self._stock, self.working
        knobs = list(variations.knobs(stock, working[0]))
        for name in stock.schema.attributes:
            found = (variations.attribute_knob(stock, case, name) for case in working)
            knobs += islice(filter(None, found), 1)
        for knob in knobs:
            self._turn_up(knob)
        self._try_all(variations.large_integers(stock, working[0]))

    def _turn_up(self, knob: variations.Knob) -> None:
        """As far as the node stays valid. If it goes wrong there, bisect for the threshold."""
        wishes = (each for each in (knob.largest >> shift for shift in (0, 1, 4)) if each > knob.present)
        largest = next(filter(knob.turn, wishes), None)
        if largest is None or (fault := self._try(knob.turn(largest))) is None or not fault.fate.is_bad:
            return

        def is_faulty(number: int) -> bool:
            trial = self._try(knob.turn(number))
            return trial is None or trial.fate is fault.fate

        bisect_left(range(knob.present + 1, largest), True, key=is_faulty)

    def _wander(self, count: int) -> None:
        """Short walks among the nodes that work, so that each fault is one change away from such a node."""
        roots = [each for each in self.working if each in self._drawn] or self.working
        for index in range(count // _WALK_STEPS):
            case, lap = roots[index % len(roots)], index // len(roots)
            for skipped in (lap, *range(_WALK_STEPS - 1)):
                near = next(islice(self._stock.neighbours(case), skipped, None), None)
                case = near if near and self._works(near) else case


def _is_typical(case: ProbeCase) -> bool:
    """A backend may take a short cut for an empty tensor, or for a node of constants alone."""
    return not (case.is_empty or case.node.symbolic or 0 in case.node.constants)
