"""Replacing the large tensors of a serialized model, and copying all else as it is.

Whatever looks unusual is copied too, so protobuf's own parser has the last word on every file.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence, Sized
from typing import Generic, NamedTuple, Protocol, TypeVar

P = TypeVar("P", bound=Sized)

RAW_DATA = 9
_VARINT, _FIXED64, _DELIMITED, _FIXED32 = 0, 1, 2, 5
DEEPEST = 100  # Protobuf refuses a file that nests deeper.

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


class Content(Protocol):
    """Bytes, in memory or in a file."""

    def __len__(self) -> int: ...
    def __getitem__(self, span: slice, /) -> bytes: ...


class Delimited(NamedTuple):
    """A field that has a length, by its positions."""

    number: int
    start: int
    length_at: int
    content_at: int
    end: int


class TensorEdit(Generic[P]):
    """`replace` sees each tensor of `least` bytes or more: its fields, start and end.

    It may give one of the fields, with the number and the content of another to stand in its place.
    """

    def __init__(
        self,
        data: Content,
        least: int,
        replace: Callable[[Sequence[Delimited], int, int], tuple[Delimited, int, P] | None],
    ) -> None:
        self.data, self.least, self.replace = data, least, replace

    def pieces(self) -> list[bytes | P]:
        """The edited model, in pieces that belong end to end."""
        return self._message("model", 0, len(self.data), 0)

    def _message(self, kind: str, start: int, end: int, depth: int) -> list[bytes | P]:
        if kind == "tensor":
            return self._tensor(start, end)
        data, routes, singular = self.data, _ROUTES[kind], _SINGULAR_TENSORS.get(kind, ())
        fields, all_read = _scan(data, start, end, 0 if singular else self.least)
        if fields and fields[-1].end > end:  # Its header alone is as broken as the whole of it.
            end = fields.pop().content_at
        may_merge = singular and (not all_read or sum(field.number in singular for field in fields) > 1)
        pieces: list[bytes | P] = []
        for number, _, length_at, content_at, field_end in () if may_merge or depth > DEEPEST else fields:
            if number in routes and field_end - content_at >= self.least:
                content = self._message(routes[number], content_at, field_end, depth + 1)
                pieces += data[start:length_at] + _encoded(sum(map(len, content))), *content
                start = field_end
        return [*pieces, data[start:end]]

    def _tensor(self, start: int, end: int) -> list[bytes | P]:
        fields, all_read = _scan(self.data, start, end, 0)
        if not (all_read and (edit := self.replace(fields, start, end))):
            return [self.data[start:end]]
        old, number, content = edit
        head = self.data[start : old.start] + delimited(number, len(content))
        return [head, content, self.data[old.end : end]]


def delimited(number: int, length: int) -> bytes:
    """What stands before the content of a field."""
    return _encoded(number << 3 | _DELIMITED) + _encoded(length)


def is_whole(model: bytes) -> bool:
    """Whether the model's last field ends where its bytes do."""
    return _scan(model, 0, len(model), len(model))[1]


def nests_too_deep(model: bytes) -> bool:
    level = [("model", 0, len(model))]
    for _ in range(DEEPEST):
        level = [
            (_ROUTES[kind][field.number], field.content_at, min(field.end, end))
            for kind, start, end in level
            for field in _scan(model, start, end, 0)[0]
            if field.number in _ROUTES.get(kind, ())
        ]
    return bool(level)


def _scan(data: Content, at: int, end: int, least: int) -> tuple[list[Delimited], bool]:
    """The fields of `least` bytes or more before anything odd, and whether nothing was. One may overrun."""
    fields: list[Delimited] = []
    while at < end:
        head = data[at : min(at + 15, end)]
        tag, tag_size = _varint(head, 0)
        wire_type = tag & 7
        # Protobuf's back ends disagree on a tag that is written longer than it need be.
        if not 8 <= tag < 1 << 32 or not head[tag_size - 1]:
            break
        if wire_type in (_FIXED64, _FIXED32):
            at += tag_size + (8 if wire_type == _FIXED64 else 4)
            continue
        length, size = _varint(head, tag_size)
        if length < 0 or wire_type not in (_VARINT, _DELIMITED):
            break
        if wire_type == _VARINT:
            at += size
            continue
        if size - tag_size > 5:
            break
        if length >= least:
            fields.append(Delimited(tag >> 3, at, at + tag_size, at + size, at + size + length))
        at += size + length
    return fields, at == end


def _varint(head: bytes, at: int) -> tuple[int, int]:
    """The number and the position after it. The number is -1 if it is malformed."""
    number = shift = 0
    for byte in head[at : at + 10]:
        number |= (byte & 0x7F) << shift
        shift += 7
        if byte < 0x80:
            return number, at + shift // 7
    return -1, at


def _encoded(number: int) -> bytes:
    groups = [number >> shift & 0x7F for shift in range(0, number.bit_length() or 1, 7)]
    return bytes([*(group | 0x80 for group in groups[:-1]), groups[-1]])
