"""Random nodes of every operator version, valid and not, against the runtimes and onnx's inference."""

from itertools import islice, pairwise

import tests.operators.generators  # noqa: F401
from onnxdefs.schema.comparison import differ_beyond_types
from tests.operators.drawing import GENERATORS, spoiled, valid_nodes
from tests.operators.oracle_differences import Ledger
from tests.operators.trials import Trial
from tests.support.operators import each_operator_that, has_oracle, history, is_standard

DEEP = 400
"""From so many nodes of a version on, even a rare difference must show."""


def nodes_of(operator, sampling, ledger):
    """An operator on which the oracles and we are not known to differ gets half of the nodes."""
    versions, count = history(operator), sampling.nodes if ledger.entries else sampling.nodes // 2
    # A version to which the next only adds types has the same rules, and they are tried there.
    thinnings = [1 if differ_beyond_types(*pair) else 6 for pair in pairwise(versions)] + [1]
    for schema, thinning in zip(versions, thinnings, strict=True):
        yield from islice(valid_nodes(schema, sampling.seed), max(count // thinning, 1))


def settle(ledger, sampling):
    is_deep = sampling.nodes >= DEEP
    ledger.settle(judge_staleness=sampling.is_default or is_deep, with_rare=is_deep)


@each_operator_that(lambda operator: has_oracle(operator) or operator in GENERATORS)
def test_inference_agrees_with_the_oracles(operator, sampling):
    ledger = Ledger(operator, "refused", "stricter", "laxer", "shape", "vaguer")
    ran, failed = 0, []
    for node, draw in nodes_of(operator, sampling, ledger):
        valid = Trial(node, draw, is_valid=True)
        for trial in (valid, Trial(spoiled(node, draw), draw, is_valid=False)):
            for difference in trial.differences():
                ledger.record(*difference)
        if valid.runs:
            ran += 1
        else:
            failed.append(valid.answers)
    settle(ledger, sampling)

    # Runtimes lack many of the versions and types that are drawn.
    ledger = Ledger(operator, "no-runtime")
    if has_oracle(operator) and not ran:
        ledger.record("no-runtime", draw.schema, {}, f"{len(failed)} nodes failed: {failed[:3]}")
    settle(ledger, sampling)


def has_kernel_and_body(operator):
    return not is_standard(operator) and has_oracle(operator) and all(each.body for each in history(operator))


@each_operator_that(has_kernel_and_body)
def test_a_body_gives_the_numbers_of_the_kernel(operator, sampling):
    ledger = Ledger(operator, "body-stays", "body-random")
    ran = 0
    for node, draw in nodes_of(operator, sampling, ledger):
        if any((trial := Trial(node, draw, is_valid=True)).results()):
            ran += 1
            for difference in trial.body_differences():
                ledger.record(*difference)
    settle(ledger, sampling)
    assert ran, "the kernel computed no node"
