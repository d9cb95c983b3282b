"""The compiled standard that a wheel ships: an index, and one line of JSON for each operator version."""

from __future__ import annotations

import json
import os

from onnxdefs.schema import OpSchema
from onnxdefs.schema.domains import Domain
from onnxdefs.schema.layout import STANDARD
from onnxdefs.schema.records import schema_from_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

    from onnxdefs.registry.registry import Entries

INDEX, RECORDS = "index.json", "records.jsonl"


class _Stored:
    """Reads one schema when it is called."""

    __slots__ = ("offset",)

    def __init__(self, offset: int) -> None:
        self.offset = offset

    def __call__(self) -> OpSchema:
        with open(os.path.join(STANDARD, RECORDS), "rb") as stream:
            stream.seek(self.offset)
            return schema_from_record(json.loads(stream.readline()), STANDARD)


def read_bundle() -> Iterator[tuple[Domain, Entries]]:
    with open(os.path.join(STANDARD, INDEX), "rb") as stream:
        index = json.loads(stream.read())
    for fields, operators in index:
        yield (
            Domain(*fields),
            {name: {v: _Stored(at) for v, at in stored} for name, stored in operators.items()},
        )


def make_bundle(domains: Iterable[tuple[Domain, Iterable[dict[str, Any]]]]) -> dict[str, bytes]:
    """The content of the bundle's two files. Paths in it are relative to the standard's folder."""
    index, lines = [], bytearray()
    for domain, records in domains:
        operators: dict[str, list[tuple[int, int]]] = {}
        for record in records:
            operators.setdefault(record["name"], []).append((record["version"], len(lines)))
            lines += json.dumps(_relative(record), separators=(",", ":")).encode() + b"\n"
        index.append([list(domain._fields().values()), operators])
    return {INDEX: json.dumps(index, separators=(",", ":")).encode(), RECORDS: bytes(lines)}


def _relative(data: Any) -> Any:
    if isinstance(data, dict):
        return {key: _relative(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_relative, data))
    is_path = isinstance(data, str) and data.startswith(STANDARD + os.sep)
    return data[len(STANDARD) + 1 :].replace(os.sep, "/") if is_path else data
