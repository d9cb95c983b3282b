"""Test cases for backends: drawn nodes, each of which adds something, with confirmed outputs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from onnxdefs.conformance.cases.choosing import choose
from onnxdefs.conformance.cases.layout import files_of, named
from onnxdefs.conformance.cases.points import Point
from onnxdefs.conformance.oracles import Oracles
from onnxdefs.drawing import Drawer
from onnxdefs.drawing.shrinking import bulk
from onnxdefs.registry.default import default_registry
from onnxdefs.running import Pool
from onnxdefs.running.workers import spread

_FEW_OPERATORS = 3
"""Up to so many take less time than the start of more processes."""


class Wishes(NamedTuple):
    most_cases: int = 20
    seed: int = 0
    runtime: str | None = None
    folders: Sequence[str] = ()


class OperatorAt(NamedTuple):
    name: str
    opset: int
    domain: str


class Written(NamedTuple):
    """The suite of one operator, ready for a folder and a report."""

    operator: OperatorAt
    cases: list[str]
    files: dict[str, bytes]
    slips: list[Point]
    uncaught: list[Point]
    disputes: list[tuple[str, str]]
    """Each node in words, the smallest first, and how the oracles differ on it."""
    lack: str | None
    """Why there is no case."""


def suites_for(operators: Sequence[OperatorAt], wishes: Wishes) -> Iterator[Written]:
    """As they get ready. Raises BackendError."""
    return spread(partial(_writer, wishes), operators, 1 if len(operators) <= _FEW_OPERATORS else None)


@contextmanager
def _writer(wishes: Wishes) -> Iterator[Callable[[OperatorAt], Written]]:
    registry = default_registry().copy()
    for folder in wishes.folders:
        registry.load(folder)
    runtime = registry.under(wishes.runtime) if wishes.runtime else None

    def write(operator: OperatorAt) -> Written:
        drawer = Drawer(registry.get_schema(*operator), registry, operator.opset, wishes.seed)
        suite = choose(drawer, Oracles(pool), wishes.most_cases, runtime)
        cases = named(suite.cases)
        disputes = [(str(node), suite.disputes[node]) for node in sorted(suite.disputes, key=bulk)]
        return Written(
            operator, list(cases), files_of(cases), suite.slips, suite.uncaught, disputes, suite.lack
        )

    with Pool() as pool:
        yield write
