"""Two models in onnxruntime, in a process of their own: a model can crash it."""

from __future__ import annotations

import multiprocessing
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from textwrap import shorten
from typing import NamedTuple

import numpy as np
import onnxruntime

from onnxdefs.conformance.verification.feeds import Feeds, VerificationError
from onnxdefs.proto import ModelProto
from onnxdefs.proto.external import data_file, locations_in
from onnxdefs.proto.files import FilePath
from onnxdefs.proto.saving import serialized

_FATAL_ONLY = 4
_WAY_OUT = "If it lacks a kernel in this opset, add --runtime onnxruntime."

_Run = Callable[[Feeds], list[object]]


class Runs(NamedTuple):
    sample: int
    """Which of the inputs they ran on."""
    before: list[object]
    after: list[object]
    engine: str


def run_both(original: ModelProto, converted: ModelProto, path: FilePath, samples: Sequence[Feeds]) -> Runs:
    """It changes the locations of their external data. Raises VerificationError."""
    folder = _follow_links((original, converted), path)
    contents = [b"".join(serialized(each)) for each in (original, converted)]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        try:
            return pool.submit(_compare, contents[0], contents[1], folder, samples).result()
        except BrokenProcessPool:
            raise VerificationError("onnxruntime crashed, or ran out of memory") from None


def _follow_links(models: Sequence[ModelProto], path: FilePath) -> str:
    """Name each data file by its real path within one folder, and give that folder.

    For a model that comes as bytes, onnxruntime does not follow the links of a download cache.
    """
    entries = [entry for model in models for entry in locations_in(model)]
    try:
        files = [data_file(path, entry.value) for entry in entries]
    except ValueError as error:
        raise VerificationError(f"the model's external data {error}") from None
    folder = os.path.commonpath([os.path.dirname(each) for each in files or [os.path.abspath(path)]])
    for entry, file in zip(entries, files, strict=True):
        entry.value = os.path.relpath(file, folder)
    return folder


def _compare(original: bytes, converted: bytes, folder: str, samples: Sequence[Feeds]) -> Runs:
    os.environ["ALLOW_RELEASED_ONNX_OPSET_ONLY"] = "0"
    onnxruntime.set_default_logger_severity(_FATAL_ONLY)
    try:
        engine, run = "onnxruntime", _session(original, folder)
    except Exception as error:  # Its errors have no narrower base in common.
        engine, run = "onnx.reference", _reference(original, folder, error)
    sample, before = _best_run(run, samples, engine)
    del run
    try:
        return Runs(sample, before, _session(converted, folder)(samples[sample]), engine)
    except Exception as error:
        raise VerificationError(
            f"onnxruntime cannot run the converted model: {_told(error).rstrip('.')}. {_WAY_OUT}"
        ) from None


def _best_run(run: _Run, samples: Sequence[Feeds], engine: str) -> tuple[int, list[object]]:
    """NaN would hide a difference, so the run with the least of it is taken."""
    faults, runs = [], []
    for index, feeds in enumerate(samples):
        try:
            outputs = run(feeds)
        except Exception as error:
            faults.append(_told(error))
            continue
        if not (share := _share_of_nan(outputs)):
            return index, outputs
        runs.append((share, index, outputs))
    if runs and min(runs)[0] < 1:
        return min(runs)[1:]
    if runs:
        raise VerificationError("the original model gives only NaN on made-up inputs")
    raise VerificationError(f"{engine} cannot run the original model on made-up inputs: {faults[0]}")


def _share_of_nan(outputs: list[object]) -> float:
    arrays = [np.asarray(part) for each in outputs for part in (each if isinstance(each, list) else [each])]
    count = sum(int(np.isnan(each).sum()) for each in arrays if each.dtype.kind == "f")
    return count and count / sum(each.size for each in arrays)


def _session(model: bytes, folder: str) -> _Run:
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.enable_mem_reuse = _FATAL_ONLY, False  # Reuse trusts declared shapes.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.add_session_config_entry("session.model_external_initializers_file_folder_path", folder)
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    return lambda feeds: list(session.run(None, feeds))


def _reference(model: bytes, folder: str, refusal: Exception) -> _Run:
    """A model is often converted because onnxruntime does not load it."""
    try:
        import onnx.reference

        proto = onnx.load_from_string(model)
        onnx.load_external_data_for_model(proto, folder)
        evaluator = onnx.reference.ReferenceEvaluator(proto)
    except Exception:
        raise VerificationError(f"onnxruntime cannot load the original model: {_told(refusal)}") from None
    return lambda feeds: list(evaluator.run(None, dict(feeds)))


def _told(error: Exception) -> str:
    return shorten(str(error), 400, placeholder=" ...") or type(error).__name__
