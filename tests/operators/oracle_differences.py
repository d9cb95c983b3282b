"""The deliberate differences from the oracles, which the files in `differences/` list.

    - kind: stricter
      operators: [Softmax, com.microsoft.QLinearSoftmax]
      versions: [13]                      # optional
      where:                              # facts that must all hold; a list means any of its values
        code: axis-range
        attribute.mode: [linear, cubic]
        empty.X: true
      rare: true                          # optional: it is called stale only with `--nodes 400`
      reason: Runtimes return an empty input before they look at the axis.

An entry is stale, and fails, if it excuses nothing for one of its operators, or for one of its values of
`code` or `case`. `KINDS` has the kinds, and `facts.py` the facts of a random node. A failure prints them.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

KINDS = {
    # Of a random node. `code` is that of our first error, and a requirement's has no operator in front.
    "refused": "we refuse a node that is valid as drawn or generated; has `code`",
    "stricter": "we refuse a node that every runtime computes; has `code`",
    "laxer": "we accept a node that onnx's inference and both runtimes refuse",
    "shape": "our type or shape is not one that a runtime gives",
    "vaguer": "onnx's inference names a dim that we leave open",
    "body-stays": "a node of com.microsoft is not expanded, although its operator has a body",
    "body-random": "an expanded node of com.microsoft does not give the kernel's numbers",
    # With the fact `case`: the title of an example, or the name of one of the standard's cases.
    "example": "no runtime gives the numbers of an example",
    "body-example": "an expanded example does not give its numbers; has `opset`",
    "body-case": "an expanded case does not give its numbers; has `opset`",
    "relabelled": "a case gives other numbers at an end of its range of opsets; has `opset`",
    # Without facts, and so the only kind without `where`.
    "no-runtime": "no runtime computes the random nodes",
}
_NAMING_FACTS = ("code", "case")


class Entry(NamedTuple):
    place: str
    kind: str
    operators: list
    reason: str
    versions: list | None = None
    where: dict | None = None
    rare: bool = False

    def values(self, fact):
        given = (self.where or {}).get(fact, [])
        return given if isinstance(given, list) else [given]

    def covers(self, version):
        return self.versions is None or version in self.versions

    def matches(self, facts):
        return all(fact in facts and facts[fact] in self.values(fact) for fact in self.where or {})

    def claims(self):
        """What must be met for each operator, or the entry is stale."""
        return {self.place, *(self.claim(fact, each) for fact in _NAMING_FACTS for each in self.values(fact))}

    def claim(self, fact, value):
        return f"{self.place}, {fact} {value!r}"


@cache
def entries():
    return [
        Entry(f"entry {number} of {path.name}", **fields)
        for path in sorted(Path(__file__).with_name("differences").glob("*.yaml"))
        for number, fields in enumerate(yaml.safe_load(path.read_text(encoding="utf-8")) or [], 1)
    ]


class Ledger:
    """The differences that one test finds in one operator, held against the entries.

    Each kind belongs to one test, so a test can tell by itself that an entry is stale.
    """

    def __init__(self, operator, *kinds, listed=None):
        listed = entries() if listed is None else listed
        self.entries = [each for each in listed if each.kind in kinds and operator in each.operators]
        self.met, self.faults = set(), {}

    def record(self, kind, schema, facts, detail):
        excusing = [
            each
            for each in self.entries
            if each.kind == kind and each.covers(schema.since_version) and each.matches(facts)
        ]
        for entry in excusing:
            self.met |= {entry.place, *(entry.claim(fact, facts.get(fact)) for fact in _NAMING_FACTS)}
        if not excusing:
            key = (kind, *map(facts.get, _NAMING_FACTS))
            self.faults.setdefault(key, f"{kind} in {schema.label}: {detail}\n  facts: {facts}")

    def settle(self, judge_staleness=True, with_rare=False):
        if self.faults:
            pytest.fail("\n".join(self.faults.values()), pytrace=False)
        unmet = [
            claim
            for each in self.entries
            if with_rare or not each.rare
            for claim in (sorted(each.claims() - self.met) if each.place in self.met else [each.place])
        ]
        if unmet and judge_staleness:
            pytest.fail("\n".join(f"stale: {claim} excuses nothing here" for claim in unmet), pytrace=False)
