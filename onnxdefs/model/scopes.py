"""The types of the values that a node can see."""

from __future__ import annotations

from collections.abc import Iterable

from onnxdefs.values.value_types import ANYTHING, ValueType


class Values(dict[str, ValueType | None]):
    """The type of each value of a graph, and behind them those of the graphs around it.

    The empty name is None, and so is a function's input that its caller left out.
    """

    __slots__ = ("outer",)

    def __init__(self, outer: Values | None = None) -> None:
        self.outer = outer

    def __missing__(self, name: str) -> ValueType | None:
        if not name:
            return None
        return ANYTHING if self.outer is None else self.outer[name]

    def of(self, names: Iterable[str]) -> tuple[ValueType | None, ...]:
        return tuple(map(self.__getitem__, names))

    def type_of(self, name: str) -> ValueType:
        return self[name] or ANYTHING
