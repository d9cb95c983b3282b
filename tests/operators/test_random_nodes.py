"""Random nodes of every operator version, valid and not, against the runtimes and onnx's inference."""

import tests.operators.generators  # noqa: F401
from tests.operators.drawing import GENERATORS, drawn, spoiled
from tests.operators.oracle_differences import Ledger
from tests.operators.trials import Trial
from tests.support.operators import each_operator_that, has_oracle, history, is_standard

SEARCH = 400
"""How many nodes of a version are drawn before an entry that excuses none of them is called stale."""


def nodes_of(operator, sampling, ledger):
    """The nodes asked for. The default run then draws on while a rare difference has yet to show."""
    assert operator in GENERATORS, f"{operator} needs a generator in tests/operators/generators"
    for index in range(SEARCH if sampling.is_default else sampling.nodes):
        for schema in history(operator):
            if index < sampling.nodes or (ledger.awaits(schema) and not ledger.faults):
                yield drawn(operator, schema, sampling.seed, index)


@each_operator_that(lambda operator: has_oracle(operator) or operator in GENERATORS)
def test_inference_agrees_with_the_oracles(operator, sampling):
    ledger = Ledger(operator, "refused", "stricter", "laxer", "shape", "vaguer")
    ran, failed = 0, []
    for node, draw in nodes_of(operator, sampling, ledger):
        valid = Trial(node, draw, is_valid=True)
        for trial in (valid, Trial(spoiled(node, draw), draw, is_valid=False)):
            for difference in trial.differences():
                ledger.record(*difference)
        if valid.results:
            ran += 1
        else:
            failed.append(valid.answers)
    ledger.settle(judge_staleness=sampling.is_default)

    # The runtimes lack many old versions of the standard, but a kernel should compute most valid nodes.
    ledger = Ledger(operator, "no-runtime")
    if has_oracle(operator) and ran < (1 if is_standard(operator) else len(failed)):
        ledger.record("no-runtime", draw.schema, {}, f"{len(failed)} nodes failed, {ran} ran: {failed[:3]}")
    ledger.settle(judge_staleness=sampling.is_default)


def has_kernel_and_body(operator):
    return not is_standard(operator) and has_oracle(operator) and all(each.body for each in history(operator))


@each_operator_that(has_kernel_and_body)
def test_a_body_gives_the_numbers_of_the_kernel(operator, sampling):
    ledger = Ledger(operator, "body-stays", "body-random")
    ran = 0
    for node, draw in nodes_of(operator, sampling, ledger):
        if (trial := Trial(node, draw, is_valid=True)).results:
            ran += 1
            for difference in trial.body_differences():
                ledger.record(*difference)
    ledger.settle(judge_staleness=sampling.is_default)
    assert ran, "the kernel computed no node"
