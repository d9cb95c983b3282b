"""Reading a model file without its weights, of which a checker needs only the sizes.

The file is mapped, and its fields are copied as they are, except for the payloads of large tensors.
Whatever looks unusual is copied too, so protobuf's own parser has the last word on every file.
"""

from __future__ import annotations

import mmap
import os
from collections.abc import Iterator
from typing import NamedTuple

from google.protobuf.message import DecodeError

from onnxdefs.proto.files import (
    MAX_MESSAGE_BYTES,
    FilePath,
    ModelError,
    ModelSource,
    as_model,
    is_binary,
    load,
    parse,
)
from onnxdefs.proto.messages import ModelProto, TensorProto
from onnxdefs.proto.tensors import capped_product, note_omitted, stored_lengths
from onnxdefs.reporting.limits import MAX_INTEGER_VALUES
from onnxdefs.values.elements import BITS

LARGE = 1 << 14
_DEEPEST = 90  # Near protobuf's own limit, beyond which it refuses the file.
_CHUNK = 1 << 20
_SIX_BITS = [element for element, bits in BITS.items() if bits == 6]
_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5
_HIGH_BITS = bytes(byte >> 7 for byte in range(256))

# For each message, the fields that lead to tensors. The indices of a sparse tensor must be read.
_ROUTES = {
    "model": {7: "graph", 20: "training", 25: "function"},
    "training": {1: "graph", 2: "graph"},
    "function": {7: "node", 11: "attribute"},
    "graph": {1: "node", 5: "tensor", 15: "sparse"},
    "node": {5: "attribute"},
    "attribute": {5: "tensor", 6: "graph", 10: "tensor", 11: "graph", 22: "sparse", 23: "sparse"},
    "sparse": {1: "tensor"},
}
# A second occurrence of one of these merges into the first, and may replace its payload.
_SINGULAR_TENSORS = {"attribute": (5, 22), "sparse": (1,)}
# The bytes for each item of a payload field. Varints have no fixed width.
_PAYLOADS = {
    4: ("float_data", 4),
    5: ("int32_data", None),
    7: ("int64_data", None),
    9: ("raw_data", 1),
    10: ("double_data", 8),
    11: ("uint64_data", None),
}


class _Field(NamedTuple):
    number: int
    start: int
    length_at: int
    content_at: int
    end: int


def outline(source: ModelSource) -> ModelProto:
    """The model, without its weights if it is a file. Raises ModelError."""
    return skim(source) if isinstance(source, str | os.PathLike) else as_model(source)


def skim(path: FilePath) -> ModelProto:
    """The model with a note of its length in place of each large payload. Raises ModelError."""
    try:
        if not os.path.isfile(path) or os.path.getsize(path) < 16 * LARGE:
            return load(path)
        with open(path, "rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            if not is_binary(data[:512], os.fspath(path)):
                return load(path)
            if len(data) > MAX_MESSAGE_BYTES:
                raise ModelError.too_large(path)
            content = without_payloads(data)
    except OSError:  # Some file systems cannot map a file; any other cause will show again.
        return load(path)
    try:
        return parse(content)
    except ModelError as error:
        raise ModelError(error.cause, path) from None


def without_payloads(data: bytes | mmap.mmap, large: int = LARGE) -> bytes:
    """A serialized model less its payloads of at least `large` bytes."""
    return _Skimmer(data, large).message("model", 0, len(data), 0)


class _Skimmer:
    def __init__(self, data: bytes | mmap.mmap, large: int) -> None:
        self.data, self.large = data, large

    def message(self, kind: str, start: int, end: int, depth: int) -> bytes:
        if kind == "tensor":
            return self._tensor(start, end)
        data, routes = self.data, _ROUTES[kind]
        parts: list[bytes] = []
        singular = _SINGULAR_TENSORS.get(kind, ())
        fields = list(self._delimited_fields(start, end, 0 if singular else self.large))
        if depth > _DEEPEST or sum(field.number in singular for field in fields) > 1:
            return data[start:end]
        for number, _, length_at, content_at, field_end in fields:
            if field_end > end:  # Its header alone is as broken as the whole of it.
                return b"".join((*parts, data[start:content_at]))
            if number in routes and field_end - content_at >= self.large:
                content = self.message(routes[number], content_at, field_end, depth + 1)
                parts += data[start:length_at], _encoded(len(content)), content
                start = field_end
        return b"".join((*parts, data[start:end]))

    def _tensor(self, start: int, end: int) -> bytes:
        data = self.data
        payloads = [each for each in self._delimited_fields(start, end, 0) if each.number in _PAYLOADS]
        if len(payloads) != 1 or (payload := payloads[0]).end > end:
            return data[start:end]
        try:
            tensor = TensorProto.FromString(data[start : payload.start] + data[payload.end : end])
        except (DecodeError, UnicodeDecodeError):
            return data[start:end]
        # Inference reads small tensors, and the checker reads the bits of 6-bit ones.
        is_read = capped_product(tensor.dims) <= MAX_INTEGER_VALUES or tensor.data_type in _SIX_BITS
        if is_read or stored_lengths(tensor) or not (length := self._item_count(payload)):
            return data[start:end]
        note_omitted(tensor, _PAYLOADS[payload.number][0], length)
        return tensor.SerializeToString()

    def _item_count(self, payload: _Field) -> int | None:
        """The number of items in a payload, or None if it is malformed."""
        size, width = payload.end - payload.content_at, _PAYLOADS[payload.number][1]
        if width:
            return None if size % width else size // width
        count = 0
        for at in range(payload.content_at, payload.end, _CHUNK):
            continued = self.data[at : min(at + _CHUNK + 9, payload.end)].translate(_HIGH_BITS)
            if b"\1" * 10 in continued:
                return None
            count += continued.count(0, 0, _CHUNK)
            self._release()
        return count if self.data[payload.end - 1] < 0x80 else None

    def _delimited_fields(self, at: int, end: int, least: int) -> Iterator[_Field]:
        """Those of `least` bytes or more, up to the first thing that is not plain. The last may overrun."""
        while at < end:
            start = at
            tag, length_at = self._varint(at, end)
            wire_type = tag & 7
            if tag < 8 or length_at - start > 2:
                return
            if wire_type in (_FIXED64, _FIXED32):
                at = length_at + (8 if wire_type == _FIXED64 else 4)
                continue
            length, at = self._varint(length_at, end)
            if length < 0 or wire_type not in (_VARINT, _DELIMITED):
                return
            if wire_type == _DELIMITED:
                if at - length_at > 5:
                    return
                if length >= least:
                    yield _Field(tag >> 3, start, length_at, at, at + length)
                if length >= LARGE:
                    self._release()
                at += length

    def _varint(self, at: int, end: int) -> tuple[int, int]:
        """The number and the position after it. The number is -1 if it is malformed."""
        data, number = self.data, 0
        for index in range(at, min(at + 10, end)):
            number |= (data[index] & 0x7F) << 7 * (index - at)
            if data[index] < 0x80:
                return number, index + 1
        return -1, end

    def _release(self) -> None:
        """Let go of the pages read so far, and of the neighbours that the system mapped with them."""
        if isinstance(self.data, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
            self.data.madvise(mmap.MADV_DONTNEED)


def _encoded(number: int) -> bytes:
    groups = [number >> shift & 0x7F for shift in range(0, number.bit_length() or 1, 7)]
    return bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]])
