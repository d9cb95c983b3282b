"""Folders, files that are no models, and names that try to steer the output."""

import json
import os
import struct
import subprocess
import sys
from pathlib import Path

import onnx
import onnxruntime
import pytest
from click.testing import CliRunner
from google.protobuf.descriptor import FieldDescriptor

from onnxdefs.cli import main
from tests.support.editing import calling, nodes
from tests.support.schemas import SWIRL, write_domain

GOOD = nodes("y = Relu(x)")
TENSORS = json.dumps({"w": {"dtype": "F32", "shape": [1], "data_offsets": [0, 4]}}).encode()


@pytest.fixture
def folders(cli):
    for path in map(Path, ("models/a.onnx", "models/inner/b.onnx", "store/c.onnx")):
        path.parent.mkdir(exist_ok=True)
        onnx.save(GOOD, path)


def test_a_linked_folder_is_checked_once(cli, folders):
    for link, target in (("linked", "../store"), ("again", "inner"), ("inner/circle", "..")):
        os.symlink(target, f"models/{link}")
    assert cli("check models").splitlines() == [
        "models/a.onnx: ok",
        "models/inner/b.onnx: ok",
        "models/linked/c.onnx: ok",
        "3 of 3 models passed.",
    ]


def test_an_unreadable_folder_is_named(cli, folders, monkeypatch):
    def scandir(path, real=os.scandir):  # Permissions do not bind root, who may run the tests.
        if str(path).endswith("inner"):
            raise PermissionError(13, "Permission denied", path)
        return real(path)

    monkeypatch.setattr(os, "scandir", scandir)
    assert "models/inner: cannot be read: Permission denied" in cli("check models", 2)


def test_a_schema_file_that_is_passed_over_is_named(cli, folders, tmp_path):
    write_domain(tmp_path, {"Swirl/1.yaml": SWIRL, "Swirl/v2.yaml": SWIRL})
    assert "warning: com.test/Swirl/v2.yaml: This file is passed over" in cli(
        "check store --schemas com.test"
    )


def in_ort_format():
    options = onnxruntime.SessionOptions()
    options.optimized_model_filepath, options.log_severity_level = "m.ort", 4
    onnxruntime.InferenceSession(GOOD.SerializeToString(), options)
    return Path("m.ort").read_bytes()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (in_ort_format, ".ort format"),
        (lambda: onnx.printer.to_text(GOOD).encode(), "text syntax"),
        (lambda: onnx.printer.to_text(GOOD.graph).encode(), "text syntax"),
        (lambda: struct.pack("<Q", 264) + TENSORS.ljust(264), "safetensors"),
        (lambda: "ir_version: 10".encode("utf-16"), "UTF-16"),
        (
            lambda: b'{"graph": {"input": [{"type": {"tensorType": {"shape": {"dim": [{"size": 1}]}}}}]}}',
            '"size"',
        ),
    ],
)
@pytest.mark.parametrize("command", ["check", "opsets", "infer -o out.onnx"])
def test_another_format_is_named(cli, command, content, cause):
    Path("m.onnx").write_bytes(content())
    assert cause in cli(f"{command} m.onnx", 2)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces a limit on address space.")
def test_huge_files_are_refused_in_little_memory(cli):
    import resource

    files = {
        "weights.onnx": (struct.pack("<Q", len(TENSORS)) + TENSORS, 3 << 30, "safetensors"),
        "huge.onnx": (GOOD.SerializeToString(), 3 << 30, "limit of 2 GiB"),
        "zeros.onnx": (b"", 3 << 29, "not an ONNX model"),
    }
    for name, (start, size, _) in files.items():
        Path(name).write_bytes(start)
        os.truncate(name, size)
    done = subprocess.run(
        [sys.executable, "-m", "onnxdefs", "check", *files],
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30,) * 2),
    )
    for line, (*_, cause) in zip(done.stderr.splitlines(), files.values(), strict=True):
        assert cause in line


def renamed(message, old):
    """The message with a line break in one name, wherever that stands."""
    for field, value in message.ListFields():
        if field.message_type:
            for each in value if field.is_repeated else [value]:
                renamed(each, old)
        elif field.type == FieldDescriptor.TYPE_STRING and field.is_repeated:
            value[:] = [f"{each}\nforged" if each == old else each for each in value]
        elif field.type == FieldDescriptor.TYPE_STRING and value == old:
            setattr(message, field.name, f"{old}\nforged")
    return message


@pytest.mark.parametrize("name", ["local", "acme", "F", "A", "Elu", "alpha", "slope", "n", "x", "t", "y"])
@pytest.mark.parametrize(
    "command",
    [
        "check",
        "infer",
        "accepts",
        "opsets",
        "expand -o out.onnx",
        "expand --only G -o out.onnx",
        "convert --opset 5 -o out.onnx",
        "convert --opset 23 --standard -o out.onnx",
    ],
)
def test_a_line_break_in_a_name_forges_no_line(command, name, tmp_path, monkeypatch):
    model = calling(
        "F <slope> (a) => (b) { b = Elu<alpha: float = @slope>(a) }",
        call="[n] t = local.F<slope = 1.0>(x) u = acme.A(t) [n] y = Softsign(u)",
    )
    model.opset_import.add(domain="acme", version=1)
    monkeypatch.chdir(tmp_path)
    onnx.save(renamed(model, name), "m\nforged.onnx")
    output = CliRunner().invoke(main, [*command.split(), "m\nforged.onnx"], catch_exceptions=False).output
    assert output and "\nforged" not in output
