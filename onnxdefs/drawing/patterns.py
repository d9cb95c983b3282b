"""Shape patterns read the other way: from the numbers of their names to a shape."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from onnxdefs.drawing.hints import outcome
from onnxdefs.drawing.values import Dims
from onnxdefs.rules import tree
from onnxdefs.rules.program import Program, program_of
from onnxdefs.rules.scope import Evaluate, Scope
from onnxdefs.rules.syntax import parse_expression
from onnxdefs.schema import OpSchema

Part: TypeAlias = int | Dims
"""One dim, or the dims of a starred place."""


class Slot(NamedTuple):
    """One place in a pattern. It has a name, or an expression, or neither if it is `_`."""

    is_starred: bool
    name: str | None
    expected: Evaluate | None


Layout: TypeAlias = Callable[[Scope], tuple[Slot, ...]]


class Patterns:
    def __init__(self, schema: OpSchema) -> None:
        program, texts = program_of(schema), schema.rules.patterns
        self.starred: dict[str, bool] = {}
        """Each name that the patterns bind, and whether it stands for several dims."""
        self.layouts = {
            parameter.name: self._layout(parse_expression(texts[parameter.name].text), program)
            for parameter in schema.inputs
            if parameter.name in texts
        }

    def _layout(self, pattern: tree.Expression, program: Program) -> Layout:
        if isinstance(pattern, tree.Conditional):
            test = program.compiler().compile(pattern.test)
            then, otherwise = self._layout(pattern.then, program), self._layout(pattern.otherwise, program)
            return lambda scope: (then if outcome(test, scope) else otherwise)(scope)
        assert isinstance(pattern, tree.Tuple)
        places = tuple(self._place(item, program) for item in pattern.items)
        return lambda _: places

    def _place(self, item: tree.Expression | tree.Starred, program: Program) -> Slot:
        inner = tree.unstarred(item)
        is_starred = inner is not item
        if isinstance(inner, tree.Name) and inner.name == "_":
            return Slot(is_starred, None, None)
        if isinstance(inner, tree.Name) and inner.name in program.bound:
            self.starred[inner.name] = is_starred
            return Slot(is_starred, inner.name, None)
        return Slot(is_starred, None, program.compiler().compile(inner))


def patterns_of(schema: OpSchema) -> Patterns:
    return schema._once(Patterns)


def parts_of(shape: Dims, places: tuple[Slot, ...]) -> list[Part] | None:
    """What stands at each place. None if the rank does not fit."""
    star = next((index for index, place in enumerate(places) if place.is_starred), None)
    if star is None:
        return list(shape) if len(shape) == len(places) else None
    end = star + len(shape) - len(places) + 1
    return [*shape[:star], shape[star:end], *shape[end:]] if end >= star else None
