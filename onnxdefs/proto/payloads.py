"""The data of a tensor that was left in the model's file.

In its place, `raw_data` holds a note of where it is. So the note goes wherever a rewrite copies the tensor,
and a reader that knows nothing of notes finds data of the wrong size, never an empty tensor.
"""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence

from onnxdefs.proto.files import ModelError, unreadable
from onnxdefs.proto.messages import TensorProto
from onnxdefs.proto.wire import RAW_DATA, Delimited, TensorEdit, delimited

MARK = os.urandom(16)  # No file can hold this.
CHUNK = 1 << 20


class Payload:
    def __init__(self, number: int, items: int, start: int, end: int, stamp: int, path: str) -> None:
        """`number` is that of the tensor's field."""
        self.number, self.items, self.start, self.end = number, items, start, end
        self.stamp, self.path = stamp, path

    @classmethod
    def noted_in(cls, raw_data: bytes) -> Payload | None:
        if not raw_data.startswith(MARK):
            return None
        *numbers, path = raw_data[len(MARK) :].split(b" ", 5)
        number, items, start, end, stamp = map(int, numbers)
        return cls(number, items, start, end, stamp, os.fsdecode(path))

    @property
    def note(self) -> bytes:
        numbers = (self.number, self.items, self.start, self.end, self.stamp)
        return MARK + b"%d %d %d %d %d " % numbers + os.fsencode(self.path)

    @property
    def field(self) -> str:
        return str(TensorProto.DESCRIPTOR.fields_by_number[self.number].name)

    def __len__(self) -> int:
        return self.end - self.start

    def chunks(self) -> Iterator[bytes]:
        """Raises ModelError if the file is no longer the one that was read."""
        try:
            with open(self.path, "rb") as stream:
                stream.seek(self.start)
                for at in range(self.start, self.end, CHUNK):
                    chunk = stream.read(min(CHUNK, self.end - at))
                    if stamp_of(stream.fileno()) != self.stamp:
                        raise ModelError("the file changed while it was being read", self.path)
                    yield chunk
        except OSError as error:
            raise unreadable(error, self.path) from None


def stamp_of(descriptor: int) -> int:
    """A number that changes when an open file does."""
    status = os.fstat(descriptor)
    return hash((status.st_ino, status.st_size, status.st_mtime_ns))


def with_data(tensor: TensorProto) -> TensorProto:
    """The tensor, or a copy with the data that was left in the file. Raises ModelError."""
    if (payload := Payload.noted_in(tensor.raw_data)) is None:
        return tensor
    whole = type(tensor)()
    whole.CopyFrom(tensor)
    whole.ClearField("raw_data")
    whole.MergeFromString(b"".join((delimited(payload.number, len(payload)), *payload.chunks())))
    return whole


def with_payloads(content: bytes) -> list[bytes | Payload]:
    """A serialized model in pieces, with a payload in place of each note."""

    def restore(fields: Sequence[Delimited], start: int, end: int) -> tuple[Delimited, int, Payload] | None:
        for field in fields:
            if field.number == RAW_DATA and (
                found := Payload.noted_in(content[field.content_at : field.end])
            ):
                return field, found.number, found
        return None

    if MARK not in content:
        return [content]
    pieces = TensorEdit(content, len(MARK), restore).pieces()
    if any(isinstance(piece, bytes) and MARK in piece for piece in pieces):
        raise ModelError("a weight lies where it cannot be written, such as in graphs that nest too deep")
    return pieces


def chunks_of(pieces: Sequence[bytes | Payload]) -> Iterator[bytes]:
    for piece in pieces:
        yield from (piece,) if isinstance(piece, bytes) else piece.chunks()
