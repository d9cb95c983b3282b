"""Reading a model file without its weights. They are read when their values are needed, or on saving."""

from __future__ import annotations

import os
from collections.abc import Sequence
from io import BufferedReader

from google.protobuf.message import DecodeError

from onnxdefs.proto.files import FilePath, ModelSource, as_model, is_binary, opened, parse
from onnxdefs.proto.messages import ModelProto, TensorProto
from onnxdefs.proto.payloads import CHUNK, Payload, stamp_of
from onnxdefs.proto.tensors import capped_product, stored_lengths
from onnxdefs.proto.wire import RAW_DATA, Content, Delimited, TensorEdit
from onnxdefs.reporting.limits import MAX_INTEGER_VALUES

LARGE = 1 << 12
_SMALL_FILE = 1 << 18
_HIGH_BITS = bytes(byte >> 7 for byte in range(256))
# The bytes for each item of a tensor's data fields, by their numbers. Varints have no fixed width.
_WIDTHS = {4: 4, 5: None, 7: None, RAW_DATA: 1, 10: 8, 11: None}


def outline(source: ModelSource) -> ModelProto:
    """The model, without its weights if it is a file. Raises ModelError."""
    return skim(source) if isinstance(source, str | os.PathLike) else as_model(source)


def skim(path: FilePath) -> ModelProto:
    """The model with a note in place of each large payload. Raises ModelError.

    `read_elements`, `with_data` and `save` follow the notes. Hand such a model to no caller outside.
    """
    name = os.fspath(path)
    with opened(path) as stream:
        data = _FileContent(stream)
        if len(data) < _SMALL_FILE or not is_binary(stream.peek(1), name):
            return parse(stream.read(), name)
        return parse(without_payloads(data, LARGE, os.path.abspath(name), stamp_of(stream.fileno())))


def without_payloads(data: Content, large: int, path: str, stamp: int) -> bytes:
    """The serialized model of the file at `path`, less its payloads of at least `large` bytes."""

    def omit(fields: Sequence[Delimited], start: int, end: int) -> tuple[Delimited, int, bytes] | None:
        payloads = [field for field in fields if field.number in _WIDTHS]
        if len(payloads) != 1:
            return None
        [field] = payloads
        if not (
            _is_weight(data[start : field.start] + data[field.end : end]) and (items := _count(data, field))
        ):
            return None
        return field, RAW_DATA, Payload(field.number, items, field.content_at, field.end, stamp, path).note

    return b"".join(TensorEdit(data, large, omit).pieces())


def _is_weight(rest: bytes) -> bool:
    """Whether a tensor, of which this is all but one payload, is too large for inference to read."""
    try:
        tensor = TensorProto.FromString(rest)
    except (DecodeError, UnicodeDecodeError):
        return False
    return capped_product(tensor.dims) > MAX_INTEGER_VALUES and not stored_lengths(tensor)


def _count(data: Content, payload: Delimited) -> int | None:
    """The number of items in a payload, or None if it is malformed."""
    size, width = payload.end - payload.content_at, _WIDTHS[payload.number]
    if width:
        return None if size % width else size // width
    count = 0
    for at in range(payload.content_at, payload.end, CHUNK):
        continued = data[at : min(at + CHUNK + 9, payload.end)].translate(_HIGH_BITS)
        if b"\1" * 10 in continued:
            return None
        count += continued.count(0, 0, CHUNK)
    return count if data[payload.end - 1 : payload.end] < b"\x80" else None


class _FileContent:
    """Slices of an open file. A mapping would do, but counts in full against a limit on address space."""

    def __init__(self, stream: BufferedReader) -> None:
        self._stream, self._size = stream, os.fstat(stream.fileno()).st_size

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, span: slice) -> bytes:
        self._stream.seek(span.start)
        return self._stream.read(span.stop - span.start)
