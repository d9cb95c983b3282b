"""From the many conditions that nodes demand to the few that say the same."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce
from itertools import product

from onnxdefs.shape_inference.demands import Conditions, Origin, without
from onnxdefs.shape_inference.solver.neighbours import Neighbours
from onnxdefs.shape_inference.solver.plain_conditions import described
from onnxdefs.shape_inference.solver.sweep import SizeSet, is_impossible, period_of, solve
from onnxdefs.values import dims
from onnxdefs.values.conditions import (
    Comparison,
    Condition,
    Junction,
    all_of,
    any_of,
    compared,
    comparisons_in,
    joined,
    negation,
    parts_of,
)
from onnxdefs.values.polynomials import Atom, KnownDim, from_terms
from onnxdefs.values.substitution import Substitution, mentioned, symbols_of

_MOST_ROUNDS = 8
_MOST_CLASSES = 1024


class Contradiction(Exception):
    """No sizes meet all the conditions. The last of these is the one that leaves none."""

    def __init__(self, conditions: Conditions) -> None:
        self.conditions = conditions


class System:
    """Conditions that must all hold, for sizes from `least` up. Raises Contradiction if they cannot.

    Those on one symbol are solved exactly. What that shows then simplifies those on several.
    """

    def __init__(self, conditions: Mapping[Condition, Origin], least: int = 1) -> None:
        self.least = least
        self.lone: dict[Atom, Conditions] = {}
        self.joint: Conditions = {}
        self.aliases: Conditions = {}
        """Equations such as `a == b`. The other conditions no longer mention one side."""
        symbols = mentioned(Junction("and", tuple(conditions)))
        within = Substitution({symbol: dims.add(symbol.as_dim(), least) for symbol in symbols})
        for condition, origin in conditions.items():
            if (pruned := _pruned(condition, within)) is False:
                raise Contradiction({condition: origin})
            self._add(pruned, origin)
        for _ in range(_MOST_ROUNDS):
            narrowed, before, self.joint = self._narrowed(), self.joint, {}
            for condition, origin in narrowed.items():
                self._add(condition, origin)
            if narrowed == before:
                break

    def _add(self, whole: Condition, origin: Origin) -> None:
        for condition in parts_of(whole, "and"):
            if condition is False:
                raise Contradiction({False: origin})
            if symbols := mentioned(condition):
                group = self.joint if symbols[1:] else self.lone.setdefault(symbols[0], {})
                group.setdefault(condition, origin)

    def sizes(self, symbol: Atom) -> SizeSet | None:
        group = self.lone.get(symbol, {})
        if is_impossible(all_of(group), symbol, self.least):
            raise Contradiction(_enough(group, False, symbol, self.least))
        return solve(all_of(group), symbol)

    def _narrowed(self) -> Conditions:
        """The joint conditions, in the light of the others, and what they imply for single symbols."""
        self._eliminate()
        symbols = {*self.lone, *(symbol for condition in self.joint for symbol in mentioned(condition))}
        ranges = {symbol: self._range(symbol) for symbol in sorted(symbols, key=lambda each: each.text)}
        fixed = Substitution({symbol: size for symbol, size in ranges.items() if isinstance(size, int)})
        within, narrowed = Substitution(ranges), Conditions()
        for condition, origin in self.joint.items():
            pruned = _pruned(fixed.condition(condition), within)
            if pruned is False:
                causes = {c: o for s in mentioned(condition) for c, o in self.lone.get(s, {}).items()}
                raise Contradiction(causes | {condition: origin})
            for part in self._by_remainders(pruned):
                narrowed.setdefault(part, origin)
        return narrowed

    def _eliminate(self) -> None:
        """Use each equation of two symbols to remove the later one from all other conditions."""
        while found := list(filter(_is_alias, self.joint)):
            renaming = self._renaming(found)
            affected = {
                c: o for symbol in renaming for c, o in self.lone.pop(symbol, {}).items()
            } | self.joint
            self.joint = {}
            for condition, origin in affected.items():
                if (renamed := renaming.condition(condition)) is False:
                    symbols = set(mentioned(condition))
                    causes = {c: o for c, o in self.aliases.items() if not symbols.isdisjoint(mentioned(c))}
                    raise Contradiction(causes | {condition: origin})
                self._add(renamed, origin)

    def _renaming(self, aliases: Sequence[Condition]) -> Substitution:
        """Each symbol of the equations becomes the first of those that it equals."""
        earlier: dict[Atom, Atom] = {}

        def first(symbol: Atom) -> Atom:
            while symbol in earlier:
                symbol = earlier[symbol]
            return symbol

        for alias in aliases:
            kept, removed = sorted(map(first, mentioned(alias)), key=lambda each: each.text)
            if kept is not removed:
                earlier[removed] = kept
                self.aliases[compared(kept.as_dim(), "==", removed.as_dim())] = self.joint[alias]
        return Substitution({symbol: first(symbol).as_dim() for symbol in earlier})

    def _range(self, symbol: Atom) -> KnownDim:
        """A formula that takes every size that the symbol may have, as the symbol runs from 0 up."""
        sizes = self.sizes(symbol)
        low = sizes and sizes.first_from(self.least)
        if sizes is None or low is None:
            return dims.add(symbol.as_dim(), self.least)
        high, rising = sizes.last_to(math.inf) or 0, dims.add(symbol.as_dim(), low)
        return rising if math.isinf(high) else dims.extreme("min", rising, int(high))

    def _by_remainders(self, condition: Condition) -> Iterator[Condition]:
        """Try each combination of remainders: `h*w == 4*(h // 2)*(w // 2)` needs both to be even."""
        symbols = mentioned(condition)
        periods = [period_of(condition, symbol) for symbol in symbols]
        if len(symbols) < 2 or not 1 < math.prod(periods) <= _MOST_CLASSES:
            yield condition
            return
        verdicts = {}
        for firsts in product(*map(self._firsts, symbols, periods)):
            lines = zip(symbols, periods, firsts, strict=True)
            each = Substitution({s: dims.add(dims.multiply(s.as_dim(), p), first) for s, p, first in lines})
            verdicts[firsts] = each.condition(condition)
        possible = [firsts for firsts, verdict in verdicts.items() if verdict is not False]
        allowed = [sorted({firsts[index] for firsts in possible}) for index in range(len(symbols))]
        for symbol, period, kept in zip(symbols, periods, allowed, strict=True):
            if len(kept) < len(self._firsts(symbol, period)):
                yield any_of(compared(dims.modulo(symbol.as_dim(), period), "==", n % period) for n in kept)
        if any(verdicts[firsts] is not True for firsts in product(*allowed)):
            yield condition

    def _firsts(self, symbol: Atom, period: int) -> list[int]:
        """The least size that the symbol may have with each remainder."""
        if (sizes := self.sizes(symbol)) is None:
            return list(range(self.least, self.least + period))
        firsts: dict[int, int] = {}
        for start, end, _ in sizes.stretches:
            low = max(start, self.least)
            for size in range(low, int(min(end, low + math.lcm(period, sizes.period)))):
                if size % period not in firsts and sizes.has(size):
                    firsts[size % period] = size
        return list(firsts.values())

    def statements(self) -> Conditions:
        """The fewest and plainest conditions that were found to say the same, for sizes from 1 up."""
        stated = dict(self.aliases)
        for symbol, group in self.lone.items():
            stated |= _restated(group, symbol)
        sums: dict[tuple[Atom, Atom], Conditions] = {}
        rest = Conditions()
        for condition, origin in self.joint.items():
            if of_sum := _of_sum(condition):
                sums.setdefault(of_sum[0], {}).setdefault(of_sum[1], origin)
            else:
                rest[condition] = origin
        for (first, second), group in sums.items():
            back = Substitution({first: dims.add(first.as_dim(), second.as_dim())})
            stated |= {back.condition(each): origin for each, origin in _restated(group, first).items()}
        whole: Conditions = {each: origin for each, origin in (stated | rest).items() if each is not True}
        neighbours = Neighbours(whole)
        for condition in reversed([each for each in rest if each not in stated]):
            if any(other in whole and _implies(other, condition) for other in neighbours.of(condition)):
                del whole[condition]
        return {each: origin for each, origin in whole.items() if not _is_looser(each, neighbours)}

    def understated(self, stated: Conditions) -> Iterator[tuple[Atom, Origin]]:
        """Each symbol for which the statements allow more sizes than the conditions do, to be brief."""
        on = Neighbours(stated).on
        for symbol, group in self.lone.items():
            said = [each for each in on.get(symbol, ()) if mentioned(each) == [symbol]]
            extra = solve(all_of((*said, negation(all_of(group)))), symbol)
            if extra and extra.first_from(1) and len(said) == len(on.get(symbol, ())):
                yield symbol, [*group.values()][-1]


def contradiction_in(conditions: Conditions, least: int = 1) -> Conditions | None:
    """Conditions that no sizes from `least` up meet together. Without the last, some do."""
    try:
        System(conditions, least)
    except Contradiction as found:
        return found.conditions
    return None


def _is_looser(condition: Condition, neighbours: Neighbours) -> bool:
    """Whether a bound on one symbol follows from one on several, as `a <= 7` does from `a + b <= 8`."""
    if len(mentioned(condition)) != 1:
        return False
    for other in neighbours.of(condition):
        if len(symbols := mentioned(other)) > 1:
            within = Substitution({symbol: dims.add(symbol.as_dim(), 1) for symbol in symbols})
            if _is_case_of(within.condition(other), within.condition(condition)):
                return True
    return False


def _restated(group: Conditions, symbol: Atom) -> Conditions:
    """Conditions on one symbol in plain terms, each with the node at which it first follows."""
    if (sizes := solve(all_of(group), symbol)) is None:
        solvable = {each: origin for each, origin in group.items() if solve(each, symbol)}
        return group if solvable == group else _restated(solvable, symbol) | without(group, solvable)
    return {part: [*_enough(group, part, symbol, 1).values()][-1] for part in described(sizes, symbol)}


def _enough(group: Conditions, conclusion: Condition, symbol: Atom, least: int) -> Conditions:
    """The fewest conditions from the start of the group from which the conclusion follows."""
    premises, denial = list(group), negation(conclusion)

    def suffice(last: int) -> bool:
        return is_impossible(all_of((denial, *premises[: last + 1])), symbol, least)

    count = 1 + bisect_left(range(len(premises)), True, key=suffice)
    return {each: group[each] for each in premises[:count]}


def _is_alias(condition: Condition) -> bool:
    if not (isinstance(condition, Comparison) and len(symbols := mentioned(condition)) == 2):
        return False
    return condition == compared(symbols[0].as_dim(), "==", symbols[1].as_dim())


def _pruned(condition: Condition, within: Substitution) -> Condition:
    """The condition without the comparisons that the ranges decide, and without factors above 0."""
    if isinstance(condition, Junction):
        return joined(condition.word, (_pruned(part, within) for part in condition.parts))
    if not isinstance(condition, Comparison):
        return condition
    if type(verdict := within.condition(condition)) is bool:
        return verdict
    terms = condition.gap.terms
    for factor in reduce(set.intersection, map(set, terms)):
        if within.condition(compared(factor.as_dim(), ">=", 1)) is True:
            terms = {_less_one(monomial, factor): number for monomial, number in terms.items()}
    return compared(from_terms(terms), condition.relation, 0)


def _less_one(monomial: tuple[Atom, ...], factor: Atom) -> tuple[Atom, ...]:
    at = monomial.index(factor)
    return monomial[:at] + monomial[at + 1 :]


def _of_sum(condition: Condition) -> tuple[tuple[Atom, Atom], Condition] | None:
    """Two symbols, if the condition is one on their sum, and the condition with the first for that sum."""
    if len(symbols := mentioned(condition)) != 2:
        return None
    first, second = symbols
    changed = Substitution({first: dims.subtract(first.as_dim(), second.as_dim())}).condition(condition)
    is_of_sum = all(symbols_of(each.gap) == {first} for each in comparisons_in(changed))
    return ((first, second), changed) if is_of_sum and changed is not True else None


def _implies(premise: Condition, conclusion: Condition) -> bool:
    """Whether each case of the premise can be seen to be a case of the conclusion."""
    return all(
        any(_is_case_of(case, other) for other in parts_of(conclusion, "or"))
        for case in parts_of(premise, "or")
    )


def _is_case_of(case: Condition, other: Condition) -> bool:
    if not (isinstance(case, Comparison) and isinstance(other, Comparison)) or case.relation == "!=":
        return case == other
    if case.relation == ">=":
        return other.relation == ">=" and compared(other.gap, ">=", case.gap) is True
    zeros = case.gap, dims.subtract(0, case.gap)
    return any(compared(other.gap, other.relation, zero) is True for zero in zeros)
