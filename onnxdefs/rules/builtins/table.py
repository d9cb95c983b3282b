"""The table of builtins. Each one's docstring is its entry in the rule reference."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., object])

BUILTINS: dict[str, Callable[..., object]] = {}


def builtin(function: F) -> F:
    """Offer a function to rules, under its name less a trailing underscore."""
    BUILTINS[function.__name__.rstrip("_")] = function
    return function
