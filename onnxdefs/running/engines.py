"""onnxruntime and onnx.reference, in a process of their own: a node can crash or hang either of them."""

from __future__ import annotations

import faulthandler
import multiprocessing
import os
import warnings
from collections.abc import Mapping
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Self

import onnx
import onnxruntime

from onnxdefs.proto import ModelProto

ONNXRUNTIME, REFERENCE = "onnxruntime", "onnx.reference"

_SECONDS = 20
_FATAL_ONLY = 4


class Engines:
    """A context manager."""

    def __enter__(self) -> Self:
        self._pool = _start()
        return self

    def __exit__(self, *error: object) -> None:
        self._pool.shutdown()

    def run(self, engine: str, model: ModelProto, feeds: Mapping[str, object]) -> list[object] | str:
        """The outputs, or why there are none."""
        try:
            return self._pool.submit(_answer, engine, model.SerializeToString(), feeds).result()
        except BrokenProcessPool:
            self._pool = _start()
            return f"it crashed, or took more than {_SECONDS} seconds"


def _start() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)


def _prepare() -> None:
    os.environ["ALLOW_RELEASED_ONNX_OPSET_ONLY"] = "0"
    warnings.simplefilter("ignore")
    onnxruntime.set_default_logger_severity(_FATAL_ONLY)


def _answer(engine: str, model: bytes, feeds: Mapping[str, object]) -> list[object] | str:
    with open(os.devnull, "w") as nowhere:
        faulthandler.dump_traceback_later(_SECONDS, exit=True, file=nowhere)
        try:
            return list(_evaluator(engine, model).run(None, feeds))
        except Exception as error:  # Their errors have no narrower base in common.
            return " ".join(str(error).split())[:200] or type(error).__name__
        finally:
            faulthandler.cancel_dump_traceback_later()


def _evaluator(engine: str, model: bytes) -> Any:
    if engine == REFERENCE:
        from onnx.reference import ReferenceEvaluator  # Slow to import, and seldom needed.

        return ReferenceEvaluator(onnx.load_from_string(model))
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = _FATAL_ONLY, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
