"""Loop and Scan: state that is carried from run to run of a body, and outputs that are stacked."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import count
from typing import TypeVar

from onnxdefs.model.forms import Inputs
from onnxdefs.reporting.diagnostics import counted
from onnxdefs.rules.builtins.demands import of_same
from onnxdefs.rules.builtins.sequences import surely
from onnxdefs.rules.builtins.shapes import normalize_axis, with_axes, without_axes
from onnxdefs.rules.builtins.types import as_type, optional
from onnxdefs.rules.operands import item_of, rank_of
from onnxdefs.rules.scope import Scope
from onnxdefs.shape_inference.calls import Call
from onnxdefs.shape_inference.natives.growth import (
    Growth,
    grown,
    growth,
    outgrown_declarations,
    with_varying_dims,
)
from onnxdefs.shape_inference.natives.subgraphs import require_graph, require_one_type
from onnxdefs.values.arithmetic import greater, maximum
from onnxdefs.values.elements import ElementType
from onnxdefs.values.polynomials import Expr, next_serial
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Truth, Unknown, Violation
from onnxdefs.values.value_types import (
    ANYTHING,
    Dim,
    ValueType,
    both,
    either,
    forget_symbols,
    show,
    without_shape,
    without_value,
)

T = TypeVar("T")

_MOST_ATTEMPTS = 6
_TRIP = ValueType("tensor", ElementType.INT64, ())
_TRUE = ValueType("tensor", ElementType.BOOL, (), (True,))


def infer_loop(call: Call, scope: Scope) -> Sequence[ValueType]:
    limit, condition, *given = _loop_operands(call.inputs)
    start = [condition or _TRUE, *(known or ANYTHING for known in given)]
    _require_outputs(call, len(given))
    require_graph(call, "body", 1 + len(start), 1 + call.output_count)
    given_limit = UNKNOWN if limit is None else item_of(limit)
    most = maximum(given_limit, 0) if isinstance(given_limit, int | Expr) else UNKNOWN
    runs = most != 0 and start[0].value != (False,)
    is_entered = start[0].value == (True,) and (limit is None or surely(greater(most, 0)))
    state, second, results, growths = _carry(call, start, runs and (is_entered or UNKNOWN))
    trips = most if state[0].value == (True,) else UNKNOWN
    if runs:
        call.report(
            outgrown_declarations(call, start, second, growths, is_entered and surely(greater(trips, 1)))
        )
    if is_entered:
        state = results[: len(state)]
    state = [grown(*each, trips) for each in zip(state, start, growths, strict=True)] if runs else state
    finals = map(_as_returned, state[1:], results[1:])
    return [*finals, *(_stacked(each, 0, trips if runs else 0) for each in results[len(state) :])]


def _loop_operands(inputs: Inputs) -> Inputs:
    return (*inputs, None, None)[: max(len(inputs), 2)]


def loop_inputs(
    inputs: Inputs,
    scope: Scope,
    earlier: Sequence[ValueType],
    results: Sequence[ValueType],
) -> list[ValueType]:
    if earlier:
        return [_TRIP, *map(_widened, earlier[1:], results), *earlier[1 + len(results) :]]
    _, condition, *carried = _loop_operands(inputs)
    return [_TRIP, condition or _TRUE, *(without_value(known or ANYTHING) for known in carried)]


def infer_scan(call: Call, scope: Scope) -> Sequence[ValueType]:
    inputs, length = scan_inputs(call.inputs, scope)
    finals, results = _scan(call, scope, inputs)
    axes = _axes(scope, "scan_output_axes", len(results))
    return [*finals, *(_stacked(each, axis, length) for each, axis in zip(results, axes, strict=True))]


def scan_inputs(inputs: Inputs, scope: Scope, axes: Sequence[int] = ()) -> tuple[list[ValueType], Dim]:
    """The inputs of the body, and the number of steps."""
    values = [without_value(known or ANYTHING) for known in inputs]
    scanned = _scanned_count(scope, len(values))
    axes = axes[:scanned] or _axes(scope, "scan_input_axes", scanned)
    lengths, items = zip(*map(_unstacked, values[-scanned:], axes), strict=True)
    return [*values[:-scanned], *items], _one_dim(lengths, "steps", scope)


def _scanned_count(scope: Scope, most: int) -> int:
    if type(scanned := scope["num_scan_inputs"]) is not int or not 0 < scanned <= most:
        raise RuleFault(f"num_scan_inputs is {show(scanned)}, and not a number from 1 to {most}")
    return scanned


def _axes(scope: Scope, name: str, length: int) -> Sequence[int]:
    axes = (0,) * length if scope[name] in (None, ()) else scope[name]
    if type(axes) is not tuple or [type(axis) for axis in axes] != [int] * length:
        raise RuleFault(f"{name} is {show(axes)}, and not a list of {counted(length, 'number')}")
    return axes


def infer_batched_scan(call: Call, scope: Scope) -> Sequence[ValueType]:
    """The first Scan, in which every value has the batch on its first axis."""
    inputs, length, batch = batched_scan_inputs(call.inputs, scope)
    finals, results = _scan(call, scope, inputs)
    return [_stacked(known, 0, batch) for known in (*finals, *(_stacked(r, 0, length) for r in results))]


def batched_scan_inputs(inputs: Inputs, scope: Scope) -> tuple[list[ValueType], Dim, Dim]:
    _scanned_count(scope, len(inputs) - 1)
    batches, values = zip(*(_unstacked(known or ANYTHING, 0) for known in inputs[1:]), strict=True)
    return *scan_inputs(values, scope, (0,) * len(values)), _one_dim(batches, "items in the batch", scope)


def _scan(call: Call, scope: Scope, inputs: Sequence[ValueType]) -> tuple[list[ValueType], list[ValueType]]:
    """The last states, which have the shapes of the first, and what is stacked."""
    start, finals = inputs[: -_scanned_count(scope, len(inputs))], []
    _require_outputs(call, len(start))
    require_graph(call, "body", len(inputs), call.output_count)
    results = call.infer_graph("body", inputs)
    for first, result in zip(start, results, strict=False):
        try:
            finals.append(both(first, without_value(result)))
        except Violation as violation:
            message = f"A state starts as {first}, but the body returns it as {result}."
            raise Violation(violation.problem.code, message) from None
    return finals, results[len(start) :]


def _require_outputs(call: Call, carried: int) -> None:
    if call.output_count < carried:
        message = (
            f"The node carries {counted(carried, 'value')}, but has {counted(call.output_count, 'output')}."
        )
        raise Violation("subgraph-signature", message, "give it an output for each carried value.")


def _carry(
    call: Call, start: Sequence[ValueType], runs: Truth
) -> tuple[list[ValueType], list[ValueType], list[ValueType], list[Growth]]:
    """The state before any run, the outputs of the first run and of any run, and what each run adds.

    What varied at an earlier visit varies now too. Searching for it anew would multiply the cost with each
    loop around this one.
    """
    may_run = runs is not False
    state = list(map(blurred, start, call.memory)) if call.memory and may_run else list(start)
    for attempt in count(1):
        mark = next_serial()
        named = list(map(with_varying_dims, state))
        given = call.infer_graph("body", [_TRIP, *named], runs)
        growths = [growth(*pair, mark) for pair in zip(named, given, strict=False)]
        results = [forget_symbols(known, mark) for known in given]
        if attempt == 1:
            second = results
        if not may_run or attempt > _MOST_ATTEMPTS or (wider := list(map(_widened, state, results))) == state:
            break
        state = wider if attempt < _MOST_ATTEMPTS else list(map(without_shape, wider))
    if may_run:
        call.memory[:] = state
    for index, (first, result) in enumerate(zip(start, results, strict=False)):
        subject = f"A carried value starts as {{}}, but output {index} of the body returns it as {{}}."
        require_one_type(first, _held_like(first, result), subject)
    return state, second, results, growths


def _held_like(state: ValueType, result: ValueType) -> ValueType:
    """A body may return a plain value for an optional one."""
    return optional(result) if state.kind == "optional" and result.kind in ("tensor", "seq") else result


def _as_returned(state: ValueType, result: ValueType) -> ValueType:
    return as_type(state.element) if _held_like(state, result) is not result else state


def _widened(state: ValueType, result: ValueType) -> ValueType:
    """What is true of both. A carried value keeps its type, so a vague result does not blur that."""
    common: ValueType = either(state, _held_like(state, result))
    return common if common.type_string == state.type_string else without_shape(state)


def blurred(state: ValueType, earlier: ValueType) -> ValueType:
    """The state without the dims and elements that an earlier search found to vary."""
    if state.kind == "seq" and state.items == () and state.type_string == earlier.type_string:
        return earlier  # Any shape is true of the items of an empty sequence.
    element = state.element
    if element is not UNKNOWN and earlier.element is not UNKNOWN:
        element = blurred(element, earlier.element)
    return state._replace(
        shape=_masked(state.shape, earlier.shape),
        value=_masked(state.value, earlier.value),
        element=element,
        spread=UNKNOWN,
        is_stored=UNKNOWN,
        length=UNKNOWN if earlier.length is UNKNOWN else state.length,
        items=state.items if state.items == earlier.items else UNKNOWN,
    )


def _masked(
    items: tuple[T, ...] | Unknown, mask: tuple[object, ...] | Unknown
) -> tuple[T | Unknown, ...] | Unknown:
    if items is UNKNOWN or mask is UNKNOWN:
        return UNKNOWN
    if len(items) != len(mask):
        return items
    return tuple(UNKNOWN if hidden is UNKNOWN else item for item, hidden in zip(items, mask, strict=True))


def _stacked(known: ValueType, axis: int, length: Dim) -> ValueType:
    if known.kind not in ("tensor", UNKNOWN):
        raise Violation("subgraph-signature", f"Only tensors can be stacked, but the body gives {known}.")
    if known.shape is UNKNOWN:
        return ValueType("tensor", known.dtype)
    at = normalize_axis(axis, len(known.shape) + 1)
    return ValueType("tensor", known.dtype, with_axes(known.shape, (at,), length))


def _unstacked(known: ValueType, axis: int) -> tuple[Dim, ValueType]:
    """The dim of an axis, and the type of one slice along it."""
    at = normalize_axis(axis, rank_of(known))
    length = UNKNOWN if known.shape is UNKNOWN or at is UNKNOWN else known.shape[at]
    return length, ValueType("tensor", known.dtype, without_axes(known.shape, (at,)))


def _one_dim(dims: Sequence[Dim], noun: str, scope: Scope) -> Dim:
    scope.demands += of_same(dims)
    try:
        return reduce(both, dims)
    except Violation as violation:
        raise Violation("dim-mismatch", f"The inputs differ in their number of {noun}: {violation}") from None
