"""Finding sizes that meet the conditions: any at all, or the nearest to those that someone wants."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence

from onnxdefs.shape_inference.sizes.sweep import solve
from onnxdefs.values.conditions import Condition, all_of
from onnxdefs.values.polynomials import Atom, KnownDim
from onnxdefs.values.substitution import Point, Substitution, mentioned

_MOST_MOVES = 32


def nearest(
    conditions: Sequence[Condition], wanted: Mapping[Atom, int], free: Collection[Atom] = ()
) -> dict[Atom, int] | None:
    """Sizes near the wanted ones that meet the conditions, if any are found. `free` symbols move first.

    Each move mends the first broken condition and keeps those that held.
    """

    def distance(move: Mapping[Atom, int]) -> int:
        return sum(abs(size - wanted[symbol]) for symbol, size in move.items() if symbol not in free)

    sizes = dict(wanted)
    for _ in range(_MOST_MOVES):
        point = Point(sizes)
        broken = [each for each in conditions if not point.meets(each)]
        if not broken:
            return sizes
        kept = [each for each in conditions if each not in broken[1:]]
        moves = list(_moves(broken[0], conditions, sizes)) or list(_moves(broken[0], kept, sizes))
        if not moves:
            return None
        sizes |= min(moves, key=distance)
    return None


def _moves(
    broken: Condition, conditions: Sequence[Condition], sizes: Mapping[Atom, int]
) -> Iterator[dict[Atom, int]]:
    """New sizes for one symbol of the broken condition, or one size for all: a square image stays square."""
    symbols = mentioned(broken)
    for moved in [[symbol] for symbol in symbols] + [symbols] * (len(symbols) > 1):
        values: dict[Atom, KnownDim] = {**sizes, **dict.fromkeys(moved, moved[0].as_dim())}
        touched = all_of(each for each in conditions if not set(moved).isdisjoint(mentioned(each)))
        found = solve(Substitution(values).condition(touched), moved[0])
        if found and (size := found.nearest(sizes[moved[0]], 1)) is not None:
            yield dict.fromkeys(moved, size)
