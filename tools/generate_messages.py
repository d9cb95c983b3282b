"""Compile `messages.proto` into the descriptor bytes and the stub that stand beside it."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "onnxdefs" / "proto"
HEADER = (
    "# Generated from messages.proto by tools/generate_messages.py. Do not edit.\n# mypy: ignore-errors\n"
)


def generate() -> dict[str, bytes]:
    """The content of each generated file, by name."""
    with tempfile.TemporaryDirectory() as scratch:
        descriptor = Path(scratch, "messages.desc")
        options = [f"-I{FOLDER}", f"--descriptor_set_out={descriptor}", f"--pyi_out={scratch}"]
        subprocess.run([sys.executable, "-m", "grpc_tools.protoc", *options, "messages.proto"], check=True)
        stub = HEADER + Path(scratch, "messages_pb2.pyi").read_text(encoding="utf-8")
        return {"messages.desc": _only_file(descriptor.read_bytes()), "messages.pyi": stub.encode()}


def _only_file(descriptor_set: bytes) -> bytes:
    from google.protobuf.descriptor_pb2 import FileDescriptorSet

    (file,) = FileDescriptorSet.FromString(descriptor_set).file
    return file.SerializeToString()


if __name__ == "__main__":
    for name, content in generate().items():
        (FOLDER / name).write_bytes(content)
