"""The two directions across the change that a version made."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from onnxdefs.authoring.diff.differences import Difference, differences
from onnxdefs.schema import OpSchema
from onnxdefs.schema.behaviour import Direction
from onnxdefs.website.reference import Version


class Way(NamedTuple):
    source: OpSchema
    target: OpSchema | None
    """None where the opset lacks the operator."""
    start: int
    goal: int
    route: Direction
    differences: list[Difference]
    """None are listed if no node may use the target."""

    @property
    def is_up(self) -> bool:
        return self.start < self.goal


def ways(version: Version) -> Iterator[Way]:
    schema, since = version.schema, version.schema.since_version
    earlier = version.earlier[-1] if version.earlier else None
    if earlier:
        yield _way(earlier, schema, since - 1, since, schema.migration.up)
    if since > version.registry.domain(schema.domain).min_version and not schema.deprecated:
        yield _way(schema, earlier, since, since - 1, schema.migration.down)


def _way(source: OpSchema, target: OpSchema | None, start: int, goal: int, route: Direction | None) -> Way:
    found = [*differences(source, target)] if target and not target.deprecated else []
    return Way(source, target, start, goal, route or Direction(), found)
