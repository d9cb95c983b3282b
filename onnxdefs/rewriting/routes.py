"""The steps that all nodes of one operator and opset have before them."""

from __future__ import annotations

from collections.abc import Collection
from functools import reduce
from itertools import groupby, pairwise, repeat
from typing import NamedTuple

from onnxdefs.bodies.migrating import Step
from onnxdefs.bodies.restating import changed_defaults
from onnxdefs.model.signature import Signature
from onnxdefs.rewriting.goals import Goal, Version, version_of
from onnxdefs.rewriting.steps import is_silent, only_types_differ
from onnxdefs.schema import OpSchema
from onnxdefs.schema.naming import operator_name


class Route(NamedTuple):
    start: Signature
    steps: list[Step]
    end: Signature | None
    """None if the target lacks the operator."""
    target: int
    bar: str | None
    """Why no node may stay at the end."""
    is_idle: bool
    """Whether every valid node gets to the end as it is."""


class Routes(dict[Signature, Route]):
    def __init__(self, goal: Goal) -> None:
        self.goal = goal

    def __missing__(self, start: Signature) -> Route:
        return self.setdefault(start, _route(start, self.goal))


def _route(start: Signature, goal: Goal) -> Route:
    schema, registry = start.schema, start.registry
    target = goal.opsets.setdefault(schema.domain, goal.loadable(schema.domain, start.opset))
    if schema.deprecated and schema.migration.up:  # It names a successor, which serves this node too.
        start = Signature.find(registry, schema.name, schema.since_version - 1, schema.domain) or start
    steps = [Step.in_place(case, start) for case in goal.rewritings(start.schema)]
    steps += _with_leaps(steps_between(start, target, goal.additions))
    last = steps[-1].other if steps else start.schema
    bar = goal.bars(schema.domain) or (_bar(last, target, start, goal) if last else None)
    end = Signature(last, registry, target) if last else None
    return Route(start, steps, end, target, bar, all(map(_is_idle, steps)))


def _bar(schema: OpSchema, target: int, start: Signature, goal: Goal) -> str | None:
    if schema.deprecated:
        return f"{operator_name(schema)} is deprecated in version {schema.since_version}."
    is_displaced = start.registry.find(schema.name, target, schema.domain) is not schema
    if version_of(schema) in (goal.additions if is_displaced else goal.barred):
        return f"This {schema.name} is a runtime's addition to the standard."
    return None


def steps_between(signature: Signature, target: int, additions: Collection[Version] = ()) -> list[Step]:
    """One for each version on the way. The last leads to no schema if the target lacks the operator."""
    registry, source = signature.registry, signature.schema
    history = [
        each for each in registry.history(source.name, source.domain) if version_of(each) not in additions
    ]
    if version_of(source) in additions:
        history = [source]
    versions: list[OpSchema | None] = [None, *history]
    start = 1 + [each.since_version for each in history].index(source.since_version)
    end = sum(each.since_version <= target for each in history)
    way = versions[start : end + 1] if end >= start else versions[end : start + 1][::-1]
    reaches = [*(each.since_version - 1 for each in way[2:] if each), target] if end > start else repeat(0)
    pairs = zip(pairwise(way), reaches, strict=False)
    return [Step(here, there, registry, reach) for (here, there), reach in pairs if here]


def _with_leaps(steps: list[Step]) -> list[Step]:
    """A run of steps that change no node becomes one, so that the node is checked once."""
    leaps: list[Step] = []
    for is_leap, run in groupby(steps, _leaves_nodes_alone):
        part = list(run)
        leaps += [reduce(Step.joined, part)] if is_leap else part
    return leaps


def _leaves_nodes_alone(step: Step) -> bool:
    if only_types_differ(step):
        return True
    source, other = step.source, step.other
    if other is None or not (step.is_up and is_silent(step)) or other.deprecated:
        return False
    sides = ((source.inputs, other.inputs), (source.outputs, other.outputs))
    return (
        source.attributes.keys() <= other.attributes.keys()
        and not changed_defaults(source, other)
        and all([p.name for p in ours] == [p.name for p in theirs[: len(ours)]] for ours, theirs in sides)
    )


def _is_idle(step: Step) -> bool:
    if step.other is None or not only_types_differ(step):
        return False
    ours, theirs = ((*each.inputs, *each.outputs) for each in (step.source, step.other))
    return all(old.types <= new.types for old, new in zip(ours, theirs, strict=True))
