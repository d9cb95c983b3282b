"""Random nodes of every operator version, valid and not, against the runtimes and onnx's inference."""

from itertools import islice, pairwise

import tests.operators.generators  # noqa: F401
from onnxdefs.schema.comparison import differ_beyond_types
from tests.operators.drawing import GENERATORS, spoiled, valid_nodes
from tests.operators.oracle_differences import Ledger
from tests.operators.trials import Trial
from tests.support.operators import each_operator_that, has_oracle, history, is_standard

SEARCH = 60
"""How many nodes of a version are drawn before an entry that excuses none of them is called stale."""


def nodes_of(operator, sampling, ledger):
    """The nodes asked for. The default run then draws on while a rare difference has yet to show."""
    versions = history(operator)
    streams = [valid_nodes(schema, sampling.seed) for schema in versions]
    # A version to which the next only adds types has the same rules, and they are tried there.
    shares = [1 if differ_beyond_types(*pair) else 1 / 6 for pair in pairwise(versions)] + [1]
    for index in range(SEARCH if sampling.is_default else sampling.nodes):
        for schema, stream, share in zip(versions, streams, shares, strict=True):
            is_sought = share == 1 and ledger.awaits(schema) and not ledger.faults
            yield from islice(stream, int(index < share * sampling.nodes or is_sought))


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
    ledger.settle(judge_staleness=sampling.is_default)

    # Runtimes lack many of the versions and types that are drawn.
    ledger = Ledger(operator, "no-runtime")
    if has_oracle(operator) and not ran:
        ledger.record("no-runtime", draw.schema, {}, f"{len(failed)} nodes failed: {failed[:3]}")
    ledger.settle(judge_staleness=sampling.is_default)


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
    ledger.settle(judge_staleness=sampling.is_default)
    assert ran, "the kernel computed no node"
