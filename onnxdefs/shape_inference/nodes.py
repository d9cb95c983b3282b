"""One node under its schema's rules: is it valid, and what are its outputs?"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from onnxdefs.proto.value_types import followed_count
from onnxdefs.registry import Registry
from onnxdefs.reporting.diagnostics import Problem, did_you_mean, listed, quoted
from onnxdefs.reporting.limits import MAX_RANK, MAX_RULE_STEPS
from onnxdefs.rules.builtins.numbers import cast
from onnxdefs.rules.builtins.sequences import items_of
from onnxdefs.rules.builtins.types import as_type, element_type
from onnxdefs.rules.program import OutputRules, program_of
from onnxdefs.rules.scope import Scope
from onnxdefs.schema import OpSchema
from onnxdefs.shape_inference.typing_rules import TypeVariables
from onnxdefs.values.elements import BY_NUMBER
from onnxdefs.values.polynomials import Expr
from onnxdefs.values.unknown import RULE_FAULTS, UNKNOWN, OverBudget, Violation
from onnxdefs.values.value_types import ANYTHING, TENSOR_KINDS, ValueType, show

# Inference that is not written as rules. It gets the node's scope, and gives the outputs.
Fallback = Callable[[Scope], Sequence[ValueType]]

_LARGEST_DIM = 2**63 - 1


class Inferred(NamedTuple):
    outputs: Sequence[ValueType]
    problems: Sequence[Problem] = ()


def infer_operator(
    schema: OpSchema,
    registry: Registry,
    inputs: Sequence[ValueType | None],
    attributes: Mapping[str, Any],
    wanted: Sequence[bool],
    fallback: Fallback | None = None,
) -> Inferred:
    """Infer a node that fits the schema's signature. After an error its outputs keep only sure types."""
    variables = TypeVariables(schema, registry)
    type_problems = variables.bind_inputs(inputs)
    problems = [*type_problems, *(_attribute_problems(schema, registry, attributes) if attributes else ())]
    if type_problems:
        return Inferred([ANYTHING] * len(wanted), problems)
    if not problems:
        program = program_of(schema)
        scope = program.scope(inputs, attributes, wanted)
        try:
            problems = program.validate(scope)
            if not problems or all(problem.level == "warning" for problem in problems):
                given = fallback(scope) if fallback else ()
                return Inferred(_outputs(program.outputs, scope, variables, wanted, given), problems)
        except Violation as violation:
            problems.append(violation.problem)
        except OverBudget:
            message = f"The rules of {schema.label} take more than the limit of {MAX_RULE_STEPS} steps."
            problems.append(Problem("not-inferred", message))
        except RULE_FAULTS as error:
            message = f"A rule of {schema.label} could not be evaluated: {type(error).__name__}: {error}"
            problems.append(Problem("not-inferred", message, f"the rules are in {schema.file}."))
    return Inferred([variables.output_type(index) for index in range(len(wanted))], problems)


def _attribute_problems(
    schema: OpSchema, registry: Registry, attributes: Mapping[str, Any]
) -> Iterator[Problem]:
    for name, value in attributes.items():
        formal = schema.attributes.get(name)
        if formal is None or value is UNKNOWN:
            continue
        low, high = formal.minimum, formal.maximum
        if low is None and high is None and not formal.values and not formal.is_element_type:
            continue
        for item in value if type(value) is tuple else (value,):
            hint = None
            if formal.values and item not in formal.values:
                allowed, hint = (
                    listed(map(_spelled, formal.values)),
                    _value_hint(schema, registry, name, item),
                )
            elif formal.is_element_type and item not in BY_NUMBER and item != formal.default:
                allowed = "the number of an element type"
            elif (low is not None and item < low) or (high is not None and item > high):
                allowed = (
                    f"at least {low}"
                    if high is None
                    else f"at most {high}"
                    if low is None
                    else f"{low} to {high}"
                )
            else:
                continue
            subject = f"{'Each item of' if type(value) is tuple else 'The attribute'} {quoted(name)}"
            yield Problem("attribute-value", f"{subject} must be {allowed}, not {_spelled(item)}.", hint)
            break


def _spelled(value: Any) -> str:
    return quoted(value) if isinstance(value, str) else show(value)


def _value_hint(schema: OpSchema, registry: Registry, name: str, value: Any) -> str | None:
    for other in registry.history(schema.name, schema.domain):
        if other.since_version > schema.since_version and value in getattr(
            other.attributes.get(name), "values", ()
        ):
            return f"{_spelled(value)} was added in opset {other.since_version}."
    return did_you_mean(value, schema.attributes[name].values) if isinstance(value, str) else None


def _outputs(
    rules: Sequence[OutputRules],
    scope: Scope,
    variables: TypeVariables,
    wanted: Sequence[bool],
    given: Sequence[ValueType],
) -> list[ValueType]:
    outputs, last = [], len(rules) - 1
    is_variadic = last >= 0 and variables.schema.outputs[last].is_variadic
    for index, is_wanted in enumerate(wanted):
        if is_variadic and index >= last:
            scope["index"] = index - last
            scope.budget += len(wanted) + MAX_RULE_STEPS // 1000
        known = given[index] if index < len(given) else ANYTHING
        outputs.append(
            _output(rules[min(index, last)], scope, variables, index, known) if is_wanted else ANYTHING
        )
    return outputs


def _output(
    rules: OutputRules, scope: Scope, variables: TypeVariables, index: int, known: ValueType
) -> ValueType:
    if rules.like:
        known = as_type(rules.like(scope))
    if rules.dtype and (dtype := element_type(rules.dtype(scope))) is not UNKNOWN:
        kind = variables.output_type(index).kind if known.kind is UNKNOWN else known.kind
        value = known.value if dtype == known.dtype else UNKNOWN
        known = ValueType(kind if kind in TENSOR_KINDS else "tensor", dtype, known.shape, value)
    known = variables.settle_output(index, known)
    if not (rules.shape or rules.value):
        return known
    shape = _checked_shape(rules.shape(scope)) if rules.shape else known.shape
    value = UNKNOWN
    if rules.value and (count := followed_count(known.dtype, shape)) is not None:
        value = _checked_value(rules.value, scope, known.dtype, count)
    if known.kind in ("seq", "optional"):
        element = ANYTHING if known.element is UNKNOWN else known.element
        return known._replace(element=element._replace(shape=shape))
    return ValueType(known.kind, known.dtype, shape, value)


def _checked_shape(shape: Any) -> Any:
    if shape is UNKNOWN or len(items_of(shape)) > MAX_RANK:
        return UNKNOWN
    for dim in shape:
        if not (0 <= dim <= _LARGEST_DIM if type(dim) is int else dim is UNKNOWN or type(dim) is Expr):
            return tuple(_checked_dim(dim, shape) for dim in shape)
    return shape


def _checked_dim(dim: Any, shape: tuple[Any, ...]) -> Any:
    if isinstance(dim, float) and dim.is_integer():
        dim = int(dim)
    if dim is UNKNOWN or isinstance(dim, Expr):
        return dim
    if not isinstance(dim, int):
        raise TypeError(f"{show(dim)} is not a dim")
    if dim < 0:
        raise Violation("negative-dim", f"An output would have the shape {show(shape)}.")
    return int(dim) if dim <= _LARGEST_DIM else UNKNOWN


def _checked_value(rule: Callable[[Scope], Any], scope: Scope, dtype: Any, count: int) -> Any:
    try:
        elements = rule(scope)
    except (ArithmeticError, OverBudget):
        return UNKNOWN  # Dividing by zero has a result at run time, but not one to rely on.
    if elements is UNKNOWN:
        return UNKNOWN
    if len(items_of(elements)) != count:
        raise ValueError(f"the value has {len(elements)} elements, but the shape has {count}")
    elements = tuple([cast(element, dtype) for element in elements])
    return UNKNOWN if count and elements.count(UNKNOWN) == count else elements
