"""The normal form of symbolic dims: integer polynomials over atoms.

An atom is a symbol, or an operation that a polynomial cannot express, such as `(H + 1) // 2`.
Equal forms are the same object, so comparing and hashing them costs nothing.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from functools import reduce
from itertools import count
from keyword import iskeyword
from operator import attrgetter
from typing import TypeAlias
from weakref import WeakValueDictionary

from onnxdefs.reporting.limits import MAX_DIM_SIZE, MAX_INTEGER_BITS

Bound: TypeAlias = float  # An integer, or an infinity.


class TooLarge(ArithmeticError):
    """A symbolic dim outgrew the limit."""


class Atom:
    def __init__(self, op: str, args: tuple[KnownDim, ...], text: str, low: Bound, high: Bound) -> None:
        self.op, self.args, self.text, self.low, self.high = op, args, text, low, high
        self.label: str | None = None  # For a symbol: the name that the model gave it.
        self.size, self.serial, self.is_anonymous = 1, 0, False
        for arg in args:
            if isinstance(arg, Expr):
                self.size += arg.size
                self.serial = max(self.serial, arg.serial)
                self.is_anonymous |= arg.is_anonymous
        self.varies = False  # For a symbol: whether the data decide it, so that no formula could.
        self.cap: KnownDim | None = None  # For a symbol: a dim that it does not exceed.

    def as_dim(self) -> Expr:
        dim = from_terms({(self,): 1})
        assert isinstance(dim, Expr)
        return dim


Monomial: TypeAlias = tuple[Atom, ...]
Terms: TypeAlias = dict[Monomial, int]


class Expr:
    """A dim that is not a plain number.

    `low` and `high` bound its value. `serial` is that of the newest symbol in it that inference made, or 0.
    Without one, its text is a Python expression over the symbols of a model's inputs. It `is_anonymous` if
    one of its symbols has no name to write.
    """

    def __init__(self, terms: Terms) -> None:
        self.terms = terms
        self.low: Bound = 0
        self.high: Bound = 0
        self.size, self.serial, self.is_anonymous = len(terms), 0, False
        self._text: str | None = None
        for monomial, factor in terms.items():
            if factor.bit_length() < 53:
                low = high = float(factor)
            else:  # A sum with a float would round it.
                low, high = _bounds_of_product(factor, factor, 1, 1)
            for atom in monomial:
                low, high = _bounds_of_product(low, high, atom.low, atom.high)
                self.size += atom.size
                self.serial = max(self.serial, atom.serial)
                self.is_anonymous |= atom.is_anonymous
            self.low += low
            self.high += high
        lone = len(terms) == 1 and factor == 1 and len(monomial) == 1
        self.atom = monomial[0] if lone else None

    @property
    def label(self) -> str | None:
        return self.atom.label if self.atom else None

    def __str__(self) -> str:
        if self._text is None:
            self._text = _shortest(self.terms)
        return self._text

    __repr__ = __str__


KnownDim: TypeAlias = int | Expr

_ATOMS: WeakValueDictionary[object, Atom] = WeakValueDictionary()
_EXPRS: WeakValueDictionary[object, Expr] = WeakValueDictionary()
_SERIALS = count(1)
_TEXT = attrgetter("text")
_SHORT_TEXT = 40
_EXACT = 2.0**53
_FUNCTIONS = ("min", "max", "broadcast", "dim")


def _bounds_of_product(a: Bound, b: Bound, c: Bound, d: Bound) -> tuple[Bound, Bound]:
    corners = (
        a * c if a and c else 0,
        a * d if a and d else 0,
        b * c if b and c else 0,
        b * d if b and d else 0,
    )
    low, high = min(corners), max(corners)
    # Floats this large are rounded, and a rounded bound could be false.
    return -math.inf if low < -_EXACT else min(low, _EXACT / 2), math.inf if high > _EXACT else max(
        high, -_EXACT / 2
    )


def terms_of(dim: KnownDim) -> Terms:
    return dim.terms if isinstance(dim, Expr) else {(): int(dim)} if dim else {}


def from_terms(terms: Terms) -> KnownDim:
    terms = {monomial: factor for monomial, factor in terms.items() if factor}
    if not any(terms):
        return terms.get((), 0)
    key = frozenset(terms.items())
    if (found := _EXPRS.get(key)) is None:
        if max(map(abs, terms.values())).bit_length() > MAX_INTEGER_BITS:
            raise TooLarge
        found = Expr(terms)
        if found.size > MAX_DIM_SIZE:
            raise TooLarge
        _EXPRS[key] = found
    return found


def atom(op: str, args: Iterable[KnownDim], low: Bound, high: Bound) -> Expr:
    """The operation `op`, one of `//`, `%`, `min`, `max` and `broadcast`, as it stands."""
    args = tuple(args)
    if (found := _ATOMS.get((op, args))) is None:
        text = f"{op}({', '.join(map(str, args))})" if op.isalpha() else f" {op} ".join(map(_enclosed, args))
        found = _ATOMS[op, args] = Atom(op, args, text, low, high)
    return found.as_dim()


def symbol(name: str) -> Expr:
    """The dim with this name, wherever it occurs. A formula spells an odd name `dim("name")`."""
    if (found := _ATOMS.get(name)) is None:
        text = name if _is_plain(name) else f"dim({_literal(name)})"
        found = _ATOMS[name] = Atom("symbol", (), text, 0, math.inf)
        found.label = name
    return found.as_dim()


def axis_symbol(value: str, axis: int) -> Expr:
    """The dim of one axis of an input, for which the model has no name."""
    if (found := _ATOMS.get((value, axis))) is None:
        found = _ATOMS[value, axis] = Atom("symbol", (), f"dim({_literal(value)}, {axis})", 0, math.inf)
    return found.as_dim()


def _is_plain(name: str) -> bool:
    """Whether Python reads the name as a variable with just this spelling."""
    if not name.isidentifier() or iskeyword(name) or name in _FUNCTIONS:
        return False
    if name.isascii():
        return True
    from unicodedata import is_normalized

    return is_normalized("NFKC", name)


def _literal(text: str) -> str:
    spelled = repr(text)
    return spelled if '"' in text else f'"{spelled[1:-1]}"'


def fresh_symbol(label: str | None = None, is_lasting: bool = False) -> Expr:
    """A dim that equals only itself. `label` is a name for it that says nothing about other dims.

    One that `is_lasting` counts as older than every mark, and so outlives the subgraph in which it is made.
    """
    serial = next(_SERIALS)
    made = Atom("symbol", (), f"?{serial:012}", 0, math.inf)
    made.serial, made.label, made.is_anonymous = 1 if is_lasting else serial, label, True
    return made.as_dim()


def varying_symbol(name: str | None = None, least: KnownDim = 0, most: KnownDim | None = None) -> Expr:
    """A dim that differs from run to run, even at the same sizes of the inputs."""
    serial = next(_SERIALS)
    low = max(least.low if isinstance(least, Expr) else least, 0)
    high = math.inf if most is None else max(most.high if isinstance(most, Expr) else most, low)
    made = Atom("symbol", (), name or f"?{serial:012}", low, high)
    made.serial, made.label, made.is_anonymous = serial, name, name is None
    made.varies, made.cap = True, most
    return made.as_dim()


def next_serial() -> int:
    """A mark in time: symbols made from now on have a higher serial."""
    return next(_SERIALS)


def sum_of(a: Terms, b: Terms, scale: int = 1) -> Terms:
    """`a + scale * b`"""
    total = dict(a)
    for monomial, factor in b.items():
        total[monomial] = total.get(monomial, 0) + scale * factor
    return total


def product_of(a: Terms, b: Terms) -> Terms:
    product: Terms = {}
    for left, x in a.items():
        for right, y in b.items():
            monomial = tuple(sorted(left + right, key=_TEXT)) if left and right else left or right
            product[monomial] = product.get(monomial, 0) + x * y
    return product


def exact_quotient(dividend: Terms, divisor: Terms) -> Terms | None:
    """The polynomial that gives `dividend` when multiplied by `divisor`, if there is one."""
    lead = min(divisor, key=_order)
    quotient: Terms = {}
    while dividend and len(quotient) < MAX_DIM_SIZE:
        top = min(dividend, key=_order)
        rest = list(top)
        for each in lead:
            if each not in rest:
                return None
            rest.remove(each)
        factor, remainder = divmod(dividend[top], divisor[lead])
        if remainder:
            return None
        quotient[tuple(rest)] = factor
        left = sum_of(dividend, product_of({tuple(rest): factor}, divisor), -1)
        dividend = {monomial: factor for monomial, factor in left.items() if factor}
    return None if dividend else quotient


def _order(monomial: Monomial) -> tuple[int, list[str]]:
    return -len(monomial), [each.text for each in monomial]


def _enclosed(dim: KnownDim) -> str:
    plain = dim.atom is not None and dim.atom.op.isalpha() if isinstance(dim, Expr) else dim >= 0
    return str(dim) if plain else f"({dim})"


def _shortest(terms: Terms) -> str:
    """A long sum is written as the product that it is, such as that of a height and a width."""
    text = _render(terms)
    if len(text) <= _SHORT_TEXT or len(terms) < 2 or len(factors := _factors(terms)) < 2:
        return text
    factors.sort(key=len)
    whole: Terms = reduce(product_of, [each for each in factors if len(each) == 1], terms_of(1))
    parts = [f"({_render(each)})" for each in factors if len(each) > 1]
    if whole != terms_of(1):
        parts.insert(0, _render(whole, is_factor=True))
    return min(text, "*".join(parts), key=len)


def _factors(terms: Terms) -> list[Terms]:
    """Polynomials with this product. It is split where the terms with one atom have a factor in common."""
    for atom in sorted({each for monomial in terms for each in monomial}, key=_TEXT):
        others = min((tuple([each for each in m if each is not atom]) for m in terms), key=_order)
        part = {
            (atom,) * m.count(atom): factor
            for m, factor in terms.items()
            if tuple([each for each in m if each is not atom]) == others
        }
        common = math.gcd(*part.values()) * (1 if part[min(part, key=_order)] > 0 else -1)
        part = {monomial: factor // common for monomial, factor in part.items()}
        if any(part) and (rest := exact_quotient(terms, part)) is not None:
            return [part, *_factors(rest)]
    return [terms]


def _render(terms: Terms, is_factor: bool = False) -> str:
    text = ""
    for monomial in sorted(terms, key=lambda m: (terms[m] < 0, _order(m))):
        factor = terms[monomial]
        alone = len(monomial) == 1 and abs(factor) == 1 and (factor > 0 or bool(text)) and not is_factor
        parts = [each.text if alone or each.op.isalpha() else f"({each.text})" for each in monomial]
        if abs(factor) != 1 or not parts:
            parts.insert(0, str(abs(factor)))
        sign = (" - " if factor < 0 else " + ") if text else "-" * (factor < 0)
        text += sign + "*".join(parts)
    return text
