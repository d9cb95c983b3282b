"""Real exported models, and small ones that tools often get wrong."""

import pytest

import onnxdefs
from tests.support.judging import EXACT, WRONG, verdicts
from tests.support.models import CASES, MODELS, MORE_MODELS, facts_of, types_of


@pytest.mark.parametrize("path", MODELS + MORE_MODELS, ids=lambda path: path.stem)
def test_an_exported_model_has_no_error_and_no_wrong_value(path):
    assert {found.code for found in onnxdefs.check(path).diagnostics} <= {"unknown-domain"}
    assert [name for name, verdict in verdicts(path).items() if verdict == WRONG] == []


@pytest.mark.parametrize("paths", [MODELS, MORE_MODELS], ids=["models", "more_models"])
def test_nearly_all_values_are_exact(paths):
    every = [verdict for path in paths for verdict in verdicts(path).values()]
    print(f"{every.count(EXACT)} of {len(every)} values are exact")
    assert every.count(EXACT) >= 0.97 * len(every)


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_tricky_case_is_right(path):
    facts, report = facts_of(path), onnxdefs.check(path)
    assert [found.node for found in report.errors] == ([] if facts["valid"] else [facts["node"]])
    inferred = types_of(path)
    for name, expected in facts.get("shapes", {}).items():
        assert len(inferred[name]) == len(expected)
        for dim, wanted in zip(inferred[name], expected, strict=True):
            assert not isinstance(dim, int) if wanted is None else dim == wanted
