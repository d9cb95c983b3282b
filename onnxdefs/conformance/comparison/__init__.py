"""Running two models on the same inputs, as their users would. It needs the extra `run`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

import numpy as np

from onnxdefs.conformance.comparison.branches import IfBranch
from onnxdefs.conformance.comparison.contenders import ComparisonError, Contender, aligned
from onnxdefs.conformance.comparison.differences import CONSTANT, Deviation, OutputWatch, Tolerance
from onnxdefs.conformance.comparison.feeds import read_feeds
from onnxdefs.conformance.comparison.parting import Parting, Rounding, parting, roundings
from onnxdefs.conformance.comparison.samples import Sample, Sampler
from onnxdefs.conformance.comparison.sides import Side
from onnxdefs.conformance.comparison.sizes import fixed_by
from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.registry import Registry
from onnxdefs.running import ONNXRUNTIME, REFERENCE, Feeds, Outcome, Pool
from onnxdefs.shape_inference.bindings import Dims, Shapes
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.values.elements import ElementType

__all__ = ["ComparisonError", "ComparisonReport", "ComparisonWishes", "Contender", "compare"]

_TOLERANCE, _HALF_TOLERANCE = 1e-3, 1e-2
_HALVES = (ElementType.FLOAT16, ElementType.BFLOAT16)

InputShapes = Mapping[str, tuple[int, ...]]


class ComparisonWishes(NamedTuple):
    inputs: str | None
    """An .npz file. Without one, the inputs are made up."""
    dims: Dims
    shapes: Shapes
    tolerance: float | None


@dataclass
class ComparisonReport:
    """It ends with the first run in which they differ."""

    names: tuple[str, str]
    backends: tuple[str, str]
    by_body: Sequence[str]
    """The operators that ran by their bodies."""
    roundings: Sequence[Rounding]
    runs: list[InputShapes] = field(default_factory=list)
    integers: dict[str, tuple[int, int]] = field(default_factory=dict)
    """The least and the greatest value that each input of integers was given."""
    branches: dict[IfBranch, bool] = field(default_factory=dict)
    """Whether each was taken."""
    largest: Deviation = Deviation("")  # noqa: RUF009
    failure: Outcome | None = None
    """Of the second model, on inputs on which the first runs."""
    refuses_extremes: bool = False
    parting: Parting | None = None
    blames_optimizer: bool = False
    doubts: dict[str, str] = field(default_factory=dict)
    """Why an output says little."""
    is_conclusive: bool = True

    @property
    def differs(self) -> bool:
        return self.failure is not None or not self.largest.is_allowed


def compare(
    first: Contender, second: Contender, registry: Registry, wishes: ComparisonWishes
) -> ComparisonReport:
    """Raises ComparisonError, BindingError or BackendError.

    A model is often converted because a runtime does not run it, so the first may fall back on others.
    """
    second = aligned(second, first)
    given = read_feeds(wishes.inputs, first.model.graph) if wishes.inputs else None
    if given is None:
        wishes = wishes._replace(shapes=fixed_by(second.model.graph, first.model.graph, wishes.shapes))
    errors = []
    with closing(Side(second, second.backend, registry)) as theirs:
        for backend in dict.fromkeys((first.backend, ONNXRUNTIME, REFERENCE)):
            try:
                with closing(Side(first, backend, registry)) as ours:
                    return _Trial(ours, theirs, wishes, given).run()
            except ComparisonError as error:
                errors.append(error)
    raise errors[0]


class _Trial:
    def __init__(self, first: Side, second: Side, wishes: ComparisonWishes, given: Feeds | None) -> None:
        self._sides, self._given, self._watch = (first, second), given, OutputWatch()
        self._sampler = Sampler(first, wishes.dims, wishes.shapes)
        models = [BoundModel(side.model, side.registry) for side in self._sides]
        self._has_halves = any(map(_computes_in_halves, models))
        usual = _HALF_TOLERANCE if self._has_halves else _TOLERANCE
        shares = (usual, 0.0) if wishes.tolerance is None else (wishes.tolerance, wishes.tolerance)
        self._tolerance = Tolerance(*shares)
        self._found = ComparisonReport(
            (first.name, second.name),
            (str(first.runner.backend), str(second.runner.backend)),
            sorted({*first.by_body, *second.by_body}),
            roundings(*models),
        )

    def run(self) -> ComparisonReport:
        found = self._found
        for sample in self._samples():
            self._hold(sample)
            if found.differs:
                self._explain(sample)
                return found
        found.branches = {each: self._sampler.taken[each] > 0 for each in self._sampler.branches}
        found.doubts = self._doubts()
        found.is_conclusive = len(found.doubts) < len(self._sides[0].model.graph.output)
        return found

    def _samples(self) -> Iterator[Sample]:
        first = self._sides[0]
        if (feeds := self._given) is not None:
            outcome, values = first.run(feeds)
            if not outcome.ran:
                raise ComparisonError(f"{first.runner.backend} cannot run {first.name}: {outcome.error}")
            self._sampler.taken.update(self._sampler.taken_by(feeds))
            yield Sample(feeds, values)
            return
        yield from self._sampler.samples(has_wide_floats=not self._has_halves)
        doubts = self._doubts()
        if len(doubts) == len(first.model.graph.output) and CONSTANT in doubts.values():
            yield from self._sampler.rousing()

    def _hold(self, sample: Sample) -> None:
        found, (outcome, values) = self._found, self._sides[1].run(sample.feeds)
        if not outcome.ran and sample.is_extreme:
            found.refuses_extremes = True
            return
        found.runs.append(
            shapes := {name: np.shape(np.asarray(value)) for name, value in sample.feeds.items()}
        )
        for name, value in sample.feeds.items():
            if isinstance(value, np.ndarray) and value.dtype.kind in "iu" and value.size:
                ends = [int(value.min()), int(value.max()), *found.integers.get(name, ())]
                found.integers[name] = min(ends), max(ends)
        if not outcome.ran:
            found.failure = outcome
            return
        telling = [
            name for name, value in sample.values.items() if self._watch.note(name, value, str(shapes))
        ]
        differences = self._differences(sample.values, values, telling)
        found.largest = max(chain([found.largest], differences), key=lambda each: each.gravity)

    def _differences(
        self, first: Mapping[str, object], second: Mapping[str, object], names: Sequence[str]
    ) -> list[Deviation]:
        is_lenient = "opencv" in self._found.backends
        return [self._tolerance.difference(name, first[name], second[name], is_lenient) for name in names]

    def _doubts(self) -> dict[str, str]:
        runs = self._found.runs
        has_several = len(runs) > 1 and any(runs)
        doubts = (
            (info.name, self._watch.doubt(info.name, has_several))
            for info in self._sides[0].model.graph.output
        )
        return {name: doubt for name, doubt in doubts if doubt}

    def _explain(self, sample: Sample) -> None:
        found = self._found
        found.blames_optimizer = "onnxruntime" in found.backends and self._agree_unoptimized(sample.feeds)
        if not found.failure:
            taken = self._sampler.taken_by(sample.feeds)
            found.parting = parting(self._sides, sample.feeds, taken, found.largest, self._tolerance.shares)

    def _agree_unoptimized(self, feeds: Feeds) -> bool:
        with Pool(self._sides[0].runner.seconds) as pool:
            runners = (pool.runner(side.runner.backend._replace(optimizer=False)) for side in self._sides)
            answers = [
                side.variant(side.model, each)(feeds).values
                for side, each in zip(self._sides, runners, strict=True)
            ]
        first, second = answers
        return all(answers) and all(each.is_allowed for each in self._differences(first, second, list(first)))


def _computes_in_halves(model: BoundModel) -> bool:
    """Their rounding shows in every output after them, even in one that is cast back to float."""
    walk = walk_model(model, Findings())
    return any(
        known and known.dtype in _HALVES
        for block, values in walk.places.values()
        for node in block.nodes
        if any(node.inputs)
        for known in values.of(node.outputs)
    )
