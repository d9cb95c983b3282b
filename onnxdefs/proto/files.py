"""Reading and writing model files: binary, JSON and text-proto."""

from __future__ import annotations

import os
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from google.protobuf.message import DecodeError

from onnxdefs.proto.messages import ModelProto
from onnxdefs.proto.storage import write_atomically
from onnxdefs.reporting.diagnostics import printable


class Message(Protocol):
    """A protobuf message, of our classes or of onnx's."""

    @property
    def DESCRIPTOR(self) -> Any: ...
    def SerializeToString(self) -> bytes: ...


M = TypeVar("M")
FilePath: TypeAlias = str | os.PathLike[str]
ModelSource: TypeAlias = FilePath | bytes | Message

JSON_SUFFIXES = (".json", ".onnxjson")
TEXT_SUFFIXES = (".textproto", ".txtpb", ".prototxt", ".pbtxt")
MAX_MESSAGE_BYTES = 2**31 - 1

_IMPOSTORS = (
    (b"version https://git-lfs", "a Git LFS pointer, not the model itself; fetch it with `git lfs pull`"),
    (b"<!doctype html", "an HTML page, not a model; download the raw file"),
    (b"<html", "an HTML page, not a model; download the raw file"),
    (b"<?xml", "an XML document, not an ONNX model"),
    (b"pk\x03\x04", "a zip archive, such as a PyTorch checkpoint, not an ONNX model; export or unpack it"),
    (b"\x1f\x8b", "a gzip archive, not an ONNX model; unpack it"),
    (b"\x80\x02\x8a\nl\xfc\x9cf\xf9", "a PyTorch checkpoint, not an ONNX model; export it"),
    (b"\x89hdf", "an HDF5 file, such as a Keras model, not an ONNX model; export it"),
    (b"gguf", "a GGUF file, not an ONNX model"),
)


class ModelError(ValueError):
    """The input cannot be read as an ONNX model. `cause` says why, without the file's name."""

    def __init__(self, cause: str, path: FilePath | None = None) -> None:
        super().__init__(cause if path is None else f"{printable(os.fspath(path))}: {cause}")
        self.cause = cause

    @classmethod
    def too_large(cls, path: FilePath | None = None) -> ModelError:
        return cls("the file is above protobuf's limit of 2 GiB; keep its weights as external data", path)


def expect(message: object, kind: type[M]) -> M:
    """The message typed as ours, which onnx's of the same name can be read as. Raises TypeError."""
    if getattr(getattr(message, "DESCRIPTOR", None), "name", None) != kind.__name__:
        raise TypeError(f"expected a {kind.__name__}, not {type(message).__name__}")
    return cast(M, message)


def sibling_class(message: Message, kind: type[M]) -> type[M]:
    """The class named as `kind` in the family of `message`: ours for ours, and onnx's for onnx's."""
    from google.protobuf.message_factory import GetMessageClass

    return cast(type[M], GetMessageClass(message.DESCRIPTOR.file.message_types_by_name[kind.__name__]))


def as_model(source: ModelSource) -> ModelProto:
    """A model that is in memory already as it is, and any other loaded. Raises ModelError."""
    return load(source) if isinstance(source, str | os.PathLike | bytes) else expect(source, ModelProto)


def copy_of(source: ModelSource) -> ModelProto:
    """A model that may be changed without harm to the source, of the source's class."""
    model = as_model(source)
    if model is not source:
        return model
    copy = type(model)()
    copy.CopyFrom(model)
    return copy


def load(source: FilePath | bytes) -> ModelProto:
    """Read a model from a file or from bytes. External data stays in its files. Raises ModelError."""
    if isinstance(source, bytes):
        return parse(source)
    try:
        with open(source, "rb") as stream:
            _refuse_impostor(stream.peek(512))  # Before a checkpoint of many gigabytes is read.
            return parse(stream.read(), os.fspath(source))
    except OSError as error:
        raise unreadable(error, source) from None
    except ModelError as error:
        raise ModelError(error.cause, source) from None


def unreadable(error: OSError, path: FilePath) -> ModelError:
    missing = isinstance(error, FileNotFoundError)
    return ModelError("no such file" if missing else f"cannot be read: {error.strerror}", path)


def parse(content: bytes, name: str = "") -> ModelProto:
    """The model in `content`. The form is told from the content, or from the suffix of `name`."""
    if not content:
        raise ModelError("the file is empty")
    _refuse_impostor(content)
    start = _start_of(content)
    if name.lower().endswith(JSON_SUFFIXES) or (start.startswith(b"{") and b"\x08" not in start):
        model = _parse_text(content, is_json=True)
    elif name.lower().endswith(TEXT_SUFFIXES) or start.startswith((b"ir_version", b"# ")):
        model = _parse_text(content, is_json=False)
    else:
        model = _parse_binary(content)
    if not model.HasField("graph") and not model.HasField("ir_version"):
        raise ModelError("this is not an ONNX model: it has neither a graph nor an IR version")
    return model


def is_binary(start: bytes, name: str) -> bool:
    """Whether a file is surely in the binary form. Every writer starts that with the IR version."""
    return start.startswith(b"\x08") and not name.lower().endswith(JSON_SUFFIXES + TEXT_SUFFIXES)


def _start_of(content: bytes) -> bytes:
    return content[:512].removeprefix(b"\xef\xbb\xbf").lstrip()


def _refuse_impostor(content: bytes) -> None:
    start = _start_of(content).lower()
    for prefix, description in _IMPOSTORS:
        if start.startswith(prefix):
            raise ModelError(f"this is {description}")


def _parse_binary(content: bytes) -> ModelProto:
    if len(content) > MAX_MESSAGE_BYTES:
        raise ModelError.too_large()
    try:
        return ModelProto.FromString(content)
    except (DecodeError, UnicodeDecodeError) as error:
        if not is_binary(content, ""):
            raise ModelError("this is not an ONNX model: it does not parse as one") from None
        if "depth" in str(error).lower():
            raise ModelError("its graphs nest deeper than protobuf's limit of 100 messages") from None
        raise ModelError(
            "the file is truncated or damaged: it starts as an ONNX model but does not parse"
        ) from None


def _parse_text(content: bytes, is_json: bool) -> ModelProto:
    from google.protobuf import json_format, text_format

    try:
        text = content.decode("utf-8-sig")
        return json_format.Parse(text, ModelProto()) if is_json else text_format.Parse(text, ModelProto())
    except (json_format.ParseError, text_format.ParseError, ValueError, TypeError, RecursionError) as error:
        detail = printable(str(error).partition("\n")[0][:160])
        raise ModelError(
            f"this is not an ONNX model in {'JSON' if is_json else 'text'} form: {detail}"
        ) from None


def save(model: Message, path: FilePath) -> None:
    """Write a model, in the form that the suffix names. A failure leaves the old file whole."""
    proto, name = expect(model, ModelProto), os.fspath(path).lower()
    if name.endswith(JSON_SUFFIXES):
        from google.protobuf.json_format import MessageToJson

        content = MessageToJson(proto, preserving_proto_field_name=True).encode()
    elif name.endswith(TEXT_SUFFIXES):
        from google.protobuf.text_format import MessageToString

        content = MessageToString(proto).encode()
    else:
        content = proto.SerializeToString()
    write_atomically(path, content)
