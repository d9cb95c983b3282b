"""Where `-o` may point, for each command that writes a model."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import pytest

import onnxdefs
from onnxdefs.proto.wire import delimited
from tests.support.models import parsed

COMMANDS = ["infer", "expand", "convert --opset 13"]
MODEL = "g (float[N, 64] x) => (float[?, ?] y) { t = Softsign(x) y = MatMul(t, w) }"
WEIGHT = np.arange(64 * 2048, dtype=np.float32).reshape(64, 2048)


@pytest.fixture(params=COMMANDS)
def command(request):
    return request.param


@pytest.fixture(autouse=True)
def model(cli):
    model = parsed(MODEL)
    model.ir_version = 10
    model.graph.initializer.append(onnx.numpy_helper.from_array(WEIGHT, "w"))
    onnx.save(model, "m.onnx")
    return model


@pytest.fixture
def snapshot(model):
    """A download cache, whose snapshots link to shared blobs."""
    Path("blobs").mkdir()
    Path("snapshot").mkdir()
    onnx.save(model, "blobs/a", save_as_external_data=True, location="m.data")
    os.rename("blobs/m.data", "blobs/b")
    os.symlink("../blobs/a", "snapshot/m.onnx")
    os.symlink("../blobs/b", "snapshot/m.data")
    before = contents("blobs")
    yield
    assert contents("blobs") == before


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def run(line, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run([sys.executable, "-m", "onnxdefs", *line.split()], **streams)


def assert_usable(path):
    assert onnxdefs.check(path).diagnostics == []
    onnx.checker.check_model(path)
    [y] = onnxruntime.InferenceSession(path).run(None, {"x": np.eye(64, dtype=np.float32)})
    np.testing.assert_array_equal(y, WEIGHT / 2)


def test_a_link_is_replaced_and_the_file_behind_it_stays(cli, command):
    Path("shared").write_bytes(b"of another snapshot")
    os.symlink("shared", "out.onnx")
    assert "in place of the link" in cli(f"{command} m.onnx -o out.onnx")
    assert Path("shared").read_bytes() == b"of another snapshot"
    assert_usable("out.onnx")


@pytest.mark.parametrize("output", ["snapshot/typed.onnx", "typed.onnx"])
def test_a_model_from_a_cache_gets_data_that_it_can_reach(cli, command, snapshot, output):
    for _ in range(2):
        assert "a copy of its external data" in cli(f"{command} snapshot/m.onnx -o {output}")
        assert_usable(output)
    assert len([*Path().glob("*.data"), *Path().glob("snapshot/*.data")]) == 2


def test_a_model_from_a_cache_can_be_verified(cli, snapshot):
    told = cli("convert snapshot/m.onnx --opset 14 --verify -o out.onnx")
    assert "Ran both models in onnxruntime" in told
    assert_usable("out.onnx")


def test_a_model_from_a_pipe_can_be_verified(cli, model):
    done = run("convert /dev/stdin --opset 14 --verify -o out.onnx", input=Path("m.onnx").read_bytes())
    assert b"Ran both models" in done.stdout, done.stderr
    assert_usable("out.onnx")


def test_a_cached_model_that_is_replaced_keeps_its_data(snapshot):
    onnxdefs.shape_inference.infer_shapes_path("snapshot/m.onnx")
    assert_usable("snapshot/m.onnx")


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("snapshot/m.data", "holds the model's weights"),
        ("blobs/b", "holds the model's weights"),
        ("blobs/a", "the model itself"),
        ("-", "cannot go into a stream"),
    ],
)
def test_an_output_that_would_lose_external_data_is_refused(cli, command, snapshot, output, cause):
    assert cause in cli(f"{command} snapshot/m.onnx -o {output}", 2)


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("kept.onnx", "read-only"),
        ("new/", "names a folder"),
        (".", "names a folder"),
        ("''", "names a folder"),
        ("out.onnxtxt", "text syntax"),
        ("out.ORT", "onnxruntime's own format"),
    ],
)
def test_an_output_that_cannot_be_what_its_name_says_is_refused(cli, command, output, cause):
    Path("kept.onnx").write_bytes(b"kept")
    Path("kept.onnx").chmod(0o444)
    before = contents(".")
    assert cause in cli(f"{command} m.onnx -o {output}", 2)
    assert (contents("."), len(os.listdir())) == (before, 2)


def test_standard_output_gets_the_model_and_nothing_else(cli, command):
    cli(f"{command} m.onnx -o out.onnx")
    piped = run(f"{command} m.onnx -o -")
    with open("redirected", "wb") as stream:
        run(f"{command} m.onnx -o /dev/fd/1", stdout=stream)
    assert piped.stdout == Path("redirected").read_bytes() == Path("out.onnx").read_bytes()
    assert piped.stderr.splitlines()[-1].startswith(b"Wrote the model to standard output.")
    assert not Path("-").exists()


def test_an_open_file_is_written_through_its_link(cli):
    with open("held.onnx", "wb") as stream:
        os.symlink(f"/dev/fd/{stream.fileno()}", "link")
        cli("infer m.onnx -o link")
    assert os.path.islink("link")
    assert_usable("held.onnx")


def test_a_text_form_has_the_weights(cli, command):
    cli(f"{command} m.onnx -o out.json")
    np.testing.assert_array_equal(
        onnx.numpy_helper.to_array(onnx.load("out.json").graph.initializer[0]), WEIGHT
    )


def test_infer_says_that_it_wrote_a_model_with_errors(cli):
    onnx.save(parsed("g (float[2] a, float[3] b) => (float[?] y) { y = Add(a, b) }"), "bad.onnx")
    assert "written although it has 1 error" in cli("infer bad.onnx -o out.onnx", 1)
    assert "although" not in cli("infer m.onnx -o out.onnx")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a limit on address space.")
def test_600_megabytes_pass_in_half_as_much_memory(command):
    import resource

    columns = 600_000_000 // 256
    size = 256 * columns
    tensor = onnx.TensorProto(name="w", data_type=1, dims=[64, columns]).SerializeToString() + delimited(
        9, size
    )
    graph = delimited(5, len(tensor) + size) + tensor
    with open("large.onnx", "wb") as stream:
        stream.write(parsed(MODEL).SerializeToString() + delimited(7, len(graph) + size) + graph)
        stream.seek(size - 4, os.SEEK_CUR)
        stream.write(b"last")
    limit = (300 << 20,) * 2
    done = run(
        f"{command} large.onnx -o out.onnx", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, limit)
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert onnxdefs.check("out.onnx").ok
    with open("out.onnx", "rb") as stream:
        stream.seek(size)
        assert b"\0last" in stream.read()
    os.unlink("out.onnx")
