"""Running cases on the backend under probe, and judging what it does."""

from __future__ import annotations

import json
import re
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from onnxdefs.conformance.agreement import mismatch
from onnxdefs.conformance.arrays import feeds_of
from onnxdefs.conformance.probing.header import Header
from onnxdefs.conformance.probing.rules import Fate
from onnxdefs.conformance.probing.stock import ProbeCase, Stock
from onnxdefs.proto import ModelProto
from onnxdefs.running import Feeds, Outcome, Runner, Status

_FATES = {
    Status.FAILED_TO_LOAD: Fate.FAILS,
    Status.FAILED_TO_RUN: Fate.FAILS,
    Status.CRASHED: Fate.CRASHES,
    Status.HUNG: Fate.HANGS,
    Status.UNFED: Fate.LOADED,
}
_PARTICULARS = re.compile(r"\{[^}]*\}|\[[^\]]*\]|-?\d[\d.e+-]*|\b(?:nan|inf)\b")
_LEAST_SECONDS, _PATIENCE, _FIRST_PATIENCE = 0.4, 10, 6


class ProbeTrial(NamedTuple):
    case: ProbeCase
    fate: Fate
    error: str = ""

    @property
    def symptom(self) -> tuple[Fate, str]:
        """Trials with the same symptom probably have the same cause."""
        return self.fate, "" if self.fate is Fate.DIFFERS else _PARTICULARS.sub("", self.error)


class Journal:
    """What one build of a backend did with each case. Every line is on disk at once."""

    def __init__(self, path: Path | None, identity: str) -> None:
        self._path, self._entries = path, dict[str, tuple[Fate, str]]()
        if path is None:
            return
        lines = path.read_bytes().splitlines() if path.exists() else []
        if lines[:1] != [identity.encode()]:
            path.write_bytes(identity.encode())
            return
        for line in lines[1:]:
            with suppress(ValueError):  # An interruption may have cut it short.
                key, fate, error = json.loads(line)
                self._entries[key] = Fate(fate), error

    @property
    def keys(self) -> Iterable[str]:
        return self._entries

    def recall(self, case: ProbeCase) -> ProbeTrial | None:
        return ProbeTrial(case, *self._entries[case.key]) if case.key in self._entries else None

    def note(self, trial: ProbeTrial) -> None:
        self._entries[trial.case.key] = trial.fate, trial.error
        if self._path:
            with self._path.open("a") as stream:
                stream.write("\n" + json.dumps([trial.case.key, trial.fate, trial.error]))


class Bench:
    def __init__(self, runner: Runner, header: Header) -> None:
        self.header, self.runs = header, 0
        self._runner, self._full_seconds = runner, runner.seconds
        self._durations: deque[float] = deque(maxlen=50)
        self._journal, self._has_hung = Journal(None, ""), False
        self._met: set[Status] = set()
        """Of the operator at hand."""

    def turn_to(self, journal: Journal) -> None:
        """Begin with another operator."""
        self._journal, self._met, self.runs = journal, set(), 0

    def trial(self, case: ProbeCase, stock: Stock) -> ProbeTrial:
        if (trial := self._journal.recall(case)) is None:
            outcome = self._outcome(self.header.stamped(stock.model(case), case.node), feeds_of(case.node))
            self._journal.note(trial := self._judged(case, outcome, stock))
        return trial

    def _judged(self, case: ProbeCase, outcome: Outcome, stock: Stock) -> ProbeTrial:
        if not outcome.ran:
            return ProbeTrial(case, _FATES[outcome.status], f"{outcome.status}: {outcome.error}")
        if not (expected := stock.expected(case)):
            return ProbeTrial(case, Fate.RAN)
        text = mismatch(
            case.node, expected, outcome.outputs, is_lenient=self._runner.backend.name == "opencv"
        )
        return ProbeTrial(case, Fate.DIFFERS, f"gave {text}") if text else ProbeTrial(case, Fate.RIGHT)

    def _outcome(self, model: ModelProto, feeds: Feeds) -> Outcome:
        self.runs += 1
        outcome = self._timed(model, feeds)
        if outcome.status is Status.CRASHED and outcome.status not in self._met:
            outcome = self._timed(model, feeds)  # An earlier case may have spoilt the process.
        self._met.add(outcome.status)
        self._has_hung |= outcome.status is Status.HUNG
        return outcome

    def _timed(self, model: ModelProto, feeds: Feeds) -> Outcome:
        self._runner.start()
        self._runner.seconds, start = self._seconds(), time.monotonic()
        outcome = self._runner.run(model, feeds)
        if outcome.ran:
            self._durations.append(time.monotonic() - start)
        return outcome

    def _seconds(self) -> float:
        """Once a backend has been seen to hang, it gets only many times as long as it usually takes."""
        if not (self._has_hung and self._durations):
            return self._full_seconds
        usual = sorted(self._durations)[len(self._durations) * 9 // 10]
        seconds = max(_LEAST_SECONDS, _PATIENCE * usual) * (
            1 if Status.HUNG in self._met else _FIRST_PATIENCE
        )
        return min(round(seconds, 1), self._full_seconds)
