"""Real exported models, and small ones that tools often get wrong."""

from functools import partial

import pytest

import onnxdefs
from tests.support.judging import EXACT, WRONG, verdicts
from tests.support.models import CASES, DEPLOYED, MODELS, MORE_MODELS, facts_of, types_of


@pytest.mark.parametrize("path", MODELS + MORE_MODELS, ids=lambda path: path.stem)
def test_an_exported_model_has_no_error_and_no_wrong_value(path):
    assert {found.code for found in onnxdefs.check(path).diagnostics} <= {"unknown-domain"}
    assert [name for name, verdict in verdicts(path).items() if verdict == WRONG] == []


@pytest.mark.parametrize(
    ("paths", "runtime"),
    [(MODELS, None), (MORE_MODELS, None), (DEPLOYED, "onnxruntime")],
    ids=["models", "more_models", "deployed"],
)
def test_nearly_all_values_are_exact_and_none_is_wrong(paths, runtime):
    infer = partial(onnxdefs.infer, runtime=runtime)
    every = [verdict for path in paths for verdict in verdicts(path, infer).values()]
    assert WRONG not in every
    print(f"{every.count(EXACT)} of {len(every)} values are exact")
    assert every.count(EXACT) >= 0.99 * len(every)


def test_the_false_declarations_of_a_merged_decoder_refuse_no_size():
    [path] = [path for path in DEPLOYED if path.stem == "t5_merged"]
    for run in facts_of(path)["runs"]:
        assert {found.code for found in onnxdefs.check(path, dims=run["dims"]).diagnostics} == {
            "declared-dim"
        }


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_a_tricky_case_is_right(path):
    facts, report = facts_of(path), onnxdefs.check(path)
    assert [found.node for found in report.errors] == ([] if facts["valid"] else [facts.get("node")])
    assert report.warnings or not facts.get("finding")
    inferred = types_of(path)
    for name, expected in facts.get("shapes", {}).items():
        assert len(inferred[name]) == len(expected)
        for dim, wanted in zip(inferred[name], expected, strict=True):
            assert not isinstance(dim, int) if wanted is None else dim == wanted
