"""Operators that run a subgraph once, or once for each item: branches, maps and modifiers."""

from __future__ import annotations

from collections.abc import Sequence

from onnxdefs.model.forms import Inputs
from onnxdefs.reporting.diagnostics import counted, quoted
from onnxdefs.rules.builtins.sequences import repeat
from onnxdefs.rules.builtins.types import as_type, sequence
from onnxdefs.rules.operands import item_of
from onnxdefs.rules.scope import Scope
from onnxdefs.shape_inference.calls import Call
from onnxdefs.values.arithmetic import invert, truth
from onnxdefs.values.polynomials import varying_symbol
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType, both, either, without_shape


def require_graph(call: Call, name: str, inputs: int, outputs: int) -> None:
    """Raises Violation unless the graph in an attribute has these numbers of inputs and outputs."""
    if (attribute := call.form.attributes.get(name)) is None:
        raise RuleFault(f"its native rule needs the attribute {quoted(name)}")
    graph = attribute.g
    # Before IR version 4, a graph lists its initializers after its real inputs.
    stored = {tensor.name for tensor in graph.initializer}
    given = len(graph.input) - sum(info.name in stored for info in graph.input[inputs:])
    for kind, has, needs in (("input", given, inputs), ("output", len(graph.output), outputs)):
        if has != needs:
            message = f"The graph in {name} has {counted(has, kind)}, but this node needs {needs}."
            raise Violation("subgraph-signature", message)


def first_input(inputs: Inputs) -> ValueType:
    return next(iter(inputs), None) or ANYTHING


def require_one_type(first: ValueType, second: ValueType, subject: str) -> None:
    """`subject` is a sentence with a place for each of the two types."""
    bare = without_shape(first), without_shape(second)
    try:
        both(*bare)
    except Violation:
        raise Violation("type-mismatch", subject.format(*bare)) from None


def infer_branches(call: Call, scope: Scope) -> Sequence[ValueType]:
    """What is true of the outputs of either branch, or those of the one that is sure to run."""
    condition, count = truth(item_of(first_input(call.inputs))), call.output_count

    def branch(name: str, is_taken_if: bool) -> list[ValueType]:
        require_graph(call, name, 0, count)
        return call.infer_graph(name, (), runs=condition if is_taken_if else invert(condition))

    then, otherwise = branch("then_branch", True), branch("else_branch", False)
    for index, pair in enumerate(zip(then, otherwise, strict=True)):
        require_one_type(*pair, f"Output {index} is {{}} in then_branch, but {{}} in else_branch.")
    return list(map(_chosen, then, otherwise)) if condition is UNKNOWN else then if condition else otherwise


def _chosen(then: ValueType, otherwise: ValueType) -> ValueType:
    """What is true of both. A dim on which they are known to differ varies with the choice."""
    common = either(then, otherwise)
    if common.shape is UNKNOWN or then.shape is UNKNOWN or otherwise.shape is UNKNOWN:
        return common
    pairs = zip(then.shape, otherwise.shape, strict=True)
    dims = (a if a == b else UNKNOWN if UNKNOWN in (a, b) else varying_symbol() for a, b in pairs)
    return common._replace(shape=tuple(dims))


def infer_map(call: Call, scope: Scope) -> Sequence[ValueType]:
    require_graph(call, "body", len(call.inputs), call.output_count)
    count = first_input(call.inputs).length
    return [
        sequence(result, repeat(result, count), count)
        for result in call.infer_graph("body", samples(call.inputs))
    ]


def samples(inputs: Inputs) -> list[ValueType]:
    return [
        as_type(known.element) if known and known.kind == "seq" else known or ANYTHING for known in inputs
    ]


def infer_modifiers(call: Call, scope: Scope) -> Sequence[ValueType]:
    """Each graph must keep the type and shape that the rule `modified` gives. Rules give the outputs."""
    expected = as_type(scope["modified"])
    for name, attribute in call.form.listed:
        if attribute.HasField("g"):
            require_graph(call, name, 1, 1)
            [result] = call.infer_graph(name, [expected])
            try:
                both(result, expected)
            except Violation:
                message = f"The graph in {name} turns {expected} into {result}, but must keep it as it is."
                raise Violation("subgraph-signature", message) from None
    return ()
