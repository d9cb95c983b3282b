"""Made-up inputs on which the first model runs, and which reach as much of it as they can."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, cycle, islice, product
from typing import NamedTuple

import numpy as np

from onnxdefs.conformance.comparison.branches import (
    TRACE,
    Decision,
    IfBranch,
    branches_in,
    decision_for,
    entered,
    traced,
)
from onnxdefs.conformance.comparison.contenders import ComparisonError
from onnxdefs.conformance.comparison.differences import share_of_nan
from onnxdefs.conformance.comparison.feeds import Maker, Style
from onnxdefs.conformance.comparison.integers import Spans, integer_spans, narrowed
from onnxdefs.conformance.comparison.sides import Side
from onnxdefs.conformance.comparison.sizes import USUAL_SIZES, Sizes, sizes_near
from onnxdefs.model.names import nodes_within
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto
from onnxdefs.running import Feeds
from onnxdefs.shape_inference.bindings import Dims, Shapes

_POSITIVE = 0.5, 1
# Where the first style gives an error or NaN, the next is tried.
_PLAIN = [Style((-1, 1), "usual"), Style(_POSITIVE, "usual")]
_PLAIN += [
    Style(floats, span) for floats, span in (((-1, 1), (0, 1)), (_POSITIVE, (1, 1)), ((-1, 1), (0, 0)))
]
_WIDE_FLOATS, _EXTREME_INTEGERS = Style((-10, 10), "usual"), Style((-1, 1), "extreme")
_ROUSING = [Style((0, 255), "usual"), Style((-1e4, 1e4), "usual")]
_PLAIN_RUNS, _RUNS_OF_A_BRANCH, _MOST_TRIES, _LARGEST_THRESHOLD = 6, 3, 16, 1 << 16
_WORDS = ("one", "two words", "Three")


class Sample(NamedTuple):
    feeds: Feeds
    values: Mapping[str, object]
    """What the first model gives."""
    is_extreme: bool = False
    """Whether it has integers, such as negative indices, that an equal model may refuse."""


class Sampler:
    def __init__(self, side: Side, dims: Dims, shapes: Shapes) -> None:
        self._side, self._given = side, (side.registry, dims, shapes)
        self._words = _words_of(side.model)
        self._makers: list[Maker] = []
        self._narrowed: dict[str, Spans] = {}
        self._errors: list[str] = []
        self.branches = list(branches_in(side.model.graph))
        self.taken: Counter[IfBranch] = Counter()
        self._traced = side.variant(traced(side.model)) if self.branches else None

    def samples(self, has_wide_floats: bool) -> Iterator[Sample]:
        """Raises ComparisonError if the model runs on none."""
        fed, seeds = [], iter(range(_PLAIN_RUNS))
        for sizes in sizes_near(USUAL_SIZES, self._side.model, *self._given):
            maker = self._maker(sizes, self._side.model)
            if sample := self._best(maker, _PLAIN, len(self._makers)):
                self._makers.append(maker)
                fed.append(sample.feeds)
                next(seeds)
                yield sample
        for maker, seed in zip(cycle(self._makers), seeds):
            if sample := self._best(maker, _PLAIN, seed):
                fed.append(sample.feeds)
                yield sample
        yield from (others := list(self._for_branches(fed)))
        if not (fed or others):
            raise ComparisonError(
                f"{self._side.runner.backend} cannot run {self._side.name} on made-up inputs: "
                f"{self._errors[0].rstrip('.')}. Give inputs with --inputs"
            )
        for maker, seed in product(self._makers[:3][-1:], range(2)):
            if has_wide_floats and (sample := self._best(maker, [_WIDE_FLOATS], seed)):
                yield sample
            if maker.spans and (sample := self._best(maker, [_EXTREME_INTEGERS], seed)):
                yield sample._replace(is_extreme=True)

    def rousing(self) -> Iterator[Sample]:
        """For a model that small numbers do not move."""
        tries = product(self._makers[:3][-1:], _ROUSING, range(2))
        return filter(None, (self._best(maker, [style], seed) for maker, style, seed in tries))

    def taken_by(self, feeds: Feeds) -> set[IfBranch]:
        trace = self._traced(feeds).values.get(TRACE, ()) if self._traced else ()
        return {self.branches[int(number)] for number in np.ravel(np.asarray(trace)) if number >= 0}

    def _maker(self, sizes: Sizes, model: ModelProto) -> Maker:
        bound = BoundModel(model, self._side.registry)
        maker = Maker(sizes.types, integer_spans(bound, sizes.bindings, dict(sizes.types)), self._words)
        tame = maker.feeds(_PLAIN[3], 0)

        def runs(name: str, number: int) -> bool:
            return self._side.run(_filled(tame, {name: number})).outcome.ran

        for name, spans in maker.spans.items():
            if name not in self._narrowed and (found := narrowed(spans, partial(runs, name))) != spans:
                self._narrowed[name] = found
        return maker._replace(spans={**maker.spans, **self._narrowed})

    def _best(self, maker: Maker, styles: Iterable[Style], seed: int) -> Sample | None:
        """NaN would hide a difference, so the run with the least of it is taken."""
        best, least = None, 2.0
        for feeds in (maker.feeds(style, seed) for style in styles):
            outcome, values = self._side.run(feeds)
            if not outcome.ran:
                self._errors.append(outcome.error)
            elif (share := share_of_nan(list(values.values()))) < least:
                best, least = Sample(feeds, values), share
            if not least:
                break
        return best

    def _for_branches(self, fed: Sequence[Feeds]) -> Iterator[Sample]:
        for feeds in fed:
            self.taken.update(self.taken_by(feeds))
        found = []
        for branch in self.branches:
            for feeds in islice(self._entering(branch), max(_RUNS_OF_A_BRANCH - self.taken[branch], 0)):
                self.taken.update(self.taken_by(feeds))
                found.append(feeds)
        answers = ((feeds, self._side.run(feeds)) for feeds in found)
        return (Sample(feeds, answer.values) for feeds, answer in answers if answer.outcome.ran)

    def _entering(self, branch: IfBranch) -> Iterator[Feeds]:
        """It tries sizes that the branch accepts, and the values and sizes that its conditions mention."""
        if branch.outer and not self.taken[branch.outer]:
            return
        decision, model = decision_for(branch, self._side.model), entered(self._side.model, branch.way)
        thresholds = [int(each) for each in decision.numbers if 1 < each < _LARGEST_THRESHOLD][:3]
        wishes = [
            *USUAL_SIZES[:3],
            *(each + step for each in thresholds for step in (1, 0)),
            *USUAL_SIZES[3:],
        ]
        for seed, sizes in enumerate(sizes_near(wishes, model, *self._given)):
            maker = self._maker(sizes, model)
            starts = (maker.feeds(style, seed) for style in (_PLAIN[0], _PLAIN[3]))
            tries = (each for start in starts for each in islice(_steered(start, decision), _MOST_TRIES))
            yield from islice((each for each in tries if branch in self.taken_by(each)), 1)


def _steered(feeds: Feeds, decision: Decision) -> Iterator[Feeds]:
    """The feeds, and then with one number throughout each deciding input."""
    yield feeds
    arrays = {
        k: v
        for k, v in feeds.items()
        if k in decision.inputs and isinstance(v, np.ndarray) and v.dtype != object
    }
    numbers = [*(each + step for each in decision.numbers for step in (0, 1, -1)), 1, 0, -1, 100, -100]
    choices = [(1, 0) if each.dtype == bool else dict.fromkeys(numbers) for each in arrays.values()]
    # Each input alone, before their combinations.
    singles = ({name: number} for name, own in zip(arrays, choices, strict=True) for number in own)
    combined = (dict(zip(arrays, each, strict=True)) for each in product(*choices)) if len(arrays) > 1 else ()
    yield from (_filled(feeds, chosen) for chosen in chain(singles, combined))


def _filled(feeds: Feeds, numbers: Mapping[str, float]) -> Feeds:
    arrays = {name: np.asarray(feeds[name]) for name in numbers}
    return {**feeds, **{k: np.full(v.shape, numbers[k]).astype(v.dtype) for k, v in arrays.items()}}


def _words_of(model: ModelProto) -> Sequence[str]:
    """Those that the model knows, such as a vocabulary, and a few that it does not."""
    lists = (each.strings for node in nodes_within(model.graph.node) for each in node.attribute)
    return [*_WORDS, *(word.decode(errors="replace") for words in lists for word in words[:1000])]
