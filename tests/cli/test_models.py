"""The commands that read models."""

import json
import os
import subprocess
import sys
from pathlib import Path

import onnx
import pytest

from tests.support.models import exported, parsed
from tests.support.operators import LATEST_OPSET

GOOD = "g (float[N, 3] x) => (float[?, ?] y) { t = Softsign(x) y = Transpose(t) }"
BAD = "g (float[N, 3] x) => (float[?, ?] y) { [mean] y = ReduceMean<axes = [0]>(x) }"


@pytest.fixture(autouse=True)
def models(cli):
    Path("models").mkdir()
    onnx.save(parsed(GOOD), "models/good.onnx")
    onnx.save(parsed(BAD, 18), "models/bad.onnx")


def test_check_says_where_what_and_how_to_mend(cli):
    assert cli("check models", 1) == (
        'models/bad.onnx: error[unknown-attribute] node 0 "mean" (ReduceMean-18)\n'
        '  ReduceMean has no attribute "axes" in opset 18.\n'
        '  hint: "axes" became an input in version 18; pass it as the second input.\n'
        "models/bad.onnx: 1 error\n"
        "models/good.onnx: ok\n"
        "1 of 2 models passed.\n"
    )


def test_check_prints_json_and_annotations(cli):
    bad, good = json.loads(cli("check models --format json", 1))["files"]
    assert good == {"path": "models/good.onnx", "ok": True, "diagnostics": []}
    assert list(bad["diagnostics"][0]) == [
        "code",
        "severity",
        "message",
        "hint",
        "node",
        "op_type",
        "location",
    ]
    assert cli("check models --format github", 1).startswith(
        "::error file=models/bad.onnx,title=unknown-attribute::"
    )


def test_a_code_can_be_ignored_if_it_exists(cli):
    assert "2 of 2" in cli("check models --ignore unknown-attribute")
    assert 'did you mean "unknown-attribute"' in cli("check models --ignore unknown-atribute", 2)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (exported("bert_ts").read_bytes()[:5000], "truncated"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"),
        (b"\n<!DOCTYPE html>\n<html>", "HTML page"),
        (b"PK\x03\x04archive/data.pkl", "PyTorch checkpoint"),
        (b'{"name": "a config"}', "not an ONNX model"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_an_unusable_file_gets_one_line_and_the_others_are_checked(cli, content, cause):
    if content is not None:
        Path("odd.onnx").write_bytes(content)
    first, second, _ = cli("check odd.onnx models/good.onnx", 2).splitlines()
    assert (first.startswith("odd.onnx: "), cause in first, second) == (True, True, "models/good.onnx: ok")
    for command in ("infer", "opsets", "expand -o out.onnx", "diff 11 13 --model"):
        [line] = cli(f"{command} odd.onnx", 2).splitlines()
        assert cause in line


@pytest.mark.parametrize(
    "command", ["check", "check --format json", "check --format github", "infer", "opsets"]
)
def test_a_name_cannot_steer_the_terminal(cli, command):
    content = parsed(BAD.replace("mean", "NAMENAME").replace(" y", " VALUE"), 18).SerializeToString()
    Path("odd.onnx").write_bytes(
        content.replace(b"NAMENAME", b"\x1b[2J\xff\r\n\x07").replace(b"VALUE", b"\x1b[1A\xfe")
    )
    done = subprocess.run(
        [sys.executable, "-m", "onnxdefs", *command.split(), "odd.onnx"], capture_output=True
    )
    assert done.stderr == b""
    assert done.stdout.decode().replace("\n", "").isprintable()


def test_infer_prints_a_table_and_binds_symbols(cli):
    assert cli("infer models/good.onnx").splitlines()[-1].split(None, 2) == ["y", "Transpose", "float[3, N]"]
    assert json.loads(cli("infer models/good.onnx --dim N=5 --format json"))["values"][-1]["shape"] == [3, 5]
    assert "not a name and a size" in cli("infer models/good.onnx --dim N", 2)


@pytest.mark.parametrize("command", ["infer", "check"])
def test_sizes_are_given_by_symbol_or_by_input(cli, command):
    cli(f"{command} models/good.onnx --shape x=5,3 --dim N=5")
    assert "given as 48 and as 192" in cli(f"{command} models/good.onnx --dim ?=48 --dim ?=192", 2)
    assert "not an input and its sizes" in cli(f"{command} models/good.onnx --shape x=5,three", 2)
    assert "fixed at 3" in cli(f"{command} models/good.onnx --shape x=5,4", 2)


@pytest.mark.parametrize("command", ["infer", "expand"])
def test_a_written_model_is_valid_and_never_the_input(cli, command):
    cli(f"{command} models/good.onnx -o out.onnx")
    onnx.checker.check_model("out.onnx", full_check=True)
    assert onnx.load("out.onnx") != parsed(GOOD)
    assert "the model itself" in cli(f"{command} models/good.onnx -o models/../models/good.onnx", 2)
    assert "No such file" in cli(f"{command} models/good.onnx -o nowhere/out.onnx", 2)
    assert onnx.load("models/good.onnx") == parsed(GOOD)


def test_opsets_prints_json(cli):
    found = json.loads(cli("opsets models/good.onnx --format json"))["ai.onnx"]
    assert (found["declared"], found["lowest"], found["highest"]) == (21, 1, LATEST_OPSET)


def test_a_closed_pipe_gives_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, "-m", "onnxdefs", "list"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


def test_an_interrupt_gives_no_traceback(cli, monkeypatch):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("onnxdefs.cli.check.check", interrupt)
    assert cli("check models", 130) == ""


def test_infer_gives_an_overview_in_json(cli):
    text = """g (float[N] x, float[1] w = {1}) => (float[?] y, float[1] w, float[N] x) {
        a = Relu(x)  b = Relu(a)  y = other.Thing(b) }"""
    onnx.save(parsed(text, 13, '"other": 2'), "m.onnx")
    found = json.loads(cli("infer m.onnx --format json"))
    assert found["opsets"] == {"ai.onnx": 13, "other": 2}
    assert found["operators"] == [
        {"domain": "ai.onnx", "name": "Relu", "version": 13, "count": 2},
        {"domain": "other", "name": "Thing", "version": None, "count": 1},
    ]
    assert found["inputs"] == [
        {"name": "x", "from": "input", "type": "tensor(float)", "shape": ["N"], "text": "float[N]"}
    ]
    assert [(each["name"], each["from"]) for each in found["outputs"]] == [
        ("y", "Thing"),
        ("w", "initializer"),
        ("x", "input"),
    ]
