"""The causes that a probe can name, each as a test, in the rule language and in words."""

from __future__ import annotations

import json
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from onnxdefs.conformance.probing.terms import Facts, Scalar, Term, Value
from onnxdefs.values.elements import ElementType


class ConditionForm(NamedTuple):
    test: Callable[[Any, Any], bool]
    """Whether the cause is there."""
    allowed: str
    """The opposite, as a rule."""
    words: str
    cost: float


def _each(test: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    return lambda items, bound: any(test(item, bound) for item in items)


def _zipped(test: Callable[[Any, Any], bool], times: int = 1) -> Callable[[Any, Any], bool]:
    return lambda items, bounds: any(map(test, items, bounds * times))


_PAIRS, _SIDES = "for i, j in zip({a}, {b})", "for i, j in zip({a}, (*{b}, *{b}))"
FORMS = {
    "true": ConditionForm(lambda a, _: a, "not {a}", "{a}", 1),
    "false": ConditionForm(lambda a, _: not a, "{a}", "{a}", 1),
    ">": ConditionForm(operator.gt, "{a} <= {b}", "{a} is above {b}", 1.05),
    "<": ConditionForm(operator.lt, "{a} >= {b}", "{a} is below {b}", 1.05),
    ">=": ConditionForm(operator.ge, "{a} < {b}", "{a} reaches {b}", 1.05),
    "==": ConditionForm(operator.eq, "{a} != {b}", "{a} is {b}", 1.1),
    "!=": ConditionForm(operator.ne, "{a} == {b}", "{a} is not {b}", 1.15),
    "in": ConditionForm(lambda a, b: a in b, "{a} not in {b}", "{a} is among {b}", 1.3),
    "not in": ConditionForm(lambda a, b: a not in b, "{a} in {b}", "{a} is none of {b}", 1.6),
    "%": ConditionForm(lambda a, b: a % b != 0, "{a} % {b} == 0", "{a} is no multiple of {b}", 1.9),
    "not %": ConditionForm(lambda a, b: a % b == 0, "{a} % {b} != 0", "{a} is a multiple of {b}", 2.2),
    "not last": ConditionForm(lambda a, b: a != b - 1, "{a} == {b} - 1", "{a} is not one less than {b}", 0.6),
    "last": ConditionForm(lambda a, b: a == b - 1, "{a} != {b} - 1", "{a} is one less than {b}", 0.9),
    "any >": ConditionForm(
        _each(operator.gt), "all(i <= {b} for i in {a})", "an entry of {a} is above {b}", 1.1
    ),
    "any <": ConditionForm(
        _each(operator.lt), "all(i >= {b} for i in {a})", "an entry of {a} is below {b}", 1.1
    ),
    "any ==": ConditionForm(_each(operator.eq), "all(i != {b} for i in {a})", "an entry of {a} is {b}", 1.4),
    "any !=": ConditionForm(
        _each(operator.ne), "all(i == {b} for i in {a})", "an entry of {a} is not {b}", 1.3
    ),
    "all ==": ConditionForm(
        lambda a, b: set(a) <= {b}, "any(i != {b} for i in {a})", "each entry of {a} is {b}", 1.6
    ),
    "any odd": ConditionForm(
        _each(lambda i, _: i % 2 != 0), "all(i % 2 == 0 for i in {a})", "an entry of {a} is odd", 2
    ),
    "any even": ConditionForm(
        _each(lambda i, _: i % 2 == 0), "all(i % 2 != 0 for i in {a})", "an entry of {a} is even", 2
    ),
    "any fraction": ConditionForm(
        _each(lambda i, _: i % 1 != 0),
        "all(i == floor(i) for i in {a})",
        "an entry of {a} is a fraction",
        1.5,
    ),
    "uneven": ConditionForm(
        lambda a, _: len(set(a)) > 1, "all(i == {a}[0] for i in {a})", "the entries of {a} differ", 1.7
    ),
    "lopsided": ConditionForm(
        lambda a, _: a[: len(a) // 2] != a[len(a) // 2 :],
        "{a}[:len({a}) // 2] == {a}[len({a}) // 2:]",
        "the halves of {a} differ",
        1.7,
    ),
    "unsorted": ConditionForm(
        lambda a, _: list(a) != sorted(a), "sorted({a}) == {a}", "{a} is not sorted", 1.9
    ),
    "zip >": ConditionForm(
        _zipped(operator.gt), f"all(i <= j {_PAIRS})", "an entry of {a} is above that of {b}", 1.1
    ),
    "zip >=": ConditionForm(
        _zipped(operator.ge), f"all(i < j {_PAIRS})", "an entry of {a} reaches that of {b}", 1.1
    ),
    "sides >": ConditionForm(
        _zipped(operator.gt, 2), f"all(i <= j {_SIDES})", "an entry of {a} is above that of {b}", 1.1
    ),
    "sides >=": ConditionForm(
        _zipped(operator.ge, 2), f"all(i < j {_SIDES})", "an entry of {a} reaches that of {b}", 1.1
    ),
}
_RELATION_COST = 1.0
_MULTIPLES, _ROUND_NUMBERS = (2, 4, 8, 16, 32), (0, 1)
_LARGEST_NAMED_NUMBER, _DEAREST_SETTING = 8, 0.35


class Condition(NamedTuple):
    form: str
    term: Term
    bound: Value | None = None
    other: Term | None = None
    """In a relation, what stands in the place of the bound."""

    @property
    def terms(self) -> list[Term]:
        return [self.term, self.other] if self.other else [self.term]

    @property
    def cost(self) -> float:
        """It is far-fetched to single out a number other than 0 or 1, and natural to ask for 0."""
        cost = (
            FORMS[self.form].cost + sum(each.cost for each in self.terms) + _RELATION_COST * bool(self.other)
        )
        if type(self.bound) in (int, float) and self.form.endswith("="):
            return (
                cost
                + 0.2 * (self.bound not in _ROUND_NUMBERS)
                - 0.12 * (self.form == "!=" and not self.bound)
            )
        return cost

    def holds(self, facts: Facts) -> bool:
        value, bound = facts.get(self.term), facts.get(self.other) if self.other else self.bound
        return not (self.other and bound is None) and self.fits(value, bound)

    def fits(self, value: object, bound: object) -> bool:
        """One term may be a number in some nodes and text in others, as an input's elements are."""
        try:
            return value is not None and FORMS[self.form].test(value, bound)
        except TypeError:
            return False

    @property
    def allowed(self) -> list[str]:
        """Expressions of which one is true where the cause is absent."""
        bound = self.other.text if self.other else _literal(self.bound)
        text = FORMS[self.form].allowed.format(a=self.term.text, b=bound)
        text = re.sub(r"^not (\w+) is not None$", r"\1 is None", text)
        return [*(guard for each in self.terms for guard in each.guards), text]

    @property
    def words(self) -> str:
        subject = self.term.words or self.term.text
        if self.form in ("true", "false"):
            return (self.term.words or f"{subject} is {{}}true").format("not " * (self.form == "false"))
        bound = self.other.words or self.other.text if self.other else _literal(self.bound, str)
        return FORMS[self.form].words.format(a=subject, b=bound)


def _literal(value: Value | None, spelt: Callable[[ElementType], str] = lambda each: each.name) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(_literal(each, spelt) for each in value)}{',' * (len(value) == 1)})"
    return spelt(value) if isinstance(value, ElementType) else json.dumps(value)


def own_conditions(term: Term, value: Value, seen: Iterable[Value]) -> Iterator[Condition]:
    """Those that hold for this value of the term. Their bounds are among the values that were `seen`."""
    if isinstance(value, bool):
        yield Condition("true" if value else "false", term)
        return
    if isinstance(value, tuple):
        forms = _list_forms(value, {item for each in seen if isinstance(each, tuple) for item in each})
    else:
        forms = _scalar_forms(value, {each for each in seen if not isinstance(each, tuple)}, term)
    yield from (Condition(form, term, bound) for form, bound in forms if FORMS[form].test(value, bound))


def _thresholds(numbers: Iterable[Scalar]) -> Iterator[tuple[str, int]]:
    """Each lies right beside a number that was seen, so a rule claims no more than the runs showed."""
    for number in sorted(each for each in numbers if isinstance(each, int)):
        yield from ((">", number - 1), ("<", number + 1))


def _named(values: Iterable[Scalar]) -> list[Scalar]:
    """Those that a rule may single out."""
    named = (each for each in values if type(each) is not int or abs(each) <= _LARGEST_NAMED_NUMBER)
    return sorted(named, key=str)


def _scalar_forms(value: Scalar, seen: set[Scalar], term: Term) -> Iterator[tuple[str, Value | None]]:
    """A limit may single out an attribute's value or a rank, and hardly a size."""
    is_size = type(value) is int and term.cost > _DEAREST_SETTING
    named = _named(seen.intersection(_ROUND_NUMBERS) if is_size else seen)
    yield from ((form, each) for each in named for form in ("==", "!="))
    if type(value) is int:
        yield from _thresholds(seen)
        yield "not in", _ROUND_NUMBERS
        if all(isinstance(each, int) and each >= 0 for each in seen):
            yield from (("not %", 2), *(("%", each) for each in _MULTIPLES))
    elif isinstance(value, float):
        yield from ((form, each) for each in _ROUND_NUMBERS for form in "<>")


def _list_forms(value: tuple[Scalar, ...], seen: set[Scalar]) -> Iterator[tuple[str, Value | None]]:
    kinds = set(map(type, seen))
    if kinds == {str}:
        yield from ((form, each) for each in _named(seen) for form in ("any ==", "any !="))
    elif str not in kinds:
        yield from ((form, each) for each in _ROUND_NUMBERS for form in ("any ==", "any !=", "all =="))
        yield from ((form, None) for form in ("uneven", "unsorted", *["lopsided"] * (len(value) % 2 == 0)))
    if kinds == {int}:
        yield from ((f"any {form}", bound) for form, bound in _thresholds(seen))
        yield from (("any odd", None), ("any even", None))
    elif float in kinds and str not in kinds:
        yield from (
            ("any fraction", None),
            *((f"any {form}", each) for each in _ROUND_NUMBERS for form in "<>"),
        )


def relations(term: Term, other: Term, facts: Facts) -> Iterator[Condition]:
    """Those between two terms that hold at a node."""
    a, b = facts[term], facts[other]
    forms = (
        ["==", "!="] if type(a) is type(b) and type(a) in (int, tuple, ElementType) and term < other else []
    )
    if type(a) is type(b) is int:
        forms += [">", ">=", *["last", "not last"] * other.text.endswith("rank")]
    elif isinstance(a, tuple) and isinstance(b, tuple) and set(map(type, a + b)) == {int}:
        forms += ["zip >", "zip >="] * (len(a) == len(b)) + ["sides >", "sides >="] * (len(a) == 2 * len(b))
    yield from (Condition(form, term, None, other) for form in forms if FORMS[form].test(a, b))
