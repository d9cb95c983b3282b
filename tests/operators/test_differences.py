"""The list of deliberate differences is well formed, and excuses just what it names."""

import pytest

from tests.operators.oracle_differences import KINDS, Entry, Ledger, entries
from tests.support.operators import DOMAINS, REGISTRY, has_oracle, history, is_standard


def is_judged(kind, operator):
    """Whether a test looks for this kind in the operator. Otherwise a stale entry would go unnoticed."""
    if kind in ("body-stays", "body-random"):
        return not is_standard(operator) and has_oracle(operator) and all(s.body for s in history(operator))
    if kind in ("body-case", "relabelled"):
        return is_standard(operator)
    return kind == "body-example" or has_oracle(operator)


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.place)
def test_an_entry_is_well_formed(entry):
    assert entry.kind in KINDS
    assert entry.reason
    assert entry.operators
    assert [each for each in entry.operators if each not in DOMAINS or not is_judged(entry.kind, each)] == []
    assert set(entry.versions or ()) <= {s.since_version for each in entry.operators for s in history(each)}
    assert entry.where or entry.kind == "no-runtime", "name the facts of the case under `where`"
    assert entry.values("code") or entry.kind not in ("refused", "stricter"), "name the diagnostic's code"


ENTRY = Entry("entry 1", "stricter", ["Relu", "Abs"], "A reason.", [13], {"code": ["a", "b"], "rank.X": 0})
A, B = ({"code": code, "rank.X": 0} for code in "ab")
LISTED = [("stricter", 13, A), ("stricter", 13, B)]


def settle(found, operator="Relu", **options):
    ledger = Ledger(operator, "stricter", "shape", listed=[ENTRY])
    for kind, version, facts in found:
        ledger.record(kind, REGISTRY.get_schema(operator, version), facts, "the detail")
    ledger.settle(**options)


@pytest.mark.parametrize(
    ("other", "failure"),
    [
        (("shape", 13, A), "shape in Relu-13"),
        (("stricter", 14, A), "stricter in Relu-14"),
        (("stricter", 13, A | {"code": "ab"}), "stricter in Relu-13"),
        (("stricter", 13, A | {"rank.X": 1}), "stricter in Relu-13"),
        (("stricter", 13, {"code": "a"}), "stricter in Relu-13"),
    ],
)
def test_an_entry_excuses_only_what_it_names(other, failure):
    settle(LISTED)
    with pytest.raises(pytest.fail.Exception, match=f"^{failure}: the detail"):
        settle([*LISTED, other])


@pytest.mark.parametrize(
    ("operator", "found", "failure"),
    [("Abs", [], "stale: entry 1 excuses"), ("Relu", LISTED[:1], "stale: entry 1, code 'b' excuses")],
)
def test_an_entry_that_excuses_nothing_is_stale(operator, found, failure):
    settle(found, operator, judge_staleness=False)
    with pytest.raises(pytest.fail.Exception, match=f"^{failure}"):
        settle(found, operator)


def test_a_rare_entry_is_stale_only_after_a_deep_search():
    ledger = Ledger("Abs", "stricter", listed=[ENTRY._replace(rare=True)])
    ledger.settle()
    with pytest.raises(pytest.fail.Exception, match=r"^stale: entry 1"):
        ledger.settle(with_rare=True)
