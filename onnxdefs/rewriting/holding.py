"""What the elements of a tensor can be, and which types hold them all."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

from onnxdefs.bodies.migrating import holds
from onnxdefs.model.forms import Form, Inputs
from onnxdefs.rules.builtins.sequences import items_of
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import Evaluate
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Snippet
from onnxdefs.values.elements import INTEGER_RANGES
from onnxdefs.values.elements import ElementType as E
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import Spread, ValueType

Held = range | E | None
"""Integers in a range, or values of a float type. None if no other type is known to hold them."""

INDICES = INTEGER_RANGES[E.INT32]

# Each float type with the bits of its significand, and the narrower ones that it holds.
_FLOATS = {
    E.BFLOAT16: (8, ()),
    E.FLOAT16: (11, ()),
    E.FLOAT: (24, (E.BFLOAT16, E.FLOAT16)),
    E.DOUBLE: (53, (E.BFLOAT16, E.FLOAT16, E.FLOAT)),
}
_INTEGERS = {
    E.BOOL: range(2),
    **INTEGER_RANGES,
    **{dtype: range(-(2**bits), 2**bits + 1) for dtype, (bits, _) in _FLOATS.items()},
}


def can_hold(dtype: object, held: Held) -> bool:
    if not isinstance(dtype, E) or dtype not in _INTEGERS or held is None:
        return False
    if isinstance(held, range):
        return _INTEGERS[dtype].start <= held.start and held.stop <= _INTEGERS[dtype].stop
    return dtype is held or (dtype in _FLOATS and held in _FLOATS[dtype][1])


def held_by(known: ValueType | None, hint: Held = None) -> Held:
    """What inference shows, or else the hint, unless the type would wrap or round that."""
    if known is None or known.kind != "tensor" or known.dtype not in _INTEGERS:
        return None
    if known.dtype in _FLOATS:
        return hint if can_hold(known.dtype, hint) else known.dtype
    shown = _span(known.value if known.spread is UNKNOWN else known.spread[:2])
    return shown or (hint if can_hold(known.dtype, hint) else _INTEGERS[known.dtype])


def within(held: Held, bounds: range) -> Held:
    return (
        range(max(held.start, bounds.start), min(held.stop, bounds.stop)) if isinstance(held, range) else held
    )


def role_of(form: Form, inputs: Inputs) -> str:
    assert form.signature is not None
    schema = form.signature.schema
    unless = schema.casting.unless
    return (
        "rounds"
        if unless and holds(_rule(schema, unless), form.scope(inputs)) is not False
        else schema.casting.role
    )


def formal_at(formals: Sequence[OpSchema.FormalParameter], index: int) -> OpSchema.FormalParameter:
    return formals[min(index, len(formals) - 1)]


def hint_for(form: Form, index: int, output: ValueType | None, inputs: Inputs, held: Sequence[Held]) -> Held:
    """What an output holds, as far as that follows from what the inputs hold."""
    assert form.signature is not None
    schema = form.signature.schema
    formal = formal_at(schema.outputs, index)
    if is_cast(schema):
        return held[0]
    if text := schema.casting.bounds.get(formal.name):
        if output is None or output.dtype not in INTEGER_RANGES:
            return None
        with suppress(Violation, OverBudget, RuleFault):
            scope = form.scope(
                [known and _bounded(known, each) for known, each in zip(inputs, held, strict=True)]
            )
            program_of(schema).match(scope)
            return _span(_rule(schema, text)(scope))
    elif role_of(form, inputs) in ("moves", "compares"):
        sources = (
            i
            for i, known in enumerate(inputs)
            if known and formal_at(schema.inputs, i).type_str == formal.type_str
        )
        return _union([held[i] for i in sources])
    return None


def is_cast(schema: OpSchema | None) -> bool:
    return schema is not None and (schema.domain, schema.name) == ("", "Cast")


def _bounded(known: ValueType, held: Held) -> ValueType:
    return known._replace(spread=Spread(held.start, held.stop - 1)) if isinstance(held, range) else known


def _span(numbers: object) -> range | None:
    items = () if numbers is UNKNOWN else items_of(numbers)
    whole = [each for each in items if isinstance(each, int)]
    return range(min(whole), max(whole) + 1) if whole and len(whole) == len(items) else None


def _union(parts: Sequence[Held]) -> Held:
    """With 0, which such operators fill in."""
    if parts and len(ranges := [each for each in parts if isinstance(each, range)]) == len(parts):
        return _span((0, *(end for each in ranges for end in (each.start, each.stop - 1))))
    return next((each for each in _FLOATS if parts and _all_held(each, parts)), None)


def _all_held(dtype: E, parts: Iterable[Held]) -> bool:
    return all(map(partial(can_hold, dtype), parts))


def _rule(schema: OpSchema, text: Snippet) -> Evaluate:
    compiled = schema._once(_rules)
    if text not in compiled:
        compiled[text] = program_of(schema).compiler().compile(parse_expression(text.text))
    return compiled[text]


def _rules(schema: OpSchema) -> dict[Snippet, Evaluate]:
    return {}
