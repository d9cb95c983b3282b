"""The standard's own test cases: inference is never wrong on them, and bodies give their numbers."""

import onnx
import pytest

import onnxdefs
from tests.operators.oracle_differences import is_deliberate
from tests.support import runtimes
from tests.support.judging import EXACT, WRONG, complaints, inferred, judge, same_values, worst
from tests.support.operators import REGISTRY, each_operator, opsets_of
from tests.support.standard_cases import VIEWS, plain_cases


def verdict(case, view):
    model, dims = VIEWS[view](case)
    annotated, diagnostics = inferred(model)
    assert not complaints(diagnostics), f"{case.name} ({view}): {complaints(diagnostics)[0]}"
    return worst(
        judge(info.type, value, dims)
        for info, value in zip(annotated.graph.output, case.outputs, strict=True)
    )


@each_operator
def test_no_case_is_wrong_or_refused(operator):
    verdicts = {(case.name, view): verdict(case, view) for case in plain_cases(operator) for view in VIEWS}
    print("not exact:", [key for key, found in verdicts.items() if found != EXACT])
    assert [key for key, found in verdicts.items() if found == WRONG] == []


@pytest.mark.parametrize(("view", "least"), [("declared", 1294), ("constants", 1522), ("symbols", 1150)])
def test_most_cases_are_exact(view, least):
    exact = sum(verdict(case, view) == EXACT for case in plain_cases())
    print(f"{view}: {exact} of {len(plain_cases())} exact")
    assert exact >= least


def schema_of(model):
    node = model.graph.node[-1]
    return REGISTRY.find(
        node.op_type, next(i.version for i in model.opset_import if i.domain == node.domain), node.domain
    )


def assert_expands_to(model, schema, feeds, expected, name, rtol=1e-3, atol=1e-4):
    expanded = onnxdefs.expand(model)
    assert schema.name not in [node.op_type for node in expanded.graph.node], name
    assert not (found := complaints(onnxdefs.check(expanded).diagnostics)), f"{name}: {found[0]}"
    onnx.checker.check_model(
        expanded.SerializeToString(), full_check=not is_deliberate("body-check", schema, name)
    )
    if is_deliberate("body-numbers", schema, name):
        return
    answers = []
    for run in (runtimes.run_reference, runtimes.run_onnxruntime):
        answers.append(run(expanded, feeds))
        if answers[-1].error is None and same_values(answers[-1].result, list(expected), rtol, atol):
            return
    pytest.fail(f"{name}: expected {expected!r:.600}, but the runtimes gave {answers!r:.2000}")


@each_operator
def test_an_expanded_case_gives_the_expected_numbers(operator):
    for case in plain_cases(operator):
        model = case.model
        if (schema := schema_of(model)) and schema.body:
            imported = next(each for each in model.opset_import if each.domain == schema.domain)
            for opset in {max(imported.version, schema.body.opsets[0]), opsets_of(schema)[-1]}:
                imported.version = opset
                name = f"{case.name} at opset {imported.version}"
                assert_expands_to(
                    model, schema, case.feeds, case.outputs, name, case.rtol, max(case.atol, 1e-6)
                )
