"""Finding sizes that meet the conditions: any at all, or the nearest to those that someone wants."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from onnxdefs.shape_inference.solver.neighbours import Neighbours
from onnxdefs.shape_inference.solver.sweep import solve
from onnxdefs.values.conditions import Condition, all_of
from onnxdefs.values.polynomials import Atom, KnownDim
from onnxdefs.values.substitution import Substitution, Valuation, mentioned

_SPARE_MOVES = 32


def nearest(
    conditions: Sequence[Condition], wanted: Mapping[Atom, int], free: Collection[Atom] = ()
) -> dict[Atom, int] | None:
    """Sizes near the wanted ones that meet the conditions, if any are found. `free` symbols move first.

    Each move mends the first broken condition and keeps those that held.
    """

    def best(moves: Iterable[dict[Atom, int]]) -> dict[Atom, int] | None:
        found = []
        for move in moves:
            if all(symbol in free for symbol in move):
                return move
            found.append(move)
        return min(found, key=distance, default=None)

    def distance(move: Mapping[Atom, int]) -> int:
        return sum(abs(size - wanted[symbol]) for symbol, size in move.items() if symbol not in free)

    sizes, on = dict(wanted), Neighbours(conditions).on
    point = Valuation(sizes)
    broken = dict.fromkeys(each for each in conditions if not point.meets(each))
    for _ in range(len(broken) + _SPARE_MOVES):
        if not broken:
            return sizes
        del broken[first := next(iter(broken))]
        if not (move := best(_moves(first, on, (), sizes)) or best(_moves(first, on, broken, sizes))):
            return None
        sizes |= move
        point = Valuation(sizes)
        for each in (each for symbol in move for each in on[symbol]):
            if point.meets(each):
                broken.pop(each, None)
            else:
                broken[each] = None
    return None


def _moves(
    broken: Condition,
    on: Mapping[Atom, Sequence[Condition]],
    waived: Collection[Condition],
    sizes: Mapping[Atom, int],
) -> Iterator[dict[Atom, int]]:
    """New sizes for one symbol of the broken condition, or one size for all: a square image stays square."""
    symbols = sorted(mentioned(broken), key=lambda symbol: len(on[symbol]))
    for moved in [[symbol] for symbol in symbols] + [symbols] * (len(symbols) > 1):
        values: dict[Atom, KnownDim] = {**sizes, **dict.fromkeys(moved, moved[0].as_dim())}
        touched = all_of(each for symbol in moved for each in on[symbol] if each not in waived)
        found = solve(Substitution(values).condition(touched), moved[0])
        if found and (size := found.nearest(sizes[moved[0]], 1)) is not None:
            yield dict.fromkeys(moved, size)
