"""Probing one operator version, from the first case to the findings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from onnxdefs.conformance.probing.bench import Bench, ProbeTrial
from onnxdefs.conformance.probing.evidence import Evidence
from onnxdefs.conformance.probing.inquiry import Inquiry
from onnxdefs.conformance.probing.results import UNEXPLAINED, Finding, VersionSupport
from onnxdefs.conformance.probing.rules import Fate, ProbeRule
from onnxdefs.conformance.probing.stock import ProbeCase, Stock
from onnxdefs.conformance.probing.survey import Survey
from onnxdefs.drawing import Drawer, DrawnNode
from onnxdefs.schema import OpSchema
from onnxdefs.values.typestrings import bare

_MOST_UNEXPLAINED, _KEPT_CASES = 4, 2
_EVERYDAY = ("float", "float16", "double", "int8", "uint8", "int32", "int64", "bool")


class Legacy(NamedTuple):
    """Where the study of another version or release ended."""

    rules: Sequence[ProbeRule]
    cases: Sequence[ProbeCase]


def legacy_of(support: VersionSupport, stock: Stock) -> Legacy:
    """`stock` is that of the support's own version."""
    cases = map(stock.find, (*support.working, *(key for finding in support.rules for key in finding.cases)))
    return Legacy([each.rule for each in support.findings if each.rule], list(filter(None, cases)))


def reads_alike(schema: OpSchema, other: OpSchema) -> bool:
    def parts(each: OpSchema) -> object:
        return set(each.attributes), [formal.name for formal in (*each.inputs, *each.outputs)]

    return parts(schema) == parts(other)


class Study:
    def __init__(self, stock: Stock, bench: Bench, count: int) -> None:
        self.evidence, self.stock = Evidence(stock, bench), stock
        self._inquiry = Inquiry(self.evidence)
        self._survey = Survey(self.evidence, self._inquiry, count)

    def run(self, legacies: Sequence[Legacy], later: VersionSupport | None) -> None:
        """`later` is what was found in the next version, if that reads like this one."""
        for rules, cases in legacies:
            ported = (self.stock.find(each.key) or self.stock.ported(each) for each in cases)
            self._inquiry.inherit(rules, filter(None, ported))
        self._survey.run(later)

    def support(self, operator: str, settings: str) -> VersionSupport:
        evidence, schema = self.evidence, self.stock.schema
        support = VersionSupport(operator, schema.since_version, settings, len(evidence.trials))
        if not evidence.trials:
            return support
        if evidence.having(Fate.FAILS).bit_count() == len(evidence.trials):
            return support._replace(findings=(_finding("no-kernel", evidence.trials[0]),))
        lacking = evidence.lacking_types
        types = tuple(
            (name, tuple(text for text in each.allowed_type_strs if (name, text) not in lacking))
            for each in schema.type_constraints
            if (name := each.type_param_str) in dict(lacking)
        )
        findings = *map(self._of_rule, self._inquiry.rules), *self._unexplained(), *self._of_types(lacking)
        working = tuple(each.key for each in self._survey.working[:_KEPT_CASES])
        return support._replace(
            last_opset=self._last_opset(), types=types, findings=findings, working=working
        )

    def _of_rule(self, rule: ProbeRule) -> Finding:
        evidence = self.evidence
        covered = evidence.covered(rule)
        smallest = evidence.smallest(
            covered & self._inquiry.unexplained(set(self._inquiry.rules) - {rule}) or covered
        )
        others = [] if rule.outcome.is_costly else evidence.listed(covered & ~evidence.shrunk)[:_KEPT_CASES]
        for condition in rule.conditions:  # The nodes that only this condition spares.
            rest = evidence.table.where(*(each for each in rule.conditions if each != condition))
            spared = rest & ~evidence.table.where(condition) & evidence.counterexamples(rule.outcome)
            others += evidence.listed(spared & evidence.shrunk or spared)[-_KEPT_CASES:]
        keys = tuple(dict.fromkeys(each.case.key for each in (smallest, *others)))
        return _finding(rule.id, smallest)._replace(rule=rule, is_sure=evidence.is_sure(rule), cases=keys)

    def _unexplained(self) -> Iterator[Finding]:
        faults = self._inquiry.unexplained(self._inquiry.rules)
        for number in range(1, _MOST_UNEXPLAINED + 1):
            if faults:
                smallest = self.evidence.smallest(faults)
                faults &= ~self.evidence.alike(smallest)
                yield _finding(f"{UNEXPLAINED}-{self.stock.schema.since_version}-{number}", smallest)

    def _of_types(self, lacking: set[tuple[str, str]]) -> Iterator[Finding]:
        """One case stands for the types of each variable, and a plain float, integer or bool if it can."""
        by_variable: dict[str, str] = {}
        for variable, text in sorted(lacking, key=lambda each: (bare(each[1]) not in _EVERYDAY, each)):
            by_variable.setdefault(variable, text)
        for pair in by_variable.items():
            yield _finding(f"types-of-{pair[0]}", self.evidence.suspects[pair])

    def _last_opset(self) -> int:
        """The header tells for the default domain. Another's opsets show only in its own operators."""
        stock, last = self.stock, self.stock.opset
        ran = self.evidence.listed(self.evidence.counterexamples(Fate.FAILS))
        domain = stock.registry.domain(stock.schema.domain)
        for opset in range(last + 1, domain.max_version + 1) if ran and domain.name else ():
            if stock.registry.find(stock.schema.name, opset, domain.name) is not stock.schema:
                break
            case = stock.changed(ran[0].case, _at_opset, opset)
            if case and self.evidence.bench.trial(case, stock).fate is ran[0].fate:
                last = opset
        return last


def _at_opset(_: Drawer, node: DrawnNode, opset: int) -> DrawnNode:
    return replace(node, opset=opset)


def _finding(name: str, trial: ProbeTrial) -> Finding:
    return Finding(name, None, str(trial.case.node), trial.error, (trial.case.key,))
