"""Whether a release treats an operator version as its neighbour did, going by a sample of the cases."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from onnxdefs.conformance.probing.bench import Bench, Journal
from onnxdefs.conformance.probing.records import Records
from onnxdefs.conformance.probing.results import VersionSupport
from onnxdefs.conformance.probing.stock import Stock

_LEAST_CASES, _SHARE = 6, 8


class Precedent(NamedTuple):
    """What a probe found of an operator in a neighbouring release."""

    supports: Mapping[int, VersionSupport]
    journal: Journal | None = None
    """Its runs, if a sample of them may stand for a whole study."""


def precedent(records: Records, operator: str, is_brief: bool) -> Precedent:
    for near in records.neighbours():
        if (supports := near.supports(operator)) and (build := near.build()):
            return Precedent(supports, Journal(near.journal(operator), build.stamp) if is_brief else None)
    return Precedent({})


def fares_alike(bench: Bench, stock: Stock, theirs: Journal, support: VersionSupport) -> bool:
    """It runs the cases on both sides of each finding, and one in eight of the others."""
    marked = [stock.find(key) for finding in support.findings for key in finding.cases]
    others = [case for key in sorted(theirs.keys) if (case := stock.find(key)) and case not in marked]
    sample = (*filter(None, marked), *others[: max(_LEAST_CASES, support.case_count // _SHARE)])
    trials = list(filter(None, map(theirs.recall, sample)))
    fates = ((each.fate, bench.trial(each.case, stock).fate) for each in trials)
    return bool(trials) and all(old is new or not (old.is_bad or new.is_bad) for old, new in fates)
