"""What a rule may say of a node: expressions of the rule language, with their values at a drawn node."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from onnxdefs.drawing import Drawer, DrawnNode
from onnxdefs.rules.program import program_of
from onnxdefs.rules.scope import Scope
from onnxdefs.rules.terms import further_names
from onnxdefs.values.elements import INTEGER_RANGES, ElementType
from onnxdefs.values.unknown import UNKNOWN, OverBudget, RuleFault, Violation
from onnxdefs.values.value_types import ValueType

Scalar: TypeAlias = bool | int | float | str
Value: TypeAlias = Scalar | tuple[Scalar, ...]


class Term(NamedTuple):
    text: str
    cost: float
    """How far-fetched it is as a cause. An attribute costs nothing, and nor does an optional part."""
    guards: tuple[str, ...] = ()
    """Where one of these is true, the text cannot be evaluated."""
    words: str = ""
    """For a message, if the text will not do. For a truth, `{}` is the place of the word "not"."""
    relates: bool = False
    """Whether a rule may compare it with another term."""


Facts: TypeAlias = dict[Term, Value | None]
"""A term that is unknown or guarded is left out. One that is None would make a rule faulty."""

_Fact = tuple[Term, Value | None]

_EXACT_IN_FLOAT = 2**24
_ENTRIES = (0, 1, -1, -2)


class _Operand(NamedTuple):
    known: ValueType
    is_constant: bool = True
    symbolic: frozenset[int] = frozenset()
    """Its axes that the model declares as symbols."""


def facts_of(node: DrawnNode, drawer: Drawer) -> Facts:
    scope, program = drawer.scope(node), program_of(node.schema)
    facts = [*_attribute_facts(node, scope), *_input_facts(node), *_output_facts(node, drawer)]
    for name in sorted(name for name in (*program.bound, *program.lets) if not name.startswith("_")):
        try:
            value = scope[name]
        except (Violation, RuleFault, OverBudget):
            value = None
        term = Term(name, 0.45 if name in program.bound else 0.7, relates=True)
        facts += [(term, None)] if value is None else _plain_facts(term, value, has_entries=False)
    return dict(facts)


def _plain_facts(term: Term, value: object, has_entries: bool = True) -> Iterator[_Fact]:
    if isinstance(value, bool | int | float | str):
        yield term, value
    elif type(value) is tuple and not all(isinstance(each, int | float | str) for each in value):
        yield term, None
    elif type(value) is tuple:
        yield term, value
        if has_entries:
            length = f"len({term.text})"
            yield Term(length, term.cost + 0.3, term.guards), len(value)
            yield from _entry_facts(term, value, length)


def _entry_facts(term: Term, items: Sequence[Scalar], length: str) -> Iterator[_Fact]:
    for index in (each for each in _ENTRIES if -len(items) <= each < len(items)):
        guards = *term.guards, f"{length} < {max(index + 1, -index)}"
        yield Term(f"{term.text}[{index}]", term.cost + 0.5 + abs(index) / 20, guards), items[index]


def _attribute_facts(node: DrawnNode, scope: Scope) -> Iterator[_Fact]:
    for key, name in program_of(node.schema).attribute_names.items():
        formal, value, guards = node.schema.attributes[name], scope[key], tuple[str, ...]()
        if not formal.required:
            yield (
                Term(f"given({key})", 0.3 if formal.default is None else 0.9, words=f"{key} is {{}}given"),
                name in node.attributes,
            )
            guards = (f"{key} is None",) * (formal.default is None)
        if isinstance(value, ValueType):
            yield from _shape_facts(key, value, 0.2, guards)
        elif formal.is_element_type and isinstance(value, int) and value:
            yield Term(key, 0, guards), ElementType(value)
        else:
            yield from _plain_facts(Term(key, 0, guards, relates=not formal.is_flag), value)


def _input_facts(node: DrawnNode) -> Iterator[_Fact]:
    operands = [
        _Operand(value.type, at in node.constants, _symbolic_axes(node, at, value.type)) if value else None
        for at, value in enumerate(node.inputs)
    ]
    keys = []
    for at, (key, formal) in enumerate(
        zip(program_of(node.schema).input_names, node.schema.inputs, strict=True)
    ):
        keys.append(f"*{key}" if formal.is_variadic else key)
        operand, guards = next(iter(operands[at:]), None), tuple[str, ...]()
        if formal.is_variadic:
            yield Term(f"len({key})", 0.1, words=f"the number of {key}"), len(operands[at:])
            same = Term(
                f"all(x.shape == {key}[0].shape for x in {key})", 0.3, words="the shapes are {}all equal"
            )
            yield same, len({each.known.shape for each in operands[at:] if each}) < 2
            key, guards = f"{key}[0]", (f"len({key}) < 1",) * (formal.min_arity < 1)
        elif formal.is_optional:
            yield Term(f"{key} is not None", 0, words=f"{key} is {{}}given"), operand is not None
            guards = (f"{key} is None",)
        if operand:
            yield from _operand_facts(
                key, operand, min(at + 1, 4) / 50 + 0.2 * formal.is_variadic, guards, is_data=at == 0
            )
    if len(keys) > 1 or any(formal.is_variadic for formal in node.schema.inputs):
        source = keys[0].lstrip("*") if len(keys) == 1 else f"({', '.join(keys)})"
        is_complete = not any(formal.is_optional for formal in node.schema.inputs)
        yield from _joint_facts(
            f"for x in {source}{'' if is_complete else ' if x is not None'}", list(filter(None, operands))
        )


def _symbolic_axes(node: DrawnNode, position: int, known: ValueType) -> frozenset[int]:
    is_fed = known.kind == "tensor" and known.shape is not UNKNOWN and position not in node.constants
    rank = len(known.shape) if is_fed and known.shape is not UNKNOWN else 0
    return frozenset(axis for at, axis in node.symbolic if at == position and axis < rank)


def _shape_facts(key: str, known: ValueType, cost: float, guards: tuple[str, ...]) -> Iterator[_Fact]:
    if known.kind != "tensor" or known.dtype is UNKNOWN:
        return
    yield Term(f"{key}.dtype", cost + 0.1, guards, f"the type of {key}", relates=True), known.dtype
    if known.shape is UNKNOWN:
        return
    yield Term(f"{key}.rank", cost + 0.1, guards, f"the rank of {key}", relates=True), len(known.shape)
    if len(dims := _numbers(known)) == len(known.shape):
        size = math.prod(dims)
        yield Term(f"surely({key}.size == 0)", cost + 0.05, guards, f"{key} is {{}}empty"), size == 0
        yield Term(f"{key}.size", cost + 0.6, guards, f"the size of {key}"), size
        yield (shape := Term(f"{key}.shape", cost + 0.4, guards, f"the shape of {key}", relates=True)), dims
        yield from _entry_facts(shape, dims, f"{key}.rank")


def _numbers(known: ValueType) -> tuple[int, ...]:
    return () if known.shape is UNKNOWN else tuple(dim for dim in known.shape if isinstance(dim, int))


def _operand_facts(
    key: str, operand: _Operand, cost: float, guards: tuple[str, ...], is_data: bool
) -> Iterator[_Fact]:
    known, is_constant, symbolic = operand
    yield Term(f"{key}.kind", cost + 0.2, guards, f"the kind of {key}"), str(known.kind)
    if isinstance(known.length, int):
        yield Term(f"{key}.length", cost + 0.4, guards, f"the length of {key}"), known.length
    if known.kind != "tensor":
        return
    yield from _shape_facts(key, known, cost, guards)
    yield Term(f"is_constant({key})", cost, guards, f"{key} is {{}}a constant"), is_constant
    yield Term(f"known({key}.shape)", cost + 0.1, guards, f"the shape of {key} is {{}}fixed"), not symbolic
    yield (
        Term(f"known({key}.shape[:1])", cost + 0.4, guards, f"the first dim of {key} is {{}}fixed"),
        0 not in symbolic,
    )
    words = f"the later dims of {key} are {{}}fixed"
    yield Term(f"known({key}.shape[1:])", cost + 0.4, guards, words), symbolic <= {0}
    if known.value is UNKNOWN:
        return
    elements = tuple(each for each in known.value if isinstance(each, int | float))
    values = Term(f"{key}.value", cost + 0.4, guards, key, relates=True)
    if known.dtype not in INTEGER_RANGES and len(_numbers(known)) > 1:
        yield values, None  # Such an input holds weights, and no limit is about those.
    elif not is_data:
        # The size says how many there are, also where their values are not known.
        length = f"len({values.text})"
        yield from (fact for fact in _plain_facts(values, known.value) if fact[0].text != length)
    if known.dtype not in INTEGER_RANGES or not (is_data and elements):
        return
    for test, words, is_true in (
        ("i < 0", "a negative integer", min(elements) < 0),
        (f"abs(i) > {_EXACT_IN_FLOAT}", "an integer beyond 2**24", max(map(abs, elements)) > _EXACT_IN_FLOAT),
    ):
        text = f"any({test} for i in {key}.extremes)"
        yield Term(text, cost + 0.8, guards, f"{key} does {{}}hold {words}"), is_true


def _joint_facts(loop: str, operands: Sequence[_Operand]) -> Iterator[_Fact]:
    """What is true of any input, or of all."""
    if not all(each.known.kind == "tensor" for each in operands):
        return
    shapes, constants = [_numbers(each.known) for each in operands], [each.is_constant for each in operands]
    yield Term(f"(x.rank {loop})", 0.5, words="the ranks of the inputs"), tuple(map(len, shapes))
    yield Term(f"(x.size {loop})", 0.9, words="the sizes of the inputs"), tuple(map(math.prod, shapes))
    for text, words, is_true in (
        (
            f"all(known(x.shape) {loop})",
            "the shapes are {}all fixed",
            not any(each.symbolic for each in operands),
        ),
        (f"all(is_constant(x) {loop})", "the inputs are {}all constants", all(constants)),
        (f"all(not is_constant(x) {loop})", "the inputs are {}all computed", not any(constants)),
        (
            f"all(not surely(x.size == 0) {loop})",
            "the inputs do {}all have elements",
            all(0 not in x for x in shapes),
        ),
    ):
        yield Term(text, 0.3, words=words), is_true


def _output_facts(node: DrawnNode, drawer: Drawer) -> Iterator[_Fact]:
    for key, position in program_of(node.schema).output_positions.items():
        if node.schema.outputs[position].is_optional:
            term = Term(f"wanted({key})", 0, words=f"the output {key} is {{}}asked for")
            yield term, any(node.outputs[position : position + 1])
        elif node.schema.outputs[position].is_variadic:
            yield Term("output_count", 0.1, words="the number of outputs"), len(node.outputs)
    wanted = (known for known, is_wanted in zip(drawer.outputs(node), node.outputs, strict=True) if is_wanted)
    if "outputs" in further_names(node.schema) and (first := next(wanted, None)):
        for term, value in _shape_facts("outputs[0]", first, 0.5, ()):
            yield term._replace(words=term.words.replace("outputs[0]", "the result")), value
