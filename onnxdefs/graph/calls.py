"""One call of an operator: the node is checked and inferred at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from onnxdefs.checker.nodes import deprecation
from onnxdefs.graph.arguments import as_attribute, as_inputs
from onnxdefs.graph.arrays import is_plain
from onnxdefs.graph.errors import errors_among, refuse
from onnxdefs.graph.naming import OUTPUT_COUNT, python_names
from onnxdefs.graph.sources import Node, Trace, value_of
from onnxdefs.graph.values import constant
from onnxdefs.model.findings import Findings
from onnxdefs.model.signature import Signature
from onnxdefs.proto import AttributeProto, GraphProto, NodeProto, ValueInfoProto
from onnxdefs.proto.attributes import make_attribute
from onnxdefs.proto.value_types import read_attributes
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import Scope
from onnxdefs.shape_inference.calls import Call
from onnxdefs.shape_inference.declarations import Symbols
from onnxdefs.shape_inference.natives import BODY_INPUTS, NATIVES
from onnxdefs.shape_inference.nodes import Inferred, infer_operator
from onnxdefs.shape_inference.walk import Frame, Walk, needs_more_than_rules
from onnxdefs.types import Value
from onnxdefs.values.unknown import RULE_FAULTS, UNKNOWN, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType, forget_symbols

_MOST_GUESSED_OUTPUTS = 1024


def call(signature: Signature, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> list[Any]:
    """The outputs of a new node. Raises `checker.ValidationError`, TypeError or ValueError."""
    schema, formals = signature.schema, python_names(signature.schema).attributes
    is_variadic = any(output.is_variadic for output in schema.outputs)
    given = {name: value for name, value in keywords.items() if value is not None}
    count = given.pop(OUTPUT_COUNT, None) if is_variadic else len(schema.outputs)
    inputs = as_inputs(schema, arguments)
    kinds = [(formals[name].name, formals[name].type) if name in formals else (name, 0) for name in given]
    present = [value is not None for value in inputs]
    refuse(
        schema,
        [deprecation(schema)]
        if schema.deprecated
        else signature.check(present, [True] * schema.min_output, kinds),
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
    node = Node(signature, inputs, attributes | {trace.name: _outline(trace) for trace in traces}, traces)
    _list_scalars(node, [formals[name].name for name, value in given.items() if is_plain(value)])
    node.outputs = _all_outputs(node, _output_count(node) if count is None else count)
    return [value_of(known, node, index) for index, known in enumerate(node.outputs)]


def infer_node(node: Node, wanted: Sequence[bool]) -> Inferred:
    signature, schema = node.signature, node.signature.schema
    inputs = [None if value is None else value._known for value in node.inputs]
    kinds = [(name, attribute.type) for name, attribute in node.attributes.items()]
    if problems := signature.check(inputs, wanted, kinds):
        return Inferred([ANYTHING] * len(wanted), problems)
    if not needs_more_than_rules(schema):
        return infer_operator(
            schema, signature.registry, inputs, read_attributes(node.attributes.items()), wanted
        )
    proto = NodeProto(op_type=schema.name, domain=schema.domain, output=["y" * each for each in wanted])
    proto.attribute.extend(node.attributes.values())
    if node.traces:
        return _infer_traced(node, proto, inputs, wanted)
    findings, opsets = (
        Findings(),
        {"": signature.registry.domain().max_version, schema.domain: signature.opset},
    )
    outputs, problems_here = Walk(signature.registry, Symbols(())).node(
        proto, signature, inputs, Frame(opsets, findings)
    )
    inner = [
        Problem(found.code, f"At {found.location}: {found.message}", found.hint, "error")
        for found in findings.errors
    ]
    return Inferred(outputs, [*problems_here, *inner])


def _infer_traced(
    node: Node, proto: NodeProto, inputs: Sequence[ValueType | None], wanted: Sequence[bool]
) -> Inferred:
    """The subgraphs were inferred while they were traced, so the native rule just gets their results."""
    schema = node.signature.schema
    results = {t.name: [forget_symbols(value._known, t.serial) for value in t.results] for t in node.traces}

    def infer_graph(name: str, graph: GraphProto, *_: Any, **__: Any) -> list[ValueType]:
        return results.get(name, [ANYTHING] * len(graph.output))

    def fallback(scope: Scope) -> Sequence[ValueType]:
        return NATIVES[schema.rules.native or ""](
            Call(schema, proto, inputs, node.attributes, infer_graph), scope
        )

    operands = read_attributes(node.attributes.items())
    return infer_operator(schema, node.signature.registry, inputs, operands, wanted, fallback)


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
    if errors_among(problems) and any(output.is_optional for output in schema.outputs):
        outputs, problems = infer_node(node, [True] * max(schema.min_output, 1))
    refuse(schema, problems)
    return [*outputs, *[ANYTHING] * (count - len(outputs))]


def _output_count(node: Node) -> int:
    """The one number of outputs, among those that the arguments suggest, for which the node is valid."""
    schema, hints = node.signature.schema, set()
    for value in read_attributes(node.attributes.items()).values():
        if isinstance(value, GraphProto):
            return len(value.output) - (
                schema.rules.native == "loop"
            )  # A loop's body also gives the condition.
        hints.add(len(value) if isinstance(value, tuple) else value)
    hints |= {
        each._known.shape[0]
        for each in node.inputs[1:]
        if each is not None and each._known.shape not in ((), UNKNOWN)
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
    body: Callable[..., Any],
    signature: Signature,
    inputs: Sequence[Value | None],
    attributes: Mapping[str, AttributeProto],
) -> Trace:
    """Call a body on stand-ins. A loop's body is called again for as long as its results widen them."""
    schema, types = signature.schema, [None if value is None else value._known for value in inputs]
    if schema.rules.native not in BODY_INPUTS:
        raise TypeError(f"Nothing tells the inputs of {name!r} in {schema.label}; pass a GraphProto.")
    operands = read_attributes(attributes.items())
    refuse(
        schema,
        [
            each
            for each in infer_operator(schema, signature.registry, types, operands, ()).problems
            if "/" not in each.code
        ],
    )
    program, trace = program_of(schema), None
    scope = program.scope(types, operands, ())
    while True:
        results = [forget_symbols(value._known, trace.serial) for value in trace.results] if trace else ()
        try:
            program.match(scope)
            parameters = BODY_INPUTS[schema.rules.native](
                types, scope, trace.parameters if trace else (), results
            )
        except (Violation, *RULE_FAULTS) as error:
            refuse(
                schema,
                [
                    getattr(
                        error, "problem", Problem("subgraph-signature", f"The inputs do not fit {name!r}.")
                    )
                ],
            )
        if trace and list(parameters) == list(trace.parameters):
            return trace
        trace = Trace(name, parameters)
        returned = body(*(value_of(known, trace, index) for index, known in enumerate(parameters)))
        if returned is None:
            raise TypeError(f"The function for {name!r} of {schema.label} returns nothing.")
        items = returned if isinstance(returned, tuple | list) else [returned]
        trace.results = [item if isinstance(item, Value) else constant(item) for item in items]


def _outline(trace: Trace) -> AttributeProto:
    """A graph with just the right numbers of inputs and outputs. `build` fills it in."""
    graph = GraphProto(
        input=[ValueInfoProto()] * len(trace.parameters), output=[ValueInfoProto()] * len(trace.results)
    )
    return make_attribute(trace.name, AttributeProto.GRAPH, graph)
