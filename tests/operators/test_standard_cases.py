"""The standard's own test cases: inference is never wrong on them, and bodies give their numbers."""

import pytest

from tests.operators.bodies import expansion_fault
from tests.operators.oracle_differences import Ledger
from tests.support.judging import EXACT, WRONG, complaints, inferred, judge, worst
from tests.support.operators import REGISTRY, each_standard_operator, opsets_of
from tests.support.standard_cases import VIEWS, plain_cases


def verdict(case, view):
    model, dims = VIEWS[view](case)
    annotated, diagnostics = inferred(model)
    assert not complaints(diagnostics), f"{case.name} ({view}): {complaints(diagnostics)[0]}"
    return worst(
        judge(info.type, value, dims)
        for info, value in zip(annotated.graph.output, case.outputs, strict=True)
    )


@each_standard_operator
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


@each_standard_operator
def test_an_expanded_case_gives_the_expected_numbers(operator):
    ledger = Ledger(operator, "body-case")
    for case in plain_cases(operator):
        model = case.model
        if (schema := schema_of(model)) and schema.body:
            imported = next(each for each in model.opset_import if each.domain == schema.domain)
            for opset in {max(imported.version, schema.body.opsets[0]), opsets_of(schema)[-1]}:
                imported.version = opset
                name = f"{case.name} at opset {imported.version}"
                tolerances = case.rtol, max(case.atol, 1e-6)
                if fault := expansion_fault(model, schema, case.feeds, case.outputs, name, *tolerances):
                    ledger.record("body-case", schema, {"case": case.name, "opset": opset}, fault)
    ledger.settle()
