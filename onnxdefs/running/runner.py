"""A backend in a process of its own, since a model can crash it or hang it."""

from __future__ import annotations

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Self

from onnxdefs.proto.files import FilePath, ModelSource, as_model
from onnxdefs.proto.saving import serialized
from onnxdefs.running import child
from onnxdefs.running.backends import Backend, BackendError, Feeds, Outcome, Status

SECONDS = 20.0
_SECONDS_TO_START = 300.0
_LONGEST_ERROR = 1000


class _Failure(Exception):
    def __init__(self, status: Status, error: str) -> None:
        self.outcome = Outcome(status, (), " ".join(error.split())[:_LONGEST_ERROR])


class Runner:
    """A context manager. The child starts on first use, and again after a crash. Raises BackendError."""

    def __init__(self, backend: Backend, seconds: float = SECONDS) -> None:
        self.backend = backend
        self.seconds = seconds
        """The time limit of loading, and of each run."""
        self._child: _Child | None = None
        self._loaded: ModelSource | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def version(self) -> str:
        """Empty for a module that states none."""
        return self._started().version

    def start(self) -> None:
        """So that the next call does not take the time for it."""
        self._started()

    def stamp(self) -> str:
        """A digest that changes with the files of the modules that the backend imports."""
        return str(self._started().ask(_SECONDS_TO_START, "stamp"))

    def load(self, model: ModelSource, folder: FilePath | None = None) -> Outcome:
        """`folder` holds the external data of a model that does not come as a path."""
        source, outputs = _source(model), _output_names(model, self.backend)
        self._loaded = None
        try:
            self._started().ask(self.seconds, "load", source, folder and os.path.abspath(folder), outputs)
        except _Failure as failure:
            return failure.outcome
        self._loaded = model
        return Outcome(Status.RAN)

    def run(self, model: ModelSource, feeds: Feeds, folder: FilePath | None = None) -> Outcome:
        self._loaded = None
        return self.rerun(model, feeds, folder)

    def rerun(self, model: ModelSource, feeds: Feeds, folder: FilePath | None = None) -> Outcome:
        """It spares the loading if this very object was the last to be loaded, so that must not change."""
        process = self._started()
        if self._loaded is not model and not (outcome := self.load(model, folder)).ran:
            return outcome
        try:
            answer = process.ask(
                self.seconds, "run", {name: child.packed(each) for name, each in feeds.items()}
            )
        except _Failure as failure:
            return failure.outcome
        return Outcome(Status.RAN, tuple(child.unpacked(answer)))

    def run_each(
        self, model: ModelSource, samples: Iterable[Feeds], folder: FilePath | None = None
    ) -> Iterator[Outcome]:
        self._loaded = None
        return (self.rerun(model, feeds, folder) for feeds in samples)

    def kill(self) -> None:
        """From any thread: end what is running now, which counts as a crash."""
        if running := self._child:
            running.kill()

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child = self._loaded = None

    def _started(self) -> _Child:
        if self._child is None or self._child.has_ended:
            self.close()
            self._child = _Child(self.backend)
        return self._child


def _source(model: ModelSource) -> bytes | str:
    if isinstance(model, str | os.PathLike):
        return os.path.abspath(model)
    return model if isinstance(model, bytes) else b"".join(serialized(as_model(model)))


def _output_names(model: ModelSource, backend: Backend) -> list[str]:
    """Only some backends need to be told."""
    if backend.name in ("onnxruntime", "reference", "openvino"):
        return []
    return [info.name for info in as_model(model).graph.output]


class _Child:
    def __init__(self, backend: Backend) -> None:
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115
        try:
            # In a session of its own, it does not take the user's Ctrl-C for a crash.
            self._process = subprocess.Popen(
                [backend.python, child.__file__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._log,
                env=os.environ | ({"OPENBLAS_NUM_THREADS": str(backend.threads)} if backend.threads else {}),
                start_new_session=True,
            )
        except OSError as error:
            self._log.close()
            cause = (
                "it is a folder; name the python in it" if os.path.isdir(backend.python) else error.strerror
            )
            raise BackendError(f"{backend.python} cannot be started: {cause}") from None
        try:
            self.version: str = self.ask(_SECONDS_TO_START, "start", backend._asdict())
        except _Failure as failure:
            self.close()
            raise BackendError(
                f"{backend} cannot be started in {backend.python}: {failure.outcome.error}"
            ) from None

    @property
    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def ask(self, seconds: float, verb: str, *arguments: object) -> Any:
        questions, answers = self._process.stdin, self._process.stdout
        assert questions and answers
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            self.kill()

        timer = threading.Timer(seconds, give_up)
        timer.daemon = True
        timer.start()
        try:
            if verb == "start":  # A site's own code may have printed something first.
                any(line == child.GREETING for line in answers)
            else:
                self._log.truncate(0)
            child.send((seconds, verb, arguments), questions)
            kind, content = pickle.load(answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise self._ending(seconds if is_late.is_set() else None) from None
        except BaseException:  # Its answer would be taken for that to the next question.
            self._ending(None)
            raise
        finally:
            timer.cancel()
        if is_late.is_set():
            raise self._ending(seconds)
        if kind == "done":
            return content
        failed = Status.FAILED_TO_RUN if verb == "run" else Status.FAILED_TO_LOAD
        raise _Failure(Status.UNFED if kind == "unfed" else failed, content)

    def _ending(self, seconds: float | None) -> _Failure:
        self.kill()
        code = self._process.wait()
        if seconds is not None:
            return _Failure(Status.HUNG, f"it gave no answer in {seconds:g} seconds")
        self._log.seek(0)
        last_words = self._log.read().decode(errors="replace").strip().splitlines()[-1:]
        cause = signal.strsignal(-code) if code < 0 else f"exit status {code}"
        return _Failure(Status.CRASHED, ": ".join([f"the process ended ({cause})", *last_words]))

    def kill(self) -> None:
        """Also whatever the backend has started."""
        if self._process.returncode is not None:
            return
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._log, self._process:
            pass
