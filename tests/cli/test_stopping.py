"""A command that is cut short, by a signal or for want of memory."""

import os
import signal
import subprocess
import sys

import onnx
import pytest

from tests.support.models import parsed

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The signals and the limit are Linux's.")
COMMAND = [sys.executable, "-m", "onnxdefs"]


@pytest.mark.parametrize("number", ["SIGTERM", "SIGHUP"])
def test_a_signal_in_the_middle_of_writing_leaves_no_draft(cli, monkeypatch, number):
    onnx.save(parsed("g (float[2] x) => (float[2] y) { y = Relu(x) }"), "m.onnx")
    monkeypatch.setattr(os, "replace", lambda *_: signal.raise_signal(signal.Signals[number]))
    cli("convert m.onnx --opset 13 -o out.onnx", 128 + signal.Signals[number])
    assert os.listdir() == ["m.onnx"]
    assert signal.getsignal(signal.Signals[number]) == signal.SIG_DFL


@pytest.mark.parametrize("megabytes", [80, 95])
def test_running_out_of_memory_is_one_line(cli, megabytes):
    import resource

    chain = " ".join(f"v{i + 1} = Relu(v{i})" for i in range(90_000))
    onnx.save(parsed(f"g (float[N] v0) => (float[N] v90000) {{ {chain} }}"), "m.onnx")
    done = subprocess.run(
        [*COMMAND, "convert", "m.onnx", "--opset", "13", "-o", "out.onnx"],
        capture_output=True,
        text=True,
        timeout=300,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2),
    )
    [line] = done.stderr.splitlines()
    assert (done.returncode, "not enough memory" in line, os.listdir()) == (2, True, ["m.onnx"])
