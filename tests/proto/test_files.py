"""The wire format, and model files in each form."""

import os
import runpy
import subprocess
import sys

import onnx
import pytest

import onnxdefs
from onnxdefs import proto
from onnxdefs.proto.wire import delimited
from tests.support.models import MODELS, ROOT, exported


def layout(messages):
    """Every field and enum value, by its full name within the package."""
    found = {}
    for message in messages:
        name = message.full_name.partition(".")[2]
        for field in message.fields:
            kind, oneof = field.message_type or field.enum_type, field.containing_oneof
            facts = (
                field.number,
                field.type,
                field.is_repeated,
                field.is_packed,
                kind and kind.name,
                oneof and oneof.name,
            )
            found[f"{name}.{field.name}"] = facts
        found |= {f"{name}.{each.name}": each.number for enum in message.enum_types for each in enum.values}
        found |= layout(message.nested_types)
    return found


def test_every_message_has_the_fields_that_onnx_gives_it():
    ours, theirs = (
        family.ModelProto.DESCRIPTOR.file.message_types_by_name.values() for family in (proto, onnx)
    )
    assert layout(ours) == layout(theirs)
    assert proto.IR_VERSION == onnx.IR_VERSION


def test_the_generated_files_are_those_of_the_proto_file():
    generated = runpy.run_path(ROOT / "tools/generate_messages.py")["generate"]()
    assert generated["messages.desc"] == (ROOT / "onnxdefs/proto/messages.desc").read_bytes()


@pytest.mark.parametrize("order", ["onnx, onnxdefs.proto", "onnxdefs.proto, onnx"])
def test_it_imports_beside_onnx_in_either_order(order):
    program = f"import {order}; print(onnxdefs.check(onnx.load({str(exported('resnet_ts'))!r})))"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "ok\n"


def test_a_load_and_a_save_keep_every_byte_and_unknown_fields(tmp_path):
    for content in (path.read_bytes() + b"\xc2\x3e\x03new" for path in MODELS):
        onnxdefs.save(onnxdefs.load(content), tmp_path / "m.onnx")
        assert (tmp_path / "m.onnx").read_bytes() == content


@pytest.mark.parametrize("suffix", ["json", "textproto"])
def test_the_text_forms_pass_to_and_from_onnx(suffix, tmp_path):
    model, path = onnx.load(exported("local_functions_ts")), tmp_path / f"m.{suffix}"
    onnx.save(model, path)
    assert onnxdefs.load(path).SerializeToString() == model.SerializeToString()
    onnxdefs.save(onnxdefs.load(path.read_bytes()), path)
    assert onnx.load(path) == model


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()], ids=repr)
def test_a_failed_write_leaves_the_old_file_whole(failure, tmp_path, monkeypatch):
    def fail(*_):
        raise failure

    (path := tmp_path / "m.onnx").write_bytes(b"old")
    monkeypatch.setattr(os, "replace", fail)
    with pytest.raises(type(failure)):
        onnxdefs.save(onnxdefs.load(exported("resnet_ts")), path)
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


def test_graphs_that_nest_too_deep_are_told_from_a_damaged_file():
    def field(number, content):
        return delimited(number, len(content)) + content

    graph = b""
    for _ in range(40):
        graph = field(1, field(5, field(6, graph)))
    for content, cause in ((graph, "nest deeper"), (field(1, b"\xff"), "is damaged")):
        with pytest.raises(onnxdefs.ModelError, match=cause):
            onnxdefs.load(b"\x08\x08" + field(7, content))
