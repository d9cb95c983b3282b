import os
import subprocess
import sys
import time
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import onnxdefs
from onnxdefs.running import ONNXRUNTIME, REFERENCE, Backend, BackendError, Runner, Status
from onnxdefs.running.workers import spread
from tests.support.models import parsed
from tests.support.runtimes import POOL

UNRULY = Backend("tests.running.unruly")
ONE = {"x": np.ones(1, "f")}


def deed(name):
    return parsed(f"{name} (float[1] x) => (float[1] y) {{ y = Identity(x) }}")


@pytest.mark.parametrize(
    ("name", "status", "error"),
    [
        ("refuse", Status.FAILED_TO_LOAD, "no such kernel"),
        ("fail", Status.FAILED_TO_RUN, "KeyError: 'axis'"),
        ("echo", Status.RAN, ""),
    ],
)
def test_an_outcome_says_how_far_it_got(name, status, error):
    outcome = POOL.run(UNRULY, deed(name), ONE)
    assert (outcome.status, outcome.error) == (status, error)


def test_a_crash_costs_one_run():
    runner = POOL.runner(UNRULY)
    crash, after = runner.run_each(deed("crash"), [{"x": -ONE["x"]}, ONE])
    assert (crash.status, crash.error) == (Status.CRASHED, "the process ended (Aborted): last words")
    assert after.outputs == (1,)
    assert runner.version == "3.1"


def test_a_hang_costs_one_run(tmp_path):
    with Runner(UNRULY, 1) as runner:
        assert runner.run(deed("hang"), {"x": np.array([str(tmp_path / "pid")])}).status is Status.HUNG
        assert runner.run(deed("echo"), ONE).ran


def has_ended(pid):
    status = Path(f"/proc/{pid}/status")
    return not status.exists() or "zombie" in status.read_text()


def wait_until(condition):
    deadline = time.monotonic() + 15
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return condition()


@pytest.mark.skipif(not os.path.exists("/proc"), reason="It looks for the child in /proc.")
def test_a_busy_child_ends_with_its_parent(tmp_path):
    onnxdefs.save(deed("hang"), tmp_path / "hang.onnx")
    note = tmp_path / "pid"
    program = f"""import sys, numpy, onnxdefs.running as r
r.Runner(r.{UNRULY!r}, 90).run(sys.argv[1], dict(x=numpy.array(sys.argv[2:])))"""
    with subprocess.Popen([sys.executable, "-c", program, tmp_path / "hang.onnx", note]) as parent:
        assert wait_until(lambda: note.exists() and note.read_text())
        parent.kill()
    assert wait_until(lambda: has_ended(note.read_text()))


@pytest.mark.parametrize(
    ("backend", "words"),
    [
        (Backend("no_such_backend"), "No module named 'no_such_backend'"),
        (Backend("json"), "no function prepare"),
        (Backend("onnxruntime", "/no/python"), "/no/python cannot be started"),
    ],
)
def test_a_backend_that_cannot_start_says_why(backend, words):
    with Runner(backend) as runner, pytest.raises(BackendError, match=words):
        runner.run(deed("echo"), ONE)


@pytest.mark.parametrize("backend", [ONNXRUNTIME, REFERENCE], ids=str)
@pytest.mark.parametrize(
    ("graph", "given", "expected"),
    [
        ("(string[2] x) => (string[2] y) { y = Identity(x) }", np.array(["é", ""]), ["é", ""]),
        ("(float x) => (float y) { y = Neg(x) }", np.float32(2), -2),
        ("(float[0,2] x) => (float[2,0] y) { y = Transpose(x) }", np.ones((0, 2), "f"), [[], []]),
        ("(seq(float[1]) x) => (seq(float[1]) y) { y = Identity(x) }", [ONE["x"]] * 2, [[1], [1]]),
        ("(optional(float[1]) x) => (bool y) { y = OptionalHasElement(x) }", None, False),
        ("(float[2] x) => (bfloat16[2] y) { y = Cast<to=16>(x) }", np.float32([1.5, -2]), [1.5, -2]),
        ("(float[3] x) => (int4[3] y) { y = Cast<to=22>(x) }", np.float32([1, -2, 7]), [1, -2, 7]),
        (
            "(int4[3] x) => (float[3] y) { y = Cast<to=1>(x) }",
            np.array([1, -2, 7], ml_dtypes.int4),
            [1, -2, 7],
        ),
        (
            "(float8e5m2[1] x) => (float[1] y) { y = Cast<to=1>(x) }",
            np.array([-3], ml_dtypes.float8_e5m2),
            [-3],
        ),
    ],
)
def test_every_kind_of_value_crosses(backend, graph, given, expected):
    outcome = POOL.run(backend, parsed(f"g {graph}"), {"x": given})
    assert [np.asarray(each).tolist() for each in outcome.outputs] == [expected], outcome.error


def test_maps_cross():
    graph = """g (map(int64, float) x) => (seq(map(string, float)) y) {
        v = ai.onnx.ml.DictVectorizer<int64_vocabulary=[4, 7]>(x)
        y = ai.onnx.ml.ZipMap<classlabels_strings=["a", "b"]>(v) }"""
    outcome = POOL.run(ONNXRUNTIME, parsed(graph, imports='"ai.onnx.ml": 1'), {"x": {7: 2.5}})
    assert outcome.outputs == ([{"a": 0, "b": 2.5}],)


@pytest.mark.parametrize("backend", [ONNXRUNTIME, REFERENCE], ids=str)
def test_external_data_is_found_by_the_path_or_the_folder(backend, tmp_path):
    model = parsed("g (float[1] x) => (float[1] y) { y = Add(x, w) }")
    weight = model.graph.initializer.add(name="w", dims=[1], data_type=1, data_location=1)
    weight.external_data.add(key="location", value="w.bin")
    (tmp_path / "w.bin").write_bytes(np.float32(4).tobytes())
    (tmp_path / "m.onnx").write_bytes(model.SerializeToString())
    runner = POOL.runner(backend)
    assert runner.run(tmp_path / "m.onnx", ONE).outputs == runner.run(model, ONE, tmp_path).outputs == (5,)


def test_a_pool_keeps_the_order():
    outcomes = POOL.map(lambda x: POOL.run(UNRULY, deed("echo"), {"x": np.float32([x])}), range(20))
    assert [each.outputs[0][0] for each in outcomes] == list(range(20))


@pytest.mark.parametrize("jobs", [1, 2])
def test_work_is_spread_over_processes(jobs):
    assert sorted(spread(partial(nullcontext, abs), [-3, 1, -2], jobs)) == [1, 2, 3]
