"""Models with their inputs and right outputs, and what a release of a runtime really does with each."""

import hashlib
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx

from benchmarks.conversion_cases import is_everyday
from onnxdefs.proto.storage import write_atomically
from onnxdefs.running import ONNXRUNTIME, Runner, Status
from tests.support.judging import as_array
from tests.support.models import DEPLOYED, MODELS, MORE_MODELS, facts_of, feeds_for
from tests.support.standard_cases import plain_cases
from tools.environments import FOLDER, backend

RIGHT, UNFED = "right", str(Status.UNFED)
RANDOM = ("bernoulli", "random", "multinomial", "training_dropout")


class Trial(NamedTuple):
    name: str
    model: bytes
    feeds: dict
    outputs: list
    tolerance: float
    """The share of an output's largest value by which it may be off."""


@cache
def standard_trials():
    """The standard's cases of everyday types: as they are, and with all operands but the first constant."""
    trials = []
    for case in plain_cases():
        model, feeds = case.model, case.feeds
        if is_everyday(model) and not any(word in case.name for word in RANDOM):
            types = {info.type.tensor_type.elem_type for info in (*model.graph.input, *model.graph.output)}
            tolerance = max(case.rtol, 1e-2 if onnx.TensorProto.FLOAT16 in types else 1e-3)
            trials.append(Trial(case.name, case.serialized, feeds, case.outputs, tolerance))
            later = [info for info in model.graph.input[1:] if info.type.HasField("tensor_type")]
            for info in later:
                model.graph.initializer.append(onnx.numpy_helper.from_array(feeds[info.name], info.name))
                model.graph.input.remove(info)
            if later:
                model.ir_version = max(model.ir_version, 4)
                fed = {info.name: feeds[info.name] for info in model.graph.input}
                trials.append(
                    Trial(f"{case.name}, constants", model.SerializeToString(), fed, case.outputs, tolerance)
                )
    return trials


def model_trials(paths=()):
    """Whole models, of which the newest onnxruntime gives the right outputs. By default those of the tests.

    Beside any other stands NAME.json, with the shape to feed to each input under `feeds`.
    """
    with Runner(ONNXRUNTIME, seconds=120) as runner:
        for path in map(Path, paths or (*MODELS, *MORE_MODELS, *DEPLOYED)):
            model = onnx.load(path)
            facts = facts_of(path)
            shapes = facts.get("feeds") or facts["runs"][0].get("inputs")
            feeds = feeds_of_shapes(model, shapes) if shapes else feeds_for(model, facts["runs"][0]["dims"])
            if (outcome := runner.run(model, feeds)).ran:
                is_quantized = any("Quantize" in node.op_type for node in model.graph.node)
                yield Trial(
                    path.stem,
                    model.SerializeToString(),
                    feeds,
                    outcome.outputs,
                    0.1 if is_quantized else 1e-2,
                )
            else:
                print(f"{path} is left out: {outcome.error}")


def feeds_of_shapes(model, shapes):
    """Small positive numbers, which are valid as token ids, masks and lengths too."""
    rng, feeds = np.random.default_rng(0), {}
    for info in (each for each in model.graph.input if each.name in shapes):
        dtype, shape = (
            onnx.helper.tensor_dtype_to_np_dtype(info.type.tensor_type.elem_type),
            shapes[info.name],
        )
        filling = {"O": "a", "b": False}.get(dtype.kind, 1)
        feeds[info.name] = (
            rng.random(shape).astype(dtype) if dtype.kind == "f" else np.full(shape, filling, dtype)
        )
    return feeds


def is_right(got, wanted, tolerance):
    """OpenCV keeps no axis of length 1 and no element type apart, so neither counts."""
    if isinstance(wanted, dict):
        return isinstance(got, dict) and is_right(
            [got.get(key) for key in wanted], [*wanted.values()], tolerance
        )
    if isinstance(wanted, list | tuple):
        fits = isinstance(got, list | tuple) and len(got) == len(wanted)
        return fits and all(is_right(*pair, tolerance) for pair in zip(got, wanted, strict=True))
    if wanted is None or got is None:
        return wanted is got
    got, wanted = np.asarray(got).squeeze(), as_array(wanted).squeeze()
    if got.shape != wanted.shape:
        return False
    if wanted.dtype.kind != "f":
        return bool((got.astype(object) == wanted.astype(object)).all())
    largest = np.abs(wanted[np.isfinite(wanted)].astype(float)).max(initial=0)
    return np.allclose(got.astype(float), wanted.astype(float), 0, tolerance * largest + 1e-7, equal_nan=True)


def real_outcomes(label, trials):
    """For each trial, RIGHT, UNFED, or what went wrong. They are kept, so a model runs once on a release."""
    store = FOLDER / "runs" / f"{label}.json"
    known = json.loads(store.read_text()) if store.exists() else {}
    keys = [hashlib.sha256(trial.name.encode() + trial.model).hexdigest()[:20] for trial in trials]
    with Runner(backend(label)._replace(memory=6 << 30), seconds=60) as runner:
        for key, trial in zip(keys, trials, strict=True):
            if key not in known:
                known[key] = _verdict(runner.run(trial.model, trial.feeds), trial)
    store.parent.mkdir(exist_ok=True)
    write_atomically(store, json.dumps(known).encode())
    return [known[key] for key in keys]


def _verdict(outcome, trial):
    if outcome.ran:
        return RIGHT if is_right(outcome.outputs, trial.outputs, trial.tolerance) else "differs"
    return UNFED if outcome.status is Status.UNFED else f"{outcome.status}: {outcome.error[-300:]}"
