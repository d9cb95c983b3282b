"""Reading model files: binary, JSON and text-proto."""

from __future__ import annotations

import os
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from typing import Any, Protocol, TypeAlias, TypeVar, cast

from google.protobuf.message import DecodeError

from onnxdefs.proto.messages import ModelProto
from onnxdefs.proto.wire import DEEPEST, is_whole, nests_too_deep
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
_START = 2048  # The bytes by which a file is judged.

# What a file may be instead, by a pattern for its first bytes.
_IMPOSTORS = {
    rb"version https://git-lfs": "a Git LFS pointer, not the model itself; fetch it with `git lfs pull`",
    rb"(?i)\s*<(!doctype )?html": "an HTML page, not a model; download the raw file",
    rb"\s*<\?xml": "an XML document, not an ONNX model",
    rb"PK\x03\x04": "a zip archive, such as a PyTorch checkpoint, not an ONNX model; export or unpack it",
    rb"\x1f\x8b": "a gzip archive, not an ONNX model; unpack it",
    rb"\x80\x02\x8a\nl\xfc\x9cF\xf9": "a PyTorch checkpoint, not an ONNX model; export it",
    rb"\x89HDF": "an HDF5 file, such as a Keras model, not an ONNX model; export it",
    rb"GGUF": "a GGUF file, not an ONNX model",
    rb"(?s).{4}\0{4}\{": "a safetensors file, which holds weights but no graph; export the model to ONNX",
    rb"(?s)..\0\0ORTM": "a model in onnxruntime's .ort format; use the .onnx file that it was made from",
    rb"(?s)..\0\0TFL3": "a TensorFlow Lite model, not an ONNX model; convert it",
    rb"\s*(#[^\n]*\n\s*)*(<\s*\w+\s*:|[\w\"][\w\"./ -]*\([\s -~]*\)\s*=>)": (
        "ONNX's text syntax, which onnxdefs does not read; convert it with onnx.parser.parse_model"
    ),
    rb"\xff\xfe|\xfe\xff": "UTF-16 text, as PowerShell's `>` writes it; a model is binary, or text in UTF-8",
    rb"[\0-\7]": "not an ONNX model: it does not start as one",
}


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
    with opened(source) as stream:
        return parse(stream.read(), os.fspath(source))


@contextmanager
def opened(path: FilePath) -> Iterator[BufferedReader]:
    """A file that may hold a model, to judge by its start and its size. All that fails is a ModelError."""
    try:
        with open(path, "rb") as stream:
            _refuse_impostor(stream.peek(_START))
            if os.fstat(stream.fileno()).st_size > MAX_MESSAGE_BYTES:
                raise ModelError.too_large()
            yield stream
    except OSError as error:
        raise unreadable(error, path) from None
    except MemoryError:
        raise ModelError("there is not enough memory to read it", path) from None
    except ModelError as error:
        raise ModelError(error.cause, path) from None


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
    return content[:512].removeprefix(BOM_UTF8).lstrip()


def _refuse_impostor(content: bytes) -> None:
    start = content[:_START].removeprefix(BOM_UTF8)
    if start.startswith(b"\x08") and b"\0\0" not in start[:8]:  # Which spares a model the patterns.
        return
    for pattern, description in _IMPOSTORS.items():
        if re.match(pattern, start):
            raise ModelError(f"this is {description}")


def _parse_binary(content: bytes) -> ModelProto:
    if len(content) > MAX_MESSAGE_BYTES:
        raise ModelError.too_large()
    try:
        return ModelProto.FromString(content)
    except (DecodeError, UnicodeDecodeError) as error:
        raise ModelError(_why_unparsed(content, error)) from None


def _why_unparsed(content: bytes, error: Exception) -> str:
    if not is_binary(content, ""):
        return "this is not an ONNX model: it does not parse as one"
    if not is_whole(content):
        return "the file is truncated or damaged: it starts as an ONNX model but does not parse"
    if isinstance(error, UnicodeDecodeError):
        return "a name or other text in it is not UTF-8, which the pure-Python build of protobuf cannot read"
    if nests_too_deep(content):
        return f"its graphs nest deeper than protobuf's limit of {DEEPEST} messages"
    return f"the file is damaged, or there is not enough memory to read it ({printable(str(error))})"


def _parse_text(content: bytes, is_json: bool) -> ModelProto:
    from google.protobuf import json_format, text_format

    try:
        text = content.decode("utf-8-sig")
        return json_format.Parse(text, ModelProto()) if is_json else text_format.Parse(text, ModelProto())
    except (json_format.ParseError, text_format.ParseError, ValueError, TypeError, RecursionError) as error:
        # The cause comes last, after a clause for each field that leads to it.
        detail = printable(re.sub(r"Failed to parse \w+ field: ", "", str(error).partition("\n")[0])[:160])
        raise ModelError(
            f"this is not an ONNX model in {'JSON' if is_json else 'text'} form: {detail}"
        ) from None
