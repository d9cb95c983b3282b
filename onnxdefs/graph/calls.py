"""One call of an operator: the node is checked and inferred at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from onnxdefs.checker.nodes import deprecation
from onnxdefs.graph.arguments import as_attribute, as_inputs, in_order
from onnxdefs.graph.arrays import as_python, is_plain, is_scalar
from onnxdefs.graph.errors import errors_among, refusal, refuse
from onnxdefs.graph.naming import OUTPUT_COUNT, python_names
from onnxdefs.graph.sources import Node, Trace, value_of
from onnxdefs.graph.tracing import settled
from onnxdefs.graph.values import checked_name, constant
from onnxdefs.model.findings import Findings
from onnxdefs.model.nodes import Binder
from onnxdefs.model.scopes import Values
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, GraphProto, NodeProto, ValueInfoProto
from onnxdefs.proto.attributes import make_attribute
from onnxdefs.reporting.codes import CODES
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.rules.program import program_of
from onnxdefs.shape_inference.calls import Call
from onnxdefs.shape_inference.frames import Frame
from onnxdefs.shape_inference.natives import BODY_INPUTS, NATIVES
from onnxdefs.shape_inference.nodes import Inferred, Manner, infer_form
from onnxdefs.shape_inference.symbols import Symbols
from onnxdefs.shape_inference.walk import Walk, needs_more_than_rules
from onnxdefs.types import Value
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType

_MOST_GUESSED_OUTPUTS = 1024


def call(signature: Signature, arguments: Sequence[object], keywords: Mapping[str, Any]) -> list[Value]:
    """The outputs of a new node. Raises `checker.ValidationError`, TypeError or ValueError."""
    schema, names = signature.schema, python_names(signature.schema)
    formals = names.attributes
    is_variadic = any(output.is_variadic for output in schema.outputs)
    given = {
        name: value for name, value in keywords.items() if value is not None and name not in names.inputs
    }
    node_name = checked_name(given.pop(names.node_name, None))
    count = as_python(given.pop(OUTPUT_COUNT, None)) if is_variadic else len(schema.outputs)
    inputs = as_inputs(schema, in_order(schema, arguments, keywords))
    kinds = [(formals[name].name, formals[name].type) if name in formals else (name, 0) for name in given]
    present = [value is not None for value in inputs]
    refuse(
        schema,
        [deprecation(schema)]
        if schema.deprecated
        else signature.check(tuple(present), (True,) * schema.min_output, tuple(kinds)),
    )
    if unknown := given.keys() - formals.keys():
        raise TypeError(f"{schema.label} lists no attribute {min(unknown)!r}, so its type is not known.")

    bodies = {
        name: given.pop(name)
        for name in list(given)
        if formals[name].type.name == "GRAPH" and callable(given[name])
    }
    attributes = {
        formals[name].name: as_attribute(schema, formals[name], value) for name, value in given.items()
    }
    traces = [
        _trace(formals[name].name, body, signature, inputs, attributes) for name, body in bodies.items()
    ]
    attributes |= {trace.name: _outline(trace) for trace in traces}
    node = Node(inputs, signature, attributes, traces, node_name)
    numbers = [formals[name].name for name, value in given.items() if is_plain(value) or is_scalar(value)]
    _list_scalars(node, numbers)
    node.outputs = _all_outputs(node, _output_count(node) if count is None else count)
    return [value_of(known, node, index) for index, known in enumerate(node.outputs)]


def infer_node(node: Node, wanted: Sequence[bool]) -> Inferred:
    form, inputs = node.form(wanted), node.input_types
    signature, schema = node.signature, node.signature.schema
    if not needs_more_than_rules(schema):
        return infer_form(form, inputs)
    proto = NodeProto(op_type=schema.name, domain=schema.domain, output=["y" * each for each in wanted])
    proto.attribute.extend(node.attributes.values())
    bound = Binder.of(signature, {"": signature.registry.domain().max_version}).node(proto)
    if node.traces:
        call = Call(bound, form, inputs, partial(_traced_results, node), [])
        return infer_form(form, inputs, partial(NATIVES[schema.rules.native or ""], call))
    frame = Frame(Findings(), {})
    outputs, problems = Walk(Symbols(())).node(bound, form, inputs, frame, Values())
    inner = [
        Problem(found.code, f"At {found.location}: {found.message}", found.hint, "error")
        for found in frame.findings.errors
    ]
    return Inferred(outputs, [*problems, *inner])


def _traced_results(node: Node, name: str, inputs: Sequence[ValueType], runs: bool = True) -> list[ValueType]:
    """The subgraphs were inferred while they were traced, so the native rule just gets their results."""
    for trace in node.traces:
        if trace.name == name:
            return trace.result_types
    return [ANYTHING] * len(node.attributes[name].g.output)


def _list_scalars(node: Node, names: Sequence[str]) -> None:
    """A number for a tensor attribute is a scalar, unless the rules would rather have a list of one."""
    attributes, wanted = (node.attributes[name] for name in names), [True] * node.signature.schema.min_output
    for tensor in (each.t for each in attributes if each.type == AttributeProto.TENSOR and not each.t.dims):
        if infer_node(node, wanted).problems:
            tensor.dims.append(1)
            if infer_node(node, wanted).problems:
                tensor.dims.pop()


def _all_outputs(node: Node, count: int) -> Sequence[ValueType]:
    """Optional outputs that this node cannot have stay unknown, and `build` refuses their use."""
    schema = node.signature.schema
    outputs, problems = infer_node(node, [True] * count)
    if not (errors_among(problems) and any(output.is_optional for output in schema.outputs)):
        refuse(schema, problems)
        return outputs
    trials = [infer_node(node, wanted) for wanted in _fewer_outputs(max(schema.min_output, 1), count)]
    if not (valid := [outputs for outputs, problems in trials if not errors_among(problems)]):
        refuse(schema, trials[0].problems)
    found = {i: known for outputs in valid for i, known in enumerate(outputs) if known is not ANYTHING}
    return [found.get(index, ANYTHING) for index in range(count)]


def _fewer_outputs(least: int, count: int) -> list[list[bool]]:
    """The fewest outputs, then those with one more, then all but one."""
    fewest, everything = set(range(least)), set(range(count))
    choices = [fewest, *(fewest | {i} for i in everything - fewest), *(everything - {i} for i in everything)]
    return [[index in each for index in range(max(each) + 1)] for each in choices if each]


def _output_count(node: Node) -> int:
    """The one number of outputs, among those that the arguments suggest, for which the node is valid."""
    schema, hints = node.signature.schema, set()
    for value in node.form(()).values.values():
        if isinstance(value, GraphProto):
            return len(value.output) - (
                schema.rules.native == "loop"
            )  # A loop's body also gives the condition.
        hints.add(len(value) if isinstance(value, tuple) else value)
    hints |= {
        each.shape[0] for each in node.input_types[1:] if each and each.shape is not UNKNOWN and each.shape
    }
    hints |= set(range(2, len(node.inputs)))
    counts = sorted(hint for hint in hints if type(hint) is int and 0 < hint <= _MOST_GUESSED_OUTPUTS)
    outcomes = {count: errors_among(infer_node(node, [True] * count).problems) for count in counts}
    valid = [count for count, errors in outcomes.items() if not errors]
    if len(valid) == 1 and errors_among(infer_node(node, [True] * (valid[0] + 1)).problems):
        return valid[0]
    if counts and not valid:
        refuse(schema, outcomes[counts[-1]])
    raise TypeError(f"The arguments do not tell how many outputs {schema.label} has; pass {OUTPUT_COUNT}=.")


def _trace(
    name: str,
    body: Callable[..., object],
    signature: Signature,
    inputs: Sequence[Value | None],
    attributes: Mapping[str, AttributeProto],
) -> Trace:
    """Call a body on stand-ins. A loop's body is called again for as long as its results widen them."""
    schema, node = signature.schema, Node(inputs, signature, attributes, ())
    if schema.rules.native not in BODY_INPUTS:
        raise TypeError(f"Nothing tells the inputs of {name!r} in {schema.label}; pass a GraphProto.")
    form, types = node.form(()), node.input_types
    # The operator's own rules wait for the outputs, which are not known yet.
    errors = errors_among(infer_form(form, types, manner=Manner(trusts_form=True)).problems)
    refuse(schema, [each for each in errors if each.code in CODES])
    scope = form.scope(types)

    def parameters_after(trace: Trace | None) -> Sequence[ValueType]:
        earlier, results = (trace.parameters, trace.result_types) if trace else ((), ())
        try:
            program_of(schema).match(scope)
            return BODY_INPUTS[schema.rules.native](types, scope, earlier, results)
        except Violation as violation:
            problems = [violation.problem]
        except RuleFault:
            problems = errors[:1] or [Problem("subgraph-signature", f"The inputs do not fit {name!r}.")]
        raise refusal(schema, problems)

    def trace_with(parameters: Sequence[ValueType]) -> Trace:
        trace = Trace(name, parameters)
        returned = body(*(value_of(known, trace, index) for index, known in enumerate(parameters)))
        if returned is None:
            raise TypeError(f"The function for {name!r} of {schema.label} returns nothing.")
        items = returned if isinstance(returned, tuple | list) else [returned]
        trace.results = [item if isinstance(item, Value) else constant(item) for item in items]
        return trace

    return settled(parameters_after, trace_with)


def _outline(trace: Trace) -> AttributeProto:
    """A graph with just the right numbers of inputs and outputs. `build` fills it in."""
    graph = GraphProto(
        input=[ValueInfoProto()] * len(trace.parameters), output=[ValueInfoProto()] * len(trace.results)
    )
    return make_attribute(trace.name, AttributeProto.GRAPH, graph)
