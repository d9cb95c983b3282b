"""A limit of a backend: what goes wrong, and the conditions under which it does."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import NamedTuple

from onnxdefs.conformance.probing.conditions import Condition
from onnxdefs.conformance.probing.terms import Facts

_FILLERS = {"the", "of", "is", "are", "an", "a", "entry", "that", "do", "does", "entries"}


class Fate(StrEnum):
    """The last four are the outcomes of a runtime's rules."""

    RIGHT = "right"
    RAN = "ran"
    """No oracle says what is right."""
    LOADED = "loaded"
    """The backend's Python interface cannot carry the values."""
    FAILS = "fails"
    CRASHES = "crashes"
    HANGS = "hangs"
    DIFFERS = "differs"

    @property
    def is_bad(self) -> bool:
        return self not in (Fate.RIGHT, Fate.RAN, Fate.LOADED)

    @property
    def is_costly(self) -> bool:
        """It takes a new process."""
        return self in (Fate.CRASHES, Fate.HANGS)


class ProbeRule(NamedTuple):
    outcome: Fate
    conditions: tuple[Condition, ...]
    """All must hold. Without any, it goes wrong for every node."""

    def holds(self, facts: Facts) -> bool:
        return all(each.holds(facts) for each in self.conditions)

    @property
    def cost(self) -> float:
        return sum(each.cost for each in self.conditions)

    @property
    def requirement(self) -> str:
        """What a node must meet to be spared, in the rule language."""
        return (
            " or ".join(dict.fromkeys(text for each in self.conditions for text in each.allowed)) or "False"
        )

    @property
    def words(self) -> str:
        return (
            f"where {' and '.join(each.words for each in self.conditions)}" if self.conditions else "always"
        )

    @property
    def id(self) -> str:
        words = re.findall(
            r"[a-z0-9]+", re.sub(r"-(?=\d)", " minus ", self.words.lower()).removeprefix("where")
        )
        return "-".join(
            word for word, after in zip(words, [*words[1:], ""], strict=True) if not _is_filler(word, after)
        )


def _is_filler(word: str, after: str) -> bool:
    """An input may be called A."""
    return word in _FILLERS and (word != "a" or after in ("constant", "multiple", "fraction"))
