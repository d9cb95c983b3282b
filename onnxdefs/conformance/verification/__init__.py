"""Running a model and its conversion on the same inputs. It needs the extra `run`."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from onnxdefs.conformance.verification.feeds import VerificationError, input_types, sample_feeds
from onnxdefs.conformance.verification.sessions import run_both
from onnxdefs.model.findings import Findings
from onnxdefs.model.reading import BoundModel
from onnxdefs.proto import ModelProto
from onnxdefs.proto.attributes import make_attribute
from onnxdefs.proto.files import FilePath, copy_of
from onnxdefs.registry import Registry
from onnxdefs.shape_inference.bindings import Dims, Shapes
from onnxdefs.shape_inference.models import walk_model
from onnxdefs.values.elements import ElementType

__all__ = ["Verdict", "VerificationError", "verify"]

# Relative to the largest magnitude in an output.
_TOLERANCE, _HALF_TOLERANCE = 1e-3, 1e-2
_HALVES = (ElementType.FLOAT16, ElementType.BFLOAT16)


class Verdict(NamedTuple):
    """The output that differs most for its tolerance."""

    output: str
    difference: float
    allowed: float
    shapes: Mapping[str, tuple[int, ...]]
    """Those of the inputs."""
    engine: str
    """What ran the original model."""

    @property
    def agrees(self) -> bool:
        return self.difference <= self.allowed


class _Shares(NamedTuple):
    """How much of its largest value an output may differ by."""

    floats: float
    integers: float


def verify(
    original: ModelProto,
    converted: ModelProto,
    path: FilePath,
    registry: Registry,
    dims: Dims | None = None,
    shapes: Shapes | None = None,
    tolerance: float | None = None,
) -> Verdict:
    """Both models keep their external data beside `path`. Raises VerificationError."""
    types = input_types(converted, registry, dims or {}, shapes or {})
    samples = [feeds for each in types for feeds in sample_feeds(each)]
    runs = run_both(_seeded(original, registry), _seeded(converted, registry), path, samples)
    used = {name: np.shape(value) for name, value in samples[runs.sample].items()}
    usual = _HALF_TOLERANCE if _computes_in_halves(converted, registry) else _TOLERANCE
    shares = _Shares(usual, 0.0) if tolerance is None else _Shares(tolerance, tolerance)
    verdicts = [
        Verdict(info.name, difference, allowed, used, runs.engine)
        for info, before, after in zip(original.graph.output, runs.before, runs.after, strict=True)
        for difference, allowed in _differences(before, after, shares)
    ]
    nothing = Verdict("", 0.0, 0.0, used, runs.engine)
    return max(verdicts, key=lambda each: (not each.agrees, each.difference), default=nothing)


def _computes_in_halves(model: ModelProto, registry: Registry) -> bool:
    """Their rounding shows in every output after them, even in one that is cast back to float."""
    walk = walk_model(BoundModel(model, registry), Findings())
    return any(
        known and known.dtype in _HALVES
        for block, values in walk.places.values()
        for node in block.nodes
        if any(node.inputs)
        for known in values.of(node.outputs)
    )


def _seeded(model: ModelProto, registry: Registry) -> ModelProto:
    """A copy whose random operators draw the same numbers in each run."""
    copy = BoundModel(copy_of(model), registry)
    for _, node in copy.walk():
        if node.schema and node.schema.non_deterministic and "seed" not in node.form.attributes:
            formal = node.schema.attributes.get("seed")
            node.proto.attribute.extend([make_attribute("seed", formal.type, 1)] if formal else [])
    return copy.proto


def _differences(before: object, after: object, shares: _Shares) -> Iterator[tuple[float, float]]:
    """For each tensor in an output, the largest difference and what is allowed."""
    if isinstance(before, dict) and isinstance(after, dict) and before.keys() == after.keys():
        before, after = list(before.values()), [after[key] for key in before]
    if isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for pair in zip(before, after, strict=True):
            yield from _differences(*pair, shares)
        return
    old, new = np.asarray(before), np.asarray(after)
    if old.shape != new.shape or old.dtype.kind not in "fiub" or old.dtype != new.dtype:
        yield 0.0 if np.array_equal(old, new) else math.inf, 0.0
        return
    tolerance = shares.floats if old.dtype.kind == "f" else shares.integers
    differs = (old != new) & ((old == old) | (new == new))
    # Integers are subtracted as Python's, which neither wrap nor round.
    wide = float if old.dtype.kind == "f" else object
    gaps = np.abs(old[differs].astype(wide) - new[differs].astype(wide)).astype(float)
    scale = np.abs(old[np.isfinite(old)].astype(float)).max(initial=0.0)
    yield float(np.nan_to_num(gaps, nan=math.inf, posinf=math.inf).max(initial=0.0)), tolerance * float(scale)
