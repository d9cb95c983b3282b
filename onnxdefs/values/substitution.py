"""The symbols in a dim, and the dim that results when they are replaced."""

from __future__ import annotations

from collections.abc import Mapping
from functools import reduce

from onnxdefs.values import dims
from onnxdefs.values.polynomials import Atom, Expr, KnownDim


def symbols_in(dim: KnownDim) -> set[Expr]:
    found: set[Expr] = set()
    for atom in {atom for monomial in dim.terms for atom in monomial} if isinstance(dim, Expr) else ():
        found.update(*([{atom.as_dim()}] if atom.op == "symbol" else map(symbols_in, atom.args)))
    return found


def substituted(dim: KnownDim, meanings: Mapping[Expr, KnownDim]) -> KnownDim:
    """The dim with other dims for some of its symbols. Raises ZeroDivisionError, or TooLarge."""
    if not isinstance(dim, Expr):
        return dim
    total: KnownDim = 0
    for monomial, factor in dim.terms.items():
        term: KnownDim = factor
        for atom in monomial:
            term = dims.multiply(term, _atom(atom, meanings))
        total = dims.add(total, term)
    return total


def _atom(atom: Atom, meanings: Mapping[Expr, KnownDim]) -> KnownDim:
    if atom.op == "symbol":
        return meanings.get(atom.as_dim(), atom.as_dim())
    return reduce(lambda a, b: _applied(atom.op, a, b), [substituted(arg, meanings) for arg in atom.args])


def _applied(op: str, a: KnownDim, b: KnownDim) -> KnownDim:
    if op in ("min", "max"):
        return dims.extreme(op, a, b)
    if op != "broadcast":
        return dims.floor_divide(a, b) if op == "//" else dims.modulo(a, b)
    if isinstance(a, Expr) and isinstance(b, Expr):
        return dims.broadcast(a, b)
    return b if a == 1 or (isinstance(a, Expr) and b != 1) else a
