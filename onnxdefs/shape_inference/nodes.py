"""One node under its schema's rules: is it valid, and what are its outputs?"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import repeat
from typing import NamedTuple

from onnxdefs.model.forms import Form, Inputs
from onnxdefs.proto.value_types import followed_count
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Problem
from onnxdefs.reporting.limits import MAX_RANK, MAX_RULE_STEPS
from onnxdefs.rules.builtins.arguments import not_a_tuple
from onnxdefs.rules.builtins.numbers import cast
from onnxdefs.rules.builtins.sequences import items_of
from onnxdefs.rules.builtins.types import as_type, element_type
from onnxdefs.rules.program import OutputRules
from onnxdefs.rules.scope import DATA_DIM, GRANT, Evaluate, Scope
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.demands import Demanded, separated
from onnxdefs.shape_inference.premises import PREMISE, Grantor
from onnxdefs.shape_inference.typing_rules import TypeVariables, bind_inputs
from onnxdefs.values.arithmetic import add
from onnxdefs.values.conditions import Condition, compared
from onnxdefs.values.elements import ElementType
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import UNKNOWN, DivisionByZero, OverBudget, RuleFault, Unknown, Violation
from onnxdefs.values.value_types import (
    ANYTHING,
    TENSOR_KINDS,
    Contents,
    Dim,
    Shape,
    Spread,
    ValueType,
    shaped,
    show,
)

# Inference that is not written as rules. It gets the node's scope, and gives the outputs.
Fallback = Callable[[Scope], Sequence[ValueType]]
# Makes the symbol for a place in the rules, between two bounds.
DataDim = Callable[[object, Dim, Dim], Dim]

_LARGEST_DIM = 2**63 - 1
_INDEX_TYPES = (ElementType.INT64, ElementType.INT32)


class Manner(NamedTuple):
    only_premises: frozenset[Condition] | None = None
    """If given, no other premise is granted but that the inputs are not empty."""
    is_lenient: bool = False
    """A node that breaks a type constraint or a requirement still gets the outputs that its rules give."""
    trusts_form: bool = False
    """The node is taken to have the inputs, outputs and attributes that its signature asks for."""


PLAIN = Manner()


class Inferred(NamedTuple):
    outputs: Sequence[ValueType]
    problems: Sequence[Problem] = ()


Answer = tuple[Sequence[ValueType], Sequence[Problem], Demanded]
"""A node's outputs, its problems and its conditions. A plain tuple is the quickest to make and take apart."""


def infer_form(
    form: Form, inputs: Inputs, fallback: Fallback | None = None, manner: Manner = PLAIN
) -> Inferred:
    """Infer a node of a known operator. After an error its outputs keep only sure types."""
    outputs, problems, _ = answer_for(form, inputs, fallback, manner, None)
    return Inferred(outputs, problems)


def answer_for(
    form: Form, inputs: Inputs, fallback: Fallback | None, manner: Manner, data_dim: DataDim | None
) -> Answer:
    """`infer_form`, with the conditions under which the node is valid."""
    signature, wanted = form.signature, form.wanted
    assert signature is not None
    if not (form.is_routine or manner.trusts_form) and (misfits := form.misfits):
        return [ANYTHING] * len(wanted), misfits, []
    variables = bind_inputs(signature, inputs)
    problems = form.value_problems if form.listed else ()
    if variables.problems and not manner.is_lenient:
        return [ANYTHING] * len(wanted), [*variables.problems, *problems], []
    premises: Demanded = []
    if problems:
        problems = [*variables.problems, *problems]
    else:
        program = signature.program
        scope = form.scope(inputs)
        scope[GRANT] = grantor = Grantor()
        if manner.only_premises is not None:
            grantor.only = manner.only_premises
        if data_dim:
            scope[DATA_DIM] = data_dim
        problems = variables.problems
        try:
            if broken := program.validate(scope):
                problems = [*problems, *broken]
            if not problems or manner.is_lenient or all(problem.level == "warning" for problem in problems):
                if program.shaped_first and wanted == (True,) and not fallback:  # As in most nodes.
                    outputs = [_with_contents(variables.first_output, program.shaped_first, scope)]
                else:
                    given = fallback(scope) if fallback else ()
                    outputs = _outputs(program.outputs, scope, variables, wanted, given, signature.registry)
                if not inputs and outputs and program.outputs[0].value and outputs[0].value is UNKNOWN:
                    outputs[0] = outputs[0]._replace(is_stored=True)  # Its attributes hold the elements.
                if not (scope.demands or grantor.taken):
                    return outputs, problems, []
                return outputs, problems, _premises(grantor) + separated(scope.demands)
        except (Violation, OverBudget, RuleFault) as error:
            problems = [*problems, _problem(error, signature.schema)]
        premises = _premises(grantor)  # The fault may rest on them.
    return [variables.output_type(index) for index in range(len(wanted))], problems, premises


def _premises(grantor: Grantor) -> Demanded:
    return [(PREMISE, premise) for premise in grantor.taken]


def _problem(error: Violation | OverBudget | RuleFault, schema: OpSchema) -> Problem:
    if isinstance(error, Violation):
        return error.problem
    if isinstance(error, OverBudget):
        message = f"The rules of {schema.label} take more than the limit of {MAX_RULE_STEPS} steps."
        return Problem("not-inferred", message)
    message = f"A rule of {schema.label} could not be evaluated: {error}"
    return Problem("not-inferred", message, f"the rules are in {schema.file}.")


def _outputs(
    all_rules: Sequence[OutputRules],
    scope: Scope,
    variables: TypeVariables,
    wanted: Sequence[bool],
    given: Sequence[ValueType],
    registry: Registry,
) -> list[ValueType]:
    outputs, last = [], len(all_rules) - 1
    for index, is_wanted in enumerate(wanted):
        if not is_wanted:
            outputs.append(ANYTHING)
            continue
        rules = all_rules[index if index < last else last]
        if rules.is_variadic:
            scope["index"] = index - last
            scope.budget += len(wanted) + MAX_RULE_STEPS // 1000
        known = as_type(rules.like(scope)) if rules.like else given[index] if index < len(given) else ANYTHING
        if rules.dtype and (dtype := element_type(rules.dtype(scope))) is not UNKNOWN:
            kind = variables.output_type(index).kind if known.kind is UNKNOWN else known.kind
            value = known.value if dtype == known.dtype else UNKNOWN
            known = shaped(kind if kind in TENSOR_KINDS else "tensor", dtype, known.shape, value)
        if known is ANYTHING:
            known = variables.output_type(index)
        else:
            known, variables = variables.settle_output(index, known, registry)
        outputs.append(_with_contents(known, rules, scope) if rules.shape or rules.value else known)
    return outputs


def _with_contents(known: ValueType, rules: OutputRules, scope: Scope) -> ValueType:
    shape = _checked_shape(rules.shape(scope), scope) if rules.shape else known.shape
    kind, dtype = known.kind, known.dtype
    if kind in ("seq", "optional"):
        return known._replace(element=as_type(known.element)._replace(shape=shape))
    value: Contents = UNKNOWN
    if rules.value and (count := followed_count(dtype, shape)) is not None:
        value = _checked_value(rules.value, scope, dtype, count)
    if rules.spread and value is UNKNOWN and dtype in _INDEX_TYPES:
        return _with_spread(shaped(kind, dtype, shape, UNKNOWN), rules.spread(scope))
    return shaped(kind, dtype, shape, value)


def _with_spread(known: ValueType, spread: object) -> ValueType:
    if not isinstance(spread, Spread):
        if spread is not UNKNOWN:
            raise RuleFault(f"{show(spread):.60} is not a spread")
        return known
    if any(cast(end, known.dtype) is UNKNOWN for end in spread[:2]):
        return known
    if spread.step is UNKNOWN or (count := followed_count(known.dtype, known.shape)) is None:
        return known._replace(spread=spread)
    return known._replace(value=tuple([add(spread.first, i * spread.step) for i in range(count)]))


def _checked_shape(result: object, scope: Scope) -> Shape:
    if result is UNKNOWN:
        return UNKNOWN
    if type(result) is not tuple:
        raise not_a_tuple(result)
    if len(dims := result) > MAX_RANK:
        return UNKNOWN
    for dim in dims:
        if not (0 <= dim <= _LARGEST_DIM if type(dim) is int else type(dim) is Expr and dim.low >= 0):
            return tuple([_checked_dim(dim, dims, scope) for dim in dims])
    return dims


def _checked_dim(dim: object, shape: tuple[object, ...], scope: Scope) -> Dim:
    if dim is UNKNOWN:
        return UNKNOWN
    if type(dim) is Expr:
        if dim.low < 0:
            scope.demands.append(("negative-dim", compared(dim, ">=", 0)))
        return dim
    if not (isinstance(dim, int) or (isinstance(dim, float) and dim.is_integer())):
        raise RuleFault(f"{show(dim)} is not a dim")
    if dim < 0:
        raise Violation("negative-dim", f"An output would have the shape {show(shape)}.")
    return int(dim) if dim <= _LARGEST_DIM else UNKNOWN


def _checked_value(rule: Evaluate, scope: Scope, dtype: ElementType | Unknown, count: int) -> Contents:
    try:
        result: object = rule(scope)
    except (DivisionByZero, OverBudget):
        return UNKNOWN  # Dividing by zero has a result at run time, but not one to rely on.
    if result is UNKNOWN:
        return UNKNOWN
    if len(items := items_of(result)) != count:
        raise RuleFault(f"the value has {len(items)} elements, but the shape has {count}")
    elements = tuple(map(cast, items, repeat(dtype)))
    return UNKNOWN if count and elements.count(UNKNOWN) == count else elements
