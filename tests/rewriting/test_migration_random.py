"""Random nodes across each change that has cases, where onnxruntime runs the node on both sides."""

from itertools import islice

import numpy as np
import onnx

import onnxdefs
import tests.operators.generators  # noqa: F401
from tests.operators.drawing import model_of, valid_nodes
from tests.support import runtimes
from tests.support.converting import validity_fault
from tests.support.judging import element_type, same_values
from tests.support.operators import each_operator_that, history, is_standard

THINNING = 6
"""A conversion costs more than an inference, so it takes one in this many of the nodes asked for."""


def moves(operator):
    versions = history(operator)
    for older, newer in zip([None, *versions], versions, strict=False):
        if older and newer.migration.up and newer.migration.up.cases:
            yield older, newer.since_version
        if newer.migration.down and newer.migration.down.cases:
            yield newer, newer.since_version - 1


def running_nodes(schema, sampling):
    """Every second one has symbolic dims and fewer constants. The first, an example, is left out."""
    for index, (node, draw) in enumerate(islice(valid_nodes(schema, sampling.seed), 1, sampling.nodes // 2)):
        source, feeds, _ = model_of(node, draw, hiding=index % 2 == 1, keeping_ranks=True)
        before = runtimes.run_onnxruntime(source, feeds)
        if before.result and all(isinstance(each, np.ndarray) for each in before.result):
            yield node, source, feeds, before


def tolerance(node, schema, outputs):
    """A float of 16 bits holds few digits, be it that of a result or the one in which the node computes."""
    named = {value for name, value in node.attributes.items() if schema.attributes[name].is_element_type}
    types = named | set(map(element_type, outputs))
    return (1e-2, 1e-2) if types & {onnx.TensorProto.FLOAT16, onnx.TensorProto.BFLOAT16} else ()


def fault_of(node, source, feeds, before, schema, target):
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
    if node.is_open or "onnxruntime" in node.ruled:
        return None
    for optimizer in (True, False):
        after = runtimes.run_onnxruntime(result, feeds, optimizer)
        if not (
            after.error or same_values(after.result, before.result, *tolerance(node, schema, before.result))
        ):
            return f"onnxruntime gave {before.result!r:.400}, and now {after.result!r:.400}"
    return None


@each_operator_that(lambda operator: is_standard(operator) and any(moves(operator)))
def test_a_random_node_keeps_its_numbers(operator, sampling):
    faults = []
    for schema, target in moves(operator):
        for node, source, feeds, before in islice(
            running_nodes(schema, sampling), sampling.nodes // THINNING
        ):
            if fault := fault_of(node, source, feeds, before, schema, target):
                faults.append(
                    f"{schema.label} to {target}: {fault}\n{onnx.printer.to_text(source.graph):.900}"
                )
    assert not faults, faults[0]
