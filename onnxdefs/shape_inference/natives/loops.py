"""Loop and Scan: state that is carried from run to run of a body, and outputs that are stacked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from onnxdefs.model.findings import Findings
from onnxdefs.proto import GraphProto
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.rules.builtins.sequences import same, surely
from onnxdefs.rules.builtins.shapes import normalize_axis, with_axes, without_axes
from onnxdefs.rules.builtins.types import as_type, optional
from onnxdefs.rules.operands import PROPERTIES
from onnxdefs.rules.scope import Scope
from onnxdefs.shape_inference.calls import Call
from onnxdefs.shape_inference.natives.subgraphs import require_one_type, subgraph
from onnxdefs.values.arithmetic import greater, maximum
from onnxdefs.values.elements import ElementType
from onnxdefs.values.unknown import UNKNOWN, Violation
from onnxdefs.values.value_types import ANYTHING, ValueType, both, either, without_shape, without_value

_MOST_TRIALS = 6
_TRIP = ValueType("tensor", ElementType.INT64, ())
_TRUE = ValueType("tensor", ElementType.BOOL, (), (True,))
_item, _rank = PROPERTIES["item"], PROPERTIES["rank"]


def infer_loop(call: Call, scope: Scope) -> Sequence[ValueType]:
    limit, condition, *given = call.inputs
    start = [condition or _TRUE, *(known or ANYTHING for known in given)]
    _require_outputs(call, len(given))
    body = subgraph(call, "body", 1 + len(start), 1 + len(call.node.output))
    most = UNKNOWN if limit is None else maximum(_item(limit), 0)
    runs = most != 0 and start[0].value != (False,)
    state, results = _carry(call, body, start, runs)
    trips = most if state[0].value == (True,) else UNKNOWN
    if start[0].value == (True,) and (limit is None or surely(greater(most, 0))):
        state = results[: len(state)]
    finals = map(_as_returned, state[1:], results[1:])
    return [*finals, *(_stacked(each, 0, trips if runs else 0) for each in results[len(state) :])]


def loop_inputs(
    inputs: Sequence[ValueType | None],
    scope: Scope,
    earlier: Sequence[ValueType],
    results: Sequence[ValueType],
) -> list[ValueType]:
    if earlier:
        return [_TRIP, *map(_widened, earlier[1:], results), *earlier[1 + len(results) :]]
    _, condition, *carried = inputs
    return [_TRIP, condition or _TRUE, *(without_value(known or ANYTHING) for known in carried)]


def infer_scan(call: Call, scope: Scope) -> Sequence[ValueType]:
    inputs, length = scan_inputs(call.inputs, scope)
    finals, results = _scan(call, scope, inputs)
    axes = scope["scan_output_axes"] or (0,) * len(results)
    return [*finals, *(_stacked(each, axis, length) for each, axis in zip(results, axes, strict=True))]


def scan_inputs(
    inputs: Sequence[ValueType | None], scope: Scope, axes: Sequence[int] = ()
) -> tuple[list[ValueType], Any]:
    """The inputs of the body, and the number of steps."""
    values, count = [without_value(known or ANYTHING) for known in inputs], scope["num_scan_inputs"]
    axes = axes or scope["scan_input_axes"] or (0,) * count
    lengths, items = zip(*map(_unstacked, values[-count:], axes), strict=True)
    return [*values[:-count], *items], _one_dim(lengths, "steps")


def infer_batched_scan(call: Call, scope: Scope) -> Sequence[ValueType]:
    """The first Scan, in which every value has the batch on its first axis."""
    inputs, length, batch = batched_scan_inputs(call.inputs, scope)
    finals, results = _scan(call, scope, inputs)
    return [_stacked(known, 0, batch) for known in (*finals, *(_stacked(r, 0, length) for r in results))]


def batched_scan_inputs(inputs: Sequence[ValueType | None], scope: Scope) -> tuple[list[ValueType], Any, Any]:
    batches, values = zip(*(_unstacked(known or ANYTHING, 0) for known in inputs[1:]), strict=True)
    return *scan_inputs(values, scope, (0,) * len(values)), _one_dim(batches, "items in the batch")


def _scan(call: Call, scope: Scope, inputs: Sequence[ValueType]) -> tuple[list[ValueType], list[ValueType]]:
    """The last states, which have the shapes of the first, and what is stacked."""
    start, finals = inputs[: -scope["num_scan_inputs"]], []
    _require_outputs(call, len(start))
    results = call.infer_graph("body", subgraph(call, "body", len(inputs), len(call.node.output)), inputs)
    for first, result in zip(start, results, strict=False):
        try:
            finals.append(both(first, without_value(result)))
        except Violation as violation:
            message = f"A state starts as {first}, but the body returns it as {result}."
            raise Violation(violation.problem.code, message) from None
    return finals, results[len(start) :]


def _require_outputs(call: Call, carried: int) -> None:
    if (count := len(call.node.output)) < carried:
        message = f"The node carries {counted(carried, 'value')}, but has {counted(count, 'output')}."
        raise Violation("subgraph-signature", message, "give it an output for each carried value.")


def _carry(
    call: Call, body: GraphProto, start: Sequence[ValueType], runs: bool
) -> tuple[list[ValueType], list[ValueType]]:
    """What is true of the state before every run of the body, and of the body's outputs after it."""
    state = list(start)
    for _ in range(_MOST_TRIALS if runs else 0):
        results = call.infer_graph("body", body, [_TRIP, *state], Findings())
        earlier, state = state, list(map(_widened, state, results))
        if state == earlier:
            break
    else:
        state = list(map(without_shape, state)) if runs else state
    results = call.infer_graph("body", body, [_TRIP, *state], runs=runs)
    for index, (first, result) in enumerate(zip(start, results, strict=False)):
        subject = f"A carried value starts as {{}}, but output {index} of the body returns it as {{}}."
        require_one_type(first, _held_like(first, result), subject)
    return state, results


def _held_like(state: ValueType, result: ValueType) -> ValueType:
    """A body may return a plain value for an optional one."""
    return optional(result) if state.kind == "optional" and result.kind in ("tensor", "seq") else result


def _as_returned(state: ValueType, result: ValueType) -> ValueType:
    return as_type(state.element) if _held_like(state, result) is not result else state


def _widened(state: ValueType, result: ValueType) -> ValueType:
    """What is true of both. A carried value keeps its type, so a vague result does not blur that."""
    common: ValueType = either(state, _held_like(state, result))
    return common if common.type_string == state.type_string else without_shape(state)


def _stacked(known: ValueType, axis: int, length: Any) -> ValueType:
    if known.kind not in ("tensor", UNKNOWN):
        raise Violation("subgraph-signature", f"Only tensors can be stacked, but the body gives {known}.")
    if known.shape is UNKNOWN:
        return ValueType("tensor", known.dtype)
    at = normalize_axis(axis, len(known.shape) + 1)
    return ValueType("tensor", known.dtype, with_axes(known.shape, (at,), length))


def _unstacked(known: ValueType, axis: int) -> tuple[Any, ValueType]:
    """The dim of an axis, and the type of one slice along it."""
    at = normalize_axis(axis, _rank(known))
    length = UNKNOWN if known.shape is UNKNOWN else known.shape[at]
    return length, ValueType("tensor", known.dtype, without_axes(known.shape, (at,)))


def _one_dim(dims: Sequence[Any], noun: str) -> Any:
    try:
        return same(*dims)
    except Violation as violation:
        raise Violation("dim-mismatch", f"The inputs differ in their number of {noun}: {violation}") from None
