"""Trying opsets: the best one for a runtime, and the nearest one that works when the goal does not."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from onnxdefs.reporting.diagnostics import counted, listed, printable
from onnxdefs.rewriting.conversion.trials import Trial
from onnxdefs.rewriting.driver import Driver
from onnxdefs.rewriting.errors import ConversionError
from onnxdefs.rewriting.goals import Goal
from onnxdefs.rewriting.originals import Original


def best_trial(source: Original, goal: Goal, asked: Mapping[str, int]) -> Trial:
    if goal.loader is None:
        return Trial(source, goal.at(asked))
    loadable = {domain: goal.loadable(domain, opset) for domain, opset in goal.opsets.items()}
    return _least_change(source, goal.at({**loadable, **asked}), asked)


def _least_change(source: Original, goal: Goal, asked: Mapping[str, int]) -> Trial:
    """Of the opsets that leave the fewest nodes unconverted and then change the fewest, the nearest."""
    best = Trial(source, goal)
    for domain, opset in _alternatives(source, goal, [name for name in goal.opsets if name not in asked]):
        if best.cost == (0, 0):
            break
        if _may_beat(best, goal.at({domain: opset})):
            best = min(best, Trial(source, goal.at({domain: opset})), key=lambda each: each.cost)
    return best


def _may_beat(best: Trial, goal: Goal) -> bool:
    graph, walk = best.source.model.graph, best.source.walk
    driver, values = Driver(goal, walk), walk.values_in(graph)
    if best.refusals:
        return not driver.refuses_all(graph, values, best.refused)
    return driver.count_misfits(graph, values) < best.cost[1]


def _alternatives(source: Original, goal: Goal, names: list[str]) -> Iterator[tuple[str, int]]:
    """Other opsets for one of these domains, the nearest to the goal first."""
    own, domains = source.model.opsets, source.model.registry.domains
    choices = [
        (abs(opset - goal.opsets[name]), abs(opset - own.get(name, opset)), name, opset)
        for name in names
        if name in domains and name in goal.opsets
        for opset in domains[name].opsets
        if goal.loader is None or opset in goal.loader.runtime.opsets.get(name, ())
    ]
    return ((name, opset) for distance, _, name, opset in sorted(choices) if distance)


def refusal_of(trial: Trial, is_best: bool) -> ConversionError:
    """With the nearest opset for each node and for the whole model, unless the trial was the best of all."""
    source, goal, refusals, own = trial.source, trial.goal, trial.refusals, trial.source.model.opsets
    moved = [name for name in own if goal.opsets[name] != own[name]]
    hints: dict[str, str] = {}
    to = f" to opset {listed((_spelled(name, goal.opsets[name]) for name in moved), 'and')}" if moved else ""
    to += f" for {goal.loader.runtime.label}" if goal.loader else ""
    summary = f"{counted(len({each.location for each in refusals}), 'node')} cannot be converted{to}."
    nearest = None
    for domain, opset in () if is_best else _alternatives(source, goal, moved or [""]):
        still = {each.location for each in Trial(source, goal.at({domain: opset})).refusals}
        for each in (each for each in refusals if each.location not in still):
            hints.setdefault(each.location, f"the nearest opset that works is {_spelled(domain, opset)}.")
        if not still:
            summary += f" The nearest opset that works for the whole model is {_spelled(domain, opset)}."
            nearest = opset
            break
    return ConversionError(
        summary, (each._replace(hint=hints.get(each.location)) for each in refusals), nearest
    )


def _spelled(domain: str, opset: int) -> str:
    return f"{opset} of {printable(domain)}" if domain else str(opset)
