"""Random nodes across each change that has cases, where onnxruntime runs the node on both sides."""

import numpy as np
import onnx

import onnxdefs
import tests.operators.generators  # noqa: F401
from tests.operators.drawing import GENERATORS, drawn, model_of
from tests.support import runtimes
from tests.support.converting import validity_fault
from tests.support.judging import element_type, same_values
from tests.support.operators import each_operator_that, history, is_standard

THINNING = 3
"""A conversion costs more than an inference, so it takes one in this many of the nodes asked for."""


def moves(operator):
    versions = history(operator)
    for older, newer in zip([None, *versions], versions, strict=False):
        if older and newer.migration.up and newer.migration.up.cases:
            yield older, newer.since_version
        if newer.migration.down and newer.migration.down.cases:
            yield newer, newer.since_version - 1


def fault_of(source, feeds, schema, target):
    before = runtimes.run_onnxruntime(source, feeds)
    if before.error or not all(isinstance(each, np.ndarray) for each in before.result):
        return None
    for info, array in zip(source.graph.output, before.result, strict=True):
        info.type.CopyFrom(onnx.helper.make_tensor_type_proto(element_type(array), [None] * array.ndim))
    try:
        result = onnxdefs.convert(source, {schema.domain: target})
    except onnxdefs.ConversionError:
        return None
    if result.graph == source.graph or validity_fault(source):
        return None
    if fault := validity_fault(result):
        return fault
    if is_open(source, schema, before.result):
        return None
    for optimizer in (True, False):
        after = runtimes.run_onnxruntime(result, feeds, optimizer)
        if not (after.error or same_values(after.result, before.result)):
            return f"onnxruntime gave {before.result!r:.400}, and now {after.result!r:.400}"
    return None


def is_open(source, schema, outputs):
    """Whether the standard leaves the result open: an order, or the statistics of an empty batch."""
    is_unsorted = any(each.name == "sorted" and not each.i for each in source.graph.node[-1].attribute)
    return is_unsorted or (schema.name == "BatchNormalization" and outputs[0].size == 0)


@each_operator_that(
    lambda operator: is_standard(operator) and operator in GENERATORS and any(moves(operator))
)
def test_a_random_node_keeps_its_numbers(operator, sampling):
    faults = []
    for schema, target in moves(operator):
        for index in range(sampling.nodes // THINNING):
            node, draw = drawn(operator, schema, sampling.seed, index)
            source, feeds, _ = model_of(node, draw, hiding=index % 2 == 1, keeping_ranks=True)
            if fault := fault_of(source, feeds, schema, target):
                faults.append(
                    f"{schema.label} to {target}: {fault}\n{onnx.printer.to_text(source.graph):.900}"
                )
    assert not faults, faults[0]
