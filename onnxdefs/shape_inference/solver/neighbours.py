"""Finding, among many conditions, the few that have to do with one."""

from __future__ import annotations

from collections.abc import Iterable

from onnxdefs.values.conditions import Condition
from onnxdefs.values.polynomials import Atom
from onnxdefs.values.substitution import mentioned


class Neighbours:
    """A model with symbols of its own for each cache has too many conditions to pair them all."""

    def __init__(self, conditions: Iterable[Condition]) -> None:
        self._symbols = {condition: mentioned(condition) for condition in conditions}
        self.on: dict[Atom, list[Condition]] = {}
        """The conditions that mention each symbol."""
        for condition, symbols in self._symbols.items():
            for symbol in symbols:
                self.on.setdefault(symbol, []).append(condition)
        self._by_rarest: dict[Atom, list[Condition]] = {}
        for condition, symbols in self._symbols.items():
            if symbols:
                self._by_rarest.setdefault(self._rarest(condition), []).append(condition)

    def _rarest(self, condition: Condition) -> Atom:
        return min(self._symbols[condition], key=lambda symbol: len(self.on[symbol]))

    def of(self, condition: Condition) -> list[Condition]:
        """The others whose symbols include its own, or are among its own, and perhaps some more."""
        if not (symbols := self._symbols[condition]):
            return []
        fewer = (other for symbol in symbols for other in self._by_rarest.get(symbol, ()))
        return [
            other
            for other in dict.fromkeys((*self.on[self._rarest(condition)], *fewer))
            if other != condition
        ]
