"""The equations of Einsum."""

from __future__ import annotations

import re
from collections.abc import Sequence

from onnxdefs.reporting.diagnostics import counted, quoted
from onnxdefs.rules.builtins.sequences import items_of
from onnxdefs.rules.builtins.table import builtin
from onnxdefs.values.unknown import UNKNOWN, RuleFault, Unknown, Violation

REST = "."  # Stands for the ellipsis, so that every label is one character.
_TERM = re.compile(r"[A-Za-z]*(\.\.\.)?[A-Za-z]*")


def parse_equation(equation: str, count: int) -> tuple[list[str], str]:
    """The labels of each input, and those of the result."""

    def refusal(fault: str) -> Violation:
        return Violation("attribute-value", f"The equation {quoted(equation)} {fault}.")

    left, arrow, right = equation.replace(" ", "").partition("->")
    if not all(map(_TERM.fullmatch, [*left.split(","), right])):
        raise refusal("may have only letters, and one ellipsis, in each term")
    labels, result = left.replace("...", REST), right.replace("...", REST)
    if len(terms := labels.split(",")) != count:
        raise refusal(f"has {counted(len(terms), 'term')} for {counted(count, 'input')}")
    if not arrow:
        result = REST + "".join(sorted(c for c in set(labels) if c.isalpha() and labels.count(c) == 1))
    if len(set(result)) < len(result) or not set(result) <= {*labels, REST}:
        raise refusal("must take each label of its result from an input, and only once")
    return terms, result


@builtin
def equation_labels(equation: object, ranks: object) -> tuple[tuple[str, ...], ...] | Unknown:
    """The label of each axis, for each input of these ranks and last for the result. `...` gets numbers."""
    if equation is UNKNOWN or ranks is UNKNOWN or UNKNOWN in (given := items_of(ranks)):
        return UNKNOWN
    numbers = [rank for rank in given if isinstance(rank, int)]
    if not isinstance(equation, str) or len(numbers) < len(given):
        raise RuleFault("equation_labels() takes a text and a tuple of ranks")
    terms, result = parse_equation(equation, len(numbers))
    widths = [rank - len(term) + 1 if REST in term else 0 for term, rank in zip(terms, numbers, strict=True)]
    return tuple(map(_spelled_out, [*terms, result], [*widths, max(widths, default=0)]))


def _spelled_out(term: Sequence[str], width: int) -> tuple[str, ...]:
    """The axes under an ellipsis are numbered from its end, as they broadcast."""
    rest = [str(number) for number in range(width, 0, -1)]
    return tuple([each for label in term for each in (rest if label == REST else [label])])
