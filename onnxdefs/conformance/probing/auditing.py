"""Where a runtime's description is untrue of what a backend did."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from onnxdefs.checker import check
from onnxdefs.conformance.probing.bench import ProbeTrial
from onnxdefs.conformance.probing.evidence import Evidence
from onnxdefs.conformance.probing.header import Header
from onnxdefs.conformance.probing.rules import Fate
from onnxdefs.drawing import DrawnNode, DrawnTensor
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Diagnostic
from onnxdefs.schema.runtimes import WRONG_RESULT, Runtime

_LEAST_RIGHT = 5
"""A wrong result need not show in every node, so fewer right ones refute no rule."""


class Untruth(NamedTuple):
    subject: str
    """The smallest node that shows it, or a part of the header."""
    claim: str
    fact: str
    cases: int = 1


def header_untruths(runtime: Runtime, header: Header, whole: Header) -> Iterator[Untruth]:
    """`whole` holds all the versions that could be tried."""
    parts = ("IR versions", runtime.ir_versions), ("Opsets of ai.onnx", runtime.opsets.get("", range(0)))
    for (subject, stated), loaded, (least, greatest) in zip(parts, header, whole, strict=True):
        claimed = range(max(stated.start, least), min(stated.stop, greatest + 1))
        if claimed and (claimed[0], claimed[-1]) != loaded:
            yield Untruth(
                subject, f"It loads {claimed[0]} to {claimed[-1]}.", "loads {} to {}".format(*loaded)
            )


def untruths(evidence: Evidence, registry: Registry) -> Iterator[tuple[Untruth, ProbeTrial]]:
    """`registry` is under the runtime. Trials that contradict it in the same way count as one."""
    groups: dict[tuple[str, object], int] = defaultdict(int)
    borne_out = set[str]()
    for index, trial in enumerate(evidence.trials):
        found = _foreseen(evidence, registry, evidence.stock.model(trial.case), trial.case.node)
        if trial.fate.is_bad:
            # A rule is no less true for being blind to fed values and to the sizes of symbols.
            node = _laid_open(trial.case.node)
            found = found or _foreseen(
                evidence, registry, evidence.stock.drawer.model(node).SerializeToString(), node
            )
            borne_out.update(each.message for each in found)
            if not any(each.severity == "error" or trial.fate is Fate.DIFFERS for each in found):
                groups["It runs, and gives the right numbers.", trial.symptom] |= 1 << index
        elif trial.fate is not Fate.LOADED:
            for each in found:
                if each.severity == "error" and (each.code != WRONG_RESULT or trial.fate is Fate.RIGHT):
                    groups[each.message, each.code] |= 1 << index
    for (claim, kind), bits in groups.items():
        if kind != WRONG_RESULT or (claim not in borne_out and bits.bit_count() >= _LEAST_RIGHT):
            trial = evidence.smallest(bits)
            fact = trial.error or ("gave the right numbers" if trial.fate is Fate.RIGHT else "ran")
            yield Untruth(str(trial.case.node), claim, fact, bits.bit_count()), trial


def _foreseen(evidence: Evidence, registry: Registry, model: bytes, node: DrawnNode) -> list[Diagnostic]:
    report = check(evidence.bench.header.stamped(model, node), registry=registry)
    return [each for each in report.diagnostics if each.severity == "error" or each.code == WRONG_RESULT]


def _laid_open(node: DrawnNode) -> DrawnNode:
    tensors = frozenset(at for at, value in enumerate(node.inputs) if isinstance(value, DrawnTensor))
    return replace(node, constants=tensors, symbolic=frozenset())
